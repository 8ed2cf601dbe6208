"""The exact chance of each result of a power. They follow from its roll."""

from collections.abc import Callable, Collection
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import Any

from ..errors import Refusal
from ..pages import Facts, Page, Table, Text, hint
from ..prose import dice, percent
from ..rolls import Check, Request, Result, Spread
from .chart import Result as Outcome
from .planning import Planned
from .resolving import extended_verdict, verdict

RESULTS: dict[Outcome, str] = {
    "exceptional": "Exceptional",
    "success": "Success",
    "failure": "Failure",
    "dramatic failure": "Dramatic failure",
}
POOLS_SHOWN = (2, 4, 6, 8)
RESISTANCES_SHOWN = (1, 2, 3, 4, 5)
CEILING = 30
"""Successes past this are counted as this many."""


def chances(planned: Planned, mine: Spread, theirs: Spread | None, less: int | None = None) -> dict[Outcome, Fraction]:
    found: dict[Outcome, Fraction] = dict.fromkeys(RESULTS, Fraction())
    answers = list(_results(theirs)) if theirs else [(None, Fraction(1))]
    again, needed = bool(planned.power.contest and planned.power.contest.ties_again), planned.goal(less)
    for rolled, chance in _results(mine):
        for answer, other_chance in answers if rolled.successes or again else [(None, Fraction(1))]:
            if not (again and answer and answer.successes == rolled.successes):
                result = extended_verdict(rolled, needed) if needed else verdict(planned.rules, rolled, answer)
                found[result[0]] += chance * other_chance
    return {result: chance / (sum(found.values()) or 1) for result, chance in found.items()}


def _results(spread: Spread) -> list[tuple[Any, Fraction]]:
    def result(successes: int, *, botched: bool = False) -> Result:
        return Result(successes=successes, botched=botched, exceptional_at=spread.exceptional_at)

    plain = [(result(count), chance - spread.botch * (count == 0)) for count, chance in enumerate(spread.successes)]
    return [(each, chance) for each, chance in (*plain, (result(0, botched=True), spread.botch)) if chance]


def page(planned: Planned, overseen: Collection[int] = ()) -> Page:
    """Against a sheet that the reader may not see, it gives a range of opponents instead."""
    roll, paid = planned.power.contest, planned.pay().state
    price = ", ".join(f"{amount} {resource.title()}" for resource, amount in planned.cost.items()) or "nothing"
    extended = " These are for its next roll, after which a failure can go on." * bool(roll and roll.goal)
    cost = Text(f"{planned.title} costs {price}.{extended}")
    own = planned.check(paid, None, None)
    if roll is None or own is None or (roll.if_unwilling and not planned.resisters):
        return [cost, Text("It needs no roll.")]
    seen = [each for each in planned.resisters if each.id in overseen]
    cases: dict[str, dict[Outcome, Fraction]] = {}
    if not planned.power.is_opposed or not planned.resisters:
        named = chances(planned, own.spread(CEILING), None).items()
        return [
            cost,
            own.heading(),
            Facts([f"{RESULTS[result]} {percent(chance)}" for result, chance in named if chance]),
        ]
    if len(seen) == len(planned.resisters):
        less = max(map(planned.resistance, seen)) if roll.less else None
        for each in seen:
            mine = _spread(partial(planned.check, paid, less, planned.facing))
            cases[each.name] = chances(
                planned, mine, _spread(partial(planned.answer, each)) if roll.versus else None, less
            )
    else:
        cases = _against_anyone(planned, paid)
    rows = [(label, *map(percent, found.values())) for label, found in cases.items()]
    table: Page = [cost, own.heading(), Table(rows, ("Against", *RESULTS.values()))]
    return [*table, hint(f"The target resists with {roll.versus or roll.less}.")]


def _against_anyone(planned: Planned, paid: Any) -> dict[str, dict[Outcome, Fraction]]:
    roll, rules = planned.power.contest, planned.rules
    assert roll is not None
    blank, cases = rules.new_sheet(0, ""), {}
    for less in RESISTANCES_SHOWN if roll.less else (None,):
        mine = _spread(partial(planned.check, paid, less, None))
        for count in POOLS_SHOWN if roll.versus else (None,):
            request = Request(pool=str(count), against=str(roll.difficulty or ""))
            theirs = rules.prepare_roll(blank, request).spread(CEILING) if count else None
            label = ", ".join([*[f"{roll.less} {less}"] * bool(less), *([dice(count)] if count else [])])
            cases[label] = chances(planned, mine, theirs, less)
    return cases


def _spread(prepare: Callable[[], Check[Any] | None]) -> Spread:
    """An empty pool is a sure failure."""
    with suppress(Refusal):
        if check := prepare():
            return check.spread(CEILING)
    return Spread((Fraction(1),), Fraction())
