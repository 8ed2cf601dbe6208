"""Pledges, oaths, motleys and freeholds."""

import re
from typing import ClassVar

from ..world.mechanics.pages import Page
from ..world.mechanics.pledges import terms
from ..world.mechanics.words import fold, settings, straighten, unquote
from ..world.services.kernel import lookup, sheet_store
from ..world.services.kernel.people import Character
from ..world.services.pledges import ending, fellowships, reading, swearing
from .base import RulesCommand, switch
from .parsing import is_serial, page_number, serial


def split_settings(text: str, keys: list[str]) -> tuple[str, dict[str, str]]:
    """`<anything> [key=value ...]`"""
    first = re.search(r"[^\s=,]+\s*=", text)
    return (text[: first.start()].strip(" ,"), settings(text[first.start() :], keys)) if first else (text.strip(), {})


class CmdPledge(RulesCommand):
    """
    Make a promise that magic enforces.

    Usage:
      pledge [number]                     yours, or one in full
      pledge/kinds [kind]                 what can be sworn, and its terms
      pledge/offer <names>=<kind> [boon=<x>] [sanction=<x>]:<its words>
      pledge/accept [number], pledge/decline [number]
      pledge/prove <number>[=<names>]     show it to others
      pledge/release <number>             end it in peace
      pledge/breach <number>=<name>:<what they did>
      pledge/kept <number>=<how>          for one that pays when fulfilled

    Nothing is paid until all have agreed. Put the name of somebody who has
    no sheet in quotes; that, or an NPC, takes staff's word too. So does a
    breach. For an oath that you swear alone, leave out <names>=.

    Staff: pledge <name> lists theirs, and /breach and /release act at once.

    Examples:
      pledge/offer Bob=sealing sanction=bruise:I will be back by dawn.
      pledge/offer "the baker"=bargain:Her ovens stay warm, for a loaf a day.
      pledge/offer court oath court=winter:I will keep the silence.
    """

    key = "pledge"
    aliases = ["pledges", "oath", "oaths"]
    gives_way = True
    takes_prose = True

    def bare(self) -> Page | None:
        if "=" in self.text or ":" in self.text:
            self.offer()
            return None
        return (
            reading.show(self.caller, self._number())
            if is_serial(self.text)
            else reading.show_list(self.caller, self.find(self.text))
        )

    @switch("kinds", "list")
    def kinds(self) -> Page:
        return reading.kinds(self.caller, self.text)

    @switch("offer", "swear", "make")
    def offer(self) -> None:
        head, _, words = self.text.partition(":")
        charts = sheet_store.rules_of(self.caller).charts
        keys = ["boon", "sanction", *(kind.joins for kind in charts.pledges.values() if kind.joins)]
        whom, equals, rest = head.partition("=")
        if not equals or fold(whom).rpartition(" ")[2] in keys:
            whom, rest = "", head
        kind, given = split_settings(rest, keys)
        if not kind:
            raise self.usage("pledge/offer <names>=<kind>:<its words>. pledge/kinds lists the kinds.")
        is_stranger = straighten(whom).startswith('"')
        parties = self.find_audience(whom) if whom.strip() and not is_stranger else []
        stranger = unquote(whom) * is_stranger
        order = swearing.Offer(
            form=terms.find(charts, kind), words=words, parties=parties, stranger=stranger, settings=given
        )
        swearing.offer(self.caller, order)

    @switch("accept")
    def accept(self) -> None:
        swearing.accept(self.caller, self._number() if self.text else None)

    @switch("decline", "cancel")
    def decline(self) -> None:
        swearing.decline(self.caller, self._number() if self.text else None)

    @switch("prove")
    def prove(self) -> None:
        names = self.sides()[1]
        reading.prove(
            self.caller, self._number(), self.find_audience(names) if fold(names) not in ("", *lookup.EVERYONE) else []
        )

    @switch("release")
    def release(self) -> None:
        ending.release(self.caller, self._number())

    @switch("breach", "break")
    def breach(self) -> None:
        name, colon, how = self.sides()[1].partition(":")
        if not (colon and name.strip()):
            raise self.usage("pledge/breach <number>=<name>:<what they did>")
        pledge = reading.find(self.caller, self._number())
        is_stranger = bool(pledge.stranger) and fold(name) == fold(pledge.stranger)
        ending.allege(self.caller, pledge.number, None if is_stranger else self.find(name), how)

    @switch("kept", "fulfil")
    def kept(self) -> None:
        ending.claim_kept(self.caller, self._number(), self.sides()[1])

    def _number(self) -> int:
        return serial(self.sides()[0], "pledge")


