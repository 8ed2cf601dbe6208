"""The shapes of the data that every ruleset has. The values are YAML, under `world/data`."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, model_validator

from .attempts.chart import Setting, System
from .effects.lasting import DICE, Forbid, Modify, mistakes_in_standing
from .effects.lines import Line, Lines, Scope
from .effects.spans import Lasts
from .effects.vocabulary import Vocabulary, scope_of
from .errors import Unknown
from .npcs.chart import Encounter, Knob, PoolRecipe, Template
from .pledges.chart import PledgeKind
from .powers.chart import Outcomes, Power
from .prerequisites import Need, need_mistakes
from .prose import titled
from .schema import Chart, ChartFault, Count, Key, Keys, Numbers, Path, Shift, as_list, folded, unknown
from .words import choose, fold

INNATE = "none"
"""The kind of a power that is not learned by itself."""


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
    at_creation: bool = True
    """A new character can have it."""
    catch_all: Key = ""
    """The trait that holds, as its label, a name in a list of them that the game lacks."""
    optional: bool = False
    """Most sheets lack most of them, so their short forms give way to other traits'."""


class Boon(Chart):
    """Anything that does something for whoever has it."""

    does: Lines = ()
    powers: Keys = ()

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        return (*self.short_forms(), *self.does)

    def short_forms(self) -> Iterator[Line]:
        """The lines that its other fields stand for."""
        return iter(())

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from mistakes_in_standing(("does",), self.does, scope)
        for word in self.powers:
            yield from scope.check(("powers",), word, "power")


def _figure_mistakes(field: str, figures: Collection[str], scope: Scope) -> Iterator[ChartFault]:
    for word in figures:
        yield from scope.check((field, word), word, "figure", inert=True)


class Trait(Boon):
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
    repeats: bool = False
    """It can be had several times, each with a label, as in Allies (Police)."""
    names: Key = ""
    """The line of the sheet whose choices its label names."""
    needs: Annotated[tuple[Need, ...], BeforeValidator(as_list)] = ()
    provisional: bool = False
    note: str = ""

    def short_forms(self) -> Iterator[Line]:
        yield from (Modify(modify=to, by=amount) for to, amount in self.grants.items())
        yield from (
            Modify(modify=to, by="dots" if each == 1 else f"{each} * dots") for to, each in self.per_dot.items()
        )

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from super().mistakes(scope)
        yield from _figure_mistakes("grants", self.grants, scope)
        yield from _figure_mistakes("per_dot", self.per_dot, scope)


class Choice(Boon):
    name: str = ""
    aliases: Keys = ()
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
    open: bool = False
    """Words that are none of its choices are kept, and do nothing."""
    between: tuple[Count, Count] | None = None
    """It is a number."""
    at_creation: bool = True
    """A new character can have other than its default."""
    lists: Key = ""
    """The kind of trait that it names. It keeps only the names that it does not know."""
    examples: dict[Key, str] = {}
    note: str = ""
    """What it is, for somebody who is filling it in."""


class DiceShift(Chart):
    dice: Shift
    to: Keys = ()
    """Traits, groups or kinds of roll. With none, every roll."""
    unless: Keys = ()


class ConditionKind(Boon):
    name: str = ""
    note: str = ""
    tags: Keys = ()
    persistent: bool = False
    provisional: bool = False
    lasts: Lasts = ()
    """When a power gives it, and does not say."""
    effects: tuple[DiceShift, ...] = ()
    """Of those that a roll meets, the strongest counts."""
    forbids: Keys = ()
    grants: dict[Key, Shift] = {}

    def short_forms(self) -> Iterator[Line]:
        for each in self.effects:
            yield Modify(modify=DICE, by=each.dice, when=each.to, unless=each.unless, stack="own")
        yield from [Forbid(forbid=self.forbids)] if self.forbids else ()
        yield from (Modify(modify=to, by=amount) for to, amount in self.grants.items())

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from super().mistakes(scope)
        yield from _figure_mistakes("grants", self.grants, scope)
        for at, each in enumerate(self.effects):
            yield from scope.check_tags(("effects", at, "to"), each.to, inert=True)
            yield from scope.check_tags(("effects", at, "unless"), each.unless, inert=True)
        for word in self.forbids:
            yield from scope.check(("forbids",), word, "thing to forbid", inert=True)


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
    pays: bool = False
    """Its points need not be taken, and each that is gives a freebie."""


class Weapon(Boon):
    """A ruleset subclasses this for its own figures."""

    hands: Annotated[int, Field(ge=0, le=2)] = 1
    rounds: Count = 0
    structure: Annotated[int, Field(ge=1, le=100)] = 4
    conjured: bool = False
    """Only a power makes one."""

    def describe(self) -> str:
        return ""


class Armor(Boon):
    slot: Key = "body"
    """One piece is worn in each."""
    structure: Annotated[int, Field(ge=1, le=100)] = 5

    def describe(self) -> str:
        return ""


