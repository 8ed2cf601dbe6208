"""Duels."""

from ..world.mechanics.pages import Page
from ..world.mechanics.words import settings
from ..world.services.dreaming import duels
from .base import RulesCommand, switch


class CmdDuel(RulesCommand):
    """
    Fight a formal duel, under oath.

    Usage:
      duel                         your challenge, or the kinds of duel
      duel <name>[=<terms>]        make a challenge
      duel/terms <terms>           if challenged: choose your own
      duel/accept, duel/refuse
      duel/begin                   at the time that you set with when=
      duel/sanction <duelist>      monarchs and staff

    The kinds are scarlet trip (first blood), dragons dance (until one types
    combat/surrender or falls), danse macabre (to the death, with a monarch's
    sanction) and dance of iron (body and soul). The other terms:
      weapons=any, light, blades, chimerical, real, iron or none
      armor=yes or no, cantrips=yes or no, when=<words>

    Once both agree, the oath is sworn and 'combat' takes over. Fleeing, or
    using what the terms bar, costs a permanent point of Willpower.

    Storytellers act for anyone: duel Knight/Ann, duel/accept Knight,
    duel/terms Knight/armor=no.

    Examples:
      duel Bob=scarlet trip
      duel/terms dragons dance weapons=blades cantrips=yes
    """

    key = "duel"
    ruleset = "dreaming"

    def bare(self) -> Page | None:
        if not self.text:
            return duels.show(self.caller)
        challenger, rest = self.target_and_rest()
        name, _, terms = rest.partition("=")
        duels.challenge(self.caller, challenger, self.find(name), _terms(terms))
        return None

    @switch("terms")
    def terms(self) -> None:
        who, rest = self.target_and_rest()
        if not rest:
            raise self.usage("duel/terms scarlet trip weapons=blades armor=no")
        duels.set_terms(self.caller, who, _terms(rest))

    @switch("accept")
    def accept(self) -> None:
        duels.accept(self.caller, self.find(self.text))

    @switch("refuse", "decline", "withdraw")
    def decline(self) -> None:
        duels.refuse(self.caller, self.find(self.text))

    @switch("begin")
    def begin(self) -> None:
        duels.begin(self.caller, self.find(self.text))

    @switch("sanction")
    def sanction(self) -> None:
        if not self.text:
            raise self.usage("duel/sanction <duelist>")
        duels.sanction(self.caller, self.find(self.text))


def _terms(text: str) -> dict[str, str]:
    """The kind may come first, without its name."""
    if not text.strip():
        return {}
    opens_with_kind = "=" not in text or len(text.partition("=")[0].split()) > 1
    return settings(f"kind={text}" if opens_with_kind else text, duels.FIELDS, ("when",))
