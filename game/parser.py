"""Which command a line means. Evennia imports this before its own commands."""

from typing import Any

from evennia.commands import cmdparser


def parse(raw_string: str, cmdset: Any, caller: Any, *args: Any, **kwargs: Any) -> Any:
    """As Evennia's. But an exit hides a command of its name only when it is typed bare: `chargen`, not `+chargen`."""
    matches = cmdparser.cmdparser(raw_string, cmdset, caller, *args, **kwargs)
    is_exit = bool(matches) and getattr(matches[0][2], "is_exit", False) and raw_string.startswith(("+", "@"))
    if (is_exit or not matches) and getattr(caller, "location", None) is not None:
        return cmdparser.cmdparser(raw_string, caller.cmdset.current, caller, *args, **kwargs) or matches
    return matches
