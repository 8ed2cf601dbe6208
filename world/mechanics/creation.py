"""Checking a new character against the ruleset's budgets."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import permutations, product
from typing import TYPE_CHECKING, Any

from .charts import Budget, Charts
from .prose import counted, listed, titled
from .sheet import SPECIALTY, Sheet, choice_of, label_of

if TYPE_CHECKING:
    from .ruleset import Ruleset


@dataclass(frozen=True)
class Spending:
    name: str
    spent: int
    allowed: int
    freebies_cover: bool = False
    is_optional: bool = False


@dataclass(frozen=True)
class Report:
    spending: tuple[Spending, ...]
    blockers: tuple[str, ...]
    free_dots: tuple[str, ...]
    """The traits that the sheet's free dots are counted in."""
    distance: int
    """Points out of place, to compare ways of reading one sheet."""


def review(sheet: Sheet, rules: "Ruleset[Any]") -> Report:
    """The reading of the sheet that comes closest to the budgets."""
    charts = rules.charts
    offered = (
        [key for key in choice_of(sheet, charts, label).free_dot if key in charts.traits] for label in charts.labels
    )
    favoured = [sorted(traits, key=lambda trait: -sheet[trait]) for traits in offered if traits]
    best = min((_read(sheet, charts, dots) for dots in product(*favoured)), key=lambda report: report.distance)
    unplaced = [Spending(name, 0, 1) for name in _free_dots_to_come(sheet, rules)]
    blockers = (*best.blockers, *_not_for_the_new(sheet, charts), *lacks(sheet, rules))
    return replace(best, spending=(*best.spending, *unplaced, *rules.picks(sheet)), blockers=blockers)


def _free_dots_to_come(sheet: Sheet, rules: "Ruleset[Any]") -> Iterator[str]:
    """Until one is in a trait, the budgets' counts cannot show it."""
    charts = rules.charts
    for key, label in charts.labels.items():
        if rules.requires(sheet, key) and any(choice.free_dot for choice in label.choices.values()):
            traits = choice_of(sheet, charts, key).free_dot
            if not label_of(sheet, charts, key):
                yield f"Free dot, once you choose a {key}"
            elif traits and all(sheet[each] <= _free_ratings(charts).get(each, 0) for each in traits):
                yield f"Free dot in {listed(map(charts.name_of, traits), 'or')}"


def _read(sheet: Sheet, charts: Charts, free_dots: tuple[str, ...]) -> Report:
    keys = [*charts.traits, *(key for key in sheet.traits if key not in charts.traits and charts.trait(key))]
    ratings = {key: sheet[key] - sheet.earned.get(key, 0) - (key in free_dots) for key in keys}
    specialties = len(sheet.specialties) - sheet.earned.get(SPECIALTY, 0)
    spending: list[Spending] = []
    blockers: list[str] = []
    distance = freebies = bonus = 0
    for name, budget in charts.budgets.items():
        spent, beyond_cap = _spent(budget, charts, ratings, specialties)
        if budget.pays:
            spending.append(line := Spending(titled(name), sum(spent.values()), sum(budget.points), is_optional=True))
            blockers += [_off_budget(line)] * (line.spent > line.allowed)
            bonus += min(line.spent, line.allowed)
            continue
        if budget.freebie_price is None:
            blockers += [
                f"{charts.name_of(key)} is {over} above the most for a new character."
                for key, over in beyond_cap.items()
            ]
            distance += sum(beyond_cap.values())
        else:
            freebies += budget.freebie_price * sum(beyond_cap.values())
        for line in _shared_out(titled(name), spent, budget.points):
            spending.append(replace(line, freebies_cover=budget.freebie_price is not None))
            over = line.spent - line.allowed
            if over > 0 and budget.freebie_price is not None:
                freebies += over * budget.freebie_price
            elif over:
                blockers.append(_off_budget(line))
                distance += abs(over)
    if charts.freebies or freebies:
        spending.append(Spending("Freebies", freebies, charts.freebies + bonus))
        blockers += [_off_budget(spending[-1])] if freebies != spending[-1].allowed else []
        distance += abs(freebies - spending[-1].allowed)
    for key, free in _free_ratings(charts).items():
        if ratings[key] < free:
            owed = " with its free dot" if key in free_dots else ""
            blockers.append(f"{charts.name_of(key)} starts at {free + (key in free_dots)}{owed}: raise it.")
            distance += free - ratings[key]
    return Report(tuple(spending), tuple(blockers), free_dots, distance)


