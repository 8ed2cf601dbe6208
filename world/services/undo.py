"""Undo restores an entry's snapshots and appends a reversal. Nothing is erased, and nothing is replayed."""

from typing import Any

from ..mechanics.comparison import differences
from ..mechanics.errors import NotAllowed, Refusal
from ..mechanics.events import Audience, note, only
from ..mechanics.pages import Heading, Page, Table, Text, Title, hint
from ..mechanics.prose import listed
from ..mechanics.words import free_text
from ..models import Change, Entry, RecordRow, SheetRow
from . import ledger, records, runtime, sheet_store
from .access import Standing
from .action import RECORD, SHEET, Action, act
from .people import Character
from .telling import Viewer, body_of, stamped, visible

KIND = "undo"
CHAIN_LIMIT = 200


def preview(actor: Character, number: int) -> Page:
    standing = Standing(actor)
    entry = _undoable(standing, number)
    chain = [*in_the_way(entry), entry]
    viewer = Viewer(actor.id, sees_all=standing.staff)
    page: Page = [
        Title(f"Undoing #{number}: {entry.kind}", "a preview"),
        *stamped(number, visible(body_of(entry).events, viewer)),
    ]
    if chain[:-1]:
        rows = [(f"#{later.pk}", later.kind, ledger.gist(later, viewer)) for later in chain[:-1]]
        page += [Heading("Later entries in the way"), Table(rows)]
    if not all(_may_undo(standing, each) for each in chain):
        return [*page, Text("Some of those are beyond your scene, so this needs staff.", "prompt")]
    page += [
        Heading("Afterwards"),
        *(Text(line) for line in _outcome(chain) or ["No sheet changes; the entry is marked undone."]),
    ]
    if chain[:-1]:
        return [*page, hint(f"undo/all {number}=<reason> takes them all back together.")]
    return [*page, hint(f"undo {number}=<reason> does it.")]


def undo(actor: Character | None, number: int, reason: str, *, with_later: bool = False) -> None:
    with act(actor, KIND, f"#{number}") as action:
        entry = _undoable(action.standing, number)
        if not (reason := free_text(reason, "reason")):
            raise Refusal(f"Give a reason, which those affected will see: undo {number}=<reason>")
        later = in_the_way(entry)
        if later and not with_later:
            raise Refusal(
                f"Later entries changed the same things: {_numbers(later)}. 'undo {number}' previews taking them "
                f"back together, and undo/all {number}=<reason> does it."
            )
        chain = [*later, entry]
        if not all(_may_undo(action.standing, each) for each in chain):
            raise NotAllowed("Some of the entries in the way are beyond your scene, so this needs staff.")

        bodies = [body_of(each) for each in chain]
        before = {id: action.involve(id) for body in bodies for id in body.subjects}
        action.staff_only = any(each.staff_only for each in chain)
        for each in chain:
            # Closing comes first, in case another record is about to take back its room or its people.
            for change in sorted(
                each.changes.all(), key=lambda change: bool(change.before and change.before.get("open"))
            ):
                if action.snapshot(change.table, change.row) != change.after:
                    raise Refusal(f"What #{each.pk} left behind has been undone since. Reverse the later undo first.")
                action.restore(change.table, change.row, change.before)

        told = {who for body in bodies for event in body.events for who in event.to} | ({actor.id} if actor else set())
        public = any(event.public for body in bodies for event in body.events)
        audience = Audience(people=tuple(told), room=public and getattr(action.room, "id", None) == entry.room)
        action.tell(note(audience, f"{action.actor_name} undoes {_numbers(chain)}: {reason}", "prompt"))
        for id, old in before.items():
            new = action.involve(id)
            if changes := differences(old, new, runtime.rules_for(new)):
                action.tell(new.told(f"{new.name}: {', '.join(changes)}."))
        _say_what_waits(action, chain)
        action.finish()
        if entry.kind == KIND:
            Entry.objects.filter(undone_by=entry).update(undone_by=None)
        Entry.objects.filter(pk__in=[each.pk for each in chain]).update(undone_by=action.entry)


