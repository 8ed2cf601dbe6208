"""Distance, flight and escape."""

import re

from ...errors import Refusal
from ...fights import engine
from ...fights.protocol import Plan
from ...fights.state import Intent, distance, move_towards
from ...prose import counted
from ...words import number
from ..sheet import flies, forbidden_by, speed
from . import holds, turns
from .state import Combat, Combatant, Ring

ESCAPE_TURNS = 2


def pinned_by(rules: Combat, arena: Ring, me: Combatant) -> str:
    """Why they cannot move; it follows their name."""
    if holds.holders(arena, me):
        return "is held (combat/break tries to get free)"
    if me.hold and not me.hold.far:
        return "is holding somebody (combat/release lets go)"
    cause = forbidden_by(arena.sheets[me.id], rules, "move")
    return cause and f"is under {cause}"


def free_meters(rules: Combat, arena: Ring, me: Combatant) -> int:
    return 0 if pinned_by(rules, arena, me) else max(0, speed(arena.sheets[me.id], rules) - me.moved)


def is_aloft(rules: Combat, arena: Ring, fighter: Combatant) -> bool:
    return flies(arena.sheets[fighter.id], rules) and not fighter.swooped and not holds.is_grappling(arena, fighter)


def is_above(rules: Combat, arena: Ring, target: Combatant, attacker: Combatant) -> bool:
    return is_aloft(rules, arena, target) and not flies(arena.sheets[attacker.id], rules)


def approach(arena: Ring, me: Combatant, target: Combatant, meters: int) -> None:
    if meters > 0:
        move_towards(me, target, meters)
        me.moved += meters
        left = f", and is {counted(distance(me, target), 'meter')} off" * bool(distance(me, target))
        _tell_move(arena, me, f"{me.name} closes {counted(meters, 'meter')} on {target.name}{left}.")


def plan_run(rules: Combat, arena: Ring, me: Combatant, target: Combatant) -> Plan:
    """The action buys a second helping of movement."""
    meters = min(distance(me, target), free_meters(rules, arena, me) + speed(arena.sheets[me.id], rules))

    def run() -> None:
        arena.say(f"{target.name} is too far off to strike, so {me.name} spends the turn running.")
        approach(arena, me, target, meters)

    return turns.action(arena, me, run)


def plan_move(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    target = turns.target_of(rules, arena, intent, standing=False)
    if not distance(me, target):
        raise Refusal(f"{me.name} is already beside {target.name}. combat/back moves away.")
    meters = _meters(rules, arena, me, intent, distance(me, target))
    return _paid_for(rules, arena, me, meters, Plan(lambda: approach(arena, me, target, meters)))


def plan_back(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    others = [other for other in arena.fighters if not other.out and other is not me]
    threat = min(rules.enemies(arena, me) or others, key=lambda other: distance(me, other))
    widest = rules.options.max_distance
    room = {
        1: min(other.position for other in others) + widest - me.position,
        -1: me.position - max(other.position for other in others) + widest,
    }
    heading = (
        max(room, key=room.__getitem__) if not distance(me, threat) else 1 if me.position > threat.position else -1
    )
    if room[heading] <= 0:
        raise Refusal(f"No two fighters can be more than {widest} meters apart. combat/flee leaves the fight.")
    meters = _meters(rules, arena, me, intent, room[heading])

    def back_off() -> None:
        me.position += heading * meters
        me.moved += meters
        _tell_move(arena, me, f"{me.name} backs off, to {counted(distance(me, threat), 'meter')} from {threat.name}.")

    return _paid_for(rules, arena, me, meters, Plan(back_off))


def way_barred(rules: Combat, arena: Ring, me: Combatant) -> str:
    if not rules.options.escape:
        return "has no way out of this fight"
    cause = forbidden_by(arena.sheets[me.id], rules, "flee")
    return f"is stopped by {cause}" if cause else pinned_by(rules, arena, me)


def plan_flee(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    engine.no_options(intent)
    turns.require_attention(me)
    if cause := way_barred(rules, arena, me):
        raise Refusal(f"{me.name} {cause}, and cannot flee. combat/surrender is always open.")

    def flee() -> None:
        holds.let_go(arena, me)
        turns.spend_action(arena, me)
        me.fled_turns += 1
        if me.fled_turns >= ESCAPE_TURNS:
            arena.say(f"{me.name} is almost clear, and is gone at their next turn if unhurt till then.")
        else:
            arena.say(f"{me.name} runs for it. Getting away takes another combat/flee next turn, and no wound.")

    return Plan(flee)


def _tell_move(arena: Ring, me: Combatant, words: str) -> None:
    """The room is not told where somebody who is hiding has gone."""
    if me.hidden_from:
        arena.tell(arena.sheets[me.id].told(words))
    else:
        arena.say(words)


def _meters(rules: Combat, arena: Ring, me: Combatant, intent: Intent, room: int) -> int:
    turns.require_attention(me)
    if cause := pinned_by(rules, arena, me):
        raise Refusal(f"{me.name} {cause}, and cannot move.")
    free = free_meters(rules, arena, me)
    if intent.words:
        typed = re.sub(r"(?i)\s*m(eters?|etres?)?$", "", intent.words)
        return min(room, number(typed, "The meters", 1, free + speed(arena.sheets[me.id], rules)))
    if not free:
        raise Refusal(f"{me.name} has used this turn's free movement. Give a number of meters to spend the action too.")
    return min(room, free)


def _paid_for(rules: Combat, arena: Ring, me: Combatant, meters: int, plan: Plan) -> Plan:
    return plan if meters <= free_meters(rules, arena, me) else turns.action(arena, me, plan.perform)
