"""How hard a roll is. In a ruleset whose dice have no difficulty, each step of it costs a die."""

from dataclasses import dataclass

from .pool import Modifier, Pool, labelled

USUAL = 6
EASIEST, HARDEST = 2, 10


@dataclass(frozen=True)
class Difficulty:
    """A base, and labelled modifiers. It is clamped only once all are counted."""

    base: int = USUAL
    modifiers: tuple[Modifier, ...] = ()

    def plus(self, label: str, value: int) -> "Difficulty":
        """With one more modifier, unless it is zero."""
        return Difficulty(self.base, (*self.modifiers, Modifier(label, value))) if value else self

    def bent_by(self, pool: Pool) -> "Difficulty":
        """With what the pool's effects do to it."""
        if not pool.bends:
            return self
        bent = Difficulty(self.base, self.modifiers + labelled("difficulty", (b for b in pool.bends if not b.up_to)))
        for bend in (each for each in pool.bends if each.up_to and each.figure == "difficulty"):
            bent = bent.plus(bend.label, min(int(bend.value), max(0, bend.up_to - bent.unclamped)))
        return bent

    @property
    def unclamped(self) -> int:
        return self.base + sum(modifier.value for modifier in self.modifiers)

    @property
    def value(self) -> int:
        return max(EASIEST, min(HARDEST, self.unclamped))

    def itemised(self) -> str:
        """Such as `difficulty 7 (base 8 - freehold 1)`."""
        parts = [Pool((Modifier("base", self.base), *self.modifiers)).itemised()] if self.modifiers else []
        if self.value != self.unclamped:
            parts.append(f"never {'below' if self.value == EASIEST else 'above'} {self.value}")
        return f"difficulty {self.value}" + (f" ({'; '.join(parts)})" if parts else "")
