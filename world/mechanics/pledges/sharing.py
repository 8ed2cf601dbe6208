"""What the members of a fellowship have in common: Glamour, and pooled traits."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..effects.active import Effect
from ..effects.lasting import Modify
from ..effects.overrides import Lend
from ..events import Step
from ..ruleset import Ruleset
from ..sheet import Sheet, changed, with_fields
from ..stage import Stage

POOLED = "pooled by"


def split_glamour(stage: Stage[Any], rules: Ruleset[Any], members: Sequence[int]) -> None:
    """Evenly. The remainder is lost, and so is what anyone cannot hold."""
    had = {who: rules.resource_left(stage.sheets[who], "glamour") or 0 for who in members}
    share, lost = divmod(sum(had.values()), len(members))
    stage.say(f"They share their Glamour: {share} each" + (f", and {lost} is lost." if lost else "."), "good")
    for who in (who for who in members if had[who] != share):
        stage.apply(rules.shift_resource(stage.sheets[who], "glamour", share - had[who]))


def own_dots(sheet: Sheet, rules: Ruleset[Any], trait: str) -> int:
    """Of one that is had several times, the best."""
    return max((dots for key, dots in sheet.traits.items() if rules.charts.parts_of(key)[0] == trait), default=0)


def with_pools(sheet: Any, rules: Ruleset[Any], fellowship: str, title: str, totals: Mapping[str, int]) -> Step[Any]:
    """Each member counts as having the total, unless their own is better."""
    about = f"{POOLED} {fellowship}"
    pools = [
        _as_effect(rules, trait, max(total, own_dots(sheet, rules, trait)), about, title)
        for trait, total in totals.items()
        if trait in rules.charts.traits
    ]
    if pools == [each for each in sheet.effects if each.about == about]:
        return Step(sheet)
    after = with_fields(sheet, effects=(*(each for each in sheet.effects if each.about != about), *pools))
    has = ", ".join(f"{rules.charts.name_of(each.key)} {each.level}" for each in pools) or "nothing"
    return changed(after, f"Through {title}, {sheet.name} has {has}.", "quiet")


def _as_effect(rules: Ruleset[Any], key: str, dots: int, about: str, title: str) -> Effect:
    """It has the trait's own key, so that it does not add to what the member's own dots do."""
    trait = rules.charts.traits[key]
    does = (Modify(modify=key, set=dots), *trait.lines, *(Lend(lend=power, dots=dots) for power in trait.powers))
    name = f"{rules.charts.name_of(key)} of {title}"
    return Effect(key=key, kind="improvised", about=about, name=name, level=dots, binding=True, does=does)
