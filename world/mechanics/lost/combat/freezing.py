"""The gritty rule Freezing Under Fire."""

from typing import TYPE_CHECKING

from ...effects.in_force import figure
from ...errors import Refusal
from ...fights.engine import no_options, one_target
from ...fights.protocol import Plan
from ...fights.state import Intent
from ..resources import can_push, push
from ..rolls import roll, trait_pool
from .common import end_action, require_free
from .state import LostArena, LostFighter, Pending

if TYPE_CHECKING:
    from .rules import LostCombat


def fired_upon(rules: "LostCombat", arena: LostArena, fighter: LostFighter) -> None:
    """Once a turn, hit or miss."""
    sheet = arena.sheets[fighter.id]
    if not rules.options.freezing or figure(sheet, rules.charts, "nerve") or rules.unable(sheet):
        return
    if fighter.nerve_tested == arena.fight.round:
        return
    fighter.nerve_tested = arena.fight.round
    if roll(
        arena, fighter.id, f"{fighter.name} is under fire", trait_pool(sheet, rules, ("resolve", "composure"))
    ).successes:
        return
    if not (arena.fight.queue or rules.options.late_freeze_costs_action):
        arena.say(f"{fighter.name} flinches, but the turn is over.")
    elif can_push(sheet, rules):
        arena.fight.pending.append(Pending(kind="freeze", who=fighter.id))
    else:
        _freeze(rules, arena, fighter)


def answer(rules: "LostCombat", arena: LostArena, me: LostFighter, intent: Intent) -> Plan:
    """`steel` spends Willpower, which gives nothing else; `freeze` does not."""
    no_options(intent)
    cost = push(arena.sheets[me.id], rules) if intent.move == "steel" else None

    def perform() -> None:
        arena.fight.pending.pop(0)
        if cost:
            arena.apply(cost)
            arena.say(f"{me.name} masters the panic.")
        else:
            _freeze(rules, arena, me)

    return Plan(perform)


def rouse(rules: "LostCombat", arena: LostArena, me: LostFighter, intent: Intent) -> Plan:
    """A comrade's action ends it, and gives back an action that was lost to it this turn."""
    no_options(intent)
    require_free(arena, me)
    comrade: LostFighter = one_target(arena, intent)
    if not comrade.frozen or comrade is me:
        raise Refusal(f"{comrade.name} is not frozen.")

    def perform() -> None:
        arena.say(f"{me.name} snaps {comrade.name} out of it.", "good")
        if comrade.missed_action:
            arena.fight.queue.append(comrade.id)
        comrade.frozen, comrade.missed_action, comrade.owes_action = 0, False, False
        end_action(arena, me)

    return Plan(perform)


def _freeze(rules: "LostCombat", arena: LostArena, fighter: LostFighter) -> None:
    has_acted = rules.has_acted(arena, fighter)
    fighter.frozen, fighter.owes_action = arena.fight.round, has_acted and rules.options.late_freeze_costs_action
    loss = "no Defense this turn" if has_acted else "no action and no Defense this turn"
    arena.say(
        f"{fighter.name} freezes: {loss}{', and no action in the next' * fighter.owes_action}, unless roused.", "bad"
    )
