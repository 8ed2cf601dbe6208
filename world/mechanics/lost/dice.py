"""Lost's dice: d10s, with 8 or more a success."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from .. import prose
from ..dice import Dice
from ..facts import Rolled
from ..odds import Distribution, sum_of
from ..pool import Pool
from ..rolls import EXCEPTIONAL, Spread

SIDES = 10
TARGET = 8
NO_AGAIN = SIDES + 1

Outcome = Literal["dramatic failure", "failure", "success", "exceptional success"]


@dataclass(frozen=True)
class Throw:
    first: tuple[int, ...]
    rerolled: tuple[int, ...] = ()
    """What rote made of the failed dice."""
    added: tuple[int, ...] = ()
    """The dice that 10-again and its like brought."""
    chance: bool = False
    exceptional_at: int = EXCEPTIONAL

    @property
    def successes(self) -> int:
        needed = SIDES if self.chance else TARGET
        return sum(face >= needed for face in self.first + self.rerolled + self.added)

    @property
    def outcome(self) -> Outcome:
        if self.chance and (self.first + self.rerolled)[-1] == 1:
            return "dramatic failure"
        if self.successes >= self.exceptional_at:
            return "exceptional success"
        return "success" if self.successes else "failure"

    def verdict(self) -> str:
        plain = self.outcome == "success"
        return prose.successes(self.successes) + ("" if plain else f", {self.outcome}")

    def facts(self, who: int | None = None) -> tuple[Rolled]:
        """For an event that shows the faces."""
        return (Rolled(who=who, faces=self.first + self.rerolled + self.added, successes=self.successes),)

    def describe(self) -> str:
        """Such as `3 dice [10 4 8, again 9]: 3 successes.`"""
        groups = (("", self.first), ("rote ", self.rerolled), ("again ", self.added))
        faces = ", ".join(name + " ".join(map(str, group)) for name, group in groups if group)
        return f"{size_of(0 if self.chance else len(self.first))} [{faces}]: {self.verdict()}."


def size_of(count: int) -> str:
    return prose.dice(count) if count > 0 else "a chance die"


def throw(count: int, dice: Dice, *, again: int = SIDES, rote: bool = False) -> Throw:
    if count <= 0:
        face = dice(SIDES)
        return Throw((face,), (dice(SIDES),) if rote and 1 < face < SIDES else (), chance=True)
    first = tuple(dice(SIDES) for _ in range(count))
    rerolled = tuple(dice(SIDES) for face in first if rote and face < TARGET)
    owed = sum(face >= again for face in first + rerolled)
    added = []
    while owed:
        added.append(dice(SIDES))
        owed -= added[-1] < again
    return Throw(first, rerolled, tuple(added))


@dataclass(frozen=True)
class Manner:
    """How a pool is thrown. The roll, its wording and its odds all read this."""

    count: int
    again: int = SIDES
    rote: bool = False
    exceptional_at: int = EXCEPTIONAL

    def throw(self, dice: Dice) -> Throw:
        thrown = throw(self.count, dice, again=self.again, rote=self.rote)
        return thrown if self.exceptional_at == EXCEPTIONAL else replace(thrown, exceptional_at=self.exceptional_at)

    def spread(self, ceiling: int) -> Spread:
        successes = distribution(self.count, ceiling, again=self.again, rote=self.rote)
        return Spread(successes, dramatic_chance(self.count, rote=self.rote), self.exceptional_at)

    def describe(self) -> str:
        qualities = {
            "no-again" if self.again == NO_AGAIN else f"{self.again}-again": self.again != SIDES,
            "rote": self.rote,
            f"exceptional at {self.exceptional_at}": self.exceptional_at != EXCEPTIONAL,
        }
        named = ", ".join(quality for quality, holds in qualities.items() if holds)
        return named and f" ({named})"


def manner_of(pool: Pool, *, again: int = SIDES, rote: bool = False) -> Manner:
    """With the pool's effects. Of two unusual `again`s, the better counts."""
    if not pool.bends:
        return Manner(pool.total, again, rote)
    unusual = {again, max(TARGET, min(NO_AGAIN, pool.figure("again", SIDES)))} - {SIDES}
    return Manner(
        0 if pool.figure("chance die", 0) else pool.total,
        min(unusual, default=SIDES),
        rote or bool(pool.figure("rote", 0)),
        max(1, pool.figure("exceptional", EXCEPTIONAL)),
    )


@lru_cache(maxsize=1024)
def distribution(count: int, ceiling: int = EXCEPTIONAL, *, again: int = SIDES, rote: bool = False) -> Distribution:
    """The chances of 0, 1... successes, up to `ceiling` or more."""
    if count <= 0:
        success = _chance_die_face(rote)
        return (1 - success, success, *[Fraction()] * (ceiling - 1))
    fails = Fraction(TARGET - 1, SIDES)
    adds_a_die = Fraction(NO_AGAIN - again, SIDES)
    die = [fails, 1 - fails - adds_a_die + adds_a_die * fails]
    while len(die) < ceiling:
        die.append(die[-1] * adds_a_die)
    if rote:
        die = [fails * fails, *(chance * (1 + fails) for chance in die[1:])]
    return sum_of(die, count, ceiling)


def dramatic_chance(count: int, *, rote: bool = False) -> Fraction:
    return _chance_die_face(rote) if count <= 0 else Fraction()


def _chance_die_face(rote: bool) -> Fraction:
    """The chance that a chance die ends on its 10, which is also that of its 1."""
    face = Fraction(1, SIDES)
    return face + (1 - 2 * face) * face if rote else face
