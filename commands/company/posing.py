"""Posing, as the hands expect."""

from typing import Any

from evennia.commands.command import Command

from ...world.mechanics.errors import NotAllowed, Refusal
from ...world.services.company import meeting
from ...world.services.kernel import delivery, people
from ...world.services.kernel.access import Standing, charges
from ...world.services.scenes import speaking
from ..base import switch
from .base import CompanyCommand


class SpeechCommand(Command):
    """All of the line is words, whatever signs it holds."""

    locks = "cmd:all()"
    help_category = "Company"
    form: speaking.Form

    def func(self, **kwargs: Any) -> None:
        try:
            speaking.speak(self.caller, people.room_of(self.caller), self.form, self.args.removeprefix(" "))
        except Refusal as refusal:
            delivery.say(self.caller, str(refusal), "prompt", getattr(self, "session", None))


class CmdPose(SpeechCommand):
    """
    Act.

    Usage:
      pose <what you do>      or  :<what you do>
      ;<what follows>         with no space after your name

    Your name goes in front. 'help writing' has paragraphs and colours.

    Examples:
      :shakes the rain from her coat.%r%r%t"Is it always like this?"
      ;'s hands are cold.
    """

    key = "pose"
    arg_regex = r"[\s:,']|$"
    form = "pose"


class CmdEmote(SpeechCommand):
    """emote <text> and :<text> are poses. See help pose."""

    # Evennia 6 merges command sets by key alone, and under this one we give way to rpsystem's.
    key = "emote"
    aliases = [":"]
    arg_regex = None
    auto_help = False
    form = "pose"

    def match(self, cmdname: str, include_prefixes: bool = True) -> Any:
        is_longer_word = cmdname.startswith(self.key) and cmdname[len(self.key) :][:1].isalnum()
        return (None, None) if is_longer_word else super().match(cmdname, include_prefixes)


class CmdSemipose(SpeechCommand):
    """;<text> is a pose with no space after your name. See help pose."""

    key = ";"
    aliases = ["semipose"]
    arg_regex = None
    auto_help = False
    form = "semipose"


class CmdOoc(SpeechCommand):
    """
    Remark to the room, out of character.

    Usage:
      ooc <text>
      ooc :<what you do>

    It is no part of a scene's story. To leave your character, unpuppet.

    Example:
      ooc brb
    """

    key = "ooc"
    arg_regex = r"[\s:;]|$"
    form = "ooc"

    def func(self, **kwargs: Any) -> None:
        if self.args.strip():
            super().func()
        else:
            self.msg("Type it as: ooc <text>. To step out of your character, type unpuppet.")


class CmdEmit(CompanyCommand):
    """
    Pose in your own words, with your name anywhere or nowhere.

    Usage:
      emit <text>                or  @emit <text>

    Storytellers:
      pemit <names>=<text>       to those people alone
      remit <room>=<text>        staff: to another room

    Readers see who wrote it, in brackets before it.

    Example:
      emit Rain comes in at the door, and Ann after it.
    """

    key = "emit"
    aliases = ["pemit", "remit"]
    implied = {"pemit": "to", "remit": "room"}

    def parse(self) -> None:
        super().parse()
        if not self.args.startswith("/") and self.cmdstring.lower().lstrip("+@") not in self.implied:
            self.switches = []

    def bare(self) -> None:
        speaking.speak(self.caller, people.room_of(self.caller), "emit", self.args.removeprefix(" "))

    @switch("to")
    def privately(self) -> None:
        Standing(self.caller).require_storyteller("emit to some and not others")
        names, text = self.sides()
        hearers = self.find_audience(names)
        if not Standing(self.caller).staff and charges(self.caller, hearers) != hearers:
            raise NotAllowed("You can do that only for those who have joined your scene. whisper works for anyone.")
        speaking.tell([*dict.fromkeys([self.caller, *hearers])], self.caller, "emit", text, self.caller)

    @switch("room")
    def elsewhere(self) -> None:
        Standing(self.caller).require_staff("emit in another room")
        place, text = self.sides()
        room = meeting.room_called(self.caller, place)
        speaking.tell([*dict.fromkeys([self.caller, *room.contents])], self.caller, "emit", text, self.caller)
