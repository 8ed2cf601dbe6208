"""The shapes of the Dreaming's weapons, armor, maneuvers and hazards."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, field_validator

from ...attempts.chart import Positive, Rung
from ...charts import Armor, Weapon
from ...effects.lasting import Modify
from ...effects.lines import Line
from ...schema import Chart, ChartFault, Count, Key, Keys, Shift, folded, unknown
from ..attempts.charts import AttemptCharts

Folded = BeforeValidator(folded)
Special = Literal["slam", "grapple", "break", "snap", "sweep", "slice", "sap"]
MANEUVERS = ("punch", "kick", "bite", "slam", "grapple", "break", "snap", "sweep", "slice", "sap", "riposte")


class DreamingWeapon(Weapon):
    skill: Annotated[Literal["brawl", "melee", "firearms", "archery", "athletics"], Folded] = "melee"
    difficulty: Rung = 6
    damage: Count = 0
    """Added to Strength, except for guns and bows."""
    harm: Annotated[Literal["real", "chimerical", "aggravated", "iron"], Folded] = "real"
    reach: Count = 1
    range: Count = 0
    rate: Positive = 1
    strength: Count = 0
    reload_turns: Annotated[int, Field(ge=0, le=20)] = 0
    """Whole turns. With none, it is one action."""
    balance: Shift = -1
    """Added to Strength for the difficulty of throwing it."""
    tags: Keys = ()
    forms: Keys = ()

    @property
    def shoots(self) -> bool:
        return self.skill in ("firearms", "archery")

    def describe(self) -> str:
        facts = {
            self.skill.title(): True,
            f"difficulty {self.difficulty}": self.skill != "athletics",
            f"damage {'' if self.shoots else 'Strength+'}{self.damage}": True,
            self.harm: self.harm != "real",
            f"range {self.range}": self.range,
            f"rate {self.rate}": self.rate > 1,
            f"holds {self.rounds}": self.rounds > 1,
            f"Strength {self.strength}": self.strength,
        }
        return ", ".join([*(fact for fact, holds in facts.items() if holds), *self.tags])


class DreamingArmor(Armor):
    """Shields, mounts and an iron quiver too, each in a slot of that name."""

    soak: Count = 0
    penalty: Count = 0
    guard: Count = 0
    against: Annotated[Literal["real", "chimerical", "talisman"], Folded] = "real"
    trained: bool = False
    forms: Keys = ()

    def short_forms(self) -> Iterator[Line]:
        """The Wyrd makes its wearer's chimerical armor real as well."""
        stops = {"real": ("not chimerical",), "chimerical": ("chimerical", "made real"), "talisman": ()}[self.against]
        yield from [Modify(modify="soak", by=self.soak, when=stops, unless=("targeted",))] if self.soak else ()
        yield from [Modify(modify="encumbrance", by=self.penalty)] if self.penalty else ()

    def describe(self) -> str:
        if self.slot == "mount":
            return f"a {'chimerical ' * (self.against == 'chimerical')}mount" + ", used to gunfire" * self.trained
        if self.slot == "iron quiver":
            return "while worn, a real bow or crossbow deals cold iron"
        if self.slot == "shield":
            return f"+{self.guard} difficulty to close attacks"
        kinds = "any weapon" if self.against == "talisman" else f"{self.against} weapons"
        return f"soak +{self.soak} against {kinds}" + f", Dexterity difficulties +{self.penalty}" * bool(self.penalty)


class Maneuver(Chart):
    name: str = ""
    armed: bool = False
    difficulty: Rung | None = None
    """With none, the weapon's."""
    harder: Shift = 0
    damage: Count = 0
    needs: dict[Key, Count] = {}
    kith: Key = ""
    weapon_tag: Key = ""
    effect: Annotated[Special, Folded] | None = None


class Terrain(Chart):
    """What there is to dodge behind."""

    difficulty: Rung
    cover: Key
    note: str = ""


class CombatCharts(AttemptCharts):
    weapons: dict[Key, DreamingWeapon] = {}
    armor: dict[Key, DreamingArmor] = {}
    maneuvers: dict[Key, Maneuver] = {}
    cover: dict[Key, Count] = {}
    terrain: dict[Key, Terrain] = {}
    fire_heat: dict[Key, Rung] = {}
    fire_size: dict[Key, Positive] = {}
    breath_seconds: dict[int, Positive] = {}
    healing_days: dict[int, Positive] = {}
    mists_minutes: dict[int, Annotated[int, Field(ge=1, le=10_000_000)]] = {}

    @field_validator("weapons")
    @classmethod
    def _with_weapon_forms(cls, weapons: dict[str, DreamingWeapon]) -> dict[str, DreamingWeapon]:
        found = dict(weapons)
        for key, weapon in weapons.items():
            for form in weapon.forms:
                if form not in ("chimerical", "iron"):
                    raise ValueError(f"the forms of {key} can be chimerical and iron, not {form}")
                unwieldy = form == "iron" and weapon.skill == "melee" and "small" not in weapon.tags
                changes = {"harm": form, "difficulty": weapon.difficulty + unwieldy}
                found.setdefault(f"{form} {key}", weapon.model_copy(update=changes))
        return found

    @field_validator("armor")
    @classmethod
    def _with_armor_forms(cls, armor: dict[str, DreamingArmor]) -> dict[str, DreamingArmor]:
        found = dict(armor)
        for key, piece in armor.items():
            for form in piece.forms:
                if form not in ("chimerical", "talisman"):
                    raise ValueError(f"the forms of {key} can be chimerical and talisman, not {form}")
                found.setdefault(f"{form} {key}", piece.model_copy(update={"against": form}))
        return found

    def mistakes(self) -> Iterator[ChartFault]:
        yield from super().mistakes()
        needed: dict[str, Iterable[str | int]] = {
            "maneuvers": MANEUVERS,
            "cover": ("flat",),
            "terrain": ("far",),
            "fire_heat": ("torch",),
            "fire_size": ("torch",),
            "breath_seconds": (1,),
            "healing_days": range(1, 8),
            "mists_minutes": range(11),
        }
        for chart, rows in needed.items():
            for row in rows:
                if row not in getattr(self, chart):
                    yield ChartFault((chart, row), "the rules need this row, so it cannot be removed")
        for key, terrain in self.terrain.items():
            yield from unknown(("terrain", key, "cover"), terrain.cover, self.cover, "cover")
        for key, maneuver in self.maneuvers.items():
            for trait in maneuver.needs:
                yield from unknown(("maneuvers", key, "needs", trait), trait, self.traits, "trait")
