"""Two rolls against each other."""

from collections.abc import Iterator
from typing import Any

from .dice import Dice
from .events import Event, note
from .pool import Modifier
from .prose import successes
from .rolls import Check, Secrecy, announce
from .ruleset import Ruleset
from .sheet import Sheet
from .words import number

TIE_LIMIT = 20


NOBODY = 0
"""The id of an opponent who is only a number of dice."""


def resistance(rules: Ruleset[Any], other: Sheet, traits: str) -> Modifier:
    if other.id == NOBODY:
        return Modifier("resistance", -number(traits, "The resistance", 0, 100))
    return Modifier(f"{other.name}'s {traits}", -rules.resistance(other, traits))


def play(
    rules: Ruleset[Any], first: Check[Any], second: Check[Any], dice: Dice, purpose: str, secrecy: Secrecy
) -> Iterator[Event]:
    """Pools that can hardly succeed may still end tied."""
    sheet, other, margin = first.sheet, second.sheet, 0
    audience = secrecy.outcome_audience(*(each.id for each in (sheet, other) if each.id != NOBODY))
    for again in range(TIE_LIMIT if rules.contests_reroll_ties else 1):
        mine, theirs = first.roll(dice), second.roll(dice)
        if again:
            yield note(audience, "A tie, so both roll again.")
        yield from announce(sheet, mine, purpose, secrecy)
        if other.id == NOBODY:
            yield note(audience, f"{other.name} rolls {theirs.in_brief}", facts=theirs.facts)
        else:
            yield from announce(other, theirs, "", secrecy)
        if margin := mine.successes - theirs.successes:
            break
    winner = sheet.name if margin > 0 else other.name
    yield note(audience, f"{winner} wins by {successes(abs(margin))}." if margin else "It ends in a tie.")
