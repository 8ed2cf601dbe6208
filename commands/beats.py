"""Aspirations, and claiming Beats."""

from ..world.mechanics.pages import Page
from ..world.services.characters import experience
from ..world.services.lost import claims
from .base import RulesCommand, switch


class CmdAspiration(RulesCommand):
    """
    Three things that you hope your character will do or meet.

    Usage:
      aspiration [name]
      aspiration/add <text>                   /long, for a long-term one
      aspiration/remove <number>
      aspiration/fulfil <number>[=<how>]      claim its Beat
      aspiration/progress <number>=<how>      a Beat towards a long-term one

    One that is fulfilled is replaced after the chapter ends.

    Example:
      aspiration/add Find out who is wearing my face
    """

    key = "aspiration"
    aliases = ["aspirations", "asp"]
    ruleset = "lost"
    gives_way = True
    takes_prose = True

    def bare(self) -> Page:
        return claims.show_aspirations(self.caller, self.find(self.text))

    @switch("add", "long")
    def add(self) -> None:
        claims.add_aspiration(self.caller, self.caller, self.text, long_term=self.switches[0] == "long")

    @switch("remove")
    def remove(self) -> None:
        claims.remove_aspiration(self.caller, *self.target_and_rest())

    @switch("fulfil", "fulfill", "progress")
    def claim(self) -> None:
        claims.claim_aspiration(self.caller, *self.sides(), fulfilled=self.switches[0] != "progress")


class CmdBeat(RulesCommand):
    """
    Claim a Beat. Five make one XP.

    Usage:
      beat <why>                          for the story
      beat/condition <Condition>=<why>    a Persistent one has cost you
      beat/merit <Merit>=<why>            a Merit's own trigger
      beat/dramatic                       make the roll that you have just
                                          failed a dramatic failure

    A claim waits for staff, unless the game says otherwise. Each kind pays
    once a scene, and all share a weekly limit: see 'rules'. Resolving a
    Condition, a grave wound and a chapter's end pay by themselves. See also
    help aspiration.

    Example:
      beat/condition broken=She backed down in front of the whole court.
    """

    key = "beat"
    aliases = ["beats"]
    ruleset = "lost"
    gives_way = True
    takes_prose = True

    def bare(self) -> Page | None:
        if not self.text:
            return experience.show(self.caller, self.caller, 1)
        claims.claim_beat(self.caller, self.text)
        return None

    @switch("condition", "merit")
    def for_a_trait(self) -> None:
        name, why = self.sides()
        if not name:
            raise self.usage(f"beat/{self.switches[0]} <name>=<why>")
        claims.claim_beat(self.caller, why, **{self.switches[0]: name})

    @switch("dramatic")
    def dramatic(self) -> None:
        self.no_arguments()
        claims.make_dramatic(self.caller)
