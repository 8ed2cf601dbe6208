"""Gaining, choosing and resolving Conditions."""

from collections.abc import Sequence

from ...mechanics import conditions
from ...mechanics.pages import Page, Table, Text, Title, condition_lines, hint
from ...mechanics.sheet import Condition
from ..kernel import fair_play, runtime
from ..kernel.access import Right, look_at
from ..kernel.action import act
from ..kernel.people import Character


def show(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    rules = runtime.rules_for(sheet)
    held = condition_lines(sheet, rules.charts)[1:]
    page: Page = [Title(f"{sheet.name}'s Conditions"), *(held or [Text("None.")])]
    page += [Text(f"Waiting: {choice}.", "prompt") for choice in rules.owed(sheet)]
    return [
        *page,
        hint("condition/list describes them all. When the story ends one, condition/resolve <name>."),
    ]


def catalogue(actor: Character) -> Page:
    rules = runtime.rules_for(look_at(actor, actor))
    rows = [(Condition(key, kind.persistent).title, kind.note) for key, kind in rules.charts.conditions.items()]
    return [Title(f"{rules.title} Conditions"), Table(rows) if rows else Text("This ruleset has none.")]


def add(
    actor: Character | None,
    targets: Sequence[Character],
    name: str,
    *,
    persistent: bool = False,
    for_scene: bool = False,
) -> None:
    with act(actor, "condition/add", name) as action:
        for target in targets:
            sheet = action.sheet(target, Right.MEND)
            charts = runtime.rules_for(sheet).charts
            key = conditions.find(charts, name)
            condition = Condition(
                key, persistent or charts.conditions[key].persistent, for_scene, not action.standing.staff
            )
            action.apply(conditions.gain(sheet, charts, condition))


def remove(actor: Character | None, target: Character, name: str) -> None:
    """With no reward."""
    with act(actor, "condition/remove", name) as action:
        sheet = action.sheet(target, Right.MEND)
        action.apply(conditions.lose(sheet, conditions.held(sheet, name)))


def resolve(actor: Character | None, target: Character, name: str) -> None:
    with act(actor, "condition/resolve", name) as action:
        sheet = action.sheet(target, Right.PLAY)
        condition = conditions.held(sheet, name)
        rules = runtime.rules_for(sheet)
        ration = fair_play.ration_for(action, sheet) if condition.rationed else None
        step = rules.resolve_condition(sheet, condition, by_storyteller=action.standing.runs(sheet), ration=ration)
        action.apply(step)
