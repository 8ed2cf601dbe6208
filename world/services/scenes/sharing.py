"""Who may read a log. It goes on the web only when all who are in its story agree, and any of them can take it down."""

from dataclasses import replace
from typing import Any

from django.db.models import Q, TextField
from django.db.models.functions import Cast

from ...mechanics.errors import NotAllowed, Refusal, Unknown
from ...mechanics.events import Audience, note
from ...mechanics.prose import listed, sentence
from ...models import Attendance, Reader, RecordRow, SceneLine
from ...models.state import SheetRow
from ..kernel import blocking, guises, pace, people, records
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.scene_record import PUBLISHED, Scene
from ..kernel.stored_events import Passage, Viewer
from . import recording, scene_log

LIST_SIZE = 20
AN_HOUR = 20


def share(actor: Character, number: int | None) -> None:
    """From staff or a lent storyteller, it also opens the whole log to all who attended."""
    with act(actor, "scene/share") as action:
        scene = before = _in_hand(action, number)
        require_pace(actor)
        if _may_open(action, scene) and not scene.shared:
            scene = replace(scene, shared=True)
            _tell(
                action, scene, f"By {action.actor_name}'s word, everyone who attended {scene.title} can read all of it."
            )
        if actor.id in _players(scene) and actor.id not in scene.agreed:
            scene = replace(scene, agreed=(*scene.agreed, actor.id))
            _tell(action, scene, f"{action.actor_name} agrees to publish {scene.title}. {outlook(scene)}".strip())
        if scene == before and actor.id not in scene.agreed and not scene.shared:
            raise NotAllowed(
                f"You have no part in the story of {scene.title}, and were not there for all of it as its storyteller."
            )
        if (scene := settled(action, scene)) == before:
            raise Refusal(f"The log of {scene.title} is already shared, for your part. {outlook(scene)}".strip())
        action.save(scene)


def unshare(actor: Character, number: int | None) -> None:
    with act(actor, "scene/unshare") as action:
        scene = before = _in_hand(action, number)
        if _may_open(action, scene):
            scene = replace(scene, shared=False)
        if action.standing.staff and scene.published:
            scene = replace(scene, agreed=(), published=False)
        elif actor.id in scene.agreed:
            scene = replace(scene, agreed=tuple(id for id in scene.agreed if id != actor.id), published=False)
        if scene == before:
            raise Refusal(f"The log of {scene.title} is not shared by any word of yours.")
        reach = "" if scene.shared else " Those who attended can read only what they were there for."
        _tell(action, scene, f"By {action.actor_name}'s word, {scene.title} is not public.{reach}")
        action.save(scene)


def set_logged(actor: Character, number: int | None, *, logged: bool) -> None:
    """What they have said already is kept from all but staff, who may need it."""
    with act(actor, "scene/logged" if logged else "scene/decline") as action:
        scene = _in_hand(action, number)
        if (actor.id not in scene.unlogged) == logged:
            raise Refusal(f"You are already {'in' if logged else 'out of'} the log of {scene.title}.")
        if logged:
            require_pace(actor)
        if logged and scene.published:
            raise Refusal("That log is public without you, as the others agreed. One of them must scene/unshare it.")
        others = tuple(id for id in scene.unlogged if id != actor.id)
        scene = replace(scene, unlogged=others if logged else (*others, actor.id))
        words = f"is in the log of {scene.title} again" if logged else f"declines to be logged in {scene.title}"
        shown = _hearers(action, scene) if people.shows_to(people.by_id(scene.room) or actor, actor) else []
        action.tell(note(Audience(people=(actor.id, *shown)), f"{action.actor_name} {words}."))
        if not logged:
            terms = (
                "What you say in it is not recorded, and only staff can read what was. scene/logged takes that back."
            )
            action.tell(note(Audience(people=(actor.id,)), terms, "quiet"))
        action.save(settled(action, scene))


def require_pace(actor: Character) -> None:
    """Declining and taking down are never held up. Their opposites are, so neither can be repeated for long."""
    pace.require_pace(actor, ("scene/share", "scene/logged", "scene/title"), AN_HOUR, "name, share or rejoin a log")


def settled(action: Action, scene: Scene) -> Scene:
    """Published, if it is over and nobody's word is lacking."""
    if scene.published or scene.open or not scene.agreed or not set(_players(scene)) <= set(scene.agreed):
        return scene
    words = f"{sentence(scene.title)[:-1]} is now public, at /logs/{scene.number}/ on the game's website."
    _tell(action, scene, f"{words} scene/unshare {scene.number} takes it down.")
    return replace(scene, published=True)


