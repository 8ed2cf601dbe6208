"""Starting, lending, joining and stopping scenes."""

from dataclasses import replace
from typing import Any

from ...mechanics.comparison import differences
from ...mechanics.effects import expiry
from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import ROOM, Audience, note
from ...mechanics.pages import Page, Table, Text, Title, hint
from ...mechanics.prose import counted, duration, listed
from ...mechanics.words import NAME_LIMIT, free_text, one_line
from ...models import Attendance, Change, RecordRow, SceneLine
from ..kernel import guises, owed, people, records, runtime, sheet_store
from ..kernel.access import Standing
from ..kernel.action import SHEET, Action, act
from ..kernel.people import Character
from ..kernel.ranks import is_staff
from ..kernel.scene_record import Scene, scene_in
from . import scene_log

LIST_SIZE = 15


def show(actor: Character) -> Page:
    scene = Standing(actor).scene
    if scene is None:
        quiet = duration(runtime.quiet_time())
        words = f"No scene is running here. Outside one, scene-long effects lapse after {quiet} without a roll."
        return [Text(words), hint("Staff begin one with scene/start [title]. scene/list shows yours.")]
    page: Page = [
        Title(scene.title.capitalize() if not scene.name else f"Scene {scene.id}: {scene.name}", "recorded"),
        Text(
            f"{scene.storyteller_name} is the storyteller. It began {duration(runtime.now() - scene.started_at)} ago."
        ),
    ]
    if scene.lent:
        members = [people.name_of(member) for member in map(people.by_id, scene.members) if member]
        page.append(Text(f"Joined: {listed(members) or 'nobody yet'}. {_joining(scene)}"))
    return [*page, hint("scene/log reads it back.")]


def readable(actor: Character, page: int = 1) -> tuple[list[Scene], bool]:
    """A page of the scenes whose logs the actor may read, running ones first, and whether there are more."""
    rows = RecordRow.objects.filter(kind=Scene.kind, void=False).order_by("-open", "-pk")
    if not is_staff(actor):
        rows = rows.filter(attendance__character=actor.id)
    found = [records.from_row(row) for row in rows[(page - 1) * LIST_SIZE : page * LIST_SIZE + 1]]
    return found[:LIST_SIZE], len(found) > LIST_SIZE


def show_list(actor: Character) -> Page:
    scenes, _ = readable(actor)
    if not scenes:
        return [Text("You have been in no scenes yet.")]
    table = [
        (str(each.id), "running" if each.open else "over", each.storyteller_name, each.name or each.place)
        for each in scenes
    ]
    return [
        Title("Scenes"),
        Table(table, ("Scene", "State", "Storyteller", "Title")),
        hint("scene/log <number> reads one."),
    ]


def start(actor: Character, title: str = "") -> None:
    with act(actor, "scene/start", title) as action:
        if not action.standing.staff:
            raise NotAllowed("Only staff can start a scene. They can lend you one, with scene/lend.")
        if action.scene:
            raise Refusal(
                f"{action.scene.storyteller_name} is already running {action.scene.title} here. scene/stop ends it."
            )
        _open(action, actor, title)


def lend(actor: Character, storyteller: Character) -> None:
    """Hand over the scene here, or start one for them. Lending to staff, oneself included, ends a loan."""
    with act(actor, "scene/lend", people.name_of(storyteller)) as action:
        action.standing.require_staff("lend a scene")
        name = people.name_of(storyteller)
        if storyteller.location != people.room_of(actor) or people.is_npc(storyteller):
            raise Refusal(f"{name} must be a player in this room to run a scene here.")
        if action.scene is None:
            _open(action, storyteller, "")
            return
        if action.scene.storyteller == storyteller.id:
            raise Refusal(f"{name} is already the storyteller here.")
        # People joined one storyteller, not whoever comes next.
        changes: dict[str, Any] = {
            "storyteller": storyteller.id,
            "storyteller_name": _as_known(storyteller),
            "lent": not is_staff(storyteller),
            "members": (),
        }
        action.scene = scene = action.save(replace(action.scene, **changes))
        action.tell(note(ROOM, f"{name} is now the storyteller of {scene.title}. {_joining(scene)}".strip(), "prompt"))


