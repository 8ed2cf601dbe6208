"""The Clarity and health tracks. A track stores counts; its length comes from the sheet's traits.

A track can hold more damage than it has boxes, because shortening it never erases any.
"""

from dataclasses import dataclass, replace
from typing import Literal

Severity = Literal["mild", "severe"]
Harm = Literal["bashing", "lethal", "aggravated"]
SEVERITIES: tuple[Severity, ...] = ("mild", "severe")
HARMS: tuple[Harm, ...] = ("bashing", "lethal", "aggravated")


@dataclass(frozen=True)
class ClarityTrack:
    mild: int = 0
    severe: int = 0

    @property
    def damage(self) -> int:
        return self.mild + self.severe

    def boxes(self, maximum: int) -> str:
        return ("X" * self.severe + "/" * self.mild).ljust(maximum)[:maximum]

    def hurt(self, amount: int, severity: Severity, maximum: int, *, overwrite: bool = False) -> "ClarityTrack":
        room = max(maximum, self.damage)
        if severity == "mild":
            return replace(self, mild=min(self.mild + amount, room - self.severe))
        severe = min(self.severe + amount, room)
        mild = max(0, self.mild - amount) if overwrite else self.mild
        return ClarityTrack(min(mild, room - severe), severe)

    def healed(self, amount: int, severity: Severity | None = None) -> "ClarityTrack":
        """With no severity, mild goes first."""
        mild = 0 if severity == "severe" else min(amount, self.mild)
        severe = 0 if severity == "mild" else min(amount - mild, self.severe)
        return ClarityTrack(self.mild - mild, self.severe - severe)


@dataclass(frozen=True)
class HealthTrack:
    bashing: int = 0
    lethal: int = 0
    aggravated: int = 0

    @property
    def damage(self) -> int:
        return self.bashing + self.lethal + self.aggravated

    def __getitem__(self, harm: Harm) -> int:
        return int(getattr(self, harm))

    def boxes(self, maximum: int) -> str:
        return ("*" * self.aggravated + "X" * self.lethal + "/" * self.bashing).ljust(maximum)[:maximum]

    def penalty(self, maximum: int) -> int:
        """The last three boxes cost -1, -2 and -3."""
        return -min(3, max(0, self.damage - maximum + 3)) if self.damage else 0

    def last_box(self, maximum: int) -> Harm | None:
        if self.aggravated >= maximum:
            return "aggravated"
        if self.aggravated + self.lethal >= maximum:
            return "lethal"
        return "bashing" if self.damage >= maximum else None

    def hurt(self, amount: int, harm: Harm, maximum: int) -> "HealthTrack":
        """Fill empty boxes; each further point upgrades the leftmost bashing, and then the leftmost lethal."""
        fresh = min(amount, max(0, maximum - self.damage))
        track = self._shifted(harm, fresh)
        to_lethal = min(amount - fresh, track.bashing)
        to_aggravated = min(amount - fresh - to_lethal, track.lethal + to_lethal)
        return HealthTrack(
            track.bashing - to_lethal,
            track.lethal + to_lethal - to_aggravated,
            track.aggravated + to_aggravated,
        )

    def healed(self, amount: int, harm: Harm | None = None) -> "HealthTrack":
        """With no kind, the rightmost boxes go first."""
        track = self
        for kind in (harm,) if harm else HARMS:
            cured = min(amount, track[kind])
            track, amount = track._shifted(kind, -cured), amount - cured
        return track

    def _shifted(self, harm: Harm, by: int) -> "HealthTrack":
        return HealthTrack(**{**vars(self), harm: self[harm] + by})


def in_words(track: ClarityTrack | HealthTrack) -> str:
    marks = [f"{count} {kind}" for kind, count in reversed(vars(track).items()) if count]
    return ", ".join(marks) or "no damage"
