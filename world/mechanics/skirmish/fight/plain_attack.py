"""`combat/attack`. With no options, it does the next sensible thing towards hurting its target."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from ... import gear
from ...errors import Refusal
from ...fights.protocol import Plan
from ...fights.state import Intent, distance
from ...sheet import Item
from ..sheet import known_powers
from . import actions, attacks, exchange, holds, magic, movement, stealth, turns
from .state import Attack, Combat, Combatant, Ring


def plan_attack(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    target = turns.target_of(rules, arena, intent)
    at_summons, word = attacks.split_summons(rules, arena, target, intent.words)
    if not word:
        return _sensible(rules, arena, me, target, at_summons=at_summons)
    attack = attacks.named_attack(rules, arena, me, target, word)
    power = rules.charts.powers.get(attack.power)
    if at_summons and (attack.roll == "mental" or attack.hold or not attack.damage or (power and power.concentration)):
        raise Refusal("Only a plain blow, shot or bolt can be aimed at a summons.")
    if power and not at_summons:
        return magic.plan_power(rules, arena, me, attack.use)
    return attacks.as_action(rules, arena, replace(attack, at_summons=at_summons))


def _sensible(rules: Combat, arena: Ring, me: Combatant, target: Combatant, *, at_summons: bool) -> Plan:
    # A player is told what stands in the way. An NPC has nobody to tell, so it sees through what it began,
    # and turns on somebody else if its target is out of reach.
    if arena.sheets[me.id].npc and me.focus:
        return magic.plan_concentrate(rules, arena, me, Intent("concentrate"))
    if arena.sheets[me.id].npc and me.hold and not me.hold.far:
        target, at_summons = arena.fighter(me.hold.target), False
    turns.require_attention(me)
    if not holds.grips(me, target) or at_summons:
        holds.require_free_hands(arena, me)
    options = _options(rules, arena, me, target, at_summons=at_summons)
    if arena.sheets[me.id].npc and not holds.grips(me, target):
        others = sorted(rules.enemies(arena, me), key=partial(distance, me))
        options = chain(options, *(_options(rules, arena, me, other, at_summons=False) for other in others))
    for option in options:
        try:
            return option()
        except Refusal:
            continue
    if not arena.sheets[me.id].npc:
        return attacks.as_action(rules, arena, replace(attacks.bare_hands(me, target), at_summons=at_summons))
    return turns.action(arena, me, lambda: arena.say(f"{me.name} cannot get at {target.name}, and waits for a chance."))


def _options(
    rules: Combat, arena: Ring, me: Combatant, target: Combatant, *, at_summons: bool
) -> Iterator[Callable[[], Plan]]:
    """Best first."""
    sheet = arena.sheets[me.id]

    def using(attack: Attack) -> Callable[[], Plan]:
        return partial(attacks.as_action, rules, arena, replace(attack, at_summons=at_summons))

    def strongest_first(items: list[Item]) -> Iterator[Callable[[], Plan]]:
        armed = [attacks.with_weapon(rules, me, target, item) for item in items]
        return map(using, sorted(armed, key=lambda attack: -exchange.attack_check(rules, arena, attack).pool.total))

    if stealth.is_hidden(rules, arena, target, me) and not at_summons:
        yield partial(stealth.plan_search, rules, arena, me, Intent("search"))
    in_hand = gear.wielded(sheet, rules.charts)
    yield from strongest_first(in_hand)
    if any(rules.charts.weapons[item.key].rounds and not item.loaded for item in in_hand):
        yield partial(actions.plan_reload, rules, arena, me, Intent("reload"))
    yield using(attacks.bare_hands(me, target))
    yield from strongest_first([item for item in sheet.gear if item.key in rules.charts.weapons and not item.ready])
    for key, power in known_powers(sheet, rules).items():
        if power.damage and power.attack != "mental" and not (power.concentration or power.hold or power.needs_hold):
            yield using(attacks.with_power(rules, me, target, key))
    if movement.is_above(rules, arena, target, me) and not at_summons:
        return
    if distance(me, target) > movement.free_meters(rules, arena, me) and not movement.pinned_by(rules, arena, me):
        yield partial(movement.plan_run, rules, arena, me, target)
    yield partial(holds.plan_break, rules, arena, me, Intent("break"))
