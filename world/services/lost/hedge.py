"""Marking a room as part of the Hedge."""

from ...mechanics import terrain
from ...mechanics.events import Audience, note
from ...mechanics.lost.ruleset import Lost
from ...mechanics.pages import Page, Text
from ...mechanics.words import fold
from ..kernel import people, places, runtime
from ..kernel.action import act
from ..kernel.people import Character, Room


def is_a_kind(text: str) -> bool:
    words = {word for kind in terrain.kinds(runtime.ruleset(Lost.key).charts) for word in kind.split()}
    return fold(text).partition(" ")[0] in words


def is_marked(room: Room) -> bool:
    return terrain.of(places.ambience_of(room.id).effects) is not None


def show(actor: Character) -> Page:
    room = people.room_of(actor)
    mark = terrain.of(places.ambience_of(room.id).effects)
    return [Text(f"{people.name_of(room)} is {terrain.describe(mark, runtime.ruleset(Lost.key).charts)}")]


def mark(actor: Character | None, room: Room, text: str) -> None:
    with act(actor, "place", text) as action:
        action.standing.require_builder("set what kind of place a room is")
        action.room, action.staff_only, charts = room, True, runtime.ruleset(Lost.key).charts
        with action.staging() as stage:
            terrain.set_to(stage, charts, text)
        words = f"{people.name_of(room)} is now {terrain.describe(terrain.of(stage.place), charts)}"
        action.tell(note(Audience(people=(actor.id,) if actor else (), staff=True), words))
