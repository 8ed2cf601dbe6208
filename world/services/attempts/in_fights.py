"""An attempt in a fight. It is rolled before the fight moves on, so that no refusal takes back others' dice."""

from ...mechanics.errors import Refusal
from ..fights import loading, turns
from ..fights.record import fight_of
from ..kernel import runtime
from ..kernel.action import Action
from .record import Attempt, Effort


def require_turn(attempt: Attempt, effort: Effort) -> None:
    record = fight_of(attempt.roller)
    live = loading.read(record) if record else None
    if live is None or not live.arena.fight.round:
        return
    if "automatic" in effort.switches:
        raise Refusal("There are no automatic successes in a fight. Roll without /auto.")
    if attempt.system.combat_move:
        raise Refusal(f"In a fight, that is a move of its own: combat/{attempt.system.combat_move}")
    turns.require_turn(live, attempt.roller, "an attempt takes your turn")
    live.rules.require_fit_for(live.arena, live.arena.fighter(attempt.roller), attempt.system.pool)
    # Planning alone refuses a turn whose dice are already split.
    live.rules.occupy(live.arena, live.arena.fighter(attempt.roller))


def spend_turn(action: Action, roller: int) -> None:
    if not runtime.rules_for(sheet := action.peek(roller)).is_down(sheet):
        turns.take_turn(action, roller, "an attempt")
    elif record := fight_of(roller):
        with loading.editing(action, record):
            pass  # A fall has put them out, and the fight has only to move on.
