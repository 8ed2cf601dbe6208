"""A Dreaming character. The permanent Tempers, Nightmare and Imbalances are traits."""

from dataclasses import dataclass, field, replace
from typing import Literal, Protocol

from ..effects import expiry
from ..effects.in_force import figure, in_force
from ..gauges import Gauge
from ..sheet import Sheet, choice_of, label_of
from .charts import DreamingCharts
from .options import DreamingOptions
from .place import PlaceKind

Death = Literal["", "chimerical", "banal", "fae"]

WYRD, ENCHANTED, CUT_OFF, BARRED = "wyrd", "enchanted", "cut off", "barred"
BRUISED, UNLEASHED = "bruised", "unleashed"
WOUNDED = 4
IRE, IRE_BOTCHED = "ire", "ire botched"
"""Marks, which the data describes."""


class Rules(Protocol):
    charts: DreamingCharts
    options: DreamingOptions


BEHIND, NOTICED = "behind", "noticed"
"""Marks of having crept up on somebody, and of having been caught at it."""


@dataclass(frozen=True)
class Wounds:
    real: int = 0
    aggravated: int = 0
    chimerical: int = 0

    @property
    def bodily(self) -> int:
        """Real and aggravated damage share one track."""
        return self.real + self.aggravated


@dataclass(frozen=True)
class Mending:
    """The clock of one track."""

    level: int
    span: float
    due: float


@dataclass(frozen=True, kw_only=True)
class DreamingSheet(Sheet):
    glamour_spent: int = 0
    willpower_spent: int = 0
    temporary_banality: int = 0
    dross: int = 0
    rested_at: float | None = None
    mended_at: float | None = None
    """When time last healed a level, so that one night does not count twice."""
    wounds: Wounds = field(default_factory=Wounds)
    death: Death = ""
    havoc: str = ""
    """The Art that runs wild this turn, after a botched Unleashing."""
    willed: bool = False
    """Willpower has bought a success in this turn of a fight."""
    coma: bool = False
    wakes_at: float | None = None
    mists_until: float | None = None
    forgotten: bool = False
    """Awake after a chimerical death, and mortal in their own mind."""
    body_mending: Mending | None = None
    mien_mending: Mending | None = None
    haven: PlaceKind = "mundane"
    """Where their wounds are healing."""
    haven_room: int | None = None


def is_a(sheet: DreamingSheet, rules: Rules, tag: str) -> bool:
    if tag in ("fae sight", "touched") and sheet.mark(ENCHANTED):
        return True
    if tag == "fae sight" and (sheet.forgotten or is_undone(sheet, rules)):
        return False
    return tag in choice_of(sheet, rules.charts, "kind").tags


def affinity(sheet: DreamingSheet, rules: Rules) -> str:
    return rules.charts.affinities.get(label_of(sheet, rules.charts, "kith"), "")


def glamour(sheet: DreamingSheet) -> int:
    return max(0, sheet["glamour"] - sheet.glamour_spent)


def willpower(sheet: DreamingSheet) -> int:
    return max(0, sheet["willpower"] - sheet.willpower_spent)


def is_wyrd(sheet: DreamingSheet) -> bool:
    return sheet.mark(WYRD) is not None


def wyrd_turns(sheet: DreamingSheet) -> int:
    """None are counted while it lasts for the scene."""
    mark = sheet.mark(WYRD)
    return mark.left if mark and mark.unit == "turn" else 0


def extra_levels(sheet: DreamingSheet, rules: Rules) -> int:
    """Bruised levels from a power or a birthright, which are lost first."""
    from_powers = sum(source.level for source, _ in in_force(sheet, rules.charts).index.get("absorb", ()))
    return from_powers + born_levels(sheet, rules)


def born_levels(sheet: DreamingSheet, rules: Rules) -> int:
    return max(0, figure(sheet, rules.charts, "bruised levels") - sheet.marks(BRUISED))


def situation(sheet: DreamingSheet, rules: Rules) -> list[str]:
    holds = {
        "slain": sheet.death in ("chimerical", "banal"),
        "fighting": sheet.in_fight,
        "badly hurt": max(sheet.wounds.bodily, sheet.wounds.chimerical) >= WOUNDED,
        "c20 holly strike": rules.options.c20_holly_strike,
        "heather balm allowed": rules.options.heather_balm,
    }
    return [name for name in holds if holds[name]]


def extra_actions(sheet: DreamingSheet, rules: Rules, *, next_turn: bool = False) -> int:
    if next_turn:
        sheet = replace(sheet, effects=expiry.after(sheet.effects, "turn", 0)[0])
    return max(0, figure(sheet, rules.charts, "actions"))


def is_undone(sheet: DreamingSheet, rules: Rules) -> bool:
    return is_a(sheet, rules, "glamour") and sheet["banality"] >= 10


def glamour_reading(sheet: DreamingSheet) -> Gauge:
    return Gauge("Glamour", glamour(sheet), sheet["glamour"])


def willpower_reading(sheet: DreamingSheet) -> Gauge:
    return Gauge("Willpower", willpower(sheet), sheet["willpower"])


def banality_reading(sheet: DreamingSheet) -> Gauge:
    return Gauge("Banality", sheet["banality"], aside=f"temporary {sheet.temporary_banality}")
