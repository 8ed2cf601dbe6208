"""Scenes that go on for days. Each has a room of its own, so that it holds up no other and hears no passer-by."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from django.conf import settings
from evennia.utils.create import create_object

from ...mechanics import terrain
from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import ROOM, Audience, note
from ...mechanics.pages import Heading, Page, Text, hint
from ...mechanics.prose import DAY, counted, listed
from ...mechanics.words import free_text
from ...models.scenes import Attendance
from ...models.state import RecordRow
from ..kernel import blocking, faults, lookup, pace, people, places, recorders, records, runtime
from ..kernel.action import act
from ..kernel.people import Character, Room
from ..kernel.ranks import is_staff
from ..kernel.records import Record
from ..kernel.scene_record import Scene, scene_in
from . import pose_order, recording, scene_log, scenes

CAST_LIMIT = 30
REPLAY_LIMIT = 10
KEPT_FOR_UNDO = 7 * DAY
ROOM_TAG = ("slow scene", "changeling")
WAY_BACK = "changeling_way_back"


def begin(actor: Character, title: str = "") -> None:
    """Go on slowly with the scene here, or begin a new one. Whoever else is here is invited, and nobody is moved."""
    with act(actor, "scene/slow", title) as action:
        origin, scene = people.room_of(actor), action.scene
        if scene is not None and (scene.slow or not (action.standing.staff or scene.storyteller == actor.id)):
            cause = "is slow already" if scene.slow else f"is {scene.storyteller_name}'s to slow down"
            raise NotAllowed(f"The scene here {cause}. To begin another, go elsewhere.")
        if scene is not None and fights_in(scene):
            raise Refusal("A fight is going on here, and must end first.")
        require_free_to_go(actor)
        others = [each for each in lookup.in_sight(actor) if each != actor and people.is_played(each)]
        invited = people.ids(each for each in others if not blocking.blocks(each, actor))[: CAST_LIMIT - 1]
        name = free_text(title, "title", scenes.TITLE_LIMIT)
        scene = scene or scenes.drafted(action, actor, title, hosted=not action.standing.staff)
        room = _copy_of(origin)
        action.created.append(room)
        changes: dict[str, Any] = {
            "room": room.id,
            "slow": True,
            "cast": (actor.id,),
            "invited": invited,
            "members": (),
        }
        action.scene = scene = action.save(replace(scene, name=name or scene.name, **changes))
        action.staff_only = True
        recording.note_attendance(scene, [actor])
        words = f"{action.actor_name} takes {scene.title} to a room of its own, to go on slowly."
        action.tell(note(ROOM, f"{words} Nothing more is recorded here.", "prompt"))
        action.tell(note(Audience(people=invited), _invitation(scene), "prompt"))
        action.tell(
            note(Audience(people=(actor.id,)), f"{ways_in(scene)} scene/invite <names> asks others in.", "quiet")
        )
        faults.after_commit(partial(recorders.set_recording, origin.id, False))
        faults.after_commit(partial(_enter, actor, room))
        if mark := terrain.of(places.ambience_of(origin.id).effects):
            action.save(places.Ambience(room=room.id, effects=(mark,)))
        action.follow_up()
    _purge()


def invite(actor: Character, number: int | None, guests: Sequence[Character]) -> None:
    with act(actor, "scene/invite") as action:
        scene = scene_log.find_running(actor, number)
        action.set_apart()
        if not scene.slow:
            raise Refusal("Anyone who comes into the room is in this scene. Only a slow one needs invitations.")
        if actor.id not in scene.cast and not action.standing.staff:
            raise NotAllowed(f"Only those who have joined {scene.title} can invite others.")
        pace.require_pace(actor, ("scene/invite",), 30, "invite people to scenes")
        for guest in guests:
            blocking.require_heard(actor, guest)
            if guest.id in (*scene.cast, *scene.invited):
                raise Refusal(f"{people.name_of(guest)} is already in {scene.title}, or invited.")
            action.involve(guest.id)
        scene = action.save(replace(scene, invited=(*scene.invited, *people.ids(guests))))
        if len(scene.cast) + len(scene.invited) > CAST_LIMIT:
            raise Refusal(f"A slow scene holds {CAST_LIMIT} people at most, with those invited.")
        words = f"{action.actor_name} invites {listed(map(people.name_of, guests))} to {scene.title}."
        action.tell(note(Audience(people=(actor.id, *scene.cast, *people.ids(guests))), words))
        action.tell(note(Audience(people=people.ids(guests)), _invitation(scene), "prompt"))


def join(actor: Character, scene: Scene) -> Page:
    """With the last of its poses."""
    with act(actor, "scene/join") as action:
        if actor.id not in scene.invited and not (action.standing.staff or actor.db_location_id == scene.room):
            raise NotAllowed(f"Somebody in {scene.title} must scene/invite you first.")
        invited = tuple(id for id in scene.invited if id != actor.id)
        scene = replace(scene, cast=(*scene.cast, actor.id), invited=invited)
        action.room, action.scene = people.by_id(scene.room), action.save(scene)
        recording.note_attendance(scene, [actor])
        action.tell(note(ROOM, f"{action.actor_name} joins {scene.title}."))
        joining = f" Another {scenes.joining(scene)}" * (scene.lent and scene.storyteller != actor.id)
        action.tell(note(Audience(people=(actor.id,)), ways_in(scene) + joining, "quiet"))
    return _replay(actor, scene, 0, "So far")


def go(actor: Character, number: int | None) -> None:
    scene = scene_log.find_running(actor, number)
    if not scene.slow:
        raise Refusal(f"That scene is in {scene.place}, and has no room of its own. Walk there.")
    if actor.id not in scene.cast and not is_staff(actor):
        raise NotAllowed(f"Join it first: scene/join {scene.number}")
    if actor.db_location_id == scene.room:
        raise Refusal("You are there already. scene/back takes you out.")
    require_free_to_go(actor)
    _enter(actor, people.by_id(scene.room))


def back(actor: Character) -> None:
    if not is_set_apart(actor.location):
        raise Refusal("You are not in a slow scene's room. scene/go <number> takes you to one.")
    _go_back(actor)


def see_out(character: Character) -> None:
    """One who has left a slow scene, or was away when it ended, does not stay in its room."""
    scene = scene_in(character.db_location_id)
    if is_set_apart(character.location) and (scene is None or character.id not in scene.cast):
        _go_back(character)


def empty(room: Room) -> None:
    """What was dropped there goes to the room that it is a copy of."""
    origin = people.by_id(room.attributes.get(WAY_BACK))
    for each in room.contents:
        if people.is_character(each):
            if not people.is_npc(each):
                _go_back(each)
        elif not (recorders.is_recorder(each) or each.destination):
            each.move_to(origin or each.home, quiet=True, move_type="teleport")


def missed(character: Character) -> Page:
    """Once."""
    page: Page = []
    for row in Attendance.objects.filter(character=character.id).exclude(missed_from=None).order_by("scene"):
        if (scene := records.get(Scene, row.scene_id)) and character.id in scene.cast:
            page += _replay(character, scene, row.missed_from, "While you were away")
            page += [Text(f"That scene is over. scene/log {scene.number} reads it back.", "prompt")] * (not scene.open)
            caught_up(character, scene)
    for scene in records.involving(Scene, character.id):
        if character.id in scene.cast and pose_order.is_next(scene, character):
            page.append(Text(f"It is your turn to pose in {scene.title}. {ways_in(scene)}", "prompt"))
    return page


def caught_up(character: Character, scene: Scene) -> None:
    Attendance.objects.filter(scene=scene.id, character=character.id).exclude(missed_from=None).update(missed_from=None)


def fights_in(scene: Scene) -> list[Record]:
    return [each for each in records.in_room(Record, scene.room) if each.kind == "fight"]


def is_set_apart(room: Room) -> bool:
    return room is not None and bool(room.tags.has(*ROOM_TAG))


def ways_in(scene: Scene) -> str:
    n = scene.number
    return (
        f"From anywhere, scene/pose {n}=<text> and scene/emit {n}=<text> play in it, and so does its web page. "
        f"scene/go {n} takes you to its room, and scene/back out again."
    )


def _invitation(scene: Scene) -> str:
    return f"scene/join {scene.number} takes part, and it is recorded. scene/leave {scene.number} says no."


def _replay(character: Character, scene: Scene, line: int, heading: str) -> Page:
    story, earlier = scene_log.story_since(character, scene, line, REPLAY_LIMIT)
    more = [hint(f"scene/log {scene.number} has {counted(earlier, 'earlier line')}.")] * bool(earlier)
    return [Heading(f"{heading}, in {scene.title}"), *story, *more] if story else []


def require_free_to_go(actor: Character) -> None:
    if any(each.kind == "fight" and each.room == actor.db_location_id for each in records.involving(Record, actor.id)):
        raise Refusal("You are in a fight here, and cannot just vanish. 'combat' shows the ways out.")
    if actor.location and not (is_staff(actor) or actor.location.access(actor, "teleport_from", default=True)):
        raise NotAllowed("This game lets nobody be carried out of here. Walk.")


def _copy_of(origin: Room) -> Room:
    looks = (
        f"{origin.attributes.get('desc') or ''}\n|CThis is a slow scene's own room. scene/back leads out.|n".lstrip()
    )
    room = create_object(
        settings.BASE_ROOM_TYPECLASS,
        key=origin.key,
        nohome=True,
        attributes=[("desc", looks), (WAY_BACK, origin.id)],
        tags=[ROOM_TAG],
    )
    if lock := origin.locks.get(people.LOCK):
        room.locks.add(lock)
    return room


def _enter(character: Character, room: Room) -> None:
    if not is_set_apart(character.location):
        character.attributes.add(WAY_BACK, character.db_location_id)
    character.move_to(room, move_type="teleport")


def _go_back(character: Character) -> None:
    character.move_to(people.by_id(character.attributes.get(WAY_BACK)) or character.home, move_type="teleport")


def _purge() -> None:
    span = (runtime.now() - 8 * KEPT_FOR_UNDO, runtime.now() - KEPT_FOR_UNDO)
    for row in RecordRow.objects.filter(kind=Scene.kind, open=False, changed_at__range=span, state__slow=True):
        room = people.by_id(row.room)
        if is_set_apart(room) and not room.contents:
            room.delete()
