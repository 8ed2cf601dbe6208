"""Gathering successes over several rolls, in any ruleset."""

from dataclasses import dataclass, replace

from .prose import counted, successes


@dataclass(frozen=True, kw_only=True)
class Progress:
    target: int
    limit: int | None = None
    total: int = 0
    rolls: int = 0

    @property
    def reached(self) -> bool:
        return self.total >= self.target

    @property
    def over(self) -> bool:
        return self.reached or (self.limit is not None and self.rolls >= self.limit)

    def after(self, gained: int, *, botched: bool = False) -> "Progress":
        """A botch loses all that was gathered."""
        return replace(self, total=0 if botched else self.total + gained, rolls=self.rolls + 1)

    def describe(self) -> str:
        tally = f"{self.total} of {successes(self.target)} after {counted(self.rolls, 'roll')}"
        if self.reached:
            return f"{tally}: done"
        if self.over:
            return f"{tally}: out of rolls, and it fails"
        return tally if self.limit is None else f"{tally}, with {self.limit - self.rolls} left"
