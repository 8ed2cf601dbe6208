"""What happened, for programs. An event carries only the facts that its own words tell its audience."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, kw_only=True)
class Fact:
    kind: ClassVar[str]
    """As stored, whatever the class comes to be called."""

    who: int | None = None
    """The id of the character that it is about."""


@dataclass(frozen=True, kw_only=True)
class Rolled(Fact):
    kind = "rolled"

    faces: tuple[int, ...]
    successes: int
    dramatic: bool = False


@dataclass(frozen=True, kw_only=True)
class Damaged(Fact):
    """After armor and soak."""

    kind = "damaged"

    amount: int
    harm: str
    """The ruleset's own word, such as `lethal`, `chimerical` or `bane`."""


@dataclass(frozen=True, kw_only=True)
class BreakingPointFaced(Fact):
    kind = "breaking point"

    damage: int
    severity: str
    """`mild` or `severe`; nothing if they held firm."""
    reason: str


@dataclass(frozen=True, kw_only=True)
class GaugeChanged(Fact):
    kind = "gauge"

    gauge: str
    was: int
    now: int


@dataclass(frozen=True, kw_only=True)
class ConditionGained(Fact):
    kind = "condition gained"

    condition: str


@dataclass(frozen=True, kw_only=True)
class ConditionEnded(Fact):
    kind = "condition ended"

    condition: str


@dataclass(frozen=True, kw_only=True)
class Defeated(Fact):
    """They have gone down, or died."""

    kind = "defeated"

    dead: bool


@dataclass(frozen=True, kw_only=True)
class EffectGained(Fact):
    """From a power, or a storyteller's own."""

    kind = "effect gained"
    effect: str


@dataclass(frozen=True, kw_only=True)
class EffectEnded(Fact):
    kind = "effect ended"
    effect: str


@dataclass(frozen=True, kw_only=True)
class PowerUsed(Fact):
    kind = "power used"
    power: str
    loophole: bool = False


@dataclass(frozen=True, kw_only=True)
class FightStarted(Fact):
    kind = "fight started"


@dataclass(frozen=True, kw_only=True)
class FightEnded(Fact):
    kind = "fight ended"
