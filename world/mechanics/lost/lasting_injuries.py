"""The gritty rule Injuries Last."""

from dataclasses import replace

from ..dice import Dice
from ..effects.in_force import rating
from ..errors import Refusal
from ..events import Step, only
from ..prose import DAY, HOUR, listed
from ..sheet import changed, with_fields, with_trait
from ..words import NAME_LIMIT, choose, free_text
from .dice import throw
from .events import itemised_roll
from .rolls import trait_pool
from .sheet import LostSheet, Rules
from .tracks import Harm
from .wound_records import Injury, Trauma

TRAITS = ("stamina", "composure", "resolve")
WINDOW = HOUR
TIME_TO_CHOOSE = 7 * DAY
BASHING_LASTS = 30 * DAY
BASHING_LASTS_WITH_CARE = 14 * DAY


def risk(sheet: LostSheet, rules: Rules, damage: int, deep: int, harm: Harm) -> Step[LostSheet]:
    """Note each trait that one attack's damage exceeds. `deep` is the part of it that is of that kind."""
    ratings = {trait: rating(sheet, rules.charts, trait) for trait in TRAITS}
    kinds: dict[str, Harm] = {
        each: harm if deep > dots else "bashing" for each, dots in ratings.items() if damage > dots
    }
    if not (rules.options.lasting_injuries and kinds):
        return Step(sheet)
    before = max(0, sheet.health.damage - damage)
    fresh = [
        Trauma(tuple(trait for trait in kinds if kinds[trait] == kind), kind, healed_at=before)
        for kind in dict.fromkeys(kinds.values())
    ]
    after = with_fields(sheet, traumas=(*sheet.traumas, *fresh))
    if sheet.npc:
        return Step(after)
    fate = "be slow to mend" if set(kinds.values()) == {"bashing"} else "never mend"
    names = listed(map(rules.charts.name_of, kinds))
    words = f"That is more than {sheet.name}'s {names}. Untreated for an hour after the fight, it may {fate}."
    return changed(after, words, "prompt")


def attended(sheet: LostSheet) -> Step[LostSheet]:
    """Medical attention."""
    return _seen_to(sheet, ())


def healed(sheet: LostSheet) -> Step[LostSheet]:
    """Supernatural healing, which has to close the whole wound."""
    return _seen_to(sheet, tuple(each for each in sheet.traumas if sheet.health.damage > each.healed_at))


def _seen_to(sheet: LostSheet, left: tuple[Trauma, ...]) -> Step[LostSheet]:
    if left == sheet.traumas:
        return Step(sheet)
    which = "latest wound is" if left else "wounds are"
    return changed(replace(sheet, traumas=left), f"{sheet.name}'s {which} seen to in time, and will not last.", "good")


def come_due(sheet: LostSheet, rules: Rules, trauma: Trauma, when: float, dice: Dice) -> Step[LostSheet]:
    traumas = list(sheet.traumas)
    traumas.remove(trauma)
    step = changed(replace(sheet, traumas=tuple(traumas)), f"{sheet.name}'s wound has gone an hour untreated.")
    for trait in trauma.traits:
        pool = trait_pool(sheet, rules, (trait,))
        roll = throw(pool.total, dice)
        step = step.telling(itemised_roll(only(sheet.id), sheet.id, "Against lasting injury", pool, roll))
        if not roll.successes:
            injury = Injury(trait, trauma.harm, when, choose_by=when + TIME_TO_CHOOSE)
            injured = replace(step.state, injuries=(*step.state.injuries, injury))
            step = Step(injured, step.events).telling(
                sheet.told(f"It lasts. Choose {choice(rules, injury)}. In a week, it takes the dot.", "prompt")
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


def deadline(injury: Injury) -> float | None:
    return None if injury.chosen else injury.choose_by


def take_default(sheet: LostSheet, rules: Rules, injury: Injury) -> Step[LostSheet]:
    first = replace(sheet, injuries=(injury, *_swapped(sheet, injury, None).injuries))
    return choose_cost(first, rules, None if sheet[injury.trait] > 1 else "Old wound")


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
