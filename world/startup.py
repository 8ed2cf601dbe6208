"""Starting quickly. `evennia start` gives up on a Portal that takes ten seconds, as on a busy machine."""

import sys
from importlib import import_module
from importlib.util import find_spec

is_copying = False
"""A backup or a restore, which a mistake in a data file must not stop."""


def needs_rules() -> bool:
    """The Portal runs no rule, and nor does `evennia stop`."""
    is_portal = any(argument.endswith("portal/portal.py") for argument in sys.argv)
    return not (is_copying or is_portal or sys.argv[1:2] in (["stop"], ["kill"], ["status"]))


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
