"""A room's kind and Banality."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import cast

from ...mechanics.dreaming.place import PLACE_KINDS, Place, PlaceKind
from ...mechanics.errors import Refusal
from ...mechanics.events import Audience, note
from ...mechanics.pages import Page, Text
from ...mechanics.words import choose, number
from ..kernel import people, records
from ..kernel.action import act
from ..kernel.people import Character, Room
from ..kernel.records import Record
from . import havens

FIELDS = ("kind", "banality")
_ALIASES = {"the dreaming": "dreaming", "ordinary": "mundane", "none": "mundane"}


@dataclass(frozen=True, kw_only=True)
class Site(Record):
    kind = "place"
    one_per_room = True
    watched = True

    place: Place

    def surroundings(self) -> dict[str, str]:
        return {"place": self.place.kind, "place banality": str(self.place.banality)}

    def watch(self, now: float) -> None:
        if self.room is not None:
            havens.watch(self.room, self.place.kind, now)

    def on_room_gone(self) -> None:
        if self.room is not None:
            havens.follow(self.room, "mundane")
        super().on_room_gone()


def place_of(room: Room) -> Place:
    """A room that no builder has marked, or no room at all, is mundane."""
    sites = records.in_room(Site, room.id) if room else []
    return sites[0].place if sites else Place()


def show(actor: Character) -> Page:
    room = people.room_of(actor)
    return [Text(f"{people.name_of(room)} is {place_of(room).describe()}.")]


def mark(actor: Character | None, room: Room, fields: Mapping[str, str]) -> None:
    """A blank value puts its field back to the ordinary."""
    with act(actor, "place") as action:
        action.standing.require_builder("set what kind of place a room is")
        action.room, action.staff_only = room, True
        site = next(iter(records.in_room(Site, room.id)), Site(room=room.id, place=Place()))
        place = site.place
        if "kind" in fields:
            kind = choose(fields["kind"] or "mundane", PLACE_KINDS, "kind of place", aliases=_ALIASES)
            place = replace(place, kind=cast(PlaceKind, kind))
        if "banality" in fields:
            place = replace(place, banality=number(fields["banality"] or "0", "A place's Banality", 0, 10))
        if place == site.place:
            raise Refusal(f"{people.name_of(room)} is already {place.describe()}.")
        action.save(replace(site, place=place))
        audience = Audience(people=(actor.id,) if actor else (), staff=True)
        action.tell(note(audience, f"{people.name_of(room)} is now {place.describe()}."))
