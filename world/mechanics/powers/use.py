"""A power being used, as plain data, so that it can wait across a restart."""

from dataclasses import dataclass, field
from typing import Literal

from ..schema import InOrder

Answer = Literal["resist", "willpower", "allow"]


@dataclass(frozen=True, kw_only=True)
class Use:
    power: str
    user: int
    targets: tuple[int, ...] = ()
    choices: InOrder[int] = field(default_factory=dict)
    """Its mode and options, and the successes that it splits, in the order given."""
    willpower: bool = False
    loophole: bool = False
    modifier: int = 0
    """The storyteller's."""
    pose: str = ""


@dataclass(frozen=True, kw_only=True)
class Resolution:
    """A use that has stopped for its targets' answers, or for a storyteller's ruling."""

    use: Use
    awaited: tuple[int, ...] = ()
    answers: dict[int, Answer] = field(default_factory=dict)
    question: str = ""
