"""The shapes of the Dreaming's own charts."""

from collections.abc import Iterable, Iterator

from ..charts import Boon
from ..powers.chart import Outcomes
from ..schema import Chart, ChartFault, Count, Key, Keys, Path, Shift, unknown
from .cantrip import DOTS, Cantrip, Level
from .combat.charts import CombatCharts
from .vocabulary import VOCABULARY

TEMPERS = ("glamour", "willpower", "banality")
PRIMARY_REALMS = ("actor", "fae", "nature", "prop")
MODIFIER_REALMS = ("scene", "time")
REALMS = PRIMARY_REALMS + MODIFIER_REALMS
CORE_TRAITS = (*TEMPERS, *REALMS, "nightmare", "imbalances", "title", "strength", "dexterity", "stamina")
HEALTH_LEVELS = 7


class HealthLevel(Chart):
    name: str
    dice: Shift = 0


class RealmLevel(Chart):
    name: str
    reach: str


class Being(Chart):
    """The Realm that reaches a kind of character, and the lowest level of it that does."""

    realm: Key
    level: Level


class BanalityTrigger(Chart):
    text: str
    only: Keys = ()
    """Whose it is, if not everyone's."""
    spares: Keys = ()


class DreamingCharts(CombatCharts):
    vocabulary = VOCABULARY

    health_levels: dict[int, HealthLevel]
    affinities: dict[Key, Key] = {}
    cantrips: dict[Key, Cantrip] = {}
    realms: dict[Key, dict[Level, RealmLevel]] = {}
    reach: dict[Key, Being] = {}
    bunks: dict[Level, str] = {}
    house_limits: dict[Key, dict[Key, Count]] = {}
    triggers: dict[Key, BanalityTrigger] = {}

    def own_tags(self) -> Iterable[str]:
        return self.own_powers()

    def own_powers(self) -> Iterable[str]:
        return {"cantrip", *(word for key, each in self.cantrips.items() for word in (key, each.art, *each.tags))}

    def entries(self) -> Iterator[tuple[Path, Boon | Outcomes]]:
        yield from super().entries()
        yield from ((("cantrips", key), cantrip) for key, cantrip in self.cantrips.items())

    def mistakes(self) -> Iterator[ChartFault]:
        yield from super().mistakes()
        for trait in CORE_TRAITS:
            if trait not in self.traits:
                yield ChartFault(("traits", trait), "the rules need this trait, so it cannot be removed")
        for level in range(1, HEALTH_LEVELS + 1):
            if level not in self.health_levels:
                yield ChartFault(("health_levels", level), f"the chart needs a row for level {level}")
        for realm in REALMS:
            if len(self.realms.get(realm, {})) < DOTS:
                yield ChartFault(("realms", realm), f"the rules need all {DOTS} levels of this Realm")
        for kith, realm in self.affinities.items():
            yield from unknown(("affinities", kith), realm, REALMS, "Realm")
        for key, being in self.reach.items():
            yield from unknown(("reach", key, "realm"), being.realm, PRIMARY_REALMS, "primary Realm")
        for key, trigger in self.triggers.items():
            for fault in self.scope.check_tags(("triggers", key), (*trigger.only, *trigger.spares)):
                fault.in_effect = True
                yield fault
        for key, cantrip in self.cantrips.items():
            yield from unknown(("cantrips", key, "art"), cantrip.art, self.of_kind("art"), "Art")
