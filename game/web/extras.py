"""The one list of what rulesets add to the pages."""

from typing import Any

from . import lost

RULESETS = (lost,)
BUTTONS = {name: button for each in RULESETS for name, button in each.BUTTONS.items()}


def gathered(name: str, *args: Any) -> dict[str, Any]:
    """What each gives `for_<name>`."""
    return {key: value for each in RULESETS for key, value in getattr(each, f"for_{name}")(*args).items()}
