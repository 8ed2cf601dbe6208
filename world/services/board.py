"""The storyteller's board: everyone's state on one screen."""

from dataclasses import dataclass, replace
from typing import Any

from ..mechanics.gauges import Owed
from ..mechanics.pages import Facts, Heading, Page, Text, Title, Track, hint
from ..mechanics.words import one_line
from ..models import Attendance
from .fights import controls
from .fights.controls import FightView
from .fights.record import fight_of
from .kernel import owed, people, records, runtime, sheet_store
from .kernel.access import Standing
from .kernel.people import Character
from .kernel.records import Record
from .kernel.scene_record import Scene
from .kernel.stored_events import Passage
from .ledger import ledger
from .queue import queue_pages
from .scenes import scene_log

FEED_SIZE = 12


@dataclass(frozen=True)
class Seat:
    sheet: Any
    whereabouts: str
    vitals: Page
    owes: list[Owed]
    calls: list[int]
    plight: str
    """Why they cannot act, such as dying."""


@dataclass(frozen=True)
class Overview:
    """The board, for the web."""

    place: str
    """Empty while the storyteller is out of the game."""
    scene: Scene | None
    seats: list[Seat]
    fights: list[FightView]
    feed: list[Passage]
    queue: list[queue_pages.Row]
    more: bool
    staff: bool


def require_storyteller(actor: Character) -> Standing:
    standing = Standing(actor)
    standing.require_storyteller("see the board")
    return standing


def overview(actor: Character) -> Overview:
    standing = require_storyteller(actor)
    waiting, more = queue_pages.rows(actor)
    waiting = [each for each in waiting if standing.staff or each.owner != actor.id]
    if actor.location is None:
        return Overview("", None, [], [], [], waiting, more, standing.staff)
    scene, sheets = standing.scene, sheets_on_board(actor)
    involved = records.involving_each([sheet.id for sheet in sheets])
    return Overview(
        place=one_line(actor.location.key),
        scene=scene,
        seats=[_seat(actor, sheet, involved[sheet.id]) for sheet in sheets],
        fights=controls.views(actor, as_storyteller=True),
        feed=scene_log.latest(actor, scene, FEED_SIZE) if scene else ledger.lately_here(actor, FEED_SIZE),
        queue=waiting,
        more=more,
        staff=standing.staff,
    )


def sheets_on_board(actor: Character) -> list[Any]:
    """Those in the room, and those who dropped out of its scene, that the actor runs."""
    standing = require_storyteller(actor)
    characters = people.present(people.room_of(actor))
    if standing.scene:
        attended = Attendance.objects.filter(scene=standing.scene.id).values_list("character", flat=True)
        absent = [each for each in map(people.by_id, attended) if each is not None and each not in characters]
        characters += [each for each in absent if each.location is None or _is_called(each)]
    characters = [each for each in characters if people.is_played(each) or people.is_npc(each) or fight_of(each.id)]
    return [sheet for sheet in sheet_store.read_many(characters) if sheet.id != actor.id and standing.runs(sheet)]


def show(actor: Character) -> Page:
    sheets = sheets_on_board(actor)
    scene = Standing(actor).scene
    page: Page = [Title("Board", scene.title if scene else "no scene is running")]
    involved = records.involving_each([sheet.id for sheet in sheets])
    for sheet in sheets:
        page += _panel(_seat(actor, sheet, involved[sheet.id]))
    if not sheets:
        page.append(
            Text("Nobody has joined yet: they type scene/join." if scene and scene.lent else "Nobody else is here.")
        )
    own = dict.fromkeys(word for sheet in sheets for word in runtime.rules_for(sheet).board_commands)
    return [*page, hint(", ".join([*own, "condition/add", "effects/add", "xp/award", "undo"]))]


def _is_called(character: Character) -> bool:
    return any(record.called for record in records.involving(Record, character.id))


def _seat(actor: Character, sheet: Any, involved: list[Record]) -> Seat:
    rules = runtime.rules_for(sheet)
    place = people.by_id(sheet.id).location
    whereabouts = "NPC" if sheet.npc else "" if place == actor.location else "elsewhere" if place else "offline"
    facts = [*rules.readings(sheet), *rules.earnings(sheet), *(condition.title for condition in sheet.conditions)]
    facts += [each.title for each in sheet.effects if each.kind == "improvised"]
    calls = [record.id for record in involved if record.called]
    return Seat(
        sheet,
        whereabouts,
        [*rules.tracks(sheet), Facts(facts)],
        owed.owed_among(sheet, involved),
        calls,
        rules.fight_rules().unable(sheet),
    )


def _panel(seat: Seat) -> Page:
    tracks = [block for block in seat.vitals if isinstance(block, Track)]
    return [
        Heading(f"{seat.sheet.name} ({seat.whereabouts})" if seat.whereabouts else seat.sheet.name),
        *[Text(f"{seat.plight.capitalize()}.", "bad")] * bool(seat.plight),
        *(replace(track, pins=()) for track in tracks),
        Facts([f"Box {box}: {words}" for track in tracks for box, words in track.pins]),
        *seat.vitals[len(tracks) :],
        *(Text(f"Owes {what}.", "prompt") for what in seat.owes),
    ]
