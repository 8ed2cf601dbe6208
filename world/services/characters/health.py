"""Harm and healing by command, in any ruleset."""

from ...mechanics.errors import Refusal
from ...mechanics.pages import Page
from ..kernel import fair_play, runtime
from ..kernel.access import Right, look_at
from ..kernel.action import act
from ..kernel.people import Character
from .resources import positive


def show(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    return runtime.rules_for(sheet).health_page(sheet, runtime.now())


def hurt(actor: Character | None, target: Character, amount: int, kind: str) -> None:
    with act(actor, "hurt", f"{amount} {kind}") as action:
        sheet = action.sheet(target, Right.PLAY)
        action.apply(runtime.rules_for(sheet).hurt(sheet, positive(amount), kind, action.dice))


def treat(actor: Character, patient: Character) -> None:
    """It can do no harm, so it needs no consent."""
    with act(actor, "treat") as action:
        healer = action.sheet(actor, Right.PLAY)
        sheet = action.involve(patient.id)
        if patient.location != actor.location:
            raise Refusal(f"{sheet.name} is not here to be treated.")
        if healer.in_fight or sheet.in_fight:
            if "treat" not in runtime.rules_for(sheet).fight_rules().moves:
                raise Refusal("Treatment must wait until the fight is over.")
            raise Refusal("In a fight, first aid is a move: combat/treat <name>. combat/join brings you in.")
        if healer.ruleset != sheet.ruleset:
            raise Refusal(f"{sheet.name}'s sheet is of another ruleset. A storyteller can use treat/care.")
        fair_play.require_reach(action, healer, sheet)
        with action.staging() as stage:
            runtime.rules_for(sheet).treat(stage, healer, sheet)


def care_for(actor: Character | None, patient: Character) -> None:
    with act(actor, "treat/care") as action:
        sheet = action.sheet(patient, Right.MEND)
        action.apply(runtime.rules_for(sheet).care_for(sheet, action.now))


def confirm_death(actor: Character | None, target: Character) -> None:
    with act(actor, "health/death") as action:
        sheet = action.sheet(target, Right.RUN)
        action.apply(runtime.rules_for(sheet).confirm_death(sheet))


def heal(actor: Character | None, target: Character, amount: int | None, kind: str = "") -> None:
    with act(actor, "heal", f"{amount or 'all'} {kind}") as action:
        sheet = action.sheet(target, Right.MEND)
        action.apply(runtime.rules_for(sheet).heal(sheet, None if amount is None else positive(amount), kind))
