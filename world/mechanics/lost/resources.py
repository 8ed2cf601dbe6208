"""Willpower, Glamour and Beats."""

from dataclasses import replace

from ..errors import Refusal
from ..events import Step
from ..gauges import Gauge
from ..prose import counted
from ..rewards import BEATS_PER_XP
from ..sheet import changed
from .sheet import LostSheet, Rules, glamour_reading, max_willpower, willpower, willpower_reading, wyrd_level


def spend_willpower(sheet: LostSheet, amount: int = 1) -> Step[LostSheet]:
    if amount > willpower(sheet):
        raise Refusal(f"{sheet.name} cannot spend {amount} Willpower: {willpower_reading(sheet)}.")
    sheet = replace(sheet, willpower_spent=sheet.willpower_spent + amount)
    return changed(sheet, f"{sheet.name} spends {amount} Willpower: {willpower_reading(sheet)}.")


def can_push(sheet: LostSheet) -> bool:
    return bool(willpower(sheet)) and not (sheet.in_fight and sheet.willed)


def push(sheet: LostSheet) -> Step[LostSheet]:
    """Willpower on a roll, on Defense or against freezing. A price that something asks is not counted."""
    if sheet.in_fight and sheet.willed:
        raise Refusal(f"Willpower helps only once a turn, and {sheet.name} has had this turn's.")
    return spend_willpower(replace(sheet, willed=sheet.in_fight))


def gain_willpower(sheet: LostSheet, amount: int = 1) -> Step[LostSheet]:
    missing = max_willpower(sheet) - willpower(sheet)
    gained = min(amount, missing)
    if gained:
        sheet = replace(sheet, willpower_spent=missing - gained)
    return _regained(sheet, "Willpower", amount, gained, willpower_reading(sheet))


def spend_glamour(sheet: LostSheet, rules: Rules, amount: int) -> Step[LostSheet]:
    if amount > sheet.glamour:
        raise Refusal(f"{sheet.name} cannot spend {amount} Glamour: {glamour_reading(sheet, rules)}.")
    sheet = replace(sheet, glamour=sheet.glamour - amount)
    turns = -(-amount // max(1, wyrd_level(sheet, rules).per_turn))
    pace = f" At Wyrd {sheet['wyrd']}, that takes {turns} turns." if turns > 1 else ""
    return changed(sheet, f"{sheet.name} spends {amount} Glamour: {glamour_reading(sheet, rules)}.{pace}")


def gain_glamour(sheet: LostSheet, rules: Rules, amount: int) -> Step[LostSheet]:
    gained = max(0, min(amount, wyrd_level(sheet, rules).glamour - sheet.glamour))
    sheet = replace(sheet, glamour=sheet.glamour + gained)
    return _regained(sheet, "Glamour", amount, gained, glamour_reading(sheet, rules))


def drain(sheet: LostSheet, rules: Rules, resource: str, amount: int) -> Step[LostSheet]:
    if resource == "willpower":
        sheet = replace(sheet, willpower_spent=sheet.willpower_spent + amount)
    else:
        sheet = replace(sheet, glamour=sheet.glamour - amount)
    reading = willpower_reading(sheet) if resource == "willpower" else glamour_reading(sheet, rules)
    return changed(sheet, f"{sheet.name} loses {amount} {reading.name}: {reading}.", "bad")


def gain_beats(sheet: LostSheet, count: int = 1) -> Step[LostSheet]:
    xp, beats = divmod(sheet.beats + count, BEATS_PER_XP)
    sheet = replace(sheet, beats=beats, xp=sheet.xp + xp)
    totals = f"Beats {beats}, XP {sheet.xp}" if xp else f"Beats {beats}"
    converted = f", which makes {xp} XP" if xp else ""
    return changed(sheet, f"{sheet.name} gains {counted(count, 'Beat')}{converted}: {totals}.", "good")


def _regained(sheet: LostSheet, what: str, offered: int, gained: int, reading: Gauge) -> Step[LostSheet]:
    if not gained:
        return changed(sheet, f"{sheet.name} would regain {offered} {what}, but is full: {reading}.")
    surplus = f", and {offered - gained} past the maximum is lost" if offered > gained else ""
    return changed(sheet, f"{sheet.name} regains {gained} {what}{surplus}: {reading}.", "good")
