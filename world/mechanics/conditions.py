"""Conditions: named states on a sheet that change its rolls."""

from collections.abc import Collection

from .charts import Charts, ConditionKind
from .errors import Refusal
from .events import Step
from .pool import Modifier
from .prose import titled
from .sheet import AnySheet, Condition, Sheet, changed, with_fields
from .words import choose

_UNLISTED = ConditionKind()


def kind_of(charts: Charts, key: str) -> ConditionKind:
    """A Condition that a game has dropped from its data stays on sheets, with no effect."""
    return charts.conditions.get(key, _UNLISTED)


def find(charts: Charts, word: str) -> str:
    return choose(word, charts.conditions, "Condition", hint="'condition/list' shows them.")


def held(sheet: Sheet, word: str) -> Condition:
    if not sheet.conditions:
        raise Refusal(f"{sheet.name} has no Conditions.")
    by_key = {condition.key: condition for condition in sheet.conditions}
    return by_key[choose(word, by_key, f"Condition on {sheet.name}'s sheet")]


def without(sheet: AnySheet, *keys: str) -> AnySheet:
    return with_fields(sheet, conditions=tuple(held for held in sheet.conditions if held.key not in keys))


def having(sheet: AnySheet, condition: Condition) -> AnySheet:
    return with_fields(sheet, conditions=(*without(sheet, condition.key).conditions, condition))


def gain(sheet: AnySheet, charts: Charts, condition: Condition) -> Step[AnySheet]:
    if condition in sheet.conditions:
        raise Refusal(f"{sheet.name} is already {condition.title}.")
    lasting = " for the scene" if condition.for_scene else ""
    words = f"{sheet.name} gains {condition.title}{lasting}. {kind_of(charts, condition.key).note}"
    return changed(having(sheet, condition), words.strip(), "bad")


def lose(sheet: AnySheet, condition: Condition) -> Step[AnySheet]:
    return changed(without(sheet, condition.key), f"{sheet.name} is rid of {condition.title}.", "good")


def modifiers(sheet: Sheet, charts: Charts, tags: Collection[str]) -> tuple[Modifier, ...]:
    """Each Condition counts once, by the strongest of its effects that the roll meets."""
    found = []
    for condition in sheet.conditions:
        met = [
            effect.dice
            for effect in kind_of(charts, condition.key).effects
            if (not effect.to or any(tag in tags for tag in effect.to))
            and not any(tag in tags for tag in effect.unless)
        ]
        if met:
            found.append(Modifier(titled(condition.key), max(met, key=abs)))
    return tuple(found)


def forbidding(sheet: Sheet, charts: Charts, what: str) -> Condition | None:
    return next((held for held in sheet.conditions if what in kind_of(charts, held.key).forbids), None)


def require_free(sheet: Sheet, charts: Charts, what: str) -> None:
    if condition := forbidding(sheet, charts, what):
        raise Refusal(f"{sheet.name} is {condition.title}, and can take no {what} until that ends.")
