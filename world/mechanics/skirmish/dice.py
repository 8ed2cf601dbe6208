"""A roll is d10s for successes, and then one d20 that gives only the natural 1 and the natural 20."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from ..dice import Dice
from ..facts import Rolled
from ..odds import Distribution, at_least
from ..pages import Facts, Page, Table, hint
from ..pool import POOL_LIMIT, Pool
from ..prose import dice as dice_count
from ..prose import percent, successes
from .sheet import Rules

SIDES, FATE_SIDES = 10, 20
NATURAL = Fraction(1, FATE_SIDES)
CRITICAL_MARGIN = 5
DEFENSES_SHOWN = (0, 3, 5, 7, 10)


@dataclass(frozen=True)
class Throw:
    faces: tuple[int, ...]
    fate: int
    hits: int

    @property
    def botched(self) -> bool:
        return self.fate == 1

    @property
    def natural_twenty(self) -> bool:
        return self.fate == FATE_SIDES

    @property
    def successes(self) -> int:
        return 0 if self.botched else self.hits

    def facts(self, who: int | None = None) -> tuple[Rolled]:
        """For an event that shows the faces."""
        return (Rolled(who=who, faces=self.faces, successes=self.successes),)

    def describe(self) -> str:
        """The d20 stays outside the brackets, where a client would count it among the d10s."""
        outcome = "a botch" if self.botched else successes(self.hits)
        fate = f"natural {self.fate}" if self.botched or self.natural_twenty else f"d20={self.fate}"
        return f"{dice_count(len(self.faces))} [{' '.join(map(str, self.faces))}]: {outcome} ({fate})."


def size(pool: Pool) -> int:
    return max(1, min(pool.total, POOL_LIMIT))


def throw(count: int, rules: Rules, dice: Dice) -> Throw:
    faces = tuple(dice(SIDES) for _ in range(count))
    return Throw(faces, dice(FATE_SIDES), sum(face >= rules.options.success_on for face in faces))


def margin(attack: Throw, defense: Throw | None) -> int:
    """A botched defense counts for nothing, and gives the attacker one success more."""
    if defense is None or attack.botched:
        return attack.successes - (defense.successes if defense else 0)
    return attack.successes - defense.successes + defense.botched


def hits_on(count: int, rules: Rules) -> Distribution:
    hit = Fraction(SIDES + 1 - rules.options.success_on, SIDES)
    return tuple(comb(count, hits) * hit**hits * (1 - hit) ** (count - hits) for hits in range(count + 1))


def chance_of_margin(count: int, against: int, wanted: int, rules: Rules) -> Fraction:
    """With no dice against it, the target makes no roll, and so cannot botch."""
    mine = hits_on(count, rules)
    beaten = sum(chance * at_least(mine, hits + wanted) for hits, chance in enumerate(hits_on(against, rules)))
    slip = NATURAL if against else 0
    return (1 - NATURAL) * ((1 - slip) * beaten + slip * at_least(mine, wanted - 1))


def odds_page(count: int, rules: Rules) -> Page:
    steps = {wanted: chance_of_margin(count, 0, wanted, rules) for wanted in range(1, min(count, 8) + 1)}
    return [
        Facts([f"{successes(wanted)} or more {percent(chance)}" for wanted, chance in steps.items()]),
        Facts([f"Botch {percent(NATURAL)}", f"Natural 20 {percent(NATURAL)}"]),
    ]


def opposed_odds_page(count: int, rules: Rules) -> Page:
    """Against pools of several sizes, so that a preview gives away nothing of the target's sheet."""
    rows = [
        (
            dice_count(against) if against else "no defense",
            *(percent(chance_of_margin(count, against, wanted, rules)) for wanted in (1, 3, CRITICAL_MARGIN)),
        )
        for against in DEFENSES_SHOWN
    ]
    headers = ("Against", "Wins", "By 3 or more", f"By {CRITICAL_MARGIN} or more")
    return [Table(rows, headers), hint("Armor comes off the margin. A natural 20 is a critical 5% of the time.")]
