"""Losing hit points, and getting them back at once."""

from collections.abc import Collection
from dataclasses import replace

from .. import conditions
from ..effects import reactions
from ..effects.active import Effect
from ..errors import Refusal
from ..events import ROOM, Step, note
from ..facts import Damaged
from ..sheet import changed
from ..words import choose
from .charts import DESTROYED
from .sheet import (
    Rules,
    SkirmishSheet,
    banes,
    full_health,
    harm,
    health_reading,
    hit_points,
    is_destroyed,
    plight,
    species,
)

ORDINARY, BANE = "ordinary", "bane"
_PLAIN_WORDS = dict.fromkeys(("damage", "hp", "normal", "hit points", "points"), ORDINARY)


def material_named(sheet: SkirmishSheet, rules: Rules, word: str) -> str:
    kinds = (ORDINARY, BANE, *rules.charts.materials, *banes(sheet, rules))
    return choose(word, kinds, "kind of damage", aliases=_PLAIN_WORDS) if word else ORDINARY


def is_bane(sheet: SkirmishSheet, rules: Rules, material: str) -> bool:
    return material == BANE or material in banes(sheet, rules)


def wound(
    sheet: SkirmishSheet, rules: Rules, amount: int, material: str = "", tags: Collection[str] = ()
) -> Step[SkirmishSheet]:
    """Armor has already been counted."""
    kind = BANE if is_bane(sheet, rules, material) else ORDINARY
    left, step = reactions.softened(sheet, rules.charts, amount, (kind, material, *tags))
    return step.then(mark, rules, left, material) if left else step


def mark(sheet: SkirmishSheet, rules: Rules, amount: int, material: str = "") -> Step[SkirmishSheet]:
    """Damage that nothing can stop any more. Hit points stop at 0."""
    taken, bane = min(amount, hit_points(sheet, rules)), is_bane(sheet, rules, material)
    hurt = (
        replace(sheet, bane_wounds=sheet.bane_wounds + taken) if bane else replace(sheet, wounds=sheet.wounds + taken)
    )
    kind = "" if not bane else " from a bane" if material == BANE else f" from {material}, a bane"
    facts = (Damaged(who=sheet.id, amount=amount, harm=BANE if bane else ORDINARY),)
    step = changed(
        hurt, f"{sheet.name} takes {amount} damage{kind}: {health_reading(hurt, rules)}.", "bad", facts=facts
    )
    if sheet.in_hospital:
        hurt = replace(hurt, in_hospital=False)
        step = Step(hurt, (*step.events, hurt.told(f"That ends {sheet.name}'s hospital stay. 'treat' begins another.")))
    if hit_points(hurt, rules):
        return step
    if material in species(sheet, rules).destroyed_by:
        ashes = conditions.having(hurt, Effect(key=DESTROYED))
        return Step(ashes, (*step.events, note(ROOM, f"{sheet.name} is destroyed by {material}.", "bad")))
    return step.telling(note(ROOM, f"{sheet.name} is down.", "bad"))


def hurt(sheet: SkirmishSheet, rules: Rules, amount: int, kind: str) -> Step[SkirmishSheet]:
    material, state = material_named(sheet, rules, kind), plight(sheet, rules)
    if state == "destroyed" or (state and material not in species(sheet, rules).destroyed_by):
        raise Refusal(f"{sheet.name} is already {state}, and has no hit points to lose.")
    return wound(sheet, rules, amount, material)


def finish_off(sheet: SkirmishSheet, rules: Rules) -> Step[SkirmishSheet]:
    """On a storyteller's word, as for a beheading."""
    require_a_body(sheet, rules)
    if hit_points(sheet, rules):
        raise Refusal(f"{sheet.name} is still standing. Only somebody at 0 hit points can be finished off.")
    words = f"{sheet.name} is destroyed, and past all healing."
    return Step(conditions.having(sheet, Effect(key=DESTROYED)), (note(ROOM, words, "bad"),))


def mended(sheet: SkirmishSheet, amount: int) -> SkirmishSheet:
    """Ordinary wounds go first."""
    ordinary = min(amount, sheet.wounds)
    return replace(sheet, wounds=sheet.wounds - ordinary, bane_wounds=max(0, sheet.bane_wounds - amount + ordinary))


def heal(sheet: SkirmishSheet, rules: Rules, amount: int | None, kind: str) -> Step[SkirmishSheet]:
    require_a_body(sheet, rules)
    most = harm(sheet) if amount is None else amount
    if not kind:
        healed = mended(sheet, most)
    elif is_bane(sheet, rules, material_named(sheet, rules, kind)):
        healed = replace(sheet, bane_wounds=max(0, sheet.bane_wounds - most))
    else:
        healed = replace(sheet, wounds=max(0, sheet.wounds - most))
    if healed == sheet:
        raise Refusal(f"{sheet.name} has no {'such ' if kind else ''}damage to heal.")
    return changed(healed, f"{sheet.name} heals {harm(sheet) - harm(healed)}: {health_reading(healed, rules)}.", "good")


def within_bounds(sheet: SkirmishSheet, rules: Rules) -> SkirmishSheet:
    return mended(sheet, max(0, harm(sheet) - full_health(sheet, rules)))


def require_a_body(sheet: SkirmishSheet, rules: Rules) -> None:
    if is_destroyed(sheet, rules):
        raise Refusal(f"{sheet.name} is destroyed, and past all help. A storyteller can use condition/remove.")


def require_standing(sheet: SkirmishSheet, rules: Rules) -> None:
    if state := plight(sheet, rules):
        raise Refusal(f"{sheet.name} is {state}, and cannot do that. 'health' says how wounds heal.")
