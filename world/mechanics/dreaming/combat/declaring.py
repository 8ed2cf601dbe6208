"""Declaring actions, and sharing the turn's dice among them."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace

from ...errors import Refusal
from ...fights.protocol import Plan
from ...pool import POOL_LIMIT, Pool, pool_of
from ...prose import counted, dice
from ..sheet import IRE, IRE_BOTCHED
from . import actions, attack, defense, magic, strike
from .combatant import Combatant, Deed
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
    "invoke": magic.invoke,
    "unleash": magic.unleash,
    "wyrd": magic.invoke_wyrd,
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
    ahead = foreseen(me) if declaring else me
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
    if deed.pool and deed.side_dice and share + deed.side_dice > me.unspent(deed.pool.total, refund):
        raise Refusal("A bunk in the same turn takes one of the dice. Lower split=, or leave it out and wait a turn.")
    withheld = deed.pool.total - share if deed.pool else 0
    action = replace(action, dice=share, withheld=withheld, words=deed.words)
    deed = DEEDS[action.move](ahead, action) if withheld else deed

    def perform() -> None:
        if replaced:
            me.give_up(replaced)
        me.commit(deed.pool, share + deed.side_dice)
        turn.actions.insert(len(turn.actions) if declaring else 0, action)
        _commit_to(me, action)
        takes_all = deed.pool is None and not splits and "reserve" not in action.numbers
        turn.spent |= deed.whole_turn or takes_all
        turn.extra_actions *= not deed.whole_turn
        left = me.unspent(POOL_LIMIT) if turn.smallest is not None else None
        stays = declaring and splits and left != 0
        held = f", with {dice(share)}" if withheld else ""
        guard = me.dice_left(_best_pool(me)) if left and not stays else 0
        held += f", holding {guard} back" if guard else ""
        me.arena.say(f"{me.name} {'changes plan, and ' * bool(replaced)}will {action.words}{held}.")
        if stays:
            more = f"{dice(left)} left" if left else "dice left"
            is_open = left and not me.dice_left(_best_pool(me))
            advice = "declare more. No defense can use them" if is_open else "declare more, or combat/pass to hold them"
            me.arena.tell(me.sheet.told(f"{me.name} has {more}: {advice}.", "prompt"))
        else:
            close(me)

    return Plan(perform, deed.odds)


def close(me: Combatant) -> None:
    """They have said all that they will about one pool of dice. Quicksilver may give them another."""
    turn, fight = me.turn, me.arena.fight
    if is_declaring(me) and turn.extra_actions:
        turn.extra_actions -= 1
        kept = me.unspent(POOL_LIMIT) if turn.smallest is not None else me.sheet.marks(IRE)
        turn.bonus = kept - me.sheet.marks(IRE)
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
    share, curse = wanted or usual, me.sheet.marks(IRE_BOTCHED)
    # Each action keeps a die, so there can be no more of them than the botched Ire leaves.
    if pool is not None and curse and not refund and len(me.turn.actions) >= max(1, me.turn.used + left - curse):
        left = 0
    if share < 1 or share > left:
        rule = "Split actions share the smallest of their pools."
        raise Refusal(
            f"{me.name} has {dice(left)} for that, which is too few. {rule} combat/pass ends the declaration."
        )
    return share


def _best_pool(me: Combatant) -> Pool:
    """For defense. With a foe who can shoot, only a dodge is sure to serve."""
    foes = (me.other(foe.id) for foe in me.rules.enemies(me.arena, me.state))
    under_fire = any(weapon.shoots or weapon.skill == "athletics" for foe in foes for _, weapon in foe.weapons())
    usable = [defense.pool_for(me, kind) for kind in defense.KINDS if not (under_fire or defense.obstacle(me, kind))]
    return max(usable, key=lambda pool: pool.total, default=defense.pool_for(me, "dodge"))


def _commit_to(me: Combatant, action: Action) -> None:
    """What others can see, and act on, from the moment that it is declared."""
    on_foot = action.move in ("flee", "move") and not action.words.startswith(("walk", "limp"))
    if on_foot or not set(action.flags).isdisjoint(strike.GAITS):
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


def foreseen(me: Combatant) -> Combatant:
    """The fighter as they will be if what they have already declared comes off."""
    if not me.turn.actions:
        return me
    fight = deepcopy(me.arena.fight)
    arena: DreamingArena = replace(
        me.arena,
        fight=fight,
        sheets=dict(me.arena.sheets),
        dice=lambda sides: sides - 1,
        quiet=True,
        events=[],
        triggers=[],
    )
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
