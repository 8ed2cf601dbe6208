"""Starting quickly. `evennia start` gives up on a Portal that takes ten seconds, as on a busy machine."""

import sys
from importlib import import_module
from importlib.util import find_spec


def is_portal() -> bool:
    """The Portal runs no rule, so it need not read any."""
    return any(argument.endswith("portal/portal.py") for argument in sys.argv)


def import_inflect() -> None:
    """Evennia imports it, and typeguard then recompiles it for two thirds of the start. `python -O` skips that too."""
    if find_spec("typeguard") is None:
        return
    typeguard = vars(import_module("typeguard"))
    checked, typeguard["typechecked"] = typeguard["typechecked"], lambda function: function
    try:
        import_module("inflect")
    finally:
        typeguard["typechecked"] = checked
