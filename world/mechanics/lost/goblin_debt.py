"""Goblin Debt: what Goblin Contracts and bargains run up, and the storyteller spends."""

from dataclasses import replace

from .. import conditions
from ..effects.active import Effect, including
from ..effects.lasting import DICE, Modify
from ..errors import Refusal
from ..events import Step
from ..gauges import Gauge
from ..prose import dice
from ..sheet import changed, with_fields
from .sheet import LostSheet, Rules

NAME = "Goblin Debt"
DENIZEN = "hedge denizen"


def reading(sheet: LostSheet) -> Gauge:
    return Gauge(NAME, sheet.goblin_debt)


def shift(sheet: LostSheet, rules: Rules, amount: int) -> Step[LostSheet]:
    after = replace(sheet, goblin_debt=max(0, sheet.goblin_debt + amount))
    if after == sheet:
        return changed(sheet, f"{sheet.name} owes the goblins nothing: {reading(sheet)}.")
    verb = "runs up" if amount > 0 else "is rid of"
    step = changed(after, f"{sheet.name} {verb} {abs(after.goblin_debt - sheet.goblin_debt)} Debt: {reading(after)}.")
    is_claimed = amount > 0 and after.goblin_debt >= rules.charts.fae.debt.limit
    if is_claimed and DENIZEN in rules.charts.conditions and not after.condition(DENIZEN):
        return step.then(conditions.gain, rules.charts, Effect(key=DENIZEN, persistent=True, cause=NAME, rationed=True))
    return step


def take_dice(sheet: LostSheet, rules: Rules, count: int) -> Step[LostSheet]:
    """From their next roll."""
    owed = sum(each.level for each in sheet.effects if each.key == NAME.lower()) + count
    line = Modify(modify=DICE, by="-level")
    jinx = Effect(key=NAME.lower(), kind="improvised", level=owed, once=True, hostile=True, does=(line,))
    step = _paid(sheet, rules, count * rules.charts.fae.debt.die)
    after = with_fields(step.state, effects=including(step.state.effects, jinx))
    return Step(after, step.events).telling(sheet.told(f"The goblins take {dice(count)} from the next roll.", "bad"))


def take_condition(sheet: LostSheet, rules: Rules, word: str) -> Step[LostSheet]:
    key, prices = conditions.find(rules.charts, word), rules.charts.fae.debt
    kind = rules.charts.conditions[key]
    given = Effect(
        key=key, persistent=kind.persistent, cause=NAME, rationed=True, unit="scene" if "tilt" in kind.tags else ""
    )
    step = _paid(sheet, rules, prices.persistent if kind.persistent else prices.condition)
    return step.then(conditions.gain, rules.charts, given)


def _paid(sheet: LostSheet, rules: Rules, price: int) -> Step[LostSheet]:
    if price > sheet.goblin_debt:
        raise Refusal(f"That takes {price}, and {sheet.name} has {reading(sheet)}.")
    return shift(sheet, rules, -price)
