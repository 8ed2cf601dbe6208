"""Whom a player will not hear from. It goes by accounts, so that another character does not get round it."""

from typing import Any

from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.pages import Page, Text, hint
from ...mechanics.prose import listed
from ...mechanics.words import choose
from . import guises, people
from .people import Character
from .ranks import is_staff

LIMIT = 200
_BLOCKED = "changeling_blocked"
"""By character's id: their name, and their account's id."""


def holder_of(character: Character) -> Any:
    """What keeps a player's own settings."""
    return people.account_of(character) or character


def blocks(reader: Character, sender: Character) -> bool:
    return is_blocked_by(holder_of(reader), sender)


def is_blocked_by(holder: Any, sender: Character) -> bool:
    blocked, account = _list(holder), people.account_of(sender)
    is_listed = sender.id in blocked or (account is not None and account.id in (id for _, id in blocked.values()))
    return is_listed and not is_staff(sender)


def blocks_account(holder: Any, account: Any) -> bool:
    return account.id in (id for _, id in _list(holder).values()) and not account.check_permstring("Admin")


def require_heard(sender: Character, reader: Character, known_as: str = "") -> None:
    name = known_as or people.name_of(reader)
    if not people.is_played(reader) and not is_staff(reader):
        raise Refusal(f"{name} is no player's character, and reads nothing.")
    if blocks(reader, sender):
        raise NotAllowed(f"{name} is not taking messages from you, so nothing was sent.")


def show(actor: Character) -> Page:
    names = [name for name, _ in _list(holder_of(actor)).values()]
    words = f"You have blocked {listed(names)}." if names else "You have blocked nobody."
    return [Text(words), hint("block <name> stops their pages, mail and invitations. block/remove <name> ends that.")]


def add(actor: Character, other: Character) -> Page:
    blocked, name = _list(holder_of(actor)), guises.seen_name(other, actor)
    if other in people.same_player(actor):
        raise Refusal("That is a character of your own.")
    if len(blocked) >= LIMIT:
        raise Refusal(f"You can block {LIMIT} people at most. block/remove one first.")
    holder_of(actor).attributes.add(
        _BLOCKED, {**blocked, other.id: (name, getattr(people.account_of(other), "id", None))}
    )
    return [Text(f"{name}'s player can no longer page, mail or invite you, unless they are staff. They are not told.")]


def remove(actor: Character, typed: str) -> Page:
    blocked = _list(holder_of(actor))
    name = choose(typed, [name for name, _ in blocked.values()], "blocked player", hint="'block' lists them.")
    holder_of(actor).attributes.add(_BLOCKED, {id: each for id, each in blocked.items() if each[0] != name})
    return [Text(f"{name} is no longer blocked.")]


def _list(holder: Any) -> dict[int, tuple[str, int | None]]:
    return dict(holder.attributes.get(_BLOCKED) or {})
