"""The exact chances of a breaking point, by putting every possible result through the rules."""

from dataclasses import dataclass
from fractions import Fraction

from ..odds import at_least
from ..rolls import EXCEPTIONAL
from . import clarity, touchstones
from .breaking_point import BreakingPoint, attack_pool, damage, damage_pool, mental_armor
from .dice import distribution
from .sheet import LostSheet, Rules, max_clarity


@dataclass(frozen=True)
class Chances:
    no_harm: Fraction
    mild: Fraction
    severe: Fraction
    condition: Fraction
    detachment: Fraction


def chances(sheet: LostSheet, rules: Rules, point: BreakingPoint) -> Chances:
    attack = distribution(attack_pool(sheet, rules, point).total)
    exceptional = at_least(attack, EXCEPTIONAL)
    attacks = ((False, at_least(attack, 1) - exceptional), (True, exceptional))

    armor = mental_armor(sheet, rules, point).total
    # Beyond this many successes, every result fills the whole track alike.
    ceiling = max(EXCEPTIONAL, max_clarity(sheet, rules) + max(0, armor))
    rolls = distribution(damage_pool(sheet, rules).total, ceiling)

    attached = touchstones.attached(sheet, rules)
    totals = dict.fromkeys(("mild", "severe", "condition", "detachment"), Fraction())
    for attack_exceptional, attack_chance in attacks:
        for successes, roll_chance in enumerate(rolls):
            if not (successes and roll_chance and attack_chance):
                continue
            amount, severity = damage(rules, attack_exceptional, successes, successes >= EXCEPTIONAL, armor)
            after = clarity.damaged(sheet, rules, amount, severity)
            if after.clarity == sheet.clarity:
                continue
            chance = attack_chance * roll_chance
            totals[severity] += chance
            if clarity.brings_condition(sheet, after, rules):
                totals["condition"] += chance
            if touchstones.attached(after, rules) < attached:
                totals["detachment"] += chance
    return Chances(no_harm=1 - totals["mild"] - totals["severe"], **totals)
