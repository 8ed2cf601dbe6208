"""The shapes of Skirmish's own charts."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ..charts import Armor, Chart, ChartFault, Charts, Count, Key, Keys, Shift, Weapon, must_name
from ..words import fold

STATS = ("strength", "dexterity", "constitution", "perception", "intelligence", "charisma")
CORE_ROLLS = (
    *("hand to hand", "melee", "ranged", "magic", "mental", "grab"),
    *("dodge", "parry", "mental defense", "struggle"),
    *("initiative", "persuasion", "insight", "stealth", "spot"),
)
FORBIDDABLE = ("action", "defense", "move", "flee")
EVERY_ROLL = "all"
DESTROYED = "destroyed"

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


class Species(Chart):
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
    powers: Keys = ()
    """Those that it is born with."""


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


class Power(Chart):
    note: str = ""
    species: Keys = ()
    """Who can learn it. With none, anyone."""
    passive: bool = False
    mundane: bool = False
    target: Annotated[Literal["self", "ally", "enemy"] | None, _ANY_CASE] = None
    range: Count | None = None
    concentration: Small = 0
    sustained: bool = False
    needs_hold: bool = False

    roll: Annotated[Literal["hand to hand", "ranged", "magic", "mental"] | None, _ANY_CASE] = None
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
    once: bool = False
    turns: Small = 0
    """Of its bearer's. With none, it lasts for the scene."""
    cleanses: bool = False
    summons: Summons | None = None

    @property
    def aim(self) -> str:
        harms = self.roll or self.needs_hold or ((self.debuff or self.forbids) and not (self.helps or self.passive))
        return self.target or ("enemy" if harms else "self")

    @property
    def helps(self) -> bool:
        gifts = (self.bonus, self.armor, self.form, self.flight, self.invisibility, self.speed)
        return any(gifts) or self.mental_attempts > 1

    @property
    def lasts(self) -> bool:
        return self.helps or bool(self.debuff or self.forbids)

    @property
    def defended_by(self) -> str:
        return self.defense or ("mental defense" if self.roll == "mental" else "dodge")

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        for word in self.forbids:
            must_name(("forbids",), word, FORBIDDABLE, "thing to forbid")
        for name in ("dice", "defense", "damage", "hold"):
            if getattr(self, name) and not self.roll:
                raise ChartFault((name,), "this needs a roll. Add a line such as 'roll: magic'.")
        for name in ("ignores_armor", "material"):
            if getattr(self, name) and not self.damage:
                raise ChartFault((name,), "this matters only to damage. Add 'damage: true', or remove it.")
        for name in (
            "needs_hold",
            "roll",
            "target",
            "form",
            "summons",
            "cleanses",
            "concentration",
            "sustained",
            "once",
            "turns",
        ):
            if getattr(self, name) and self.passive:
                raise ChartFault((name,), "a passive power is always on, so it cannot have this. Remove one.")
        if self.roll and self.aim != "enemy":
            raise ChartFault(("target",), "a power with a roll is aimed at an enemy. Remove one.")
        if self.roll == "mental" and self.defense == "dodge":
            raise ChartFault(("defense",), "a mental attack cannot be dodged. Remove this line.")
        if self.hold and self.roll != "magic":
            raise ChartFault(("hold",), "a power's hold is made with 'roll: magic'.")
        if self.sustained and (self.roll or not self.lasts):
            raise ChartFault(("sustained",), "only a lasting effect with no roll can be sustained.")
        if (self.form or self.summons) and self.aim != "self":
            raise ChartFault(("form" if self.form else "summons",), "this works only on the power's own user.")
        if not (self.lasts or self.roll or self.cleanses or self.summons or self.note):
            raise ChartFault((), "does nothing. Give it an effect, or a note that says what it does in the story.")
        return self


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

    def describe(self) -> str:
        return f"armor {self.rating}, except while shifted"


class SkirmishCharts(Charts):
    weapons: Mapping[Key, SkirmishWeapon] = {}
    armor: Mapping[Key, SkirmishArmor] = {}
    rolls: dict[Key, NamedRoll]
    body: Body
    materials: dict[Key, str] = {}
    """What can be a bane, each with what counts as it."""
    species: dict[Key, Species]
    powers: dict[Key, Power] = {}

    @cached_property
    def roll_aliases(self) -> dict[str, str]:
        return {alias: key for key, roll in self.rolls.items() for alias in roll.aliases}

    @model_validator(mode="before")
    @classmethod
    def _powers_are_traits_and_species_are_choices(cls, given: Any) -> Any:
        """So that one entry is all that a builder writes, and `stat` and `xp` know of it."""
        if not isinstance(given, dict):
            return given
        powers, species, traits, labels = (given.get(name) for name in ("powers", "species", "traits", "labels"))
        if isinstance(powers, dict) and isinstance(traits, dict):
            given = given | {"traits": traits | {key: {"kind": "power"} for key in powers if key not in traits}}
        if isinstance(species, dict) and isinstance(labels, dict) and isinstance(line := labels.get("species"), dict):
            given = given | {"labels": labels | {"species": line | {"choices": dict.fromkeys(species)}}}
        return given

    @model_validator(mode="after")
    def _has_what_the_rules_read(self) -> Self:
        needed = {"traits": STATS, "rolls": CORE_ROLLS, "species": ("human",), "labels": ("species",)}
        for chart, names in (needed | {"conditions": (DESTROYED,)}).items():
            for name in names:
                if name not in getattr(self, chart):
                    raise ChartFault((chart, name), "the rules need this, so it cannot be removed")
        for key, roll in self.rolls.items():
            must_name(("rolls", key, "stat"), roll.stat, self.of_kind("stat"), "stat")
            if roll.answer:
                must_name(("rolls", key, "answer"), roll.answer, self.rolls, "roll")
        for key, weapon in self.weapons.items():
            self._check_materials(("weapons", key, "material"), weapon.material)
        for key, species in self.species.items():
            self._check_materials(("species", key, "banes"), *species.banes)
            self._check_materials(("species", key, "destroyed_by"), *species.destroyed_by)
            for word in species.powers:
                must_name(("species", key, "powers"), word, self.powers, "power")
        for key, condition in self.conditions.items():
            for word in condition.forbids:
                must_name(("conditions", key, "forbids"), word, FORBIDDABLE, "thing to forbid")
        for key, power in self.powers.items():
            self._check_power(key, power)
        return self

    def _check_power(self, key: str, power: Power) -> None:
        if self.traits[key].kind != "power" or key in self.labels or key in self.rolls:
            raise ChartFault(("powers", key), "a stat, a roll or a line of the sheet has this name. Choose another.")
        groups = [group for roll in self.rolls.values() for group in roll.groups]
        for field in ("bonus", "debuff"):
            for word in getattr(power, field):
                known = [*self.of_kind("stat"), *self.rolls, *groups, EVERY_ROLL]
                must_name(("powers", key, field, word), word, known, "stat or roll")
        for word in power.species:
            must_name(("powers", key, "species"), word, self.species, "species")
        self._check_materials(("powers", key, "material"), power.material)

    def _check_materials(self, path: tuple[str, ...], *words: str) -> None:
        for word in filter(None, words):
            must_name(path, word, self.materials, "material")
