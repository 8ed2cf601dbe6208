"""Figures for programs: GMCP and the API."""

from collections.abc import Iterable
from typing import Any

from ...mechanics.facts import Rolled
from ...mechanics.sheet import Sheet
from . import runtime
from .stored_events import Told


def figures(sheet: Sheet) -> dict[str, int]:
    """Such as `{"clarity": 5, "maxclarity": 10}`."""
    found = {}
    for key, gauge in runtime.rules_for(sheet).gauges(sheet).items():
        found[key] = gauge.current
        if gauge.maximum is not None:
            found[f"max{key}"] = gauge.maximum
    return found


def rolls_in(events: Iterable[Told]) -> list[dict[str, Any]]:
    return [
        {"text": event.text, "faces": list(roll.faces), "successes": roll.successes}
        for event in events
        for roll in event.facts_of(Rolled)
    ]
