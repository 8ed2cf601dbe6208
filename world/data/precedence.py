"""A game may have written its own Merit, Condition or kith before we shipped one of that name. Theirs wins."""

from collections.abc import Iterator
from typing import Any

from ..mechanics.words import fold

Data = dict[str, Any]
_ONE_NAMESPACE = ("traits", "powers", "labels")
_DEFINING = {
    "traits": {"kind"},
    "kinds": {"title"},
    "powers": {"success", "does"},
    "cantrips": {"success", "effect"},
    "weapons": {"damage", "skill"},
    "triggers": {"text"},
    "npcs": {"description", "pools", "tactics", "extends"},
    "conditions": {"note", "tags", "does", "effects", "forbids", "grants"},
    "choices": {"note", "tags", "does", "powers"},
    "labels": {"limit", "choices"},
}
"""The fields that make an entry a thing of its own. Any other only adjusts ours."""


def without_rivals(ours: Data, theirs: Data) -> Data:
    """Our file, less the entries that theirs defines."""
    kept = dict(ours)
    for section in ours.keys() & _DEFINING.keys():
        taken = {*_defined(section, theirs.get(section), ours[section])}
        for other in (each for each in _ONE_NAMESPACE if each != section and section in _ONE_NAMESPACE):
            taken |= {*_defined(other, theirs.get(other), {})}
        kept[section] = {key: entry for key, entry in ours[section].items() if key not in taken}
    for key, label in kept.get("labels", {}).items():
        own = _entries(_entries(theirs.get("labels")).get(key)).get("choices")
        if "choices" in label and own:
            taken = {*_defined("choices", own, {})}
            choices = {name: choice for name, choice in label["choices"].items() if name not in taken}
            kept["labels"] = {**kept["labels"], key: {**label, "choices": choices}}
    return kept


def _entries(section: Any) -> Data:
    return section if isinstance(section, dict) else {}


def _defined(section: str, theirs: Any, ours: Data) -> Iterator[str]:
    for key, entry in _entries(theirs).items():
        fields = _entries(entry)
        # A line of ours that only adds to a line's choices gives way choice by choice.
        adds_choices = section == "labels" and set(ours.get(key, ())) == {"choices"}
        if not adds_choices and (
            fields.keys() & _DEFINING[section] or (not fields and not isinstance(entry, str) and section != "choices")
        ):
            yield key
        former = fields.get("was")
        yield from (fold(each) for each in (former if isinstance(former, list) else [former]) if isinstance(each, str))
