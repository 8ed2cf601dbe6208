"""What a cantrip does, once it has been cast."""

from collections.abc import Collection
from dataclasses import dataclass, field

from ..difficulty import Difficulty
from ..effects.in_force import spent
from ..effects.working import Working
from ..events import ONLOOKERS, note
from ..powers import resolving
from ..prose import counted
from ..rolls import Result
from ..stage import Stage
from . import health, pools
from .dice import manner_of, throw
from .sheet import CUT_OFF, DreamingSheet, Rules, glamour, is_a, is_wyrd
from .tempers import spend_glamour


@dataclass(frozen=True, kw_only=True)
class Cast:
    """A cantrip that has been rolled, and has yet to take effect."""

    cantrip: str
    caster: int
    targets: tuple[int, ...]
    successes: int
    botched: bool = False
    choices: dict[str, int] = field(default_factory=dict)
    aggravated: int = 0
    """The most aggravated levels that the caster will pay to heal."""
    threefold: bool = False
    """Time 1 makes it last three times as long."""


def take_effect(stage: Stage[DreamingSheet], cast: Cast) -> None:
    rules = stage.rules_for(cast.caster)
    cantrip = rules.charts.cantrips.get(cast.cantrip)
    if cantrip is None or not cantrip.acts:
        return
    title, targets = cantrip.title(cast.cantrip), cast.targets or (cast.caster,) * (cantrip.aim == "self")
    if cast.successes:
        for lost in (stage.sheets[id] for id in targets if getattr(stage.sheets[id], "death", "")):
            stage.say(f"{title} can do nothing to {lost.name}, who is past its reach.")
    targets = tuple(id for id in targets if not getattr(stage.sheets[id], "death", ""))
    working = Working(
        stage=stage,
        rules=rules,
        key=cast.cantrip,
        title=title,
        me=cast.caster,
        source=cast.caster,
        values={"targets": len(targets), "dots": cantrip.level},
        tags=("magic", "cantrip", cast.cantrip, cantrip.art, *cantrip.tags),
        stretch=3 if cast.threefold else 1,
        budget={"aggravated": cast.aggravated},
    )
    verdict = resolving.verdict(rules, Result(successes=cast.successes, botched=cast.botched), None)
    resolving.take_effect(working, cantrip, cast.choices, dict.fromkeys(targets or (None,), verdict))


def soaked(working: Working, rules: Rules, who: int, amount: int, harm: str, tags: Collection[str]) -> int:
    """What is left of a power's damage."""
    stage, sheet = working.stage, working.stage.sheets[who]
    harm = "real" if harm == "chimerical" and is_wyrd(stage.sheets[working.me]) else harm
    if sheet.death or (harm == "chimerical" and not is_a(sheet, rules, "fae sight")):
        return amount
    pool = pools.soak(sheet, rules, ("stamina",), (*tags, harm))
    thrown = throw(max(0, pool.total), Difficulty(), stage.dice, manner_of(rules, damage=True))
    words, facts, lead = thrown.describe(), thrown.facts(who), f"{sheet.name} soaks {working.title}"
    stage.put(spent(sheet, pool))
    stage.tell(
        sheet.told(f"{lead}: {pool.itemised()} = {words}", facts=facts),
        note(ONLOOKERS, f"{lead}: {words}", facts=facts),
    )
    if thrown.successes >= amount:
        stage.say(f"{sheet.name} is unharmed.")
    return max(0, amount - thrown.successes)


def mend(working: Working, rules: Rules, who: int, amount: int) -> None:
    """Aggravated levels first, as far as the healer will pay for them; then real, and then chimerical."""
    stage, healer, target = working.stage, working.stage.sheets[working.me], working.stage.sheets[who]
    affordable = glamour(healer) if isinstance(healer, DreamingSheet) and not healer.mark(CUT_OFF) else 0
    paid = min(working.budget.get("aggravated", 0), amount, target.wounds.aggravated, affordable)
    real = min(amount - paid, target.wounds.real)
    chimerical = min(amount - paid - real, target.wounds.chimerical)
    stage.say(f"{working.title} heals {counted(paid + real + chimerical, 'level')} for {target.name}.")
    order: tuple[tuple[health.Harm, int], ...] = (("aggravated", paid), ("real", real), ("chimerical", chimerical))
    for harm, count in order:
        if count:
            stage.apply(health.heal(stage.sheets[who], rules, count, harm))
    if paid:
        working.budget["aggravated"] -= paid
        stage.apply(spend_glamour(stage.sheets[working.me], rules, paid))
    elif target.wounds.aggravated and "aggravated" in working.budget:
        stage.tell(
            healer.told("Aggravated levels cost 1 Glamour each to heal: cast with aggravated=<levels>.", "quiet")
        )
