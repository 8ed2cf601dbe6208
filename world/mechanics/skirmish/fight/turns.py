"""What every move needs: rolling, checking a target, and spending the turn's action."""

from collections.abc import Callable

from ...effects import expiry
from ...errors import Refusal
from ...fights import engine
from ...fights.protocol import Plan
from ...fights.state import Intent, storytellers_modifier
from ...pages import Page
from ...prose import titled
from .. import rolls
from ..dice import Throw, opposed_odds_page, size
from ..rolls import SkirmishCheck
from ..sheet import harm
from .state import Combat, Combatant, Ring


def check_for(
    rules: Combat, arena: Ring, fighter: Combatant, roll: str, stat: str = "", facing: Combatant | None = None
) -> SkirmishCheck:
    check = rolls.named(arena.sheets[fighter.id], rules, roll, stat, arena.sheets[facing.id] if facing else None)
    for modifier in storytellers_modifier(fighter):
        check = check.plus(modifier.label, modifier.value)
    return check


def make(arena: Ring, check: SkirmishCheck) -> Throw:
    thrown, step = check.make(arena.dice, quiet=arena.quiet)
    arena.apply(step)
    arena.fighter(check.sheet.id).modifier = 0
    return thrown


def roll(rules: Combat, arena: Ring, fighter: Combatant, name: str) -> Throw:
    return make(arena, check_for(rules, arena, fighter, name))


def opposed_odds(check: SkirmishCheck) -> Page:
    return [check.heading(), *opposed_odds_page(size(check.pool), check.rules)]


def is_waiting(arena: Ring, fighter: Combatant) -> bool:
    return fighter.enters_in > arena.fight.round


def target_of(rules: Combat, arena: Ring, intent: Intent, *, standing: bool = True) -> Combatant:
    target: Combatant = engine.one_target(arena, intent)
    if is_waiting(arena, target):
        raise Refusal(f"{target.name} is still on the way, and is no part of the fight until round {target.enters_in}.")
    if standing and (state := rules.unable(arena.sheets[target.id])):
        raise Refusal(f"{target.name} is already {state}. Choose somebody else.")
    return target


def require_attention(me: Combatant) -> None:
    if me.focus:
        choices = "combat/concentrate goes on with it, and combat/release gives it up"
        raise Refusal(f"{me.name} is concentrating, and can do nothing else: {choices}.")


def action(arena: Ring, me: Combatant, deed: Callable[[], None], odds: Callable[[], Page] | None = None) -> Plan:
    """The turn's one normal action."""
    require_attention(me)

    def perform() -> None:
        stop_fleeing(arena, me)
        spend_action(arena, me)
        deed()

    return Plan(perform, odds)


def spend_action(arena: Ring, me: Combatant) -> None:
    arena.fight.stage, arena.fight.round_begun = "hold", True
    me.harm_seen, me.spoiled = harm(arena.sheets[me.id]), (0, None)


def stop_fleeing(arena: Ring, fighter: Combatant) -> None:
    if fighter.fled_turns:
        fighter.fled_turns = 0
        arena.say(f"{fighter.name}'s escape is cut short, and would have to start over.")


def lose_focus(arena: Ring, fighter: Combatant, words: str = "") -> None:
    focus, fighter.focus = fighter.focus, None
    if focus is None:
        return
    if words:
        arena.say(words)
    if not focus.turns_left:
        expiry.end(
            arena, focus.target, *(each for each in arena.sheets[focus.target].effects if each.key == focus.power)
        )


def interrupt(arena: Ring, fighter: Combatant) -> None:
    if fighter.focus:
        task = titled(fighter.focus.task) if fighter.focus.power else fighter.focus.task
        lose_focus(arena, fighter, f"{fighter.name}'s concentration on {task} is broken, and all progress is lost.")
