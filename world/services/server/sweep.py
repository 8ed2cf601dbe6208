"""Acting on deadlines. They are rows, so they outlive any restart, and are met late rather than never."""

import math
from collections.abc import Callable
from typing import Any

from evennia.utils import logger

from ...mechanics.effects import expiry
from ...models import Change, Reader, RecordRow, SheetRow
from ..kernel import people, records, runtime, sheet_store
from ..kernel.action import act
from ..kernel.journal import SHEET
from ..kernel.scene_record import Scene, held_until
from ..scenes import ending

SLICES = 5
"""The Server sweeps this often in a second, and watches a share of the scenes and fights each time."""
BATCH = 25
"""Rows of each table in one sweep, so that catching up after downtime never freezes the game."""
RETRY_DELAY = 60
FOREIGN_DELAY = 3600
"""Its deadline is kept alive, for a version that knows its kind."""
_last_swept = math.inf
"""At first, since the clock may have been put back while the game was stopped."""


def sweep() -> None:
    meet_deadlines()
    watch()


def meet_deadlines() -> None:
    global _last_swept
    now = runtime.now()
    was_put_back, _last_swept = now < _last_swept, now
    if was_put_back:
        _wind_back(now)
    _each_due(SheetRow, _advance_sheet, now)
    _each_due(RecordRow, _meet_deadline, now)


def watch(share: int = 0, of: int = 1) -> None:
    now = runtime.now()
    watched = [name for name, kind in records.all_kinds().items() if kind.watched or kind is Scene]
    for row in records.open_rows(watched, share, of):
        try:
            record = records.from_row(row)
            if isinstance(record, Scene):
                ending.watch(record, now)
            elif record.room is not None and people.by_id(record.room) is None:
                record.on_room_gone()
            else:
                record.watch(now)
        except Exception:  # noqa: BLE001 - as below
            logger.log_trace(f"Watching {row} failed.")


def _wind_back(now: float) -> None:
    """What was done while the machine's clock ran ahead counts as done just now."""
    for row in RecordRow.objects.filter(changed_at__gt=now):
        row.changed_at = now
        due_at = records.from_row(row).due(now) if row.open else None
        RecordRow.objects.filter(pk=row.pk).update(changed_at=now, due_at=due_at)
    ahead = Change.objects.filter(table=SHEET, entry__at__gt=runtime.timestamp()).values("row")
    for row in SheetRow.objects.filter(pk__in=ahead):
        with act(None, "time/clock") as action:
            sheet = action.involve(row.pk)
            if (in_time := runtime.rules_for(sheet).within_periods(sheet, now)) != sheet:
                action.put(in_time)
                action.tell(sheet.told(f"The clock was put back, so {sheet.name}'s waits count from now.", "quiet"))
        SheetRow.objects.filter(pk=row.pk).update(due_at=sheet_store.next_due(in_time, quiet_since=now))


def _each_due(table: Any, handle: Callable[[Any, float], None], now: float) -> None:
    for id in list(table.objects.filter(due_at__lte=now).order_by("due_at").values_list("pk", flat=True)[:BATCH]):
        # Read afresh, since handling one row can change the next.
        row = table.objects.filter(pk=id, due_at__lte=now).first()
        try:
            if row is not None:
                handle(row, now)
        except Exception:  # noqa: BLE001 - one bad row must not stop the clock for all the others
            logger.log_trace(f"The deadline of {table.__name__} {id} failed.")
            table.objects.filter(pk=id).update(due_at=now + RETRY_DELAY)


def _advance_sheet(row: SheetRow, now: float) -> None:
    character = people.by_id(row.pk)
    if character is None:
        SheetRow.objects.filter(pk=row.pk).update(due_at=None)
        return
    held = now if row.state.get("in_fight") else held_until(character.db_location_id, now)
    quiet_since = now if held == now else max(held, _last_acted(row.pk))
    with act(None, "time") as action, action.staging(character) as stage:
        sheet = action.involve(row.pk)
        rules = runtime.rules_for(sheet)
        sheet = stage.apply(rules.advance(sheet, now, action.dice))
        if not sheet.in_fight:
            expiry.passes(stage, sheet.id, "time")
        if rules.has_scene_effects(stage.sheets[sheet.id]) and quiet_since + runtime.quiet_time() <= now:
            action.tell(sheet.told(f"All has been quiet, so the scene is over for {sheet.name}.", "quiet"))
            expiry.passes(stage, sheet.id, "scene")
            quiet_since = now
    sheet = sheet_store.read(character)
    SheetRow.objects.filter(pk=row.pk).update(due_at=sheet_store.next_due(sheet, quiet_since=quiet_since))


def _last_acted(character: int) -> float:
    involved = Reader.objects.filter(character=character, involved=True).exclude(entry__kind__startswith="time")
    moment = involved.order_by("-entry").values_list("entry__at", flat=True).first()
    return moment.timestamp() if moment and moment <= runtime.timestamp() else 0


def _meet_deadline(row: RecordRow, now: float) -> None:
    record = records.from_row(row)
    if isinstance(record, records.Foreign):
        RecordRow.objects.filter(pk=row.pk).update(due_at=now + FOREIGN_DELAY)
        return
    record.on_due(now)
    # If it changed nothing, as with a reminder, it has not set its next time.
    RecordRow.objects.filter(pk=row.pk, due_at=row.due_at).update(due_at=record.due(now))
