"""How one state of a sheet differs from another, in words."""

import re
from typing import Any

from .prose import titled
from .ruleset import Ruleset
from .sheet import Sheet


def differences(before: Sheet, after: Sheet, rules: Ruleset[Any]) -> list[str]:
    """`rules` are those of `after`."""
    if before.ruleset != after.ruleset:
        return [f"a {rules.title} sheet"]
    was, now, found = _figures(before, rules), _figures(after, rules), []
    for label, (new, detail) in now.items():
        if label not in was:
            found.append(f"now {new}")
        elif (new, detail) != was[label]:
            old = was[label][0]
            found.append(f"{new} (was {old[_number_at(old) :]})" if new != old else f"{new} ({detail})")
    found += [f"no longer {old}" for label, (old, _) in was.items() if label not in now]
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


def _number_at(reading: str) -> int:
    return next((at for at, letter in enumerate(reading) if letter.isdigit()), 0)


def _figures(sheet: Sheet, rules: Ruleset[Any]) -> dict[str, tuple[str, str]]:
    """By their words, since some readings come and go."""
    counts = [(reading, "") for reading in (*rules.earnings(sheet), *rules.readings(sheet))]
    figures = [*((track.reading, track.summary) for track in rules.tracks(sheet)), *counts]
    return {re.sub(r"[-\d]", "", reading): (reading, detail) for reading, detail in figures}
