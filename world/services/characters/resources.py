"""Spending and regaining Willpower, Glamour and the like."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...mechanics.errors import Refusal
from ...mechanics.events import ONLOOKERS, Step, note
from ...mechanics.pages import Facts, Page
from ...mechanics.prose import in_quotes, listed, titled
from ...mechanics.ruleset import Ruleset
from ...mechanics.words import choose
from ..kernel import runtime
from ..kernel.access import Right, look_at
from ..kernel.action import act
from ..kernel.people import Character
from . import groups

ALIASES = {"wp": "willpower"}


def show(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    rules = runtime.rules_for(sheet)
    return [Facts(rules.readings(sheet) or [track.reading for track in rules.tracks(sheet)])]


def spend(actor: Character | None, target: Character, amounts: Mapping[str, int], reason: str = "") -> None:
    with act(actor, "spend", reason) as action:
        sheet = action.sheet(target, Right.PLAY)
        rules = runtime.rules_for(sheet)
        spent = []
        for word, amount in amounts.items():
            resource = _resource(rules, word)
            sheet = action.apply(rules.spend(sheet, resource, positive(amount)))
            spent.append(f"{amount} {titled(resource)}")
        if reason:
            seen = note(ONLOOKERS, f"{sheet.name} spends {listed(spent)} for {in_quotes(reason)}.")
            action.tell(sheet.told(f"It is for {in_quotes(reason)}."), seen)


def regain(
    actor: Character | None, targets: Sequence[Character], amounts: Mapping[str, int | None], reason: str = ""
) -> None:
    def refill(sheet: Any) -> Step[Any]:
        rules, step = runtime.rules_for(sheet), Step(sheet)
        for word, amount in amounts.items():
            step = step.then(rules.regain, _resource(rules, word), amount and positive(amount))
        if step.state == sheet:
            raise Refusal(f"{sheet.name} is already at the maximum: {', '.join(map(str, rules.readings(sheet)))}.")
        return step.telling(sheet.told(f"Reason: {reason}")) if reason else step

    with act(actor, "regain", reason) as action:
        groups.apply_to_each(action, targets, Right.PLAY if runtime.rulebook().game.self_regain else Right.MEND, refill)


def positive(amount: int) -> int:
    if amount < 1:
        raise Refusal(f"The amount must be 1 or more, not {amount}.")
    return amount


def _resource(rules: Ruleset[Any], word: str) -> str:
    if not rules.resources:
        raise Refusal(f"A {rules.title} sheet has nothing to spend or regain.")
    return choose(word, rules.resources, "resource", aliases=ALIASES)
