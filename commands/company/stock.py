"""Evennia's own commands, reading `%r` and colours as a MUSH does."""

import re
from typing import Any

from evennia.commands.default import account, building, comms, general
from evennia.comms.models import Msg

from ...world.display.speech import for_look, markup
from ...world.mechanics.errors import Refusal
from ...world.mechanics.prose import listed
from ...world.mechanics.writing import require_fit
from ...world.services.kernel import blocking, delivery, lookup, people
from ...world.services.kernel.people import Character
from ...world.services.kernel.ranks import is_staff

PAGES_SHOWN = 20


class _Written:
    args: str
    msg: Any

    def at_pre_cmd(self) -> Any:
        try:
            require_fit(self.args, "text")
        except Refusal as refusal:
            self.msg(str(refusal))
            return True
        return super().at_pre_cmd()  # type: ignore[misc]

    def parse(self) -> None:
        self.args = markup(people.MARKS.sub("", self.args), delivery.screen_of(None), quoted=True)
        super().parse()  # type: ignore[misc]


class CmdSay(_Written, general.CmdSay):
    __doc__ = general.CmdSay.__doc__
    help_category = "Company"


class CmdWhisper(_Written, general.CmdWhisper):
    __doc__ = general.CmdWhisper.__doc__
    help_category = "Company"


class CmdSetDesc(general.CmdSetDesc):
    __doc__ = general.CmdSetDesc.__doc__
    auto_help = False

    def func(self) -> None:
        if self.args:
            _describe(self.caller, self.args)
        else:
            super().func()


class CmdChannel(_Written, comms.CmdChannel):
    __doc__ = comms.CmdChannel.__doc__


class CmdUnpuppet(account.CmdOOC):
    """
    Step out of your character, without logging out.

    Usage:
      unpuppet

    'ic' takes you back in.
    """

    key = "unpuppet"
    aliases: Any = []


class CmdPage(_Written, comms.CmdPage):
    """
    Send a private message, out of character.

    Usage:
      page <names>=<text>      or  p <names>=<text>
      page <text>              to whoever you paged last
      page <names>=:<pose>
      page [number]            your last 20, or up to 100

    One who is away is told at login. 'block' stops somebody's pages.

    Example:
      p Bob=Up for a scene?
    """

    aliases = ["p", "tell"]
    help_category = "Company"
    args: str

    def func(self) -> None:
        if not self.args or self.args.isdecimal():
            self.args = str(min(int(self.args[:9] or PAGES_SHOWN), 5 * PAGES_SHOWN))
        else:
            try:
                readers, text = self._readers_and_text()
            except Refusal as refusal:
                self.msg(str(refusal))
                return
            if not all(readers):
                return
            speaks_as_staff = people.is_character(puppet := self.session and self.session.puppet) and is_staff(puppet)
            if deaf := [
                each.key for each in readers if blocking.blocks_account(each, self.caller) and not speaks_as_staff
            ]:
                self.msg(f"{listed(deaf)} is not taking messages from you, so nothing was sent.")
                return
            if not (readers and text):
                self.msg("Type it as: page <names>=<text>")
                return
            self.lhslist, self.rhs = [each.key for each in readers], re.sub("^;", lambda _: self.caller.key, text)
        super().func()

    def _readers_and_text(self) -> tuple[list[Any], str]:
        if self.lhs and self.rhs is not None:
            return [self.caller.search(name) for name in self.lhslist[: lookup.GROUP_LIMIT]], self.rhs
        sent = Msg.objects.filter(db_sender_accounts=self.caller.id, db_tags__db_key="page").order_by("pk").last()
        last, (name, _, rest) = list(sent.receivers) if sent else [], self.args.partition(" ")
        if not (self.lhs and rest and (found := self.caller.search(name, quiet=True))):
            return last, self.args.removeprefix("=").strip()
        if last and last != [found[0]]:
            raise Refusal(
                f"That could be for {found[0].key}, or for whoever you paged last, so nothing was sent. "
                f"Type page {found[0].key}=<text>, or page =<text>"
            )
        return [found[0]], rest


class CmdDesc(building.CmdDesc):
    """
    Describe yourself.

    Usage:
      desc me=<text>

    Builders:
      desc [<thing>=]<text>      the room, if nothing is named
      desc/edit [<thing>]

    'look me' shows it, and 'help writing' has paragraphs and colours. The
    fae see your mien after it.
    """

    key = "desc"
    aliases = ["@desc", "describe"]
    locks = "cmd:all()"
    help_category = "Company"
    args: str
    rhs: str

    def func(self) -> None:
        if self.rhs is not None and self.lhs.lower() in ("me", "self", self.caller.key.lower()):
            _describe(self.caller, self.rhs)
        elif self.caller.locks.check_lockstring(self.caller, "perm(desc) or perm(Builder)"):
            # A builder's other markup, such as links, is left as it is.
            self.args, self.rhs = (text and re.sub(r"(?i)%[rtb]", _spacing, text) for text in (self.args, self.rhs))
            super().func()
        else:
            self.msg("Type it as: desc me=<text>")


def _describe(character: Character, text: str) -> None:
    try:
        require_fit(text, "description")
    except Refusal as refusal:
        character.msg(str(refusal))
        return
    character.attributes.add("desc", for_look(people.MARKS.sub("", text), delivery.screen_of(None)))
    character.msg(f"Your description is {'set' if text else 'cleared'}. 'look me' shows it.")


def _spacing(code: re.Match[str]) -> str:
    return {"r": "|/", "t": "|>", "b": "|_"}[code[0][1].lower()]


class CmdTeleport(building.CmdTeleport):
    __doc__ = building.CmdTeleport.__doc__
    locks = f"{building.CmdTeleport.locks} or perm(Storyteller)"

    def func(self) -> None:
        if self.caller.locks.check_lockstring(self.caller, building.CmdTeleport.locks):
            super().func()
        else:
            self.caller.execute_cmd(f"meet/bring {self.args if self.rhs else f'me={self.args}'}", session=self.session)
