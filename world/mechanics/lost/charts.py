"""The shapes of Lost's own charts."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from ..charts import Boon, Charts
from ..effects.lines import Line, Scope
from ..effects.outcomes import Gain
from ..powers.chart import Outcomes, Power
from ..prose import titled
from ..schema import Chart, ChartFault, Count, Key, Path, Shift
from ..sheet import Sheet
from ..words import fold
from .gear_charts import LostArmor, LostWeapon
from .vocabulary import VOCABULARY

GOBLIN, GOODWILL = "goblin", "court goodwill"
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
    suffered: bool = False
    """It is not the character's own act."""


class Situation(Chart):
    dice: Shift
    text: str


class Seeming(Chart):
    regalia: Key
    curse: str


class Mantle(Boon):
    """Its lines and powers count the dots that a character has in that court."""

    emotion: Key = ""


class Prices(Chart):
    """Of a Contract: common, and royal."""

    favoured: tuple[Count, Count] = (2, 3)
    regalia: tuple[Count, Count] = (3, 4)
    court: tuple[Count, Count] = (3, 4)
    goblin: tuple[Count, Count] = (2, 2)
    benefit: Count = 1


class Picks(Chart):
    """A new character's Contracts."""

    common: Count = 4
    favoured: Count = 2
    royal: Count = 2


class Debt(Chart):
    limit: Count = 10
    die: Count = 1
    condition: Count = 4
    persistent: Count = 8


class Fae(Chart):
    prices: Prices = Prices()
    picks: Picks = Picks()
    debt: Debt = Debt()
    fruit: dict[int, Count] = {}
    goodwill_gap: Count = 2
    """What Court Goodwill is short of Mantle."""
    court_emotion: Count = 1
    hungry_from: Count = 6
    """The Wyrd from which Deprived begins below Wyrd points of Glamour."""
    frailties: dict[int, Literal["minor", "major"]] = {}
    frailty_dice: dict[Key, Shift] = {}


class LostPower(Power):
    benefits: dict[Key, str] = {}
    """By seeming. Its lines test one with `if`, and its amounts read it as 1 or 0."""

    @cached_property
    def on_success(self) -> tuple[Line, ...]:
        in_debt = Gain(gain="goblin debt", to="self", if_=("not debt free",))
        return self.success + (in_debt,) * (GOBLIN in self.tags and in_debt not in self.success)

    def own_rows(self) -> dict[str, str]:
        return {f"{titled(seeming)} benefit": text for seeming, text in self.benefits.items()}

    def inner_scope(self, scope: Scope, *, rolled: bool) -> Scope:
        return super().inner_scope(scope.adding("amount", *self.benefits), rolled=rolled)

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from super().mistakes(scope)
        for seeming in self.benefits:
            yield from scope.check(("benefits", seeming), seeming, "choice")


class LostCharts(Charts):
    vocabulary = VOCABULARY

    powers: dict[Key, LostPower] = {}
    seemings: dict[Key, Seeming] = {}
    mantles: dict[Key, Mantle] = {}
    fae: Fae = Fae()
    wyrd: dict[int, WyrdLevel]
    weapons: dict[Key, LostWeapon] = {}
    armor: dict[Key, LostArmor] = {}
    triggers: dict[Key, Trigger] = {}
    situations: dict[Key, Situation] = {}

    def goodwill_in(self, sheet: Sheet, court: str) -> int:
        return max((dots for key, dots in sheet.traits.items() if fold(key) == f"{GOODWILL} ({court})"), default=0)

    def mantle_in(self, sheet: Sheet, court: str) -> int:
        """An outsider's comes from Court Goodwill."""
        if sheet.labels.get("court") == court:
            return sheet["mantle"]
        return max(0, self.goodwill_in(sheet, court) - self.fae.goodwill_gap)

    def own_boons(self, sheet: Sheet) -> Iterator[tuple[str, str, Boon, int]]:
        kinds = (self.conditions.get(each.key) for each in sheet.conditions)
        if any(kind and "exiled" in kind.tags for kind in kinds):
            return
        has_friends = any(key.startswith(GOODWILL) for key in sheet.traits)
        for court, mantle in self.mantles.items():
            if (has_friends or sheet.labels.get("court") == court) and (dots := self.mantle_in(sheet, court)):
                yield f"{court} mantle", f"{titled(court)} Mantle", mantle, dots

    def labels_for(self, trait: str) -> Collection[str]:
        return self.powers[trait].benefits if trait in self.powers else ()

    def own_tags(self) -> Iterator[str]:
        yield from (kind.material for kind in self.weapons.values())
        yield from (mantle.emotion for mantle in self.mantles.values())

    def own_words(self) -> dict[str, Collection[str]]:
        return {"trigger": self.triggers}

    def entries(self) -> Iterator[tuple[Path, Boon | Outcomes]]:
        yield from super().entries()
        yield from ((("mantles", key), mantle) for key, mantle in self.mantles.items())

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
