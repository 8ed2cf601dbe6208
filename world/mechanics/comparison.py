"""How one state of a sheet differs from another: in words, and as facts."""

from collections.abc import Iterator
from typing import Any

from .facts import ConditionEnded, ConditionGained, Defeated, EffectEnded, EffectGained, Fact, GaugeChanged
from .gauges import Gauge
from .prose import titled
from .ruleset import Ruleset
from .sheet import Sheet


def differences(before: Sheet, after: Sheet, rules: Ruleset[Any]) -> list[str]:
    """`rules` are those of `after`."""
    if before.ruleset != after.ruleset:
        return [f"a {rules.title} sheet"]
    found = _readings_changed(before, after, rules)
    found += [
        f"{rules.charts.name_of(key)} {after[key]} (was {before[key]})"
        for key in {**before.traits, **after.traits}
        if before[key] != after[key]
    ]
    found += [
        f"{titled(key)} changed"
        for key in {**before.labels, **after.labels}
        if before.labels.get(key) != after.labels.get(key)
    ]
    was, now = (_effects(sheet) for sheet in (before, after))
    found += [f"now {title}" for title in now if title not in was]
    found += [f"no longer {title}" for title in was if title not in now]
    found += [f"the sheet is {after.status}"] if before.status != after.status else []
    return list(dict.fromkeys(found))


def facts_between(before: Sheet, after: Sheet, rules: Ruleset[Any]) -> Iterator[Fact]:
    """From the sheets themselves, so that no rule can forget to mention one. `rules` are those of both."""
    who, was = after.id, rules.gauges(before)
    for key, gauge in rules.gauges(after).items():
        if key in was and was[key].current != gauge.current:
            yield GaugeChanged(who=who, gauge=key, was=was[key].current, now=gauge.current)
    had, has = (
        {(each.kind, each.key): None for each in sheet.effects if each.kind != "mark"} for sheet in (before, after)
    )
    for kind, key in (each for each in has if each not in had):
        yield ConditionGained(who=who, condition=key) if kind == "condition" else EffectGained(who=who, effect=key)
    for kind, key in (each for each in had if each not in has):
        yield ConditionEnded(who=who, condition=key) if kind == "condition" else EffectEnded(who=who, effect=key)
    if (rules.is_down(after) and not rules.is_down(before)) or (rules.is_dead(after) and not rules.is_dead(before)):
        yield Defeated(who=who, dead=rules.is_dead(after))


def _effects(sheet: Sheet) -> list[str]:
    return [
        each.title if each.kind == "condition" else f"under {each.title}"
        for each in sheet.effects
        if each.kind != "mark"
    ]


def _readings_changed(before: Sheet, after: Sheet, rules: Ruleset[Any]) -> list[str]:
    was, now, found = _readings(before, rules), _readings(after, rules), []
    for key, (new, detail) in now.items():
        old = was[key][0] if key in was else None
        if old is None:
            found.append(f"now {new}")
        elif new != old and isinstance(old, Gauge):
            found.append(f"{new} (was {old.figure})")
        elif detail != was[key][1]:
            found.append(f"{new} ({detail})")
    return found + [f"no longer {old}" for key, (old, _) in was.items() if key not in now]


def _readings(sheet: Sheet, rules: Ruleset[Any]) -> dict[str, tuple[Gauge | str, str]]:
    counts = [(reading, "") for reading in (*rules.earnings(sheet), *rules.readings(sheet))]
    figures = [*((track.gauge, track.summary) for track in rules.tracks(sheet)), *counts]
    return {each.key if isinstance(each, Gauge) else each: (each, detail) for each, detail in figures}
