"""A breaking point: a Clarity attack and, if that succeeds, a damage roll."""

from dataclasses import dataclass, replace

from ..dice import Dice
from ..effects.active import excluding
from ..effects.in_force import in_force, spent
from ..errors import Refusal
from ..events import ROOM, Audience, Event, Step, note, only, redacted_for
from ..facts import BreakingPointFaced
from ..pool import Pool, pool_of
from ..prose import counted
from ..rewards import BEAT, Ration, pay
from ..sheet import changed, with_fields
from . import clarity, touchstones
from .dice import Outcome, Throw, throw
from .events import itemised_roll
from .resources import gain_beats, gain_willpower
from .sheet import LostSheet, Rules
from .sheet import clarity as current_clarity
from .tracks import Severity

_SOURCE = "a breaking point"
ABSOLVED = "absolved"


@dataclass(frozen=True)
class BreakingPoint:
    pool: Pool
    """The severity and the situational modifiers."""
    armor: int = 0
    """Mental armor beyond what the sheet gives."""
    reason: str = ""
    deeper: int = 0
    """Dice that a power adds to the damage roll."""


def attack_pool(sheet: LostSheet, rules: Rules, point: BreakingPoint) -> Pool:
    clarity.require_clarity(sheet, rules)
    sign = {"add": +1, "none": 0, "subtract": -1}[rules.options.clarity_modifier]
    modifier = clarity.modifier(sheet, rules)
    pool = point.pool.plus("full Clarity" if modifier > 0 else "low Clarity", sign * modifier)
    return (pool + in_force(sheet, rules.charts).pool("clarity attack")).checked()


def damage_pool(sheet: LostSheet, rules: Rules) -> Pool:
    force = in_force(sheet, rules.charts)
    lent = force.pool("attached touchstones")
    attached = touchstones.attached(sheet, rules) + lent.total
    modifier = +2 if attached < 1 else -1 if attached == 1 else -2
    label = ("no touchstone", "touchstone", "touchstones")[max(0, min(attached, 2))]
    return pool_of("Wyrd", sheet["wyrd"]).plus(label, modifier) + force.pool("clarity damage") + Pool((), lent.bends)


def mental_armor(sheet: LostSheet, rules: Rules, point: BreakingPoint) -> Pool:
    return in_force(sheet, rules.charts).pool("mental armor").plus("other armor", point.armor)


def damage(
    rules: Rules, attack_exceptional: bool, successes: int, damage_exceptional: bool, armor: int
) -> tuple[int, Severity]:
    """Mental armor lessens mild damage only."""
    if attack_exceptional if rules.options.severe_on == "attack" else damage_exceptional:
        return successes, "severe"
    return max(0, successes - max(0, armor)), "mild"


def suffer(
    sheet: LostSheet, rules: Rules, point: BreakingPoint, dice: Dice, ration: Ration | None = None
) -> Step[LostSheet]:
    """A ration limits the rewards, and never the harm."""
    clarity.require_alive(sheet)
    pool = attack_pool(sheet, rules, point)
    opening = f"{sheet.name} faces a breaking point" + (f": {point.reason}" if point.reason else ".")

    attack = throw(pool.total, dice)
    step = changed(sheet, opening).telling(*_rolled(sheet, "Clarity attack", pool, attack))
    step = step.then(_attack_rewards, rules, attack.outcome, ration)
    if attack.successes:
        step = step.then(_roll_damage, rules, point, attack, dice, ration)

    used = pool + damage_pool(sheet, rules) + mental_armor(sheet, rules, point) if attack.successes else pool
    step = Step(spent(step.state, used), step.events)
    # On the line that only they and their storyteller hear, since the room is told no figure.
    first = replace(step.events[0], facts=(_outcome(sheet, step.state, point),))
    return Step(step.state, (first, *step.events[1:], _seen_by_the_room(sheet, step.state, rules)))


def can_waive(sheet: LostSheet, rules: Rules, *, suffered: bool) -> bool:
    return bool(in_force(sheet, rules.charts).granting(ABSOLVED, ("suffered",) * suffered))


