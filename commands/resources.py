"""Willpower, Glamour and the like."""

import re

from ..world.mechanics.pages import Page
from ..world.services.characters import resources
from ..world.services.lost import claims
from ..world.services.powers import invoking
from .base import RulesCommand, switch
from .parsing import amounts, counts, split_purpose


class CmdSpend(RulesCommand):
    """
    Spend Willpower or Glamour.

    Usage:
      spend                                         what you have
      spend [name/]resource=amount [for <reason>]

    With a reason, the room is told what you spent and why. To put
    Willpower into a roll, use roll/wp instead.

    Examples:
      spend willpower=1
      spend 2 glamour for a Contract
    """

    key = "spend"

    def bare(self) -> Page | None:
        if not self.text:
            return resources.show(self.caller, self.caller)
        self.text, reason = split_purpose(self.text)
        target, what = self.target_and_rest()
        resources.spend(self.caller, target, counts(what, "spend willpower=1"), reason)
        return None


class CmdRegain(RulesCommand):
    """
    Regain Willpower or Glamour.

    Usage:
      regain [names/]resource=amount [for <reason>]
      regain/needle[:pose]      Lost: a small act in keeping with it, once a
      regain/thread[:pose]      scene, restores 1 Willpower
      regain/needle all=<how>   ask for all of it, for a grave risk, once a
                                chapter; so too with /thread
      regain/touchstone [all=]<how>     ask, for defending one

    The amount can be 'all'. Once your sheet is approved this is for your
    storyteller or staff, unless the game's rules say otherwise.

    Examples:
      regain glamour=2
      regain Ann,Bob/willpower=all for a night's rest
    """

    key = "regain"

    def bare(self) -> Page | None:
        if not self.text:
            return resources.show(self.caller, self.caller)
        self.text, reason = split_purpose(self.text)
        names, slash, _ = self.sides()[0].partition("/")
        targets = self.find_charges(names) if slash else [self.caller]
        what = self.text[len(names) + 1 :] if slash else self.text
        resources.regain(self.caller, targets, amounts(what, "regain Ann/glamour=2", words=("all",)), reason)
        return None

    @switch("needle", "thread", "touchstone")
    def anchor(self) -> None:
        grave = re.match(r"(?i)all\s*(?:[=:]|$)", self.text)
        if grave or self.switches[0] == "touchstone":
            claims.claim_willpower(
                self.caller, self.switches[0], self.text[grave.end() if grave else 0 :], grave=bool(grave)
            )
            return
        order = invoking.Order(power=f"true to the {self.switches[0]}", pose=self.text.removeprefix(":").strip())
        invoking.invoke(self.caller, self.caller, order)
