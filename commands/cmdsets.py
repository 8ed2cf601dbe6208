"""Command sets. Add `ChangelingCmdSet` to a game's character cmdset, or one ruleset's alone."""

import pkgutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import ClassVar

from django.conf import settings
from evennia.commands.cmdset import CmdSet
from evennia.commands.cmdsethandler import import_cmdset

from ..world.services.kernel import command_names
from .base import RulesCommand

__all__ = ["ChangelingCmdSet", "DreamingCmdSet", "LostCmdSet", "SkirmishCmdSet"]


@cache
def all_commands() -> tuple[type[RulesCommand], ...]:
    """Every command defined in this package."""
    found = pkgutil.iter_modules([str(Path(__file__).parent)])
    modules = [import_module(f".{module.name}", __package__) for module in found]
    return tuple(
        value
        for module in modules
        for name, value in vars(module).items()
        if name.startswith("Cmd") and value is not CmdSet and value.__module__ == module.__name__
    )


_hosts_names: dict[str, set[str]] = {}
_aside: list[list[RulesCommand]] = []


@contextmanager
def set_aside() -> Iterator[list[RulesCommand]]:
    """Sets that are built meanwhile go without our commands, which shows those that ours would replace."""
    _aside.append([])
    try:
        yield _aside[-1]
    finally:
        _aside.pop()


class ChangelingCmdSet(CmdSet):
    key = "Changeling"
    ruleset: ClassVar[str] = ""

    def _hosts_names(self) -> set[str]:
        path = settings.CMDSET_CHARACTER
        if path not in _hosts_names:
            # Building their set builds ours again.
            _hosts_names[path] = set()
            with set_aside():
                theirs = import_cmdset(path, self.cmdsetobj, no_logging=True).commands
            _hosts_names[path] = {name for each in theirs for name in (each.key, *each.aliases)}
        return _hosts_names[path]

    def at_cmdset_creation(self) -> None:
        made = []
        for command in all_commands():
            is_taken = command.gives_way and not self._hosts_names().isdisjoint((command.key, *command.aliases))
            key, aliases = command_names.for_command(command.key, command.aliases, is_taken=is_taken)
            if key and (not self.ruleset or command.ruleset in ("", self.ruleset)):
                mine = (
                    command() if (key, aliases) == (command.key, command.aliases) else command(key=key, aliases=aliases)
                )
                made.append(mine)
        _aside[-1].extend(made) if _aside else self.add(made)


class LostCmdSet(ChangelingCmdSet):
    key = ruleset = "lost"


class DreamingCmdSet(ChangelingCmdSet):
    key = ruleset = "dreaming"


class SkirmishCmdSet(ChangelingCmdSet):
    key = ruleset = "skirmish"
