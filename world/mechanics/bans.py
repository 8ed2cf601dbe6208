"""Deeds that an effect forbids, or allows only for Willpower."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from .effects.in_force import InForce, in_force, plight
from .errors import Refusal
from .events import Step
from .stage import Stage

if TYPE_CHECKING:
    from .ruleset import Ruleset

Toll = tuple[int, str]
"""The Willpower, and what asks it."""


def toll(
    stage: Stage[Any], who: int, deeds: Collection[str], at: Collection[int], tags: Collection[str]
) -> Toll | None:
    return toll_among(stage.rulesets, stage.sheets[who], deeds, [stage.sheets[id] for id in at], tags)


def toll_among(
    rulesets: Mapping[str, "Ruleset[Any]"],
    sheet: Any,
    deeds: Collection[str],
    at: Collection[Any],
    tags: Collection[str],
) -> Toll | None:
    """The dearest that applies. It refuses a deed that cannot be bought."""
    charts, names = rulesets[sheet.ruleset].charts, {each.id: each.name for each in at}
    mine = in_force(sheet, charts)
    others = [in_force(each, rulesets[each.ruleset].charts) for each in at if each.id != sheet.id]
    facing: Sequence[InForce | None] = others or (None,)
    tolls = []
    for deed in deeds:
        topic, cannot = f"no {deed}", f"cannot {charts.vocabulary.bans[deed]}"
        for source, line in (found for other in facing for found in mine.meeting(topic, tags, other)):
            if not line.toll:
                raise Refusal(f"{sheet.name} {plight(source)}, and {cannot} until that ends.")
            tolls.append((line.toll, source.title))
        for other in others:
            for source, line in other.meeting(f"against {topic}", tags, mine):
                if not line.toll:
                    raise Refusal(f"{names[other.id]} {plight(source)}, so {sheet.name} {cannot}.")
                tolls.append((line.toll, source.title))
    return max(tolls, default=None)


def pay(sheet: Any, rules: "Ruleset[Any]", price: Toll) -> Step[Any]:
    told = sheet.told(f"{price[1]} makes that cost {price[0]} Willpower.")
    try:
        return Step(sheet, (told,)).then(rules.spend, "willpower", price[0])
    except Refusal as refusal:
        raise Refusal(f"{told.words} {refusal}") from None
