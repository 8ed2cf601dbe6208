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
    counts_as: int | None = None
    """Where an effect has changed the result."""
    is_second: bool = False
    is_treacherous: bool = False

    @property
    def successes(self) -> int:
        if self.counts_as is not None:
            return self.counts_as
        needed = SIDES if self.chance else TARGET
        return sum(face >= needed for face in self.first + self.rerolled + self.added)

    @property
    def outcome(self) -> Outcome:
        if self.chance and (self.first + self.rerolled)[-1] == 1 and self.counts_as is None:
            return "dramatic failure"
        if self.is_treacherous and not self.successes:
            return "dramatic failure"
        if self.successes >= self.exceptional_at:
            return "exceptional success"
        return "success" if self.successes else "failure"

    def verdict(self) -> str:
        plain = self.outcome == "success"
        return prose.successes(self.successes) + ("" if plain else f", {self.outcome}")

    def facts(self, who: int | None = None) -> tuple[Rolled]:
        """For an event that shows the faces."""
        faces, dramatic = self.first + self.rerolled + self.added, self.outcome == "dramatic failure"
        return (Rolled(who=who, faces=faces, successes=self.successes, dramatic=dramatic),)

    def describe(self) -> str:
        """Such as `3 dice [10 4 8, again 9]: 3 successes.`"""
        groups = (("", self.first), ("rote ", self.rerolled), ("again ", self.added))
        faces = ", ".join(name + " ".join(map(str, group)) for name, group in groups if group)
        second = ", thrown a second time," * self.is_second
        return f"{size_of(0 if self.chance else len(self.first))}{second} [{faces}]: {self.verdict()}."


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
    retry: str = ""
    """The result, `failure` or `success`, after which it is thrown once more."""
    more: int = 0
    """Successes added to any success."""
    least: int = 0
    """What any success counts as."""
    unfailing: bool = False
    lifted: bool = False
    """The result is one step better."""
    treacherous: bool = False

    @property
    def is_plain(self) -> bool:
        return not (self.retry or self.more or self.least or self.unfailing or self.lifted or self.treacherous)

    def counted(self, natural: int) -> int:
        if not natural:
            return int(self.unfailing or self.lifted)
        return max(0, natural + self.more, self.least, self.exceptional_at * self.lifted)

    def throw(self, dice: Dice) -> Throw:
        thrown = throw(self.count, dice, again=self.again, rote=self.rote)
        if not self.is_plain:
            if self.retry == ("success" if thrown.successes else "failure"):
                thrown = replace(throw(self.count, dice, again=self.again, rote=self.rote), is_second=True)
            if thrown.outcome != "dramatic failure":
                thrown = replace(thrown, counts_as=self.counted(thrown.successes), is_treacherous=self.treacherous)
            elif self.lifted:
                thrown = replace(thrown, counts_as=0)
        return thrown if self.exceptional_at == EXCEPTIONAL else replace(thrown, exceptional_at=self.exceptional_at)

    def spread(self, ceiling: int) -> Spread:
        natural = distribution(self.count, ceiling + max(0, -self.more), again=self.again, rote=self.rote)
        botch = dramatic_chance(self.count, rote=self.rote)
        if self.is_plain:
            return Spread(natural, botch, self.exceptional_at)
        second = {"failure": natural[0], "success": 1 - natural[0]}.get(self.retry, Fraction())
        failing, succeeding = second + (self.retry != "failure"), second + (self.retry != "success")
        counted = [botch * failing, *[Fraction()] * ceiling]
        for count, chance in enumerate(natural):
            counted[min(ceiling, self.counted(count))] += chance * succeeding if count else (chance - botch) * failing
        botch = counted[0] if self.treacherous else botch * failing
        return Spread(tuple(counted), botch * (not self.lifted), self.exceptional_at)

    def describe(self) -> str:
        qualities = {
            "no-again" if self.again == NO_AGAIN else f"{self.again}-again": self.again != SIDES,
            "rote": self.rote,
            f"exceptional at {self.exceptional_at}": self.exceptional_at != EXCEPTIONAL,
            f"a {self.retry} is thrown again": self.retry,
            f"{self.more:+} to any success": self.more,
            f"a success counts as {self.least} at least": self.least > 1,
            "a failure counts as 1 success": self.unfailing,
            "one step better": self.lifted,
            "a failure is dramatic": self.treacherous,
        }
        named = ", ".join(quality for quality, holds in qualities.items() if holds)
        return named and f" ({named})"


def manner_of(pool: Pool, *, again: int = SIDES, rote: bool = False) -> Manner:
    """With the pool's effects. Of two unusual `again`s, the better counts."""
    if not pool.bends:
        return Manner(pool.total, again, rote)
    unusual = {again, max(TARGET, min(NO_AGAIN, pool.figure("again", SIDES)))} - {SIDES}
    count, unfailing = 0 if pool.figure("chance die", 0) else pool.total, bool(pool.figure("unfailing", 0))
    luck = pool.figure("second chance", 0) - pool.figure("second thoughts", 0)
    return Manner(
        max(1, count) if unfailing else count,
        min(unusual, default=SIDES),
        rote or bool(pool.figure("rote", 0)),
        max(1, pool.figure("exceptional", EXCEPTIONAL)),
        retry={1: "failure", -1: "success"}.get(luck, ""),
        more=pool.figure("successes", 0),
        least=pool.figure("least successes", 0),
        unfailing=unfailing and count > 0,
        lifted=bool(pool.figure("lifted", 0)),
        treacherous=bool(pool.figure("treacherous", 0)),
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
