"""Declaring actions, and sharing the turn's dice among them."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace

from ...errors import Refusal
from ...fights.protocol import Plan
from ...fights.state import Arena, Intent
from ...pool import POOL_LIMIT, Pool, pool_of
from ...prose import counted, dice
from . import actions, attack, defense, duel, magic, orders, strike
from .combatant import IRE, WALK, Combatant, Deed
from .state import Action, DreamingArena

DEEDS: dict[str, Callable[[Combatant, Action], Deed]] = {
    "attack": attack.deed,
    "wrestle": actions.wrestle,
    "move": actions.move,
    "flee": actions.flee,
    "stand": actions.stand,
    "cover": actions.cover,
    "aim": actions.aim,
    "draw": actions.draw,
    "reload": actions.reload,
    "unjam": actions.unjam,
    "mount": actions.mount,
    "dismount": actions.mount,
    "cast": magic.cast,
    "unleash": magic.unleash,
}
_PREPARATIONS = ("move", "stand", "draw", "reload", "unjam", "mount", "dismount")


def is_declaring(me: Combatant) -> bool:
    return me.arena.fight.phase == "declare"


def declare(me: Combatant, action: Action) -> Plan:
    """While the turn resolves, it takes the place of their next action."""
    turn, declaring = me.turn, is_declaring(me)
    replaced = turn.actions[0] if turn.actions and not declaring else None
    if replaced:
        action = replace(action, flags=(*action.flags, "changed"))
    if action.move == "attack" and action.targets and me.other(action.targets[0]).is_down:
        action = replace(action, flags=(*action.flags, "finishing"))
    ahead = _foreseen(me) if declaring else me
    deed = DEEDS[action.move](ahead, action)
    refund = replaced.dice if replaced else 0
    splits = "split" in action.flags or "dice" in action.numbers
    if deed.whole_turn and (
        len(turn.actions) > bool(replaced) or turn.used > refund or splits or "reserve" in action.numbers
    ):
        raise Refusal(f"To {deed.words} takes the whole turn, and cannot share it.")
    if "wp" in action.flags and any("wp" in each.flags for each in turn.actions if each is not replaced):
        raise Refusal("Willpower buys a success only once a turn.")
    share = _share(me, action, deed.pool, refund)
    withheld = deed.pool.total - share if deed.pool else 0
    action = replace(action, dice=share, withheld=withheld, words=deed.words)
    deed = DEEDS[action.move](ahead, action) if withheld else deed

    def perform() -> None:
        if replaced:
            turn.actions.remove(replaced)
        me.commit(deed.pool, share - refund)
        turn.actions.insert(len(turn.actions) if declaring else 0, action)
        _commit_to(me, action)
        takes_all = deed.pool is None and not splits and "reserve" not in action.numbers
        turn.spent |= deed.whole_turn or takes_all
        turn.extra_actions *= not deed.whole_turn
        left = me.unspent(POOL_LIMIT) if turn.smallest is not None else None
        stays = declaring and splits and left != 0
        held = f", with {dice(share)}" if withheld else ""
        held += f", holding {left} back" if left and not stays else ""
        me.arena.say(f"{me.name} {'changes plan, and ' * bool(replaced)}will {action.words}{held}.")
        if stays:
            more = f"{dice(left)} left" if left else "dice left"
            me.arena.tell(me.sheet.told(f"{me.name} has {more}: declare more, or combat/pass to hold them.", "prompt"))
        else:
            close(me)

    return Plan(perform, deed.odds)


def close(me: Combatant) -> None:
    """They have said all that they will about one pool of dice. Quicksilver may give them another."""
    turn, fight = me.turn, me.arena.fight
    if is_declaring(me) and turn.extra_actions:
        turn.extra_actions -= 1
        kept = me.unspent(POOL_LIMIT) if turn.smallest is not None else me.sheet.scene_marks.get(IRE, 0)
        turn.bonus = kept - me.sheet.scene_marks.get(IRE, 0)
        turn.smallest, turn.used, turn.spent = None, 0, False
        more = counted(turn.extra_actions + 1, "extra action")
        me.arena.tell(me.sheet.told(f"{me.name} has {more} to declare, each with a full pool.", "prompt"))
        return
    fight.asking = False
    if is_declaring(me):
        fight.queue.remove(me.id)
    else:
        turn.committed = True


def _share(me: Combatant, action: Action, pool: Pool | None, refund: int) -> int:
    if pool is not None and pool.total < 1:
        raise Refusal(f"{pool.itemised()} leaves no dice, and an empty pool cannot be rolled. Try another way.")
    reserve, wanted = action.numbers.get("reserve", 0), action.numbers.get("dice", 0)
    if pool is None:
        left = me.unspent(_best_pool(me).total, refund)
        usual = 1 if "split" in action.flags else max(1, left) - reserve
        left = left if me.turn.used > refund or me.turn.spent or action.numbers else max(1, left)
    else:
        left = me.dice_left(pool, refund)
        # What is held back is for a defense, whose pool then counts among those that are split.
        size = min(pool.total, _best_pool(me).total) if reserve else pool.total
        usual = -(-left // 2) if "split" in action.flags else min(left, me.unspent(size, refund) - reserve)
    share = wanted or usual
    if share < 1 or share > left:
        rule = "Split actions share the smallest of their pools."
        raise Refusal(
            f"{me.name} has {dice(left)} for that, which is too few. {rule} combat/pass ends the declaration."
        )
    return share


def _best_pool(me: Combatant) -> Pool:
    """For defense."""
    usable = [defense.pool_for(me, kind) for kind in defense.KINDS if not defense.obstacle(me, kind)]
    return max(usable, key=lambda pool: pool.total, default=defense.pool_for(me, "dodge"))


def _commit_to(me: Combatant, action: Action) -> None:
    """What others can see, and act on, from the moment that it is declared."""
    if action.move == "flee" or (action.move == "move" and not action.words.startswith("walk")):
        me.turn.moving = True
    if action.move != "attack":
        return
    item = me.item(action.item)
    weapon = me.charts.weapons.get(item.key) if item else None
    ranged = "throw" in action.flags or (weapon is not None and weapon.skill not in ("melee", "brawl"))
    for target in map(me.other, action.targets):
        target.state.struck_by = me.id
        if not ranged:
            target.turn.pressed_by.append(me.id)
    if "riposte" in action.flags and is_declaring(me):
        quick = me.roll("seizes the opening, for initiative", pool_of("riposte", 2), me.difficulty(4, dexterity=False))
        me.turn.quickness = quick.successes


def _foreseen(me: Combatant) -> Combatant:
    """The fighter as they will be if what they have already declared comes off."""
    if not me.turn.actions:
        return me
    fight = deepcopy(me.arena.fight)
    arena: DreamingArena = Arena(fight=fight, sheets=dict(me.arena.sheets), dice=lambda sides: sides - 1, quiet=True)
    ahead = Combatant(me.rules, arena, arena.fighter(me.id))
    for action in me.turn.actions:
        try:
            if action.move in _PREPARATIONS:
                DEEDS[action.move](ahead, action).perform()
            elif action.move == "attack":
                attack.set_about(ahead, strike.work_out(ahead, action))
        except Refusal:
            continue
    return ahead


# The moves


def attack_move(me: Combatant, intent: Intent) -> Plan:
    flags = (*strike.FLAGS, *me.charts.maneuvers, duel.FORSWEAR)
    action = orders.read(me, intent, flags, (*orders.SHARING, "yards"), gear=True)
    named = () if intent.move == "attack" else (intent.move,)
    action = replace(action, move="attack", flags=named + action.flags, targets=action.targets or _likeliest(me))
    ahead = _foreseen(me) if is_declaring(me) else me
    if not action.flags and action.item is None and (instead := _before_attacking(ahead, action)):
        return declare(me, instead)
    if "both" in action.flags:
        return _with_both(me, action)
    item = strike.work_out(ahead, action).item
    return declare(me, replace(action, item=item.number if item else None))


def _likeliest(me: Combatant) -> tuple[int, ...]:
    foes = [me.other(foe.id) for foe in me.rules.enemies(me.arena, me.state)]
    return tuple(foe.id for foe in sorted(foes, key=lambda foe: (foe.id != me.state.struck_by, me.yards_to(foe)))[:1])


def _before_attacking(me: Combatant, action: Action) -> Action | None:
    """What a plain attack turns into, when something stands in its way."""
    target, held = me.target(action), me.weapons()
    item, weapon = held[0] if held else (None, None)
    dropped = me.item(me.state.dropped)
    if weapon and weapon.shoots:
        reach = 2 * weapon.range
    elif weapon and weapon.skill == "athletics":
        reach = 10 * me.sheet["strength"]
    else:
        reach = WALK + (strike.MELEE_REACH if weapon and weapon.skill == "melee" else strike.TOUCH)
    far = me.yards_to(target) > reach
    remedies = {
        "wrestle": me.is_grappling,
        "stand": me.state.prone and (far or not (weapon and weapon.shoots)),
        "draw": not held and dropped and dropped.key in me.charts.weapons and not dropped.ready,
        "unjam": item and item.number in me.state.jammed,
        "reload": item and weapon and weapon.rounds and not item.loaded and item.spare != 0,
        "move": far,
    }
    if move := next((move for move, needed in remedies.items() if needed), ""):
        return Action(move=move, targets=action.targets * (move == "move"), numbers=action.numbers)
    try:
        strike.work_out(me, action)
    except Refusal:
        return None if me.turn.shots else replace(action, flags=("punch",))
    return None


def _with_both(me: Combatant, action: Action) -> Plan:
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


def defend(me: Combatant, intent: Intent) -> Plan:
    """An answer to the attack at hand, or else what the rest of the turn's dice are for."""
    if blow := me.arena.fight.blow:
        return (defense.take if intent.move == "take" else defense.answer)(me, intent, blow)
    kind = intent.move
    if kind == "take":
        raise Refusal("No attack is waiting for an answer.")
    action = orders.read(me, intent, ("riposte",) * (kind == "parry"), ())
    if why := defense.obstacle(me, kind):
        raise Refusal(why)
    if (left := me.dice_left(defense.pool_for(me, kind))) < 1:
        raise Refusal(f"{me.name} has no dice left to {kind} with. Split actions share the smallest of their pools.")

    def perform() -> None:
        me.turn.guard, me.turn.counter, me.turn.extra_actions = kind, bool(action.flags), 0
        me.arena.say(f"{me.name} will {kind}{' and riposte' * me.turn.counter}, with {dice(left)}.")
        close(me)

    return Plan(perform)


def pass_turn(me: Combatant, intent: Intent) -> Plan:
    orders.read(me, intent, numbers=())

    def perform() -> None:
        turn = me.turn
        if not is_declaring(me):
            turn.used -= sum(action.dice for action in turn.actions)
            turn.actions, turn.used = [], max(0, turn.used)
        turn.extra_actions = 0
        me.arena.say(f"{me.name} {'holds the rest back' if turn.actions else 'passes, and stays on guard'}.")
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
        me.arena.say(f"{me.name} yields, and waits for a moment to act.")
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