def _free_ratings(charts: Charts) -> dict[str, int]:
    return {
        key: budget.free.get(kind, 0)
        for budget in charts.budgets.values()
        for kind in budget.prices
        for key in charts.of_kind(kind)
    }


def _spent(
    budget: Budget, charts: Charts, ratings: dict[str, int], specialties: int
) -> tuple[dict[str, int], dict[str, int]]:
    """Points by group, and dots above the cap by trait."""
    spent: dict[str, int] = {}
    beyond_cap = {}
    for kind, price in budget.prices.items():
        if kind == SPECIALTY:
            spent[""] = spent.get("", 0) + max(0, specialties) * price
        for key in (key for key in ratings if charts.traits[charts.parts_of(key)[0]].kind == kind):
            within = min(ratings[key], budget.cap.get(kind, ratings[key]))
            if within < ratings[key]:
                beyond_cap[key] = ratings[key] - within
            group = charts.traits[charts.parts_of(key)[0]].group if len(budget.points) > 1 else ""
            spent[group] = spent.get(group, 0) + max(0, within - budget.free.get(kind, 0)) * price
    return spent, beyond_cap


def _shared_out(name: str, spent: dict[str, int], points: tuple[int, ...]) -> list[Spending]:
    """Give each group the figure that suits it best."""
    if len(spent) != len(points) or len(points) == 1:
        return [Spending(name, sum(spent.values()), sum(points))]
    best = min(
        permutations(points),
        key=lambda order: sum((used - allowed) ** 2 for used, allowed in zip(spent.values(), order, strict=True)),
    )
    return [
        Spending(f"{titled(group)} {name}", used, allowed)
        for (group, used), allowed in zip(spent.items(), best, strict=True)
    ]


def _off_budget(line: Spending) -> str:
    if line.spent > line.allowed:
        return f"{line.name}: take back {counted(line.spent - line.allowed, 'point')}."
    return f"{line.name}: spend {line.allowed - line.spent} more."


def _not_for_the_new(sheet: Sheet, charts: Charts) -> list[str]:
    unearned = [key for key in sheet.traits if charts.trait(key) and sheet[key] > sheet.earned.get(key, 0)]
    names = [charts.name_of(key) for key in unearned if not charts.kind_of(key).at_creation]
    names += [
        f"{titled(key)} {text}"
        for key, text in sheet.labels.items()
        if key in charts.labels and not charts.labels[key].at_creation
    ]
    return [f"{name} is not for a new character, unless staff allow it." for name in names]


def lacks(sheet: Sheet, rules: "Ruleset[Any]") -> list[str]:
    """What any sheet should have, whatever it has spent since."""
    charts, missing = rules.charts, []
    for key, label in charts.labels.items():
        if rules.requires(sheet, key) and not label_of(sheet, charts, key):
            options = f" One of {listed(map(titled, label.choices), 'or')}." if label.choices else ""
            advice = options or f" 'info/list {key}' has examples." * bool(label.examples)
            missing.append(f"{titled(key)}: set it with stat {key}=<{'choice' if options else 'words'}>.{advice}")
    for key in (key for key in sheet.traits if charts.trait(key)):
        if needs := rules.unmet(sheet, key):
            missing.append(f"{charts.name_of(key)}: it needs {listed(needs)}.")
    return [*missing, *rules.lacks(sheet)]
