"""Building a pool from a sheet, and what `roll` and `odds` mean on one."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from .. import gear
from ..dice import Dice
from ..effects.in_force import in_force, rating, spent
from ..errors import Refusal
from ..events import Step
from ..pages import Page, Text
from ..pool import Modifier, Pool, plain_dice, pool_of, terms
from ..prose import dice as dice_count
from ..rolls import Check, Request, Result, Secrecy, Spread, announce
from ..sheet import Sheet
from ..words import choose
from .dice import NATURAL, Throw, hits_on, odds_page, size, throw
from .sheet import Rules, SkirmishSheet, is_invisible, plight

ON_THE_WAY = "on the way"
"""The mark of a latecomer who has yet to reach the fight."""


@dataclass(frozen=True, kw_only=True)
class SkirmishCheck(Check[SkirmishSheet]):
    sheet: SkirmishSheet
    rules: Rules
    formula: str
    """The pool without its ratings."""
    pool: Pool

    @property
    def roll_limit(self) -> None:
        return None

    def plus(self, label: str, value: int) -> "SkirmishCheck":
        return replace(self, pool=self.pool.plus(label, value))

    def pay(self) -> Step[SkirmishSheet]:
        return Step(spent(self.sheet, self.pool))

    def spread(self, ceiling: int) -> Spread:
        hits = [chance * (1 - NATURAL) for chance in hits_on(size(self.pool), self.rules)]
        return Spread((hits[0] + NATURAL, *hits[1:]), NATURAL)

    def roll(self, dice: Dice) -> Result:
        return self._result(throw(size(self.pool), self.rules, dice))

    def make(self, dice: Dice, *, quiet: bool = False) -> tuple[Throw, Step[SkirmishSheet]]:
        """Pay, roll and tell the room."""
        thrown = throw(size(self.pool), self.rules, dice)
        events = () if quiet else announce(self.sheet, self._result(thrown), "", Secrecy())
        return thrown, self.pay().telling(*events)

    def heading(self) -> Text:
        return Text(f"Odds for {self._worded(self.pool.itemised(), dice_count(size(self.pool)))}:")

    def odds(self) -> Page:
        return [self.heading(), *odds_page(size(self.pool), self.rules)]

    def _result(self, thrown: Throw) -> Result:
        return Result(
            successes=thrown.successes,
            botched=thrown.botched,
            in_full=self._worded(self.pool.itemised(), thrown.describe()),
            in_brief=f"{self.formula} = {thrown.describe()}",
            facts=thrown.facts(self.sheet.id),
        )

    def _worded(self, working: str, result: str) -> str:
        if working == str(size(self.pool)):
            return result
        is_named = self.formula in self.rules.charts.rolls
        return f"{self.formula}: {working} = {result}" if is_named else f"{working} = {result}"


def named(sheet: SkirmishSheet, rules: Rules, roll: str, stat: str = "", facing: Sheet | None = None) -> SkirmishCheck:
    """One of the chart's rolls. `stat` stands in for its usual one."""
    stat = stat or rules.charts.rolls[roll].stat
    pool = pool_of(rules.charts.name_of(stat), rating(sheet, rules.charts, stat))
    check = SkirmishCheck(sheet=sheet, rules=rules, formula=roll, pool=pool)
    return _with_circumstances(check, (stat, roll, *rules.charts.rolls[roll].groups), facing)


def prepare(sheet: SkirmishSheet, rules: Rules, request: Request, facing: Sheet | None = None) -> SkirmishCheck:
    if request.against:
        raise Refusal("A Skirmish roll has no difficulty. Drop the vs, or oppose somebody with roll/contest.")
    if not request.involuntary and (state := plight(sheet, rules)):
        raise Refusal(f"{sheet.name} is {state}, and cannot roll. 'health' says how wounds heal.")
    charts, pool = rules.charts, Pool()
    formula: list[str] = []
    tags: list[str] = []
    for term in terms(request.pool):
        if (value := plain_dice(term.word)) is not None:
            name, parts = str(value), [Modifier("", value)]
        else:
            key = _stat_or_roll(rules, term.word)
            stat, weapon = _stat_and_weapon(sheet, rules, key)
            name = key if key in charts.rolls else charts.name_of(key)
            parts = [Modifier(charts.name_of(stat), rating(sheet, charts, stat)), *weapon]
            if term.sign > 0:
                tags += (stat, key, *(charts.rolls[key].groups if key in charts.rolls else ()))
        pool = pool.joined(*(replace(part, value=term.sign * part.value) for part in parts))
        formula += ["+" if term.sign > 0 else "-", name]
    check = SkirmishCheck(
        sheet=sheet, rules=rules, formula=" ".join(formula).removeprefix("+ "), pool=pool.joined(*request.extra)
    )
    check = _with_circumstances(check, (*tags, *request.tags), facing) if tags else check
    check.pool.checked()
    return check


def names_roll(request: Request, rules: Rules, roll: str) -> bool:
    words = (term.word for term in terms(request.pool) if plain_dice(term.word) is None)
    return any(_stat_or_roll(rules, word) == roll for word in words)


def answer_to(request: Request, answer: Request, opponent: SkirmishSheet, rules: Rules) -> Request:
    """A named roll brings its own answer, such as insight for persuasion, unless another was given."""
    words = [term.word for term in terms(request.pool) if plain_dice(term.word) is None]
    keys = [key for word in words if (key := _stat_or_roll(rules, word)) in rules.charts.rolls]
    if "spot" in keys and is_invisible(opponent, rules):
        raise Refusal(f"{opponent.name} cannot be seen at all, so there is nothing to spot until they show themselves.")
    usual = rules.charts.rolls[keys[0]].answer if keys else ""
    return replace(answer, pool=usual) if usual and answer.pool == request.pool else answer


def _stat_or_roll(rules: Rules, word: str) -> str:
    charts = rules.charts
    names = [*charts.of_kind("stat"), *charts.rolls]
    return choose(word, names, "stat or roll", aliases=charts.aliases | charts.roll_aliases)


def _stat_and_weapon(sheet: SkirmishSheet, rules: Rules, key: str) -> tuple[str, list[Modifier]]:
    for item in gear.wielded(sheet, rules.charts):
        if (weapon := rules.charts.weapons[item.key]).roll == key:
            return weapon.stat, [Modifier(item.key, weapon.bonus)]
    return (rules.charts.rolls[key].stat if key in rules.charts.rolls else key), []


def _with_circumstances(check: SkirmishCheck, tags: Collection[str], facing: Sheet | None) -> SkirmishCheck:
    charts = check.rules.charts
    bent = in_force(check.sheet, charts).on_roll(tags, in_force(facing, charts) if facing else None)
    return replace(check, pool=check.pool + bent)
