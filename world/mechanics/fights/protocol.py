"""What a ruleset offers the fight engine."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal

from ..pages import Page
from ..powers import planning
from ..powers.chart import Outcomes
from ..sheet import AnySheet
from .state import AnyFight, AnyFighter, Arena, Intent, Prompt


@dataclass(frozen=True)
class Plan:
    """A legal move, not yet made. Planning changes nothing and rolls nothing; performing never refuses."""

    perform: Callable[[], None]
    odds: Callable[[], Page] | None = None


@dataclass(frozen=True, kw_only=True)
class Move:
    """One switch of `combat`."""

    plan: Callable[[Any, Any, Any, Intent], Plan]
    """Called with the fight rules, the arena, the fighter and the intent. It raises `Refusal` if illegal."""
    summary: str
    usage: str = ""
    """What may follow the switch, such as `<name>[=options]`."""
    answers: tuple[str, ...] = ("turn",)
    """The kinds of prompt that it answers. With none, it is free at any time."""
    aim: Literal["", "enemy", "ally", "anyone"] = ""
    """Whom it is usually aimed at. A move with an aim has its targets read before its options."""
    samples: tuple[str, ...] = ("",)
    """Options worth offering as ready choices. The contract tests play them all."""
    offers: Callable[[Any, Any, Any, tuple[int, ...]], Iterable[str]] | None = None
    """More of them, such as a fighter's own powers. Called with the rules, the arena, the fighter and the targets."""
    aliases: tuple[str, ...] = ()
    hostile: bool = False
    """It counts as an attack on its targets."""
    options_first: bool = False
    """It is typed as `<options>=<names>`."""
    is_free: Callable[[Any, Any, Any, Intent], bool] | None = None
    """Whether this use of it needs no turn after all."""


@dataclass(frozen=True)
class Stance:
    """A standing order. Its first choice is the default."""

    choices: tuple[str, ...]
    summary: str


@dataclass(frozen=True, kw_only=True)
class Setup:
    distance: int | None = None
    """Between the sides."""
    ambushers: tuple[int, ...] = ()
    extra: Mapping[str, str] = field(default_factory=dict)


