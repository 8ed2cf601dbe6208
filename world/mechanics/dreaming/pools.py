"""Dice pools from a Dreaming sheet."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ..effects.in_force import InForce, in_force, require_free
from ..errors import Refusal
from ..pool import Modifier, Pool
from ..prose import dice
from ..sheet import Sheet
from . import health
from .charts import TEMPERS
from .sheet import DreamingSheet, Rules, is_wyrd


def rated(sheet: DreamingSheet, rules: Rules, traits: Sequence[str]) -> Pool:
    force = in_force(sheet, rules.charts)
    return Pool(tuple(Modifier(rules.charts.name_of(trait), force.rating(trait)) for trait in traits))


def bare(sheet: DreamingSheet, rules: Rules, traits: Sequence[str], figure: str, tags: Collection[str] = ()) -> Pool:
    """For a roll that is no action, such as soak. Only what names it by its figure counts."""
    return rated(sheet, rules, traits) + in_force(sheet, rules.charts).pool(figure, tags)


def soak(sheet: DreamingSheet, rules: Rules, traits: Sequence[str], tags: Collection[str]) -> Pool:
    return bare(sheet, rules, traits, "soak", (*tags, *["made real"] * is_wyrd(sheet)))


def trait_pool(
    sheet: DreamingSheet, rules: Rules, traits: Sequence[str], tags: Collection[str] = (), facing: Sheet | None = None
) -> Pool:
    """The traits, with all that the sheet does to a roll of them."""
    return rated(sheet, rules, traits) + circumstances(sheet, rules, traits, tags, facing)


def circumstances(
    sheet: DreamingSheet, rules: Rules, traits: Sequence[str], tags: Collection[str] = (), facing: Sheet | None = None
) -> Pool:
    """Effects and wounds. Wounds spare a roll of Tempers alone."""
    charts = rules.charts
    groups = {trait.group for trait in map(charts.trait, traits) if trait}
    pool = in_force(sheet, charts).on_roll({*tags, *traits, *groups}, in_force(facing, charts) if facing else None)
    return pool if set(traits) <= set(TEMPERS) else pool.plus("wounds", health.penalty(sheet, rules))


def encumbrance(sheet: DreamingSheet, rules: Rules) -> int:
    """What armor adds to the difficulty of a Dexterity roll."""
    return max(0, in_force(sheet, rules.charts).figure("encumbrance"))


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
    require_free(sheet, rules.charts, "actions")
    if plight := health.plight(sheet):
        raise Refusal(f"{plight} They can take no actions.")


def harder_damage(mine: InForce, theirs: InForce, tags: Collection[str]) -> Pool:
    """What effects do to the difficulty of a damage roll."""
    return Pool((), tuple(replace(each, figure="difficulty") for each in mine.bends("damage difficulty", tags, theirs)))
