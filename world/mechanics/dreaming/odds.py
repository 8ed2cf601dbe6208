"""The exact chances of a Dreaming roll."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, pairwise
from math import comb

from ..odds import Distribution, at_least
from ..pages import Facts, Page
from ..prose import percent, successes
from .dice import SIDES, Manner, Throw

SHOWN = 5


@dataclass(frozen=True)
class Chances:
    spread: Distribution
    botch: Fraction

    @property
    def success(self) -> Fraction:
        return at_least(self.spread, 1)

    @property
    def failure(self) -> Fraction:
        return self.spread[0] - self.botch

    def page(self) -> Page:
        outcomes = [("Success", self.success), ("Failure", self.failure), ("Botch", self.botch)]
        steps = [(f"{successes(n)} or more", at_least(self.spread, n)) for n in range(2, len(self.spread))]
        return [facts(outcomes), facts(steps)]


def facts(named: list[tuple[str, Fraction]]) -> Facts:
    return Facts([f"{name} {percent(chance)}" for name, chance in named if chance])


@lru_cache(maxsize=1024)
def chances(count: int, difficulty: int, manner: Manner, ceiling: int = SHOWN) -> Chances:
    """The spread runs from 0 successes to `ceiling` or more."""
    if manner.doomed:
        return Chances((Fraction(1), *[Fraction()] * ceiling), Fraction(1))
    if manner.second_chance:
        once = chances(count, difficulty, replace(manner, second_chance=False), ceiling)
        at_most = [Fraction(), *(each**2 for each in accumulate(once.spread))]
        return Chances(tuple(high - low for low, high in pairwise(at_most)), once.botch**2)
    nets = _nets(count, difficulty, manner, ceiling + max(0, -manner.bonus))
    spread = [Fraction()] * ceiling
    for net, chance in nets.items():
        if (counted := manner.counted(net)) < ceiling:
            spread[counted] += chance
    if manner.is_safe:
        botch = Fraction()
    elif manner.second_edition:
        botch = sum((chance for net, chance in nets.items() if net < 0), Fraction())
    else:
        botch = Fraction(difficulty - 1, SIDES) ** count - Fraction(difficulty - 2, SIDES) ** count
    return Chances((*spread, 1 - sum(spread, Fraction())), botch)


def _nets(count: int, difficulty: int, manner: Manner, ceiling: int) -> dict[int, Fraction]:
    """Successes less ones, exact below the ceiling."""
    # A die that rolls again ends on 1 to 9, however many 10s came first.
    sides = SIDES - manner.tens_roll_again
    die = Counter(
        Throw((face,), difficulty, manner).hits - (face == 1 and manner.ones_remove) for face in range(1, sides + 1)
    )
    ways = Counter({0: 1})
    for _ in range(count):
        following: Counter[int] = Counter()
        for net, way in ways.items():
            for worth, faces in die.items():
                following[net + worth] += way * faces
        ways = following
    if not manner.tens_roll_again or not count:
        return {net: Fraction(way, sides**count) for net, way in ways.items()}
    return {
        net: sum(
            (
                Fraction(
                    ways[net - tens * (1 + manner.tens_double)] * comb(count + tens - 1, tens), SIDES ** (count + tens)
                )
                for tens in range(net + count + 1)
            ),
            Fraction(),
        )
        for net in range(-count, ceiling)
    }
