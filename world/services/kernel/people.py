"""Evennia's characters, as the rules need to know them."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, Protocol, TypeGuard

import evennia
from evennia.accounts.models import AccountDB
from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultCharacter

from ...mechanics.errors import Refusal
from ...mechanics.words import one_line

Room = Any

ID_LIMIT = 2**31
LOCK = "changeling"
AS_NOW, AS_THEN = "\ue000", "\ue001"
MARKS = re.compile("[\ue000-\ue019]")
"""Private-use characters that stand in for a name: see `guises`. They are taken out of whatever is typed."""


class Character(Protocol):
    """An Evennia character, of any typeclass: all that the services use of one."""

    id: int
    key: str
    location: Room
    db_location_id: int | None
    db_account_id: int | None
    db_typeclass_path: str
    cmdset_storage: Any
    home: Room
    account: Any
    aliases: Any
    attributes: Any
    locks: Any
    ndb: Any
    permissions: Any
    sessions: Any

    def msg(self, *args: Any, **kwargs: Any) -> None: ...

    def access(self, accessing_obj: Any, access_type: str = ..., default: bool = ..., **kwargs: Any) -> bool: ...

    def search(self, searchdata: str, **kwargs: Any) -> Any: ...

    def move_to(self, destination: Room, **kwargs: Any) -> bool: ...

    def execute_cmd(self, raw_string: str, **kwargs: Any) -> Any: ...

    def get_display_name(self, looker: Any = None, **kwargs: Any) -> str: ...


def is_character(thing: Any) -> TypeGuard[Character]:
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


def is_played(character: Character) -> bool:
    """Or else it is an NPC: ours, or the host game's own. The lock can say otherwise."""
    if is_npc(character):
        return False
    if character.db_account_id or character.locks.get(LOCK):
        return True
    # Evennia's `create` puts a builder's shopkeeper on the builder's own account.
    return any(account is None or not account.check_permstring("Builder") for account in _owners(character))


def _owners(character: Character) -> Iterator[Any]:
    for id in re.findall(r"\bpid\((\d{1,9})\)", character.locks.get("puppet")):
        yield AccountDB.get_cached_instance(int(id)) or AccountDB.objects.filter(pk=id).first()


def account_of(character: Character) -> Any:
    """Whether or not they are in the game."""
    return character.account or next(filter(None, _owners(character)), None)


def is_locked_out(actor: Character | None, character: Character) -> bool:
    """By a lock on them, or on their room, that the actor does not pass."""
    locked = [each for each in (character, character.location) if each is not None and each.locks.get(LOCK)]
    return not all(each.access(actor or character, LOCK, no_superuser_bypass=True) for each in locked)


def shows_to(looker: Any, character: Character) -> bool:
    return all(character.access(looker, lock, default=True) for lock in ("view", "search"))


def can_go_masked(character: Character) -> bool:
    return is_character(character) and type(character).get_display_name is not DefaultCharacter.get_display_name


def true_name(thing: Any) -> str:
    return one_line(MARKS.sub("", thing.key))


def name_of(thing: Any) -> str:
    """To show. Never compare it with what somebody has typed."""
    return mark(AS_NOW, thing.id) if can_go_masked(thing) else true_name(thing)


def mark(kind: str, number: int) -> str:
    return kind + "".join(chr(0xE010 + int(digit)) for digit in str(number)) + "\ue002"


def present(room: Room) -> list[Character]:
    return [thing for thing in room.contents if is_character(thing)] if room else []


def online() -> list[Character]:
    sessions = evennia.SESSION_HANDLER.get_sessions()
    return list(dict.fromkeys(session.puppet for session in sessions if is_character(session.puppet)))


def room_of(actor: Character) -> Room:
    if actor.location is None:
        raise Refusal("You are nowhere. Go to a room first: 'home' takes you to one.")
    return actor.location


def same_player(character: Character) -> list[Character]:
    """The character, and the others of its account."""
    others = account.characters.all() if (account := account_of(character)) else ()
    return list(dict.fromkeys([character, *filter(None, others)]))


def ids(characters: Iterable[Character]) -> tuple[int, ...]:
    return tuple(character.id for character in characters)


def typeclasses() -> dict[str, Character]:
    """Each path that characters have, with one who has it."""
    paths = ObjectDB.objects.values_list("db_typeclass_path", flat=True).order_by().distinct()
    samples = (ObjectDB.objects.filter(db_typeclass_path=path).first() for path in paths)
    return {each.db_typeclass_path: each for each in samples if is_character(each)}
