"""The moves that declare no deed: defending, passing, yielding and going ahead."""

from ...errors import Refusal
from ...fights.protocol import Plan
from ...fights.state import Intent
from ...prose import dice
from . import defense, orders
from .combatant import Combatant
from .declaring import DEEDS, close, is_declaring


def defend(me: Combatant, intent: Intent) -> Plan:
    """An answer to the attack at hand, or else what the rest of the turn's dice are for."""
    if blow := me.arena.fight.blow:
        return (defense.take if intent.move == "take" else defense.answer)(me, intent, blow)
    kind = intent.move
    if kind == "take":
        raise Refusal("No attack is waiting for an answer.")
    action = defense.read(me, intent)
    if action.numbers or "wp" in action.flags:
        raise Refusal(
            f"A declared {kind} has all your spare dice. To choose for each attack: combat/stance defense=ask"
        )
    if why := defense.obstacle(me, kind):
        raise Refusal(why)
    if (left := me.dice_left(defense.pool_for(me, kind))) < 1:
        raise Refusal(f"{me.name} has no dice left to {kind} with. Split actions share the smallest of their pools.")

    def perform() -> None:
        me.turn.guard, me.turn.counter, me.turn.extra_actions = kind, "riposte" in action.flags, 0
        me.arena.say(f"{me.name} will {kind}{' and riposte' * me.turn.counter}, with {dice(left)}.")
        close(me)

    return Plan(perform)


def pass_turn(me: Combatant, intent: Intent) -> Plan:
    orders.read(me, intent, numbers=())

    def perform() -> None:
        turn = me.turn
        if not is_declaring(me):
            while turn.actions:
                me.give_up(turn.actions[0])
            turn.used = max(0, turn.used)
        turn.extra_actions = 0
        words = "holds the rest back" if turn.actions else "passes, and stays on guard"
        me.arena.say(f"{me.name} {'has no dice left to act with' if me.is_spent else words}.")
        close(me)

    return Plan(perform)


def go(me: Combatant, intent: Intent) -> Plan:
    orders.read(me, intent, numbers=())
    if not me.turn.actions:
        raise Refusal(f"{me.name} has declared nothing. Choose a move, or combat/pass.")
    DEEDS[me.turn.actions[0].move](me, me.turn.actions[0])
    return Plan(lambda: close(me))


def delay(me: Combatant, intent: Intent) -> Plan:
    """Yield: let the next fighter go first, and then choose again."""
    last = "last" in orders.read(me, intent, ("last",), ()).flags
    fight = me.arena.fight
    others = [id for id in fight.queue[1:] if me.other(id).turn.actions and not me.other(id).turn.yielded]
    if not is_declaring(me) and not others:
        raise Refusal("Nobody is left to yield to. Act now, or combat/pass.")

    def perform() -> None:
        me.turn.yielded, fight.asking = True, False
        fight.queue.remove(me.id)
        me.arena.say(f"{me.name} lets the others go first, and waits for a moment to act.")
        if fight.duel:
            me.arena.tell(me.sheet.told("That only waits. To yield the duel itself: combat/surrender", "quiet"))
        if not is_declaring(me):
            fight.queue.insert(fight.queue.index(others[-1 if last else 0]) + 1, me.id)

    return Plan(perform)


def occupy(me: Combatant) -> Plan:
    turn = me.turn
    if turn.used > (0 if is_declaring(me) else sum(action.dice for action in turn.actions[:1])):
        raise Refusal(f"That takes a whole action, and {me.name} has already split this turn's dice.")

    def perform() -> None:
        if not is_declaring(me):
            del turn.actions[:1]
        turn.spent = True
        me.state.aim = me.state.reloading = 0
        close(me)

    return Plan(perform)
