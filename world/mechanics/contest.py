"""Two rolls against each other."""

from typing import Any

from .dice import Dice
from .rolls import Check, Result

TIE_LIMIT = 20


def contest(first: Check[Any], second: Check[Any], dice: Dice, *, reroll_ties: bool) -> list[tuple[Result, Result]]:
    """Every pair of rolls; the last decides. Pools that can hardly succeed may still end tied."""
    pairs = [(first.roll(dice), second.roll(dice))]
    while reroll_ties and len(pairs) < TIE_LIMIT and pairs[-1][0].successes == pairs[-1][1].successes:
        pairs.append((first.roll(dice), second.roll(dice)))
    return pairs
