"""The ready game's commands: Evennia's, with the rules and the company added."""

from evennia.commands.default import cmdset_account, cmdset_character, cmdset_unloggedin

from ..commands.cmdsets import ChangelingCmdSet
from ..commands.company import stock
from ..commands.company.cmdset import CompanyCmdSet
from . import login
from .help import CmdHelp
from .no_match import CmdNoMatch


class CharacterCmdSet(cmdset_character.CharacterCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add(ChangelingCmdSet)
        self.add(CompanyCmdSet)
        self.add(CmdHelp())


class AccountCmdSet(cmdset_account.AccountCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add([stock.CmdPage(), stock.CmdChannel(), CmdNoMatch()])
        self.add([login.CmdAlreadyConnected(), login.CmdPassword(), login.CmdCharCreate()])


class UnloggedinCmdSet(cmdset_unloggedin.UnloggedinCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add([login.CmdCreate(), login.CmdConnect()])
