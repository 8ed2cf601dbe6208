"""Starting, lending, joining and listing scenes."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from django.db.models import Q

from ...mechanics.effects import expiry
from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import ROOM, Audience, note
from ...mechanics.pages import Page, Table, Text, Title, hint
from ...mechanics.prose import duration, listed
from ...mechanics.words import free_text, one_line
from ...models import Attendance, Party, RecordRow
from ..kernel import guises, pace, people, records, runtime
from ..kernel.access import Standing
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.ranks import is_staff
from ..kernel.records import Record
from ..kernel.scene_record import Scene
from . import recording, scene_log, sharing

LIST_SIZE = 15
TITLE_LIMIT = 120
OPEN_LIMIT = 5
"""Scenes that one player can be running at once."""
STARTS_AN_HOUR = 10


def show(actor: Character) -> Page:
    scene = Standing(actor).scene
    slow = [each.title for each in records.involving(Scene, actor.id) if actor.id in each.cast and each != scene]
    besides: Page = [Text(f"From afar, you are in {listed(slow)}.")] if slow else []
    if scene is None:
        quiet = duration(runtime.quiet_time())
        words = f"No scene is running here. Outside one, scene-long effects lapse after {quiet} without a roll."
        return [Text(words), *besides, hint("scene/start [title] begins one, with a log. scene/list shows yours.")]
    role = "began it, and has no say over anyone" if scene.hosted else "is the storyteller"
    page: Page = [
        Title(f"Scene {scene.number}" + f": {scene.name}" * bool(scene.name), "slow, " * scene.slow + "recorded"),
        Text(f"{scene.storyteller_name} {role}. It began {duration(runtime.now() - scene.started_at)} ago."),
    ]
    if scene.slow:
        page.append(Text(f"Cast: {_names(scene.cast)}." + f" Invited: {_names(scene.invited)}." * bool(scene.invited)))
    if scene.lent:
        page.append(Text(f"Joined: {_names(scene.members) or 'nobody yet'}. {joining(scene)}"))
    if actor.id in scene.unlogged:
        page.append(Text("You have declined to be logged."))
    return [*page, *besides, hint("scene/log reads it back, scene/order shows who is next, and scene/stop ends it.")]


def readable(actor: Character, page: int = 1) -> tuple[list[Scene], bool]:
    """A page of the scenes whose logs the actor may read, running ones first, and whether there are more."""
    rows = RecordRow.objects.filter(kind=Scene.kind).order_by("-open", "-pk")
    if not is_staff(actor):
        attended = Attendance.objects.filter(character=actor.id).values("scene")
        rows = rows.filter(Q(pk__in=attended) | Q(pk__in=Party.objects.filter(character=actor.id).values("record")))
    return records.page_of(rows, page, LIST_SIZE)


def show_list(actor: Character, page: int = 1) -> Page:
    scenes, more = readable(actor, page)
    if not scenes:
        return [Text("You have been in no scenes yet. scene/start begins one." if page == 1 else "There are no more.")]
    table = [
        (str(each.number), state_of(each, actor.id), each.storyteller_name, each.name or each.place) for each in scenes
    ]
    return [
        Title("Scenes"),
        Table(table, ("Scene", "State", "Run by", "Title")),
        hint("scene/log <number> reads one." + f" scene/list {page + 1} has more." * more),
    ]


def state_of(scene: Scene, reader: int) -> str:
    if not scene.open:
        return "public" if scene.published else "over"
    if reader in scene.invited:
        return "invited"
    return "slow" if scene.slow else "running"


def start(actor: Character, title: str = "") -> None:
    with act(actor, "scene/start", title) as action:
        if scene := action.scene:
            taking_over = f" scene/lend {action.actor_name} takes it over." * action.standing.staff
            raise Refusal(
                f"{scene.storyteller_name} is already running {scene.title} here, and you are in it.{taking_over}"
            )
        _open(action, drafted(action, actor, title, hosted=not action.standing.staff))


def retitle(actor: Character, number: int | None, title: str) -> None:
    with act(actor, "scene/title", title) as action:
        scene = scene_log.find(actor, number)
        if scene.storyteller != actor.id and not action.standing.staff:
            raise NotAllowed(f"Only {scene.storyteller_name} and staff can name that scene.")
        if scene.published and not action.standing.staff:
            raise Refusal(f"It is public as the others agreed to it. scene/unshare {scene.number} first.")
        sharing.require_pace(actor)
        # The title is published too, so nobody has agreed to the new one.
        agreed = tuple(id for id in scene.agreed if id == actor.id or action.standing.staff)
        again = " Those who agreed to publish it must scene/share again." * (agreed != scene.agreed)
        scene = action.save(replace(scene, name=free_text(title, "title", TITLE_LIMIT), agreed=agreed))
        action.tell(note(Audience(people=(actor.id,)), f"It is now {scene.title}.{again}"))


def lend(actor: Character, storyteller: Character) -> None:
    """Hand over the scene here, or start one for them. Lending to staff, oneself included, ends a loan."""
    with act(actor, "scene/lend", people.name_of(storyteller)) as action:
        action.standing.require_staff("lend a scene")
        name = people.name_of(storyteller)
        if storyteller.location != people.room_of(actor) or people.is_npc(storyteller):
            raise Refusal(f"{name} must be a player in this room to run a scene here.")
        if action.scene is None:
            _open(action, drafted(action, storyteller, "", hosted=False))
            return
        if action.scene.storyteller == storyteller.id and not action.scene.hosted:
            raise Refusal(f"{name} is already the storyteller here.")
        # People joined one storyteller, not whoever comes next.
        changes: dict[str, Any] = {
            "storyteller": storyteller.id,
            "storyteller_name": _as_known(storyteller),
            "lent": not is_staff(storyteller),
            "hosted": False,
            "members": (),
        }
        action.scene = scene = action.save(replace(action.scene, **changes))
        action.tell(note(ROOM, f"{name} is now the storyteller of {scene.title}. {joining(scene)}".strip(), "prompt"))


def join(actor: Character, scene: Scene) -> None:
    """Put oneself under its lent storyteller."""
    with act(actor, "scene/join") as action:
        if actor.id in (scene.storyteller, *scene.members) or (scene.slow and not scene.lent):
            raise Refusal("You are already part of this scene.")
        if not scene.lent:
            raise Refusal(f"Being in {scene.place} is enough to be in that scene. There is nothing to join.")
        if actor.db_location_id != scene.room and actor.id not in scene.cast:
            raise Refusal(f"Go to {scene.place} first.")
        action.room, action.scene = people.by_id(scene.room), scene
        action.save(replace(scene, members=(*scene.members, actor.id)))
        action.tell(note(ROOM, f"{action.actor_name} joins {scene.storyteller_name}'s scene."))
        action.tell(note(Audience(people=(actor.id,)), _terms_of_loan(scene), "quiet"))


def leave(actor: Character, number: int | None = None) -> None:
    """With no number: the slow scene whose room this is, and any lent storyteller's."""
    with act(actor, "scene/leave") as action:
        own = [
            each
            for each in records.involving(Scene, actor.id)
            if actor.id in (*each.members, *each.cast, *each.invited)
        ]
        meant = [each for each in own if not each.slow or each.room == actor.db_location_id] or own[:1] * (
            len(own) == 1
        )
        joined = [each for each in own if each.number == number] if number else meant
        if not joined:
            choices = listed((f"scene/leave {each.number}" for each in own), "or")
            raise Refusal(f"Say which: {choices}." if own else "You have joined no scene. scene/decline leaves a log.")
        for scene in joined:
            _leave(action, scene)


