"""The shapes of the data that every ruleset has. The values are YAML, under `world/data`."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import AliasGenerator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from .prose import titled
from .words import choose, fold, suggestion


def folded(value: Any) -> Any:
    return fold(str(value)) if isinstance(value, str | int) and not isinstance(value, bool) else value


def _as_list(value: Any) -> Any:
    """`stealth, occult` is a list, with or without its brackets."""
    if isinstance(value, str) and "," in value:
        return [part for part in map(str.strip, value.split(",")) if part]
    return value if isinstance(value, list | tuple) else [value]


Key = Annotated[str, BeforeValidator(folded)]
"""A name that refers to something, in any letter case."""
Keys = Annotated[tuple[Key, ...], BeforeValidator(_as_list)]
Numbers = Annotated[tuple[int, ...], BeforeValidator(_as_list)]
Count = Annotated[int, Field(ge=0, le=1000)]
Shift = Annotated[int, Field(ge=-100, le=100)]


class Chart(BaseModel):
    """Immutable data from a file or the settings. An unknown field is a mistake."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        defer_build=True,
        # Keys from files arrive folded, with spaces for underscores.
        alias_generator=AliasGenerator(validation_alias=fold),
        populate_by_name=True,
        loc_by_alias=False,
    )

    @model_validator(mode="before")
    @classmethod
    def _blank_is_empty(cls, given: Any) -> Any:
        return {} if given is None else given


class ChartFault(ValueError):
    """A value that is well formed but wrong, and the path that leads to it."""

    def __init__(self, path: tuple[str | int, ...], cause: str) -> None:
        super().__init__(cause)
        self.path = path


def must_name(path: tuple[str | int, ...], word: str, names: Any, what: str) -> None:
    if word not in names:
        raise ChartFault(path, f"there is no {what} called '{word}'. {suggestion(word, names)}".strip())


class Kind(Chart):
    """What a family of traits, such as the Skills, has in common."""

    title: str
    start: Count = 0
    low: Count = 0
    high: Count = 5
    xp: Count | None = None
    """The price of a dot. With none, only staff can raise it."""
    xp_new: Count | None = None
    xp_times_rating: bool = False


class Trait(Chart):
    kind: Key
    group: Key = ""
    name: str = ""
    aliases: Keys = ()
    tags: Keys = ()
    start: Count | None = None
    ratings: Numbers = ()
    """The only ratings above 0 that it can have."""
    grants: dict[Key, Shift] = {}
    per_dot: dict[Key, Shift] = {}
    for_sale: bool = True
    note: str = ""


class Choice(Chart):
    name: str = ""
    tags: Keys = ()
    free_dot: Keys = ()
    """At creation, one dot in any one of these traits costs nothing."""
    note: str = ""


class Label(Chart):
    """A line of the sheet that holds words: one of its choices, or any text."""

    choices: dict[Key, Choice] = {}
    default: Key = ""
    required: bool = False
    limit: Annotated[int, Field(ge=1, le=4000)] = 60
    descriptive: bool = False
    """Its owner can change it even on an approved sheet."""


class Effect(Chart):
    dice: Shift
    to: Keys = ()
    """Traits, groups or kinds of roll. With none, every roll."""
    unless: Keys = ()


class ConditionKind(Chart):
    note: str = ""
    tags: Keys = ()
    persistent: bool = False
    effects: tuple[Effect, ...] = ()
    forbids: Keys = ()
    grants: dict[Key, Shift] = {}


class Budget(Chart):
    """Points to spend at creation. Several figures are shared among the traits' groups, in any order."""

    points: Numbers
    prices: dict[Key, Count]
    """Points for a dot, by kind of trait, or for a `specialty`."""
    free: dict[Key, Count] = {}
    """The rating that each trait of a kind has for nothing."""
    cap: dict[Key, Count] = {}
    freebie_price: Count | None = None
    """Freebies for each point or dot beyond the budget or its cap."""


class Weapon(Chart):
    """A ruleset subclasses this for its own figures."""

    hands: Annotated[int, Field(ge=0, le=2)] = 1
    rounds: Count = 0

    def describe(self) -> str:
        return ""


class Armor(Chart):
    slot: Key = "body"
    """One piece is worn in each."""

    def describe(self) -> str:
        return ""


class Premade(Chart):
    note: str = ""
    traits: dict[Key, Count] = {}
    labels: dict[Key, str] = {}
    specialties: dict[Key, str] = {}


class PoolRecipe(Chart):
    """How one of a quick NPC's pools becomes traits: each list of traits adds up to the pool, less `less`."""

    sums: tuple[Keys, ...]
    less: Count = 0
    sets: dict[Key, Count] = {}


Line = Annotated[str, Field(min_length=1, max_length=400)]


