"""The working copy on which rules act, in a fight and out of one. Services load and store it."""

from collections.abc import Callable, Collection, Mapping, MutableMapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic

from .dice import Dice
from .effects.active import Effects
from .events import ROOM, Event, Step, Tone, damage_in, note
from .facts import Fact
from .powers.use import Resolution
from .rewards import Ration
from .sheet import AnySheet, Sheet, with_fields

if TYPE_CHECKING:
    from .ruleset import Ruleset


@dataclass(frozen=True, kw_only=True)
class Trigger:
    """A moment that reactions may answer."""

    point: str
    who: int
    other: int | None = None
    tags: Collection[str] = ()
    damage: int = 0
    before: Sheet | None = None
    """As they were before a wound."""
    depth: int = 0


@dataclass(kw_only=True)
class Stage(Generic[AnySheet]):
    sheets: MutableMapping[int, AnySheet]
    rulesets: Mapping[str, "Ruleset[Any]"]
    dice: Dice
    now: float = 0
    place: Effects = ()
    horizon: tuple[float, float] = (0, 0)
    """Latitude and longitude."""
    events: list[Event] = field(default_factory=list)
    quiet: bool = False
    """Nobody will read the events, so rules may skip wording them."""
    waiting: list[Resolution] = field(default_factory=list)
    """New ones, to be stored."""
    triggers: list[Trigger] = field(default_factory=list)
    """Reactions wait until the rule at hand is done, so that it never holds a stale sheet."""
    depth: int = 0
    ration: Callable[[Sheet], Ration | None] = field(default=lambda sheet: None)
    """The limit on rewards that a power brings about."""
    company: Callable[[int, bool], Sequence[int]] | None = None
    """Whom a character is with: all that they can see, or only those that they may harm unasked."""
    last_plan: tuple[tuple[Any, ...], Any] | None = field(default=None, compare=False, repr=False)
    """A use of a power is planned again when it is carried out, nearly always on the same grounds."""

    def rules_for(self, who: int) -> "Ruleset[Any]":
        return self.rulesets[self.sheets[who].ruleset]

    def apply(self, step: Step[AnySheet], *, by: int | None = None) -> AnySheet:
        """`by` is whoever dealt any damage in it."""
        who = step.state.id
        for fact in damage_in(step.events):
            self.trigger("wound", who, by, (fact.harm,), damage=fact.amount, before=self.sheets[who])
        self.sheets[who] = step.state
        self.events += step.events
        return self.sheets[who]

    def put(self, sheet: AnySheet) -> AnySheet:
        self.sheets[sheet.id] = sheet
        return sheet

    def tell(self, *events: Event) -> None:
        self.events += events

    def say(self, words: str, tone: Tone = "plain", *, facts: tuple[Fact, ...] = ()) -> None:
        if not self.quiet:
            self.events.append(note(ROOM, words, tone, facts=facts))

    def trigger(self, point: str, who: int, other: int | None, tags: Collection[str] = (), **details: Any) -> None:
        self.triggers.append(Trigger(point=point, who=who, other=other, tags=tags, depth=self.depth, **details))

    def landed(self, attacker: int, target: int, tags: Collection[str], damage: int) -> None:
        self.trigger("hit", attacker, target, tags, damage=damage)
        self.trigger("struck", target, attacker, tags, damage=damage)

    def set_place(self, effects: Effects) -> None:
        self.place = effects
        for sheet in list(self.sheets.values()):
            self.put(with_fields(sheet, surroundings=effects))

    def wait(self, resolution: Resolution) -> None:
        self.waiting.append(resolution)

    # A fight has more to say about these.

    def around(self, who: int) -> Sequence[int]:
        return self.company(who, False) if self.company else [id for id in self.sheets if id != who]

    def exposed(self, who: int, radius: int) -> Sequence[int]:
        """Those on whom something of theirs falls, if it falls on all."""
        return self.company(who, True) if self.company else self.around(who)

    def has_acted(self, who: int) -> bool:
        """Whether this turn is too far gone for them to count against a new effect."""
        return False

    def note_harm(self, who: int, amount: int) -> None:
        """They have lost that much to a power, at one stroke."""

    def is_in_reach(self, who: int | None) -> bool:
        return who is not None and who in self.sheets
