"""The one list of what rulesets add to the pages."""

from typing import Any

from . import dreaming, lost

RULESETS = (lost, dreaming)
BUTTONS = {name: button for each in RULESETS for name, button in getattr(each, "BUTTONS", {}).items()}
CHANGES = {name: change for each in RULESETS for name, change in getattr(each, "CHANGES", {}).items()}


def gathered(name: str, *args: Any) -> dict[str, Any]:
    """What each gives `for_<name>`."""
    givers = filter(None, (getattr(each, f"for_{name}", None) for each in RULESETS))
    return {key: value for give in givers for key, value in give(*args).items()}
