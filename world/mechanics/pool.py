"""A pool is a list of labelled modifiers. The roll, its explanation and its odds all read that list."""

import math
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from .errors import Refusal
from .words import as_number, fold, quoted, straighten, unquote

POOL_LIMIT = 100
TERM_LIMIT = 20


@dataclass(frozen=True)
class Modifier:
    label: str
    value: int
    hidden: bool = False


@dataclass(frozen=True)
class Bend:
    """What one line of an effect does to a figure."""

    figure: str
    label: str
    how: Literal["set", "by", "times"]
    value: float
    uses_up: Any = None
    """The effect, if it lasts for one roll."""
    up_to: int = 0


def worked_out(base: int, bends: Collection[Bend]) -> int:
    value = min((bend.value for bend in bends if bend.how == "set"), default=base)
    value += sum(bend.value for bend in bends if bend.how == "by")
    return math.floor(value * math.prod(bend.value for bend in bends if bend.how == "times"))


def labelled(figure: str, bends: Iterable[Bend]) -> tuple[Modifier, ...]:
    """What is added to that figure, one sum for each source."""
    sums: dict[str, int] = {}
    for bend in bends:
        if bend.figure == figure and bend.how == "by":
            sums[bend.label] = sums.get(bend.label, 0) + int(bend.value)
    return tuple(Modifier(label, value) for label, value in sums.items() if value)


@dataclass(frozen=True)
class Pool:
    modifiers: tuple[Modifier, ...] = ()
    bends: tuple[Bend, ...] = ()
    """From effects. Those that add dice are among the modifiers as well."""

    @classmethod
    def of_bends(cls, figure: str, bends: Sequence[Bend]) -> "Pool":
        return cls(labelled(figure, bends), tuple(bends)) if bends else cls()

    def __add__(self, other: "Pool") -> "Pool":
        return Pool(self.modifiers + other.modifiers, self.bends + other.bends)

    def figure(self, name: str, base: int) -> int:
        """Something about the roll other than its size, as effects leave it."""
        return worked_out(base, [bend for bend in self.bends if bend.figure == name]) if self.bends else base

    @property
    def total(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    @property
    def has_secrets(self) -> bool:
        return any(modifier.hidden for modifier in self.modifiers)

    def plus(self, label: str, value: int, *, hidden: bool = False) -> "Pool":
        """With one more modifier, unless it is zero."""
        return Pool((*self.modifiers, Modifier(label, value, hidden)), self.bends) if value else self

    def joined(self, *modifiers: Modifier) -> "Pool":
        return Pool(self.modifiers + modifiers, self.bends)

    def known(self) -> "Pool":
        return Pool(tuple(modifier for modifier in self.modifiers if not modifier.hidden), self.bends)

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


@lru_cache(maxsize=1024)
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


def with_numbers(text: str, values: Mapping[str, int]) -> str:
    """A pool with each of those names replaced by its figure."""
    parts = ((term.sign, values.get(fold(term.word), term.word)) for term in terms(text))
    return " ".join(f"{'+' if sign > 0 else '-'} {word}" for sign, word in parts).removeprefix("+ ")


@lru_cache(maxsize=1024)
def plain_dice(word: str) -> int | None:
    """`5`, `5 dice` or `5d10`."""
    return as_number(re.sub(r"(?i) ?(dice|die|d10s?|d)$", "", word))


def terms_with_specialties(text: str) -> tuple[Term, ...]:
    """A word in brackets is a term of its own."""
    return terms(re.sub(r"\(([^()]*)\)", r"+\1", text))
