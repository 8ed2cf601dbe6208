"""The storyteller's board: everyone's state on one screen."""

from dataclasses import replace
from typing import Any

from ..mechanics.pages import Facts, Heading, Page, Text, Title, hint
from ..models import Attendance
from . import owed, people, records, runtime, sheet_store
from .access import Standing
from .calls import Call
from .people import Character


def sheets_on_board(actor: Character) -> list[Any]:
    """Those in the room, and those who dropped out of its scene, that the actor runs."""
    standing = Standing(actor)
    standing.require_storyteller("see the board")
    characters = people.present(people.room_of(actor))
    if standing.scene:
        attended = Attendance.objects.filter(scene=standing.scene.id).values_list("character", flat=True)
        absent = [each for each in map(people.by_id, attended) if each is not None and each not in characters]
        characters += [each for each in absent if each.location is None or records.involving(Call, each.id)]
    return [sheet for sheet in sheet_store.read_many(characters) if sheet.id != actor.id and standing.runs(sheet)]


def show(actor: Character) -> Page:
    sheets = sheets_on_board(actor)
    scene = Standing(actor).scene
    page: Page = [Title("Board", scene.title if scene else "no scene is running")]
    for sheet in sheets:
        page += _panel(actor, sheet)
    if not sheets:
        page.append(
            Text("Nobody has joined yet: they type scene/join." if scene and scene.lent else "Nobody else is here.")
        )
    return [*page, hint("bp/call, bp/force, condition/add, xp/award, touchstone/lose, undo")]


def _panel(actor: Character, sheet: Any) -> Page:
    rules = runtime.rules_for(sheet)
    character = people.by_id(sheet.id)
    whereabouts = "" if character.location == actor.location else " (elsewhere)" if character.location else " (offline)"
    tracks = rules.tracks(sheet)
    pins = [f"Box {box}: {words}" for track in tracks for box, words in track.pins]
    return [
        Heading(sheet.name + (" (NPC)" if sheet.npc else whereabouts)),
        *(replace(track, pins=()) for track in tracks),
        Facts(pins),
        Facts(
            [
                *rules.readings(sheet),
                *rules.earnings(sheet),
                *(condition.title for condition in sheet.conditions),
            ]
        ),
        *(Text(f"Owes {what}.", "prompt") for what in owed.owed_by(sheet)),
    ]
