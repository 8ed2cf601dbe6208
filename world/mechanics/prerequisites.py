"""What a trait asks of a sheet, such as `wits 3 or dexterity 3`. They read the sheet's own dots, never an effect's."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from .prose import listed, titled
from .schema import ChartFault, Key, Path, unknown

Need = Key
"""Alternatives, joined by `or`. Each is a trait, a group and kind of trait, or a label's choice; with a rating or
`dots` after it, or `not` before it; or `specialty in` a trait."""
_PART = re.compile(r"(?P<negated>not )?(?P<specialty>specialty in )?(?P<name>.*?)(?: (?P<rating>[0-9]{1,2}|dots))?")


def _parts(need: str) -> list[re.Match[str]]:
    return [found for text in need.split(" or ") if (found := _PART.fullmatch(text.strip()))]


def _traits(name: str, charts: Any) -> list[str]:
    return [key for key, trait in charts.traits.items() if name in (key, trait.kind, f"{trait.group} {trait.kind}")]


def _holds(part: re.Match[str], sheet: Any, charts: Any, key: str) -> bool:
    name, traits = part["name"], _traits(part["name"], charts)
    if part["specialty"]:
        return any(each.trait in traits for each in sheet.specialties)
    if not traits:
        return any(
            name == sheet.labels.get(line, label.default) for line, label in charts.labels.items() if label.choices
        )
    wanted = sheet[key] if part["rating"] == "dots" else int(part["rating"] or 1)
    totals = (sum(dots for held, dots in sheet.traits.items() if charts.parts_of(held)[0] == each) for each in traits)
    return max(totals) >= wanted


def unmet(sheet: Any, charts: Any, key: str) -> list[str]:
    """In words. `key` is one of the sheet's."""
    trait = charts.trait(key)
    return [
        in_words(need, charts)
        for need in (trait.needs if trait else ())
        if not any(_holds(part, sheet, charts, key) != bool(part["negated"]) for part in _parts(need))
    ]


def in_words(need: str, charts: Any) -> str:
    def worded(part: re.Match[str]) -> str:
        name = charts.name_of(part["name"]) if part["name"] in charts.traits else _choice_words(part["name"], charts)
        rating = {None: "", "dots": " equal to its dots"}.get(part["rating"], f" {part['rating']}")
        return "not " * bool(part["negated"]) + "a Specialty in " * bool(part["specialty"]) + name + rating

    parts = _parts(need)
    return "either " * (len(parts) > 1) + listed(map(worded, parts), "or")


def _choice_words(name: str, charts: Any) -> str:
    line = next((key for key, label in charts.labels.items() if name in label.choices), "")
    return f"the {titled(name)} {line}" if line else f"any {titled(name)}"


def need_mistakes(path: Path, needs: Iterable[str], charts: Any) -> Iterator[ChartFault]:
    for part in (part for need in needs for part in _parts(need)):
        if not _traits(part["name"], charts):
            for fault in unknown(
                path, part["name"], {*charts.scope.words["choice"], *charts.traits}, "trait or choice"
            ):
                fault.in_effect = True
                yield fault
