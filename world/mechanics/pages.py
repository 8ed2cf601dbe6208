"""A page says what to show, in plain text. `world.display` decides how it looks on each client."""

from collections.abc import Sequence
from dataclasses import dataclass

from .charts import Charts
from .effects.in_force import in_force
from .events import Tone
from .gauges import Gauge
from .prose import titled
from .sheet import Sheet


@dataclass(frozen=True)
class Title:
    text: str
    aside: str = ""


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Text:
    text: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Facts:
    """Short statements that share lines."""

    items: Sequence[str | Gauge]


@dataclass(frozen=True)
class Rating:
    name: str
    value: int
    scale: int = 5


@dataclass(frozen=True)
class Columns:
    """Ratings side by side, each column under its heading."""

    columns: Sequence[tuple[str, Sequence[Rating]]]


@dataclass(frozen=True)
class Track:
    gauge: Gauge
    boxes: str
    """One mark a box; a space is an empty box."""
    summary: str
    """The marks in words."""
    pins: Sequence[tuple[int, str]] = ()
    """Words that belong under a box, counted from 1."""

    @property
    def reading(self) -> str:
        return str(self.gauge)


@dataclass(frozen=True)
class Table:
    """The last column wraps."""

    rows: Sequence[Sequence[str]]
    headers: Sequence[str] = ()


@dataclass(frozen=True)
class Line:
    """A line of a log. The stamp is the game's own text, and is blank to continue an entry."""

    stamp: str
    text: str
    tone: Tone = "plain"


Block = Title | Heading | Text | Facts | Columns | Track | Table | Line
Page = list[Block]


def hint(text: str) -> Text:
    return Text(text, "quiet")


def words_of(text: str) -> Text:
    """A person's, with their paragraphs and colours."""
    return Text(text, "pose")


def trait_columns(sheet: Sheet, charts: Charts, kind: str, *, rated_only: bool = False) -> Columns:
    """The traits of one kind: a column for each group, or dealt into three if they have none."""
    keys = [key for key in charts.of_kind(kind) if sheet[key] or not (rated_only or charts.traits[key].repeats)]
    scale = 10 if charts.kinds[kind].high > 5 and any(sheet[key] > 5 for key in keys) else 5
    groups: dict[str, list[Rating]] = {}
    for key in keys:
        groups.setdefault(charts.traits[key].group, []).append(Rating(charts.name_of(key), sheet[key], scale))
    if list(groups) == [""]:
        return Columns([("", groups[""][start::3]) for start in range(3)])
    return Columns([(titled(group), ratings) for group, ratings in groups.items()])


def specialty_lines(sheet: Sheet, charts: Charts) -> Page:
    named = [f"{charts.name_of(each.trait)} ({each.name})" for each in sheet.specialties]
    return [Text(f"Specialties: {', '.join(named)}")] if named else []


def condition_lines(sheet: Sheet, charts: Charts) -> Page:
    rows = [
        (held.title, charts.conditions[held.key].note if held.key in charts.conditions else "")
        for held in sheet.conditions
    ]
    return [Heading("Conditions"), Table(rows)] if rows else []


def effect_lines(sheet: Sheet) -> Page:
    """Those that are not Conditions."""
    titles = [
        each.title
        for each in (*sheet.effects, *sheet.surroundings)
        if each.kind != "mark" and each not in sheet.conditions
    ]
    return [Text(f"Under: {', '.join(dict.fromkeys(titles))}. 'effects' says what they do.")] if titles else []


def power_lines(sheet: Sheet, charts: Charts, *, but: str = "") -> Page:
    """`but` is a kind that is shown elsewhere."""
    powers = ((key, charts.powers[key]) for key in in_force(sheet, charts).powers)
    known = [power.title(key) for key, power in powers if not power.command and power.kind != but]
    return [Heading("Powers"), Text(", ".join(known))] if known else []
