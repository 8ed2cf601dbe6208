"""What a cantrip does to the sheets of its targets. Any cantrip's data can name one of these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ..events import ROOM, Event, Step, note
from ..prose import counted
from ..sheet import changed
from . import health
from .cast_draft import cantrip_name
from .sheet import CUT_OFF, DreamingSheet, Rules, glamour, is_wyrd
from .tempers import spend_glamour

Sheets = dict[int, DreamingSheet]


@dataclass(frozen=True, kw_only=True)
class Working:
    """A cantrip that has been cast, and has yet to take effect."""

    cantrip: str
    caster: int
    targets: tuple[int, ...]
    successes: int
    aggravated: int = 0
    """The most aggravated levels that the caster will pay to heal."""
    threefold: bool = False
    """Time 1 makes it last three times as long."""


def take_effect(working: Working, sheets: Mapping[int, DreamingSheet], rules: Rules) -> Step[Sheets]:
    """`sheets` holds the caster, as the roll left them, and the targets."""
    cantrip, after = rules.charts.cantrips.get(working.cantrip), dict(sheets)
    if cantrip is None or not (amount := working.successes * cantrip.per_success):
        return Step(after)
    name, budget = cantrip_name(rules.charts, working.cantrip), working.aggravated
    again = 2 * working.threefold
    events: list[Event] = []

    def apply(step: Step[DreamingSheet], seen: str = "") -> None:
        after[step.state.id] = step.state
        events.extend([*([note(ROOM, f"{name} {seen}.")] if seen else []), *step.events])

    for target in (after[id] for id in working.targets):
        if cantrip.effect and target.death:
            apply(Step(target), f"can do nothing to {target.name}, who is past its reach")
        elif cantrip.effect == "wound":
            harm: health.Harm = "chimerical" if cantrip.type == "chimerical" else "aggravated"
            step = health.hurt(target, rules, amount, harm, from_wyrd=is_wyrd(after[working.caster]))
            apply(step, f"deals {target.name} {amount} {harm} damage")
        elif cantrip.effect == "quicken":
            actions = counted(amount, "extra action")
            when = "in each of the next three turns" if again else "next turn"
            quickened = replace(target, extra_actions_next=amount, extra_actions_again=again)
            apply(Step(quickened), f"gives {target.name} {actions} {when}")
        elif cantrip.effect == "shield":
            levels = counted(amount, "extra Bruised level")
            shielded = replace(target, extra_levels=amount, extra_levels_again=again)
            apply(Step(shielded), f"gives {target.name} {levels}{' for three scenes' * working.threefold}")
        elif cantrip.effect == "heal":
            caster = after[working.caster]
            affordable = 0 if CUT_OFF in caster.scene_marks else glamour(caster)
            paid = min(budget, amount, target.wounds.aggravated, affordable)
            step = _mend(target, rules, amount, paid)
            apply(step, f"heals {counted(_damage(target) - _damage(step.state), 'level')} for {target.name}")
            budget -= paid
            apply(_charge(after[working.caster], rules, paid, unhealed=bool(step.state.wounds.aggravated and not paid)))
    return Step(after, tuple(events))


def _mend(target: DreamingSheet, rules: Rules, amount: int, aggravated: int) -> Step[DreamingSheet]:
    real = min(amount - aggravated, target.wounds.real)
    chimerical = min(amount - aggravated - real, target.wounds.chimerical)
    order: Sequence[tuple[health.Harm, int]] = (("aggravated", aggravated), ("real", real), ("chimerical", chimerical))
    step = Step(target)
    for harm, count in order:
        step = step.then(health.heal, rules, count, harm) if count else step
    return step


def _charge(caster: DreamingSheet, rules: Rules, levels: int, *, unhealed: bool) -> Step[DreamingSheet]:
    if unhealed:
        return changed(caster, "Aggravated levels cost 1 Glamour each to heal: cast with aggravated=<levels>.", "quiet")
    return spend_glamour(caster, rules, levels) if levels else Step(caster)


def _damage(sheet: DreamingSheet) -> int:
    return sheet.wounds.bodily + sheet.wounds.chimerical
