"""Reading the ledger, and showing an entry to others."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from ...mechanics.errors import NotAllowed, Refusal, Unknown
from ...mechanics.events import Audience, note
from ...mechanics.facts import Rolled
from ...mechanics.pages import Page, Table, Text, Title, hint
from ...mechanics.prose import listed
from ...mechanics.words import one_line
from ...models import Attendance, Entry, Reader, SceneLine, SheetRow
from ..kernel import guises, lookup, people, records
from ..kernel.access import Standing
from ..kernel.action import act
from ..kernel.people import Character
from ..kernel.scene_record import Scene
from ..kernel.stored_events import Passage, Told, Viewer, body_of, passage_of, stamped, visible

PAGE_SIZE = 15
_GIST = 110
_LATELY = 500


@dataclass(frozen=True, kw_only=True)
class Filter:
    about: int | None = None
    kind: str = ""
    scene: int | None = None
    since: date | None = None
    until: date | None = None
    after: int | None = None
    """An entry's number."""
    page: int = 1


def search(actor: Character, wanted: Filter) -> tuple[list[Entry], bool]:
    """A page of the entries that the actor may read, newest first, and whether there are more."""
    staff = Standing(actor).staff
    # Starting from a reader's own rows keeps this quick however long the ledger grows.
    if wanted.about is not None:
        if not staff and wanted.about != actor.id and people.can_go_masked(people.by_id(wanted.about)):
            raise NotAllowed("People here can go masked, so only staff can list another's entries. 'ledger' has yours.")
        rows = Reader.objects.filter(character=wanted.about, involved=True)
        if not staff:
            rows = rows.filter(Exists(Reader.objects.filter(entry=OuterRef("entry"), character=actor.id, told=True)))
    else:
        rows = None if staff else Reader.objects.filter(character=actor.id, told=True)
    if rows is None:
        numbers = Entry.objects.filter(_narrowing(wanted, "")).order_by("-pk").values_list("pk", flat=True)
    else:
        numbers = rows.filter(_narrowing(wanted, "entry__")).order_by("-entry").values_list("entry", flat=True)
    start = (wanted.page - 1) * PAGE_SIZE
    found = list(numbers[start : start + PAGE_SIZE + 1])
    return list(Entry.objects.filter(pk__in=found[:PAGE_SIZE]).select_related("scene").order_by("-pk")), len(
        found
    ) > PAGE_SIZE


def passages(actor: Character, wanted: Filter) -> tuple[list[Passage], bool]:
    entries, more = search(actor, wanted)
    viewer = Viewer(actor.id, sees_all=Standing(actor).staff)
    return [passage_of(entry, viewer) for entry in entries], more


def lately_here(actor: Character, size: int) -> list[Passage]:
    """For staff: the newest entries in their room, among the game's last few hundred."""
    Standing(actor).require_staff("read a room's entries")
    entries = Entry.objects.filter(pk__gt=newest() - _LATELY, room=actor.db_location_id).select_related("scene")
    return [passage_of(entry, Viewer(actor.id, sees_all=True)) for entry in entries.order_by("-pk")[:size]]


def newest() -> int:
    return Entry.objects.order_by("-pk").values_list("pk", flat=True).first() or 0


def show_list(actor: Character, wanted: Filter) -> Page:
    entries, more = search(actor, wanted)
    if not entries:
        return [Text("The ledger has no such entries that you may read. Every roll and change makes one.")]
    viewer = Viewer(actor.id, sees_all=Standing(actor).staff)
    rows = [
        (f"#{entry.pk}", f"{timezone.localtime(entry.at):%m-%d %H:%M}", entry.kind, gist(entry, viewer))
        for entry in entries
    ]
    further = f" Add page={wanted.page + 1} for older ones." if more else ""
    return [
        Title("Ledger", f"page {wanted.page}"),
        Table(rows, ("Entry", "When", "Kind", "What")),
        hint(f"ledger {entries[0].pk} shows one whole.{further}"),
    ]


def gist(entry: Entry, viewer: Viewer) -> str:
    stored = body_of(entry).events
    events = visible(stored, viewer)
    # The result is whatever the room was told, in the fullest form that this reader may see.
    originals = [first for first, second in pairwise(stored) if second.redacted]
    results = [event for event in events if (event.public or event in originals) and event.tone != "pose"]
    results = [event for event in results if event.public] or results or events
    text = guises.as_read_by(people.by_id(viewer.id), results[0].text) if results else ""
    text = text if len(text) <= _GIST else f"{text[: _GIST - 3]}..."
    return f"(undone) {text}" if entry.undone_by_id else text


def viewer_of(actor: Character, entry: Entry) -> Viewer:
    """A line of a scene's log is open to those who were there; or, in a shared scene, to all who attended."""
    scene = records.get(Scene, entry.scene_id) if entry.scene_id else None
    if scene and scene.shared:
        open_to = Attendance.objects.filter(scene=scene.id, character=actor.id)
    else:
        open_to = SceneLine.objects.filter(entry=entry, witnesses__contains=SceneLine.listing([actor.id]))
    return Viewer(actor.id, sees_all=Standing(actor).staff, sees_public=scene is not None and open_to.exists())


