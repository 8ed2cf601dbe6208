"""`was: <old name>`, by which an entry of a data file says what it used to be called."""

from collections.abc import Iterator
from typing import Any

from ..mechanics.names import choices_of, kind_in
from ..mechanics.schema import ChartFault
from ..mechanics.words import fold
from .files import Location

WAS = "was"


def gather(data: dict[str, Any]) -> dict[str, dict[str, str]]:
    """Take every `was` out of the merged files."""
    former: dict[str, dict[str, str]] = {}
    for place, kind, entries in _sections(data):
        for name, entry in entries.items():
            given = entry.pop(WAS, None) if isinstance(entry, dict) else None
            for old in given if isinstance(given, list) else [given] * (given is not None):
                at = (*place, name, WAS)
                if not isinstance(old, str) or not fold(old):
                    raise ChartFault(at, "must be a name, or a list of names.")
                if fold(old) in entries:
                    raise ChartFault(at, f"'{fold(old)}' still exists. Delete it, or write '{fold(old)}: remove'.")
                if (other := former.setdefault(kind, {}).setdefault(fold(old), name)) != name:
                    raise ChartFault(at, f"'{other}' also says that it was '{fold(old)}'. Keep one.")
    return former


def _sections(data: dict[str, Any]) -> Iterator[tuple[Location, str, dict[str, Any]]]:
    for section, entries in data.items():
        if isinstance(entries, dict):
            yield (section,), kind_in(section), entries
    labels = data.get("labels")
    for key, label in labels.items() if isinstance(labels, dict) else ():
        if isinstance(label, dict) and isinstance(label.get("choices"), dict):
            yield ("labels", key, "choices"), choices_of(key), label["choices"]
