"""A Skirmish character, and what follows from the sheet."""

from dataclasses import dataclass, field
from typing import Protocol

from .. import conditions, gear
from ..gauges import Gauge
from ..prose import titled
from ..sheet import Sheet, label_of
from ..words import fold
from .charts import DESTROYED, Power, SkirmishCharts, Species, Summons
from .options import SkirmishOptions

CRITICALS = "criticals"
"""The scene mark that counts the critical hits taken."""


class Rules(Protocol):
    charts: SkirmishCharts
    options: SkirmishOptions


@dataclass(frozen=True)
class Effect:
    """A power that is at work on this character."""

    power: str
    turns: int = 0
    """Of their own, still to run. With none, it lasts for the scene."""


@dataclass(frozen=True)
class Summoned:
    power: str
    wounds: int = 0
    criticals: int = 0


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
    effects: tuple[Effect, ...] = ()
    summoned: Summoned | None = None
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
    return rules.charts.body.hit_points + sheet["constitution"]


def harm(sheet: SkirmishSheet) -> int:
    return sheet.wounds + sheet.bane_wounds


def hit_points(sheet: SkirmishSheet, rules: Rules) -> int:
    return 0 if sheet.has(DESTROYED) else max(0, full_health(sheet, rules) - harm(sheet))


def health_reading(sheet: SkirmishSheet, rules: Rules) -> Gauge:
    return Gauge("Health", hit_points(sheet, rules), full_health(sheet, rules))


def plight(sheet: SkirmishSheet, rules: Rules) -> str:
    return "" if hit_points(sheet, rules) else "destroyed" if sheet.has(DESTROYED) else "down"


def criticals(sheet: SkirmishSheet) -> int:
    return sheet.scene_marks.get(CRITICALS, 0)


def known_powers(sheet: SkirmishSheet, rules: Rules) -> dict[str, Power]:
    keys = (*species(sheet, rules).powers, *sorted(key for key in sheet.traits if key in rules.charts.powers))
    return {key: rules.charts.powers[key] for key in keys}


def effects_on(sheet: SkirmishSheet, rules: Rules) -> dict[str, Power]:
    return {each.power: rules.charts.powers[each.power] for each in sheet.effects if each.power in rules.charts.powers}


def in_force(sheet: SkirmishSheet, rules: Rules) -> dict[str, Power]:
    passive = {key: power for key, power in known_powers(sheet, rules).items() if power.passive}
    return passive | effects_on(sheet, rules)


def form(sheet: SkirmishSheet, rules: Rules) -> str:
    return next((key for key, power in effects_on(sheet, rules).items() if power.form), "")


def flies(sheet: SkirmishSheet, rules: Rules) -> bool:
    return any(power.flight for power in in_force(sheet, rules).values()) and not plight(sheet, rules)


def is_invisible(sheet: SkirmishSheet, rules: Rules) -> bool:
    return any(power.invisibility for power in in_force(sheet, rules).values()) and not plight(sheet, rules)


def speed(sheet: SkirmishSheet, rules: Rules) -> int:
    """Free meters a turn. Only the best speed power counts."""
    return rules.options.free_meters + max((power.speed for power in in_force(sheet, rules).values()), default=0)


def armor(sheet: SkirmishSheet, rules: Rules) -> int:
    worn = [] if form(sheet, rules) else gear.worn(sheet, rules.charts)
    from_powers = sum(power.armor for power in in_force(sheet, rules).values())
    return species(sheet, rules).armor + from_powers + sum(rules.charts.armor[item.key].rating for item in worn)


def forbidden_by(sheet: SkirmishSheet, rules: Rules, what: str) -> str:
    """The name of the power or Condition that rules this out, if one does."""
    condition = conditions.forbidding(sheet, rules.charts, what)
    powers = (titled(key) for key, power in in_force(sheet, rules).items() if what in power.forbids)
    return next(powers, condition.title if condition else "")


def summons_of(sheet: SkirmishSheet, rules: Rules) -> Summons | None:
    power = rules.charts.powers.get(sheet.summoned.power) if sheet.summoned else None
    return power.summons if power else None
