"""Conditions: the effects that have a name of their own in the data, and that the story can resolve."""

from typing import Any, cast

from .charts import Charts, ConditionKind
from .effects.active import Effect, including
from .effects.in_force import in_force
from .errors import Refusal
from .events import Step, Tone
from .sheet import AnySheet, Sheet, changed, with_fields
from .stage import Stage
from .words import as_number, choose, number

_UNLISTED = ConditionKind()


def kind_of(charts: Charts, key: str) -> ConditionKind:
    """A Condition that a game has dropped from its data stays on sheets, with no effect."""
    return charts.conditions.get(key, _UNLISTED)


def find(charts: Charts, word: str) -> str:
    return choose(word, charts.conditions, "Condition", hint="'condition/list' shows them.")


def split_level(text: str) -> tuple[str, int]:
    """`poisoned 2`"""
    name, _, last = text.strip().rpartition(" ")
    return (name, number(last, "The level", 1, 20)) if name and as_number(last) is not None else (text, 1)


def at_level(key: str, level: int) -> Effect:
    """Each level has its own span, so that a worse one that passes leaves the lesser."""
    return Effect(key=key, level=level, about=str(level) * (level > 1))


def held(sheet: Sheet, word: str) -> Effect:
    if not sheet.conditions:
        raise Refusal(f"{sheet.name} has no Conditions.")
    by_key = {condition.key: condition for condition in sheet.conditions}
    return by_key[choose(word, by_key, f"Condition on {sheet.name}'s sheet")]


def tagged(sheet: Sheet, charts: Charts, tag: str) -> list[str]:
    return [each.key for each in sheet.conditions if tag in kind_of(charts, each.key).tags]


def without(sheet: AnySheet, *keys: str) -> AnySheet:
    kept = (each for each in sheet.effects if each.kind != "condition" or each.key not in keys)
    return with_fields(sheet, effects=tuple(kept))


def having(sheet: AnySheet, condition: Effect) -> AnySheet:
    return with_fields(sheet, effects=including(sheet.effects, condition))


def gain(sheet: AnySheet, charts: Charts, condition: Effect, now: float = 0) -> Step[AnySheet]:
    if condition in sheet.effects:
        raise Refusal(f"{sheet.name} is already {condition.title}.")
    level = f" {condition.level}" * (condition.level > 1)
    lasting = f" {condition.until(now)}" if condition.unit else ""
    words = f"{sheet.name} gains {condition.title}{level}{lasting}. {kind_of(charts, condition.key).note}"
    return changed(having(sheet, condition), words.strip(), "bad")


def impose(stage: Stage[Any], who: int, condition: Effect) -> bool:
    """By a rule, which an immunity can stop. It never cuts short one that they have. Whether they now have it."""
    sheet, charts = stage.sheets[who], stage.rules_for(who).charts
    had = next((each for each in sheet.effects if each.identity == condition.identity), None)
    if immunity := in_force(sheet, charts).resists(condition.key, magic=bool(condition.cause)):
        stage.say(f"{immunity.title} keeps {condition.title} from {sheet.name}.", "good")
    elif had is None or (had.persistent, had.length) < (condition.persistent, condition.length):
        stage.put(having(sheet, condition))
        kind = kind_of(charts, condition.key)
        verb, tone = ("gains", "good") if "helpful" in kind.tags else ("suffers", "bad")
        level = f" {condition.level}" * (condition.level > 1)
        stage.say(f"{sheet.name} {verb} {condition.title}{level}. {kind.note}".strip(), cast(Tone, tone))
        stage.apply(stage.rules_for(who).after_effects_change(stage.sheets[who]))
    return immunity is None


def lose(sheet: AnySheet, condition: Effect) -> Step[AnySheet]:
    return changed(without(sheet, condition.key), f"{sheet.name} is rid of {condition.title}.", "good")