class Template(Chart):
    extends: Key = ""
    name: Annotated[str, Field(max_length=40)] = ""
    description: Annotated[str, Field(max_length=2000)] = ""
    practice: bool = False
    """It is as good as new after each fight."""
    pools: dict[Key, Count] = {}
    traits: dict[Key, Count] = {}
    labels: dict[Key, str] = {}
    specialties: dict[Key, str] = {}
    gear: Annotated[Keys, Field(max_length=20)] = ()
    """The first weapon is in hand."""
    stances: dict[Key, Key] = {}
    lines: dict[Key, Annotated[tuple[Line, ...], BeforeValidator(_as_list), Field(max_length=50)]] = {}
    tactics: Annotated[tuple[Line, ...], BeforeValidator(_as_list), Field(max_length=30)] = ()


class Encounter(Chart):
    npcs: Annotated[dict[Key, Annotated[int, Field(ge=1, le=20)]], Field(min_length=1, max_length=10)]
    text: Annotated[str, Field(max_length=2000)] = ""
    distance: Count | None = None
    ambush: bool = False
    options: dict[Key, str] = {}


class Charts(Chart):
    kinds: dict[Key, Kind]
    traits: dict[Key, Trait]
    labels: dict[Key, Label] = {}
    conditions: dict[Key, ConditionKind] = {}
    weapons: Mapping[Key, Weapon] = {}
    armor: Mapping[Key, Armor] = {}
    budgets: dict[Key, Budget] = {}
    freebies: Count = 0
    premades: dict[Key, Premade] = {}
    pool_recipes: dict[Key, PoolRecipe] = {}
    npcs: dict[Key, Template] = {}
    encounters: dict[Key, Encounter] = {}
    specialty_kinds: Keys = ()
    specialty_xp: Count | None = None
    former_names: dict[str, dict[Key, Key]] = {}
    """By kind of name, from the old to the new. The loader gathers it from each entry's `was`."""

    @cached_property
    def aliases(self) -> dict[str, str]:
        return {alias: key for key, trait in self.traits.items() for alias in trait.aliases}

    @cached_property
    def bonus_sources(self) -> dict[str, tuple[list[tuple[str, int, int]], dict[str, int]]]:
        """For each derived figure: the traits that add to it, once and by the dot; and the Conditions."""
        sources: dict[str, tuple[list[tuple[str, int, int]], dict[str, int]]] = {}
        for key, trait in self.traits.items():
            for to in {**trait.grants, **trait.per_dot}:
                sources.setdefault(to, ([], {}))[0].append((key, trait.grants.get(to, 0), trait.per_dot.get(to, 0)))
        for key, kind in self.conditions.items():
            for to, amount in kind.grants.items():
                sources.setdefault(to, ([], {}))[1][key] = amount
        return sources

    @cached_property
    def traits_by_tag(self) -> dict[str, list[str]]:
        tags = {tag for trait in self.traits.values() for tag in trait.tags}
        return {tag: [key for key, trait in self.traits.items() if tag in trait.tags] for tag in tags}

    def find_trait(self, word: str) -> str:
        return choose(word, self.traits, "trait", aliases=self.aliases, hint="'stat' lists them.")

    def name_of(self, trait: str) -> str:
        return (self.traits[trait].name if trait in self.traits else "") or titled(trait)

    def kind_of(self, trait: str) -> Kind:
        return self.kinds[self.traits[trait].kind]

    def start_of(self, trait: str) -> int:
        own = self.traits[trait].start
        return self.kind_of(trait).start if own is None else own

    def of_kind(self, kind: str) -> list[str]:
        return [key for key, trait in self.traits.items() if trait.kind == kind]

    def tagged(self, tag: str) -> list[str]:
        return self.traits_by_tag.get(tag, [])

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        for key, trait in self.traits.items():
            must_name(("traits", key, "kind"), trait.kind, self.kinds, "kind of trait")
        for key, label in self.labels.items():
            if label.default:
                must_name(("labels", key, "default"), label.default, label.choices, "choice")
            for name, choice in label.choices.items():
                for word in choice.free_dot:
                    must_name(("labels", key, "choices", name, "free_dot"), word, self.traits, "trait")
        for key, budget in self.budgets.items():
            for word in (*budget.prices, *budget.free, *budget.cap):
                must_name(("budgets", key), word, [*self.kinds, "specialty"], "kind of trait")
        for key, recipe in self.pool_recipes.items():
            for word in (*recipe.sets, *(trait for traits in recipe.sums for trait in traits)):
                must_name(("pool_recipes", key), word, self.traits, "trait")
        for key, premade in self.premades.items():
            self._check_premade(key, premade)
        return self

    def _check_premade(self, key: str, premade: Premade) -> None:
        for word in premade.traits:
            must_name(("premades", key, "traits", word), word, self.traits, "trait")
        for word in premade.specialties:
            must_name(("premades", key, "specialties", word), word, self.traits, "trait")
        for word, value in premade.labels.items():
            must_name(("premades", key, "labels", word), word, self.labels, "line of the sheet")
            if self.labels[word].choices:
                must_name(("premades", key, "labels", word), fold(value), self.labels[word].choices, word)
