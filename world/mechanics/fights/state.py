"""A fight's state, and the working copy on which rules act.

The state is plain data, so a fight survives a reload. Unlike sheets it is mutable: each action loads its own
copy, and a refusal throws that copy away.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from ..attempts.course import Course
from ..errors import Refusal
from ..pool import Modifier
from ..powers.use import Resolution
from ..sheet import AnySheet, Item
from ..stage import Stage


@dataclass(kw_only=True)
class Fighter:
    """A ruleset subclasses this for what it tracks about each person."""

    id: int
    name: str
    side: str
    position: int = 0
    """Along a line, in the ruleset's own unit."""
    stood: int | None = None
    """Where they were when the place last took notice."""
    out: str = ""
    """Why they take no further part, such as `fled`."""
    leaving: Literal["", "asked", "walked", "surrender"] = ""
    """Their player wants out, by command, by walking off or by giving up. They are asked nothing more."""
    first_turn: int = 0
    """The round in which they first had a turn."""
    modifier: int = 0
    """The storyteller's, for their next roll."""
    struck_by: int | None = None
    """Who last attacked them."""
    thrown: dict[int, int] = field(default_factory=dict)
    """Where each piece of their gear that they threw has landed."""
    casts: bool = False
    """They have been seen to use magic."""
    powers_used: dict[str, int] = field(default_factory=dict)
    reflexes: dict[str, int] = field(default_factory=dict)
    """The round in which each reflexive power was last used."""
    chose_in: int = 0
    chosen: list[str] = field(default_factory=list)
    """The tactics that they used in that round."""
    used_once: list[int] = field(default_factory=list)
    why: list[str] = field(default_factory=list)
    """How their tactics last chose."""
    counted: dict[str, int] = field(default_factory=dict)
    """How often each event that their tactics watch for has come."""
    noticed: dict[str, int] = field(default_factory=dict)
    """Events since their last turn. Each has the round of the turn that weighed it, once one has."""
    forms: list[str] = field(default_factory=list)
    """The templates and phases that they have been through, since none comes twice."""
    mob_losses: int = 0
    intended: str = ""
    """A power that they have begun by instinct, and not yet brought off."""
    courses: dict[str, Course] = field(default_factory=dict)
    """Attempts that their tactics have under way."""

    def note_power(self, key: str) -> None:
        self.powers_used[key], self.intended = self.powers_used.get(key, 0) + 1, ""


AnyFighter = TypeVar("AnyFighter", bound=Fighter)


@dataclass(kw_only=True)
class Fight:
    """A ruleset subclasses this for its turn order and pending choices, and narrows `fighters`."""

    fighters: list[Any] = field(default_factory=list)
    round: int = 0
    """0 until two sides have gathered."""
    over: bool = False
    resolutions: list[Resolution] = field(default_factory=list)
    """Powers that wait for their targets' answers."""


AnyFight = TypeVar("AnyFight", bound=Fight)


@dataclass(frozen=True)
class Intent:
    """What somebody wants to do: a move, at whom, and its options as typed."""

    move: str
    targets: tuple[int, ...] = ()
    words: str = ""
    pose: str = ""


@dataclass(frozen=True, kw_only=True)
class Prompt:
    who: int
    kind: str = "turn"
    """Moves say which kinds they answer."""
    text: str
    """Follows "Waiting for Ann", as in "to act". The room may read it."""
    default: Intent
    """Their standing order. It must be legal, and spend nothing that they did not order spent."""
    reaction: bool = False
    """It interrupts someone else's turn, so an absent character's default is taken at once."""
    ask: bool = True
    """If false, the default is taken at once."""


@dataclass(kw_only=True)
class Arena(Stage[AnySheet], Generic[AnyFight, AnyFighter, AnySheet]):
    """A stage with a fight on it."""

    fight: AnyFight
    absent: Collection[int] = ()
    paused: bool = False
    orders: Callable[[Prompt], None] | None = None
    """Answers for a fighter who has tactics and is not being asked."""
    watch: Callable[[], bool] | None = None
    """Lets NPCs react between two steps of the fight, and says whether one did."""
    names_known_to: Callable[[int], dict[str, int]] | None = None
    """Fighters' ids by what that character calls them, where that may not be their name."""

    def by_name(self, reader: int) -> dict[str, int]:
        if self.names_known_to is not None:
            return self.names_known_to(reader)
        names = [fighter.name for fighter in self.fighters]
        return {f.name if names.count(f.name) == 1 else f"{f.name} #{f.id}": f.id for f in self.fighters}

    @property
    def fighters(self) -> list[AnyFighter]:
        return self.fight.fighters

    def fighter(self, id: int) -> AnyFighter:
        for fighter in self.fight.fighters:
            if fighter.id == id:
                return fighter
        raise LookupError(id)

    def wait(self, resolution: Resolution) -> None:
        (self.fight.resolutions if resolution.awaited else self.waiting).append(resolution)

    def has_acted(self, who: int) -> bool:
        return bool(self.fight.round) and self.rules_for(who).fight_rules().has_acted(self, self.fighter(who))

    def note_harm(self, who: int, amount: int) -> None:
        if self.fight.round and amount:
            self.rules_for(who).fight_rules().note_harm(self, self.fighter(who), amount)

    def is_in_reach(self, who: int | None) -> bool:
        return any(fighter.id == who and not fighter.out for fighter in self.fighters)

    def around(self, who: int) -> Sequence[int]:
        return [each.id for each in self.fighters if each.id != who and not each.out]

    def exposed(self, who: int, radius: int) -> Sequence[int]:
        me = self.fighter(who)
        return [id for id in self.around(who) if not radius or distance(me, self.fighter(id)) <= radius]

    def sides(self, fighters: Iterable[AnyFighter] | None = None) -> list[str]:
        return list(dict.fromkeys(fighter.side for fighter in (self.fighters if fighters is None else fighters)))


def distance(one: Fighter, other: Fighter) -> int:
    return abs(one.position - other.position)


def move_towards(mover: Fighter, other: Fighter, by: int) -> None:
    """Never past them. A negative distance moves away."""
    heading = 1 if other.position > mover.position else -1
    mover.position += heading * min(by, distance(mover, other))


def yards_from(fighter: Fighter, item: Item) -> int:
    """0, unless they threw it."""
    return abs(fighter.thrown.get(item.number, fighter.position) - fighter.position)


def require_within(fighter: Fighter, item: Item, reach: int) -> None:
    if (gap := yards_from(fighter, item)) > reach:
        raise Refusal(f"The {item.key} lies where it was thrown, {gap} yards off. combat/move gets closer.")


def storytellers_modifier(fighter: Fighter) -> tuple[Modifier, ...]:
    """A rule that rolls with this sets `fighter.modifier` back to 0."""
    return (Modifier("storyteller", fighter.modifier),) if fighter.modifier else ()
