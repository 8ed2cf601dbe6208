"""First aid and medical care."""

from dataclasses import replace

from ..dice import Dice
from ..errors import Refusal
from ..events import ROOM, Step, note
from ..pool import Pool
from ..sheet import changed, marked
from . import health, lasting_injuries
from .dice import throw
from .rolls import require_able, told_roll, trait_pool
from .sheet import LostSheet, Rules


def first_aid_pool(healer: LostSheet, patient: LostSheet, rules: Rules) -> Pool:
    """The worst bleeding wound is tended first, at -1 for each of its points."""
    if health.last_box(patient, rules) == "aggravated":
        raise Refusal(f"{health.plight(patient, rules)} First aid cannot help.")
    if not (patient.bleeding or patient.traumas or health.is_dying(patient, rules)):
        raise Refusal(f"{patient.name} needs no first aid: nothing is bleeding, or at risk. Time does the rest.")
    return trait_pool(healer, rules, ("intelligence", "medicine")).plus("the wound", -max(patient.bleeding, default=0))


def succeed(patient: LostSheet, rules: Rules) -> Step[LostSheet]:
    step = Step(patient)
    if patient.bleeding:
        rest = tuple(sorted(patient.bleeding)[:-1])
        words = (
            f"One of {patient.name}'s wounds is closed, but more bleed." if rest else f"{patient.name} stops bleeding."
        )
        step = Step(replace(patient, bleeding=rest), (note(ROOM, words, "good"),))
    if not step.state.bleeding and health.is_dying(patient, rules):
        step = Step(replace(step.state, stable=True), step.events).telling(
            note(ROOM, f"{patient.name} is stable.", "good")
        )
    return step.then(lasting_injuries.attended)


def treat(healer: LostSheet, patient: LostSheet, rules: Rules, dice: Dice) -> Step[tuple[LostSheet, LostSheet]]:
    """Outside a fight. Each failure in a scene makes that healer's next try on that patient harder."""
    require_able(healer, rules)
    mark = f"failed aid from {healer.id}"
    pool = first_aid_pool(healer, patient, rules).plus("earlier tries", -patient.scene_marks.get(mark, 0))
    roll = throw(pool.total, dice)
    events = told_roll(
        healer, f"{healer.name} tends {'their wounds' if healer.id == patient.id else patient.name}", pool, roll
    )
    step = succeed(patient, rules) if roll.successes else Step(marked(patient, mark))
    return Step((healer, step.state), events + step.events)


def care_for(patient: LostSheet, rules: Rules) -> Step[LostSheet]:
    step = changed(patient, f"{patient.name} is given medical care.")
    if health.last_box(patient, rules) != "aggravated":
        while step.state.bleeding or step.state.traumas or health.is_dying(step.state, rules):
            step = step.then(succeed, rules)
    step = step.then(lasting_injuries.cared_for)
    if step.state == patient:
        raise Refusal(f"Care would change nothing for {patient.name}. 'heal' erases damage.")
    return step
