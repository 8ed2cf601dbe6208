"""First aid and medical care."""

from dataclasses import replace

from ..errors import Refusal
from ..events import ROOM, Step, note
from ..pool import Pool
from ..sheet import changed, marked
from ..stage import Stage
from . import health, lasting_injuries
from .rolls import require_able, roll, trait_pool
from .sheet import LostSheet, Rules

_FAILED = "failed aid from"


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


def treat(stage: Stage[LostSheet], rules: Rules, healer: LostSheet, patient: LostSheet) -> None:
    """Outside a fight. Each failure in a scene makes that healer's next try on that patient harder."""
    require_able(healer, rules)
    pool = first_aid_pool(healer, patient, rules).plus("earlier tries", -patient.marks(_FAILED, healer.id))
    lead = f"{healer.name} tends {'their wounds' if healer.id == patient.id else patient.name}"
    if roll(stage, healer.id, lead, pool).successes:
        stage.apply(succeed(stage.sheets[patient.id], rules))
    else:
        stage.put(marked(stage.sheets[patient.id], _FAILED, healer.id))


def care_for(patient: LostSheet, rules: Rules) -> Step[LostSheet]:
    step = changed(patient, f"{patient.name} is given medical care.")
    if health.last_box(patient, rules) != "aggravated":
        while step.state.bleeding or step.state.traumas or health.is_dying(step.state, rules):
            step = step.then(succeed, rules)
    step = step.then(lasting_injuries.cared_for)
    if step.state == patient:
        raise Refusal(f"Care would change nothing for {patient.name}. 'heal' erases damage.")
    return step
