"""The parts of a sheet that undo tells apart: each effect is one, and all else is another.

So taking back a Condition leaves a later wound alone, and the other way about.
"""

from typing import Any

from ...models import Change
from ..kernel import codec, sheet_store
from ..kernel.codec import Json
from ..kernel.journal import SHEET

Part = tuple[str, ...]
REST: Part = ()
WHOLE: Part = ("whole",)
"""A record; or a sheet that was swapped for one of another ruleset."""


def touched_by(change: Change) -> set[Part]:
    if change.table != SHEET or not change.before or change.before["ruleset"] != change.after["ruleset"]:
        return {WHOLE}
    before, after = _split(change.before), _split(change.after)
    return {part for part in before.keys() | after.keys() if before.get(part) != after.get(part)}


def overlap(one: set[Part], other: set[Part]) -> bool:
    return WHOLE in one or WHOLE in other or not one.isdisjoint(other)


def laid_over(now: Json, then: Json, parts: set[Part]) -> Json:
    """The sheet as it is now, but with those parts as they were then."""
    if WHOLE in parts or now["ruleset"] != then["ruleset"]:
        return then
    old, new = _split(then), _split(now)
    merged = {part: old.get(part) if part in parts else new.get(part) for part in (*new, *old)}
    effects = [effect for part, alike in merged.items() if part != REST for effect in alike or ()]
    return {**(merged[REST] or {}), "effects": effects}


def _split(snapshot: Json) -> dict[Part, Any]:
    if snapshot["format"] != codec.FORMAT:
        snapshot = sheet_store.dump(sheet_store.from_snapshot(snapshot, 0, ""))
    found: dict[Part, Any] = {REST: {key: value for key, value in snapshot.items() if key != "effects"}}
    for effect in snapshot.get("effects", ()):
        found.setdefault((effect.get("kind", "condition"), effect["key"], effect.get("about", "")), []).append(effect)
    return found