class FellowshipCommand(RulesCommand):
    ruleset = "lost"
    gives_way = True
    takes_prose = True
    form: ClassVar[str]

    def bare(self) -> Page:
        return fellowships.show(self.caller, self.form, self.text)

    @switch("list")
    def show_all(self) -> Page:
        return fellowships.show_all(self.caller, self.form, page_number(self.text))

    @switch("found", "create")
    def found(self) -> None:
        head, _, words = self.text.partition(":")
        name, _, rest = head.partition("=")
        whom, given = split_settings(rest, ["sanction"])
        parties: list[Character] = self.find_audience(whom) if whom else []
        fellowships.found(
            self.caller, swearing.Offer(form=self.form, name=name, words=words, parties=parties, settings=given)
        )

    @switch("invite")
    def invite(self) -> None:
        fellowships.invite(self.caller, self.form, self.find_audience(self.text))

    @switch("join")
    def join(self) -> None:
        fellowships.ask_to_join(self.caller, self.form, self.text)

    @switch("leave")
    def leave(self) -> None:
        self.no_arguments()
        ending.release(self.caller, fellowships.own(self.caller, self.form).number)

    @switch("expel")
    def expel(self) -> None:
        name, member = self.sides()
        if not member:
            raise self.usage(f"{self.form}/expel <its name>=<member>")
        ending.expel(self.caller, fellowships.named(self.form, name).number, self.find(member))

    @switch("share")
    def share(self) -> None:
        if fold(self.text) not in ("", "now"):
            raise self.usage(f"{self.form}/share [now]")
        fellowships.share(self.caller, self.form, now=bool(self.text))

    @switch("say")
    def say(self) -> None:
        fellowships.say(self.caller, self.form, self.text)


class CmdMotley(FellowshipCommand):
    """
    A few changelings who are sworn to stand together.

    Usage:
      motley [name], motley/list
      motley/found <name>=<the others> [sanction=<x>]:<its oath>
      motley/invite <names>, motley/join <name>, motley/leave
      motley/say <text>               on its channel
      motley/share [now]              split your Glamour evenly, among those
                                      here who agree
      motley/pool <Merit>             put in your Hollow, Stable Trod,
                                      Workshop or Token; /unpool takes it out

    Its name works wherever several people can be named. It is an oath: see
    help pledge for a breach. Staff have motley/expel <name>=<member>.

    Examples:
      motley/found Ash Street=Bob, Cy:We leave nobody in the Thorns.
      mail ash street=Tonight/The usual place.
    """

    key = form = "motley"

    @switch("pool", "unpool")
    def pool(self) -> None:
        fellowships.set_pooled(self.caller, self.form, self.text, pooled=self.switches[0] == "pool")


class CmdFreehold(FellowshipCommand):
    """
    The changelings of one place, sworn to each other.

    Usage:
      freehold [name], freehold/list
      freehold/join [name]            ask staff to swear you in
      freehold/invite <names>, freehold/leave
      freehold/say <text>             on its channel
      freehold/share [now]            as motley/share does

    Staff:
      freehold/found <name>[=sanction=<x>]:<its oath>
      freehold/expel <name>=<member>

    Example:
      freehold/found Thornhall:We shelter each other, and name no names.
    """

    key = form = "freehold"
