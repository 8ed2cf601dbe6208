"""Harm that is not a blow: falling, fire, want of air, poison and disease."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import reduce

from ..dice import Dice
from ..effects.in_force import rating
from ..errors import Refusal
from ..events import ONLOOKERS, ROOM, Step, note
from ..prose import MINUTE, counted, duration
from ..sheet import marked, unmarked
from ..words import as_number, choose, number, yes_or_no
from . import falling, health
from .charts import HEALTH_LEVELS
from .dice import manner_of, throw
from .sheet import DreamingSheet, Rules, extra_levels
from .tempers import spend_willpower

Fields = Mapping[str, str]
TURN_SECONDS = 3
BREATH_PER_WILLPOWER = 30
AIRLESS, DYING = "airless", "dying for air"
"""Marks, whose levels are the seconds of breath used, and the seconds since they were Incapacitated."""
HELD_UNDER = "held under"
"""The mark of one whom a storyteller has kept from the air."""


def fall(sheet: DreamingSheet, rules: Rules, fields: Fields, dice: Dice) -> Step[DreamingSheet]:
    return falling.fall(sheet, rules, number(fields.get("feet", ""), "feet=", 0, 100_000), dice)


def fire(sheet: DreamingSheet, rules: Rules, fields: Fields, dice: Dice) -> Step[DreamingSheet]:
    heat = _rated(fields.get("heat", "torch"), rules.charts.fire_heat, "heat", 2, 10)
    size = _rated(fields.get("size", "torch"), rules.charts.fire_size, "size", 1, 3)
    step, stamina = Step(sheet), rating(sheet, rules.charts, "stamina")
    for _ in range(number(fields.get("turns", "1"), "turns=", 1, 20)):
        if step.state.death in ("banal", "fae"):
            break
        thrown = throw(stamina, heat, dice, manner_of(rules))
        lost, lead = max(0, size - thrown.successes), f"{sheet.name} is in the flames, and resists"
        maimed = " The burns blind or maim: the storyteller says how." * thrown.botched
        tail = f"{thrown.describe()} {counted(lost, 'level')} lost.{maimed}"
        step = step.telling(
            sheet.told(f"{lead}: Stamina {stamina} = {tail}", facts=thrown.facts(sheet.id)),
            note(ONLOOKERS, f"{lead}: {tail}", facts=thrown.facts(sheet.id)),
        )
        step = step.then(health.hurt, rules, lost, "aggravated") if lost else step
    return step


def breath(sheet: DreamingSheet, rules: Rules) -> int:
    chart = rules.charts.breath_seconds
    return chart[max(row for row in chart if row <= max(1, rating(sheet, rules.charts, "stamina")))]


def suffocate(sheet: DreamingSheet, rules: Rules, fields: Fields, dice: Dice) -> Step[DreamingSheet]:
    seconds = number(fields.get("seconds", ""), "seconds=", 1, 100_000)
    return go_without_air(sheet, rules, seconds, number(fields.get("willpower", "0"), "willpower=", 0, 10))


def go_without_air(sheet: DreamingSheet, rules: Rules, seconds: int, willpower: int = 0) -> Step[DreamingSheet]:
    """For that much longer. Only the Willpower that is needed is spent, and none once their breath has gone."""
    spare = breath(sheet, rules) - sheet.marks(AIRLESS)
    paid = min(willpower, -(-max(0, seconds - spare) // BREATH_PER_WILLPOWER)) if spare >= 0 else 0
    step = spend_willpower(sheet, rules, paid) if paid else Step(sheet)
    used = seconds - paid * BREATH_PER_WILLPOWER
    was_over, over = max(0, -spare), max(0, used - spare)
    left = HEALTH_LEVELS - sheet.wounds.bodily + extra_levels(sheet, rules)
    lost = min(left, over // TURN_SECONDS - was_over // TURN_SECONDS)
    after = marked(step.state, AIRLESS, count=used)
    after = marked(after, DYING, count=max(0, over - was_over - left * TURN_SECONDS))
    to_live = rating(sheet, rules.charts, "stamina") * MINUTE - after.marks(DYING)
    if to_live <= 0:
        lost, outlook = lost + 1, ""
    elif lost == left:
        outlook = f" {sheet.name} dies in {duration(to_live)} more without it."
    else:
        outlook = " A level goes every 3 seconds." if over else f" Their breath lasts {duration(spare - used)} more."
    outcome = f"loses {counted(lost, 'level')}" if lost else "sinks" if over else "holds out"
    step = Step(after, step.events).telling(
        note(ROOM, f"{sheet.name} goes {duration(seconds)} without air, and {outcome}."),
        *[sheet.told(f"{outlook.strip()} 'hazard air' ends it.", "prompt")] * bool(outlook),
    )
    return step.then(health.hurt, rules, lost, "real") if lost else step


def breathe(sheet: DreamingSheet, rules: Rules, fields: Fields, dice: Dice) -> Step[DreamingSheet]:
    if not sheet.mark(AIRLESS):
        raise Refusal(f"{sheet.name} is not short of air.")
    return Step(
        reduce(unmarked, (AIRLESS, DYING, HELD_UNDER), sheet), (note(ROOM, f"{sheet.name} can breathe again.", "good"),)
    )


def sicken(sheet: DreamingSheet, rules: Rules, fields: Fields, dice: Dice) -> Step[DreamingSheet]:
    levels = number(fields.get("levels", "1"), "levels=", 1, 10)
    harm: health.Harm = "aggravated" if yes_or_no(fields.get("severe", "no"), "severe=") else "real"
    step = Step(sheet, (note(ROOM, f"{sheet.name} sickens, and loses {counted(levels, 'level')} ({harm})."),))
    return step.then(health.hurt, rules, levels, harm)


def _rated(word: str, chart: Mapping[str, int], what: str, low: int, high: int) -> int:
    return (
        chart[choose(word, chart, f"{what} of fire")]
        if as_number(word) is None
        else number(word, f"{what}=", low, high)
    )


@dataclass(frozen=True)
class Hazard:
    rule: Callable[[DreamingSheet, Rules, Fields, Dice], Step[DreamingSheet]]
    settings: tuple[str, ...]
    example: str


HAZARDS = {
    "fall": Hazard(fall, ("feet",), "feet=30"),
    "fire": Hazard(fire, ("heat", "size", "turns"), "heat=torch size=bonfire turns=2"),
    "drowning": Hazard(suffocate, ("seconds", "willpower"), "seconds=90 willpower=1"),
    "suffocation": Hazard(suffocate, ("seconds", "willpower"), "seconds=90"),
    "air": Hazard(breathe, (), ""),
    "poison": Hazard(sicken, ("levels", "severe"), "levels=2 severe=yes"),
    "disease": Hazard(sicken, ("levels", "severe"), "levels=1"),
}


def named(word: str) -> str:
    return choose(word, HAZARDS, "hazard", aliases={"falling": "fall", "suffocate": "suffocation", "burn": "fire"})


def suffer(sheet: DreamingSheet, rules: Rules, hazard: str, fields: Fields, dice: Dice) -> Step[DreamingSheet]:
    if sheet.death in ("banal", "fae"):
        raise Refusal(f"{health.plight(sheet)} They can take no more damage.")
    return HAZARDS[hazard].rule(sheet, rules, fields, dice)
