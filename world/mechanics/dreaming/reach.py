"""Which Realms a cantrip uses, and whether they reach its targets."""

from collections import Counter
from collections.abc import Sequence

from ..errors import Refusal
from ..prose import listed, titled
from ..sheet import label_of
from .charts import PRIMARY_REALMS, Being
from .sheet import DreamingSheet, Rules, is_a


def needed_for(target: DreamingSheet, rules: Rules) -> Being | None:
    is_noble = is_a(target, rules, "kithain") and target["title"]
    return rules.charts.reach.get("noble" if is_noble else label_of(target, rules.charts, "kind"))


def named(rules: Rules, realm: str, level: int) -> str:
    return f"{titled(realm)} {level} ({rules.charts.realms[realm][level].name})"


def levels(
    caster: DreamingSheet, rules: Rules, chosen: Sequence[tuple[str, int]], targets: Sequence[DreamingSheet]
) -> dict[str, int]:
    """A level left open is the caster's own, raised if a target needs more. For Time it is the first."""
    needs = [need for target in targets if (need := needed_for(target, rules))]
    if not any(realm in PRIMARY_REALMS for realm, _ in chosen):
        example = f"{needs[0].realm} {needs[0].level}" if needs else "fae 1"
        realms = listed(map(titled, PRIMARY_REALMS), "or")
        raise Refusal(f"A cantrip needs a primary Realm: {realms}. Name one, as in realms={example}")
    return {
        realm: level or max([1, caster[realm] * (realm != "time"), *(n.level for n in needs if n.realm == realm)])
        for realm, level in chosen
    }


def within(
    caster: DreamingSheet, rules: Rules, chosen: Sequence[tuple[str, int]], present: Sequence[DreamingSheet]
) -> list[DreamingSheet]:
    """Those whom the Realms reach, for Scene."""
    realms = levels(caster, rules, chosen, ())
    return [each for each in present if (need := needed_for(each, rules)) and realms.get(need.realm, 0) >= need.level]


def require_reach(rules: Rules, realms: dict[str, int], targets: Sequence[DreamingSheet]) -> None:
    through: Counter[str] = Counter()
    for target in targets:
        if need := needed_for(target, rules):
            if realms.get(need.realm, 0) < need.level:
                used = listed(f"{titled(realm)} {level}" for realm, level in realms.items() if realm in PRIMARY_REALMS)
                raise Refusal(f"{used} cannot reach {target.name}. That takes {named(rules, need.realm, need.level)}.")
            through[need.realm] += 1
    if "scene" not in realms and max(through.values(), default=0) > 1:
        raise Refusal("One Realm reaches one target. For more, add Scene to the Realms, as in realms=fae 1,scene 1")
