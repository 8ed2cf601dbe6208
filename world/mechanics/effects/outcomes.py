"""The lines that happen once."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from .. import conditions
from ..charts import Charts
from ..errors import Refusal
from ..events import Audience, note
from ..pool import with_numbers
from ..powers.use import Resolution, Use
from ..prose import listed, titled
from ..rolls import Request, Secrecy, announce
from ..schema import ChartFault, Key, Keys, Path
from ..sheet import with_fields
from ..words import fold
from . import amounts, expiry, reactions
from .active import Effect, Effects, including, swapping
from .amounts import Amount
from .lines import AT_A_PLACE, Line, Lines, Scope, Voice
from .spans import Lasts
from .working import Working

Words = Annotated[str, Field(min_length=1, max_length=400)]


class Give(Line):
    verb = "give"
    checked = {"give": "Condition"}
    suits_a_place = True

    give: Key
    persistent: bool = False
    lasts: Lasts = ()

    @property
    def harms(self) -> bool:
        return True

    def apply(self, working: Working, who: int) -> None:
        stage, charts = working.stage, working.rules.charts
        kind, on_place = conditions.kind_of(charts, self.give), self.to in AT_A_PLACE
        given = Effect(
            key=self.give,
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
        return titled(self.give) + " (Persistent)" * self.persistent


class End(Line):
    verb = "end"
    checked = {"end": "thing to end"}
    suits_a_place = True

    end: Keys

    def apply(self, working: Working, who: int) -> None:
        stage = working.stage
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
            return found | ({"debuffs"} if effect.kind == "power" and effect.hostile else set())

        return [each for each in effects if each.kind != "mark" and not names(each).isdisjoint(self.end)]

    def words(self, voice: Voice) -> str:
        return f"ends {listed(self.end)}"


class Deepen(Line):
    """Changes the level of the effect that is reacting."""

    verb = "deepen"
    counted = ("deepen",)

    deepen: Amount

    def apply(self, working: Working, who: int) -> None:
        if working.effect is None:
            return
        stage, deeper = working.stage, replace(working.effect, level=working.effect.level + working.amount(self.deepen))
        if working.effect in stage.place or any(expiry.is_imprint(working.effect, each) for each in stage.place):
            # What a place does to somebody builds up on their own sheet, for as long as they stay.
            own = replace(deeper, unit="turn", left=2, ends_at=None, period=0.0, hostile=True, spares_source=False)
            stage.put(with_fields(stage.sheets[who], effects=including(stage.sheets[who].effects, own)))
        elif working.effect in stage.sheets[who].effects:
            stage.put(with_fields(stage.sheets[who], effects=swapping(stage.sheets[who].effects, deeper)))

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
        stage, tags = working.stage, ("magic", *self.tags)
        if (amount := working.amount(self.damage)) > 0:
            who = reactions.redirected(stage, who, tags) if who != working.me else who
            stage.rules_for(who).strike(working, who, amount, self.kind, tags)

    def words(self, voice: Voice) -> str:
        return " ".join(filter(None, (voice.amount(self.damage), self.kind, "damage")))


class Heal(Line):
    verb = "heal"
    checked = {"kind": "kind of damage"}
    counted = ("heal",)
    is_shared = True

    heal: Amount
    kind: Key = ""

    def apply(self, working: Working, who: int) -> None:
        if (amount := working.amount(self.heal)) > 0:
            working.stage.rules_for(who).mend(working, who, amount, self.kind)

    def words(self, voice: Voice) -> str:
        amount = "all" if self.heal == amounts.LIMIT else voice.amount(self.heal)
        return " ".join(filter(None, ("heals", amount, self.kind)))


class Gain(Line):
    """With a negative amount, they lose what they have of it."""

    verb = "gain"
    checked = {"gain": "resource"}
    counted = ("by",)

    gain: Key
    by: Amount = 1

    @property
    def harms(self) -> bool:
        return amounts.is_negative(self.by)

    def apply(self, working: Working, who: int) -> None:
        if amount := working.amount(self.by):
            working.stage.apply(working.rules.shift_resource(working.stage.sheets[who], self.gain, amount))

    def words(self, voice: Voice) -> str:
        return f"{titled(self.gain)} {voice.amount(self.by, signed=True)}"


class Test(Line):
    """A roll by whoever it falls on."""

    verb = "test"
    nested = ("success", "failure")

    test: Words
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
        request = Request(pool=pool, against=str(self.difficulty or ""), involuntary=True, tags=self.tags)
        try:
            check = working.rules.prepare_roll(sheet, request)
        except Refusal:
            rolled = 0
        else:
            stage.apply(check.pay())
            result = check.roll(stage.dice)
            stage.tell(*announce(sheet, result, working.title, Secrecy()))
            rolled = result.successes
        usual = self.to or working.usual
        replace(working, usual=usual, values={**working.values, "rolled": rolled}).run(
            self.success if rolled else self.failure
        )

    def words(self, voice: Voice) -> str:
        results, voice = {"success": self.success, "failure": self.failure}, voice.without("rolled")
        told = "".join(f", on {result} ({voice.lines(lines)})" for result, lines in results.items() if lines)
        return f"rolls {self.test}{f' at difficulty {self.difficulty}' * bool(self.difficulty)}{told}"

    def names_read(self) -> Iterator[str]:
        return (name for name in super().names_read() if name != "rolled")

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from super().mistakes(scope)
        yield from scope.check_pool(("test",), self.test)
        yield from scope.check_tags(("tags",), self.tags)

    def inner_scope(self, scope: Scope) -> Scope:
        return scope.adding("amount", "rolled")


class Say(Line):
    verb = "say"
    is_shared = True

    say: Words

    def apply(self, working: Working, who: int) -> None:
        working.stage.say(f"{working.title}: {_filled(self.say, working, who)}")

    def words(self, voice: Voice) -> str:
        return _as_written(self.say)

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from super().mistakes(scope)
        yield from _blanks(("say",), self.say, scope)


class Ask(Line):
    """A question for the storyteller, which stays owed until it is answered."""

    verb = "ask"
    is_shared = True

    ask: Words

    def apply(self, working: Working, who: int) -> None:
        stage, question = working.stage, f"{working.title}: {_filled(self.ask, working, who)}"
        stage.wait(Resolution(use=Use(power=working.key, user=working.me), question=question))
        audience = Audience(people=(working.me,), about=(working.me,), staff=True)
        stage.tell(note(audience, f"For {stage.sheets[working.me].name}'s storyteller to answer. {question}", "prompt"))

    def words(self, voice: Voice) -> str:
        return f"the storyteller rules: {_as_written(self.ask)}"

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from super().mistakes(scope)
        yield from _blanks(("ask",), self.ask, scope)


_BLANK = re.compile(r"\{([^{}]*)\}")


def _filled(text: str, working: Working, who: int) -> str:
    names = {"user": working.me, "target": who if working.target is None else working.target}

    def fill(blank: re.Match[str]) -> str:
        word = fold(blank[1])
        return str(working.stage.sheets[names[word]].name if word in names else working.read(word))

    return _BLANK.sub(fill, text)


def _as_written(text: str) -> str:
    words = {"user": "the user", "target": "the target"}
    return _BLANK.sub(lambda blank: words.get(fold(blank[1]), f"({blank[1]})"), text).rstrip(".")


def _blanks(path: Path, text: str, scope: Scope) -> Iterator[ChartFault]:
    for word in _BLANK.findall(text):
        yield from scope.adding("amount", "user", "target").check(path, fold(word), "amount")
