"""Willpower, Glamour and Beats."""

from .. import conditions
from ..effects.active import Effect
from ..effects.in_force import forbidding, is_granted, require_free
from ..errors import Refusal
from ..events import Step
from ..gauges import Gauge
from ..prose import counted
from ..rewards import BEATS_PER_XP
from ..sheet import changed, marked, unmarked, with_fields
from .sheet import LostSheet, Rules, glamour_reading, is_a, max_willpower, willpower, willpower_reading, wyrd_level

DEPRIVED = "deprived"
_HUNGER = "want of Glamour"
_FASTING = "fasting"


def spend_willpower(sheet: LostSheet, rules: Rules, amount: int = 1) -> Step[LostSheet]:
    require_free(sheet, rules.charts, "willpower")
    if amount > willpower(sheet):
        raise Refusal(f"{sheet.name} cannot spend {amount} Willpower: {willpower_reading(sheet)}.")
    sheet = with_fields(sheet, willpower_spent=sheet.willpower_spent + amount)
    return changed(sheet, f"{sheet.name} spends {amount} Willpower: {willpower_reading(sheet)}.").then(hunger, rules)


def can_push(sheet: LostSheet, rules: Rules) -> bool:
    has_a_point = willpower(sheet) and not (sheet.in_fight and sheet.willed)
    return bool(has_a_point) and not forbidding(sheet, rules.charts, "willpower")


def push(sheet: LostSheet, rules: Rules) -> Step[LostSheet]:
    """Willpower on a roll, on Defense or against freezing. A price that something asks is not counted."""
    if sheet.in_fight and sheet.willed:
        raise Refusal(f"Willpower helps only once a turn, and {sheet.name} has had this turn's.")
    return spend_willpower(with_fields(sheet, willed=sheet.in_fight), rules)


def gain_willpower(sheet: LostSheet, rules: Rules, amount: int = 1) -> Step[LostSheet]:
    if ban := forbidding(sheet, rules.charts, "regaining willpower"):
        return changed(sheet, f"{sheet.name} regains no Willpower, for {ban.title}.", "quiet")
    missing = max_willpower(sheet) - willpower(sheet)
    gained = min(amount, missing)
    if gained:
        sheet = with_fields(sheet, willpower_spent=missing - gained)
    return _regained(sheet, "Willpower", amount, gained, willpower_reading(sheet))


def spend_glamour(sheet: LostSheet, rules: Rules, amount: int) -> Step[LostSheet]:
    if amount > sheet.glamour:
        raise Refusal(f"{sheet.name} cannot spend {amount} Glamour: {glamour_reading(sheet, rules)}.")
    this_turn = sheet.glamour_this_turn + amount * sheet.in_fight
    turns = -(-amount // max(1, wyrd_level(sheet, rules).per_turn))
    pace = f" At Wyrd {sheet['wyrd']}, that takes {turns} turns." if turns > 1 else ""
    after = with_fields(sheet, glamour=sheet.glamour - amount, glamour_this_turn=this_turn)
    step = changed(after, f"{sheet.name} spends {amount} Glamour: {glamour_reading(after, rules)}.{pace}")
    return step.then(hunger, rules, sheet)


def gain_glamour(sheet: LostSheet, rules: Rules, amount: int) -> Step[LostSheet]:
    gained = max(0, min(amount, wyrd_level(sheet, rules).glamour - sheet.glamour))
    sheet = with_fields(sheet, glamour=sheet.glamour + gained)
    return _regained(sheet, "Glamour", amount, gained, glamour_reading(sheet, rules)).then(hunger, rules)


def glamour_left_this_turn(sheet: LostSheet, rules: Rules) -> int:
    return max(0, max(1, wyrd_level(sheet, rules).per_turn) - sheet.glamour_this_turn)


def _is_starved(sheet: LostSheet, rules: Rules) -> bool:
    return sheet.glamour < (sheet["wyrd"] if sheet["wyrd"] >= rules.charts.fae.hungry_from else 1)


def hunger(sheet: LostSheet, rules: Rules, before: LostSheet | None = None) -> Step[LostSheet]:
    """Deprived comes and goes with Glamour. One who can fast holds it off for a chapter, while Willpower lasts."""
    had = sheet.condition(DEPRIVED)
    if not (_is_starved(sheet, rules) and is_a(sheet, rules, "clarity")):
        sheet = unmarked(sheet, _FASTING) if sheet.mark(_FASTING) else sheet
        return conditions.lose(sheet, had) if had and had.cause == _HUNGER else Step(sheet)
    if before and not _is_starved(before, rules) and is_granted(sheet, rules.charts, _FASTING):
        sheet = marked(sheet, _FASTING, unit="chapter")
    if had or DEPRIVED not in rules.charts.conditions or (sheet.mark(_FASTING) and willpower(sheet)):
        return Step(sheet)
    return conditions.gain(sheet, rules.charts, Effect(key=DEPRIVED, cause=_HUNGER, rationed=True))


def drain(sheet: LostSheet, rules: Rules, resource: str, amount: int) -> Step[LostSheet]:
    before = sheet
    if resource == "willpower":
        sheet = with_fields(sheet, willpower_spent=sheet.willpower_spent + amount)
    else:
        sheet = with_fields(sheet, glamour=sheet.glamour - amount)
    reading = willpower_reading(sheet) if resource == "willpower" else glamour_reading(sheet, rules)
    return changed(sheet, f"{sheet.name} loses {amount} {reading.name}: {reading}.", "bad").then(hunger, rules, before)


def gain_beats(sheet: LostSheet, count: int = 1) -> Step[LostSheet]:
    xp, beats = divmod(sheet.beats + count, BEATS_PER_XP)
    sheet = with_fields(sheet, beats=beats, xp=sheet.xp + xp)
    totals = f"Beats {beats}, XP {sheet.xp}" if xp else f"Beats {beats}"
    converted = f", which makes {xp} XP" if xp else ""
    return changed(sheet, f"{sheet.name} gains {counted(count, 'Beat')}{converted}: {totals}.", "good")


def _regained(sheet: LostSheet, what: str, offered: int, gained: int, reading: Gauge) -> Step[LostSheet]:
    if not gained:
        return changed(sheet, f"{sheet.name} would regain {offered} {what}, but is full: {reading}.")
    surplus = f", and {offered - gained} past the maximum is lost" if offered > gained else ""
    return changed(sheet, f"{sheet.name} regains {gained} {what}{surplus}: {reading}.", "good")
