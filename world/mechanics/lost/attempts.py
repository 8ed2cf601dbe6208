"""An attempt's rolls, on Lost's dice. Whatever would make it harder costs dice, and a `modifier` adds them."""

from dataclasses import dataclass, replace

from ..attempts.chart import Roll
from ..attempts.turn import Rolled, Turn
from ..difficulty import Difficulty
from ..effects.in_force import spent
from ..errors import Refusal
from ..pages import Page
from ..pool import Modifier, Pool
from ..prose import successes
from ..rolls import Request
from . import rolls
from .dice import manner_of
from .sheet import LostSheet


@dataclass(kw_only=True)
class LostTurn(Turn):
    check: rolls.LostCheck | None = None

    def pool(self, roll: Roll) -> Pool:
        """What goes on top of its traits."""
        return self.parts(self.system.bonus)

    def roll(self, roll: Roll, pool: Pool, difficulty: Difficulty, stage: str = "") -> Rolled:
        if "automatic" in self.switches:
            raise Refusal("Lost has no automatic successes. Roll without /auto.")
        shifts = (
            Modifier(each.label, each.value if each.label == "modifier" else -each.value)
            for each in difficulty.modifiers
        )
        request = Request(
            pool=" + ".join(self.traits(roll)),
            options=self.switches,
            extra=(*pool.modifiers, *shifts),
            extended=self.system.shape != "simple",
            tags=self.tags,
        )
        self.check = check = rolls.prepare(self.sheet, self.rules, request, self.other)
        self.apply(check.pay())
        thrown = check.manner.throw(self.dice)
        self.exceptional = thrown.successes >= thrown.exceptional_at
        told = (thrown.describe(), thrown.describe(), f"{successes(thrown.successes)}.")
        self.announce(roll, check.pool, stage, *told, facts=thrown.facts(self.sheet.id))
        return Rolled(thrown.successes, thrown.outcome == "dramatic failure")

    def their_pool(self, roll: Roll, other: LostSheet) -> Pool:
        return rolls.trait_pool(other, self.rules, self.best_traits(roll, other), ("resisting", *self.tags), self.sheet)

    def answer(self, other: LostSheet, pool: Pool, difficulty: Difficulty, verb: str, *, seen: bool) -> Rolled:
        thrown, self.other = manner_of(pool).throw(self.dice), spent(other, pool)
        self.tell_answer(other, verb, pool, thrown, seen=seen)
        return Rolled(thrown.successes, thrown.outcome == "dramatic failure")

    def throw_for(self, name: str, pool: Pool) -> Rolled:
        """Its parts come from the attempter's sheet, so only they see them."""
        thrown = manner_of(pool).throw(self.dice)
        self.tell(
            self.storytellers(self.sheet.id),
            f"{name} rolls {pool.itemised()} = {thrown.describe()}",
            facts=thrown.facts(None),
        )
        self.tell(replace(self.witnesses, redacted=True), f"{name} rolls {thrown.describe()}", facts=thrown.facts(None))
        return Rolled(thrown.successes)

    def chances(self) -> Page:
        return self.check.odds() if self.check else []
