"""The shapes of Skirmish's own charts."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from ..charts import Armor, Boon, Charts, Weapon
from ..effects.lasting import DICE, Forbid, Grant, Modify
from ..effects.lines import Line, Scope
from ..effects.outcomes import End
from ..effects.vocabulary import DEEDS, Vocabulary
from ..powers.chart import Aim, Outcomes, Power, Roll
from ..schema import Chart, ChartFault, Count, Key, Keys, Path, Shift, unknown
from ..words import fold

STATS = ("strength", "dexterity", "constitution", "perception", "intelligence", "charisma")
CORE_ROLLS = (
    *("hand to hand", "melee", "ranged", "magic", "mental", "grab"),
    *("dodge", "parry", "mental defense", "struggle"),
    *("initiative", "persuasion", "insight", "stealth", "spot"),
)
ROLLED = ("hand to hand", "ranged", "magic", "mental")
DEFENSES = ("dodge", "mental defense")
EVERY_ROLL = "all"
DESTROYED = "destroyed"
SHIFTED, SUMMONS = "shifted", "summons"

_ANY_CASE = BeforeValidator(lambda value: fold(value) if isinstance(value, str) else value)
Amount = Annotated[int, Field(ge=1, le=20)]
Small = Annotated[int, Field(ge=0, le=20)]
Period = Annotated[float, Field(ge=0.01, le=100_000)]


class NamedRoll(Chart):
    stat: Key
    groups: Keys = ()
    aliases: Keys = ()
    answer: Key = ""
    """What the other side of a contest rolls."""


class Body(Chart):
    hit_points: Count
    """Constitution is added."""
    hospital_hours: Period
    feeding: Amount
    revived_at: Amount


class Species(Boon):
    note: str = ""
    heal_hours: Period
    """For each hit point."""
    hospital: bool = False
    """A hospital mends all its wounds, and not only those from a bane."""
    armor: Small = 0
    banes: Keys = ()
    feeds: bool = False
    """It heals by feeding, and at 0 hit points waits for blood."""
    destroyed_by: Keys = ()
    limb_days: Period | None = None

    def short_forms(self) -> Iterator[Line]:
        yield from [Modify(modify="armor", by=self.armor)] if self.armor else ()


class Summons(Chart):
    name: Annotated[str, Field(min_length=1, max_length=40)]
    dice: Amount
    """For its attack, and its defense."""
    hit_points: Annotated[int, Field(ge=1, le=100)]
    armor: Small = 0
    roll: Annotated[Literal["hand to hand", "ranged", "magic"], _ANY_CASE] = "hand to hand"
    range: Count = 10

    @property
    def one(self) -> str:
        return f"{'an' if self.name[0].lower() in 'aeiou' else 'a'} {self.name}"


class SkirmishPower(Power):
    """Its fields from `bonus` to `summons` are short forms of lines."""

    species: Keys = ()
    """Who can learn it. With none, anyone."""
    passive: bool = False
    mundane: bool = False
    range: Count | None = None
    concentration: Small = 0
    sustained: bool = False
    needs_hold: bool = False

    dice: Annotated[Shift, Field(ge=-20, le=20)] = 0
    defense: Annotated[Literal["dodge", "mental defense"] | None, _ANY_CASE] = None
    damage: bool = False
    ignores_armor: bool = False
    material: Key = ""
    hold: Annotated[Literal["near", "far"] | None, _ANY_CASE] = None

    bonus: dict[Key, Amount] = {}
    debuff: dict[Key, Amount] = {}
    armor: Small = 0
    form: bool = False
    flight: bool = False
    invisibility: bool = False
    speed: Count = 0
    forbids: Keys = ()
    mental_attempts: Amount = 1
    turns: Small = 0
    """Of its bearer's. With none, it lasts for the scene."""
    cleanses: bool = False
    summons: Summons | None = None

    @cached_property
    def _lasting(self) -> tuple[Line, ...]:
        dice = [*self.bonus.items(), *((to, -count) for to, count in self.debuff.items())]
        optional = [
            (self.forbids, Forbid(forbid=self.forbids)),
            (self.armor, Modify(modify="armor", by=self.armor)),
            (self.form, Grant(grant=SHIFTED, sole=True)),
            (self.flight, Grant(grant="flight")),
            (self.invisibility, Grant(grant="invisibility")),
            (self.speed, Modify(modify="speed", by=self.speed, stack="best")),
            (self.mental_attempts > 1, Modify(modify="mental attempts", by=self.mental_attempts - 1, stack="best")),
        ]
        shifts = [Modify(modify=DICE, by=count, when=() if to == EVERY_ROLL else (to,)) for to, count in dice]
        return (*shifts, *(line for given, line in optional if given))

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        return self._lasting * self.passive + self.does

    @cached_property
    def on_success(self) -> tuple[Line, ...]:
        cleansing = (End(end=("debuffs",)),) * self.cleanses
        calling = (Grant(grant=SUMMONS, lasts=("scene",)),) * bool(self.summons)
        return cleansing + calling + self._lasting * (not self.passive) + self.success

    @property
    def span(self) -> tuple[str, ...]:
        return (f"{self.turns} turns",) if self.turns else self.lasts

    @property
    def is_usable(self) -> bool:
        return not self.passive and super().is_usable

    @property
    def is_violent(self) -> bool:
        return self.damage or super().is_violent

    def _aim(self) -> Aim:
        helps = any(not line.harms for line in self._lasting)
        if self.target or self.roll or self.needs_hold:
            return self.target or "enemy"
        return "self" if helps or self.passive else super()._aim()

    @property
    def attack(self) -> str:
        """The named roll that it makes, if any."""
        return fold(self.roll.pool) if self.roll else ""

    @cached_property
    def contest(self) -> Roll | None:
        return self.roll and Roll(pool=self.attack + f" {self.dice:+}" * bool(self.dice), versus=self.defended_by)

    @property
    def defended_by(self) -> str:
        named = self.defense or (self.roll and fold(self.roll.versus))
        return named or ("mental defense" if self.attack == "mental" else "dodge")

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from (fault for fault in super().mistakes(scope) if fault.path[:1] != ("roll",) or not fault.word)
        if self.roll:
            yield from unknown(("roll",), self.attack, ROLLED, "roll for a power")
            yield from unknown(("roll", "versus"), self.defended_by, DEFENSES, "defense against a power")
        for word in self.forbids:
            yield from scope.check(("forbids",), word, "thing to forbid")
        for field in ("bonus", "debuff"):
            for word in getattr(self, field):
                yield from scope.adding("tag", EVERY_ROLL).check((field, word), word, "tag")
        for path, cause in self._contradictions():
            yield ChartFault((path,), cause)

    def _contradictions(self) -> Iterator[tuple[str, str]]:
        for name in ("dice", "defense", "damage", "hold"):
            if getattr(self, name) and not self.roll:
                yield name, "this needs a roll. Add a line such as 'roll: magic'."
        for name in ("ignores_armor", "material"):
            if getattr(self, name) and not self.damage:
                yield name, "this matters only to damage. Add 'damage: true', or remove it."
        for name in _ONLY_IF_USED if self.passive else ():
            if getattr(self, name):
                yield name, "a passive power is always on, so it cannot have this. Remove one."
        if self.roll and self.aim != "enemy":
            yield "target", "a power with a roll is aimed at an enemy. Remove one."
        if self.attack == "mental" and self.defended_by == "dodge":
            yield "defense", "a mental attack cannot be dodged. Remove this line."
        if self.hold and self.attack != "magic":
            yield "hold", "a power's hold is made with 'roll: magic'."
        if self.sustained and (self.roll or not self.leaves_something):
            yield "sustained", "only a lasting effect with no roll can be sustained."
        if (self.form or self.summons) and self.aim != "self":
            yield "form" if self.form else "summons", "this works only on the power's own user."
        if self.action == "reflexive" and (self.roll or self.concentration or self.sustained):
            yield "action", "a power that is rolled or concentrated on takes the turn. Remove this."


