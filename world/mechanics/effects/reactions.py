"""Reactions. Before damage they come in a fixed order: redirection, immunity, lessening, absorption.

The others come when the rule that set them off is done, in the order that they were set off, and for one character
in the order of their sources.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from ..charts import Charts
from ..errors import Refusal
from ..events import Step
from ..prose import listed
from ..sheet import AnySheet, marked, with_fields
from ..stage import Stage, Trigger
from .active import excluding, swapping
from .in_force import Source, in_force
from .lasting import On
from .working import Working

_REACTED = "reacted"
DEPTH_LIMIT = 3
"""Reactions to reactions, so that two coats of thorns cannot go on for ever."""


def redirected(stage: Stage[Any], who: int, tags: Collection[str]) -> int:
    """Whom a blow falls on. It is turned once at most, and never onto the fallen or into another ruleset."""
    sheet, rules = stage.sheets[who], stage.rules_for(who)
    for source, _ in in_force(sheet, rules.charts).meeting("redirect", tags):
        giver = source.effect.source if source.effect else None
        if giver is not None and giver != who and stage.is_in_reach(giver):
            guard = stage.sheets[giver]
            if guard.ruleset == sheet.ruleset and not rules.is_down(guard):
                stage.say(f"{source.title} turns the blow from {sheet.name} onto {guard.name}.")
                return giver
    return who


def softened(sheet: AnySheet, charts: Charts, amount: int, tags: Collection[str]) -> tuple[int, Step[AnySheet]]:
    """The damage that gets through. Every wound in every ruleset passes here."""
    force, step = in_force(sheet, charts), Step(sheet)
    if immunity := force.immunity(tags):
        return 0, step.telling(sheet.told(f"{immunity.title} keeps {amount} damage from {sheet.name}.", "good"))
    if (taken := max(0, force.figure("damage taken", amount, tags))) != amount:
        causes = listed(bend.label for bend in force.bends("damage taken", tags))
        step, amount = step.telling(sheet.told(f"With {causes}, {amount} damage becomes {taken}.")), taken
    for source, _ in force.meeting("absorb", tags):
        if source.effect in step.state.effects and source.effect and (absorbed := min(amount, source.level)):
            amount, left, held = amount - absorbed, source.level - absorbed, step.state.effects
            held = swapping(held, replace(source.effect, level=left)) if left else excluding(held, source.effect)
            words = f"{source.title} absorbs {absorbed} damage for {sheet.name}, and has {left} left."
            step = Step(with_fields(step.state, effects=held), step.events).telling(sheet.told(words, "good"))
    return amount, step


def settle(stage: Stage[Any]) -> None:
    while stage.triggers:
        trigger = stage.triggers.pop(0)
        if trigger.depth >= DEPTH_LIMIT:
            continue
        fire(stage, trigger)
        is_down = stage.rules_for(trigger.who).is_down
        if trigger.before and is_down(stage.sheets[trigger.who]) and not is_down(trigger.before):
            fire(stage, replace(trigger, point="falling"))


def fire(stage: Stage[Any], trigger: Trigger, only: Source | None = None) -> None:
    """`only` is one that is no longer on the sheet."""
    rules, topic = stage.rules_for(trigger.who), f"on {trigger.point}"
    force = in_force(stage.sheets[trigger.who], rules.charts)
    if only is None and topic not in force.index:
        return
    other = trigger.other if stage.is_in_reach(trigger.other) else None
    facing = in_force(stage.sheets[other], stage.rules_for(other).charts) if other is not None else None
    tags = {*trigger.tags, *rules.situation(stage.sheets[trigger.who])}
    found = force.meeting(topic, tags, facing)
    if only is not None:
        own_lines = (line for line in only.lines if isinstance(line, On) and line.on == trigger.point)
        found = [(only, line) for line in own_lines if only.level >= line.at and line.meets({*tags, *force.states})]
    depth, stage.depth = stage.depth, trigger.depth + 1
    for source, line in found:
        effect = source.effect
        if trigger.point == "turn" and effect and effect.unit == "turn" and effect.left > effect.period > 0:
            # The rest of the turn in which it came is not one of its turns.
            continue
        if (line.per or line.cost) and not _pays(stage, trigger, source, line):
            continue
        kept = effect.values if effect else {}
        own = {"level": source.level, "dots": kept.get("dots", source.level), "damage": trigger.damage}
        Working(
            stage=stage,
            rules=rules,
            key=source.key,
            title=source.title,
            me=trigger.who,
            source=effect.source if effect and effect.source is not None else trigger.who,
            target=other,
            values={**kept, **own},
            tags={*trigger.tags, *filter(kept.get, kept)},
            hostile=True,
            effect=effect,
            about=topic,
            strength=effect.strength if effect else 0,
        ).run(line.do)
    stage.depth = depth


def _pays(stage: Stage[Any], trigger: Trigger, source: Source, line: On) -> bool:
    """Once a turn counts for each other party. Outside a fight there are no turns to count."""
    rules, step = stage.rules_for(trigger.who), Step(stage.sheets[trigger.who])
    if line.per and (line.per != "turn" or step.state.in_fight):
        about = f"{source.key} on {line.on}" + f" by {trigger.other}" * (line.per == "turn")
        if step.state.marks(_REACTED, about):
            return False
        step = Step(marked(step.state, _REACTED, about, unit=line.per))
    try:
        for resource, amount in line.cost.items():
            step = step.then(rules.spend, resource, amount)
    except Refusal:
        return False
    stage.apply(step)
    return True
