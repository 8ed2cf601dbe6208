"""Goblin fruit, and what the Hedge makes of a traveller's feelings."""

from dataclasses import replace

from ..errors import Refusal
from ..events import Step
from ..gauges import Gauge
from ..sheet import changed
from .sheet import LostSheet, Rules

FRUIT = "goblin fruit"


def fruit_reading(sheet: LostSheet, rules: Rules) -> Gauge:
    chart = rules.charts.fae.fruit
    most = chart[max((wyrd for wyrd in chart if wyrd <= sheet["wyrd"]), default=min(chart))] if chart else 0
    return Gauge("Goblin Fruit", sheet.fruit, max(most, sheet.fruit))


def shift_fruit(sheet: LostSheet, rules: Rules, amount: int) -> Step[LostSheet]:
    after = replace(sheet, fruit=max(0, min(sheet.fruit + amount, fruit_reading(sheet, rules).maximum or 0)))
    rots = f", and {surplus} more would only rot" if (surplus := sheet.fruit + amount - after.fruit) > 0 else ""
    return changed(after, f"{sheet.name} has {fruit_reading(after, rules)}{rots}.")


def spend_fruit(sheet: LostSheet, rules: Rules, amount: int) -> Step[LostSheet]:
    if amount > sheet.fruit:
        raise Refusal(f"{sheet.name} has {fruit_reading(sheet, rules)}. In the Hedge, attempt/roll forage finds some.")
    return shift_fruit(sheet, rules, -amount)


def turmoil(sheet: LostSheet, rules: Rules) -> int:
    """Each bad emotional Condition adds one, and each good one takes one away."""
    held = (getattr(rules.charts.conditions.get(each.key), "tags", ()) for each in sheet.conditions)
    return sum(-1 if "helpful" in tags else 1 for tags in held if "emotional" in tags)
