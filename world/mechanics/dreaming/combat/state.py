"""What a Dreaming fight remembers."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ...fights.state import Arena, Fight, Fighter
from ...pool import POOL_LIMIT
from ...powers.use import Use
from ..cast_draft import Draft
from ..place import Place
from ..sheet import DreamingSheet

BOTCHED = -1
"""The initiative of one who goes last."""


@dataclass(frozen=True, kw_only=True)
class Action:
    """Something declared, and not yet done."""

    move: str
    targets: tuple[int, ...] = ()
    flags: tuple[str, ...] = ()
    numbers: dict[str, int] = field(default_factory=dict)
    item: int | None = None
    """The number of the gear that it uses."""
    dice: int = 0
    """Its share of the turn's dice."""
    withheld: int = 0
    """What the split takes off its own pool."""
    draft: Draft | None = None
    use: Use | None = None
    art: str = ""
    wish: str = ""
    words: str = ""
    """Follows "Ann will"."""


@dataclass(kw_only=True)
class Turn:
    """What is forgotten when a turn ends."""

    actions: list[Action] = field(default_factory=list)
    smallest: int | None = None
    """The smallest pool among the actions that share the dice."""
    used: int = 0
    bonus: int = 0
    extra_actions: int = 0
    spent: bool = False
    """No dice are left for anything, a dodge included."""
    guard: str = ""
    """The defense that they declared."""
    counter: bool = False
    """They mean to riposte."""
    yielded: bool = False
    committed: bool = False
    """They have had their say about their next action."""
    quickness: int = 0
    shots: int = 0
    moving: bool = False
    off_balance: bool = False
    stunned: bool = False
    seized: bool = False
    """A grapple has cost them this turn's attacks."""
    made_real: int | None = None
    """The gear that a dolorous blow has been paid for."""
    both_weapons: bool = False
    curse_paid: int = 0
    """The dice that a botched Ire has taken so far."""
    chasing: int | None = None
    dodged_shots: int = 0
    """Successes left over, for the next shot."""
    pressed_by: list[int] = field(default_factory=list)


@dataclass(kw_only=True)
class DreamingFighter(Fighter):
    turn: Turn = field(default_factory=Turn)
    initiative: int = 0
    surprised: bool = False
    stunned_in: int = 0
    """The round that they lose."""
    prone: bool = False
    cover: str = ""
    mounted: bool = False
    fleeing: bool = False
    aim: int = 0
    aiming_at: int | None = None
    reloading: int = 0
    """Turns spent on it so far."""
    jammed: list[int] = field(default_factory=list)
    dropped: int | None = None
    holding: int | None = None
    held_by: int | None = None
    parried: int | None = None
    """Whom they can riposte against."""
    prepared: Action | None = None
    """A cantrip whose bunk is done, for next turn."""


@dataclass(frozen=True)
class Defense:
    kind: str = ""
    dice: int = 0
    changed: bool = False
    willpower: bool = False


@dataclass(kw_only=True)
class Blow:
    """An attack that waits for its targets to answer, in order."""

    attacker: int
    action: Action
    defenses: list[Defense] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Terms:
    kind: str = "dragons dance"
    weapons: str = "any"
    armor: bool = True
    cantrips: bool = False


@dataclass(kw_only=True)
class Duel:
    terms: Terms
    sworn: list[int]
    forsworn: list[int] = field(default_factory=list)
    bled: int | None = None


@dataclass(kw_only=True)
class DreamingFight(Fight):
    fighters: list[DreamingFighter] = field(default_factory=list)
    phase: Literal["declare", "resolve"] = "declare"
    queue: list[int] = field(default_factory=list)
    """Those still to come in this phase. The first is the one at hand."""
    asking: bool = False
    """The first in the queue must choose."""
    blow: Blow | None = None
    terrain: str = "far"
    place: Place = field(default_factory=Place)
    duel: Duel | None = None
    iron_felt: list[int] = field(default_factory=list)
    """Those in whose hands the fae have felt cold iron."""

    @staticmethod
    def from_format_1(stored: dict[str, Any]) -> dict[str, Any]:
        turns = ((each, each.get("turn", {})) for each in stored.get("fighters", ()))
        return {
            **stored,
            "fighters": [
                each | {"turn": turn | {"curse_paid": POOL_LIMIT * turn.get("plucked", 0)}} for each, turn in turns
            ],
        }


DreamingArena = Arena[DreamingFight, DreamingFighter, DreamingSheet]
