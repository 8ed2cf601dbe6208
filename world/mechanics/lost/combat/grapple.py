"""Grapples: a contest each turn, whose winner takes a move."""

from typing import TYPE_CHECKING

from ...contest import TIE_LIMIT
from ...effects.in_force import figure
from ...errors import Refusal
from ...fights.protocol import Plan
from ...fights.state import Intent
from ...rolls import EXCEPTIONAL
from ..resources import push
from ..rolls import WILLPOWER_DICE, roll, trait_pool
from . import damage
from .common import (
    BOUND,
    IMMOBILIZED,
    KNOCKED_DOWN,
    STUNNED,
    end_action,
    impose,
    is_in_state,
    option_words,
    shake_off,
    with_storytellers_dice,
)
from .state import Attack, LostArena, LostFighter, Pending

if TYPE_CHECKING:
    from .rules import LostCombat

MOVES = ("break", "damage", "disarm", "prone", "hold", "restrain")
DRAIN = "drain"
"""A move that only a power gives."""
_WORDS = {move: move for move in (*MOVES, DRAIN)} | {"break free": "break", "drop prone": "prone", "wp": "wp"}
BONDS = -2
"""On Strength + Athletics, to get out of being restrained."""


def take_hold(arena: LostArena, one: LostFighter, other: LostFighter) -> None:
    one.grappling, other.grappling = other.id, one.id
    arena.say(f"{one.name} and {other.name} are locked in a grapple.")


def let_go(arena: LostArena, fighter: LostFighter) -> None:
    for each in arena.fighters:
        if each is fighter or each.grappling == fighter.id:
            each.grappling, each.holding = None, False


def wrestle(rules: "LostCombat", arena: LostArena, me: LostFighter, intent: Intent) -> Plan:
    words = option_words(intent, _WORDS)
    moves = [word for word in words if word != "wp"]
    if DRAIN in moves and not is_in_state(arena, me.id, "draining grip"):
        raise Refusal(f"It takes a power to drain a foe's strength, and {me.name} has none at work.")
    won = next((each for each in arena.fight.pending[:1] if each.kind == "hold" and each.who == me.id), None)
    if won:
        if len(words) != 1 or not moves:
            raise Refusal(f"Choose one move: combat/wrestle {', '.join(MOVES)}.")
        _require_hold(arena, me, moves)
        return Plan(lambda: _take(rules, arena, me, won, moves[0]))
    if me.grappling is None and not is_in_state(arena, me.id, BOUND):
        raise Refusal(f"{me.name} is not in a grapple. combat/grapple <name> starts one.")
    if len(moves) > 2:
        raise Refusal("Name two moves at most; the second needs an exceptional success.")
    _require_hold(arena, me, moves)
    cost = push(arena.sheets[me.id], rules) if "wp" in words else None

    def perform() -> None:
        if cost:
            arena.apply(cost)
        end_action(arena, me)
        if me.grappling is None:
            _strain(rules, arena, me, WILLPOWER_DICE * bool(cost))
        else:
            _contest(rules, arena, me, arena.fighter(me.grappling), moves, WILLPOWER_DICE * bool(cost))

    return Plan(perform)


def _require_hold(arena: LostArena, me: LostFighter, moves: list[str]) -> None:
    if "restrain" in moves and not (me.holding or moves[0] == "hold" or is_in_state(arena, me.id, "webbing")):
        raise Refusal("You must hold them before you can restrain them: combat/wrestle hold.")


def _contest(
    rules: "LostCombat", arena: LostArena, me: LostFighter, other: LostFighter, moves: list[str], extra: int
) -> None:
    """It is the action of both."""
    resists = not (is_in_state(arena, other.id, STUNNED) or other.frozen == arena.fight.round)
    if other.id in arena.fight.queue:
        arena.fight.queue.remove(other.id)
        resists = rules.open_action(arena, other)
    pools = [
        with_storytellers_dice(trait_pool(arena.sheets[f.id], rules, ("strength", "brawl"), ("grapple",)), f)
        for f in (me, other)
    ]
    mine = theirs = 0
    for _ in range(TIE_LIMIT):
        mine = roll(arena, me.id, f"{me.name} wrestles", pools[0].plus("Willpower", extra)).successes
        theirs = roll(arena, other.id, f"{other.name} wrestles", pools[1]).successes if resists else 0
        if mine != theirs or not resists:
            break
    if mine == theirs:
        return
    winner, successes = (me, mine) if mine > theirs else (other, theirs)
    arena.say(f"{winner.name} has the upper hand.")
    count = 2 if successes >= EXCEPTIONAL else 1
    declared = moves if winner is me else []
    arena.fight.pending.append(
        Pending(
            kind="hold", who=winner.id, successes=successes, moves_left=count, began=winner is me, declared=declared
        )
    )


def _take(rules: "LostCombat", arena: LostArena, me: LostFighter, won: Pending, move: str) -> None:
    other = arena.fighter(me.grappling or me.id)
    won.moves_left, won.declared = won.moves_left - 1, won.declared[1:]
    if move == "damage":
        other.struck_by = me.id
        damage.inflict(rules, arena, Attack(attacker=me.id), other.id, won.successes)
    elif move == "disarm":
        arena.say(f"{me.name} goes for {other.name}'s hands.")
        damage.disarm(rules, arena, other.id)
    elif move == "prone":
        impose(arena, me.id, KNOCKED_DOWN)
        impose(arena, other.id, KNOCKED_DOWN)
    elif move == "hold":
        me.holding, other.holding = True, False
        arena.say(f"{me.name} holds {other.name} fast. Neither has any Defense.")
    elif move == DRAIN:
        arena.trigger(DRAIN, me.id, other.id)
    elif move == "restrain":
        impose(arena, other.id, IMMOBILIZED)
    else:
        arena.say(f"{me.name} breaks free.")
    if move in ("break", "restrain") or rules.unable(arena.sheets[other.id]):
        let_go(arena, me)
    if not won.moves_left or me.grappling is None:
        arena.fight.pending.pop(0)


def _strain(rules: "LostCombat", arena: LostArena, me: LostFighter, extra: int) -> None:
    pool = (
        trait_pool(arena.sheets[me.id], rules, ("strength", "athletics")).plus("bonds", BONDS).plus("Willpower", extra)
    )
    needed = max(1, figure(arena.sheets[me.id], rules.charts, "bonds"))
    if roll(arena, me.id, f"{me.name} strains to get loose", with_storytellers_dice(pool, me)).successes >= needed:
        shake_off(arena, me.id, BOUND)
        arena.say(f"{me.name} is loose.", "good")
