"""Which command a line means. Evennia imports this before its own commands."""

from array import array
from functools import lru_cache
from string import ascii_lowercase
from typing import Any

from django.conf import settings
from evennia.commands import cmdparser


def parse(raw_string: str, cmdset: Any, caller: Any, *args: Any, **kwargs: Any) -> Any:
    """As Evennia's. But an exit hides a command of its name only when it is typed bare: `chargen`, not `+chargen`."""
    matches = cmdparser.cmdparser(raw_string, _likely(raw_string, cmdset, caller), caller, *args, **kwargs)
    matches = matches or cmdparser.cmdparser(raw_string, cmdset, caller, *args, **kwargs)
    is_exit = bool(matches) and getattr(matches[0][2], "is_exit", False) and raw_string.startswith(("+", "@"))
    if (is_exit or not matches) and getattr(caller, "location", None) is not None:
        return cmdparser.cmdparser(raw_string, caller.cmdset.current, caller, *args, **kwargs) or matches
    return matches


def identity(commands: list[Any]) -> bytes:
    """The same for the very same commands, for as long as they are kept alive."""
    return array("Q", map(id, commands)).tobytes()


def _likely(line: str, cmdset: Any, caller: Any) -> list[Any]:
    """Those with a name that begins as the line does, since trying all of a player's 160 takes as long as a roll."""
    by_initial: dict[str, list[Any]]
    known, by_initial, commands = caller.ndb.changeling_commands or (b"", {}, [])
    if known != (now := identity(cmdset.commands)):
        by_initial, commands = {letter: [] for letter in ascii_lowercase}, cmdset.commands[:]
        for each in commands:
            matches_as_usual = each.match.__qualname__ == "Command.match"
            for letter in _initials(each.key, *each.aliases) if matches_as_usual else ascii_lowercase:
                by_initial[letter].append(each)
        caller.ndb.changeling_commands = now, by_initial, commands
    return list(by_initial.get(_initial(line), commands))


@lru_cache(maxsize=4096)
def _initials(*names: str) -> set[str]:
    found = set(map(_initial, names))
    return set(ascii_lowercase) if "" in found else found & set(ascii_lowercase)


def _initial(text: str) -> str:
    return text.lstrip(settings.CMD_IGNORE_PREFIXES)[:1].lower()
