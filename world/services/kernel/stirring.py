"""Telling open pages that what they show has changed, so that none has to keep asking."""

from collections import Counter
from collections.abc import Callable, Iterable

from . import people

EVERYWHERE = 0
by_room: Counter[int] = Counter()
"""How often something has happened there, since the Server started."""
listeners: list[Callable[[set[int]], None]] = []
"""Each is given the characters whose sheet, fight or surroundings have changed."""


def stir(rooms: Iterable[int | None], characters: set[int]) -> None:
    places = {*rooms, *(each.db_location_id for each in filter(None, map(people.by_id, characters)))}
    by_room.update(each for each in places if each is not None)
    nudge(characters)


def nudge(characters: set[int]) -> None:
    """For a change that only they can see."""
    for listener in listeners:
        listener(characters)
