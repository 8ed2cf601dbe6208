"""The moves that are neither attacks, movement nor powers."""

from ... import gear
from ...errors import Refusal
from ...fights import engine
from ...fights.protocol import Plan
from ...fights.state import Intent
from ...prose import successes
from ...words import NAME_LIMIT, free_text
from .. import feeding
from ..healing import awaits_blood
from . import attacks, holds, magic, movement, stealth, turns
from .state import Combat, Combatant, Ring


def plan_pass(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    engine.no_options(intent)
    if me.focus:
        return magic.plan_concentrate(rules, arena, me, intent)
    return turns.action(arena, me, lambda: arena.say(f"{me.name} takes no other action."))


def plan_delay(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    engine.no_options(intent)
    turns.require_attention(me)
    fight = arena.fight
    if me.delayed or not any(other.id in fight.queue for other in rules.active(arena) if other is not me):
        raise Refusal(f"{me.name} cannot wait any longer this round. Act, or combat/pass.")

    def delay() -> None:
        me.delayed, fight.stage = True, "opening"
        fight.queue = [*fight.queue[1:], me.id]
        # For good: last and then first would be two turns running, and an escape that nobody could stop.
        fight.order = [*(id for id in fight.order if id != me.id), me.id]
        arena.say(f"{me.name} holds back, and acts last from now on.")

    return Plan(delay)


def plan_draw(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    sheet = arena.sheets[me.id]
    turns.require_attention(me)
    holds.require_free_hands(arena, me)
    stowed = [item for item in sheet.gear if item.key in rules.charts.weapons and not item.ready]
    item = stowed[0] if stowed and not intent.words else gear.named(sheet, intent.words, ready=False)
    if item.key not in rules.charts.weapons:
        raise Refusal("Only a weapon can be drawn. Armor goes on before a fight.")
    step = gear.make_ready(sheet, rules.charts, item)

    def draw() -> None:
        arena.apply(step)

    return Plan(draw)


def plan_sheathe(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    sheet = arena.sheets[me.id]
    turns.require_attention(me)
    in_hand = gear.wielded(sheet, rules.charts)
    item = gear.named(sheet, intent.words, ready=True) if intent.words else next(iter(in_hand), None)
    if item is None or item not in in_hand:
        raise Refusal(f"{me.name} has no such weapon in hand.")

    def sheathe() -> None:
        arena.apply(gear.stow(sheet, item))

    return Plan(sheathe)


def plan_reload(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    sheet = arena.sheets[me.id]
    holds.require_free_hands(arena, me)
    item = gear.to_reload(sheet, rules.charts, intent.words)
    step = gear.reload(sheet, rules.charts, item)

    def reload() -> None:
        arena.say(f"{me.name} spends the turn reloading.")
        arena.apply(step)

    return turns.action(arena, me, reload)


def plan_handle(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    holds.require_free_hands(arena, me)
    thing = free_text(intent.words, "name of a thing", NAME_LIMIT) or "something"

    def handle() -> None:
        arena.say(f"{me.name} takes hold of {thing}.")
        stealth.reveal(rules, arena, me)

    return turns.action(arena, me, handle)


def plan_persuade(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    """The room is never told whether it was a lie."""
    engine.no_options(intent)
    target = turns.target_of(rules, arena, intent)

    def persuade() -> None:
        arena.say(f"{me.name} tries to convince {target.name}.")
        won_by = turns.roll(rules, arena, me, "persuasion").successes
        won_by -= turns.roll(rules, arena, target, "insight").successes
        arena.say(
            f"{target.name} is convinced, by {successes(won_by)}." if won_by > 0 else f"{target.name} is unmoved."
        )

    return turns.action(arena, me, persuade, turns.check_for(rules, arena, me, "persuasion").odds)


def plan_revive(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    engine.no_options(intent)
    target = turns.target_of(rules, arena, intent, standing=False)
    holds.require_free_hands(arena, me)
    if not awaits_blood(arena.sheets[target.id], rules):
        raise Refusal(f"Blood revives only one who feeds, is down, and is not destroyed. {target.name} is not such.")
    gift = feeding.offer(arena.sheets[me.id], arena.sheets[target.id], rules)
    steps = attacks.steps_to(rules, arena, attacks.bare_hands(me, target))

    def revive() -> None:
        movement.approach(arena, me, target, steps)
        for step in gift:
            arena.apply(step)
        stealth.reveal(rules, arena, me)

    return turns.action(arena, me, revive)
