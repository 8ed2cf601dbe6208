"""The Dreaming's dice: d10s against a difficulty, with each 1 removing a success."""

from dataclasses import dataclass

from .. import prose
from ..dice import Dice
from ..difficulty import Difficulty
from ..facts import Rolled
from ..pool import Pool
from .sheet import Rules

SIDES = 10


@dataclass(frozen=True, kw_only=True)
class Manner:
    """How the faces are read. `manner_of` fills it in from the house rules."""

    second_edition: bool = False
    specialty: bool = False
    willpower: bool = False
    ones_remove: bool = True
    can_botch: bool = True
    bonus: int = 0
    """Successes that an effect adds or takes."""
    again: bool = False
    second_chance: bool = False
    doomed: bool = False

    @property
    def tens_double(self) -> bool:
        return self.specialty and not self.second_edition

    @property
    def tens_roll_again(self) -> bool:
        return self.again or (self.specialty and self.second_edition)

    @property
    def is_safe(self) -> bool:
        return self.willpower or not self.can_botch or self.bonus > 0

    def counted(self, net: int) -> int:
        """The successes, from the hits less the ones."""
        return 0 if self.doomed else max(int(self.willpower), net + self.bonus + self.willpower)


def manner_of(
    rules: Rules, pool: Pool | None = None, *, specialty: bool = False, willpower: bool = False, damage: bool = False
) -> Manner:
    """`damage` is for soak as well. The caller spends the Willpower."""
    bent = (pool or Pool()).figure
    return Manner(
        second_edition=rules.options.second_edition,
        specialty=specialty,
        willpower=willpower,
        ones_remove=not damage or rules.options.damage_ones,
        can_botch=not (damage or bent("never botches", 0)),
        bonus=bent("successes", 0),
        again=bool(bent("tens again", 0)),
        second_chance=bool(bent("second chance", 0)),
        doomed=bool(bent("doomed", 0)),
    )


@dataclass(frozen=True)
class Throw:
    faces: tuple[int, ...]
    difficulty: int
    manner: Manner
    added: tuple[int, ...] = ()
    """The dice that 10s brought."""
    nightmare: int = 0
    """How many of the faces, from the first, are Nightmare dice."""

    @property
    def ones(self) -> int:
        return (self.faces + self.added).count(1)

    @property
    def hits(self) -> int:
        """Successes before the ones are taken off."""
        doubled = self.faces.count(SIDES) if self.manner.tens_double else 0
        return doubled + sum(face >= self.difficulty for face in self.faces + self.added)

    @property
    def successes(self) -> int:
        return self.manner.counted(self.hits - (self.ones if self.manner.ones_remove else 0))

    @property
    def botched(self) -> bool:
        if self.manner.doomed or self.manner.is_safe:
            return self.manner.doomed
        return self.ones > self.hits if self.manner.second_edition else self.ones > 0 and self.hits == 0

    @property
    def nightmare_tens(self) -> int:
        return self.faces[: self.nightmare].count(SIDES)

    def verdict(self) -> str:
        outcome = ", botch" if self.botched else "" if self.successes else ", failure"
        return prose.successes(self.successes) + outcome

    def shown(self) -> str:
        groups = (("", self.faces), ("again ", self.added))
        return f"[{', '.join(name + ' '.join(map(str, group)) for name, group in groups if group)}]"

    def facts(self, who: int | None = None) -> tuple[Rolled, ...]:
        """For an event that shows the faces."""
        return (Rolled(who=who, faces=self.faces + self.added, successes=self.successes),) if self.faces else ()

    def describe(self, difficulty: Difficulty | None = None) -> str:
        """Such as `3 dice at difficulty 6 [10 4 8]: 2 successes.` Given the difficulty, it is itemised."""
        against = difficulty.itemised() if difficulty else f"difficulty {self.difficulty}"
        marked = f" Nightmare dice: {' '.join(map(str, self.faces[: self.nightmare]))}." if self.nightmare else ""
        marked += f" That is with {self.manner.bonus:+} from effects." * bool(self.manner.bonus)
        marked += (
            " That is the better of two rolls." * self.manner.second_chance + " It was fated." * self.manner.doomed
        )
        return f"{prose.dice(len(self.faces))} at {against} {self.shown()}: {self.verdict()}.{marked}"


def throw(count: int, difficulty: Difficulty | int, dice: Dice, manner: Manner, *, nightmare: int = 0) -> Throw:
    """No dice is a plain failure; `pools.require_dice` refuses such a roll beforehand."""
    target = (Difficulty(difficulty) if isinstance(difficulty, int) else difficulty).value
    throws = [_throw(count, target, dice, manner, nightmare) for _ in range(1 + manner.second_chance)]
    return max(throws, key=lambda each: (each.successes, not each.botched))


def _throw(count: int, target: int, dice: Dice, manner: Manner, nightmare: int) -> Throw:
    faces = tuple(dice(SIDES) for _ in range(count))
    owed = faces.count(SIDES) if manner.tens_roll_again else 0
    added = []
    while owed:
        added.append(dice(SIDES))
        owed -= added[-1] < SIDES
    return Throw(faces, target, manner, tuple(added), min(nightmare, len(faces)))
