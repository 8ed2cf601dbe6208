"""Wounds."""

from dataclasses import replace
from typing import cast

from ..errors import Refusal
from ..events import Step
from ..sheet import changed
from ..words import choose
from .sheet import LostSheet, Rules, health_reading, max_health, wound_penalty
from .tracks import HARMS, Harm, HealthTrack, in_words

_PLIGHTS: dict[Harm | None, str] = {
    "bashing": "must roll Stamina each turn to stay conscious",
    "lethal": "is dying, and needs treatment",
    "aggravated": "is dead",
}


def harm_named(word: str) -> Harm:
    return cast(Harm, choose(word, HARMS, "kind of damage"))


def last_box(sheet: LostSheet, rules: Rules) -> Harm | None:
    return sheet.health.last_box(max_health(sheet, rules))


def plight(sheet: LostSheet, rules: Rules) -> str:
    """What a full track means, as a sentence; or nothing."""
    state = _PLIGHTS.get(last_box(sheet, rules))
    return f"{sheet.name} {state}." if state else ""


def summary(sheet: LostSheet, rules: Rules) -> str:
    penalty = wound_penalty(sheet, rules)
    return in_words(sheet.health) + (f"; wound penalty {penalty}" if penalty else "")


def hurt(sheet: LostSheet, rules: Rules, amount: int, harm: Harm) -> Step[LostSheet]:
    after = replace(sheet, health=sheet.health.hurt(amount, harm, max_health(sheet, rules)))
    words = f"{sheet.name} takes {amount} {harm}: {health_reading(after, rules)} ({summary(after, rules)})."
    step = changed(after, words, "bad")
    if last_box(after, rules) != last_box(sheet, rules):
        step = step.telling(after.told(plight(after, rules), "bad"))
    return step


def heal(sheet: LostSheet, rules: Rules, amount: int | None, harm: Harm | None) -> Step[LostSheet]:
    track = sheet.health.healed(sheet.health.damage if amount is None else amount, harm)
    if track == sheet.health:
        raise Refusal(f"{sheet.name} has no {harm + ' ' if harm else ''}damage to heal ({in_words(track)}).")
    after = replace(sheet, health=track)
    healed = in_words(HealthTrack(*(sheet.health[kind] - track[kind] for kind in HARMS)))
    return changed(
        after,
        f"{sheet.name} heals {healed}: {health_reading(after, rules)} ({summary(after, rules)}).",
        "good",
    )
