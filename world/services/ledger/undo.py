"""Undo restores an entry's snapshots and appends a reversal. Nothing is erased, and nothing is replayed."""

import heapq
from typing import Any

from ...mechanics.comparison import differences
from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import Audience, note, only
from ...mechanics.pages import Heading, Page, Table, Text, Title, hint
from ...mechanics.prose import listed
from ...mechanics.words import free_text
from ...models import Change, Entry, RecordRow, SheetRow
from ..kernel import drafts, records, runtime, sheet_store
from ..kernel.access import Standing
from ..kernel.action import RECORD, SHEET, Action, act
from ..kernel.people import Character
from ..kernel.ranks import is_builder
from ..kernel.stored_events import Body, Viewer, body_of, stamped, visible
from . import ledger, parts

KIND = "undo"
CHAIN_LIMIT = 200
SEARCH_LIMIT = 1000
"""Later changes to one sheet, among which those in the way are looked for."""
_END_OF_TIME = 1e11


def preview(actor: Character, number: int) -> Page:
    standing = Standing(actor)
    entry = _undoable(standing, number)
    chain = [*in_the_way(entry), entry]
    _require_nothing_lost(chain)
    viewer = Viewer(actor.id, sees_all=standing.staff)
    page: Page = [
        Title(f"Undoing #{number}: {entry.kind}", "a preview"),
        *stamped(number, visible(body_of(entry).events, viewer)),
    ]
    if chain[:-1]:
        rows = [(f"#{later.pk}", later.kind, ledger.gist(later, viewer)) for later in chain[:-1]]
        page += [Heading("Later entries in the way"), Table(rows)]
    if not all(_may_undo(standing, each) for each in chain):
        return [*page, Text("Some of those are not yours to undo, so this needs staff.", "prompt")]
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
            raise NotAllowed("Some of the entries in the way are not yours to undo, so this needs staff.")

        _require_nothing_lost(chain)
        bodies = [body_of(each) for each in chain]
        before = {id: action.involve(id) for body in bodies for id in body.subjects}
        action.staff_only = any(each.staff_only for each in chain)
        for each in chain:
            # Closing comes first, in case another record is about to take back its room or its people.
            for change in sorted(
                _changes_of(each), key=lambda change: bool(change.before and change.before.get("open"))
            ):
                if not _is_as_left(action, change):
                    raise Refusal(f"What #{each.pk} left behind has been undone since. Reverse the later undo first.")
                action.restore(change.table, change.row, _reverted(action.snapshot(change.table, change.row), change))

        _stand_by(action, chain, bodies)
        told = {who for body in bodies for event in body.events for who in event.to} | ({actor.id} if actor else set())
        public = any(event.public for body in bodies for event in body.events)
        audience = Audience(people=tuple(told), room=public and getattr(action.room, "id", None) == entry.room)
        action.tell(note(audience, f"{action.actor_name} undoes {_numbers(chain)}: {reason}", "prompt"))
        for id, old in before.items():
            new = action.involve(id)
            if changes := differences(old, new, runtime.rules_for(new)):
                action.tell(new.told(f"{new.name}: {', '.join(changes)}."))
        if entry.kind == "time":
            action.tell(note(only(*before), "The clock that brought that about starts again from now.", "quiet"))
        _say_what_waits(action, chain)
        action.undoes = [each.pk for each in chain]
        action.finish()
        if entry.kind == KIND:
            Entry.objects.filter(undone_by=entry).update(undone_by=None)
        Entry.objects.filter(pk__in=[each.pk for each in chain]).update(undone_by=action.entry)


def _require_nothing_lost(chain: list[Entry]) -> None:
    if chain[-1].kind == "time/place":
        raise Refusal(
            f"#{chain[-1].pk} only notes where somebody is, and would at once be made again. Move them instead."
        )
    for each in chain:
        if each.kind in ("scene/unshare", "scene/decline"):
            raise Refusal(f"#{each.pk} keeps somebody's words private. Only scene/share or scene/logged takes it back.")
    for change in (change for each in chain for change in _changes_of(each) if change.before is None):
        if why := records.from_row(records.row_of(change.row)).why_it_must_stay():
            raise Refusal(f"#{change.entry_id} cannot be undone. {why}")


def _reverted(now: Any, change: Change) -> Any:
    if change.table != SHEET or now == change.after or change.before is None:
        return change.before
    return parts.laid_over(now, change.before, parts.touched_by(change))


def _is_as_left(action: Action, change: Change) -> bool:
    """But for its clocks, which an earlier undo may have started again."""
    now = action.snapshot(change.table, change.row)
    if now == change.after or now is None or change.table != SHEET:
        return bool(now == change.after)
    as_left = parts.laid_over(now, change.after, parts.touched_by(change))
    sheets = [sheet_store.from_snapshot(each, change.row, "") for each in (parts.laid_over(now, now, set()), as_left)]
    rules = runtime.rules_for(sheets[0])
    if sheets[0].ruleset != sheets[1].ruleset:
        return False
    one, other = (rules.within_periods(rules.restart_clocks(each, _END_OF_TIME), 0) for each in sheets)
    return bool(one == other)


def _stand_by(action: Action, chain: list[Entry], bodies: list[Body]) -> None:
    """See to what the snapshots alone do not put right."""
    for id in Change.objects.filter(entry__in=chain, table=RECORD).values_list("row", flat=True).distinct():
        records.from_row(records.row_of(id)).after_undo()
    for draft in (each for body in reversed(bodies) for each in body.drafts):
        drafts.bring_back(draft.character, draft.kind, draft.state)
    for sheet in list(action.subjects.values()):
        action.put(runtime.rules_for(sheet).within_periods(sheet, action.now))
    if chain[-1].kind == "time":
        for sheet in map(action.involve, bodies[-1].subjects):
            action.put(runtime.rules_for(sheet).restart_clocks(sheet, action.now))


