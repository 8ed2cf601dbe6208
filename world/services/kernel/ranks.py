"""Who is staff, and who is a builder."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from evennia.locks.lockhandler import check_lockstring

from .people import Character, account_of

STORYTELLER = "storyteller"

_on_the_web: dict[int, Any] = {}


@contextmanager
def played_by(account: Any, character: Character) -> Iterator[None]:
    """A character who is not in the game has no account, so a web request lends them its own."""
    before, _on_the_web[character.id] = _on_the_web.get(character.id), account
    try:
        yield
    finally:
        _on_the_web[character.id] = before
        if before is None:
            del _on_the_web[character.id]


def _holds(character: Character, rank: str) -> bool:
    """That rank, as Evennia's locks judge it; or `Storyteller`, which quelling sets aside on the account."""
    account = _on_the_web.get(character.id) or character.account
    quelled = bool(account and account.attributes.get("_quell"))
    holders = [character] if quelled or not account else [character, account]
    if any(permission.removesuffix("s") == STORYTELLER for each in holders for permission in each.permissions.all()):
        return True
    # The locks go by a puppet's account, or when it is quelled by the lower of the two.
    judged = [character] if not account else [account, character] if quelled else [account]
    return all(check_lockstring(each, f"perm({rank}) or perm(Developer)") for each in judged)


def is_staff(character: Character) -> bool:
    return _holds(character, "Admin")


def is_builder(character: Character) -> bool:
    return _holds(character, "Builder")


def is_on_staff(character: Character) -> bool:
    """Even while they are out of the game, and so have no account."""
    with played_by(account_of(character), character):
        return is_staff(character)
