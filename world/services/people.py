"""Finding characters."""

import re
from collections.abc import Iterable
from typing import Any

import evennia
from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultCharacter

from ..mechanics.errors import Refusal, Unknown
from ..mechanics.prose import listed
from ..mechanics.words import NAME_LIMIT, fold, one_line, quoted, straighten, suggestion, unquote

Character = Any
"""An Evennia character, of any typeclass."""
Room = Any

GROUP_LIMIT = 50
ID_LIMIT = 2**31
EVERYONE = ("here", "all", "everyone")


def is_character(thing: Any) -> bool:
    return isinstance(thing, DefaultCharacter)


def is_npc(character: Character) -> bool:
    return bool(getattr(character, "is_changeling_npc", False))


def is_online(character: Character) -> bool:
    return bool(character.sessions.count())


def by_id(id: int | None) -> Any:
    """A character or a room, unless it has been deleted."""
    if id is None:
        return None
    found = ObjectDB.get_cached_instance(id)
    return found if found is not None and found.pk else ObjectDB.objects.filter(pk=id).first()


def numbered(id: int) -> Character:
    found = by_id(id) if 0 < id < ID_LIMIT else None
    if not is_character(found):
        raise Unknown(f"There is no character #{id}.")
    return found


def name_of(character: Character) -> str:
    return one_line(character.key)


def present(room: Room) -> list[Character]:
    return [thing for thing in room.contents if is_character(thing)] if room else []


def online() -> list[Character]:
    sessions = evennia.SESSION_HANDLER.get_sessions()
    return list(dict.fromkeys(session.puppet for session in sessions if is_character(session.puppet)))


def room_of(actor: Character) -> Room:
    if actor.location is None:
        raise Refusal("You are nowhere. Go to a room first: 'home' takes you to one.")
    return actor.location


def find(actor: Character, typed: str) -> Character:
    """Oneself by default; then a name here or anywhere; then the start of a name here."""
    word = fold(typed)
    if word in ("", "me", "self", "myself"):
        return actor
    if dbref := re.fullmatch(r"#([0-9]{1,12})", word):
        matches = [thing for thing in [by_id(int(dbref[1]))] if is_character(thing)]
    else:
        nearby = [other for other in present(actor.location) if other.access(actor, "search", default=True)]
        matches = (
            [other for other in nearby if fold(other.key) == word]
            or _named_anywhere(typed)
            or [other for other in nearby if word in map(fold, other.aliases.all())]
            or [other for other in nearby if f" {word}" in f" {fold(other.key)}"]
        )
    if len(matches) > 1:
        choices = listed([f"{name_of(other)} (#{other.id})" for other in matches[:8]], "or")
        raise Refusal(f"{quoted(typed)} could be {choices}. Type more of the name, or the number with its #.")
    if not matches and "," in typed:
        raise Unknown(f"There is no character called {quoted(typed)}. This command takes one name at a time.")
    if not matches:
        advice = suggestion(typed, [name_of(other) for other in present(actor.location)])
        advice = advice if advice.startswith("Did") else "Someone who is elsewhere needs their full name."
        raise Unknown(f"There is no character called {quoted(typed)}. {advice}")
    return matches[0]


def find_group(actor: Character, typed: str) -> list[Character]:
    """Names with commas between them. `here` is every other player in the room."""
    names = [name for name in straighten(typed).split(",") if name.strip()]
    if not names:
        raise Refusal("Name somebody: one name, several with commas between them, or 'here'.")
    if len(names) > GROUP_LIMIT:
        raise Refusal(f"Name at most {GROUP_LIMIT} characters at once.")
    group: list[Character] = []
    for name in names:
        if fold(name) in EVERYONE:
            group += [other for other in present(actor.location) if other != actor and not is_npc(other)]
        else:
            group.append(find(actor, name))
    if not group:
        raise Refusal("No other player is here. Name the characters instead.")
    return list(dict.fromkeys(group))


def same_player(character: Character) -> list[Character]:
    """The character, and the others of its account."""
    others = character.account.characters.all() if character.account else ()
    return list(dict.fromkeys([character, *filter(None, others)]))


def ids(characters: Iterable[Character]) -> tuple[int, ...]:
    return tuple(character.id for character in characters)


def _named_anywhere(typed: str) -> list[Character]:
    name = unquote(one_line(typed))[: NAME_LIMIT * 4]
    found = filter(is_character, ObjectDB.objects.filter(db_key__iexact=name)[:GROUP_LIMIT])
    return [each for each in found if each.db_location_id or not is_npc(each)]
