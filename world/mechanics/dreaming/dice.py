"""The Dreaming's dice: d10s against a difficulty, with each 1 removing a success."""

from dataclasses import dataclass

from .. import prose
from ..dice import Dice
from ..difficulty import Difficulty
from ..facts import Rolled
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

    @property
    def tens_double(self) -> bool:
        return self.specialty and not self.second_edition

    @property
    def tens_roll_again(self) -> bool:
        return self.specialty and self.second_edition


def manner_of(rules: Rules, *, specialty: bool = False, willpower: bool = False, damage: bool = False) -> Manner:
    """`damage` is for soak as well. The caller spends the Willpower."""
    return Manner(
        second_edition=rules.options.second_edition,
        specialty=specialty,
        willpower=willpower,
        ones_remove=not damage or rules.options.damage_ones,
        can_botch=not damage,
    )


@dataclass(frozen=True)
class Throw:
    faces: tuple[int, ...]
    difficulty: int
    manner: Manner
    added: tuple[int, ...] = ()
    """The dice that a second-edition Specialty brought."""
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
        net = self.hits - (self.ones if self.manner.ones_remove else 0)
        return max(1, net + 1) if self.manner.willpower else max(0, net)

    @property
    def botched(self) -> bool:
        if self.manner.willpower or not self.manner.can_botch:
            return False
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
        return f"{prose.dice(len(self.faces))} at {against} {self.shown()}: {self.verdict()}.{marked}"


def throw(count: int, difficulty: Difficulty | int, dice: Dice, manner: Manner, *, nightmare: int = 0) -> Throw:
    """No dice is a plain failure; `pools.require_dice` refuses such a roll beforehand."""
    target = (Difficulty(difficulty) if isinstance(difficulty, int) else difficulty).value
    faces = tuple(dice(SIDES) for _ in range(count))
    owed = faces.count(SIDES) if manner.tens_roll_again else 0
    added = []
    while owed:
        added.append(dice(SIDES))
        owed -= added[-1] < SIDES
    return Throw(faces, target, manner, tuple(added), min(nightmare, len(faces)))
