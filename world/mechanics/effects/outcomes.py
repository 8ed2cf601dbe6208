"""The lines that happen once."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from .. import conditions
from ..charts import Charts
from ..errors import Refusal
from ..pool import Pool, with_numbers
from ..prose import listed, titled
from ..rewards import BEAT, pay
from ..rolls import Request, Secrecy, announce
from ..schema import ChartFault, Key, Keys
from ..sheet import marked, with_fields
from . import amounts, expiry, reactions
from .active import Effect, Effects, swapping
from .amounts import Amount
from .in_force import BUILT_UP, built_up_by
from .lines import AT_A_PLACE, CHOSEN, Line, Lines, Scope, Voice, Words
from .spans import Lasts
from .working import Working


class Give(Line):
    verb = "give"
    checked = {"give": "Condition"}
    counted = ("level",)
    suits_a_place = True

    give: Key
    level: Amount = 1
    """At 0, it is not given."""
    persistent: bool = False
    lasts: Lasts = ()

    @property
    def harms(self) -> bool:
        return True

    def may_harm(self, scope: Scope) -> bool:
        return self.give not in scope.words["helpful Condition"]

    def apply(self, working: Working, who: int) -> None:
        stage, charts = working.stage, working.rules.charts
        kind, on_place = conditions.kind_of(charts, self.give), self.to in AT_A_PLACE
        if (level := working.amount(self.level)) < 1:
            return
        given = replace(
            conditions.at_level(self.give, level),
            cause=working.title,
            hostile=working.hostile or who == working.source,
            persistent=self.persistent or kind.persistent,
            spares_source=self.to == "others",
            rationed=True,
        )
        usual = ("scene",) if on_place else kind.lasts or ("resolved",)
        effect = working.timed(given, self.lasts or working.lasts or usual, None if on_place else who)
        if effect and on_place:
            working.on_place(effect)
        elif effect:
            conditions.impose(stage, who, effect)

    def words(self, voice: Voice) -> str:
        level = (
            f" {voice.amount(self.level)}" if isinstance(self.level, int) else f" (level {voice.amount(self.level)})"
        )
        name = "what was chosen" if self.give == CHOSEN else titled(self.give)
        return name + level * (self.level != 1) + " (Persistent)" * self.persistent


class End(Line):
    verb = "end"
    checked = {"end": "thing to end"}
    suits_a_place = True

    counted = ("level",)
    end: Keys
    level: Amount = 1
    """At 0, nothing ends."""

    def apply(self, working: Working, who: int) -> None:
        stage = working.stage
        if working.amount(self.level) < 1:
            return
        if self.to in AT_A_PLACE or ("itself" in self.end and working.effect in stage.place):
            expiry.end_here(stage, *self.matches(working.rules.charts, stage.place, working.effect))
        else:
            expiry.end(stage, who, *self.matches(working.rules.charts, stage.sheets[who].effects, working.effect))

    def may_harm(self, scope: Scope) -> bool:
        return not set(self.end) <= {*scope.words["Condition or kind of harm"], "debuffs", "itself"}

    def matches(self, charts: Charts, effects: Effects, reacting: Effect | None = None) -> list[Effect]:
        def names(effect: Effect) -> set[str]:
            found = {effect.key, *["itself"] * (reacting is not None and effect.identity == reacting.identity)}
            if effect.kind == "condition":
                return found | {*conditions.kind_of(charts, effect.key).tags}
            found |= {*charts.powers[effect.key].tags} if effect.key in charts.powers else set()
            return found | ({"debuffs"} if effect.kind == "power" and effect.hostile else set())

        return [each for each in effects if each.kind != "mark" and not names(each).isdisjoint(self.end)]

    def words(self, voice: Voice) -> str:
        return f"ends {listed(self.end)}" + f", if {self.level} is above 0" * (self.level != 1)


class Deepen(Line):
    """Changes the level of the effect that is reacting."""

    verb = "deepen"
    counted = ("deepen",)

    deepen: Amount

    def apply(self, working: Working, who: int) -> None:
        if working.effect is None:
            return
        stage, sheet, amount = working.stage, working.stage.sheets[who], working.amount(self.deepen)
        if working.effect in stage.place:
            # What a place does to somebody builds up on their own sheet, and waits while they are out of its reach.
            stage.put(marked(sheet, BUILT_UP, built_up_by(working.effect), amount))
        elif working.effect in sheet.effects:
            deeper = replace(working.effect, level=working.effect.level + amount)
            stage.put(with_fields(sheet, effects=swapping(sheet.effects, deeper)))

    def words(self, voice: Voice) -> str:
        return f"its level {voice.amount(self.deepen, signed=True)}"


class Damage(Line):
    verb = "damage"
    checked = {"kind": "kind of damage", "tags": "tag"}
    counted = ("damage",)
    is_shared = True

    damage: Amount
    kind: Key = ""
    tags: Keys = ()

    @property
    def harms(self) -> bool:
        return True

    def apply(self, working: Working, who: int) -> None:
        stage, effect = working.stage, working.effect
        is_natural = effect is not None and effect.kind == "condition" and not effect.cause
        tags = (*["magic"] * (not is_natural), *self.tags)
        if (amount := working.amount(self.damage)) > 0:
            who = reactions.redirected(stage, who, tags) if who != working.me else who
            stage.rules_for(who).strike(working, who, amount, self.kind, tags)

    def words(self, voice: Voice) -> str:
        return " ".join(filter(None, (voice.amount(self.damage), self.kind, "damage")))


class Heal(Line):
    verb = "heal"
    checked = {"kind": "kind of damage", "then": "kind of damage"}
    counted = ("heal",)
    nested = ("after",)
    is_shared = True

    heal: Amount
    kind: Key = ""
    then: Key = ""
    """The kind that any left over goes to."""
    after: Lines = ()
    """These can read how many boxes were `healed`."""

    def apply(self, working: Working, who: int) -> None:
        stage, rules, amount = working.stage, working.stage.rules_for(who), working.amount(self.heal)
        offered = amount
        for kind in (self.kind, *[self.then] * bool(self.then)):
            had = rules.damage_taken(stage.sheets[who])
            if amount > 0:
                rules.mend(working, who, amount, kind)
            amount -= had - rules.damage_taken(stage.sheets[who])
        working.falling_on(who, self.to, healed=offered - amount).run(self.after)

    def names_read(self) -> Iterator[str]:
        return (name for name in super().names_read() if name != "healed")

    def inner_scope(self, scope: Scope) -> Scope:
        return scope.adding("amount", "healed")

    def words(self, voice: Voice) -> str:
        after = f"({voice.without('healed').lines(self.after)})" * bool(self.after)
        amount = "all" if self.heal == amounts.LIMIT else voice.amount(self.heal)
        return " ".join(filter(None, ("heals", amount, self.kind, self.then and f"and then {self.then}", after)))


class Gain(Line):
    """With a negative amount, they lose what they have of it."""

    verb = "gain"
    checked = {"gain": "resource"}
    counted = ("by",)

    gain: Key
    by: Amount = 1
    earned: bool = False
    """A reward for the story, which is limited as rewards are."""
    stolen: bool = False
    """What they lose goes to the power's giver."""

    @property
    def harms(self) -> bool:
        return amounts.is_negative(self.by)

    def apply(self, working: Working, who: int) -> None:
        stage, shift, amount = working.stage, working.rules.shift_resource, working.amount(self.by)
        sheet = stage.sheets[who]
        if self.earned and amount > 0:
            ration, reward = stage.ration(sheet), BEAT if self.gain == "beats" else titled(self.gain)
            # Pledges of one kind differ only by number, and are one source.
            source = working.title.rstrip("0123456789 ")
            stage.apply(pay(sheet, ration, source, reward, lambda now: shift(now, self.gain, amount)))
        elif amount:
            stage.apply(shift(sheet, self.gain, amount))
        lost = min(-amount, working.rules.resource_left(sheet, self.gain) or 0)
        if self.stolen and lost > 0 and working.source is not None and stage.is_in_reach(working.source):
            stage.apply(shift(stage.sheets[working.source], self.gain, lost))

    def words(self, voice: Voice) -> str:
        return f"{titled(self.gain)} {voice.amount(self.by, signed=True)}" + ", which the user gains" * self.stolen


