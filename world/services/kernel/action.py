"""The one way that anything changes: a transaction that ends in a ledger entry."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import replace
from functools import cached_property
from typing import Any

from django.db import transaction

from ...mechanics.dice import Recorded
from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import ROOM, Event, Step, damage_in, note
from ...mechanics.npcs import forms
from ...mechanics.sheet import AnySheet, Sheet
from ...mechanics.stage import Stage
from ...models import Change, Entry, RecordRow, SheetRow
from . import (
    codec,
    drafts,
    faults,
    guises,
    journal,
    merging,
    outcomes,
    people,
    places,
    records,
    runtime,
    sheet_store,
    staging,
)
from .access import Right, Standing
from .codec import Json
from .journal import RECORD, SHEET
from .people import Character, Room
from .records import AnyRecord, Record
from .scene_record import Scene, scene_in
from .stored_events import UsedDraft


class Action:
    """What one ledger entry loads, changes and tells."""

    def __init__(self, actor: Character | None, kind: str, intent: str) -> None:
        self.actor: Any = actor
        self.kind, self.intent = kind, intent
        self.standing = Standing(actor)
        self.now = runtime.now()
        self.dice = Recorded(runtime.dice())
        self.events: list[Event] = []
        self.subjects: dict[int, Any] = {}
        """The sheets that the entry is about, as they now stand."""
        self.staff_only = False
        self.fought = False
        """A fight's rules had a hand in it."""
        self.used_drafts: list[UsedDraft] = []
        self.undoes: list[int] = []
        self.is_nested = False
        self.created: list[Any] = []
        """Evennia objects made on the way, which a rollback would leave in its caches."""
        self.entry: Entry | None = None
        self._rows: dict[int, SheetRow] = {}
        self._loaded: dict[int, Any] = {}
        self._record_rows: dict[int, RecordRow] = {}
        self._changes: dict[tuple[str, int], Change] = {}
        self._overtaken: dict[tuple[int, int], Any] = {}
        """By id and revision: sheets as they stood before a nested action changed them."""
        self._overtaken_records: set[int] = set()

    @cached_property
    def room(self) -> Room:
        """Where it happens: with its first subject, unless the actor is one. A service may set it."""
        first = None if self.actor and self.actor.id in self.subjects else next(iter(self.subjects), None)
        places = (getattr(who, "location", None) for who in (people.by_id(first), self.actor))
        return next((place for place in places if place is not None), None)

    @cached_property
    def scene(self) -> Scene | None:
        if self.actor is not None and self.room == self.actor.location:
            return self.standing.scene
        return scene_in(self.room.id) if self.room else None

    @cached_property
    def staff_secrets(self) -> bool:
        """What it keeps from its subjects, it keeps from a lent storyteller too. A service may set it."""
        return self.actor is not None and self.standing.staff

    @cached_property
    def actor_name(self) -> str:
        """A service may set it."""
        return people.name_of(self.actor) if self.actor else "The game"

    def set_apart(self) -> None:
        """It happens in no room, and is in no scene's log."""
        self.room, self.scene = None, None

    def sheet(self, character: Character, right: Right) -> Any:
        """Load a sheet that the actor must have a right to, and make it a subject."""
        sheet = self.peek(character.id)
        self.standing.require(sheet, right)
        self.staff_only |= right in (Right.EDIT, Right.STAFF)
        return self.subjects.setdefault(sheet.id, sheet)

    def involve(self, id: int) -> Any:
        """Make a sheet a subject on the rules' own authority, as the target of an attack is."""
        return self.subjects.setdefault(id, self.peek(id))

    def preload(self, ids: Iterable[int]) -> None:
        """Load many sheets in one query. The caller gives them their surroundings."""
        rows = sheet_store.rows_of(sorted(set(ids) - self._rows.keys()), lock=True)
        self._rows |= rows
        self._loaded |= {id: sheet_store.from_row(row) for id, row in rows.items()}

    def peek(self, id: int) -> Any:
        if id not in self._loaded:
            self._rows[id] = row = sheet_store.rows_of([id], lock=True).get(id) or self._new_row(id)
            self._loaded[id] = places.around([sheet_store.from_row(row)])[0]
        return self.subjects.get(id, self._loaded[id])

    def apply(self, step: Step[AnySheet]) -> AnySheet:
        if not damage_in(step.events):
            self.tell(*step.events)
            return self.put(step.state)
        with self.staging(people.by_id(step.state.id)) as stage:
            stage.apply(step)
        sheet: AnySheet = self.peek(step.state.id)
        return sheet

    def staging(self, around: Character | None = None) -> AbstractContextManager[Stage[Any]]:
        """The working copy, for a rule that touches several sheets, the place or a reaction."""
        room = around.db_location_id if around is not None else getattr(self.room, "id", None)
        return staging.within(self, room)

    def put(self, sheet: AnySheet) -> AnySheet:
        current = self.peek(sheet.id)
        if sheet.revision < current.revision:
            sheet = merging.merged(self._overtaken[sheet.id, sheet.revision], sheet, current)
        self.subjects[sheet.id] = sheet
        return sheet

    def use_draft(self, character: int, kind: str, draft: Any) -> None:
        """Clear a draft, which an undo will bring back."""
        drafts.clear(character, kind)
        self.used_drafts.append(UsedDraft(character, kind, draft if isinstance(draft, dict) else codec.dump(draft)))

    def tell(self, *events: Event) -> None:
        self.events += events

    def latest(self, record: AnyRecord) -> AnyRecord:
        """The record as it is now stored, and held until the action ends."""
        self._overtaken_records.discard(record.id)
        return records.from_row(self._record_row(record.id)) if record.id else record

    def save(self, record: AnyRecord) -> AnyRecord:
        """Store a record; a new one comes back with its id."""
        if record.id in self._overtaken_records:
            raise merging.clash(record.title)
        row = self._record_row(record.id) if record.id else RecordRow(kind=record.kind)
        self._write_record(row, records.dump(record))
        return replace(record, id=row.pk, number=row.number or 0)

    def close(self, record: Record) -> None:
        self.save(replace(record, open=False))

    def follow_up(self) -> None:
        """Let each ruleset answer the events so far, as Lost does by calling a breaking point."""
        for kind in records.all_kinds().values():
            kind.arise_from(self)

    def reward_harm(self) -> None:
        """Here, because many commands can hurt. What somebody does to themselves outside a fight earns nothing."""
        harms: dict[int | None, set[str]] = {}
        for fact in damage_in(self.events):
            harms.setdefault(fact.who, set()).add(fact.harm)
        for sheet in [each for id, each in self.subjects.items() if id in harms and each.is_approved_player]:
            ration = staging.ration_in(getattr(self.room, "id", None), sheet)
            if ration and (self.fought or not self.standing.is_owner(sheet)):
                step = runtime.rules_for(sheet).after_harm(sheet, harms[sheet.id], ration)
                self.put(step.state)
                self.tell(*step.events)

    def thin_mobs(self) -> None:
        """A fight sees to its own."""
        for sheet in [each for each in self.subjects.values() if each.npc and not each.in_fight]:
            if mob := forms.thinned(runtime.rules_for(sheet), sheet):
                self.tell(note(ROOM, forms.loss_to(self.put(mob)), "good"))

    def snapshot(self, table: str, id: int) -> Json | None:
        if table == RECORD:
            return records.snapshot_of(self._record_row(id))
        self.peek(id)
        return dict(self._rows[id].state)

    def restore(self, table: str, id: int, snapshot: Json | None) -> None:
        """Put a row back exactly as it was stored."""
        if table == RECORD:
            self._write_record(self._record_row(id), snapshot)
        elif snapshot is not None:
            self.peek(id)
            self._write_sheet(id, snapshot)
            self.subjects[id] = self._loaded[id] = sheet_store.from_row(self._rows[id])

    def sheet_changes(self) -> Iterator[tuple[Any, Any]]:
        """Each sheet that it changed, before and after."""
        self._store_sheets()
        for (table, id), change in self._changes.items():
            if table == SHEET:
                after = self.peek(id)
                yield sheet_store.from_snapshot(change.before, id, after.name), after

    def finish(self) -> None:
        """Write the entry. An action that changed and told nothing leaves none."""
        if self.is_nested:
            raise Refusal("That needs a ledger entry of its own, so it cannot be done in the middle of another action.")
        if self.entry is not None:
            return
        self._store_sheets()
        changes = [change for change in self._changes.values() if change.before != change.after]
        if changes or self.events:
            self.entry = journal.append(self, changes)

    @contextmanager
    def nesting(self, inner: "Action") -> Iterator[None]:
        """The inner action reads what this one has done so far, and becomes part of its entry."""
        self._store_sheets()
        inner.is_nested = True
        with transaction.atomic():
            yield
            inner._store_sheets()
        elsewhere = inner.room is not None and inner.room != self.room
        self.tell(*(journal.pinned(inner, event) if elsewhere else event for event in inner.events))
        for (table, id), change in inner._changes.items():
            self._note(table, id, change.before, change.after)
            if table == RECORD and id in self._record_rows:
                del self._record_rows[id]
                self._overtaken_records.add(id)
        for id in inner.subjects:
            sheet = inner._loaded[id]
            if id in self._loaded:
                old = self.peek(id)
                self._overtaken[id, old.revision] = old
                sheet = replace(sheet, revision=old.revision + 1)
            self._rows[id] = inner._rows[id]
            self.subjects[id] = self._loaded[id] = sheet
        self.dice.thrown += inner.dice.thrown
        self.created += inner.created
        self.used_drafts += inner.used_drafts
        self.staff_only |= inner.staff_only

    def _store_sheets(self) -> None:
        for id, sheet in self.subjects.items():
            if sheet != self._loaded[id]:
                self._require_say_over_death(self._loaded[id], sheet)
                rules = runtime.rules_for(sheet)
                self._loaded[id] = self.subjects[id] = rules.wind_clocks(
                    rules.within_periods(sheet, self.now), self.now
                )
                self._write_sheet(id, sheet_store.dump(self._loaded[id]))

    def _require_say_over_death(self, before: Sheet, after: Sheet) -> None:
        """Here, because many commands can kill."""
        was_dead, is_dead = (runtime.rules_for(each).is_dead(each) for each in (before, after))
        if was_dead != is_dead and not self.fought and self.standing.borrows(after):
            fate = "be the end of" if is_dead else "bring back"
            raise NotAllowed(f"That would {fate} {after.name}, which only staff can decide. Nothing was changed.")

    def _record_row(self, id: int) -> RecordRow:
        if id not in self._record_rows:
            self._record_rows[id] = records.row_of(id, lock=True)
        return self._record_rows[id]

    def _new_row(self, id: int) -> SheetRow:
        character = people.by_id(id)
        if character is None:
            raise Refusal("That character no longer exists.")
        row = SheetRow(pk=id)
        sheet_store.write(row, sheet_store.dump(sheet_store.starting_sheet(character)), self.now, new=True)
        return row

    def _write_sheet(self, id: int, snapshot: Json) -> None:
        self._note(SHEET, id, self._rows[id].state, snapshot)
        sheet_store.write(self._rows[id], snapshot, self.now)

    def _write_record(self, row: RecordRow, snapshot: Json | None) -> None:
        before = records.snapshot_of(row) if row.pk else None
        if snapshot == before and row.pk:
            return
        record = records.write(row, snapshot, self.now)
        self._note(RECORD, row.pk, before, snapshot)
        faults.after_commit(replace(record, id=row.pk).after_commit)

    def _note(self, table: str, id: int, before: Json | None, after: Json | None) -> None:
        if (table, id) in self._changes:
            self._changes[table, id].snapshots[1] = after
        else:
            self._changes[table, id] = Change(table=table, row=id, snapshots=[before, after])


_under_way: ContextVar[Action | None] = ContextVar("action", default=None)


@contextmanager
def act(actor: Character | None, kind: str, intent: str = "") -> Iterator[Action]:
    """An error inside leaves nothing behind, and nobody hears of the action until it is committed."""
    action, outer = Action(actor, kind, intent), _under_way.get()
    try:
        with guises.refusing_to(actor), outer.nesting(action) if outer else transaction.atomic():
            mark = _under_way.set(action)
            try:
                yield action
                if any(event.calls_for_more for event in action.events):
                    action.follow_up()
                if outer is None:
                    action.reward_harm()
                    action.thin_mobs()
                    action.finish()
                outcomes.note(action)
            finally:
                # Before the commit, since whoever hears of it may begin an action of their own.
                _under_way.reset(mark)
    except BaseException:
        for thing in action.created:
            if thing.location is not None:
                thing.location.contents_cache.remove(thing)
            thing.flush_from_cache(force=True)
        raise