def join(actor: Character) -> None:
    with act(actor, "scene/join") as action:
        scene = _here(action.standing)
        if not scene.lent:
            raise Refusal("Staff are running this scene, so being here is enough. There is nothing to join.")
        if actor.id in scene.parties():
            raise Refusal("You are already part of this scene.")
        action.save(replace(scene, members=(*scene.members, actor.id)))
        action.tell(note(ROOM, f"{action.actor_name} joins {scene.storyteller_name}'s scene."))
        action.tell(note(Audience(people=(actor.id,)), _terms_of_loan(scene), "quiet"))


def leave(actor: Character) -> None:
    with act(actor, "scene/leave") as action:
        joined = [scene for scene in records.involving(Scene, actor.id) if actor.id in scene.members]
        if not joined:
            raise Refusal("You have joined no scene. To be out of a staff scene's log, leave the room.")
        for scene in joined:
            action.save(replace(scene, members=tuple(member for member in scene.members if member != actor.id)))
            audience = Audience(room=scene.room == actor.db_location_id, people=(actor.id, scene.storyteller))
            action.tell(note(audience, f"{action.actor_name} leaves {scene.storyteller_name}'s scene."))
            rulings = [each for each in action.peek(actor.id).effects if each.kind == "improvised"]
            if lent := [each for each in rulings if scene.lent and each.source == scene.storyteller]:
                with action.staging(actor) as stage:
                    expiry.end(stage, actor.id, *lent)


def stop(actor: Character, number: int | None = None) -> None:
    with act(actor, "scene/stop") as action:
        action.standing.require_storyteller("stop a scene")
        scene = _here(action.standing) if number is None else records.get(Scene, number)
        if scene != action.standing.scene:
            action.standing.require_staff("stop a scene in another room")
        if scene is None or not scene.open:
            raise Refusal(f"Scene {number} is not running. scene/list shows those that are.")
        _end(action, scene, f"{action.actor_name} ends {scene.title}.")


def watch(scene: Scene) -> None:
    """For the sweep, since Evennia's rooms tell us nothing."""
    if room := people.by_id(scene.room):
        scene_log.greet_newcomers(scene, room)
    else:
        _end_with_room(scene)


def _end_with_room(scene: Scene) -> None:
    with act(None, "scene/stop") as action:
        _end(action, scene, f"{scene.place} is gone, which ends {scene.title}.")


def share(actor: Character, number: int | None, *, shared: bool) -> None:
    with act(actor, "scene/share") as action:
        scene = scene_log.find(actor, number)
        if not action.standing.staff and (scene.storyteller != actor.id or not scene.lent):
            raise NotAllowed("Only staff, or a scene's storyteller, can share its log.")
        if shared and not action.standing.staff and scene_log.missed_any(actor, scene):
            raise NotAllowed("You were not there for all of that scene, so only staff can share it.")
        if scene.shared == shared:
            raise Refusal(f"The log of {scene.title} is {'already' if shared else 'not'} shared.")
        action.save(replace(scene, shared=shared))
        action.room, action.scene = None, None
        reach = "all of it" if shared else "only what they were there for"
        words = f"By {action.actor_name}'s word, everyone who attended {scene.title} can read {reach}."
        action.tell(note(Audience(people=(actor.id, *_attendees(scene))), words))


def _attendees(scene: Scene) -> list[int]:
    return list(Attendance.objects.filter(scene=scene.id).order_by("pk").values_list("character", flat=True))


