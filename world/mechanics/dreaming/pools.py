"""Dice pools from a Dreaming sheet."""

from collections.abc import Collection, Sequence

from .. import conditions, gear
from ..errors import Refusal
from ..pool import Modifier, Pool
from ..prose import dice
from . import health
from .charts import TEMPERS
from .sheet import DreamingSheet, Rules


def rated(sheet: DreamingSheet, rules: Rules, traits: Sequence[str]) -> Pool:
    """The bare ratings, as for damage and soak."""
    return Pool(tuple(Modifier(rules.charts.name_of(trait), sheet[trait]) for trait in traits))


def trait_pool(sheet: DreamingSheet, rules: Rules, traits: Sequence[str], tags: Collection[str] = ()) -> Pool:
    """The traits, with all that the sheet does to a roll of them."""
    return rated(sheet, rules, traits).joined(*circumstances(sheet, rules, traits, tags).modifiers)


def circumstances(sheet: DreamingSheet, rules: Rules, traits: Sequence[str], tags: Collection[str] = ()) -> Pool:
    """Conditions and wounds. Wounds spare a roll of Tempers alone."""
    groups = {rules.charts.traits[key].group for key in traits if key in rules.charts.traits}
    pool = Pool(conditions.modifiers(sheet, rules.charts, {*tags, *traits, *groups}))
    return pool if set(traits) <= set(TEMPERS) else pool.plus("wounds", health.penalty(sheet, rules))


def encumbrance(sheet: DreamingSheet, rules: Rules) -> int:
    """What armor adds to the difficulty of a Dexterity roll."""
    return sum(rules.charts.armor[item.key].penalty for item in gear.worn(sheet, rules.charts))


def share_of(pool: Pool, count: int) -> Pool:
    """The part of a pool that one of several actions in a turn is given."""
    if count > pool.total:
        raise Refusal(f"The pool is {pool.itemised()} = {dice(max(0, pool.total))}, so {count} cannot come from it.")
    return pool.plus("split", count - pool.total)


def require_dice(pool: Pool) -> Pool:
    if pool.total < 1:
        raise Refusal(f"{pool.itemised()} leaves no dice, and an empty pool cannot be rolled. Try another way.")
    return pool.checked()


def require_able(sheet: DreamingSheet, rules: Rules) -> None:
    conditions.require_free(sheet, rules.charts, "actions")
    if plight := health.plight(sheet):
        raise Refusal(f"{plight} They can take no actions.")
