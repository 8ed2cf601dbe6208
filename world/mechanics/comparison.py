"""How one state of a sheet differs from another: in words, and as facts."""

from collections.abc import Iterator
from typing import Any

from .facts import ConditionEnded, ConditionGained, Defeated, Fact, GaugeChanged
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
    found += [f"now {condition.title}" for condition in after.conditions if condition not in before.conditions]
    found += [f"no longer {condition.title}" for condition in before.conditions if condition not in after.conditions]
    found += [f"the sheet is {after.status}"] if before.status != after.status else []
    return list(dict.fromkeys(found))


def facts_between(before: Sheet, after: Sheet, rules: Ruleset[Any]) -> Iterator[Fact]:
    """From the sheets themselves, so that no rule can forget to mention one. `rules` are those of both."""
    who, was = after.id, rules.gauges(before)
    for key, gauge in rules.gauges(after).items():
        if key in was and was[key].current != gauge.current:
            yield GaugeChanged(who=who, gauge=key, was=was[key].current, now=gauge.current)
    yield from (ConditionGained(who=who, condition=each.key) for each in after.conditions if not before.has(each.key))
    yield from (ConditionEnded(who=who, condition=each.key) for each in before.conditions if not after.has(each.key))
    if (rules.is_down(after) and not rules.is_down(before)) or (rules.is_dead(after) and not rules.is_dead(before)):
        yield Defeated(who=who, dead=rules.is_dead(after))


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
