"""What a turn, a scene or a night does to a sheet by passing."""

from collections.abc import Sequence
from dataclasses import replace

from ..effects import expiry
from ..effects.active import Effect
from ..effects.in_force import forbidding
from ..errors import Refusal
from ..events import ONLOOKERS, Event, Step, note
from ..prose import HOUR, counted, duration
from ..sheet import Sheet, changed
from ..stage import Stage
from . import hazards, health, unleashing
from .place import Place
from .sheet import BARRED, CUT_OFF, ENCHANTED, WYRD, DreamingSheet, Rules, extra_actions, glamour_reading
from .tempers import gain_glamour, require_dreaming


def counts_turns(sheet: DreamingSheet) -> bool:
    return bool(sheet.havoc or sheet.mark(hazards.AIRLESS)) or any(each.unit == "turn" for each in sheet.effects)


def turn_passes(stage: Stage[DreamingSheet], rules: Rules, who: int) -> None:
    """One turn ends and the next begins."""
    expiry.passes(stage, who, "turn")
    sheet = stage.sheets[who]
    if actions := extra_actions(sheet, rules):
        stage.tell(sheet.told(f"{sheet.name} has {counted(actions, 'extra action')}."))
    if sheet.mark(hazards.AIRLESS) and sheet.death not in ("banal", "fae"):
        stage.apply(hazards.go_without_air(sheet, rules, hazards.TURN_SECONDS))
    calm_down(stage, rules, who)


def calm_down(stage: Stage[DreamingSheet], rules: Rules, who: int) -> None:
    """What the end of a turn, or of a fight, does besides ending effects."""
    if stage.sheets[who].willed:
        stage.put(replace(stage.sheets[who], willed=False))
    if stage.sheets[who].havoc:
        stage.apply(unleashing.backlash(stage.sheets[who], rules, stage.dice))


def ending(sheet: DreamingSheet, mark: Effect) -> tuple[Event, ...]:
    if mark.key == WYRD:
        own = sheet.told(f"The Wyrd leaves {sheet.name}, and the mien is hidden again.")
        return own, note(ONLOOKERS, f"The Wyrd leaves {sheet.name}.")
    if mark.key == hazards.AIRLESS:
        return (sheet.told(f"{sheet.name} can breathe again.", "good"),)
    if mark.key in (CUT_OFF, BARRED):
        return (sheet.told(f"The bar on {sheet.name}'s magic lifts.", "good"),)
    return (sheet.told(f"The enchantment on {sheet.name} fades."),) * (mark.key == ENCHANTED)


def rest(
    sheet: DreamingSheet, rules: Rules, place: Place, now: float, sleepers: Sequence[Sheet] = ()
) -> Step[DreamingSheet]:
    """The best Holdings among the `sleepers` is the freehold's rating, which they share."""
    require_dreaming(sheet, rules)
    if sheet.in_fight:
        raise Refusal("Nobody can rest in the middle of a fight.")
    if place.kind != "freehold":
        raise Refusal("Only a night in a freehold gives back Glamour, and this is not one. 'place' tells them apart.")
    if sheet.rested_at is not None and (wait := sheet.rested_at + rules.options.rest_hours * HOUR - now) > 0:
        raise Refusal(f"{sheet.name} has already rested tonight. The next night comes in {duration(wait)}.")
    healed_today = sheet.mended_at is not None and now - sheet.mended_at < rules.options.rest_hours * HOUR
    can_heal = rules.options.healing_rate and not (
        healed_today or sheet.death or forbidding(sheet, rules.charts, "natural healing")
    )
    harms = [harm for harm in health.HARMS[:2] if can_heal and getattr(sheet.wounds, harm)]
    if not (sheet.glamour_spent or harms):
        wounds = " Rest can do nothing for those wounds tonight: see 'health'." * bool(health.worst(sheet))
        raise Refusal(f"{sheet.name} is already at {glamour_reading(sheet)}.{wounds}")
    step = changed(replace(sheet, rested_at=now), f"{sheet.name} spends a night by the balefire.")
    for harm in harms:
        step = step.then(health.heal, rules, 1, harm)
    share = max(each["holdings"] for each in (sheet, *sleepers) if each is sheet or not each.is_draft) // (
        1 + len(sleepers)
    )
    return step.then(gain_glamour, max(share, rules.options.rest_glamour)) if sheet.glamour_spent else step
