"""What kind of place a room is, as a mark on it that effects can ask about."""

from typing import Any

from . import conditions
from .charts import Charts
from .effects.active import Effect, Effects
from .errors import Refusal
from .stage import Stage
from .words import choose

HIGHEST = 5


def kinds(charts: Charts) -> list[str]:
    return [key for key, mark in charts.marks.items() if "place" in mark.tags]


def of(place: Effects) -> Effect | None:
    return next((each for each in place if each.kind == "mark"), None)


def describe(mark: Effect | None, charts: Charts) -> str:
    if mark is None or mark.key not in charts.marks:
        return "an ordinary place."
    kind = charts.marks[mark.key]
    return f"{mark.title}{f' {mark.level}' * ('rated' in kind.tags)}. {kind.note}"


def set_to(stage: Stage[Any], charts: Charts, text: str) -> None:
    """With no text, it is ordinary again."""
    mark = None
    if text:
        word, level = conditions.split_level(text)
        key = choose(word, kinds(charts), "kind of place")
        if level > (most := HIGHEST if "rated" in charts.marks[key].tags else 1):
            raise Refusal(f"A {key} is rated from 1 to {most}." if most > 1 else f"Leave out the number: place {key}")
        mark = Effect(key=key, kind="mark", level=level, binding=True)
    if mark == of(stage.place):
        raise Refusal(f"It is already {describe(mark, charts)}")
    stage.set_place((*(each for each in stage.place if each.kind != "mark"), *filter(None, [mark])))
