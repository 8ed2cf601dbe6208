"""The one routine by which effects run out."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, Literal

from ..sheet import unmarked, with_fields
from ..stage import Stage, Trigger
from . import reactions
from .active import Effect, Effects, excluding, including
from .in_force import BUILT_UP, built_up_by, source_of

Moment = Literal["turn", "fight", "scene", "chapter", "story", "time"]
"""The end of one; or, for `time`, the clock reaching now."""

_OUTLASTED_BY: dict[Moment, tuple[str, ...]] = {
    "fight": ("turn", "fight"),
    "scene": ("turn", "fight"),
    "chapter": ("turn", "fight", "scene", "chapter"),
    "story": ("turn", "fight", "scene", "chapter", "story"),
}


def after(effects: Effects, moment: Moment, now: float, brief: Collection[str] = ()) -> tuple[Effects, list[Effect]]:
    """What is left, and what has ended. `brief` Conditions end with a fight, whatever their span."""
    kept: Effects = ()
    ended = []
    for effect in sorted(effects, key=lambda each: bool(each.delay)):
        if moment == "turn" and effect.delay:
            kept = including(kept, replace(effect, delay=effect.delay - 1))
        elif effect.unit == moment and moment in ("turn", "scene") and effect.left > 1:
            kept += (replace(effect, left=effect.left - 1),)
        elif _ends(effect, moment, now, brief):
            ended.append(effect)
        else:
            kept += (effect,)
    return kept, [each for each in ended if all(other.identity != each.identity for other in kept)]


def _ends(effect: Effect, moment: Moment, now: float, brief: Collection[str]) -> bool:
    if moment == "time":
        return effect.ends_at is not None and effect.ends_at <= now
    if moment == "fight" and effect.kind == "mark":
        return effect.unit == "fight"
    if moment == "fight" and effect.kind == "condition" and effect.key in brief:
        return True
    return effect.unit == moment or effect.unit in _OUTLASTED_BY.get(moment, ())


def passes(stage: Stage[Any], who: int, moment: Moment) -> None:
    rules = stage.rules_for(who)
    if moment == "turn":
        reactions.fire(stage, Trigger(point="turn", who=who, depth=stage.depth))
    if moment in ("scene", "chapter", "story"):
        stage.put(rules.after_scene(stage.sheets[who]))
    if effects := stage.sheets[who].effects:
        kept, ended = after(effects, moment, stage.now, rules.charts.brief)
        _leave(stage, who, kept, ended)


def end(stage: Stage[Any], who: int, *effects: Effect) -> None:
    _leave(stage, who, excluding(stage.sheets[who].effects, *effects), effects)


def _leave(stage: Stage[Any], who: int, kept: Effects, ended: Collection[Effect]) -> None:
    rules = stage.rules_for(who)
    if kept != stage.sheets[who].effects:
        stage.put(with_fields(stage.sheets[who], effects=kept))
    for effect in ended:
        stage.tell(*rules.ending(stage.sheets[who], effect))
        if stage.depth < reactions.DEPTH_LIMIT:
            reactions.fire(stage, Trigger(point="end", who=who, depth=stage.depth), source_of(effect, rules.charts))
    if ended:
        stage.apply(rules.after_effects_change(stage.sheets[who]))


def passes_here(stage: Stage[Any], moment: Moment) -> None:
    if stage.place:
        _leave_place(stage, *after(stage.place, moment, stage.now))


def end_here(stage: Stage[Any], *effects: Effect) -> None:
    _leave_place(
        stage, tuple(each for each in stage.place if not any(is_same(each, gone) for gone in effects)), effects
    )


def _leave_place(stage: Stage[Any], kept: Effects, ended: Collection[Effect]) -> None:
    stage.set_place(kept)
    for effect in ended:
        for sheet in list(stage.sheets.values()):
            if sheet.marks(BUILT_UP, built_up_by(effect)):
                stage.put(unmarked(sheet, BUILT_UP, built_up_by(effect)))
        stage.say(f"{effect.title} ends here.")


def is_same(one: Effect, other: Effect, *, by_anyone: bool = False) -> bool:
    return one.identity == other.identity and (by_anyone or one.source == other.source)


def begun(effects: Effects) -> Effects:
    """What waited for the next turn starts with a fight's first."""
    for effect in effects:
        if effect.delay:
            effects = including(excluding(effects, effect), replace(effect, delay=0))
    return effects


def lasts_for_the_scene(effects: Effects) -> bool:
    return any(each.unit in ("turn", "fight", "scene") for each in effects)


def next_due(effects: Effects) -> float | None:
    return min((each.ends_at for each in effects if each.ends_at is not None), default=None)


def within_periods(effects: Effects, now: float) -> Effects:
    return tuple(
        replace(each, ends_at=now + each.period) if (each.ends_at or 0) > now + each.period else each
        for each in effects
    )


def restarted(effects: Effects, now: float) -> Effects:
    return tuple(
        replace(each, ends_at=now + each.period) if each.ends_at is not None and each.ends_at <= now else each
        for each in effects
    )
