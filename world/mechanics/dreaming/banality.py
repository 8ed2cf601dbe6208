"""Banality, and the triggers that bring it."""

from dataclasses import replace

from ..advancement import earn
from ..dice import Dice
from ..effects.in_force import figure, in_force, spent
from ..effects.lines import any_holds
from ..errors import Refusal
from ..events import Step
from ..pool import pool_of
from ..sheet import changed, with_trait
from ..words import as_number, fold
from .dice import manner_of, throw
from .sheet import DreamingSheet, Rules, banality_reading, is_a, is_undone
from .tempers import require_fae

TRIGGER_DIFFICULTY = 8
MOST = 10


def trigger(
    sheet: DreamingSheet, rules: Rules, dice: Dice, cause: str = "", difficulty: int = TRIGGER_DIFFICULTY
) -> Step[DreamingSheet]:
    require_fae(sheet, rules)
    pool = pool_of("Glamour", sheet["glamour"]) + in_force(sheet, rules.charts).pool("banality trigger")
    sheet, thrown = spent(sheet, pool), throw(max(0, pool.total), difficulty, dice, manner_of(rules))
    lead = f"Banality trigger for {sheet.name}{f' ({cause})' if cause else ''}"
    words = f"{lead}: {pool.itemised()} = {thrown.describe()}"
    if thrown.successes:
        return changed(sheet, f"{words} It is shrugged off.", "good", facts=thrown.facts(sheet.id))
    step = changed(sheet, words, "bad", facts=thrown.facts(sheet.id))
    return step.then(gain, rules, thrown.ones if thrown.botched else 1)


def triggers_of(sheet: DreamingSheet, rules: Rules) -> dict[str, str]:
    """Their own first: from their antithesis, kith and seeming."""
    states, antithesis = in_force(sheet, rules.charts).states, sheet.labels.get("antithesis")
    known = sorted(rules.charts.triggers.items(), key=lambda each: not each[1].only)
    own = {key: each.text for key, each in known if not each.only or any_holds(each.only, states)}
    return {"antithesis": antithesis} | own if antithesis else own


def face(sheet: DreamingSheet, rules: Rules, dice: Dice, typed: str, difficulty: int) -> Step[DreamingSheet]:
    """One of their triggers, by name or number; or any words."""
    own, at = triggers_of(sheet, rules), as_number(typed) or 0
    key = list(own)[at - 1] if 0 < at <= len(own) else fold(typed)
    if key in rules.charts.triggers and any_holds(
        rules.charts.triggers[key].spares, in_force(sheet, rules.charts).states
    ):
        return changed(sheet, f"{sheet.name} is spared that Banality trigger: {own.get(key, key)}.", "good")
    return trigger(sheet, rules, dice, own.get(key, typed), difficulty)


def shift(sheet: DreamingSheet, rules: Rules, amount: int) -> Step[DreamingSheet]:
    """By a power."""
    if amount > 0 and is_a(sheet, rules, "glamour"):
        return gain(sheet, rules, amount)
    return shed(sheet, lost) if (lost := min(-amount, sheet.temporary_banality)) > 0 else Step(sheet)


def gain(sheet: DreamingSheet, rules: Rules, amount: int) -> Step[DreamingSheet]:
    amount = figure(sheet, rules.charts, "banality gained", amount)
    gains = f"{sheet.name} gains {amount} temporary Banality"
    if sheet.temporary_banality + amount > MOST:
        return changed(replace(sheet, temporary_banality=0), f"{gains}, and passes {MOST}.", "bad").then(harden, rules)
    sheet = replace(sheet, temporary_banality=sheet.temporary_banality + amount)
    return changed(sheet, f"{gains}: {banality_reading(sheet)}.", "bad")


def harden(sheet: DreamingSheet, rules: Rules) -> Step[DreamingSheet]:
    """One permanent point."""
    if sheet["banality"] >= MOST:
        return Step(sheet)
    sheet = earn(with_trait(sheet, "banality", sheet["banality"] + 1), "banality", 1)
    undone = f" {sheet.name} is Undone." if is_undone(sheet, rules) else ""
    return changed(sheet, f"{sheet.name} gains a permanent point: {banality_reading(sheet)}.{undone}", "bad")


def shed(sheet: DreamingSheet, amount: int) -> Step[DreamingSheet]:
    if amount > sheet.temporary_banality:
        raise Refusal(f"{sheet.name} has {banality_reading(sheet)}, so cannot lose {amount} temporary.")
    sheet = replace(sheet, temporary_banality=sheet.temporary_banality - amount)
    return changed(sheet, f"{sheet.name} sheds {amount} temporary Banality: {banality_reading(sheet)}.", "good")
