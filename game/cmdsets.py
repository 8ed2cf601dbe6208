"""The ready game's commands: Evennia's, with the rules added and speech guarded."""

from evennia.commands.default import cmdset_account, cmdset_character, cmdset_unloggedin

from ..commands.cmdsets import ChangelingCmdSet
from . import login, speech
from .help import CmdHelp


class CharacterCmdSet(cmdset_character.CharacterCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add(ChangelingCmdSet)
        self.add([speech.CmdSay(), speech.CmdPose(), speech.CmdWhisper(), CmdHelp()])


class AccountCmdSet(cmdset_account.AccountCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add([speech.CmdPage(), speech.CmdChannel(), login.CmdAlreadyConnected(), login.CmdPassword()])


class UnloggedinCmdSet(cmdset_unloggedin.UnloggedinCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add([login.CmdCreate(), login.CmdConnect()])
