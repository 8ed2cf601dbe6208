"""What a Lost fight remembers."""

from dataclasses import dataclass, field
from typing import Literal

from ...effects.active import Effects
from ...fights.state import Arena, Fight, Fighter
from ...sheet import Item
from ..sheet import LostSheet
from ..tracks import HealthTrack
from ..wound_records import Trauma


@dataclass(kw_only=True)
class LostFighter(Fighter):
    initiative: int = 0
    quickness: int | None = None
    """The part of it that effects can change."""
    dodged_freely: int = 0
    """The last round in which they did."""
    defenses_used: int = 0
    """This round."""
    guard: Literal["up", "down", "dodging"] = "up"
    """Until their next action."""
    cover: int = 0
    surprised: bool = False
    delayed: bool = False
    fleeing: bool = False
    aim: int = 0
    aiming_at: int | None = None
    reloading: int = 0
    """Turns spent on it so far."""
    grappling: int | None = None
    holding: bool = False
    nerve_tested: int = 0
    """The last round in which they rolled against freezing."""
    frozen: int = 0
    """The round in which they froze, until they recover."""
    missed_action: bool = False
    owes_action: bool = False
    """They froze after acting, and the house rule takes their next action."""
    brawls: bool = False
    """They have chosen to fight bare-handed."""
    fate_settled: bool = False
    """They are down, and the victors have said what becomes of them."""
    dying_for: int = 0
    """Turns spent dying."""


@dataclass(frozen=True, kw_only=True)
class Attack:
    """An attack as it was declared."""

    attacker: int
    weapon: str = ""
    """Empty for bare hands."""
    part: str = ""
    style: str = ""
    burst: str = ""
    targets: int = 1
    aim: int = 0
    modifier: int = 0
    thrown: bool = False
    grab: bool = False
    all_out: bool = False
    charge: bool = False
    willpower: bool = False
    specialty: bool = False
    pulled: bool = False
    conjured: str = ""
    """The power that made its weapon."""
    bodiless: bool = False
    claims: tuple[str, ...] = ()


@dataclass(kw_only=True)
class Pending:
    """A choice that interrupts a turn."""

    kind: Literal["defense", "freeze", "hold"]
    who: int
    attack: Attack | None = None
    successes: int = 0
    moves_left: int = 0
    began: bool = False
    """The winner of the contest was the one who made it."""
    declared: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Body:
    """The part of a sheet that a turn's rewinding puts back."""

    id: int
    health: HealthTrack
    bleeding: tuple[int, ...]
    sacrificed: int
    stable: bool
    dead: bool
    traumas: tuple[Trauma, ...]
    effects: Effects
    gear: tuple[Item, ...]
    glamour: int
    willpower_spent: int


@dataclass(frozen=True, kw_only=True)
class Moment:
    bodies: list[Body]
    fighters: list[LostFighter]
    place: Effects


@dataclass(kw_only=True)
class LostFight(Fight):
    fighters: list[LostFighter] = field(default_factory=list)
    queue: list[int] = field(default_factory=list)
    """Those yet to act this round."""
    acting: int | None = None
    pending: list[Pending] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    """The tops of the last two turns."""


LostArena = Arena[LostFight, LostFighter, LostSheet]
