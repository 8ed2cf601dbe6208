"""Gaining, choosing and resolving Conditions."""

from collections.abc import Sequence
from dataclasses import replace

from ...mechanics import conditions
from ...mechanics.effects import expiry, reactions
from ...mechanics.effects.active import Effect, require_room
from ...mechanics.effects.in_force import in_force, source_of
from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.pages import Page, Table, Text, Title, condition_lines, hint
from ...mechanics.stage import Trigger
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
    rows = [
        (Effect(key=key, persistent=kind.persistent).title, kind.note) for key, kind in rules.charts.conditions.items()
    ]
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
            word, level = conditions.split_level(name)
            key = conditions.find(charts, word)
            require_room(sheet.effects, sheet.name)
            if immunity := in_force(sheet, charts).resists(key):
                raise Refusal(f"{immunity.title} keeps that from {sheet.name}. effects/end can take it away first.")
            condition = replace(
                conditions.at_level(key, level),
                persistent=persistent or charts.conditions[key].persistent,
                unit="scene" if for_scene else "",
                rationed=not action.standing.staff,
            )
            action.apply(conditions.gain(sheet, charts, condition))


def remove(actor: Character | None, target: Character, name: str) -> None:
    """With no reward."""
    with act(actor, "condition/remove", name) as action:
        sheet = action.sheet(target, Right.MEND)
        with action.staging(target) as stage:
            key = conditions.held(sheet, name).key
            expiry.end(stage, sheet.id, *(each for each in sheet.conditions if each.key == key))


def resolve(actor: Character | None, target: Character, name: str) -> None:
    with act(actor, "condition/resolve", name) as action:
        sheet = action.sheet(target, Right.PLAY)
        condition = conditions.held(sheet, name)
        rules = runtime.rules_for(sheet)
        if condition.cause and sheet.in_fight and not action.standing.runs(sheet):
            raise NotAllowed(f"{condition.cause} gave that, so until the fight is over only a storyteller can end it.")
        ration = fair_play.ration_for(action, sheet) if condition.rationed else None
        step = rules.resolve_condition(sheet, condition, by_storyteller=action.standing.runs(sheet), ration=ration)
        action.apply(step)
        if any(line.verb == "on" for line in conditions.kind_of(rules.charts, condition.key).lines):
            with action.staging(target) as stage:
                reactions.fire(stage, Trigger(point="resolved", who=sheet.id), source_of(condition, rules.charts))
