"""Checking a new character against the ruleset's budgets."""

from dataclasses import dataclass, replace
from itertools import permutations

from .charts import Budget, Charts
from .editing import SPECIALTY
from .prose import counted, listed, titled
from .sheet import Sheet, choice_of, label_of


@dataclass(frozen=True)
class Spending:
    name: str
    spent: int
    allowed: int
    freebies_cover: bool = False


@dataclass(frozen=True)
class Report:
    spending: tuple[Spending, ...]
    blockers: tuple[str, ...]
    free_dot: str
    """The trait that the sheet's free dot is counted in, if it has one."""
    distance: int
    """Points out of place, to compare ways of reading one sheet."""


def review(sheet: Sheet, charts: Charts) -> Report:
    """The reading of the sheet that comes closest to the budgets."""
    favoured = [trait for label in charts.labels for trait in choice_of(sheet, charts, label).free_dot]
    favoured.sort(key=lambda trait: -sheet[trait])
    return min((_read(sheet, charts, trait) for trait in favoured or [""]), key=lambda report: report.distance)


def _read(sheet: Sheet, charts: Charts, free_dot: str) -> Report:
    ratings = {key: sheet[key] - sheet.earned.get(key, 0) - (key == free_dot) for key in charts.traits}
    specialties = len(sheet.specialties) - sheet.earned.get(SPECIALTY, 0)
    spending: list[Spending] = []
    blockers: list[str] = []
    distance = freebies = 0
    for name, budget in charts.budgets.items():
        spent, beyond_cap = _spent(budget, charts, ratings, specialties)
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
        spending.append(Spending("Freebies", freebies, charts.freebies))
        blockers += [_off_budget(spending[-1])] if freebies != charts.freebies else []
        distance += abs(freebies - charts.freebies)
    for key, free in _free_ratings(charts).items():
        if ratings[key] < free:
            owed = " with its free dot" if key == free_dot else ""
            blockers.append(f"{charts.name_of(key)} starts at {free + (key == free_dot)}{owed}: raise it.")
            distance += free - ratings[key]
    return Report(tuple(spending), (*blockers, *_missing(sheet, charts)), free_dot, distance)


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
        for key in charts.of_kind(kind):
            within = min(ratings[key], budget.cap.get(kind, ratings[key]))
            if within < ratings[key]:
                beyond_cap[key] = ratings[key] - within
            group = charts.traits[key].group if len(budget.points) > 1 else ""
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


def _missing(sheet: Sheet, charts: Charts) -> list[str]:
    unearned = [key for key in sheet.traits if key in charts.traits and sheet[key] > sheet.earned.get(key, 0)]
    missing = [
        f"{charts.name_of(key)} is not for a new character, unless staff allow it."
        for key in unearned
        if not charts.kind_of(key).at_creation
    ]
    for key, label in charts.labels.items():
        if label.required and not label_of(sheet, charts, key):
            options = f" One of {listed(map(titled, label.choices), 'or')}." if label.choices else ""
            missing.append(f"{titled(key)}: set it with stat {key}=<{'choice' if options else 'words'}>.{options}")
    return missing
