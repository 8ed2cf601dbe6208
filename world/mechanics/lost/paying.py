"""Paying for a power. In a fight, Wyrd limits the Glamour of one turn, and a dearer power is paid for over several."""

from dataclasses import replace

from ..errors import Refusal
from ..events import ROOM, Step, note
from ..powers.planning import Planned
from .resources import glamour_left_this_turn, spend_glamour, spend_willpower
from .sheet import LostSheet, Rules, is_a


def _glamour_due(sheet: LostSheet, planned: Planned) -> int:
    return max(0, planned.cost.get("glamour", 0) - sheet.gathered * (sheet.gathering == planned.use.power))


def pay(sheet: LostSheet, rules: Rules, planned: Planned) -> Step[LostSheet]:
    due, cost = _glamour_due(sheet, planned), planned.cost
    if due and not is_a(sheet, rules, "glamour"):
        raise Refusal(f"{sheet.name} is not fae, and holds no Glamour.")
    step = Step(replace(sheet, gathering="", gathered=0) if sheet.gathering == planned.use.power else sheet)
    step = step.then(spend_glamour, rules, due) if due else step
    return step.then(spend_willpower, rules, cost["willpower"]) if "willpower" in cost else step


def instalment(sheet: LostSheet, rules: Rules, planned: Planned) -> Step[LostSheet] | None:
    due, allowed = _glamour_due(sheet, planned), glamour_left_this_turn(sheet, rules)
    if due <= allowed:
        return None
    if not allowed:
        raise Refusal(f"{sheet.name} has spent all the Glamour that Wyrd {sheet['wyrd']} allows in one turn.")
    in_all = planned.cost["glamour"]
    step = spend_glamour(replace(sheet, gathering=planned.use.power, gathered=in_all - due + allowed), rules, allowed)
    advice = f"That is {step.state.gathered} of its {in_all}. Invoke it again next turn, or that is lost."
    return step.telling(note(ROOM, f"{sheet.name} gathers Glamour for {planned.title}."), sheet.told(advice, "prompt"))
