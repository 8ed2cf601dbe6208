"""What a Skirmish fight keeps track of."""

from dataclasses import dataclass, field
from typing import Literal

from ...fights.protocol import FightRules
from ...fights.state import Arena, Fight, Fighter
from ...powers.use import Use
from ...schema import InOrder
from ..dice import Throw
from ..sheet import SkirmishSheet

Phase = Literal["opening", "action", "hold", "summons", "closing"]


@dataclass(frozen=True, kw_only=True)
class Hold:
    target: int
    strength: int
    """The successes by which it was won, which come off dodges."""
    power: str = ""
    far: bool = False


@dataclass(frozen=True, kw_only=True)
class Focus:
    """What somebody is concentrating on."""

    task: str
    turns_left: int
    """None are left once a power is only being sustained."""
    power: str = ""
    target: int = 0
    choices: InOrder[int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Attack:
    attacker: int
    target: int
    deed: str
    """Follows the attacker's name, with `{}` for the target's."""
    roll: str
    stat: str = ""
    source: str = ""
    """The weapon or power that gives the bonus."""
    bonus: int = 0
    item: int | None = None
    power: str = ""
    choices: InOrder[int] = field(default_factory=dict)
    defense: str = "dodge"
    close: bool = False
    range: int | None = None
    damage: bool = True
    ignores_armor: bool = False
    material: str = ""
    hold: Literal["near", "far"] | None = None
    upkeep: bool = False
    """It does no more than keep up a hold."""
    feeds: bool = False
    by_summons: bool = False
    at_summons: bool = False
    thrown: Throw | None = None
    vetoed: bool = False

    @property
    def use(self) -> Use:
        return Use(power=self.power, user=self.attacker, targets=(self.target,), choices=self.choices)


@dataclass(kw_only=True)
class Combatant(Fighter):
    initiative: int = 0
    enters_in: int = 0
    """The round for which a latecomer waits."""
    moved: int = 0
    delayed: bool = False
    fled_turns: int = 0
    harm_seen: int = 0
    """Their damage when they last acted, to notice any that came from outside the fight's moves."""
    swooped: bool = False
    hidden_from: list[int] = field(default_factory=list)
    revealed_to: list[int] = field(default_factory=list)
    hold: Hold | None = None
    focus: Focus | None = None
    quarry: int | None = None
    """Whom they last attacked."""
    spoiled: tuple[int, Focus | None] = (0, None)
    """The flight and the concentration that the last blow cost them, which a veto gives back."""


@dataclass(kw_only=True)
class Bout(Fight):
    fighters: list[Combatant] = field(default_factory=list)
    order: list[int] = field(default_factory=list)
    queue: list[int] = field(default_factory=list)
    """Those who have yet to finish a turn this round. It is the turn of the first."""
    stage: Phase = "opening"
    round_begun: bool = False
    """Somebody has finished an action in it."""
    hold_rolled: bool = False
    pending: Attack | None = None
    """Rolled, and waiting for its defense."""


Ring = Arena[Bout, Combatant, SkirmishSheet]
Combat = FightRules[Bout, Combatant, SkirmishSheet]