def _say_what_waits(action: Action, chain: list[Entry]) -> None:
    for id in Change.objects.filter(entry__in=chain, table=RECORD).values_list("row", flat=True).distinct():
        record = records.from_row(RecordRow.objects.get(pk=id))
        for who in record.parties() if record.open else ():
            if what := record.owed_by(who):
                action.tell(note(only(who), f"Waiting for {action.peek(who).name}: {what}.", "prompt"))


def latest(actor: Character) -> int:
    """The newest live entry where the actor stands."""
    standing = Standing(actor)
    _require_may_undo_some(standing)
    recent = Entry.objects.order_by("-pk").values_list("pk", "room", "kind", "undone_by", "actor")[:500]
    for number, room, kind, undone_by, author in recent:
        is_theirs = (
            standing.staff or standing.tells_scene or (author == actor.id and kind.startswith(("npc/", "homebrew/")))
        )
        if room == actor.db_location_id and kind != KIND and undone_by is None and is_theirs:
            return int(number)
    raise Refusal(
        "Nothing has happened here lately that you can undo. Give an entry's number, from 'ledger <name>': undo 123"
    )


def is_open_to(actor: Character, number: int) -> bool:
    try:
        return bool(_undoable(Standing(actor), number))
    except Refusal:
        return False


def in_the_way(entry: Entry) -> list[Entry]:
    """The live entries that build on this one, newest first."""
    found: dict[int, Entry] = {}
    built_on: dict[tuple[str, int], set[parts.Part]] = {}
    waiting: list[tuple[int, int, Change]] = []

    def take_in(each: Entry) -> None:
        for change in _changes_of(each):
            if (row := (change.table, change.row)) not in built_on:
                for later in _live_changes_after(each, change):
                    heapq.heappush(waiting, (later.entry_id, later.pk, later))
            built_on.setdefault(row, set()).update(parts.touched_by(change))

    take_in(entry)
    # Oldest first, so that each is weighed once, against all that came before it.
    while waiting:
        number, _, change = heapq.heappop(waiting)
        if number not in found and parts.overlap(built_on[change.table, change.row], parts.touched_by(change)):
            found[number] = change.entry
            if len(found) > CHAIN_LIMIT:
                raise Refusal(
                    f"More than {CHAIN_LIMIT} later entries build on #{entry.pk}. Mend the sheet directly instead."
                )
            take_in(change.entry)
    return list(found.values())[::-1]


def _live_changes_after(entry: Entry, change: Change) -> list[Change]:
    later = Change.objects.filter(table=change.table, row=change.row, entry__gt=entry.pk, entry__undone_by=None)
    later = later.exclude(entry__kind=KIND)
    limit = SEARCH_LIMIT if change.table == SHEET else CHAIN_LIMIT
    if later[limit:].exists():
        raise Refusal(f"More than {limit:,} later entries build on #{entry.pk}. Mend the sheet directly instead.")
    found = list(later.select_related("entry"))
    theirs: dict[int, list[Change]] = {}
    for each in Change.objects.filter(entry__in=later.values("entry")).order_by("pk"):
        theirs.setdefault(each.entry_id, []).append(each)
    for each in found:
        each.entry.known_changes = theirs[each.entry_id]
    return found


def _changes_of(entry: Entry) -> list[Change]:
    """Those of a long chain were all read at once."""
    return getattr(entry, "known_changes", None) or list(entry.changes.all())


def _require_may_undo_some(standing: Standing) -> None:
    if standing.actor is not None and not is_builder(standing.actor):
        standing.require_storyteller("undo")


def _undoable(standing: Standing, number: int) -> Entry:
    _require_may_undo_some(standing)
    entry = Entry.objects.filter(pk=number).first()
    if entry is None and standing.staff:
        raise Refusal(f"There is no entry #{number}. 'ledger all' lists the newest.")
    if entry is None or not _may_undo(standing, entry):
        own = (
            "what happened in your scene, to those who joined it"
            if standing.tells_scene
            else "your own saves of an NPC"
        )
        raise NotAllowed(f"You can undo only {own}. #{number} needs staff.")
    if entry.undone_by_id:
        raise Refusal(f"#{number} was already undone, by #{entry.undone_by_id}. To bring it back, undo that.")
    if entry.kind == KIND and entry.undid.filter(kind=KIND).exists():
        raise Refusal(f"#{number} brought entries back. To be rid of them again, undo them by their own numbers.")
    return entry


def _may_undo(standing: Standing, entry: Entry) -> bool:
    if standing.staff:
        return True
    if entry.actor == standing.actor.id and is_builder(standing.actor) and _changes_only_templates(entry):
        return True
    scene = standing.scene if standing.tells_scene else None
    if (
        scene is None
        or not scene.lent
        or entry.scene_id != scene.id
        or entry.staff_only
        or entry.kind.startswith("scene/")
    ):
        return False
    subjects = body_of(entry).subjects
    return bool(subjects) and all(map(scene.covers, subjects))


def _changes_only_templates(entry: Entry) -> bool:
    changes = list(entry.changes.values_list("table", "row"))
    return bool(changes) and all(
        table == RECORD and records.from_row(records.row_of(id)).is_for_builders for table, id in changes
    )


def _outcome(chain: list[Entry]) -> list[str]:
    oldest: dict[tuple[str, int], Any] = {}
    for change in (change for entry in chain for change in _changes_of(entry)):
        key = change.table, change.row
        if key not in oldest and change.table == SHEET:
            oldest[key] = SheetRow.objects.get(pk=change.row).state
        oldest[key] = _reverted(oldest.get(key), change)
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