class Test(Line):
    """A roll by whoever it falls on."""

    verb = "test"
    nested = ("success", "failure")
    counted = ("modifier",)

    test: Words
    modifier: Amount = 0
    difficulty: Annotated[int, Field(ge=2, le=10)] | None = None
    tags: Keys = ()
    success: Lines = ()
    failure: Lines = ()

    @property
    def harms(self) -> bool:
        return any(line.harms for line in self.failure)

    def apply(self, working: Working, who: int) -> None:
        stage, sheet = working.stage, working.stage.sheets[who]
        own = working.rules.charts.scope.words["part of a pool"]
        pool = with_numbers(self.test, {name: value for name, value in working.values.items() if name not in own})
        extra = Pool().plus(working.title, working.amount(self.modifier)).modifiers
        request = Request(pool=pool, against=str(self.difficulty or ""), involuntary=True, tags=self.tags, extra=extra)
        try:
            check = working.rules.prepare_roll(sheet, request)
        except Refusal:
            rolled = 0
        else:
            stage.apply(check.pay())
            result = check.roll(stage.dice)
            stage.tell(*announce(sheet, result, working.title, Secrecy()))
            rolled = result.successes
        working.falling_on(who, self.to, rolled=rolled).run(self.success if rolled else self.failure)

    def words(self, voice: Voice) -> str:
        results, voice = {"success": self.success, "failure": self.failure}, voice.without("rolled")
        told = "".join(f", on {result} ({voice.lines(lines)})" for result, lines in results.items() if lines)
        pool = self.test + f" {voice.amount(self.modifier, signed=True)}" * bool(self.modifier)
        return f"rolls {pool}{f' at difficulty {self.difficulty}' * bool(self.difficulty)}{told}"

    def names_read(self) -> Iterator[str]:
        return (name for name in super().names_read() if name != "rolled")

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from super().mistakes(scope)
        yield from scope.check_pool(("test",), self.test)
        yield from scope.check_tags(("tags",), self.tags)

    def inner_scope(self, scope: Scope) -> Scope:
        return scope.adding("amount", "rolled")
