"""What a fighter has summoned keeps by their side, and attacks after each of their turns."""

from ...fights.state import distance
from ..dice import throw
from ..sheet import summoned
from . import exchange, movement, stealth
from .state import Attack, Combat, Combatant, Ring


def take_turn(rules: Combat, arena: Ring, master: Combatant) -> None:
    sheet = arena.sheets[master.id]
    called = summoned(sheet, rules)
    if called is None or master.fled_turns:
        return
    summons = called.kind
    name = f"{master.name}'s {summons.name}"
    within_reach = [
        enemy
        for enemy in rules.enemies(arena, master)
        if distance(master, enemy) <= summons.range
        and not stealth.is_hidden(rules, arena, enemy, master)
        and not (summons.roll == "hand to hand" and movement.is_aloft(rules, arena, enemy))
    ]
    if not within_reach:
        arena.say(f"{name} has nobody within reach.", "quiet")
        return
    target = min(within_reach, key=lambda enemy: (enemy.id != master.quarry, distance(master, enemy)))
    unseen = stealth.UNSEEN_DICE if stealth.is_unseen(rules, arena, target, master) else 0
    thrown = throw(max(1, summons.dice - called.criticals + unseen), rules, arena.dice)
    words = f"{name} attacks {target.name}, and rolls {summons.roll} = {thrown.describe()}"
    arena.say(words, facts=thrown.facts(master.id))
    attack = Attack(attacker=master.id, target=target.id, deed="", roll=summons.roll, by_summons=True, thrown=thrown)
    exchange.await_defense(rules, arena, attack)
