"""What wounds leave on a sheet, besides marks on the track."""

from dataclasses import dataclass

from .tracks import Harm


@dataclass(frozen=True)
class Trauma:
    """An attack that may leave a lasting injury, unless it is treated within the hour."""

    traits: tuple[str, ...]
    harm: Harm
    since: float | None = None
    """The hour starts when the fight ends."""
    healed_at: int = 0
    """The damage that they had before it."""


@dataclass(frozen=True)
class Injury:
    trait: str
    harm: Harm
    since: float
    chosen: bool = False
    flaw: str = ""
    """Chosen with no Flaw, it cost a dot."""
    cared_for: bool = False
    choose_by: float | None = None
