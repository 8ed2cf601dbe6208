"""The shapes of Lost's own charts."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from ..charts import Charts
from ..effects.vocabulary import DEEDS, Vocabulary
from ..schema import Chart, ChartFault, Count, Key, Shift
from .gear_charts import LostArmor, LostWeapon
from .tracks import HARMS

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
    vocabulary = Vocabulary(
        roll_figures=("dice", "again", "exceptional", "rote", "chance die"),
        figures=(
            *("again", "exceptional", "size", "health", "speed", "initiative", "defense", "wound penalty", "nerve"),
            *("armor", "ballistic armor", "damage", "staying conscious"),
            *("clarity", "touchstones", "mental armor", "clarity attack", "clarity damage"),
        ),
        states=("rote", "chance die", "prone", "bound", "stunned", "unconscious"),
        afflictions=("chance die", "prone", "bound", "stunned", "unconscious"),
        bans={
            **DEEDS,
            "actions": "act",
            "extended actions": "take extended actions",
            "defense": "use Defense",
            "full defense": "use more than half Defense",
            "full speed": "use more than half Speed",
            "two hands": "use both hands",
            "fighting styles": "use fighting styles",
        },
        tags=(
            *("perception", "attack", "close", "ranged", "distant", "gun", "unarmed", "grapple"),
            *("head", "torso", "arms", "legs", "eye"),
        ),
        harms=HARMS,
        resources=("willpower", "glamour"),
        changeable=("attribute", "skill", "merit"),
        derived=("size", "speed", "defense", "clarity", "glamour", "willpower"),
        pool_words=("willpower", "defense"),
        roll_parts=("less",),
    )

    wyrd: dict[int, WyrdLevel]
    weapons: dict[Key, LostWeapon] = {}
    armor: dict[Key, LostArmor] = {}
    triggers: dict[Key, Trigger] = {}
    situations: dict[Key, Situation] = {}

    def mistakes(self) -> Iterator[ChartFault]:
        yield from super().mistakes()
        for trait in CORE_TRAITS:
            if trait not in self.traits:
                yield ChartFault(("traits", trait), "the rules need this trait, so it cannot be removed")
        kind = self.kinds.get(self.traits["wyrd"].kind) if "wyrd" in self.traits else None
        for level in range(kind.low, kind.high + 1) if kind else ():
            if level not in self.wyrd:
                yield ChartFault(("wyrd", level), f"the chart needs a row for Wyrd {level}")
        if "comatose" not in self.conditions:
            yield ChartFault(("conditions", "comatose"), "the rules need this Condition")
