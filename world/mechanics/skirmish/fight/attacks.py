"""Choosing an attack, and checking that it can be made."""

import re
from dataclasses import replace

from ... import gear
from ...effects.in_force import require_free
from ...errors import Refusal
from ...fights.protocol import Plan
from ...fights.state import Intent, distance
from ...powers import planning
from ...prose import counted, titled
from ...sheet import Item
from ...words import choose, fold
from .. import feeding, powers
from ..sheet import flies, known_powers, summons_of
from . import exchange, holds, movement, stealth, turns
from .state import Attack, Combat, Combatant, Ring

_ALIASES = dict.fromkeys(("punch", "fist", "fists", "kick", "claw", "claws", "bite", "unarmed", "hand"), "hand to hand")


def bare_hands(me: Combatant, target: Combatant) -> Attack:
    return Attack(attacker=me.id, target=target.id, deed="attacks {} hand to hand", roll="hand to hand", close=True)


def with_weapon(rules: Combat, me: Combatant, target: Combatant, item: Item) -> Attack:
    weapon = rules.charts.weapons[item.key]
    return replace(
        bare_hands(me, target),
        deed=f"attacks {{}} with the {item.key}",
        roll=weapon.roll,
        stat=weapon.stat,
        source=item.key,
        bonus=weapon.bonus,
        item=item.number,
        close=weapon.roll == "melee",
        material=weapon.material,
    )


def with_power(
    rules: Combat, me: Combatant, target: Combatant, key: str, choices: dict[str, int] | None = None
) -> Attack:
    power = rules.charts.powers[key]
    return Attack(
        attacker=me.id,
        target=target.id,
        deed=f"uses {titled(key)} on {{}}",
        roll=power.attack,
        source=titled(key),
        bonus=power.dice,
        power=key,
        choices=choices or {},
        defense=power.defended_by,
        close=power.attack == "hand to hand" or power.hold == "near" or power.range == 0,
        range=power.range,
        damage=power.damage,
        ignores_armor=power.ignores_armor or power.defended_by == "mental defense",
        material=power.material,
        hold=power.hold,
    )


def named_attack(rules: Combat, arena: Ring, me: Combatant, target: Combatant, word: str) -> Attack:
    sheet, hands = arena.sheets[me.id], bare_hands(me, target)
    weapons = sorted((item for item in sheet.gear if item.key in rules.charts.weapons), key=lambda item: item.ready)
    by_name = {name: item for item in weapons for name in (item.key, gear.label(sheet, item))}
    spells = [key for key, power in known_powers(sheet, rules).items() if power.roll]
    kinds = ["hand to hand", "melee", "ranged", "magic", "mental", "improvised"]
    key = choose(word, [*kinds, *by_name, *spells], "attack", aliases=_ALIASES)
    if key in by_name:
        return with_weapon(rules, me, target, by_name[key])
    if key in spells:
        return with_power(rules, me, target, key)
    if key in ("melee", "ranged"):
        if not (suited := [item for item in weapons if rules.charts.weapons[item.key].roll == key]):
            raise Refusal(f"{me.name} has no {key} weapon. 'gear' lists what they carry; or try improvised.")
        return with_weapon(rules, me, target, suited[-1])
    if key == "improvised":
        return replace(hands, deed="attacks {} with an improvised weapon", roll="melee")
    if key == "hand to hand":
        return hands
    if not rules.options.free_magic:
        raise Refusal(f"In this game a {key} attack needs a power. 'power' lists yours.")
    spell = replace(hands, deed=f"makes a {key} attack on {{}}", roll=key, close=False)
    return replace(spell, defense="mental defense", ignores_armor=True) if key == "mental" else spell


def steps_to(rules: Combat, arena: Ring, attack: Attack) -> int:
    """The free movement that it takes to get within reach. It refuses if that cannot be done."""
    me, target = arena.fighter(attack.attacker), arena.fighter(attack.target)
    if not attack.at_summons and stealth.is_hidden(rules, arena, target, me):
        raise Refusal(f"{target.name} is hidden from {me.name}. combat/search looks for them.")
    if attack.close and not attack.at_summons and movement.is_above(rules, arena, target, me):
        raise Refusal(f"{target.name} is flying, out of reach. Use a ranged, magic or mental attack, or combat/delay.")
    reach = 0 if attack.close else attack.range
    steps = 0 if reach is None else max(0, distance(me, target) - reach)
    if steps > (free := movement.free_meters(rules, arena, me)):
        far = f"{target.name} is {counted(distance(me, target), 'meter')} off, and {me.name} can move {free} for free"
        raise Refusal(f"{far}. combat/move {target.name}=<meters> spends the action on going farther.")
    return steps


