"""Skirmish's own commands."""

from ..world.mechanics.pages import Page
from ..world.services.kernel.people import Character
from ..world.services.powers import effects
from ..world.services.skirmish import feeding, powers, veto
from .base import RulesCommand, switch
from .powers import CmdInvoke


class CmdPower(CmdInvoke):
    """
    Use a Skirmish power.

    Usage:
      power                                yours, and what is at work on you
      power <power>[=<target>][:pose]      by name or number
      power/end [power]                    drop one, or shift back
      power/list [species]                 all that there are
      power/consent <name>                 let them use theirs against you
                                           outside a fight; /refuse ends it

    It has all the switches of 'invoke', such as /odds and /accept.
    In a fight, using a power takes your turn. A power lasts for the scene,
    unless it says otherwise. Take one on a draft with stat <power>=1.

    Storytellers:
      power/as <name>[=<power>[=<target>]]
      power/end <name>=<power>             even a debuff

    Examples:
      power full form
      power mesmerize=Bob:holds his gaze a moment too long.
    """

    key = "power"
    aliases = ["powers"]
    ruleset = "skirmish"

    @switch("end", "stop", "drop")
    def end(self) -> None:
        effects.end(self.caller, *self.target_and_value())

    @switch("list")
    def catalogue(self) -> Page:
        return powers.catalogue(self.text)

    def listing(self, user: Character) -> Page:
        return powers.show(self.caller, user)


class CmdFeed(RulesCommand):
    """
    Heal a Skirmish vampire with blood.

    Usage:
      feed                           hunt off screen, for 3 hit points
      feed <name>                    in a fight: Strength against Dexterity
      feed/offer <vampire>[=<1-3>]   give your own hit points

    An offer revives a fallen vampire at 3 hit points, and costs you 1.
    Blood heals no wound from a bane, and nobody who is destroyed.

    Storytellers:
      feed/supply <vampire>          blood from elsewhere, to heal or revive

    Example:
      feed/offer Ann=2
    """

    key = "feed"
    ruleset = "skirmish"

    def bare(self) -> None:
        feeding.feed(self.caller, self.find(self.text) if self.text else None)

    @switch("offer", "revive")
    def offer(self) -> None:
        name, amount = self.sides()
        if not name:
            raise self.usage("feed/offer <vampire>[=<hit points>]")
        feeding.offer(self.caller, self.find(name), amount)

    @switch("supply")
    def supply(self) -> None:
        feeding.supply(self.caller, self.find(self.text))


class CmdVeto(RulesCommand):
    """
    Storytellers: void a Skirmish attack whose pose could not have hurt.

    Usage:
      veto <attacker>[=<reason>]

    Their last attack, or the one that awaits its defense, does 0 damage and
    is no critical. Their turn stays spent; 'undo' would give it back.

    Example:
      veto Bob=It was a balloon.
    """

    key = "veto"
    ruleset = "skirmish"

    def bare(self) -> None:
        name, reason = self.sides()
        if not name:
            raise self.usage("veto <attacker>[=<reason>]")
        veto.veto_attack(self.caller, self.find(name), reason)
