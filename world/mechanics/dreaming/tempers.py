"""Spending and regaining Glamour and Willpower."""

from dataclasses import replace

from ..effects.in_force import require_free
from ..errors import Refusal
from ..events import Step
from ..gauges import Gauge
from ..sheet import changed
from .sheet import (
    CUT_OFF,
    DreamingSheet,
    Rules,
    glamour,
    glamour_reading,
    is_a,
    is_undone,
    willpower,
    willpower_reading,
)

DROSS_LIMIT = 1000


def spend_willpower(sheet: DreamingSheet, rules: Rules, amount: int = 1) -> Step[DreamingSheet]:
    require_free(sheet, rules.charts, "willpower")
    if amount > willpower(sheet):
        raise Refusal(f"{sheet.name} cannot spend {amount} Willpower: {willpower_reading(sheet)}.")
    sheet = replace(sheet, willpower_spent=sheet.willpower_spent + amount)
    return changed(sheet, f"{sheet.name} spends {amount} Willpower: {willpower_reading(sheet)}.")


def buy_success(sheet: DreamingSheet, rules: Rules) -> Step[DreamingSheet]:
    if sheet.in_fight and sheet.willed:
        raise Refusal(f"Willpower buys a success only once a turn, and {sheet.name} has had this turn's.")
    return spend_willpower(replace(sheet, willed=sheet.in_fight), rules)


def drain_willpower(sheet: DreamingSheet, amount: int) -> Step[DreamingSheet]:
    sheet = replace(sheet, willpower_spent=sheet.willpower_spent + amount)
    return changed(sheet, f"{sheet.name} loses {amount} Willpower: {willpower_reading(sheet)}.", "bad")


def gain_willpower(sheet: DreamingSheet, amount: int = 1) -> Step[DreamingSheet]:
    gained = min(amount, sheet.willpower_spent)
    sheet = replace(sheet, willpower_spent=sheet.willpower_spent - gained)
    return _regained(sheet, "Willpower", amount, gained, willpower_reading(sheet))


def require_fae(sheet: DreamingSheet, rules: Rules) -> None:
    if not is_a(sheet, rules, "glamour"):
        raise Refusal(f"{sheet.name} is not one of the fae, and has no Glamour.")


def require_dreaming(sheet: DreamingSheet, rules: Rules) -> None:
    """Refuse one who can use neither Glamour nor Arts just now."""
    require_fae(sheet, rules)
    if is_undone(sheet, rules):
        raise Refusal(f"{sheet.name} is Undone, at Banality 10, and has lost Glamour and Arts. Talk to staff.")
    if sheet.forgotten:
        raise Refusal(f"{sheet.name}'s fae self sleeps. Another of the fae can use glamour/restore {sheet.name}.")
    if sheet.mark(CUT_OFF):
        raise Refusal(f"{sheet.name} is cut off from the Dreaming: Glamour and Arts are barred until the scene ends.")


def spend_glamour(sheet: DreamingSheet, rules: Rules, amount: int) -> Step[DreamingSheet]:
    require_dreaming(sheet, rules)
    if amount > glamour(sheet):
        raise Refusal(f"That takes {amount} Glamour, and {sheet.name} has {glamour_reading(sheet)}. See help glamour.")
    if not amount:
        return Step(sheet)
    sheet = replace(sheet, glamour_spent=sheet.glamour_spent + amount)
    return changed(sheet, f"{sheet.name} spends {amount} Glamour: {glamour_reading(sheet)}.")


def drain_glamour(sheet: DreamingSheet, amount: int) -> Step[DreamingSheet]:
    lost = min(amount, glamour(sheet))
    if not lost:
        return Step(sheet)
    sheet = replace(sheet, glamour_spent=sheet.glamour_spent + lost)
    return changed(sheet, f"{sheet.name} loses {lost} Glamour: {glamour_reading(sheet)}.", "bad")


def gain_glamour(sheet: DreamingSheet, amount: int = 1) -> Step[DreamingSheet]:
    gained = min(amount, sheet.glamour_spent)
    sheet = replace(sheet, glamour_spent=sheet.glamour_spent - gained)
    return _regained(sheet, "Glamour", amount, gained, glamour_reading(sheet))


def _regained(sheet: DreamingSheet, what: str, offered: int, gained: int, reading: Gauge) -> Step[DreamingSheet]:
    if not gained:
        return changed(sheet, f"{sheet.name} has no room for {offered} more {what}: {reading}.")
    surplus = f", and has no room for the other {offered - gained}" if offered > gained else ""
    return changed(sheet, f"{sheet.name} regains {gained} {what}{surplus}: {reading}.", "good")


def shift_dross(sheet: DreamingSheet, amount: int) -> Step[DreamingSheet]:
    after = replace(sheet, dross=max(0, min(DROSS_LIMIT, sheet.dross + amount)))
    return changed(after, f"{sheet.name} has Dross {after.dross}.")


def spend_dross(sheet: DreamingSheet, amount: int) -> Step[DreamingSheet]:
    if amount > sheet.dross:
        raise Refusal(f"That takes {amount}, and {sheet.name} has Dross {sheet.dross}. A storyteller awards it.")
    return shift_dross(sheet, -amount)