class Premade(Chart):
    note: str = ""
    traits: dict[Key, Count] = {}
    labels: dict[Key, str] = {}
    specialties: dict[Key, str] = {}
    gear: Keys = ()
    touchstones: tuple[str, ...] = ()


class Charts(Chart):
    vocabulary: ClassVar[Vocabulary]

    kinds: dict[Key, Kind]
    traits: dict[Key, Trait]
    labels: dict[Key, Label] = {}
    conditions: dict[Key, ConditionKind] = {}
    marks: dict[Key, ConditionKind] = {}
    """States that the rules themselves keep. One that is not listed is a tally, and is shown nowhere."""
    states: Keys = ()
    """For `grant`, besides the ruleset's. Only other lines read them."""
    powers: Mapping[Key, Power] = {}
    pledges: dict[Key, PledgeKind] = {}
    attempts: dict[Key, System] = {}
    weapons: Mapping[Key, Weapon] = {}
    armor: Mapping[Key, Armor] = {}
    budgets: dict[Key, Budget] = {}
    freebies: Count = 0
    premades: dict[Key, Premade] = {}
    pool_recipes: dict[Key, PoolRecipe] = {}
    knobs: dict[Key, Knob] = {}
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
    def remembered(self) -> dict[object, Any]:
        """For `in_force`."""
        return {}

    @cached_property
    def traits_with_effects(self) -> set[str]:
        return {key for key, trait in self.traits.items() if trait.lines or trait.powers or key in self.powers}

    @cached_property
    def brief(self) -> set[str]:
        return {key for key, kind in self.conditions.items() if "brief" in kind.tags}

    def chosen(self, label: str, choice: str) -> Boon:
        return self.labels[label].choices.get(choice) or Choice()

    @cached_property
    def scope(self) -> Scope:
        return scope_of(self)

    def own_boons(self, sheet: Any) -> Iterable[tuple[str, str, Boon, int]]:
        """What else a sheet has for good: each with its key, its title and its dots."""
        return ()

    def own_tags(self) -> Iterable[str]:
        """These four give the words that come from a ruleset's own charts."""
        return ()

    def own_pool_words(self) -> Iterable[str]:
        return ()

    def own_powers(self) -> Iterable[str]:
        return ()

    def own_harms(self) -> Iterable[str]:
        return ()

    def own_words(self) -> Mapping[str, Collection[str]]:
        """Kinds of name that only its own lines use."""
        return {}

    @cached_property
    def traits_by_tag(self) -> dict[str, list[str]]:
        tags = {tag for trait in self.traits.values() for tag in trait.tags}
        return {tag: [key for key, trait in self.traits.items() if tag in trait.tags] for tag in tags}

    def find_trait(self, word: str, also: Collection[str] = (), aliases: Mapping[str, str] | None = None) -> str:
        """`ste` is Stealth, however many Merits and powers begin so."""
        if (exact := fold(word)) in self.traits:
            return exact
        names, aliases = [*self.traits, *also], {**self.aliases, **(aliases or {})}
        learned = [key for key in names if key not in self.powers or key in also]
        usual = [key for key in learned if key not in self.traits or not self.kind_of(key).optional]
        for tier in () if fold(word) in (*names, *aliases) else (usual, learned):
            with suppress(Unknown):
                return choose(word, tier, "trait")
        return choose(word, names, "trait", aliases=aliases, hint="'stat' lists them.")

    def labels_for(self, trait: str) -> Collection[str]:
        """The only labels that it takes, if they are not a line of the sheet's."""
        return ()

    def parts_of(self, key: str) -> tuple[str, str]:
        """A sheet's key, such as `allies (Police)`, as its trait and its label."""
        trait, _, label = key.partition(" (")
        return (trait, label[:-1]) if key not in self.traits and trait in self.traits else (key, "")

    def trait(self, key: str) -> Trait | None:
        return self.traits.get(self.parts_of(key)[0])

    def name_of(self, key: str) -> str:
        trait, label = self.parts_of(key)
        name = (self.traits[trait].name if trait in self.traits else "") or titled(trait)
        return f"{name} ({label})" if label else name

    def kind_of(self, key: str) -> Kind:
        return self.kinds[self.traits[self.parts_of(key)[0]].kind]

    def start_of(self, trait: str) -> int:
        own = self.traits[trait].start
        return self.kind_of(trait).start if own is None else own

    @cached_property
    def starting_traits(self) -> dict[str, int]:
        return {key: rating for key in self.traits if (rating := self.start_of(key))}

    def family(self, word: str) -> list[str]:
        """The traits that a word names: itself, or its whole group or kind."""
        return [key for key, trait in self.traits.items() if word in (key, trait.group, trait.kind)]

    def drawn_settings(self, system: System) -> Mapping[str, Setting]:
        """Those that an attempt's rule draws from a chart."""
        return {}

    def check_attempt(self, terms: Any, *, aimed: bool) -> None:
        """Refuse terms that its rule cannot take."""

    def of_kind(self, kind: str) -> list[str]:
        return [key for key, trait in self.traits.items() if trait.kind == kind]

    def tagged(self, tag: str) -> list[str]:
        return self.traits_by_tag.get(tag, [])

    @model_validator(mode="before")
    @classmethod
    def _powers_are_traits(cls, given: Any) -> Any:
        """So that one entry is all that a builder writes, and `stat` and `xp` know of it."""
        powers, traits, kinds = (given.get(name) for name in ("powers", "traits", "kinds"))
        if not all(isinstance(each, dict) for each in (powers, traits, kinds)):
            return given
        kind_of = {key: folded(each.get("kind", "power")) for key, each in powers.items() if isinstance(each, dict)}
        learned = {
            key: {"kind": kind, "name": str(powers[key].get("name") or "")}
            for key, kind in kind_of.items()
            if key not in traits and kind != INNATE and isinstance(kind, str) and kind in ("power", *kinds)
        }
        if any(each["kind"] == "power" for each in learned.values()):
            kinds = kinds | {"power": kinds.get("power", {"title": "Powers", "high": 1, "at creation": False})}
        return given | {"traits": traits | learned, "kinds": kinds}

    def mistakes(self) -> Iterator[ChartFault]:
        """Every name that refers to nothing, and whatever else the shapes alone allow."""
        for key, trait in self.traits.items():
            yield from unknown(("traits", key, "kind"), trait.kind, self.kinds, "kind of trait")
            yield from unknown(("traits", key, "names"), trait.names, ["", *self.labels], "line of the sheet")
            yield from need_mistakes(("traits", key, "needs"), trait.needs, self)
        for key, label in self.labels.items():
            if label.default and not label.between:
                yield from unknown(("labels", key, "default"), label.default, label.choices, "choice")
            for name, choice in label.choices.items():
                for word in choice.free_dot:
                    for fault in unknown(("labels", key, "choices", name, "free_dot"), word, self.traits, "trait"):
                        fault.in_effect = True
                        yield fault
        for key, budget in self.budgets.items():
            for word in (*budget.prices, *budget.free, *budget.cap):
                yield from unknown(("budgets", key), word, [*self.kinds, "specialty"], "kind of trait")
        for key, recipe in self.pool_recipes.items():
            for word in (*recipe.sets, *(trait for traits in recipe.sums for trait in traits)):
                yield from unknown(("pool_recipes", key), word, self.traits, "trait")
        for key, knob in self.knobs.items():
            for word in knob.figures:
                for fault in self.scope.check(("knobs", key, "figures"), word, "figure"):
                    fault.in_effect = True
                    yield fault
        for key, premade in self.premades.items():
            for fault in self._premade_mistakes(key, premade):
                fault.in_effect = fault.path[2] in ("traits", "gear") or fault.word == fault.path[-1]
                yield fault
        for key, power in self.powers.items():
            yield from unknown(("powers", key, "kind"), power.kind, [*self.kinds, "power", INNATE], "kind of trait")
            if key in self.labels or (key in self.traits and self.traits[key].kind != power.kind != INNATE):
                yield ChartFault(("powers", key), "a trait or a line of the sheet has this name. Choose another.")
        for key, system in self.attempts.items():
            for fault in system.name_mistakes(self):
                fault.path = ("attempts", key, *fault.path)
                yield fault
        for path, entry in self.entries():
            for fault in entry.mistakes(self.scope):
                fault.path, fault.in_effect = (*path, *fault.path), True
                yield fault

    def entries(self) -> Iterator[tuple[Path, Boon | Outcomes]]:
        """All that can hold lines."""
        for section in ("traits", "conditions", "marks", "weapons", "armor", "powers", "pledges", "attempts"):
            yield from (((section, key), entry) for key, entry in getattr(self, section).items())
        for key, label in self.labels.items():
            yield from ((("labels", key, "choices", name), choice) for name, choice in label.choices.items())

    def _premade_mistakes(self, key: str, premade: Premade) -> Iterator[ChartFault]:
        for word in premade.gear:
            yield from unknown(("premades", key, "gear"), word, [*self.weapons, *self.armor], "weapon or armor")
        for section in ("traits", "specialties"):
            for word in getattr(premade, section):
                yield from unknown(("premades", key, section, word), self.parts_of(word)[0], self.traits, "trait")
        for word, value in premade.labels.items():
            yield from unknown(("premades", key, "labels", word), word, self.labels, "line of the sheet")
            if word in self.labels and self.labels[word].choices and not self.labels[word].open:
                yield from unknown(("premades", key, "labels", word), fold(value), self.labels[word].choices, word)
