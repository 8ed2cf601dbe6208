"""Clarity across the whole game, for staff: whoever is in most danger comes first."""

from collections.abc import Iterator
from typing import Any

from evennia.objects.models import ObjectDB

from ...mechanics.lost import touchstones
from ...mechanics.lost.clarity import COMATOSE, DANGER_BOXES
from ...mechanics.lost.ruleset import Lost
from ...mechanics.lost.sheet import LostSheet, clarity, clarity_reading, is_a
from ...mechanics.pages import Page, Table, Text, Title, hint
from ...mechanics.prose import counted, duration, sentence
from ...models import SheetRow
from ..kernel import owed, records, runtime, sheet_store
from ..kernel.access import Standing
from ..kernel.people import Character
from ..kernel.records import Record

PAGE_SIZE = 20
NEAR = 2
"""Boxes."""


def show(actor: Character, page: int = 1) -> Page:
    Standing(actor).require_staff("see everyone's Clarity. scene/board shows your own scene's")
    rules, now = runtime.ruleset(Lost.key), runtime.now()
    rows = SheetRow.objects.filter(ruleset=Lost.key, status="approved", npc=False, pk__in=ObjectDB.objects.values("pk"))
    sheets = [sheet_store.from_snapshot(row.state, row.pk, row.name) for row in rows.order_by("name")]
    living = [each for each in sheets if is_a(each, rules, "clarity") and not each.dead]
    ranked = sorted(living, key=lambda each: (not each.clarity.damage, clarity(each, rules)))[(page - 1) * PAGE_SIZE :]
    if not (shown := ranked[:PAGE_SIZE]):
        return [Text("No changeling is approved yet." if page == 1 else f"There is no page {page}.")]
    involved = records.involving_each([each.id for each in shown])
    table = [
        (
            each.name,
            str(clarity_reading(each, rules)),
            " ".join(map(sentence, _remarks(each, rules, now, involved[each.id]))),
        )
        for each in shown
    ]
    more = f"clarity/all {page + 1} has more. " * (len(ranked) > PAGE_SIZE)
    return [
        Title("Everyone's Clarity", f"{len(living)} changelings"),
        Table(table),
        hint(f"{more}clarity <name> shows a track."),
    ]


def _remarks(sheet: LostSheet, rules: Any, now: float, involved: list[Record]) -> Iterator[str]:
    left = clarity(sheet, rules)
    if sheet.condition(COMATOSE):
        yield "Comatose"
    elif sheet.clarity.damage and left <= DANGER_BOXES:
        yield f"{counted(left, 'box', 'boxes')} from Comatose"
    for stone in touchstones.placed(sheet, rules):
        if not stone.attached:
            yield f"{stone.title} is {stone.state}"
        elif sheet.clarity.damage and (slack := touchstones.slack(sheet, rules, stone)) <= NEAR:
            yield f"{stone.title} is {counted(slack, 'box', 'boxes')} from detaching"
    yield f"last visit {duration(now - sheet.visited_at)} ago" if sheet.visited_at else "no visit yet"
    yield from (f"owes {what.text.partition(':')[0]}" for what in owed.owed_among(sheet, involved))