class FightRules(ABC, Generic[AnyFight, AnyFighter, AnySheet]):
    """One ruleset's combat. The phases are its own: the engine only asks who is awaited, and applies answers."""

    fight_type: type[AnyFight]
    fighter_type: type[AnyFighter]
    moves: ClassVar[Mapping[str, Move]]
    """Must include `attack`, `pass`, `flee` and `delay`."""
    stances: ClassVar[Mapping[str, Stance]] = {}
    switchable: ClassVar[tuple[str, ...]] = ()
    """The ruleset's options that one fight may set for itself."""
    setup_words: ClassVar[tuple[str, ...]] = ()
    """Keys that `combat/start` passes on in `Setup.extra`."""
    states: ClassVar[tuple[str, ...]] = ()
    """Words of `visible_state` that tactics can ask about, besides the Conditions."""
    names_in_state: ClassVar[Mapping[str, str]] = {}
    """The fields of a fight's state that name something in the data, each with the kind of name."""
    default_distance: ClassVar[int] = 0
    unit: ClassVar[str] = "yards"

    def __init__(self, ruleset: Any) -> None:
        self.ruleset = ruleset
        self.charts, self.options = ruleset.charts, ruleset.options
        self.repertoires: dict[Any, Any] = {}
        """What instinct has made of each set of powers."""

    def stance(self, sheet: AnySheet, key: str) -> str:
        choices = self.stances[key].choices
        return sheet.stances[key] if sheet.stances.get(key) in choices else choices[0]

    @abstractmethod
    def unable(self, sheet: AnySheet) -> str:
        """Why this character is down, in a word such as `unconscious`; or nothing."""

    def is_slain(self, sheet: AnySheet) -> bool:
        """Dead, or dying."""
        return bool(self.ruleset.is_dead(sheet))

    @abstractmethod
    def begin(self, arena: Arena[AnyFight, AnyFighter, AnySheet], setup: Setup) -> None:
        """Roll initiative and open round 1. The fighters are already placed."""

    @abstractmethod
    def admit(self, arena: Arena[AnyFight, AnyFighter, AnySheet], fighter: AnyFighter) -> None:
        """Take in a latecomer, who is already in `fighters`."""

    @abstractmethod
    def withdraw(self, arena: Arena[AnyFight, AnyFighter, AnySheet], fighter: AnyFighter) -> None:
        """`fighter.out` has just been set from outside: drop every pending choice that involves them."""

    @abstractmethod
    def waiting(self, arena: Arena[AnyFight, AnyFighter, AnySheet]) -> tuple[Prompt, ...]:
        """Who must choose now. It changes nothing."""

    @abstractmethod
    def advance(self, arena: Arena[AnyFight, AnyFighter, AnySheet]) -> None:
        """Nobody is awaited: move on by one phase, turn or round."""

    def repertoire(self, sheet: AnySheet) -> Iterator[tuple[str, Outcomes, Intent]]:
        """Each power and mode that instinct may try, with the move that uses it, still to be aimed."""
        for key, power in planning.known(sheet, self).items():
            for mode in (power.modes or [""]) if power.is_usable else ():
                if (chosen := power.as_chosen([mode])).action != "long":
                    yield key, chosen, Intent("invoke", words=key + f" with {mode}" * bool(mode))

    def doubt(self, arena: Arena[AnyFight, AnyFighter, AnySheet], fighter: AnyFighter, intent: Intent) -> str:
        """What to ask somebody who has typed a move that they probably do not mean."""
        return ""

    def is_decided(self, arena: Arena[AnyFight, AnyFighter, AnySheet]) -> bool:
        return len({fighter.side for fighter in self.active(arena)}) < 2

    def release(self, arena: Arena[AnyFight, AnyFighter, AnySheet], fighter: AnyFighter) -> None:
        """They are out, or the fight is over: clear from their sheet what lasted only for the fight."""

    @property
    def allows_escape(self) -> bool:
        return True

    @abstractmethod
    def ways_out(self, fighter: AnyFighter) -> list[Intent]:
        """What one who is leaving does with a turn: the first of these that is legal."""

    @abstractmethod
    def turn_back(self, fighter: AnyFighter) -> None:
        """Give up an escape that is under way."""

    def yet_to_answer(self, arena: Arena[AnyFight, AnyFighter, AnySheet], fighter: AnyFighter) -> list[AnyFighter]:
        """Enemies who have been attacked, and have had no turn though this fighter has."""
        if not fighter.first_turn:
            return []
        struck = (each for each in self.enemies(arena, fighter) if each.struck_by is not None)
        return [each for each in struck if not 0 < each.first_turn < arena.fight.round]

    def require_fit_for(
        self, arena: Arena[AnyFight, AnyFighter, AnySheet], fighter: AnyFighter, traits: Sequence[str]
    ) -> None:
        """Refuse a roll of those traits, outside the fight's own moves, that their state in it rules out."""

    def occupy(self, arena: Arena[AnyFight, AnyFighter, AnySheet], fighter: AnyFighter) -> Plan:
        """Use up the awaited fighter's action on something done outside the fight's own moves."""
        return self.moves["pass"].plan(self, arena, fighter, Intent("pass"))

    @abstractmethod
    def has_acted(self, arena: Arena[AnyFight, AnyFighter, AnySheet], fighter: AnyFighter) -> bool:
        """Whether the next counting of their turns comes before they act again."""

    def note_harm(self, arena: Arena[AnyFight, AnyFighter, AnySheet], fighter: AnyFighter, amount: int) -> None:
        """What losing that much at a stroke does to the fight."""

    @abstractmethod
    def order(self, arena: Arena[AnyFight, AnyFighter, AnySheet]) -> list[tuple[int, str]]:
        """Ids in the order of play, each with its initiative as shown."""

    @abstractmethod
    def visible_state(self, arena: Arena[AnyFight, AnyFighter, AnySheet], fighter: AnyFighter) -> list[str]:
        """What anyone watching could tell, in a few words each, with no figure from the sheet."""

    def fae_state(self, arena: Arena[AnyFight, AnyFighter, AnySheet], fighter: AnyFighter) -> list[str]:
        """What only those who see the fae could tell."""
        return []

    def private_state(self, arena: Arena[AnyFight, AnyFighter, AnySheet], fighter: AnyFighter) -> list[str]:
        """What the fighter and their storyteller also need."""
        sheet = arena.sheets[fighter.id]
        return [*(track.reading for track in self.ruleset.tracks(sheet)[:1]), *map(str, self.ruleset.readings(sheet))]

    def notices(self, arena: Arena[AnyFight, AnyFighter, AnySheet], viewer: AnyFighter, other: AnyFighter) -> bool:
        """Whether the viewer can tell where the other is, and how they fare."""
        return not self.ruleset.is_unseen(arena.sheets[other.id], arena.sheets[viewer.id])

    def active(self, arena: Arena[AnyFight, AnyFighter, AnySheet]) -> list[AnyFighter]:
        return [each for each in arena.fighters if not each.out and not self.unable(arena.sheets[each.id])]

    def enemies(self, arena: Arena[AnyFight, AnyFighter, AnySheet], fighter: AnyFighter) -> list[AnyFighter]:
        return [other for other in self.active(arena) if other.side != fighter.side]
