"""The shapes of Lost's own charts."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from ..charts import Chart, ChartFault, Charts, Count, Key, Shift
from .gear_charts import LostArmor, LostWeapon

CORE_TRAITS = (
    "wits",
    "resolve",
    "composure",
    "strength",
    "dexterity",
    "stamina",
    "athletics",
    "wyrd",
    "icon",
)


class WyrdLevel(Chart):
    glamour: Count
    per_turn: Count
    trait_maximum: Count
    mien: str


class Trigger(Chart):
    """A ready-made breaking point. With no severity, it is half of Wyrd, rounded up."""

    severity: Annotated[int, Field(ge=0, le=20)] | None
    text: str


class Situation(Chart):
    dice: Shift
    text: str


class LostCharts(Charts):
    wyrd: dict[int, WyrdLevel]
    weapons: dict[Key, LostWeapon] = {}
    armor: dict[Key, LostArmor] = {}
    triggers: dict[Key, Trigger] = {}
    situations: dict[Key, Situation] = {}

    @model_validator(mode="after")
    def _has_what_the_rules_read(self) -> Self:
        for trait in CORE_TRAITS:
            if trait not in self.traits:
                raise ChartFault(("traits", trait), "the rules need this trait, so it cannot be removed")
        kind = self.kind_of("wyrd")
        for level in range(kind.low, kind.high + 1):
            if level not in self.wyrd:
                raise ChartFault(("wyrd", level), f"the chart needs a row for Wyrd {level}")
        if "comatose" not in self.conditions:
            raise ChartFault(("conditions", "comatose"), "the rules need this Condition")
        return self