_ONLY_IF_USED = (
    *("needs_hold", "roll", "target", "form", "summons", "cleanses", "concentration", "sustained", "once", "turns"),
    "success",
)


class SkirmishWeapon(Weapon):
    kind: Annotated[Literal["bladed", "blunt", "axe", "long", "ranged"], _ANY_CASE]
    bonus: Small = 0
    material: Key = ""

    @property
    def roll(self) -> str:
        return "ranged" if self.kind == "ranged" else "melee"

    @property
    def stat(self) -> str:
        return {"ranged": "perception", "bladed": "dexterity"}.get(self.kind, "strength")

    def describe(self) -> str:
        parts = (self.kind, f"{self.stat.title()} +{self.bonus}", self.rounds and f"holds {self.rounds}", self.material)
        return ", ".join(part for part in parts if part)


class SkirmishArmor(Armor):
    rating: Small

    def short_forms(self) -> Iterator[Line]:
        yield Modify(modify="armor", by=self.rating, unless=(SHIFTED,))

    def describe(self) -> str:
        return f"armor {self.rating}, except while shifted"


class SkirmishCharts(Charts):
    vocabulary = Vocabulary(
        roll_figures=(DICE,),
        figures=("armor", "speed", "mental attempts"),
        states=(SHIFTED, "flight", "invisibility", DESTROYED),
        afflictions=("destroyed",),
        bans={**DEEDS, "action": "act", "defense": "defend", "move": "move", "two hands": "use both hands"},
        tags=("attack",),
        harms=("ordinary", "bane"),
        changeable=("stat",),
    )

    weapons: Mapping[Key, SkirmishWeapon] = {}
    armor: Mapping[Key, SkirmishArmor] = {}
    rolls: dict[Key, NamedRoll]
    body: Body
    materials: dict[Key, str] = {}
    """What can be a bane, each with what counts as it."""
    species: dict[Key, Species]
    powers: Mapping[Key, SkirmishPower] = {}

    @cached_property
    def roll_aliases(self) -> dict[str, str]:
        return {alias: key for key, roll in self.rolls.items() for alias in roll.aliases}

    def chosen(self, label: str, choice: str) -> Boon:
        """A species that a game has dropped from its data counts as human."""
        return (
            self.species.get(choice) or self.species["human"] if label == "species" else super().chosen(label, choice)
        )

    def own_tags(self) -> Iterable[str]:
        return (*self.rolls, *(group for roll in self.rolls.values() for group in roll.groups))

    def own_pool_words(self) -> Iterable[str]:
        return (*self.rolls, *self.roll_aliases)

    def own_harms(self) -> Iterable[str]:
        return self.materials

    @model_validator(mode="before")
    @classmethod
    def _species_are_choices(cls, given: Any) -> Any:
        species, labels = given.get("species"), given.get("labels")
        if isinstance(species, dict) and isinstance(labels, dict) and isinstance(line := labels.get("species"), dict):
            given = given | {"labels": labels | {"species": line | {"choices": dict.fromkeys(species)}}}
        return given

    def entries(self) -> Iterator[tuple[Path, Boon | Outcomes]]:
        yield from super().entries()
        yield from ((("species", key), species) for key, species in self.species.items())

    def mistakes(self) -> Iterator[ChartFault]:
        yield from super().mistakes()
        needed = {"traits": STATS, "rolls": CORE_ROLLS, "species": ("human",), "labels": ("species",)}
        for chart, names in (needed | {"conditions": (DESTROYED,)}).items():
            for name in names:
                if name not in getattr(self, chart):
                    yield ChartFault((chart, name), "the rules need this, so it cannot be removed")
        for key, roll in self.rolls.items():
            yield from unknown(("rolls", key, "stat"), roll.stat, self.of_kind("stat"), "stat")
            yield from unknown(("rolls", key, "answer"), roll.answer, self.rolls, "roll") if roll.answer else ()
        for key, weapon in self.weapons.items():
            yield from self._strange_materials(("weapons", key, "material"), weapon.material)
        for key, species in self.species.items():
            yield from self._strange_materials(("species", key, "banes"), *species.banes)
            yield from self._strange_materials(("species", key, "destroyed_by"), *species.destroyed_by)
        for key, power in self.powers.items():
            if key in self.rolls:
                yield ChartFault(("powers", key), "a roll has this name. Choose another.")
            for word in power.species:
                yield from unknown(("powers", key, "species"), word, self.species, "species")
            yield from self._strange_materials(("powers", key, "material"), power.material)

    def _strange_materials(self, path: Path, *words: str) -> Iterator[ChartFault]:
        for word in filter(None, words):
            yield from unknown(path, word, self.materials, "material")
