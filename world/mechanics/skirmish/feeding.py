"""Healing by blood, and reviving those who wait for it."""

from dataclasses import replace

from ..errors import Refusal
from ..events import ROOM, Step, note
from ..prose import HOUR, duration
from ..sheet import changed, marked
from . import health
from .healing import awaits_blood
from .sheet import Rules, SkirmishSheet, full_health, harm, health_reading, hit_points, species

REVIVAL_COST = 1
"""The donor's hit points."""
_REVIVED = "revived"


def require_feeder(sheet: SkirmishSheet, rules: Rules) -> None:
    if not species(sheet, rules).feeds:
        raise Refusal(f"{sheet.name} is of no species that feeds. 'health' says how they heal.")
    health.require_a_body(sheet, rules)


def drink(sheet: SkirmishSheet, rules: Rules, amount: int) -> Step[SkirmishSheet]:
    """Blood does nothing for a bane's wounds."""
    gained = min(amount, sheet.wounds)
    fed = health.mended(sheet, gained)
    return changed(fed, f"{sheet.name} heals {gained} by feeding: {health_reading(fed, rules)}.", "good")


def revive(sheet: SkirmishSheet, rules: Rules) -> Step[SkirmishSheet]:
    risen = health.mended(sheet, harm(sheet) - full_health(sheet, rules) + rules.charts.body.revived_at)
    rising = note(ROOM, f"{sheet.name} is revived.", "good")
    return Step(risen, (rising, risen.told(f"{sheet.name} has {health_reading(risen, rules)}.")))


def supply(sheet: SkirmishSheet, rules: Rules) -> Step[SkirmishSheet]:
    """Blood from outside the scene."""
    require_feeder(sheet, rules)
    if awaits_blood(sheet, rules):
        return revive(sheet, rules)
    _require_hunger(sheet)
    return drink(sheet, rules, rules.charts.body.feeding)


def hunt(sheet: SkirmishSheet, rules: Rules, now: float) -> Step[SkirmishSheet]:
    require_feeder(sheet, rules)
    health.require_standing(sheet, rules)
    _require_hunger(sheet)
    if sheet.fed_at is not None and (left := sheet.fed_at + rules.options.feeding_hours * HOUR - now) > 0:
        raise Refusal(f"{sheet.name} can hunt again in {duration(left)}. Somebody could use feed/offer sooner.")
    return supply(replace(sheet, fed_at=now), rules)


def offer(
    donor: SkirmishSheet, drinker: SkirmishSheet, rules: Rules, amount: int | None = None
) -> list[Step[SkirmishSheet]]:
    """A willing donor needs no roll."""
    require_feeder(drinker, rules)
    health.require_standing(donor, rules)
    if donor.id == drinker.id:
        raise Refusal("Name the one who is to drink, as in feed/offer Ann.")
    if awaits_blood(drinker, rules):
        given = _revival_cost(donor, drinker, rules)
        drunk = revive(marked(drinker, _REVIVED) if drinker.is_approved_player else drinker, rules)
    else:
        _require_hunger(drinker)
        given = min(amount or rules.charts.body.feeding, drinker.wounds, hit_points(donor, rules))
        drunk = drink(drinker, rules, given)
    gift = Step(donor, (note(ROOM, f"{donor.name} gives {drinker.name} blood."),))
    return [gift.then(health.mark, rules, given), drunk]


def _revival_cost(donor: SkirmishSheet, drinker: SkirmishSheet, rules: Rules) -> int:
    """It gives more than it takes, so two who feed could otherwise fall and rise until both were whole."""
    if not drinker.marks(_REVIVED):
        return REVIVAL_COST
    if (cost := rules.charts.body.revived_at) > hit_points(donor, rules):
        raise Refusal(f"A second revival in one scene takes {cost} hit points, and {donor.name} has too few.")
    return cost


def _require_hunger(sheet: SkirmishSheet) -> None:
    if not sheet.wounds:
        raise Refusal(f"{sheet.name} has no wound that blood can heal.")
