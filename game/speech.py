"""Evennia's speaking commands, such that no line of a player's can pass for the game's."""

import re

from evennia.commands.default import comms, general

GUTTER = "\n  : "
_BREAK = re.compile(r"\|\||[ \t]*(?:\|/|%[rR]|\r?\n)+(?:[ \t]|%[tT])*")
_SPACING = re.compile(r"(?:[^\S\n]|\|[_>-]){3,}")
_LINK = re.compile(r"\|l[cute]")


def guttered(text: str) -> str:
    """Each later line of a speech opens with a gutter. Runs of blanks could fake a line by wrapping."""
    while _LINK.search(text):
        text = _LINK.sub("", text)
    text = _SPACING.sub(" ", text.rstrip())
    # `||` is parsed twice for screen readers, and `||/` would then be a bare line break.
    return _BREAK.sub(lambda found: "\u00a6" if found[0] == "||" else GUTTER, text)


class _Guttered:
    args: str

    def parse(self) -> None:
        self.args = guttered(self.args)
        super().parse()  # type: ignore[misc]


class CmdSay(_Guttered, general.CmdSay):
    __doc__ = general.CmdSay.__doc__


class CmdWhisper(_Guttered, general.CmdWhisper):
    __doc__ = general.CmdWhisper.__doc__


class CmdPage(_Guttered, comms.CmdPage):
    __doc__ = comms.CmdPage.__doc__


class CmdChannel(_Guttered, comms.CmdChannel):
    __doc__ = comms.CmdChannel.__doc__


class CmdPose(_Guttered, general.CmdPose):
    """
    Act.

    Usage:
      pose <what you do>
      :<what you do>

    Your name goes in front. %r starts a new line.

    Example:
      :shakes the rain from her coat.%r"Is it always like this?"
    """

    def func(self) -> None:
        if not self.args.strip() or self.caller.location is None:
            self.msg("What do you want to do?")
            return
        # Not msg_contents, which would run $functions and choke on braces.
        for listener in self.caller.location.contents:
            name = self.caller.get_display_name(listener)
            listener.msg(text=(f"{name}{self.args}", {"type": "pose"}), from_obj=self.caller)
