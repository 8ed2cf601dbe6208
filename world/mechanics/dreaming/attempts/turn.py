"""An attempt's rolls, on the Dreaming's dice."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...attempts.chart import Roll
from ...attempts.turn import Rolled, Turn
from ...difficulty import Difficulty
from ...editing import has_specialty_in
from ...effects.in_force import spent
from ...errors import Refusal
from ...pages import Page, Text
from ...pool import Pool
from ...prose import dice as dice_count
from ...rolls import EXCEPTIONAL
from ...sheet import marked, unmarked
from ...words import fold
from .. import falling, pools
from ..dice import Manner, manner_of, throw
from ..odds import chances
from ..sheet import BEHIND, NOTICED, DreamingSheet
from ..tempers import buy_success
from . import feats


@dataclass(kw_only=True)
class DreamingTurn(Turn):
    thrown_with: tuple[Pool, Difficulty, Manner] | None = None

    def pool(self, roll: Roll) -> Pool:
        return pools.trait_pool(self.sheet, self.rules, self.traits(roll), self.tags) + self.parts(self.system.bonus)

    def roll(self, roll: Roll, pool: Pool, difficulty: Difficulty, stage: str = "") -> Rolled:
        if "dice" in self.terms.numbers:
            pool = pools.share_of(pool, self.terms.numbers["dice"])
        pools.require_dice(pool)
        difficulty = self._encumbered(difficulty, self.sheet, self.traits(roll)).bent_by(pool)
        self.sheet = spent(self.sheet, pool)
        specialty, willpower = "specialty" in self.switches, "willpower" in self.switches
        if specialty and not has_specialty_in(self.sheet, self.traits(roll)):
            raise Refusal(f"{self.sheet.name} has no Specialty in that pool's traits. Roll without /spec.")
        if "automatic" in self.switches:
            self._require_automatic(pool, difficulty)
            size = f"{dice_count(pool.total)} at"
            result = ": 1 success, automatic."
            told = (f"{size} {difficulty.itemised()}{result}", f"{size} difficulty {difficulty.value}{result}", "")
            self.announce(roll, pool, stage, *told)
            return Rolled(1)
        if willpower:
            self.apply(buy_success(self.sheet, self.rules))
        manner = manner_of(self.rules, pool, specialty=specialty, willpower=willpower)
        self.thrown_with = pool, difficulty, manner
        thrown = throw(pool.total, difficulty, self.dice, manner)
        # The faces would give a hidden difficulty away.
        blind = f"{dice_count(pool.total)} at a hidden difficulty: {thrown.verdict()}."
        facts, self.exceptional = thrown.facts(self.sheet.id), thrown.successes >= EXCEPTIONAL
        self.announce(roll, pool, stage, thrown.describe(difficulty), thrown.describe(), blind, facts=facts)
        return Rolled(thrown.successes, thrown.botched)

    def their_pool(self, roll: Roll, other: DreamingSheet) -> Pool:
        return pools.trait_pool(other, self.rules, self.best_traits(roll, other))

    def answer(self, other: DreamingSheet, pool: Pool, difficulty: Difficulty, verb: str, *, seen: bool) -> Rolled:
        traits = [fold(modifier.label) for modifier in pool.modifiers]
        difficulty = self._encumbered(difficulty, other, traits).bent_by(pool)
        self.other = self.other and spent(self.other, pool)
        thrown = throw(max(0, pool.total), difficulty, self.dice, manner_of(self.rules, pool))
        self.tell_answer(other, verb, pool, thrown, seen=seen)
        return Rolled(thrown.successes, thrown.botched)

    def _encumbered(self, difficulty: Difficulty, sheet: DreamingSheet, traits: Sequence[str]) -> Difficulty:
        return difficulty.plus("armor", pools.encumbrance(sheet, self.rules) * ("dexterity" in traits))

    def _require_automatic(self, pool: Pool, difficulty: Difficulty) -> None:
        if self.course.hidden or self.system.seen == "secret" or "willpower" in self.switches:
            raise Refusal("An automatic success takes no Willpower, and needs an open roll. Roll without /auto.")
        if pool.total < difficulty.value:
            short = f"{dice_count(pool.total)} is short of it"
            raise Refusal(f"An automatic success needs as many dice as the difficulty, and {short}. Drop /auto.")

    def throw_for(self, name: str, pool: Pool) -> Rolled:
        thrown = throw(max(0, pool.total), Difficulty(), self.dice, manner_of(self.rules))
        self.tell(self.witnesses, f"{name} rolls {thrown.describe()}", facts=thrown.facts())
        return Rolled(thrown.successes, thrown.botched)

    def chances(self) -> Page:
        if self.thrown_with is None:
            return []
        pool, difficulty, manner = self.thrown_with
        heading = f"{self.title.capitalize()}: {pool.itemised()} = {dice_count(pool.total)} at {difficulty.itemised()}."
        return [Text(heading), *chances(pool.total, difficulty.value, manner).page()]

    def follow_rule(self) -> None:
        (feats.strength if self.system.rule == "strength" else feats.driving)(self)

    def fall(self, feet: int) -> None:
        self.apply(falling.fall(self.sheet, self.rules, feet, self.dice))

    def creep_up(self, *, succeeded: bool | None) -> None:
        me, quarry = self.sheet, self.other
        if succeeded is not None:
            self.sheet = marked(unmarked(me, BEHIND, quarry.id), BEHIND if succeeded else NOTICED, quarry.id)
        elif me.mark(NOTICED, quarry.id):
            raise Refusal(f"{quarry.name} has noticed {me.name}, and will not be crept up on again this scene.")