def readable(actor: Character, number: int) -> tuple[Entry, list[Told]]:
    """An entry that is private gets the same answer as one that does not exist."""
    entry = Entry.objects.filter(pk=number).first()
    events = visible(body_of(entry).events, viewer_of(actor, entry)) if entry else []
    if entry is None or not (events or Standing(actor).staff):
        raise Refusal(f"There is no entry #{number} that you may read. 'ledger' lists yours.")
    return entry, events


def show_entry(actor: Character, number: int) -> Page:
    entry, events = readable(actor, number)
    scene = f", in scene {entry.scene.number}" if entry.scene_id else ""
    page: Page = [
        Title(f"Entry #{entry.pk}: {entry.kind}", when(entry.at)),
        Text(f"By {entry.actor_name}{scene}."),
    ]
    page += stamped(entry.pk, events)
    if entry.undone_by_id:
        page.append(Text(f"This was undone by #{entry.undone_by_id}.", "prompt"))
    if Standing(actor).staff:
        dice = body_of(entry).dice
        page += [hint(f"Asked: {entry.intent}")] if entry.intent.strip() else []
        page += [hint(f"Dice, as thrown: {' '.join(str(face) for _, face in dice)}")] if dice else []
    return page


def showable(actor: Character, number: int) -> tuple[Entry, list[Told]]:
    """An entry as its subject was told of it, so that staff cannot let a secret slip."""
    entry, _ = readable(actor, number)
    body, staff = body_of(entry), Standing(actor).staff
    if actor.id not in (*body.subjects, entry.actor) and not staff:
        raise Refusal(f"Entry #{number} is not yours to show.")
    if actor.id not in body.subjects and len(body.subjects) > 1:
        events = visible(body.events, Viewer(None, sees_public=True))
    else:
        subject = actor.id if actor.id in body.subjects else next(iter(body.subjects), None)
        own = visible(body.events, Viewer(actor.id, sees_all=staff))
        events = [e for e in visible(body.events, Viewer(subject)) if e in own or e.redacted]
    if not events:
        raise Refusal(f"Entry #{number} holds nothing that can be shown to others.")
    return entry, events


def prove(actor: Character, number: int, witnesses: Sequence[Character]) -> None:
    with act(actor, "ledger/show", f"#{number}") as action:
        entry, events = showable(actor, number)
        audience = Audience(people=(actor.id, *people.ids(witnesses)))
        undone = f", since undone by #{entry.undone_by_id}" if entry.undone_by_id else ""
        names = listed(map(people.name_of, witnesses))
        action.tell(note(audience, f"{action.actor_name} shows {names} entry #{number} of {when(entry.at)}{undone}:"))
        action.tell(*(note(audience, event.text, event.tone, facts=tuple(event.facts_of(Rolled))) for event in events))


def subject_named(actor: Character, name: str) -> int:
    """Staff can still list the entries of a deleted character, and builders those of a dismissed NPC."""
    try:
        return int(lookup.find(actor, name).id)
    except Unknown:
        standing, gone = Standing(actor), SheetRow.objects.filter(name__iexact=one_line(name)).order_by("pk")
        if standing.builds and (row := (gone if standing.staff else gone.filter(npc=True)).last()):
            return int(row.pk)
        raise


def without_masked_ids(actor: Character, passages: Sequence[Passage]) -> list[Passage]:
    """A fact's `who` would follow somebody from one guise to the next."""
    sees_all = Standing(actor).staff

    def shown(fact: dict[str, Any]) -> dict[str, Any]:
        who = people.by_id(fact.get("who"))
        is_safe = sees_all or who == actor or (who is not None and not people.can_go_masked(who))
        return fact if is_safe else {**fact, "who": None}

    return [
        replace(each, events=[replace(event, facts=tuple(map(shown, event.facts))) for event in each.events])
        for each in passages
    ]


def when(moment: datetime) -> str:
    return f"{timezone.localtime(moment):%Y-%m-%d %H:%M %Z}"


def _narrowing(wanted: Filter, prefix: str) -> Any:
    def start_of(day: date) -> datetime:
        return timezone.make_aware(datetime.combine(day, time.min))

    query = Q()
    if wanted.kind:
        query &= Q(**{f"{prefix}kind": wanted.kind}) | Q(**{f"{prefix}kind__startswith": f"{wanted.kind}/"})
    if wanted.scene is not None:
        query &= Q(**{f"{prefix}scene__number": wanted.scene})
    if wanted.after is not None:
        query &= Q(**{f"{prefix}pk__gt": wanted.after})
    if wanted.since:
        query &= Q(**{f"{prefix}at__gte": start_of(wanted.since)})
    if wanted.until:
        query &= Q(**{f"{prefix}at__lt": start_of(wanted.until + timedelta(days=1))})
    return query
