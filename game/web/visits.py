"""Accounts on the web, which act through their characters whether or not those are in the game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

import evennia
from django.conf import settings
from evennia.accounts.models import AccountDB
from evennia.utils.ansi import strip_ansi
from evennia.utils.utils import class_from_module

from ...world.mechanics.errors import NotAllowed, Refusal
from ...world.services.accounts import logins
from ...world.services.kernel import guises, people
from ...world.services.kernel.access import Standing
from ...world.services.kernel.people import Character
from ...world.services.kernel.ranks import is_builder, played_by

Result = TypeVar("Result")


@dataclass(frozen=True)
class Visitor:
    name: str
    characters: tuple[tuple[int, str], ...]
    """Ids and names. The first is the one that they act as."""
    storyteller: bool = False
    builder: bool = False


def describe(account_id: int, chosen: int | None) -> Visitor:
    account = _account(account_id)
    characters = _characters(account, chosen)
    names = tuple((each.id, people.true_name(each)) for each in characters)
    if not characters:
        return Visitor(account.key, names)
    with played_by(account, characters[0]):
        standing = Standing(characters[0])
        return Visitor(account.key, names, standing.staff or standing.tells_scene, is_builder(characters[0]))


def act_as(account_id: int, chosen: int | None, work: Callable[[Character], Result], *, or_any: bool = False) -> Result:
    """With `or_any`, which is for reading, their other characters are tried if that one is refused."""
    account = _account(account_id)
    characters = _characters(account, chosen)
    refusals: list[Refusal] = []
    for character in characters if or_any else characters[:1]:
        try:
            with played_by(account, character), guises.refusing_to(character):
                return guises.as_read_by(character, work(character))
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0] if refusals else NotAllowed("Your account has no character yet. Make one in the game first.")


def register(name: str, password: str, address: str) -> None:
    if not settings.NEW_ACCOUNT_REGISTRATION_ENABLED:
        raise NotAllowed("This game is not taking new players on its own. Ask its staff for an account.")
    # Evennia would otherwise make the account, and only then refuse its character.
    if fault := logins.new_name_fault(name) or class_from_module(settings.BASE_CHARACTER_TYPECLASS).validate_name(name):
        raise Refusal(strip_ansi(fault))
    account, errors = _accounts().create(username=name, password=password, ip=address)
    if not account:
        raise Refusal(strip_ansi(" ".join(map(str, errors))))


def change_password(account_id: int, password: str) -> None:
    account = _account(account_id)
    is_valid, error = account.validate_password(password, account=account)
    if not is_valid:
        raise Refusal(" ".join(error.messages))
    account.set_password(password)
    account.save()


def hang_up(browser_sessions: Iterable[str]) -> None:
    for key in browser_sessions:
        for session in evennia.SESSION_HANDLER.sessions_from_csessid(key):
            evennia.SESSION_HANDLER.disconnect(session, "You logged out.")


def _accounts() -> Any:
    return class_from_module(settings.BASE_ACCOUNT_TYPECLASS)


def _account(id: int) -> Any:
    account = AccountDB.get_cached_instance(id) or AccountDB.objects.filter(pk=id).first()
    if account is None or not account.is_active or account.is_banned(username=account.username):
        raise NotAllowed("This account can no longer be used. Ask the game's staff.")
    return account


def _characters(account: Any, chosen: int | None) -> list[Character]:
    """The chosen one first, and then whoever they are playing, or last played."""
    playing = account.get_all_puppets()
    own = [each for each in account.characters.all() if each and each.access(account, "puppet")]
    found = [each for each in dict.fromkeys([*playing, *own]) if people.is_character(each)]
    return sorted(found, key=lambda each: (each.id != chosen, each not in playing, each != account.db._last_puppet))
