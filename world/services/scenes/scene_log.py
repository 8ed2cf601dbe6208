"""Recording a scene, and reading it back."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from django.db.models import Q
from evennia.utils import logger
from evennia.utils.ansi import strip_ansi

from ...mechanics.errors import Refusal
from ...mechanics.pages import Page, Text, Title, hint
from ...mechanics.prose import listed
from ...models import Attendance, SceneLine, direct
from ..kernel import delivery, guises, outages, people, records, runtime
from ..kernel.people import Character, Room
from ..kernel.ranks import is_staff
from ..kernel.scene_record import Scene, scene_in
from ..kernel.stored_events import Passage, Viewer, passage_of
from ..ledger import ledger

NOTICE = "What is said and rolled here is recorded, for those who are here at the time and for staff."
LINE_LIMIT = 8000
PAGE_SIZE = 40
EXPORT_SIZE = 1000


def hear(room: Room, text: str, speaker: Character | None) -> None:
    try:
        _record(room, text, speaker)
    except outages.Outage:
        logger.log_trace()
        if people.is_character(speaker):
            delivery.say(speaker, "The database is busy or full, so that is not in the scene's log.", "prompt")


def _record(room: Room, text: str, speaker: Character | None) -> None:
    if scene := scene_in(room.id):
        greet_newcomers(scene, room)
        words = people.MARKS.sub("", strip_ansi(text[:LINE_LIMIT])).replace("\0", "").strip()
        if words:
            line = SceneLine(
                scene_id=scene.id, at=runtime.timestamp(), speaker=getattr(speaker, "id", None), text=words
            )
            line.witnesses = SceneLine.listing(people.ids(people.present(room)))
            direct.insert(line)


def greet_newcomers(scene: Scene, room: Room) -> None:
    """Tell each person, each time they come in, that the room is recorded."""
    here = people.present(room)
    if room.ndb.changeling_scene == scene.id:
        known = room.ndb.changeling_present
    else:
        known = set(Attendance.objects.filter(scene=scene.id).values_list("character", flat=True))
    room.ndb.changeling_scene, room.ndb.changeling_present = scene.id, set(people.ids(here))
    if newcomers := [character for character in here if character.id not in known]:
        note_attendance(scene, newcomers)
        joining = " scene/join takes part in its rolls." if scene.lent else ""
        for character in newcomers:
            delivery.say(character, f"{scene.storyteller_name} is running {scene.title}. {NOTICE}{joining}", "prompt")


def note_attendance(scene: Scene, characters: Iterable[Character]) -> None:
    room = people.by_id(scene.room)
    here, rows = people.present(room), []
    for each in characters:
        name = guises.as_of_now(people.name_of(each), people.ids(here))
        rows.append(row := Attendance(scene_id=scene.id, character=each.id, name=name))
        if room is not None and not all(people.shows_to(other, each) for other in (room, *here) if other != each):
            row.seen_by = SceneLine.listing({each.id, *(other.id for other in here if people.shows_to(other, each))})
    Attendance.objects.bulk_create(rows, ignore_conflicts=True)


def find(actor: Character, number: int | None) -> Scene:
    """That scene; or the one here, or else the last that the actor attended."""
    if number is None and (here := scene_in(actor.db_location_id)):
        greet_newcomers(here, actor.location)
        return here
    attended = Attendance.objects.filter(character=actor.id, scene__void=False)
    number = number or attended.order_by("scene").values_list("scene", flat=True).last()
    scene = records.get(Scene, number) if number else None
    if scene is None or not (is_staff(actor) or attended.filter(scene=scene.id).exists()):
        raise Refusal("There is no such scene that you attended. scene/list shows yours.")
    return scene


def passages(actor: Character, scene: Scene, page: int | None, size: int) -> tuple[list[Passage], int, int]:
    """One page of what the actor may read (by default the last), its number, and how many there are."""
    lines = _lines_for(actor, scene).order_by("pk")
    pages = max(1, -(-lines.count() // size))
    if page is not None and page > pages:
        raise Refusal(f"That log ends at page {pages}.")
    page = page or pages
    return _as_read_by(actor, lines.select_related("entry")[(page - 1) * size : page * size]), page, pages


def latest(actor: Character, scene: Scene, size: int) -> list[Passage]:
    """Newest first."""
    return _as_read_by(actor, _lines_for(actor, scene).select_related("entry").order_by("-pk")[:size])


def transcript(actor: Character, scene: Scene, page: int | None, size: int) -> tuple[Page, int, int]:
    found, page, pages = passages(actor, scene, page, size)
    return [block for passage in found for block in passage.page], page, pages


def attendees(actor: Character, scene: Scene) -> list[str]:
    rows = Attendance.objects.filter(scene=scene.id).order_by("pk")
    if not is_staff(actor):
        rows = rows.filter(Q(seen_by="") | Q(seen_by__contains=SceneLine.listing([actor.id])))
    return list(rows.values_list("name", flat=True))


def missed_any(actor: Character, scene: Scene) -> bool:
    return bool(
        SceneLine.objects.filter(scene=scene.id).exclude(witnesses__contains=SceneLine.listing([actor.id])).exists()
    )


def _lines_for(actor: Character, scene: Scene) -> Any:
    lines = SceneLine.objects.filter(scene=scene.id)
    return lines if scene.shared or is_staff(actor) else lines.filter(witnesses__contains=SceneLine.listing([actor.id]))


def _as_read_by(actor: Character, lines: Iterable[SceneLine]) -> list[Passage]:
    viewer = Viewer(actor.id, sees_all=is_staff(actor), sees_public=True)
    found = [passage_of(line.entry, viewer) if line.entry else Passage(line.at, words=line.text) for line in lines]
    return [passage for passage in found if passage.words or passage.events]


def show(actor: Character, number: int | None, page: int | None) -> Page:
    scene = find(actor, number)
    blocks, page, pages = transcript(actor, scene, page, PAGE_SIZE)
    turning = f"scene/log {scene.id} page={page - 1 or 2} turns the page. " if pages > 1 else ""
    return [
        _title(scene, f"page {page} of {pages}"),
        *blocks,
        hint(f"{turning}scene/export {scene.id} gives Markdown."),
    ]


def export(actor: Character, number: int | None, part: int | None) -> Page:
    id, part = find(actor, number).id, part or 1
    page, more = export_part(actor, id, part)
    return [*page, Text(f"This is part {part}. The next: scene/export {id} page={part + 1}")] if more else page


def export_part(actor: Character, number: int, part: int) -> tuple[Page, bool]:
    """With whether there is more."""
    scene = find(actor, number)
    blocks, part, parts = transcript(actor, scene, part, EXPORT_SIZE)
    began = ledger.when(datetime.fromtimestamp(scene.started_at, UTC))
    facts = f"{scene.place}, {began}. Told by {scene.storyteller_name}. Present: {listed(attendees(actor, scene))}."
    return [_title(scene, facts), *blocks], part < parts


def _title(scene: Scene, aside: str) -> Title:
    return Title(f"Scene {scene.id}: {scene.name or scene.place}", aside)