def _leave(action: Action, scene: Scene) -> None:
    me = action.actor.id
    if scene.slow and any(each.kind == "fight" and each.room == scene.room for each in records.involving(Record, me)):
        raise Refusal(f"You are in a fight in {scene.title}. combat/leave, or combat/surrender, first.")
    lists: dict[str, Any] = {
        name: tuple(id for id in getattr(scene, name) if id != me) for name in ("members", "cast", "invited")
    }
    action.save(replace(scene, **lists))
    audience = Audience(room=scene.room == action.actor.db_location_id, people=(me, scene.storyteller, *scene.cast))
    action.tell(note(audience, f"{action.actor_name} leaves {scene.storyteller_name}'s scene."))
    rulings = [each for each in action.peek(me).effects if each.kind == "improvised" and not each.binding]
    if lent := [each for each in rulings if scene.lent and each.source == scene.storyteller]:
        with action.staging(action.actor) as stage:
            expiry.end(stage, me, *lent)


def drafted(action: Action, storyteller: Character, title: str, *, hosted: bool) -> Scene:
    """Not yet saved."""
    room = people.room_of(storyteller)
    if hosted:
        if not people.is_played(storyteller):
            raise NotAllowed("Only a player's character can begin a scene.")
        running = [
            each.number for each in records.involving(Scene, storyteller.id) if each.storyteller == storyteller.id
        ]
        if len(running) >= OPEN_LIMIT:
            raise Refusal(f"You are running {OPEN_LIMIT} scenes, which is the limit. End one: scene/stop {running[0]}")
        pace.require_pace(storyteller, ("scene/start", "scene/slow"), STARTS_AN_HOUR, "begin a scene")
    return Scene(
        room=room.id,
        name=free_text(title, "title", TITLE_LIMIT),
        place=one_line(room.key),
        storyteller=storyteller.id,
        storyteller_name=_as_known(storyteller),
        lent=not hosted and not is_staff(storyteller),
        hosted=hosted,
        started_at=action.now,
    )


def _open(action: Action, scene: Scene) -> None:
    action.staff_only = True
    action.scene = scene = action.save(scene)
    recording.note_attendance(scene, people.present(people.by_id(scene.room)))
    opening = f"begins {scene.title}" if scene.hosted else f"is the storyteller of {scene.title}, which begins now"
    action.tell(
        note(ROOM, f"{scene.storyteller_name} {opening}. {recording.NOTICE} {joining(scene)}".strip(), "prompt")
    )


def _names(ids: Iterable[int]) -> str:
    return listed(people.name_of(each) for each in map(people.by_id, ids) if each)


def joining(scene: Scene) -> str:
    if not scene.lent:
        return ""
    return f"scene/join lets {scene.storyteller_name} see your sheet, call rolls on you, and hurt and heal you."


def _terms_of_loan(scene: Scene) -> str:
    reach = "From its room, wherever you are, unless in another's scene" if scene.slow else "While you are both here"
    return (
        f"{reach}, {scene.storyteller_name} can see your sheet; call and make rolls for you; hurt, "
        "heal and refill you; give and end Conditions and effects; run your fights; undo what happens to you here; "
        f"and award you up to {runtime.rulebook().game.lent_xp} XP. They cannot set traits, give gear, decide a "
        "death, or read or change what staff have called for. scene/leave ends that at any time."
    )


def _as_known(storyteller: Character) -> str:
    return guises.as_of_now(people.name_of(storyteller), people.ids(people.present(storyteller.location)))
