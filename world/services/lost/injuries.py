"""Lost's lasting injuries, and bleeding outside a fight."""

from ...mechanics.lost import clarity, health, lasting_injuries
from ...mechanics.lost.ruleset import Lost
from ..kernel.access import Right, rules_of
from ..kernel.action import act
from ..kernel.people import Character

TURN_LIMIT = 30


def choose_cost(actor: Character | None, target: Character, flaw: str | None) -> None:
    with act(actor, "health/injury", flaw or "dot") as action:
        sheet = action.sheet(target, Right.OWN)
        rules = rules_of(Lost, sheet)
        action.apply(lasting_injuries.choose_cost(sheet, rules, flaw).then(clarity.aftermath, sheet, rules))


def mend(actor: Character | None, target: Character, name: str) -> None:
    with act(actor, "health/mend", name) as action:
        sheet = action.sheet(target, Right.GRANT)
        rules = rules_of(Lost, sheet)
        mended = lasting_injuries.mend(sheet, rules, lasting_injuries.named(sheet, name))
        action.apply(mended.then(clarity.aftermath, sheet, rules))


def pass_turns(actor: Character | None, target: Character, turns: int) -> None:
    with act(actor, "health/advance", str(turns)) as action:
        sheet = action.sheet(target, Right.RUN)
        action.apply(health.pass_turns(sheet, rules_of(Lost, sheet), turns))
