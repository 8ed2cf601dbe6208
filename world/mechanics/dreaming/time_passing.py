"""What a turn, a scene or a night does to a sheet by passing."""

from dataclasses import replace

from ..dice import Dice
from ..errors import Refusal
from ..events import Step
from ..prose import HOUR, counted, duration
from ..sheet import changed
from . import unleashing, wyrd
from .place import Place
from .sheet import CUT_OFF, DreamingSheet, Rules, barred, glamour_reading, is_wyrd
from .tempers import gain_glamour, require_dreaming


def counts_turns(sheet: DreamingSheet) -> bool:
    return bool(sheet.wyrd_turns or sheet.havoc or sheet.extra_actions or sheet.extra_actions_next)


def quickening_begins(sheet: DreamingSheet) -> DreamingSheet:
    """The next turn's extra actions become this turn's."""
    return replace(
        sheet,
        extra_actions=max(sheet.extra_actions, sheet.extra_actions_next),
        extra_actions_next=sheet.extra_actions_next if sheet.extra_actions_again else 0,
        extra_actions_again=max(0, sheet.extra_actions_again - 1),
    )


def turn_passes(sheet: DreamingSheet, rules: Rules, dice: Dice) -> Step[DreamingSheet]:
    """One turn ends and the next begins. It rolls only after havoc."""
    step = Step(
        quickening_begins(replace(sheet, wyrd_turns=max(0, sheet.wyrd_turns - 1), extra_actions=0, willed=False))
    )
    if sheet.extra_actions_next:
        step = step.telling(sheet.told(f"{sheet.name} has {counted(sheet.extra_actions_next, 'extra action')}."))
    if sheet.wyrd_turns == 1:
        step = step.then(wyrd.end)
    return step.then(unleashing.backlash, rules, dice) if sheet.havoc else step


def fight_ends(sheet: DreamingSheet, rules: Rules, dice: Dice) -> Step[DreamingSheet]:
    step = Step(replace(sheet, willed=False, extra_actions=0, extra_actions_next=0, extra_actions_again=0))
    return step.then(unleashing.backlash, rules, dice) if sheet.havoc else step


def scene_ends(sheet: DreamingSheet, rules: Rules) -> Step[DreamingSheet]:
    """The ruleset clears the scene marks afterwards. Havoc stays, until a turn, the fight or the clock ends it."""
    again, slowed = (
        sheet.extra_levels_again,
        replace(sheet, extra_actions=0, extra_actions_next=0, extra_actions_again=0),
    )
    step = Step(replace(slowed, extra_levels=sheet.extra_levels if again else 0, extra_levels_again=max(0, again - 1)))
    if sheet.extra_levels:
        fate = f"last {counted(again, 'more scene')}" if again else "fade"
        step = step.telling(sheet.told(f"{sheet.name}'s extra Bruised levels {fate}."))
    if any(mark in sheet.scene_marks for mark in (CUT_OFF, *map(barred, rules.charts.of_kind("art")))):
        step = step.telling(sheet.told(f"The bar on {sheet.name}'s magic lifts.", "good"))
    return step.then(wyrd.end) if is_wyrd(sheet) else step


def rest(sheet: DreamingSheet, rules: Rules, place: Place, now: float) -> Step[DreamingSheet]:
    require_dreaming(sheet, rules)
    if sheet.in_fight:
        raise Refusal("Nobody can rest in the middle of a fight.")
    if place.kind != "freehold":
        raise Refusal("Only a night in a freehold gives back Glamour, and this is not one. 'place' tells them apart.")
    if sheet.rested_at is not None and (wait := sheet.rested_at + rules.options.rest_hours * HOUR - now) > 0:
        raise Refusal(f"{sheet.name} has already rested tonight. The next night comes in {duration(wait)}.")
    if not sheet.glamour_spent:
        raise Refusal(f"{sheet.name} is already at {glamour_reading(sheet)}.")
    step = changed(replace(sheet, rested_at=now), f"{sheet.name} spends a night by the balefire.")
    return step.then(gain_glamour, rules.options.rest_glamour)
