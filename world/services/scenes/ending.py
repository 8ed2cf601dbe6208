"""Ending a scene: by somebody's word, by silence, or with its room."""

from dataclasses import replace
from functools import partial
from typing import Any

from ...mechanics.comparison import differences
from ...mechanics.effects import expiry
from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import Audience, note
from ...mechanics.prose import DAY, HOUR, counted, duration, listed
from ...models.ledger import Change
from ...models.scenes import Attendance, SceneLine
from ..kernel import faults, owed, people, records, runtime, sheet_store
from ..kernel.action import Action, act
from ..kernel.journal import SHEET
from ..kernel.people import Character
from ..kernel.scene_record import Scene, scene_in
from . import recording, sharing, slow_scenes

IDLE_LIMIT, SLOW_IDLE_LIMIT = 6 * HOUR, 30 * DAY
"""After which a players' scene that nobody poses in is over."""


def stop(actor: Character, number: int | None = None) -> None:
    with act(actor, "scene/stop") as action:
        scene = action.standing.scene if number is None else records.by_number(Scene, number)
        if not action.standing.staff:
            _require_may_stop(action, scene)
        if scene is None or not scene.open:
            cause = "No scene is running here" if number is None else f"Scene {number} is not running"
            raise Refusal(f"{cause}. scene/list shows those that are.")
        _end(action, scene, f"{action.actor_name} ends {scene.title}.")


def _require_may_stop(action: Action, scene: Scene | None) -> None:
    if scene is None:
        return
    is_here, runner = scene == action.standing.scene, people.by_id(scene.storyteller)
    is_theirs = runner == action.actor and (scene.hosted or (scene.lent and (is_here or scene.slow)))
    is_left = scene.hosted and is_here and not scene.slow and getattr(runner, "db_location_id", None) != scene.room
    if not (is_theirs or is_left):
        raise NotAllowed("Only whoever is running a scene, and staff, can stop it.")
    if scene.slow and slow_scenes.fights_in(scene):
        raise Refusal("A fight is going on in that scene, and must end first. See 'combat'.")


def watch(scene: Scene, now: float) -> None:
    """For the sweep, since Evennia's rooms tell us nothing."""
    room = people.by_id(scene.room)
    if room is None:
        _end_unasked(scene, f"{scene.place} is gone, which ends {scene.title}.")
        return
    recording.greet_newcomers(scene, room)
    limit = SLOW_IDLE_LIMIT if scene.slow else IDLE_LIMIT
    if scene.hosted and max(scene.changed_at, room.ndb.changeling_stirred or 0) + limit <= now:
        room.ndb.changeling_stirred = scene.last_stirred()
        if room.ndb.changeling_stirred + limit <= now:
            _end_unasked(scene, f"Nobody has posed for {duration(limit)}, which ends {scene.title}.")


def _end_unasked(scene: Scene, words: str) -> None:
    with act(None, "scene/stop") as action:
        _end(action, scene, words)


def _end(action: Action, scene: Scene, words: str) -> None:
    action.room, action.scene = people.by_id(scene.room), scene
    recording.note_attendance(scene, people.present(action.room))
    attendees = recording.attendees(scene)
    audience = Audience(room=True, people=(scene.storyteller,)) if action.room else Audience(people=tuple(attendees))
    onward = f"scene/log {scene.number} reads it back, and scene/share {scene.number} agrees to publish it."
    action.tell(note(audience, f"{words} {onward}", "prompt"))
    action.save(sharing.settled(action, replace(scene, open=False)))
    if not scene.hosted:
        with action.staging() as stage:
            expiry.passes_here(stage, "scene")
        for character in filter(None, map(people.by_id, attendees)):
            if action.standing.staff or scene.covers(character.id) or character == action.actor:
                _send_off(action, scene, character)
    if scene.slow and action.room:
        faults.after_commit(partial(slow_scenes.empty, action.room))
    tellers = Audience(people=(*([action.actor.id] if action.actor else []), scene.storyteller))
    action.tell(
        note(tellers, _summary(scene, Attendance.objects.filter(scene=scene.id, seen_by="").count(), action.now))
    )


def _summary(scene: Scene, attendees: int, now: float) -> str:
    lines = SceneLine.objects.filter(scene=scene.id)
    tallies = (
        counted(attendees, "person", "people"),
        counted(lines.filter(entry=None).count(), "line of play", "lines of play"),
        counted(lines.exclude(entry=None).count(), "ledger entry", "ledger entries"),
    )
    return f"It ran for {duration(now - scene.started_at)}, with {listed(tallies)}."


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
