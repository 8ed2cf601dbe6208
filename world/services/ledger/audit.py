"""Whether what is stored is what the ledger says it should be."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise
from json import JSONDecodeError
from typing import Any

from django.db.models import OuterRef, Subquery, Sum
from pydantic import ValidationError

from ...mechanics.allowances import in_beats
from ...mechanics.errors import Refusal
from ...models import Change, RecordRow, SheetRow, XpChange
from ..kernel import records, sheet_store
from ..kernel.journal import RECORD, SHEET, unspent

UNREADABLE = (ValidationError, Refusal, LookupError, TypeError)


def disagreements() -> Iterator[str]:
    try:
        yield from _disagreements()
    except (zlib.error, JSONDecodeError):
        yield "The ledger has a snapshot that cannot be unpacked, so the database is damaged. Restore a backup."


def _disagreements() -> Iterator[str]:
    for row in _with_last_change(SheetRow, SHEET):
        yield from _faults(f"{row.name}'s sheet (#{row.pk})", row, row.state, _read_sheet)
    for row in _with_last_change(RecordRow, RECORD):
        if row.kind not in records.all_kinds():
            yield f"{str(row).capitalize()} is of a kind that this version lacks. It is left as it is."
        yield from _faults(str(row).capitalize(), row, records.snapshot_of(row), records.from_row)
    yield from _broken_links()
    yield from _statements_that_do_not_add_up()
    for table, model in ((SHEET, SheetRow), (RECORD, RecordRow)):
        orphans = Change.objects.filter(table=table).exclude(row__in=model.objects.values("pk"))
        for id in orphans.values_list("row", flat=True).distinct():
            yield f"The ledger has changes to {table} {id}, which is gone."


def _broken_links() -> Iterator[str]:
    """A change that does not begin where the one before it ended has written over something."""
    changes = Change.objects.order_by("table", "row", "entry")
    columns = changes.values_list("table", "row", "entry", "entry__undone_by", "snapshots", named=True)
    for earlier, later in pairwise(columns.iterator()):
        if earlier[:2] == later[:2] and earlier.snapshots[1] != later.snapshots[0] and not later.entry__undone_by:
            yield f"Entry #{later.entry} wrote over what #{earlier.entry} did to {later.table} {later.row}."


def _statements_that_do_not_add_up() -> Iterator[str]:
    lines = XpChange.objects.filter(character=OuterRef("pk")).values("character").annotate(total=Sum("beats"))
    for row in SheetRow.objects.filter(npc=False).annotate(stated=Subquery(lines.values("total"))).iterator():
        with suppress(*UNREADABLE):
            if (row.stated or 0) != (has := unspent(row.state)):
                stated = in_beats(row.stated or 0)
                yield f"{row.name}'s XP statement comes to {stated}, and the sheet has {in_beats(has)}."


def _with_last_change(model: Any, table: str) -> Any:
    """In one query, so that it holds while the game goes on."""
    last = Change.objects.filter(table=table, row=OuterRef("pk")).order_by("-entry")[:1]
    told = Subquery(last.values("snapshots"))
    return model.objects.annotate(told=told, last_entry=Subquery(last.values("entry"))).order_by("pk").iterator()


def _read_sheet(row: SheetRow) -> None:
    sheet_store.from_snapshot(row.state, row.pk, row.name)


def _faults(title: str, row: Any, stored: Any, read: Callable[[Any], Any]) -> Iterator[str]:
    try:
        read(row)
    except UNREADABLE as error:
        yield f"{title} cannot be read: {str(error).splitlines()[0]}"
        return
    # A sheet that no entry has changed is a starting sheet, which has earned nothing and is not approved.
    if row.last_entry is None and isinstance(row, SheetRow) and not row.npc:
        if stored.get("xp") or stored.get("status") != "draft":
            yield f"{title} has changes that are in no entry."
    elif row.last_entry is not None and stored != row.told[1]:
        both = (stored or {}, row.told[1] or {})
        keys = [key for key in {**both[0], **both[1]} if both[0].get(key) != both[1].get(key)]
        yield f"{title} is not as entry #{row.last_entry} left it, in: {', '.join(keys)}."
