"""Nights pass whether or not a player types `rest`."""

from dataclasses import replace

from ..effects.in_force import is_granted
from ..events import Step
from ..powers.planning import USED
from ..prose import DAY, HOUR
from ..sheet import changed, marked, unmarked
from .resources import gain_willpower
from .sheet import LostSheet, Rules

_REST = "rest"
_BETWEEN_RESTS = 20 * HOUR


def wind(sheet: LostSheet, rules: Rules, now: float) -> LostSheet:
    """With its clock started or stopped."""
    sleeps = rules.options.nightly_willpower and sheet.is_approved_player and not sheet.condition("ravaged")
    since = (sheet.tired_since or now) if sleeps and sheet.willpower_spent else None
    if since and (rested := sheet.mark(USED, _REST)) and rested.ends_at:
        since = max(since, rested.ends_at - rested.period)
    return sheet if since == sheet.tired_since else replace(sheet, tired_since=since)


def next_night(sheet: LostSheet) -> float | None:
    return sheet.tired_since and sheet.tired_since + DAY


def night(sheet: LostSheet, rules: Rules, when: float) -> Step[LostSheet]:
    """It counts as that day's `rest`."""
    span = {"unit": "time", "ends_at": when + _BETWEEN_RESTS, "period": float(_BETWEEN_RESTS)}
    slept = marked(unmarked(replace(sheet, tired_since=when), USED, _REST), USED, _REST, 1, **span)
    if is_granted(sheet, rules.charts, "sleepless"):
        step = changed(slept, f"{sheet.name}'s night gave no rest.", "quiet")
    else:
        step = changed(slept, f"{sheet.name} has had a night's sleep.", "quiet").then(gain_willpower, rules)
    return Step(wind(step.state, rules, when), step.events)
