"""Names as each reader knows them, in a game whose characters can go masked or unintroduced.

The rules are given a mark in place of such a name, and it is filled in on the way to a reader. So an outlet that
forgot to would show nonsense, and never the name. Stored text has marks that say how they were known at the time.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any, TypeVar

from evennia.utils import logger
from evennia.utils.ansi import strip_ansi

from ...mechanics.errors import Refusal
from ...mechanics.texts import each_text
from ...mechanics.words import free_text, one_line
from ...models import Guise
from . import people
from .people import AS_NOW, AS_THEN, MARKS, Character
from .ranks import is_staff

Value = TypeVar("Value")
SOMEBODY = "somebody"
_LONGEST = 80
_MARK = re.compile(f"([{AS_NOW}{AS_THEN}])([\ue010-\ue019]+)\ue002")
_OPENS_A_SENTENCE = re.compile(r"(?:^|[.!?] )$")


def seen_name(character: Character, reader: Any) -> str:
    """With no reader, what a stranger would call them."""
    if not people.can_go_masked(character) or (people.is_character(reader) and is_staff(reader)):
        return people.true_name(character)
    try:
        # A room knows nobody. To many a typeclass, no looker at all means the true name.
        name = character.get_display_name(reader or character.location or character.home)
    except Exception:  # noqa: BLE001 - a host's hook must not stop the rules
        logger.log_trace()
        name = ""
    # Without the signs that our commands split on, so that it can be typed back.
    return free_text(re.sub(r"[=:,]", " ", one_line(MARKS.sub("", strip_ansi(str(name)))))[:_LONGEST], "") or SOMEBODY


def as_read_by(reader: Character | None, value: Value) -> Value:
    """Text, or pages and other plain values that hold it. With no reader, for strangers."""
    return _filled(value, partial(_name_for, reader, False))


@contextmanager
def refusing_to(reader: Character | None) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refusal.args = as_read_by(reader, refusal.args)
        raise


def unmasked(value: Value) -> Value:
    """For the game's owner."""
    return _filled(value, partial(_name_for, None, True))


def as_of_now(value: Value, readers: Iterable[int]) -> Value:
    """To store, so that a mask put on or taken off later changes nothing in it."""
    noted = cache(lambda id: people.mark(AS_THEN, _noted(id, readers)))

    def fix(found: re.Match[str]) -> str:
        return noted(_number(found)) if found[1] == AS_NOW else found[0]

    return each_text(value, lambda text: _MARK.sub(fix, text) if AS_NOW in text else text)


def _filled(value: Value, name_for: Callable[[str, int], str]) -> Value:
    names: dict[str, str] = {}

    def fill(found: re.Match[str]) -> str:
        name = names[found[0]] = names.get(found[0]) or name_for(found[1], _number(found))
        return name[:1].upper() + name[1:] if _OPENS_A_SENTENCE.search(found.string[: found.start()]) else name

    def change(text: str) -> str:
        return MARKS.sub("", _MARK.sub(fill, text)) if AS_NOW in text or AS_THEN in text else text

    return each_text(value, change)


def _number(found: re.Match[str]) -> int:
    return int("".join(str(ord(digit) - 0xE010) for digit in found[2])[:18])


def _name_for(reader: Character | None, sees_all: bool, kind: str, id: int) -> str:
    if kind == AS_NOW:
        character = people.by_id(id) if id < people.ID_LIMIT else None
        if not people.is_character(character):
            return SOMEBODY
        return people.true_name(character) if sees_all else seen_name(character, reader)
    guise = Guise.objects.filter(pk=id).first()
    if guise is None:
        return SOMEBODY
    if sees_all or (people.is_character(reader) and is_staff(reader)):
        return str(guise.true_name)
    return str(guise.known_as.get(str(getattr(reader, "id", "")), guise.to_strangers))


def _noted(id: int, readers: Iterable[int]) -> int:
    character = people.by_id(id)
    if character is None:
        return 0
    to_strangers = seen_name(character, None)
    # Staff may cease to be, so what they know as staff is not kept.
    others = [each for each in map(people.by_id, {id, *readers}) if each is not None and not is_staff(each)]
    known_as = {str(each.id): name for each in others if (name := seen_name(character, each)) != to_strangers}
    facts = {"true_name": people.true_name(character), "to_strangers": to_strangers, "known_as": known_as}
    last = Guise.objects.filter(character=id).last()
    if last is None or any(getattr(last, field) != value for field, value in facts.items()):
        last = Guise.objects.create(character=id, **facts)
    return int(last.pk)
