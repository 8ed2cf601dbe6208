"""A pool is a list of labelled modifiers. The roll, its explanation and its odds all read that list."""

import re
from dataclasses import dataclass

from .errors import Refusal
from .words import quoted, straighten, unquote

POOL_LIMIT = 100
TERM_LIMIT = 20


@dataclass(frozen=True)
class Modifier:
    label: str
    value: int
    hidden: bool = False


@dataclass(frozen=True)
class Pool:
    modifiers: tuple[Modifier, ...] = ()

    @property
    def total(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    @property
    def has_secrets(self) -> bool:
        return any(modifier.hidden for modifier in self.modifiers)

    def plus(self, label: str, value: int, *, hidden: bool = False) -> "Pool":
        """With one more modifier, unless it is zero."""
        return Pool((*self.modifiers, Modifier(label, value, hidden))) if value else self

    def joined(self, *modifiers: Modifier) -> "Pool":
        return Pool(self.modifiers + modifiers)

    def known(self) -> "Pool":
        return Pool(tuple(modifier for modifier in self.modifiers if not modifier.hidden))

    def checked(self) -> "Pool":
        if self.total > POOL_LIMIT:
            raise Refusal(f"That is more than {POOL_LIMIT} dice, which is the limit. Use a smaller pool.")
        return self

    def itemised(self) -> str:
        """Such as `Wits 3 + Composure 2 - wounds 1`."""
        parts = []
        for modifier in self.modifiers:
            label = f"hidden {modifier.label}" if modifier.hidden else modifier.label
            parts += ["-" if modifier.value < 0 else "+", f"{label} {abs(modifier.value)}".strip()]
        return " ".join(parts).removeprefix("+ ") or "0"


def pool_of(label: str, value: int) -> Pool:
    return Pool((Modifier(label, value),))


@dataclass(frozen=True)
class Term:
    sign: int
    word: str


def terms(text: str) -> tuple[Term, ...]:
    """Split `wits + composure - 1` into signed words."""
    typed = unquote(straighten(text))
    pieces = re.findall(r"([+\- ]*)([^+-]+|$)", typed)
    found = tuple(Term((-1) ** signs.count("-"), word.strip()) for signs, word in pieces if signs or word)
    if not found:
        raise Refusal("Name a pool, such as wits+composure or 5.")
    if not found[-1].word:
        raise Refusal(f"{quoted(text)} ends in a sign. Put a trait or a number after it.")
    if len(found) > TERM_LIMIT:
        raise Refusal(f"A pool can have {TERM_LIMIT} parts at most. Add some of them up first.")
    return found
