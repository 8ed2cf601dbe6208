"""Making a character, and improving one."""

from ..world.mechanics.errors import Refusal
from ..world.mechanics.pages import Page
from ..world.mechanics.rulesets import RULESETS
from ..world.mechanics.words import fold, quoted, suggestion
from ..world.services.characters import chargen, experience
from .base import RulesCommand, switch
from .parsing import page_number, serial, signed_counts, split_purpose


class CmdChargen(RulesCommand):
    """
    Make a character, at your own pace.

    Usage:
      chargen                      what is spent, left and missing
      chargen <ruleset>            start again with a new draft
      chargen/ready [premade]      list ready-made characters, or take one
      chargen/submit               send your sheet to staff

    Staff:
      chargen/queue                sheets that are waiting
      chargen/check <name>
      chargen/lacking [page]       what each approved sheet is without
      chargen/approve <name>
      chargen/reject <name>=<why>  also reopens an approved sheet
      chargen <name>=<ruleset>     replace a sheet, even an approved one

    Set traits with 'stat'. Starting again replaces your whole draft.

    Examples:
      chargen lost
      chargen/ready night nurse
      chargen/reject Ann=Please choose a court.
    """

    key = "chargen"
    takes_prose = True

    def bare(self) -> Page | None:
        if not self.text:
            return self.check()
        target, ruleset = self.target_and_value()
        # An abbreviation is too slight a thing to wipe a sheet with.
        if fold(ruleset) not in RULESETS:
            advice = suggestion(ruleset, RULESETS)
            raise Refusal(
                f"There is no ruleset called {quoted(ruleset)}. {advice} To see a draft, chargen/check <name>."
            )
        chargen.start(self.caller, target, ruleset)
        return None

    @switch("check")
    def check(self) -> Page:
        return chargen.show(self.caller, self.find(self.text))

    @switch("ready", "premade")
    def ready(self) -> Page | None:
        if not self.text:
            return chargen.premades(self.caller)
        chargen.start_from(self.caller, *self.target_and_value())
        return None

    @switch("submit")
    def submit(self) -> None:
        chargen.submit(self.caller, self.find(self.text))

    @switch("queue")
    def queue(self) -> Page:
        return chargen.queue(self.caller)

    @switch("lacking")
    def lacking(self) -> Page:
        return chargen.lacking(self.caller, serial(self.text, "page") if self.text else 1)

    @switch("approve")
    def approve(self) -> None:
        if not self.text:
            raise self.usage("chargen/approve <name>")
        chargen.approve(self.caller, self.find(self.text))

    @switch("reject")
    def reject(self) -> None:
        name, reason = self.sides()
        if not name:
            raise self.usage("chargen/reject <name>=<why>")
        chargen.reject(self.caller, self.find(name), reason)


class CmdXp(RulesCommand):
    """
    See and spend experience.

    Usage:
      xp [name]                      what you have, a statement, and prices
      xp/log [name=]<page>           older lines of the statement
      xp/buy <trait>[=rating]        the next dot, or up to that rating
      xp/buy specialty=<trait>:<name>

    Storytellers:
      xp/award <names>=<amount> [xp, beats or icons] [for <reason>]

    Staff:
      xp/award <names>=-<amount> [xp or beats]     deduct
      xp/refund <name>/<trait>[=rating]            take back a purchase

    A spend that the game reviews, such as Wyrd, becomes a request to staff.
    In Lost, every 5 Beats become 1 XP. An Icon adds a Clarity box and
    refills Willpower.

    Examples:
      xp/buy occult
      xp/buy murkblur
      xp/buy allies (police)=2
      xp/award here=2 beats for the masque
      xp/award Ann=1 icon
    """

    key = "xp"

    def bare(self) -> Page:
        return experience.show(self.caller, self.find(self.text))

    @switch("buy", "spend")
    def buy(self) -> None:
        if not self.text:
            raise self.usage("xp/buy <trait>")
        experience.buy(self.caller, *self.target_and_rest())

    @switch("log", "statement")
    def statement(self) -> Page:
        target, page = self.target_and_value()
        return experience.show(self.caller, target, page_number(page))

    @switch("refund")
    def refund(self) -> None:
        name, _, what = self.text.partition("/" if "/" in self.sides()[0] else "=")
        if not what.strip():
            raise self.usage("xp/refund Ann/occult")
        experience.refund(self.caller, self.find(name), what.strip())

    @switch("award", "deduct")
    def award(self) -> None:
        names, slash, _ = self.sides()[0].partition("/")
        what, reason = split_purpose(self.text[len(names) + 1 :] if slash else self.sides()[1])
        example = "xp/award Ann,Bob=2 beats"
        if not what:
            raise self.usage(example)
        awards = signed_counts(what, example, negative=self.switches[0] == "deduct")
        experience.award(self.caller, self.find_charges(names), awards, reason)
