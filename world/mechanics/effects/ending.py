"""Ending an effect before its time."""

from collections.abc import Iterable
from typing import Any

from .. import conditions
from ..errors import Refusal
from ..stage import Stage, Trigger
from ..words import choose, fold
from . import expiry, reactions
from .active import Effect
from .in_force import source_of

Borne = tuple[int | None, Effect]
"""An effect and its bearer. None is the place."""


def _around(stage: Stage[Any], bearers: Iterable[int]) -> list[Borne]:
    on_people: list[Borne] = [(id, effect) for id in bearers for effect in stage.sheets[id].effects]
    return [each for each in (*on_people, *((None, effect) for effect in stage.place)) if each[1].kind != "mark"]


def endable(stage: Stage[Any], who: int, present: Iterable[int]) -> list[Borne]:
    """Any boon on themselves, and what their powers have put on others or on the place."""

    def is_theirs(bearer: int | None, effect: Effect) -> bool:
        if effect.binding:
            return False
        if bearer == who:
            return effect.kind == "power" and not effect.hostile
        return effect.source == who and (effect.kind == "power" or (bearer is None and bool(effect.cause)))

    return [each for each in _around(stage, present) if is_theirs(*each)]


def named(stage: Stage[Any], who: int, word: str, present: Iterable[int]) -> list[Borne]:
    """Of those that they may end. If it is on them as well as on other people, only their own and the place's."""
    name, allowed = stage.sheets[who].name, endable(stage, who, present)
    borne = _around(stage, [who])
    if not (allowed or borne):
        raise Refusal(f"No power is at work on {name}.")
    weather = [
        (None, Effect(key=fold(each.cause), name=each.cause))
        for bearer, each in allowed
        if bearer is None and each.cause
    ]
    key = pick(word, allowed if allowed and not word else [*allowed, *weather, *borne], f"effect on {name}")
    if found := [each for each in allowed if key in (each[1].key, fold(each[1].cause))]:
        is_on_them = any(bearer == who for bearer, _ in found)
        return [each for each in found if each[0] in (who, None) or not is_on_them]
    effect = next(effect for _, effect in borne if effect.key == key)
    tags = conditions.kind_of(stage.rules_for(who).charts, key).tags
    can_resolve = effect.kind == "condition" and "imposed" not in tags
    cure = "the story (condition/resolve)" if can_resolve else "time, a cleansing"
    raise Refusal(f"{effect.title} is not {name}'s to end. It takes {cure} or a storyteller.")


def pick(word: str, among: Iterable[Borne], what: str) -> str:
    """The key of the one that is meant."""
    keys = {fold(effect.name or effect.key): effect.key for _, effect in among}
    if not keys:
        raise Refusal(f"There is no {what}.")
    if not word and len(keys) == 1:
        return next(iter(keys.values()))
    return keys[choose(word, keys, what, aliases={key: name for name, key in keys.items()})]


def carry_out(stage: Stage[Any], found: Iterable[Borne], by: int | None = None) -> None:
    """What waits for its giver's word springs, if it is they who end it."""
    for bearer, effect in found:
        if bearer is None:
            expiry.end_here(stage, effect)
        else:
            expiry.end(stage, bearer, effect)
            if by is not None and effect.source == by:
                sprung = source_of(effect, stage.rules_for(bearer).charts)
                reactions.fire(stage, Trigger(point="release", who=bearer, other=by), sprung)


def by_fiat(stage: Stage[Any], who: int, word: str, *, drafted: bool = False) -> list[Borne]:
    """Anything that `effects` shows on them; or, for a draft's owner, what is theirs to end."""
    sheet, shown = stage.sheets[who], stage.rules_for(who).charts.marks
    found: list[Borne] = [(who, each) for each in sheet.effects if each.kind != "mark" or each.key in shown]
    if drafted:
        found = [each for each in found if each[1].source == who or not each[1].hostile]
    key = pick(word, found, f"effect on {sheet.name}")
    return [each for each in found if each[1].key == key]
