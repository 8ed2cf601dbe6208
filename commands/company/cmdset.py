"""Add `CompanyCmdSet` to a game's character cmdset, after Evennia's own commands."""

from evennia.commands.cmdset import CmdSet

from . import finding, messages, posing, stock


class CompanyCmdSet(CmdSet):
    key = "Company"

    def at_cmdset_creation(self) -> None:
        for module in (finding, messages, posing, stock):
            for name, command in vars(module).items():
                if name.startswith("Cmd"):
                    self.add(command())
