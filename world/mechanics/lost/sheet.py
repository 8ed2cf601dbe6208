"""A Lost character, and the traits derived from the sheet."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Protocol

from ..effects.in_force import figure, in_force
from ..gauges import Gauge
from ..sheet import Sheet, choice_of
from .charts import LostCharts, WyrdLevel
from .options import LostOptions
from .tracks import ClarityTrack, Harm, HealthTrack, Severity
from .wound_records import Injury, Trauma

BASE_SIZE = 5
BASE_SPEED = 5


class Rules(Protocol):
    charts: LostCharts
    options: LostOptions


@dataclass(frozen=True)
class Touchstone:
    name: str = ""
    lost: bool = False


@dataclass(frozen=True)
class Aspiration:
    text: str
    long_term: bool = False


@dataclass(frozen=True, kw_only=True)
class LostSheet(Sheet):
    glamour: int = 0
    glamour_this_turn: int = 0
    gathering: str = ""
    """In a fight, the power that they are paying for over several turns."""
    gathered: int = 0
    goblin_debt: int = 0
    willpower_spent: int = 0
    tired_since: float | None = None
    """Their last night's sleep, while they are short of Willpower."""
    beats: int = 0
    aspirations: tuple[Aspiration, ...] = ()
    fruit: int = 0
    clarity: ClarityTrack = field(default_factory=ClarityTrack)
    touchstones: tuple[Touchstone, ...] = ()
    """In order. It may be shorter or longer than the number that the character has."""
    visited_at: float | None = None
    offers: tuple[Severity, ...] = ()
    """Clarity Conditions still to be chosen, by the damage that brought each."""
    rationed_offers: int = 0
    """How many of them staff did not bring about."""
    health: HealthTrack = field(default_factory=HealthTrack)
    bleeding: tuple[int, ...] = ()
    """The lethal or aggravated points of each wound that bleeds."""
    sacrificed: int = 0
    """Lethal boxes that no magic heals."""
    willed: bool = False
    """They have had this turn's point of Willpower."""
    stable: bool = False
    dead: bool = False
    healing: Harm | None = None
    """The kind of box that time is working on."""
    healing_since: float | None = None
    traumas: tuple[Trauma, ...] = ()
    injuries: tuple[Injury, ...] = ()


def is_a(sheet: LostSheet, rules: Rules, tag: str) -> bool:
    return tag in choice_of(sheet, rules.charts, "nature").tags


def wyrd_level(sheet: LostSheet, rules: Rules) -> WyrdLevel:
    chart = rules.charts.wyrd
    return chart.get(sheet["wyrd"]) or chart[max(chart)]


def stated(sheet: LostSheet, label: str, usual: int) -> int:
    """A figure that the sheet gives outright."""
    text = sheet.labels.get(label, "")
    return int(text) if text.isascii() and text.isdigit() else usual


def size(sheet: LostSheet, rules: Rules) -> int:
    return max(1, figure(sheet, rules.charts, "size", stated(sheet, "size", BASE_SIZE)))


def max_health(sheet: LostSheet, rules: Rules) -> int:
    """A stated Health still follows what effects do to Stamina and Size."""
    force = in_force(sheet, rules.charts)
    if "health" not in force.derived:
        natural = sheet["stamina"] + stated(sheet, "size", BASE_SIZE)
        boxes = force.rating("stamina") + size(sheet, rules) + stated(sheet, "health", natural) - natural
        force.derived["health"] = max(1, force.figure("health", boxes))
    return force.derived["health"]


def health(sheet: LostSheet, rules: Rules) -> int:
    return max(0, max_health(sheet, rules) - sheet.health.damage)


def wound_penalty(sheet: LostSheet, rules: Rules) -> int:
    penalty = sheet.health.penalty(max_health(sheet, rules))
    return penalty and min(0, figure(sheet, rules.charts, "wound penalty", penalty))


def max_willpower(sheet: LostSheet) -> int:
    """This and Clarity follow base ratings, so that a passing effect neither refills nor breaks a mind."""
    return sheet["resolve"] + sheet["composure"]


def willpower(sheet: LostSheet) -> int:
    return max(0, max_willpower(sheet) - sheet.willpower_spent)


def max_clarity(sheet: LostSheet, rules: Rules) -> int:
    return max(1, figure(sheet, rules.charts, "clarity", sheet["wits"] + sheet["composure"]))


def clarity(sheet: LostSheet, rules: Rules) -> int:
    return max(0, max_clarity(sheet, rules) - sheet.clarity.damage)


def speed(sheet: LostSheet, rules: Rules) -> int:
    force = in_force(sheet, rules.charts)
    factor = force.figure("species factor", stated(sheet, "species factor", BASE_SPEED))
    return max(0, force.figure("speed", force.rating("strength") + force.rating("dexterity") + factor))


def initiative(sheet: LostSheet, rules: Rules) -> int:
    force = in_force(sheet, rules.charts)
    return force.figure("initiative", force.rating("dexterity") + force.rating("composure"))


def defense(sheet: LostSheet, rules: Rules, tags: Collection[str] = ()) -> int:
    force = in_force(sheet, rules.charts)
    reflex = (max if "animal" in force.states else min)(force.rating("wits"), force.rating("dexterity"))
    training = 0 if rules.options.first_edition else force.rating("athletics")
    return max(0, force.figure("defense", reflex + training, tags))


def situation(sheet: LostSheet, rules: Rules) -> list[str]:
    boxes, powers = max_clarity(sheet, rules), rules.charts.powers
    at_work = [each for each in (*sheet.effects, *sheet.surroundings) if each.kind == "power" or each.cause]
    holds = {
        "veiled": any(each.key in powers and "concealing" in powers[each.key].tags for each in at_work),
        "working magic": any(each.source == sheet.id for each in at_work),
        "lucid": 2 * sheet.clarity.damage < boxes,
        "low willpower": 2 * willpower(sheet) < max_willpower(sheet),
        "dying": sheet.health.last_box(max_health(sheet, rules)) in ("lethal", "aggravated"),
        "fighting": sheet.in_fight,
    }
    return [name for name in holds if holds[name]]


def clarity_reading(sheet: LostSheet, rules: Rules) -> Gauge:
    return Gauge("Clarity", clarity(sheet, rules), max_clarity(sheet, rules))


def health_reading(sheet: LostSheet, rules: Rules) -> Gauge:
    return Gauge("Health", health(sheet, rules), max_health(sheet, rules))


def willpower_reading(sheet: LostSheet) -> Gauge:
    return Gauge("Willpower", willpower(sheet), max_willpower(sheet))


def glamour_reading(sheet: LostSheet, rules: Rules) -> Gauge:
    return Gauge("Glamour", sheet.glamour, wyrd_level(sheet, rules).glamour)
