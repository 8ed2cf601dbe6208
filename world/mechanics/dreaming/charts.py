"""The shapes of the Dreaming's own charts."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from ..charts import Boon
from ..effects.lasting import Absorb, Modify
from ..effects.lines import Line
from ..effects.outcomes import Damage, Heal
from ..effects.vocabulary import DEEDS, Vocabulary
from ..powers.chart import Outcomes
from ..schema import Chart, ChartFault, Count, Key, Path, Shift, unknown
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


class Cantrip(Outcomes):
    """Its roll is the casting."""

    helpful_aim = "ally"

    art: Key
    level: Level
    type: Literal["chimerical", "wyrd", "either"]
    effect: Literal["heal", "wound", "quicken", "shield"] | None = None
    """A short form of one line."""
    per_success: Count = 1

    @cached_property
    def on_success(self) -> tuple[Line, ...]:
        amount = "successes" if self.per_success == 1 else f"{self.per_success} * successes"
        short: dict[str | None, Line] = {
            "heal": Heal(heal=amount),
            "wound": Damage(damage=amount, kind="chimerical" if self.type == "chimerical" else "aggravated"),
            "quicken": Modify(modify="actions", by=amount, lasts=("next turn",)),
            "shield": Absorb(absorb=amount),
        }
        return (short[self.effect], *self.success) if self.effect else self.success

    @property
    def acts(self) -> bool:
        """It does more than give the storyteller a number."""
        return bool(self.on_success or self.exceptional or self.failure or self.dramatic_failure)

    @property
    def heals(self) -> bool:
        return any(isinstance(line, Heal) for line in self.on_success)


class RealmLevel(Chart):
    name: str
    reach: str


class Being(Chart):
    """The Realm that reaches a kind of character, and the lowest level of it that does."""

    realm: Key
    level: Level


class DreamingCharts(CombatCharts):
    vocabulary = Vocabulary(
        roll_figures=("dice", "difficulty"),
        figures=(
            "difficulty",
            "actions",
            "damage",
            "soak",
            "encumbrance",
            "wound penalty",
            "banality trigger",
            "unleashing",
        ),
        bans={
            **DEEDS,
            "actions": "act",
            "defense": "defend",
            "two hands": "use both hands",
            "running": "run",
            "natural healing": "heal with time",
        },
        tags=("attack", "close", "ranged", "gun", "defense", "initiative", "cantrip", "targeted"),
        harms=("real", "chimerical", "aggravated", "iron"),
        resources=("willpower", "glamour"),
        changeable=("attribute", "ability", "background"),
        roll_parts=("difficulty",),
    )

    health_levels: dict[int, HealthLevel]
    affinities: dict[Key, Key] = {}
    cantrips: dict[Key, Cantrip] = {}
    realms: dict[Key, dict[Level, RealmLevel]] = {}
    reach: dict[Key, Being] = {}
    bunks: dict[Level, str] = {}

    def own_tags(self) -> Iterable[str]:
        return self.cantrips

    def own_powers(self) -> Iterable[str]:
        return self.cantrips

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
        for key, cantrip in self.cantrips.items():
            yield from unknown(("cantrips", key, "art"), cantrip.art, self.of_kind("art"), "Art")
