"""The gritty rule Injuries Last."""

from dataclasses import replace

from ..dice import Dice
from ..effects.in_force import rating
from ..errors import Refusal
from ..events import Step, only
from ..pool import pool_of
from ..prose import DAY, HOUR, listed
from ..sheet import changed, with_fields, with_trait
from ..words import NAME_LIMIT, choose, free_text
from .dice import throw
from .events import itemised_roll
from .sheet import LostSheet, Rules, wound_penalty
from .tracks import Harm
from .wound_records import Injury, Trauma

TRAITS = ("stamina", "composure", "resolve")
WINDOW = HOUR
BASHING_LASTS = 30 * DAY
BASHING_LASTS_WITH_CARE = 14 * DAY


def risk(sheet: LostSheet, rules: Rules, damage: int, harm: Harm) -> Step[LostSheet]:
    """Note each trait that one attack's damage exceeds."""
    exceeded = tuple(trait for trait in TRAITS if damage > rating(sheet, rules.charts, trait))
    if not (rules.options.lasting_injuries and exceeded):
        return Step(sheet)
    names = listed(map(rules.charts.name_of, exceeded))
    words = f"That is more than {sheet.name}'s {names}. Untreated for an hour after the fight, it may never mend."
    return changed(with_fields(sheet, traumas=(*sheet.traumas, Trauma(exceeded, harm))), words, "prompt")


def attended(sheet: LostSheet) -> Step[LostSheet]:
    """Medical attention, or supernatural healing."""
    if not sheet.traumas:
        return Step(sheet)
    return changed(replace(sheet, traumas=()), f"{sheet.name}'s wounds are seen to in time, and will not last.", "good")


def come_due(sheet: LostSheet, rules: Rules, trauma: Trauma, when: float, dice: Dice) -> Step[LostSheet]:
    traumas = list(sheet.traumas)
    traumas.remove(trauma)
    step = changed(replace(sheet, traumas=tuple(traumas)), f"{sheet.name}'s wound has gone an hour untreated.")
    for trait in trauma.traits:
        name = rules.charts.name_of(trait)
        pool = pool_of(name, rating(sheet, rules.charts, trait)).plus("wounds", wound_penalty(sheet, rules))
        roll = throw(pool.total, dice)
        step = step.telling(itemised_roll(only(sheet.id), sheet.id, "Against lasting injury", pool, roll))
        if not roll.successes:
            injury = Injury(trait, trauma.harm, when)
            injured = replace(step.state, injuries=(*step.state.injuries, injury))
            step = Step(injured, step.events).telling(
                sheet.told(f"It lasts. Choose {choice(rules, injury)}.", "prompt")
            )
    return step


def choice(rules: Rules, injury: Injury) -> str:
    name = rules.charts.name_of(injury.trait)
    return f"a dot of {name} (health/injury dot) or a Flaw (health/injury flaw:<name>)"


def choose_cost(sheet: LostSheet, rules: Rules, flaw: str | None) -> Step[LostSheet]:
    """With no Flaw, the dot."""
    injury = next((each for each in sheet.injuries if not each.chosen), None)
    if injury is None:
        raise Refusal(f"No injury of {sheet.name}'s is waiting for a choice.")
    name = rules.charts.name_of(injury.trait)
    if flaw is not None:
        if not (flaw := free_text(flaw, "Flaw", NAME_LIMIT)):
            raise Refusal("Name the Flaw, such as: health/injury flaw:Bad knee")
        chosen = replace(injury, chosen=True, flaw=flaw)
        return changed(_swapped(sheet, injury, chosen), f"{sheet.name} has the Flaw {flaw}. {outlook(chosen)}", "bad")
    if sheet[injury.trait] <= 1:
        raise Refusal(f"{name} cannot fall below 1. Take a Flaw: health/injury flaw:<name>")
    chosen = replace(injury, chosen=True)
    lessened = with_trait(_swapped(sheet, injury, chosen), injury.trait, sheet[injury.trait] - 1)
    return changed(lessened, f"{sheet.name} drops to {name} {lessened[injury.trait]}. {outlook(chosen)}", "bad")


def outlook(injury: Injury) -> str:
    if injury.harm == "bashing":
        return "It mends in two weeks." if injury.cared_for else "It mends in a month, or two weeks with medical care."
    if injury.flaw:
        effort = "a story's effort" if injury.harm == "lethal" else "a long, hard effort"
        return f"It stays until a storyteller judges that {effort} has overcome it."
    return f"It can be bought back at {'half' if injury.harm == 'lethal' else 'full'} price."


def mends_at(injury: Injury, rules: Rules) -> float | None:
    if injury.harm != "bashing" or not rules.options.healing_rate:
        return None
    return injury.since + (BASHING_LASTS_WITH_CARE if injury.cared_for else BASHING_LASTS) / rules.options.healing_rate


def cared_for(sheet: LostSheet) -> Step[LostSheet]:
    injuries = tuple(replace(each, cared_for=each.harm == "bashing") for each in sheet.injuries)
    if injuries == sheet.injuries:
        return Step(sheet)
    return changed(replace(sheet, injuries=injuries), f"With care, {sheet.name} will mend in two weeks.", "good")


def mend(sheet: LostSheet, rules: Rules, injury: Injury) -> Step[LostSheet]:
    sheet = _swapped(sheet, injury, None)
    if injury.flaw or not injury.chosen:
        return changed(sheet, f"{sheet.name} is rid of {injury.flaw or 'an injury'}.", "good")
    restored = with_trait(sheet, injury.trait, min(sheet[injury.trait] + 1, rules.charts.kind_of(injury.trait).high))
    words = f"{sheet.name} is back to {rules.charts.name_of(injury.trait)} {restored[injury.trait]}."
    return changed(restored, words, "good")


def named(sheet: LostSheet, word: str) -> Injury:
    if not sheet.injuries:
        raise Refusal(f"{sheet.name} has no lasting injuries.")
    by_name = {injury.flaw or injury.trait: injury for injury in reversed(sheet.injuries)}
    return by_name[choose(word, by_name, "lasting injury")]


def repurchase(sheet: LostSheet, trait: str, dots: int, price: int) -> tuple[LostSheet, int]:
    """Bought dots replace those lost for good, and one lost to lethal damage costs half."""
    each = price // dots
    for harm in ("lethal", "aggravated"):
        lost = [i for i in sheet.injuries if (i.trait, i.harm, i.chosen, i.flaw) == (trait, harm, True, "")][:dots]
        for injury in lost:
            sheet = _swapped(sheet, injury, None)
        dots -= len(lost)
        price -= len(lost) * (each // 2) if harm == "lethal" else 0
    return sheet, price


def _swapped(sheet: LostSheet, old: Injury, new: Injury | None) -> LostSheet:
    at = sheet.injuries.index(old)
    return replace(sheet, injuries=(*sheet.injuries[:at], *([new] if new else []), *sheet.injuries[at + 1 :]))