def _end(action: Action, scene: Scene, words: str) -> None:
    action.room, action.scene = people.by_id(scene.room), scene
    scene_log.note_attendance(scene, people.present(action.room))
    action.close(scene)
    attendees = _attendees(scene)
    audience = ROOM if action.room else Audience(people=tuple(attendees))
    action.tell(note(audience, f"{words} scene/log {scene.id} reads it back.", "prompt"))
    with action.staging() as stage:
        expiry.passes_here(stage, "scene")
    for character in filter(None, map(people.by_id, attendees)):
        if action.standing.staff or scene.covers(character.id) or character == action.actor:
            _send_off(action, scene, character)
    ending = (action.actor.id,) if action.actor else ()
    action.tell(
        note(
            Audience(people=(*ending, scene.storyteller)),
            _summary(scene, Attendance.objects.filter(scene=scene.id, seen_by="").count(), action.now),
        )
    )


def _summary(scene: Scene, attendees: int, now: float) -> str:
    lines = SceneLine.objects.filter(scene=scene.id)
    tallies = (
        counted(attendees, "person", "people"),
        counted(lines.filter(entry=None).count(), "line of play", "lines of play"),
        counted(lines.exclude(entry=None).count(), "ledger entry", "ledger entries"),
    )
    return f"It ran for {duration(now - scene.started_at)}, with {listed(tallies)}."


def _open(action: Action, storyteller: Character, title: str) -> None:
    room = people.room_of(storyteller)
    action.staff_only = True
    action.scene = scene = action.save(
        Scene(
            room=room.id,
            name=free_text(title, "title", NAME_LIMIT * 2),
            place=one_line(room.key),
            storyteller=storyteller.id,
            storyteller_name=_as_known(storyteller),
            lent=not is_staff(storyteller),
            started_at=action.now,
        )
    )
    scene_log.note_attendance(scene, people.present(room))
    opening = f"{scene.storyteller_name} is the storyteller of {scene.title}, which begins now."
    action.tell(note(ROOM, f"{opening} {scene_log.NOTICE} {_joining(scene)}".strip(), "prompt"))


def _send_off(action: Action, scene: Scene, character: Character) -> None:
    """End what lasted for the scene, and tell the character what it cost them."""
    sheet = action.peek(character.id)
    rules = runtime.rules_for(sheet)
    elsewhere = character.db_location_id != scene.room and scene_in(character.db_location_id)
    if rules.has_scene_effects(sheet) and not elsewhere:
        with action.staging(character) as stage:
            expiry.passes(stage, sheet.id, "scene")
        sheet = action.peek(sheet.id)
    changes = _net_changes(scene, sheet)
    waiting = owed.owed_by(sheet)
    if changes or waiting or not (sheet.npc or character.id == scene.storyteller):
        words = f"{sheet.name} leaves the scene " + (f"with: {', '.join(changes)}." if changes else "unchanged.")
        action.involve(sheet.id)
        action.tell(sheet.told(words + "".join(f" Still waiting: {what}." for what in waiting)))


def _net_changes(scene: Scene, sheet: Any) -> list[str]:
    first = Change.objects.filter(table=SHEET, row=sheet.id, entry__scene=scene.id).order_by("entry").first()
    if first is None:
        return []
    before = sheet_store.from_snapshot(first.before, sheet.id, sheet.name)
    return differences(before, sheet, runtime.rules_for(sheet))


def _here(standing: Standing) -> Scene:
    if standing.scene is None:
        raise Refusal("No scene is running here. Staff begin one with scene/start.")
    return standing.scene


def _joining(scene: Scene) -> str:
    if not scene.lent:
        return ""
    return f"scene/join lets {scene.storyteller_name} see your sheet, call rolls on you, and hurt and heal you."


def _terms_of_loan(scene: Scene) -> str:
    return (
        f"While you are both here, {scene.storyteller_name} can see your sheet; call and make rolls for you; hurt, "
        "heal and refill you; give and end Conditions and effects; run your fights; undo what happens to you here; "
        f"and award you up to {runtime.rulebook().game.lent_xp} XP. They cannot set traits, give gear, decide a "
        "death, or read or change what staff have called for. scene/leave ends that at any time."
    )


def _as_known(storyteller: Character) -> str:
    return guises.as_of_now(people.name_of(storyteller), people.ids(people.present(storyteller.location)))
