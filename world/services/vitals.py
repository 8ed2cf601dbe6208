"""Figures for programs: GMCP and the API. They are read from what a player is shown, so they can tell no more."""

import re
from collections.abc import Iterable
from typing import Any

from ..mechanics.sheet import Sheet
from . import runtime
from .telling import Told

_READING = re.compile(r"([A-Z][A-Za-z ]*) (-?\d+)(?:/(\d+))?")
# Only the game writes faces in square brackets: see `words.free_text`.
_THROW = re.compile(r"\[(\d[^\[\]]*)\]: (?:(\d+) success)?")
_FACE = re.compile(r"\b\d+")


def figures(sheet: Sheet) -> dict[str, int]:
    """Such as `{"clarity": 5, "maxclarity": 10}`."""
    rules = runtime.rules_for(sheet)
    readings = [*(track.reading for track in rules.tracks(sheet)), *rules.readings(sheet), *rules.earnings(sheet)]
    found = {}
    for reading in filter(None, map(_READING.match, readings)):
        name = reading[1].lower().replace(" ", "")
        found[name] = int(reading[2])
        if reading[3]:
            found[f"max{name}"] = int(reading[3])
    return found


def rolls_in(events: Iterable[Told]) -> list[dict[str, Any]]:
    return [
        {"text": event.text, "faces": list(map(int, _FACE.findall(throw[1]))), "successes": int(throw[2] or 0)}
        for event in events
        for throw in _THROW.finditer(event.text)
    ]
