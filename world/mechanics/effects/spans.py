"""How long things last, as data and storytellers write it: `scene`, `3 turns`, `mantle days`, `sunrise`."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Annotated, Any

from astral import Observer, sun
from pydantic import BeforeValidator

from ..prose import DAY, HOUR, MINUTE
from ..schema import ChartFault, as_list
from ..words import quoted, straighten
from . import amounts

SECONDS = {"minute": MINUTE, "hour": HOUR, "day": DAY, "week": 7 * DAY, "month": 30 * DAY, "year": 365 * DAY}
SKIES = {"sunrise": (sun.sunrise,), "sunset": (sun.sunset,), "sun": (sun.sunrise, sun.sunset)}
EXAMPLES = "next roll, next turn, 3 turns, fight, scene, 2 hours, sunrise, sunset, sun, chapter, story or until ended"

_COUNTED = re.compile(rf"(?:(.+) )?(turn|scene|{'|'.join(SECONDS)})s?")
_FILLER = re.compile(r"^(?:(?:for|until|till|the|this|rest of|end of|an?|one) )+")


@dataclass(frozen=True)
class Span:
    unit: str
    count: int | str = 1
    delay: int = 0
    """Turns before it begins."""
    once: bool = False


_NAMED = {
    **{unit: Span(unit) for unit in ("fight", "chapter", "story", *SKIES)},
    **dict.fromkeys(("ended", "resolved"), Span("")),
    **dict.fromkeys(("next roll", "roll"), Span("scene", once=True)),
    "next turn": Span("turn", delay=1),
    "next sunrise": Span("sunrise"),
    "next sunset": Span("sunset"),
}


@lru_cache(maxsize=1024)
def parse(text: str) -> Span:
    bare = _FILLER.sub("", text)
    if bare in _NAMED:
        return _NAMED[bare]
    if not (found := _COUNTED.fullmatch(bare)):
        raise ChartFault((), f"{quoted(text)} is not a length of time. Write one such as {EXAMPLES}.")
    count = found[1] or "1"
    amounts.parse(count)
    return Span(found[2], int(count) if count.isascii() and count.isdigit() and int(count) <= amounts.LIMIT else count)


def in_words(span: Span) -> str:
    if span.once or span.delay:
        return "for one roll" if span.once else "next turn"
    if span.unit in SKIES or not span.unit:
        return f"until {'sunrise or sunset' if span.unit == 'sun' else span.unit or 'ended'}"
    if span.count == 1 and span.unit in ("fight", "scene", "chapter", "story"):
        return f"for the {span.unit}"
    return f"for {span.count} {span.unit}{'s' * (span.count != 1)}"


def next_sky(unit: str, now: float, horizon: tuple[float, float]) -> float:
    """The next sunrise, sunset or either, at that latitude and longitude."""
    today, observer = datetime.fromtimestamp(now, UTC), Observer(*horizon)
    times = []
    for days in range(-1, 3):
        for moment in SKIES[unit]:
            # A day in UTC can lack one, where it falls close to midnight.
            with suppress(ValueError):
                times.append(moment(observer, (today + timedelta(days)).date()).timestamp())
    return min(time for time in times if time > now)


def _read(given: Any) -> str:
    text = straighten(given).casefold() if isinstance(given, str) else ""
    parse(text)
    return text


Lasts = Annotated[tuple[Annotated[str, BeforeValidator(_read)], ...], BeforeValidator(as_list)]
"""One length; or a ladder, with one for each number of successes."""
