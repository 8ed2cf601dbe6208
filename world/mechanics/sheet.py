"""What the sheets of all rulesets share. Nothing derived is stored."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

from .charts import Charts, Choice
from .effects.active import Effect, Effects, excluding, including
from .events import Note, Step, Tone, note, only
from .facts import Fact
from .npcs.chart import Phase
from .prose import titled
from .schema import InOrder

SPECIALTY = "specialty"
CONSENT = "consents to"
"""The mark of one who agrees to the powers of the character that it is about."""

Status = Literal["draft", "submitted", "approved"]


@dataclass(frozen=True)
class Specialty:
    trait: str
    name: str


@dataclass(frozen=True)
class Item:
    number: int
    """Tells it from the others on its sheet."""
    key: str
    ready: bool = False
    """Wielded, or worn."""
    loaded: int = 0
    spare: int | None = None
    """None, where nobody is counting."""
    thing: int | None = None
    """The Evennia object that it stands for."""
    wear: int = 0
    """The Structure that it has lost."""
    conjured_by: str = ""
    """The effect with which it goes."""


@dataclass(frozen=True)
class Payment:
    """A reward that staff did not call for."""

    source: str
    reward: str
    at: float
    scene: int | None = None
    amount: int = 1


@dataclass(frozen=True, kw_only=True)
class Sheet:
    id: int
    name: str
    ruleset: str
    npc: bool = False
    status: Status = "draft"
    review_note: str = ""
    traits: dict[str, int] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)
    specialties: tuple[Specialty, ...] = ()
    effects: Effects = ()
    gear: tuple[Item, ...] = ()
    stances: dict[str, str] = field(default_factory=dict)
    tactics: tuple[str, ...] = ()
    """Rules that answer for them in a fight, as they were typed."""
    phases: InOrder[Phase] = field(default_factory=dict)
    """Those still to come, in order."""
    template: str = ""
    look: str = ""
    lines: dict[str, tuple[str, ...]] = field(default_factory=dict)
    by_hand: bool = False
    """A storyteller has taken this NPC over from its tactics."""
    in_fight: bool = False
    """Seconds of a fight take hours to type, so clocks of real time stand still."""
    xp: int = 0
    xp_spent: int = 0
    earned: dict[str, int] = field(default_factory=dict)
    """Dots gained in play, which the creation budgets leave out."""
    payments: tuple[Payment, ...] = ()
    """Those of the last week."""
    surroundings: Effects = field(default=(), compare=False, repr=False)
    """Never stored. The effects on the place where they are."""
    revision: int = field(default=0, compare=False, repr=False)
    """Never stored. It tells a copy made before a nested action from one made after."""

    # With `__getitem__` alone, `in` and `for` would never end.
    __iter__ = None

    def __getitem__(self, trait: str) -> int:
        return self.traits.get(trait, 0)

    def __contains__(self, trait: object) -> bool:
        return trait in self.traits

    @property
    def is_draft(self) -> bool:
        """Its owner can set it to anything."""
        return self.status != "approved"

    @property
    def is_approved_player(self) -> bool:
        return not self.is_draft and not self.npc

    @property
    def conditions(self) -> tuple[Effect, ...]:
        return tuple(each for each in self.effects if each.kind == "condition")

    def condition(self, key: str) -> Effect | None:
        return next((each for each in self.effects if each.key == key and each.kind == "condition"), None)

    def mark(self, key: str, about: object = "") -> Effect | None:
        return next((each for each in self.effects if each.identity == ("mark", key, str(about), False)), None)

    def marks(self, key: str, about: object = "") -> int:
        """How many they have of something that the rules count, such as criticals."""
        mark = self.mark(key, about)
        return mark.level if mark else 0

    def told(self, words: str, tone: Tone = "plain", *, facts: tuple[Fact, ...] = ()) -> Note:
        """An event for this character's player and storyteller."""
        return note(only(self.id), words, tone, facts=facts)


AnySheet = TypeVar("AnySheet", bound=Sheet)


def with_fields(sheet: AnySheet, **fields: object) -> AnySheet:
    """`dataclasses.replace`, five times as fast, for what changes at every blow of a fight."""
    copy = object.__new__(type(sheet))
    vars(copy).update(vars(sheet), **fields)
    return copy


def changed(sheet: AnySheet, words: str, tone: Tone = "plain", *, facts: tuple[Fact, ...] = ()) -> Step[AnySheet]:
    """The new sheet, and one line about it for its owner."""
    return Step(sheet, (sheet.told(words, tone, facts=facts),))


def with_trait(sheet: AnySheet, trait: str, rating: int) -> AnySheet:
    traits = {**sheet.traits, trait: rating}
    return replace(sheet, traits={key: value for key, value in traits.items() if value})


def marked(sheet: AnySheet, key: str, about: object = "", count: int = 1, **span: Any) -> AnySheet:
    """With that many more, for the scene unless a span is given. At none, the mark is gone."""
    mark = Effect(key=key, kind="mark", about=str(about), level=sheet.marks(key, about) + count, **span or _SCENE)
    return with_fields(sheet, effects=(including if mark.level > 0 else excluding)(sheet.effects, mark))


def unmarked(sheet: AnySheet, key: str, about: object = "") -> AnySheet:
    return marked(sheet, key, about, -sheet.marks(key, about))


def label_of(sheet: Sheet, charts: Charts, label: str) -> str:
    return sheet.labels.get(label) or (charts.labels[label].default if label in charts.labels else "")


def choice_of(sheet: Sheet, charts: Charts, label: str) -> Choice:
    choices = charts.labels[label].choices if label in charts.labels else {}
    return choices.get(label_of(sheet, charts, label)) or _NO_CHOICE


def label_text(sheet: Sheet, charts: Charts, label: str) -> str:
    value = label_of(sheet, charts, label)
    is_choice = label in charts.labels and charts.labels[label].choices
    return (choice_of(sheet, charts, label).name or titled(value)) if is_choice else value


_NO_CHOICE = Choice()
_SCENE: dict[str, Any] = {"unit": "scene"}
