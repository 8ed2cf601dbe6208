"""Spending XP."""

from collections.abc import Collection
from dataclasses import replace

from . import editing
from .charts import Charts
from .editing import check_ratings, read_specialty, with_specialty
from .errors import Refusal
from .events import Step
from .labelled import held_as
from .prose import DAY, counted, duration, listed
from .ruleset import Ruleset
from .sheet import SPECIALTY, AnySheet, changed, label_of, marked, unmarked, with_trait
from .words import fold, number

RAISED = "raised"


def price(charts: Charts, trait: str, current: int, wanted: int) -> int:
    kind = charts.kind_of(trait)
    if kind.xp is None or not charts.traits[charts.parts_of(trait)[0]].for_sale:
        raise Refusal(f"{charts.name_of(trait)} cannot be bought with XP. It comes from the story: ask staff.")
    total = 0
    for rating in range(current, wanted):
        if rating == 0 and kind.xp_new is not None:
            total += kind.xp_new
        else:
            total += kind.xp * (rating if kind.xp_times_rating else 1)
    return total


def buy(sheet: AnySheet, rules: Ruleset[AnySheet], key: str, typed: str) -> Step[AnySheet]:
    """Raise a trait to the typed rating, or to its next one."""
    charts = rules.charts
    if key == SPECIALTY:
        return _buy_specialty(sheet, charts, typed)
    if (trait := charts.trait(key)) is None:
        raise Refusal(f"XP buys traits and Specialties, and {key} is neither. 'xp' lists the prices.")
    base, label = charts.parts_of(key)
    if label and trait.names and not trait.repeats and fold(label) != fold(label_of(sheet, charts, trait.names)):
        raise Refusal(f"{charts.name_of(base)} is bought in one's own {trait.names}. Leave out the label.")
    key = base if trait.names and not trait.repeats else held_as(sheet, key)
    name, current, highest = charts.name_of(key), sheet[key], rules.highest(sheet, base)
    if current >= highest:
        had = (
            f"{sheet.name} already has {name}"
            if highest == 1
            else f"{name} is already {current}, the most that {sheet.name} can have"
        )
        raise Refusal(f"{had}.")
    following = min((rating for rating in trait.ratings if rating > current), default=current + 1)
    wanted = number(typed, f"The new {name}", current + 1, highest) if typed else following
    raised = with_trait(sheet, key, wanted)
    check_ratings(raised, rules, sheet)
    cost = rules.price(sheet, key, price(charts, key, current, wanted))
    if needs := rules.unmet(raised, key):
        raise Refusal(f"{name} needs {listed(needs)}. 'info {base}' has the rest.")
    raised, cost = rules.discount(raised, key, current, cost)
    step = _pay(raised, cost, key, wanted - current, name + f" {wanted}" * (highest > 1))
    return step.then(rules.after_edit, sheet, in_play=True)


def needs_review(charts: Charts, key: str, reviewed: Collection[str]) -> bool:
    trait = charts.trait(key)
    return not {"all", charts.parts_of(key)[0], trait.kind if trait else ""}.isdisjoint(reviewed)


def paced(step: Step[AnySheet], before: AnySheet, charts: Charts, days: int, now: float) -> Step[AnySheet]:
    """A purchase, in a game that has a wait between raises. Each goes only to the next rating."""
    sheet = step.state
    for key in (key for key in sheet.traits if days and sheet[key] > before[key]):
        name, ratings = charts.name_of(key), getattr(charts.trait(key), "ratings", ())
        if (last := before.mark(RAISED, key)) and last.ends_at:
            raise Refusal(
                f"This game has a wait between raises. {name} can rise again in {duration(last.ends_at - now)}."
            )
        if sheet[key] > min((each for each in ratings if each > before[key]), default=before[key] + 1):
            raise Refusal(f"This game raises {name} one step at a time, {counted(days, 'day')} apart.")
        sheet = marked(sheet, RAISED, key, unit="time", ends_at=now + days * DAY, period=float(days * DAY))
    return Step(sheet, step.events)


def refund(sheet: AnySheet, rules: Ruleset[AnySheet], key: str, typed: str) -> Step[AnySheet]:
    """Take back what XP bought, down to the typed rating or by one step, at today's price."""
    charts = rules.charts
    if key == SPECIALTY:
        if not sheet.earned.get(key):
            raise Refusal(f"{sheet.name} has bought no Specialty. stat/remove drops one.")
        step = editing.remove(sheet, charts, typed.rpartition(":")[2])
        return step.then(_repay, charts.specialty_xp or 0, key, 1, "a Specialty")
    key = held_as(sheet, key)
    name, current, lowest = charts.name_of(key), sheet[key], max(0, sheet[key] - sheet.earned.get(key, 0))
    if lowest >= current:
        raise Refusal(f"{sheet.name} has bought no dot of {name} with XP. 'stat' lowers a trait, and xp/award pays.")
    ratings = getattr(charts.trait(key), "ratings", ())
    below = max((each for each in ratings if each < current), default=0 if ratings else current - 1)
    wanted = number(typed, f"The new {name}", lowest, current - 1) if typed else max(lowest, below)
    lowered = unmarked(with_trait(sheet, key, wanted), RAISED, key)
    check_ratings(lowered, rules, sheet)
    cost = rules.price(lowered, key, price(charts, key, wanted, current))
    step = _repay(lowered, cost, key, current - wanted, f"{name}, which is now {wanted}")
    return step.then(rules.after_edit, sheet, in_play=True)


def _repay(sheet: AnySheet, cost: int, key: str, dots: int, what: str) -> Step[AnySheet]:
    cost = min(cost, sheet.xp_spent)
    earned = {each: count for each, count in earn(sheet, key, -dots).earned.items() if count}
    sheet = replace(sheet, earned=earned, xp=sheet.xp + cost, xp_spent=sheet.xp_spent - cost)
    return changed(sheet, f"{sheet.name} is refunded {cost} XP for {what}: XP {sheet.xp}.", "good")


def earn(sheet: AnySheet, key: str, dots: int) -> AnySheet:
    return replace(sheet, earned={**sheet.earned, key: sheet.earned.get(key, 0) + dots})


def _buy_specialty(sheet: AnySheet, charts: Charts, typed: str) -> Step[AnySheet]:
    if charts.specialty_xp is None:
        raise Refusal("Specialties cannot be bought with XP in this ruleset. Ask staff.")
    specialty = read_specialty(typed, charts)
    if not sheet[specialty.trait]:
        raise Refusal(f"A Specialty needs a dot in {charts.name_of(specialty.trait)}. Buy that first.")
    bought = with_specialty(sheet, specialty)
    return _pay(bought, charts.specialty_xp, SPECIALTY, 1, f"the Specialty {specialty.name}")


def _pay(sheet: AnySheet, cost: int, key: str, dots: int, what: str) -> Step[AnySheet]:
    if cost > sheet.xp:
        raise Refusal(f"It takes {cost} XP to buy {what}, and {sheet.name} has XP {sheet.xp}.")
    sheet = replace(earn(sheet, key, dots), xp=sheet.xp - cost, xp_spent=sheet.xp_spent + cost)
    return changed(sheet, f"{sheet.name} buys {what} for {cost} XP: XP {sheet.xp}.", "good")
