"""Getting to where somebody is: a player by invitation, and staff at will."""

from collections.abc import Sequence

from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultRoom

from ...mechanics.errors import NotAllowed, Refusal, Unknown
from ...mechanics.pages import Page, Text
from ...mechanics.prose import MINUTE, listed
from ...mechanics.words import as_number, fold, one_line, quoted
from ..kernel import blocking, delivery, lookup, people, runtime
from ..kernel.access import Standing
from ..kernel.people import Character, Room
from ..kernel.ranks import is_staff
from ..scenes import slow_scenes


def invite(actor: Character, guests: Sequence[Character]) -> Page:
    room, now = people.room_of(actor), runtime.now()
    if slow_scenes.is_set_apart(room):
        raise Refusal("This is a slow scene's own room. scene/invite <names> asks people into it.")
    for guest in guests:
        blocking.require_heard(actor, guest)
        if guest.location in (room, None):
            raise Refusal(f"{people.name_of(guest)} is {'here already' if guest.location else 'not in the game'}.")
        if _invitations(guest).get(actor.id, (0, 0))[1] > now - MINUTE:
            raise Refusal(f"You have just asked {people.name_of(guest)}. Give them a minute.")
    for guest in guests:
        guest.ndb.changeling_invitations = {**_invitations(guest), actor.id: (room.id, now)}
        name = people.name_of(actor)
        delivery.say(
            guest, f"{name} asks you over to {one_line(room.key)}. meet/join {name} takes you there.", "prompt"
        )
    return [Text(f"You ask {listed(map(people.name_of, guests))} over.")]


def join(actor: Character, host: Character | None) -> None:
    """With no host, whoever asked last."""
    asked = _invitations(actor)
    host = host or people.by_id(max(asked, key=lambda id: asked[id][1], default=None))
    if host is None or host.location is None:
        raise Refusal("Nobody in the game has asked you over. meet <name> asks them to come to you.")
    if not is_staff(actor):
        if asked.get(host.id, (None,))[0] != host.db_location_id:
            raise NotAllowed(f"{people.name_of(host)} must ask you over first, with meet, and stay where they are.")
        slow_scenes.require_free_to_go(actor)
        if not host.location.access(actor, "teleport_here", default=True):
            raise NotAllowed("This game lets nobody be carried from here to there. Walk.")
    actor.ndb.changeling_invitations = {id: each for id, each in asked.items() if id != host.id}
    _move(actor, host.location)


def bring(actor: Character, guests: Sequence[Character], place: str = "") -> Page:
    """To that room, or that person's; or here."""
    Standing(actor).require_staff("move people")
    room = room_called(actor, place)
    if away := [people.name_of(each) for each in guests if each.location is None]:
        raise Refusal(f"Nobody was moved, since not all are in the game: {listed(away)}.")
    for guest in (each for each in guests if each.location != room):
        if guest != actor:
            delivery.say(guest, f"{people.name_of(actor)} moves you to {one_line(room.key)}.", "prompt")
        _move(guest, room)
    return [Text(f"Moved to {one_line(room.key)}: {listed(map(people.name_of, guests))}.")]


def room_called(actor: Character, typed: str) -> Room:
    Standing(actor).require_staff("name a room")
    if fold(typed) in ("", "here", "me"):
        return people.room_of(actor)
    id = as_number(typed.removeprefix("#"))
    named = ObjectDB.objects.filter(pk=id) if id else ObjectDB.objects.filter(db_key__icontains=one_line(typed))
    rooms = [each for each in named.filter(db_location=None)[:200] if isinstance(each, DefaultRoom)]
    rooms = [each for each in rooms if id or not slow_scenes.is_set_apart(each)]
    rooms = [each for each in rooms if fold(each.key) == fold(typed)] or rooms
    if len(rooms) > 1:
        raise Refusal(f"{quoted(typed)} could be {listed((f'{each.key} (#{each.id})' for each in rooms[:8]), 'or')}.")
    try:
        return rooms[0] if rooms else people.room_of(lookup.find(actor, typed))
    except Refusal:
        raise Unknown(f"No room, and nobody in the game, is called {quoted(typed)}.") from None


def _invitations(guest: Character) -> dict[int, tuple[int, float]]:
    """By host: the room, and when."""
    asked = guest.ndb.changeling_invitations or {}
    return {id: each for id, each in asked.items() if each[1] > runtime.now() - runtime.offer_time()}


def _move(character: Character, room: Room) -> None:
    if character.location == room:
        raise Refusal("You are there already.")
    if not character.move_to(room, move_type="teleport"):
        raise Refusal(f"This game kept {people.name_of(character)} from moving.")
