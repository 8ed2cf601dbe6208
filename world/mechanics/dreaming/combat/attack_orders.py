"""From what is typed for an attack to what is declared."""

from contextlib import suppress
from dataclasses import replace

from ...effects.in_force import require_free
from ...errors import Refusal
from ...fights.protocol import Plan
from ...fights.state import Intent, yards_from
from . import duel, orders, strike
from .combatant import WALK, Combatant
from .declaring import DEEDS, close, declare, foreseen, is_declaring
from .state import Action


def attack_move(me: Combatant, intent: Intent) -> Plan:
    flags = (*strike.FLAGS, *me.charts.maneuvers, duel.FORSWEAR, "everyone")
    action = orders.read(me, intent, flags, (*orders.SHARING, "yards"), gear=True)
    named = () if intent.move == "attack" else (intent.move,)
    action = replace(action, move="attack", flags=named + action.flags, targets=action.targets or _likeliest(me))
    if "everyone" in action.flags:
        if "spray" not in action.flags:
            raise Refusal("Only a spray can be aimed at everyone.")
        action = replace(action, targets=tuple(foe.id for foe in me.rules.enemies(me.arena, me.state)))
    ahead = foreseen(me) if is_declaring(me) else me
    if not action.flags and action.item is None and (instead := _before_attacking(ahead, action)):
        return declare(me, instead) if instead.move in ("attack", "wrestle") else _explained(me, declare(me, instead))
    if "both" in action.flags:
        return _with_both(me, action)
    item = strike.work_out(ahead, action).item
    action = replace(action, item=item.number if item else None)
    reserve = int(me.rules.stance(me.sheet, "reserve"))
    if reserve and not action.numbers and "split" not in action.flags:
        # A standing order gives way when there are too few dice for it.
        with suppress(Refusal):
            return declare(me, replace(action, numbers={"reserve": reserve}))
    return declare(me, action)


def _explained(me: Combatant, instead: Plan) -> Plan:
    def perform() -> None:
        if not me.sheet.npc:
            me.arena.tell(me.sheet.told(f"{me.name} cannot attack yet, so this comes first.", "quiet"))
        instead.perform()

    return Plan(perform, instead.odds)


def _likeliest(me: Combatant) -> tuple[int, ...]:
    foes = [me.other(foe.id) for foe in me.rules.enemies(me.arena, me.state)]
    return tuple(foe.id for foe in sorted(foes, key=lambda foe: (foe.id != me.state.struck_by, me.yards_to(foe)))[:1])


def _before_attacking(me: Combatant, action: Action) -> Action | None:
    """What a plain attack turns into, when something stands in its way."""
    target, held = me.target(action), me.weapons()
    item, weapon = held[0] if held else (None, None)
    dropped = me.item(me.state.dropped)
    is_empty = bool(item and weapon and weapon.rounds and not item.loaded)
    can_reload = is_empty and item is not None and item.spare != 0
    if weapon and weapon.shoots and (can_reload or not is_empty):
        reach = 2 * weapon.range
    elif weapon and weapon.skill == "athletics":
        reach = 10 * me.rating("strength")
    else:
        reach = WALK + (strike.MELEE_REACH if weapon and weapon.skill == "melee" else strike.TOUCH)
    far = me.yards_to(target) > reach
    is_at_hand = dropped is not None and yards_from(me.state, dropped) <= WALK
    remedies = {
        "wrestle": me.is_grappling,
        "stand": me.state.prone and (far or not (weapon and weapon.shoots)),
        "draw": not held and dropped and dropped.key in me.charts.weapons and not dropped.ready and is_at_hand,
        "unjam": item and item.number in me.state.jammed,
        "dismount": can_reload and me.state.mounted and weapon and "crossbow" in weapon.tags,
        "reload": can_reload,
        "move": far,
    }
    if move := next((move for move, needed in remedies.items() if needed), ""):
        shares = {} if move == "reload" and weapon and weapon.reload_turns else action.numbers
        return Action(move=move, targets=action.targets * (move == "move"), numbers=shares)
    try:
        strike.work_out(me, action)
    except Refusal:
        return None if me.turn.shots else replace(action, flags=("punch",))
    return None


def _with_both(me: Combatant, action: Action) -> Plan:
    require_free(me.sheet, me.charts, "two hands")
    if len(me.hand_weapons()) < 2:
        raise Refusal("That takes a hand weapon in each hand: combat/draw <weapon> also.")
    if not is_declaring(me) or me.turn.used or action.numbers or "split" in action.flags:
        raise Refusal("Two weapons share the whole pool by themselves, so declare that first, with no split.")
    first, second = (replace(action, item=item.number) for item, _ in me.hand_weapons()[:2])
    second = replace(second, flags=tuple(flag for flag in second.flags if flag != "wp"))
    pool, bonus = me.pool("dexterity", "melee"), int(strike.fights_two_handed(me))
    DEEDS["attack"](me, second)
    if pool.total < 2:
        raise Refusal(f"{me.name} has too few dice to split between two weapons.")
    half = min(pool.total - 1 + bonus, -(-(me.unspent(pool.total) + bonus) // 2))
    opening = declare(me, replace(first, numbers={"dice": half}))

    def perform() -> None:
        me.turn.bonus, me.turn.both_weapons = me.turn.bonus + bonus, True
        seen = len(me.arena.events)
        opening.perform()
        me.arena.events[seen:] = [event for event in me.arena.events[seen:] if event.tone != "prompt"]
        try:
            declare(me, second).perform()
        except Refusal:
            close(me)

    return Plan(perform, opening.odds)
