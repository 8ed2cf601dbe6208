"""How a character's Clarity has gone, from the ledger's snapshots."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q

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
    moved = Change.objects.filter(Q(touched__contains=",clarity,") | Q(touched__contains=",traits,"), pk__in=recent)
    newest = moved.select_related("entry").defer("entry__body").order_by("-entry")[: 3 * POINT_LIMIT]
    changes = [each for each in newest if each.before["ruleset"] == each.after["ruleset"] == Lost.key]
    points: list[Point] = []
    for each in reversed(changes):
        before, after = (sheet_store.from_snapshot(state, sheet.id, sheet.name) for state in (each.before, each.after))
        # A draft's traits are still being chosen.
        if point(before) != point(after) and (each.before["clarity"] != each.after["clarity"] or not after.is_draft):
            points += [*[point(before)] * (not points), point(after, each)]
    now = point(sheet)
    # Its maximum can also move with an effect, or with the game's data.
    is_current = points and (points[-1].clarity, points[-1].maximum) == (now.clarity, now.maximum)
    return (points if is_current else [*points, now])[-POINT_LIMIT - 1 :]