def outlook(scene: Scene) -> str:
    if lacking := [id for id in _players(scene) if id not in scene.agreed]:
        known = _names_in(scene)
        names = listed(
            known.get(id, guises.SOMEBODY) if people.by_id(id) else "somebody who has left the game" for id in lacking
        )
        return f"It goes on the web when {names} {'types' if len(lacking) == 1 else 'type'} scene/share {scene.number}."
    return "It goes on the web when it ends, if all who pose in it agree." * scene.open


def is_open_to(actor: Character, scene: Scene) -> bool:
    """Whether their word is still wanted."""
    return actor.id not in scene.agreed and actor.id in _players(scene)


def is_published(number: int) -> bool:
    return bool(RecordRow.objects.filter(kind=Scene.kind, number=number, shelf=PUBLISHED, void=False).exists())


def published(page: int) -> tuple[list[tuple[Scene, list[str]]], bool]:
    """For anyone: a page of the public logs with their casts, newest first, and whether there are more."""
    rows = RecordRow.objects.filter(kind=Scene.kind, shelf=PUBLISHED).order_by("-number")
    scenes, more = records.page_of(rows, page, LIST_SIZE)
    return guises.as_read_by(None, [(scene, _cast(scene)) for scene in scenes]), more


def read_published(number: int, page: int, size: int) -> tuple[Scene, list[str], list[Passage], int]:
    """For anyone: only what a stranger in the room would have seen."""
    scene = records.by_number(Scene, number)
    if scene is None or not scene.published:
        raise Unknown("No such log is public. If you were in it, log in and look under Scenes.")
    found, _, pages = scene_log.paged(_story(scene), Viewer(None, sees_public=True), page, size, whole=False)
    return guises.as_read_by(None, (scene, _cast(scene), found, pages))


def _story(scene: Scene) -> Any:
    lines = scene_log.of_the_story(SceneLine.objects.filter(scene=scene.id)).exclude(speaker__in=scene.unlogged)
    about_the_unlogged = Reader.objects.filter(character__in=scene.unlogged, involved=True, entry__scene=scene.id)
    return lines.exclude(entry__in=about_the_unlogged.values("entry")) if scene.unlogged else lines


def _players(scene: Scene) -> list[int]:
    """Those who speak in its story, or whom its public results are about."""
    story = _story(scene).annotate(told=Cast("entry__body", TextField()))
    story = story.filter(Q(entry=None) | Q(told__regex='"public": ?true'))
    involved = Reader.objects.filter(entry__in=story.values("entry"), involved=True)
    ids = {
        *story.values_list("speaker", flat=True).distinct(),
        *involved.values_list("character", flat=True).distinct(),
    }
    npcs = SheetRow.objects.filter(pk__in=ids - {None}, npc=True).values_list("pk", flat=True)
    known = ((id, people.by_id(id)) for id in sorted(ids - {None, *npcs}))
    return [id for id, each in known if each is None or (people.is_character(each) and not people.is_npc(each))]


def _cast(scene: Scene) -> list[str]:
    rows = Attendance.objects.filter(scene=scene.id, character__in=set(scene.agreed) - set(scene.unlogged), seen_by="")
    return list(rows.order_by("pk").values_list("name", flat=True))


def _in_hand(action: Action, number: int | None) -> Scene:
    action.set_apart()
    scene = scene_log.find(action.actor, number)
    action.actor_name = _names_in(scene).get(action.actor.id, action.actor_name)
    return scene


def _may_open(action: Action, scene: Scene) -> bool:
    """A lent storyteller, only if they were there for all of it."""
    if action.standing.staff:
        return True
    unseen = SceneLine.objects.filter(scene=scene.id).exclude(witnesses__contains=SceneLine.listing([action.actor.id]))
    return scene.lent and scene.storyteller == action.actor.id and (scene.shared or not unseen.exists())


def _tell(action: Action, scene: Scene, words: str) -> None:
    for id in _players(scene):
        # So that one who is away is told at login.
        if people.by_id(id) is not None:
            action.involve(id)
    hearers = (*([action.actor.id] if action.actor else []), *_hearers(action, scene))
    action.tell(note(Audience(people=hearers), words))


def _hearers(action: Action, scene: Scene) -> list[int]:
    """A title is anyone's words, so it does not reach one who has blocked the actor."""
    found = filter(people.is_character, map(people.by_id, recording.attendees(scene)))
    return [each.id for each in found if not (action.actor and blocking.blocks(each, action.actor))]


def _names_in(scene: Scene) -> dict[int, str]:
    """As they were known in it, so that a mask stays on."""
    return dict(Attendance.objects.filter(scene=scene.id).values_list("character", "name"))
