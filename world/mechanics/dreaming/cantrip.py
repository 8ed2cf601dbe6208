"""How a cantrip is written as data."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from ..effects.amounts import Amount
from ..effects.lasting import Absorb, Modify
from ..effects.lines import Line, Lines, Scope, mistakes_in
from ..effects.outcomes import Damage, Heal
from ..powers.chart import Outcomes, Uses, cost_mistakes
from ..schema import Chart, ChartFault, Count, Key, Keys

DOTS = 5
Level = Annotated[int, Field(ge=1, le=DOTS)]
WORDS = ("say", "ask", "refer", "track")
"""The verbs that bend no rule."""
GATHER = "gather"
"""The option that keeps a roll's successes for a later one."""


class Resistance(Chart):
    """What an unwilling target does by themselves. With no pool, the Willpower alone is enough."""

    pool: str = ""
    difficulty: Annotated[int, Field(ge=2, le=10)] = 8
    willpower: Count = 0
    if_: Keys = ()


class Recast(Uses):
    """What each earlier casting adds."""

    times: Amount = 1000
    difficulty: Count = 0
    glamour: Count = 0


class Cantrip(Outcomes):
    """Its roll is the casting."""

    helpful_aim = "ally"

    art: Key
    level: Level
    type: Literal["chimerical", "wyrd", "either"]
    effect: Literal["heal", "wound", "quicken", "shield"] | None = None
    """A short form of one line."""
    per_success: Count = 1
    effect_of: Key = "successes"
    effect_if: Keys = ()
    buys: tuple[str, ...] = ()
    """In words, for each number of successes."""
    cost: dict[Key, Amount] = {}
    """On top of the casting's own."""
    only_if: Keys = ()
    otherwise: str = ""
    after: Key = ""
    """A cantrip of the caster's that the target must be under."""
    unrolled: bool = False
    resisted: Annotated[
        tuple[Resistance, ...], BeforeValidator(lambda given: [given] if isinstance(given, dict) else given)
    ] = ()
    extended: dict[Key, Amount] | None = None
    """What each roll costs, if successes can be gathered."""
    goal: Amount = 0
    recast: Recast | None = None
    must_beat: bool = False
    """A weaker casting does not replace a stronger."""
    strength: Amount = "successes"
    for_the_dead: bool = False
    ruled: Lines = ()
    """What a storyteller can switch on."""

    @cached_property
    def on_success(self) -> tuple[Line, ...]:
        amount = self.effect_of if self.per_success == 1 else f"{self.per_success} * {self.effect_of}"
        kind, tests = "chimerical" if self.type == "chimerical" else "aggravated", self.effect_if
        short: dict[str | None, Line] = {
            "heal": Heal(heal=amount, if_=tests),
            "wound": Damage(damage=amount, kind=kind, if_=tests),
            "quicken": Modify(modify="actions", by=amount, lasts=("next turn",), if_=tests),
            "shield": Absorb(absorb=amount, if_=tests),
        }
        return (short[self.effect], *self.success) if self.effect else self.success

    def altered(self, **fields: Any) -> "Cantrip":
        """A copy would keep what this one has cached."""
        return Cantrip.model_construct(**(dict(self) | fields))

    def as_cast(self, lasts: tuple[str, ...], aim: str) -> "Cantrip":
        if (lasts, aim) not in self._forms:
            self._forms[lasts, aim] = self.altered(lasts=lasts, target=aim)
        return self._forms[lasts, aim]

    @cached_property
    def _forms(self) -> dict[tuple[tuple[str, ...], str], "Cantrip"]:
        return {}

    @cached_property
    def acts(self) -> bool:
        """It does more than leave words."""
        results = (*self.on_success, *self.exceptional, *self.failure, *self.dramatic_failure)
        return any(line.verb not in WORDS for line in results)

    @property
    def heals(self) -> bool:
        return any(isinstance(line, Heal) and not line.kind for line in self.on_success)

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from super().mistakes(scope)
        scope = self.inner_scope(scope, rolled=True)
        for at, line in enumerate(self.ruled):
            for fault in mistakes_in((), self.spelt_out([line]), scope):
                fault.path = ("ruled", at, *fault.path[1:])
                yield fault
        for name in ("cost", "extended"):
            yield from cost_mistakes((name,), getattr(self, name) or {}, scope)
        for name in ("goal", "strength"):
            yield from scope.check_amount((name,), getattr(self, name))
        yield from scope.check_tags(("only_if",), self.only_if)
        yield from scope.check(("after",), self.after, "thing to end") if self.after else ()
        for at, each in enumerate(self.resisted):
            yield from scope.check_pool(("resisted", at, "pool"), each.pool) if each.pool else ()
            yield from scope.check_tags(("resisted", at, "if"), each.if_)
        if self.goal and self.extended is None:
            yield ChartFault(("goal",), "this is for one that is extended. Add 'extended: {glamour: 1}'.")
