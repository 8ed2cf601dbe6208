"""Hiding, searching, ambush and invisibility."""

from ...errors import Refusal
from ...fights import engine
from ...fights.protocol import Plan
from ...fights.state import Intent
from ...prose import listed
from ..sheet import forbidden_by, is_invisible
from . import holds, turns
from .state import Combat, Combatant, Ring

AMBUSH_DICE = 3
UNSEEN_DICE = -3


def ambushes(rules: Combat, arena: Ring, attacker: Combatant, target: Combatant) -> bool:
    return target.id in attacker.hidden_from or is_invisible(arena.sheets[attacker.id], rules)


def is_unseen(rules: Combat, arena: Ring, target: Combatant, by: Combatant) -> bool:
    shown = by.id in target.revealed_to or holds.is_grappling(arena, target)
    return is_invisible(arena.sheets[target.id], rules) and not shown


def is_hidden(rules: Combat, arena: Ring, target: Combatant, by: Combatant) -> bool:
    """The invisible cannot be searched for, so they can always be attacked, at a penalty."""
    return by.id in target.hidden_from and not is_invisible(arena.sheets[target.id], rules)


def reveal(rules: Combat, arena: Ring, fighter: Combatant) -> None:
    """They have touched the world."""
    if fighter.hidden_from:
        fighter.hidden_from = []
        arena.say(f"{fighter.name} comes out of hiding.")
    if is_invisible(arena.sheets[fighter.id], rules):
        fighter.revealed_to = [other.id for other in arena.fighters if other is not fighter]
        if not holds.is_grappling(arena, fighter):
            arena.say(f"{fighter.name} shows for a moment, and can be attacked with no penalty for a turn.")


def look_away(arena: Ring, watcher: Combatant) -> None:
    for fighter in arena.fighters:
        if watcher.id in fighter.revealed_to:
            fighter.revealed_to.remove(watcher.id)


def slip_away(rules: Combat, arena: Ring, me: Combatant) -> None:
    """One stealth roll, against each enemy's spot."""
    mine = turns.roll(rules, arena, me, "stealth").successes
    fooled = [enemy for enemy in _watchers(rules, arena, me) if mine > _watch(rules, arena, enemy)]
    me.hidden_from += [enemy.id for enemy in fooled]
    names = listed(enemy.name for enemy in fooled)
    arena.say(f"{me.name} is hidden from {names}." if fooled else f"{me.name} is seen.")


def lurkers(rules: Combat, arena: Ring, me: Combatant) -> list[Combatant]:
    return [other for other in rules.active(arena) if is_hidden(rules, arena, other, me)]


def plan_hide(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    engine.no_options(intent)
    if me.hold or holds.holders(arena, me):
        raise Refusal(f"{me.name} cannot hide while in a hold.")
    if is_invisible(arena.sheets[me.id], rules) or not _watchers(rules, arena, me):
        raise Refusal(f"{me.name} is already out of sight.")

    def hide() -> None:
        arena.say(f"{me.name} tries to slip out of sight.")
        slip_away(rules, arena, me)

    return turns.action(arena, me, hide, turns.check_for(rules, arena, me, "stealth").odds)


def plan_search(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    engine.no_options(intent)
    if not (sought := lurkers(rules, arena, me)):
        raise Refusal(f"Nobody whom {me.name} could spot is hiding. The invisible cannot be searched for.")

    def search() -> None:
        arena.say(f"{me.name} searches for {listed(other.name for other in sought)}.")
        mine = turns.roll(rules, arena, me, "spot")
        for other in sought:
            if turns.roll(rules, arena, other, "stealth").successes <= mine.successes and not mine.botched:
                other.hidden_from.remove(me.id)
                arena.say(f"{me.name} spots {other.name}.", "good")
            else:
                arena.say(f"{other.name} stays hidden.")

    return turns.action(arena, me, search, turns.check_for(rules, arena, me, "spot").odds)


def _watchers(rules: Combat, arena: Ring, me: Combatant) -> list[Combatant]:
    return [enemy for enemy in rules.enemies(arena, me) if enemy.id not in me.hidden_from]


def _watch(rules: Combat, arena: Ring, enemy: Combatant) -> int:
    distracted = enemy.focus or forbidden_by(arena.sheets[enemy.id], rules, "defense")
    return 0 if distracted else turns.roll(rules, arena, enemy, "spot").successes
