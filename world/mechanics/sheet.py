"""What the sheets of all rulesets share. Nothing derived is stored."""

from dataclasses import dataclass, field, replace
from typing import Literal, TypeVar

from .charts import Charts, Choice
from .events import Note, Step, Tone, note, only
from .facts import Fact
from .prose import titled

Status = Literal["draft", "submitted", "approved"]


@dataclass(frozen=True)
class Specialty:
    trait: str
    name: str


@dataclass(frozen=True)
class Condition:
    key: str
    persistent: bool = False
    for_scene: bool = False
    rationed: bool = field(default=False, compare=False)
    """Staff did not bring it about, so the reward for resolving it is limited."""

    @property
    def title(self) -> str:
        return titled(self.key) + (" (Persistent)" if self.persistent else "")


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
    conditions: tuple[Condition, ...] = ()
    gear: tuple[Item, ...] = ()
    stances: dict[str, str] = field(default_factory=dict)
    tactics: tuple[str, ...] = ()
    """Rules that answer for them in a fight, as they were typed."""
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
    scene_marks: dict[str, int] = field(default_factory=dict)
    """Counters for whatever holds once a scene, or for the rest of one."""
    payments: tuple[Payment, ...] = ()
    """Those of the last week."""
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

    def has(self, condition: str) -> bool:
        return any(held.key == condition for held in self.conditions)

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


def marked(sheet: AnySheet, mark: str, count: int = 1) -> AnySheet:
    return replace(sheet, scene_marks={**sheet.scene_marks, mark: sheet.scene_marks.get(mark, 0) + count})


def consent_to(character: int) -> str:
    """The scene mark of one who agrees to that character's powers."""
    return f"consents to {character}"


def label_of(sheet: Sheet, charts: Charts, label: str) -> str:
    return sheet.labels.get(label) or (charts.labels[label].default if label in charts.labels else "")


def choice_of(sheet: Sheet, charts: Charts, label: str) -> Choice:
    choices = charts.labels[label].choices if label in charts.labels else {}
    return choices.get(label_of(sheet, charts, label)) or _NO_CHOICE


def label_text(sheet: Sheet, charts: Charts, label: str) -> str:
    value = label_of(sheet, charts, label)
    is_choice = label in charts.labels and charts.labels[label].choices
    return (choice_of(sheet, charts, label).name or titled(value)) if is_choice else value


def bonuses(sheet: Sheet, charts: Charts, to: str) -> list[tuple[str, int]]:
    """What traits and Conditions add to a derived figure, by source."""
    traits, conditions = charts.bonus_sources.get(to, ([], {}))
    found = [(charts.name_of(key), flat + each * sheet[key]) for key, flat, each in traits if sheet[key]]
    return found + [(titled(held.key), conditions[held.key]) for held in sheet.conditions if held.key in conditions]


def bonus(sheet: Sheet, charts: Charts, to: str) -> int:
    if to not in charts.bonus_sources:
        return 0
    return sum(value for _, value in bonuses(sheet, charts, to))


_NO_CHOICE = Choice()
