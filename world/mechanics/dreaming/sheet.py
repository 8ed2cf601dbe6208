"""A Dreaming character. The permanent Tempers, Nightmare and Imbalances are traits."""

from dataclasses import dataclass, field
from typing import Literal, Protocol

from ..gauges import Gauge
from ..sheet import Sheet, choice_of, label_of
from .charts import DreamingCharts
from .options import DreamingOptions
from .place import PlaceKind

Death = Literal["", "chimerical", "banal", "fae"]

WYRD = "wyrd"
"""The scene mark of the Wyrd, invoked for the whole scene."""
CUT_OFF = "cut off"
"""The scene mark that bars Glamour and all Arts."""


class Rules(Protocol):
    charts: DreamingCharts
    options: DreamingOptions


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
    rested_at: float | None = None
    wounds: Wounds = field(default_factory=Wounds)
    death: Death = ""
    extra_levels: int = 0
    """Bruised levels from a cantrip, which are lost first."""
    extra_levels_again: int = 0
    """The scenes after this one that they last."""
    wyrd_turns: int = 0
    extra_actions: int = 0
    """For this turn."""
    extra_actions_next: int = 0
    extra_actions_again: int = 0
    """The turns after the next that have as many."""
    havoc: str = ""
    """The Art that runs wild this turn, after a botched Unleashing."""
    willed: bool = False
    """Willpower has bought a success in this turn of a fight."""
    coma: bool = False
    wakes_at: float | None = None
    mists_until: float | None = None
    forgotten: bool = False
    """Awake after a chimerical death, and mortal in their own mind."""
    enchanted_until: float | None = None
    body_mending: Mending | None = None
    mien_mending: Mending | None = None
    haven: PlaceKind = "mundane"
    """Where their wounds are healing."""
    haven_room: int | None = None


def is_a(sheet: DreamingSheet, rules: Rules, tag: str) -> bool:
    if sheet.enchanted_until is not None and tag in ("fae sight", "touched"):
        return True
    return tag in choice_of(sheet, rules.charts, "kind").tags


def affinity(sheet: DreamingSheet, rules: Rules) -> str:
    return rules.charts.affinities.get(label_of(sheet, rules.charts, "kith"), "")


def glamour(sheet: DreamingSheet) -> int:
    return max(0, sheet["glamour"] - sheet.glamour_spent)


def willpower(sheet: DreamingSheet) -> int:
    return max(0, sheet["willpower"] - sheet.willpower_spent)


def is_wyrd(sheet: DreamingSheet) -> bool:
    return WYRD in sheet.scene_marks or sheet.wyrd_turns > 0


def is_undone(sheet: DreamingSheet, rules: Rules) -> bool:
    return is_a(sheet, rules, "glamour") and sheet["banality"] >= 10


def barred(art: str) -> str:
    """The scene mark that bars one Art."""
    return f"barred {art}"


def glamour_reading(sheet: DreamingSheet) -> Gauge:
    return Gauge("Glamour", glamour(sheet), sheet["glamour"])


def willpower_reading(sheet: DreamingSheet) -> Gauge:
    return Gauge("Willpower", willpower(sheet), sheet["willpower"])


def banality_reading(sheet: DreamingSheet) -> Gauge:
    return Gauge("Banality", sheet["banality"], aside=f"temporary {sheet.temporary_banality}")