def _say_what_waits(action: Action, chain: list[Entry]) -> None:
    for id in Change.objects.filter(entry__in=chain, table=RECORD).values_list("row", flat=True).distinct():
        record = records.from_row(RecordRow.objects.get(pk=id))
        for who in record.parties() if record.open else ():
            if what := record.owed_by(who):
                action.tell(note(only(who), f"Waiting for {action.peek(who).name}: {what}.", "prompt"))
    if chain[-1].kind == "time":
        action.tell(note(Audience(about=tuple(action.subjects)), "Time brought that about, and will again.", "quiet"))


def latest(actor: Character) -> int:
    """The newest live entry where the actor stands."""
    Standing(actor).require_storyteller("undo")
    recent = Entry.objects.order_by("-pk").values_list("pk", "room", "kind", "undone_by")[:500]
    for number, room, kind, undone_by in recent:
        if room == actor.db_location_id and kind != KIND and undone_by is None:
            return int(number)
    raise Refusal("Nothing has happened here lately. Give an entry's number, from 'ledger <name>': undo 123")


def in_the_way(entry: Entry) -> list[Entry]:
    """The live entries that build on this one, newest first."""
    found: dict[int, Entry] = {}
    unexplored = [entry]
    reached: dict[tuple[str, int], int] = {}
    while unexplored:
        current = unexplored.pop()
        for table, row in current.changes.values_list("table", "row"):
            if reached.get((table, row), current.pk + 1) <= current.pk:
                continue
            reached[table, row] = current.pk
            changes = Change.objects.filter(table=table, row=row, entry__gt=current.pk, entry__undone_by=None)
            for change in changes.exclude(entry__kind=KIND).select_related("entry")[: CHAIN_LIMIT + 1]:
                if change.entry_id not in found:
                    found[change.entry_id] = change.entry
                    unexplored.append(change.entry)
        if len(found) > CHAIN_LIMIT:
            raise Refusal(
                f"More than {CHAIN_LIMIT} later entries build on #{entry.pk}. Mend the sheet directly instead."
            )
    return sorted(found.values(), key=lambda each: -each.pk)


def _undoable(standing: Standing, number: int) -> Entry:
    standing.require_storyteller("undo")
    entry = Entry.objects.filter(pk=number).first()
    if entry is None and standing.staff:
        raise Refusal(f"There is no entry #{number}. 'ledger all' lists the newest.")
    if entry is None or not _may_undo(standing, entry):
        raise NotAllowed(
            f"You can undo only what happened in your scene, to those who joined it. #{number} needs staff."
        )
    if entry.undone_by_id:
        raise Refusal(f"#{number} was already undone, by #{entry.undone_by_id}. To bring it back, undo that.")
    if entry.kind == KIND and entry.undid.filter(kind=KIND).exists():
        raise Refusal(f"#{number} brought entries back. To be rid of them again, undo them by their own numbers.")
    return entry


def _may_undo(standing: Standing, entry: Entry) -> bool:
    if standing.staff:
        return True
    scene = standing.scene
    if scene is None or entry.scene_id != scene.id or entry.staff_only or entry.kind.startswith("scene/"):
        return False
    subjects = body_of(entry).subjects
    return bool(subjects) and all(map(scene.covers, subjects))


def _outcome(chain: list[Entry]) -> list[str]:
    oldest: dict[tuple[str, int], Any] = {}
    for entry in chain:
        oldest |= {(change.table, change.row): change.before for change in entry.changes.all()}
    lines = []
    for (table, id), snapshot in oldest.items():
        if table == SHEET:
            now = sheet_store.from_row(SheetRow.objects.get(pk=id))
            then = sheet_store.from_snapshot(snapshot, id, now.name)
            lines.append(
                f"{now.name}: {', '.join(differences(now, then, runtime.rules_for(then))) or 'as before that entry'}."
            )
        elif table == RECORD:
            record = records.from_row(RecordRow.objects.get(pk=id))
            reopens = snapshot is not None and snapshot["open"] and not record.open
            fate = "is gone" if snapshot is None else "is open again" if reopens else "is as it was"
            lines.append(f"{record.title[0].upper()}{record.title[1:]} {fate}.")
    return lines


def _numbers(entries: list[Entry]) -> str:
    named = [f"#{entry.pk}" for entry in entries]
    return listed(named if len(named) <= 12 else [*named[:11], f"{len(named) - 11} more"])
