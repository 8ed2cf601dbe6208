"""The shapes of Lost's weapons and armor."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from ..charts import Armor, Weapon
from ..effects.lasting import Modify
from ..effects.lines import Line
from ..schema import Count, Key, Shift, folded
from .tracks import Harm

Region = Literal["head", "torso", "arms", "legs"]


class LostWeapon(Weapon):
    skill: Annotated[Literal["brawl", "weaponry", "firearms"], BeforeValidator(folded)] = "weaponry"
    damage: Count = 0
    dice: Count = 0
    harm: Annotated[Harm, BeforeValidator(folded)] = "lethal"
    initiative: Shift = 0
    strength: Count = 1
    ranges: tuple[Count, Count, Count] = (0, 0, 0)
    again: Annotated[int, Field(ge=8, le=10)] = 10
    pierce: Count = 0
    reload_turns: Annotated[int, Field(ge=1, le=20)] = 1
    gun: bool = False
    automatic: bool = False
    blunt: bool = False
    throwable: bool = False
    returns: bool = False
    """Thrown, it comes back to the hand."""
    material: Key = ""
    """It deals aggravated damage to those whose bane it is. `iron` and `cold iron` pass all fae wards."""
    durability: Count = 2

    def describe(self) -> str:
        facts = {
            f"{self.skill.title()}, damage {self.damage}": True,
            self.harm: self.harm != "lethal",
            f"Initiative {self.initiative}": self.initiative,
            f"Strength {self.strength}": self.strength > 1,
            f"range {'/'.join(map(str, self.ranges))}": self.ranges[0],
            f"holds {self.rounds}": self.rounds,
            f"{self.again}-again": self.again < 10,
            f"pierces {self.pierce}": self.pierce,
            "autofire": self.automatic,
            "can be thrown": self.throwable,
            "returns": self.returns,
            f"of {self.material}": self.material,
        }
        return ", ".join(fact for fact, holds in facts.items() if holds)


class LostArmor(Armor):
    durability: Count = 2
    general: Count = 0
    ballistic: Count = 0
    defense: Shift = 0
    speed: Shift = 0
    covers: tuple[Annotated[Region, BeforeValidator(folded)], ...] = ("torso", "arms", "legs")

    def short_forms(self) -> Iterator[Line]:
        for figure, amount in (("armor", self.general), ("ballistic armor", self.ballistic)):
            if amount and self.covers:
                yield Modify(modify=figure, by=amount, when=self.covers, unless=("eye",), stack="worn")
        yield from (Modify(modify=name, by=by) for name, by in self._penalties)

    @property
    def _penalties(self) -> list[tuple[str, int]]:
        return [(name, by) for name, by in (("defense", self.defense), ("speed", self.speed)) if by]

    def describe(self) -> str:
        penalty = "".join(f", {name.title()} {by}" for name, by in self._penalties)
        return f"armor {self.general}/{self.ballistic}{penalty}, over {', '.join(self.covers)}"


FISTS = LostWeapon(skill="brawl", harm="bashing", blunt=True, hands=0)
