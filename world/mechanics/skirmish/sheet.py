"""A Skirmish character, and what follows from the sheet."""

from dataclasses import dataclass, field
from typing import Protocol

from ..effects.active import Effect
from ..effects.in_force import figure, forbidding, in_force, is_granted, rating
from ..gauges import Gauge
from ..sheet import Sheet, label_of
from ..words import fold
from .charts import DESTROYED, SHIFTED, SUMMONS, SkirmishCharts, SkirmishPower, Species, Summons
from .options import SkirmishOptions

CRITICALS = "criticals"
"""The mark that counts the critical hits taken."""


class Rules(Protocol):
    charts: SkirmishCharts
    options: SkirmishOptions


@dataclass(frozen=True, kw_only=True)
class Blow:
    """What an attack did, kept so that a storyteller can veto it."""

    target: int
    damage: int
    bane: bool = False
    critical: bool = False
    destroyed: bool = False
    fed: int = 0


@dataclass(frozen=True, kw_only=True)
class SkirmishSheet(Sheet):
    wounds: int = 0
    bane_wounds: int = 0
    last_blow: Blow | None = None
    in_hospital: bool = False
    clocks: dict[str, float] = field(default_factory=dict)
    """When each kind of healing is next due."""
    clocks_stopped_at: float | None = None
    fed_at: float | None = None


def species(sheet: SkirmishSheet, rules: Rules) -> Species:
    """One that a game has dropped from its data counts as human."""
    return rules.charts.species.get(label_of(sheet, rules.charts, "species")) or rules.charts.species["human"]


def banes(sheet: SkirmishSheet, rules: Rules) -> list[str]:
    own = map(fold, sheet.labels.get("bane", "").split(","))
    return list(dict.fromkeys(filter(None, (*species(sheet, rules).banes, *own))))


def full_health(sheet: SkirmishSheet, rules: Rules) -> int:
    return rules.charts.body.hit_points + rating(sheet, rules.charts, "constitution")


def harm(sheet: SkirmishSheet) -> int:
    return sheet.wounds + sheet.bane_wounds


def is_destroyed(sheet: SkirmishSheet, rules: Rules) -> bool:
    return is_granted(sheet, rules.charts, DESTROYED)


def hit_points(sheet: SkirmishSheet, rules: Rules) -> int:
    return 0 if is_destroyed(sheet, rules) else max(0, full_health(sheet, rules) - harm(sheet))


def health_reading(sheet: SkirmishSheet, rules: Rules) -> Gauge:
    return Gauge("Health", hit_points(sheet, rules), full_health(sheet, rules))


def plight(sheet: SkirmishSheet, rules: Rules) -> str:
    return "" if hit_points(sheet, rules) else "destroyed" if is_destroyed(sheet, rules) else "down"


def criticals(sheet: SkirmishSheet) -> int:
    return sheet.marks(CRITICALS)


def known_powers(sheet: SkirmishSheet, rules: Rules) -> dict[str, SkirmishPower]:
    return {key: rules.charts.powers[key] for key in in_force(sheet, rules.charts).powers}


def form(sheet: SkirmishSheet, rules: Rules) -> str:
    return next((source.key for source in in_force(sheet, rules.charts).granting(SHIFTED)), "")


def flies(sheet: SkirmishSheet, rules: Rules) -> bool:
    return is_granted(sheet, rules.charts, "flight") and not plight(sheet, rules)


def is_invisible(sheet: SkirmishSheet, rules: Rules) -> bool:
    return is_granted(sheet, rules.charts, "invisibility") and not plight(sheet, rules)


def speed(sheet: SkirmishSheet, rules: Rules) -> int:
    """Free meters a turn."""
    return max(0, figure(sheet, rules.charts, "speed", rules.options.free_meters))


def armor(sheet: SkirmishSheet, rules: Rules) -> int:
    return max(0, figure(sheet, rules.charts, "armor"))


def forbidden_by(sheet: SkirmishSheet, rules: Rules, what: str) -> str:
    """The name of the power or Condition that rules this out, if one does."""
    source = forbidding(sheet, rules.charts, what)
    return source.title if source else ""


@dataclass(frozen=True)
class Summoned:
    effect: Effect
    kind: Summons

    @property
    def wounds(self) -> int:
        return self.effect.values.get("wounds", 0)

    @property
    def criticals(self) -> int:
        return self.effect.values.get(CRITICALS, 0)


def summoned(sheet: SkirmishSheet, rules: Rules) -> Summoned | None:
    for source in in_force(sheet, rules.charts).granting(SUMMONS):
        if source.effect and (power := rules.charts.powers.get(source.key)) and power.summons:
            return Summoned(source.effect, power.summons)
    return None


def summons_of(sheet: SkirmishSheet, rules: Rules) -> Summons | None:
    called = summoned(sheet, rules)
    return called.kind if called else None
