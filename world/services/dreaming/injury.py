"""Hazards, and waking a fae self after chimerical death."""

from collections.abc import Mapping, Sequence

from ...mechanics.dreaming import hazards, recovery
from ...mechanics.dreaming.ruleset import Dreaming
from ...mechanics.errors import Refusal
from ...mechanics.pages import Page, Table, Title, hint
from ...mechanics.prose import listed
from ...mechanics.sheet import marked
from ..kernel import fair_play, runtime
from ..kernel.access import Right, rules_of
from ..kernel.action import act
from ..kernel.people import Character


def hazard_list() -> Page:
    charts = runtime.ruleset(Dreaming.key).charts
    rows = [(name, f"hazard {name} {hazard.example}") for name, hazard in hazards.HAZARDS.items()]
    fires = f"A fire's heat is {listed(charts.fire_heat, 'or')}; its size is {listed(charts.fire_size, 'or')}."
    return [Title("Hazards"), Table(rows, ("Hazard", "Example")), hint(fires)]


def hazard(actor: Character | None, targets: Sequence[Character], name: str, fields: Mapping[str, str]) -> None:
    with act(actor, "hazard", name) as action:
        for sheet in [action.sheet(target, Right.PLAY) for target in targets]:
            if name == "air" and sheet.mark(hazards.HELD_UNDER):
                action.standing.require(sheet, Right.RUN)
            sheet = action.apply(hazards.suffer(sheet, rules_of(Dreaming, sheet), name, fields, action.dice))
            if hazards.HAZARDS[name].rule is hazards.suffocate and not action.standing.is_owner(sheet):
                action.put(marked(sheet, hazards.HELD_UNDER))


def restore(actor: Character, target: Character) -> None:
    with act(actor, "glamour/restore") as action:
        giver, sheet = action.sheet(actor, Right.PLAY), action.involve(target.id)
        rules_of(Dreaming, sheet)
        if action.standing.runs(sheet):
            step = recovery.remember(sheet, action.actor_name)
        elif target.location != actor.location:
            raise Refusal(f"{sheet.name} is not here.")
        else:
            fair_play.require_reach(action, giver, sheet)
            step = recovery.remember(sheet, giver.name)
            action.apply(rules_of(Dreaming, giver).spend(giver, "glamour", 1))
        action.apply(step)
