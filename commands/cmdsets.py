"""Command sets. Add `ChangelingCmdSet` to a game's character cmdset, or one ruleset's alone."""

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import ClassVar

from evennia.commands.cmdset import CmdSet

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


class ChangelingCmdSet(CmdSet):
    key = "Changeling"
    ruleset: ClassVar[str] = ""

    def at_cmdset_creation(self) -> None:
        for command in all_commands():
            if not self.ruleset or command.ruleset in ("", self.ruleset):
                self.add(command())


class LostCmdSet(ChangelingCmdSet):
    key = ruleset = "lost"


class DreamingCmdSet(ChangelingCmdSet):
    key = ruleset = "dreaming"


class SkirmishCmdSet(ChangelingCmdSet):
    key = ruleset = "skirmish"
