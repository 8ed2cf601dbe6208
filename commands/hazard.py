"""Hazards."""

import re

from ..world.mechanics.dreaming import hazards
from ..world.mechanics.errors import Refusal
from ..world.mechanics.pages import Page
from ..world.mechanics.words import fold, settings
from ..world.services.dreaming import injury
from .base import RulesCommand


class CmdHazard(RulesCommand):
    """
    Suffer a fall, a fire, want of air, a poison or a disease.

    Usage:
      hazard                                  the list
      hazard [<names>=]<hazard> <settings>

      fall feet=<n>                           soaked at difficulty 8
      fire heat=<kind> size=<kind> turns=<n>  aggravated; Stamina resists
      drowning seconds=<n> willpower=<n>      or suffocation; each point of
                                              Willpower is 30 seconds more
      air                                     ends that; the seconds add up
                                              until then
      poison levels=<n> severe=yes            or disease; severe is aggravated

    You can name yourself. A storyteller can name anyone.

    Examples:
      hazard fall feet=30
      hazard Ann,Bob=fire heat=torch size=bonfire
    """

    key = "hazard"
    ruleset = "dreaming"

    def bare(self) -> Page | None:
        if not self.text:
            return injury.hazard_list()
        names, rest = self.sides()
        opener = fold(names).split()[:1]
        if "=" not in self.text or (len(names.split()) > 1 and opener[0][:4] in {key[:4] for key in hazards.HAZARDS}):
            names, rest = "me", self.text
        word, typed = re.split(r"[\s,]+", f"{rest} ", maxsplit=1)
        name = hazards.named(word)
        hazard = hazards.HAZARDS[name]
        if not typed.strip() and name not in ("fire", "air"):
            raise Refusal(f"Say how bad it is, as in hazard {name} {hazard.example}")
        fields = settings(typed.strip(), hazard.settings) if typed.strip() else {}
        injury.hazard(self.caller, self.find_group("me" if fold(names) == "name" else names), name, fields)
        return None