def waive(sheet: LostSheet, rules: Rules, *, suffered: bool) -> Step[LostSheet]:
    """`suffered` is for one that is not from their own act."""
    found = in_force(sheet, rules.charts).granting(ABSOLVED, ("suffered",) * suffered)
    if not found:
        whose = " that is not from their own act" * suffered
        raise Refusal(f"No power at work on {sheet.name} waives a breaking point{whose}. Pure Clarity can.")
    used = [source.effect for source in found[:1] if source.effect]
    words = f"{found[0].title} lets a breaking point pass {sheet.name} by."
    return Step(with_fields(sheet, effects=excluding(sheet.effects, *used)), (note(ROOM, words, "good"),))


def _outcome(before: LostSheet, after: LostSheet, point: BreakingPoint) -> BreakingPointFaced:
    severe = after.clarity.severe - before.clarity.severe
    damage = severe or after.clarity.damage - before.clarity.damage
    severity = "severe" if severe else "mild"
    return BreakingPointFaced(who=after.id, damage=damage, severity=severity if damage else "", reason=point.reason)


def _beat(sheet: LostSheet, ration: Ration | None) -> Step[LostSheet]:
    return pay(sheet, ration, _SOURCE, BEAT, gain_beats)


def _willpower(sheet: LostSheet, rules: Rules, ration: Ration | None) -> Step[LostSheet]:
    return pay(sheet, ration, _SOURCE, "Willpower", lambda now: gain_willpower(now, rules))


def _attack_rewards(sheet: LostSheet, rules: Rules, outcome: Outcome, ration: Ration | None) -> Step[LostSheet]:
    if outcome == "dramatic failure":
        return _willpower(sheet, rules, ration)
    if outcome == "exceptional success" and rules.options.rewards == "page":
        return _beat(sheet, ration).then(_willpower, rules, ration)
    return Step(sheet)


def _roll_damage(
    sheet: LostSheet, rules: Rules, point: BreakingPoint, attack: Throw, dice: Dice, ration: Ration | None
) -> Step[LostSheet]:
    pool = damage_pool(sheet, rules).plus(point.reason, point.deeper)
    roll = throw(pool.total, dice)
    step = Step(sheet, _rolled(sheet, "Damage roll", pool, roll))
    if roll.outcome == "dramatic failure" and rules.options.rewards == "page":
        return step.then(_willpower, rules, ration)

    armor = mental_armor(sheet, rules, point)
    exceptional = "exceptional success"
    amount, severity = damage(
        rules, attack.outcome == exceptional, roll.successes, roll.outcome == exceptional, armor.total
    )
    if amount < roll.successes:
        stopped = counted(roll.successes - amount, "point")
        step = step.telling(sheet.told(f"Mental armor ({armor.itemised()}) stops {stopped} of mild damage.", "good"))
    elif severity == "severe" and amount and armor.total > 0:
        step = step.telling(sheet.told("Mental armor is no help against severe damage."))
    if amount:
        step = step.then(clarity.hurt, rules, amount, severity)
    if rules.options.rewards == "book" and step.state.clarity != sheet.clarity:
        step = step.then(_beat, ration)
    return step


def _rolled(sheet: LostSheet, title: str, pool: Pool, roll: Throw) -> tuple[Event, ...]:
    if not pool.has_secrets:
        return (itemised_roll(only(sheet.id), sheet.id, title, pool, roll),)
    # The number of dice would give the hidden modifiers away.
    return (
        itemised_roll(Audience(about=(sheet.id,)), sheet.id, title, pool, roll),
        note(redacted_for(sheet.id), f"{title}, rolled behind the storyteller's screen: {roll.verdict()}."),
    )


def _seen_by_the_room(before: LostSheet, after: LostSheet, rules: Rules) -> Event:
    """The outcome as an onlooker would see it, with no figure from the sheet."""
    if after.clarity == before.clarity:
        outcome = "holds firm" if current_clarity(after, rules) else "is past further harm"
    elif not current_clarity(after, rules):
        outcome = "slips away from the waking world"
    elif after.clarity.severe > before.clarity.severe:
        outcome = "is deeply shaken, with severe Clarity damage"
    else:
        outcome = "is shaken, with mild Clarity damage"
    return note(Audience(room=True, people=(after.id,)), f"{after.name} meets a breaking point and {outcome}.")
