"""The shapes of the Dreaming's own charts."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ..charts import Chart, ChartFault, Count, Key, Shift, must_name
from .combat.charts import CombatCharts

TEMPERS = ("glamour", "willpower", "banality")
PRIMARY_REALMS = ("actor", "fae", "nature", "prop")
MODIFIER_REALMS = ("scene", "time")
REALMS = PRIMARY_REALMS + MODIFIER_REALMS
CORE_TRAITS = (*TEMPERS, *REALMS, "nightmare", "imbalances", "title", "strength", "dexterity", "stamina")
HEALTH_LEVELS = 7
DOTS = 5

Level = Annotated[int, Field(ge=1, le=DOTS)]


class HealthLevel(Chart):
    name: str
    dice: Shift = 0


class Cantrip(Chart):
    art: Key
    level: Level
    type: Literal["chimerical", "wyrd", "either"]
    name: str = ""
    effect: Literal["heal", "wound", "quicken", "shield"] | None = None
    """What it does to its target's sheet."""
    per_success: Count = 1


class RealmLevel(Chart):
    name: str
    reach: str


class Being(Chart):
    """The Realm that reaches a kind of character, and the lowest level of it that does."""

    realm: Key
    level: Level


class DreamingCharts(CombatCharts):
    health_levels: dict[int, HealthLevel]
    affinities: dict[Key, Key] = {}
    cantrips: dict[Key, Cantrip] = {}
    realms: dict[Key, dict[Level, RealmLevel]] = {}
    reach: dict[Key, Being] = {}
    bunks: dict[Level, str] = {}

    @model_validator(mode="after")
    def _has_what_the_rules_read(self) -> Self:
        for trait in CORE_TRAITS:
            if trait not in self.traits:
                raise ChartFault(("traits", trait), "the rules need this trait, so it cannot be removed")
        for level in range(1, HEALTH_LEVELS + 1):
            if level not in self.health_levels:
                raise ChartFault(("health_levels", level), f"the chart needs a row for level {level}")
        if "far" not in self.terrain:
            raise ChartFault(("terrain", "far"), "a fight begins with this terrain, so it cannot be removed")
        for realm in REALMS:
            if len(self.realms.get(realm, {})) < DOTS:
                raise ChartFault(("realms", realm), f"the rules need all {DOTS} levels of this Realm")
        for kith, realm in self.affinities.items():
            must_name(("affinities", kith), realm, REALMS, "Realm")
        for key, being in self.reach.items():
            must_name(("reach", key, "realm"), being.realm, PRIMARY_REALMS, "primary Realm")
        for key, cantrip in self.cantrips.items():
            must_name(("cantrips", key, "art"), cantrip.art, self.of_kind("art"), "Art")
        return self
