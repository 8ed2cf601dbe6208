"""How one state of a sheet differs from another, in words."""

from typing import Any

from .prose import titled
from .ruleset import Ruleset
from .sheet import Sheet


def differences(before: Sheet, after: Sheet, rules: Ruleset[Any]) -> list[str]:
    """`rules` are those of `after`."""
    if before.ruleset != after.ruleset:
        return [f"a {rules.title} sheet"]
    found = [
        f"{new} (was {old.rpartition(' ')[2]})" if new != old else f"{new} ({new_detail})"
        for (old, old_detail), (new, new_detail) in zip(_figures(before, rules), _figures(after, rules), strict=False)
        if (old, old_detail) != (new, new_detail)
    ]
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
    return found


def _figures(sheet: Sheet, rules: Ruleset[Any]) -> list[tuple[str, str]]:
    counts = [(reading, "") for reading in (*rules.earnings(sheet), *rules.readings(sheet))]
    return [*((track.reading, track.summary) for track in rules.tracks(sheet)), *counts]
