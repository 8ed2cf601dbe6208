"""Exact chances, as fractions."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm

Distribution = tuple[Fraction, ...]
"""The chance of 0, 1, 2... successes. The last item is the chance of that many or more."""


def sum_of(die: Sequence[Fraction], count: int, ceiling: int) -> Distribution:
    """Successes on `count` dice alike. `die` must be exact below `ceiling`."""
    faces = die[:ceiling]
    scale = lcm(*(chance.denominator for chance in faces))
    weights = [int(chance * scale) for chance in faces]
    ways = [1] + [0] * (ceiling - 1)
    for _ in range(count):
        ways = [sum(w * ways[total - k] for k, w in enumerate(weights[: total + 1])) for total in range(ceiling)]
    below = [Fraction(way, scale**count) for way in ways]
    return (*below, 1 - sum(below, Fraction()))


def at_least(distribution: Distribution, count: int) -> Fraction:
    return sum(distribution[count:], Fraction())
