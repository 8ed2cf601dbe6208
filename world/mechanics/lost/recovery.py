"""What real time does to wounds and Willpower."""

from dataclasses import replace

from ..dice import Dice
from ..effects.in_force import forbidding
from ..events import Step
from ..prose import DAY, MINUTE
from . import clarity, health, lasting_injuries, sleep
from .sheet import LostSheet, Rules
from .tracks import HARMS, Harm

TIME_TO_HEAL: dict[Harm, int] = {"bashing": 15 * MINUTE, "lethal": 2 * DAY, "aggravated": 7 * DAY}


def can_heal(sheet: LostSheet, rules: Rules) -> bool:
    in_danger = sheet.bleeding or health.is_dying(sheet, rules) or health.last_box(sheet, rules) == "aggravated"
    is_held = sheet.health.bashing and forbidding(sheet, rules.charts, "bashing healing")
    return bool(sheet.health.damage and not sheet.in_fight and not in_danger and not is_held)


def wind(sheet: LostSheet, rules: Rules, now: float) -> LostSheet:
    """A new wound of another kind restarts the clock, so waiting on a lethal box never pays for a bruise."""
    rightmost = next((harm for harm in HARMS if sheet.health[harm]), None) if can_heal(sheet, rules) else None
    if rightmost != sheet.healing:
        sheet = replace(sheet, healing=rightmost, healing_since=now if rightmost else None)
    if not sheet.in_fight and any(trauma.since is None for trauma in sheet.traumas):
        sheet = replace(sheet, traumas=tuple(replace(t, since=t.since or now) for t in sheet.traumas))
    return sleep.wind(sheet, rules, now)


def restart(sheet: LostSheet, rules: Rules, now: float) -> LostSheet:
    def has_passed(moment: float | None) -> bool:
        return moment is not None and moment <= now

    window = lasting_injuries.WINDOW
    return replace(
        sheet,
        tired_since=now if has_passed(sleep.next_night(sheet)) else sheet.tired_since,
        healing_since=now if has_passed(next_box_at(sheet, rules)) else sheet.healing_since,
        traumas=tuple(replace(t, since=now) if has_passed(t.since and t.since + window) else t for t in sheet.traumas),
        injuries=tuple(
            replace(
                each,
                since=now if has_passed(lasting_injuries.mends_at(each, rules)) else each.since,
                choose_by=now + lasting_injuries.TIME_TO_CHOOSE if has_passed(each.choose_by) else each.choose_by,
            )
            for each in sheet.injuries
        ),
    )


def within_periods(sheet: LostSheet, now: float) -> LostSheet:
    return replace(
        sheet,
        healing_since=sheet.healing_since and min(sheet.healing_since, now),
        tired_since=sheet.tired_since and min(sheet.tired_since, now),
        visited_at=sheet.visited_at and min(sheet.visited_at, now),
        traumas=tuple(replace(each, since=each.since and min(each.since, now)) for each in sheet.traumas),
        injuries=tuple(replace(each, since=min(each.since, now)) for each in sheet.injuries),
    )


def next_box_at(sheet: LostSheet, rules: Rules) -> float | None:
    if sheet.healing is None or sheet.healing_since is None or not rules.options.healing_rate:
        return None
    return sheet.healing_since + TIME_TO_HEAL[sheet.healing] / rules.options.healing_rate


def next_due(sheet: LostSheet, rules: Rules) -> float | None:
    if sheet.in_fight or sheet.dead:
        return None
    times = [
        next_box_at(sheet, rules),
        sleep.next_night(sheet),
        *(trauma.since and trauma.since + lasting_injuries.WINDOW for trauma in sheet.traumas),
        *(lasting_injuries.mends_at(injury, rules) for injury in sheet.injuries),
        *map(lasting_injuries.deadline, sheet.injuries),
    ]
    return min(filter(None, times), default=None)


def advance(sheet: LostSheet, rules: Rules, now: float, dice: Dice) -> Step[LostSheet]:
    """Everything that has come due, in the order that it did."""
    step = Step(sheet)
    while (when := next_due(step.state, rules)) is not None and when <= now:
        step = step.then(_happen, rules, when, dice)
    return step


def _happen(sheet: LostSheet, rules: Rules, when: float, dice: Dice) -> Step[LostSheet]:
    if sleep.next_night(sheet) == when:
        return sleep.night(sheet, rules, when)
    for trauma in sheet.traumas:
        if trauma.since and trauma.since + lasting_injuries.WINDOW == when:
            return lasting_injuries.come_due(sheet, rules, trauma, when, dice)
    for injury in sheet.injuries:
        if lasting_injuries.deadline(injury) == when:
            return lasting_injuries.take_default(sheet, rules, injury).then(clarity.aftermath, sheet, rules)
        if lasting_injuries.mends_at(injury, rules) == when:
            return lasting_injuries.mend(sheet, rules, injury).then(clarity.aftermath, sheet, rules)
    step = health.heal(sheet, rules, 1, None, " with time")
    return Step(wind(replace(step.state, healing=None, healing_since=None), rules, when), step.events)
