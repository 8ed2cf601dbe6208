"""Whose turn it is to pose: whoever has waited longest. Nobody is held to it."""

from functools import partial

from twisted.internet import reactor

from ...mechanics.errors import Refusal
from ...mechanics.pages import Page, Table, Text, Title, hint
from ...mechanics.prose import duration
from ...models import Attendance, SceneLine, direct
from ..kernel import delivery, people, runtime
from ..kernel.people import Character
from ..kernel.scene_record import Scene

UNNUDGED = "changeling_unnudged"
SHOWN = 50


def waiting(scene: Scene) -> list[tuple[Character, int]]:
    """Those who have posed and are still in it, with their last lines. The first is next."""
    rows = direct.select(Attendance, '"scene_id" = %s AND "last_pose" IS NOT NULL', scene.id)
    found = ((people.by_id(row.character), row.last_pose) for row in sorted(rows, key=lambda row: row.last_pose))
    return [
        (each, line)
        for each, line in found
        if each is not None and not people.is_npc(each) and (each.db_location_id == scene.room or each.id in scene.cast)
    ]


def is_next(scene: Scene, character: Character) -> bool:
    order = waiting(scene)
    return len(order) > 1 and order[0][0] == character


def note_pose(scene: Scene, speaker: Character, line: int, *, nudging: bool) -> None:
    order = [each for each, _ in waiting(scene)]
    was_next, is_new = len(order) > 1 and order[0] == speaker, speaker not in order and not people.is_npc(speaker)
    update = 'UPDATE "changeling_attendance" SET "last_pose" = %s WHERE "scene_id" = %s AND "character" = %s'
    direct.execute(update, line, scene.id, speaker.id)
    if nudging and (was_next or is_new):
        _nudge(scene)


def _nudge(scene: Scene) -> None:
    order = waiting(scene)
    if len(order) > 1 and not order[0][0].attributes.get(UNNUDGED):
        where = f" in {scene.title}" * (order[0][0].db_location_id != scene.room)
        tell = partial(delivery.say, order[0][0], f"It is your turn to pose{where}.", "quiet")
        # Not before the rest of the room has the pose.
        reactor.callLater(0, tell) if reactor.running else tell()


def show(actor: Character, scene: Scene) -> Page:
    order = [(each, line) for each, line in waiting(scene) if each == actor or people.shows_to(actor, each)][:SHOWN]
    if not order:
        return [Text(f"Nobody in {scene.title} has posed yet. Whoever does takes a place in the order.")]
    times = dict(SceneLine.objects.filter(pk__in=[line for _, line in order]).values_list("pk", "at"))
    rows = [
        ("next" * (at == 0), people.name_of(each), f"{duration(runtime.now() - times[line].timestamp())} ago")
        for at, (each, line) in enumerate(order)
    ]
    advice = hint("scene/pass takes you out until you pose again. scene/nudge off stops the reminders.")
    return [Title("Pose order", scene.title), Table(rows, ("", "Name", "Posed")), advice]


def step_out(actor: Character, scene: Scene) -> Page:
    was_next = is_next(scene, actor)
    if not Attendance.objects.filter(scene=scene.id, character=actor.id).exclude(last_pose=None).update(last_pose=None):
        raise Refusal(f"You are not in the pose order of {scene.title}. A pose puts you there.")
    if was_next:
        _nudge(scene)
    return [Text("You are out of the pose order until you pose again.")]


def set_nudges(actor: Character, *, wanted: bool) -> Page:
    actor.attributes.add(UNNUDGED, not wanted)
    return [Text(f"You will {'' if wanted else 'not '}be told when it is your turn to pose.")]
