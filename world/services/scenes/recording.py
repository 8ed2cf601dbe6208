"""Hearing what is said in a scene, and who is there."""

from collections.abc import Iterable

from django.db import transaction
from evennia.utils import logger
from evennia.utils.ansi import strip_ansi

from ...models import Attendance, SceneLine
from ..kernel import delivery, guises, outages, people, runtime
from ..kernel.people import Character, Room
from ..kernel.scene_record import Scene, scene_in
from . import pose_order

NOTICE = (
    "What is said and rolled here is recorded, for those who are here at the time and for staff. "
    "scene/decline keeps you out of the log."
)
LINE_LIMIT = 20_000
_ASIDES = ("ooc", "move", "traverse", "teleport")
_COMINGS_AND_GOINGS = ("has entered the game.", "has left the game.")


def hear(room: Room, text: str, speaker: Character | None, kind: str = "") -> None:
    """`kind` is the type that Evennia's message had."""
    try:
        if scene := scene_in(room.id):
            greet_newcomers(scene, room)
            _record(scene, text, speaker, kind)
    except outages.Outage:
        logger.log_trace()
        if people.is_character(speaker):
            delivery.say(speaker, "The database is busy or full, so that is not in the scene's log.", "prompt")


def _record(scene: Scene, text: str, speaker: Character | None, kind: str) -> None:
    words = people.MARKS.sub("", strip_ansi(text[: 2 * LINE_LIMIT])).replace("\0", "").rstrip()
    is_aside = kind in _ASIDES or (not kind and words.endswith(_COMINGS_AND_GOINGS))
    for each in scene.cast_elsewhere() if kind == "ooc" or not is_aside else ():
        each.msg(text=(f"|C<Scene {scene.number}>|n {text}", {"type": "pose"}), from_obj=speaker)
    if not words or getattr(speaker, "id", None) in scene.unlogged:
        return
    if len(words) > LINE_LIMIT:
        words = f"{words[:LINE_LIMIT]}... (the rest is not logged)"
        if people.is_character(speaker):
            delivery.say(speaker, f"The scene's log has only the first {LINE_LIMIT:,} characters of that.", "prompt")
    line = SceneLine(at=runtime.timestamp(), speaker=getattr(speaker, "id", None), text=words, aside=is_aside)
    with transaction.atomic():
        scene.add_line(line, people.ids(people.present(people.by_id(scene.room))))
        if kind in ("pose", "say", "emote") and people.is_character(speaker):
            pose_order.note_pose(scene, speaker, line.pk, nudging=kind != "say" or scene.slow)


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
        for character in (each for each in newcomers if each.id not in scene.cast):
            delivery.say(character, f"{scene.storyteller_name} is running {scene.title}. {NOTICE}{joining}", "prompt")


def note_attendance(scene: Scene, characters: Iterable[Character]) -> None:
    room = people.by_id(scene.room)
    here, rows = people.present(room) + scene.cast_elsewhere(), []
    for each in characters:
        name = guises.as_of_now(people.name_of(each), people.ids(here))
        rows.append(row := Attendance(scene_id=scene.id, character=each.id, name=name))
        if room is not None and not all(people.shows_to(other, each) for other in (room, *here) if other != each):
            row.seen_by = SceneLine.listing({each.id, *(other.id for other in here if people.shows_to(other, each))})
    Attendance.objects.bulk_create(rows, ignore_conflicts=True)


def attendees(scene: Scene) -> list[int]:
    return list(Attendance.objects.filter(scene=scene.id).order_by("pk").values_list("character", flat=True))
