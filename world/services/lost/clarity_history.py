"""How a character's Clarity has gone, from the ledger's snapshots."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import F

from ...mechanics.lost.ruleset import Lost
from ...mechanics.lost.sheet import LostSheet, clarity, is_a, max_clarity
from ...models import Change
from ..kernel import runtime, sheet_store
from ..kernel.access import look_at
from ..kernel.journal import SHEET
from ..kernel.people import Character

POINT_LIMIT = 60
SEARCH_LIMIT = 3000
"""Changes to the sheet that are looked through, newest first."""


@dataclass(frozen=True)
class Point:
    clarity: int
    maximum: int
    entry: int | None = None
    at: datetime | None = None


def of(actor: Character, target: Character) -> list[Point]:
    """Oldest first, starting with how things stood before the first change. Empty for those with no Clarity."""
    sheet = look_at(actor, target)
    rules = runtime.ruleset(Lost.key)
    if not isinstance(sheet, LostSheet) or not is_a(sheet, rules, "clarity"):
        return []

    def point(then: LostSheet, change: Change | None = None) -> Point:
        current, maximum = clarity(then, rules), max_clarity(then, rules)
        return Point(current, maximum, change.entry_id, change.entry.at) if change else Point(current, maximum)

    recent = Change.objects.filter(table=SHEET, row=sheet.id).order_by("-entry").values("pk")[:SEARCH_LIMIT]
    lost = Change.objects.filter(pk__in=recent, before__ruleset=Lost.key, after__ruleset=Lost.key)
    moved = lost.exclude(before__clarity=F("after__clarity")).select_related("entry").defer("entry__body")
    changes = list(moved.order_by("-entry")[:POINT_LIMIT])[::-1]
    if not changes:
        return [point(sheet)]
    start = point(sheet_store.from_snapshot(changes[0].before, sheet.id, sheet.name))
    return [start, *(point(sheet_store.from_snapshot(each.after, sheet.id, sheet.name), each) for each in changes)]