def prepare(rules: Combat, arena: Ring, attack: Attack) -> Plan:
    """All of the attack but its cost in time."""
    me, target, sheet = arena.fighter(attack.attacker), arena.fighter(attack.target), arena.sheets[attack.attacker]
    item = next((item for item in sheet.gear if item.number == attack.item), None)
    one_handed = attack.roll == "melee" and (item is None or (item.ready and rules.charts.weapons[item.key].hands < 2))
    if holds.grips(me, target) and (one_handed or attack.roll in ("hand to hand", "grab")) and not attack.at_summons:
        attack = replace(attack, hold="near", stat="strength" if one_handed else attack.stat)
    elif attack.close or item:
        holds.require_free_hands(arena, me)
    if item and rules.charts.weapons[item.key].hands > 1:
        require_free(sheet, rules.charts, "two hands")
    if item and rules.charts.weapons[item.key].rounds:
        gear.require_rounds(item, 1)
    planned = planning.plan(arena, attack.use) if attack.power else None
    if attack.roll == "mental":
        powers.require_mental_attempt(sheet, arena.sheets[target.id], rules)
    steps = steps_to(rules, arena, attack)

    def perform() -> None:
        if item:
            _bring_to_bear(rules, arena, me, item)
        movement.approach(arena, me, target, steps)
        if attack.close and flies(sheet, rules) and (attack.at_summons or not movement.is_aloft(rules, arena, target)):
            me.swooped = True
            arena.say(f"{me.name} swoops, and is within reach until their next turn.")
        me.casts |= (
            not rules.charts.powers[attack.power].mundane if attack.power else attack.roll in ("magic", "mental")
        )
        if planned:
            me.note_power(attack.power)
            arena.apply(planned.pay())
        exchange.launch(rules, arena, attack)

    return Plan(perform, lambda: turns.opposed_odds(exchange.attack_check(rules, arena, attack)))


def as_action(rules: Combat, arena: Ring, attack: Attack) -> Plan:
    me = arena.fighter(attack.attacker)
    turns.require_attention(me)
    plan = prepare(rules, arena, attack)
    return turns.action(arena, me, plan.perform, plan.odds)


def split_summons(rules: Combat, arena: Ring, target: Combatant, words: str) -> tuple[bool, str]:
    """Whether the options aim at what the target has summoned, and the rest of them."""
    summons = summons_of(arena.sheets[target.id], rules)
    names = "|".join(["summons?", *([re.escape(fold(summons.name))] if summons else [])])
    rest, found = re.subn(rf"^({names})\b|\b(summons?)$", "", fold(words))
    if found and summons is None:
        raise Refusal(f"{target.name} has summoned nothing.")
    return bool(found), rest.strip(" ,").removeprefix("with ").removeprefix("the ")


def plan_grab(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    target = turns.target_of(rules, arena, intent)
    aliases = dict.fromkeys(("attack", "bite", "knee", "hit"), "strike")
    strikes = bool(intent.words and choose(intent.words, ["strike"], "option for a grab", aliases=aliases))
    grab = replace(bare_hands(me, target), hold="near")
    if strikes:
        return as_action(rules, arena, replace(grab, deed="grabs at {}, and strikes"))
    return as_action(rules, arena, replace(grab, deed="grabs at {}", roll="grab", damage=False))


def plan_feed(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    target = turns.target_of(rules, arena, intent)
    if intent.words:
        raise Refusal("combat/feed takes a name and no options. A pose goes after a colon.")
    feeding.require_feeder(arena.sheets[me.id], rules)
    bite = replace(bare_hands(me, target), deed="tries to feed on {}", ignores_armor=True, feeds=True)
    return as_action(rules, arena, bite)


def _bring_to_bear(rules: Combat, arena: Ring, me: Combatant, item: Item) -> None:
    if not item.ready:
        arena.apply(gear.make_ready(arena.sheets[me.id], rules.charts, item))
    if rules.charts.weapons[item.key].rounds:
        sheet = arena.put(gear.fired(arena.sheets[me.id], replace(item, ready=True), 1))
        left = gear.ammunition(rules.charts, replace(item, loaded=item.loaded - 1))
        arena.tell(sheet.told(f"{me.name}'s {item.key}: {left}.", "quiet"))
