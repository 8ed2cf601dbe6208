"""Making an attack: the roll, the defense, and what follows."""

from dataclasses import replace

from ... import gear
from ...errors import Refusal
from ...fights.state import move_towards
from ...pages import Page, Text, hint
from ...prose import dice
from ...sheet import unmarked
from ..dice import Throw, manner_of
from ..odds import chances
from ..sheet import BEHIND
from ..tempers import buy_success, spend_glamour, spend_willpower
from . import damage, defense, duel, maneuvers
from .combatant import Combatant, Deed
from .state import Action, Blow
from .strike import Strike, costs_willpower, fights_two_handed, is_a_c20_bite, work_out


def deed(me: Combatant, action: Action) -> Deed:
    strike = work_out(me, action)
    duel.check_weapon(me, action, strike.weapon)

    def perform() -> None:
        kind = ("ranged",) * strike.ranged + ("gunfire",) * (strike.weapon.skill == "firearms")
        is_unreal = maneuvers.harm_of(me, strike) == "chimerical" and "stroke" not in action.flags
        kind += ("unreal",) * is_unreal + ("mundane",) * (not me.sees_the_fae)
        me.arena.fight.blow = Blow(attacker=me.id, action=replace(action, flags=action.flags + kind))

    return Deed(
        words=f"attack {strike.aim} ({strike.means})",
        perform=perform,
        pool=strike.pool,
        odds=lambda: _odds(me, strike),
    )


def resolve(me: Combatant, blow: Blow) -> None:
    """Every target has answered."""
    me.arena.fight.blow = None
    try:
        strike = work_out(me, blow.action)
    except Refusal as refusal:
        # A storyteller, or a free move, has changed things while the defender chose.
        me.arena.say(f"{me.name}'s attack comes to nothing. {refusal}")
        return
    set_about(me, strike)
    target, thrown = strike.targets[0], None
    if target.is_helpless and len(strike.targets) == 1:
        me.arena.say(f"{me.name} attacks {target.name} ({strike.means}), who is helpless: no roll is needed.")
        shares = [max(maneuvers.SLAM_NEEDS, target.rating("strength") + 1, target.rating("stamina"))]
        shares = shares if strike.maneuver.effect else [1]
    else:
        lead = f"attacks {strike.aim} ({strike.means})"
        thrown = me.act(lead, strike.rolled, strike.difficulty, strike.action.flags)
        shares = (
            sprayed(thrown.successes, len(strike.targets)) if "spray" in strike.action.flags else [thrown.successes]
        )
    for target, share, answer in zip(strike.targets, shares, blow.defenses, strict=True):
        if left := defense.blunt(target, me, strike, answer, share):
            maneuvers.land(me, target, strike, left)
        else:
            me.arena.say(f"{me.name} misses {target.name}.")
            maneuvers.miss(me, strike, failed=not share)
        _counter(target, me)
    _follow_through(me, strike, thrown)


def sprayed(successes: int, targets: int) -> list[int]:
    """Evenly, with the odd ones to those named first. A lone target meets only half."""
    if targets == 1:
        return [successes // 2]
    each, odd = divmod(successes, targets)
    return [each + (at < odd) for at in range(targets)]


def set_about(me: Combatant, strike: Strike) -> None:
    arena, flags = me.arena, strike.action.flags
    duel.note_weapon(me, strike.weapon)
    if "stroke" in flags or is_a_c20_bite(me, strike):
        arena.apply(spend_glamour(me.sheet, me.rules, 1))
    if costs_willpower(me, strike):
        arena.apply(spend_willpower(me.sheet, me.rules))
    if "dolorous" in flags and strike.item:
        me.turn.made_real = strike.item.number
    if "wp" in flags:
        arena.apply(buy_success(me.sheet, me.rules))
    for seen_by in (target.id for target in strike.targets if me.sheet.mark(BEHIND, target.id)):
        arena.put(unmarked(me.sheet, BEHIND, seen_by))
    if strike.gait:
        me.spoil_aims()
    if strike.steps:
        move_towards(me.state, strike.targets[0].state, strike.steps)
    if not strike.ranged:
        me.state.cover = ""
    elif strike.item and strike.weapon.shoots:
        arena.put(gear.fired(me.sheet, strike.item, strike.rounds))
        me.turn.shots += 1
    me.state.aim, me.state.aiming_at, me.state.parried = 0, None, None


def _counter(me: Combatant, attacker: Combatant) -> None:
    """A riposte comes at once, on the dice that the parry left."""
    pool = me.pool("dexterity", "melee")
    if me.turn.counter and me.state.parried == attacker.id and (left := me.dice_left(pool)) > 0:
        me.commit(pool, left)
        riposte = Action(move="attack", targets=(attacker.id,), flags=("riposte",), words="riposte")
        me.turn.actions.insert(0, replace(riposte, dice=left, withheld=pool.total - left))
        me.turn.counter, me.turn.committed = False, True
        me.arena.fight.queue = [me.id, *(id for id in me.arena.fight.queue if id != me.id)]


def _follow_through(me: Combatant, strike: Strike, thrown: Throw | None) -> None:
    item = me.item(strike.item.number) if strike.item else None
    if item and strike.ranged and not strike.weapon.shoots:
        me.drop(item, "has left their hand")
        me.state.thrown[item.number] = strike.targets[0].state.position
    elif thrown and thrown.botched:
        _botch(me, strike)
    mount = me.mount()
    if me.state.mounted and strike.weapon.skill == "firearms" and mount and not mount.trained:
        calm = me.roll("steadies a panicked mount", me.pool("dexterity", "ride"), me.difficulty(7))
        if not calm.successes:
            me.fall("is thrown")


def _botch(me: Combatant, strike: Strike) -> None:
    item = me.item(strike.item.number) if strike.item else None
    if me.state.mounted:
        me.fall("loses control of the mount, and falls")
        damage.wound(me, 1, "real")
    elif item is None or not strike.weapon.hands:
        me.fall("overreaches, and falls")
    elif strike.weapon.skill == "firearms":
        me.state.jammed.append(item.number)
        me.arena.say(f"{me.name}'s {item.key} jams.", "bad")
    elif len(me.hand_weapons()) > 1 and not fights_two_handed(me):
        me.arena.say(f"{me.name} gets tangled in two weapons.", "bad")
        damage.wound(me, 2, strike.weapon.harm)
    elif strike.weapon.harm == "iron" and not strike.ranged:
        maneuvers.shatter(me, strike)
    else:
        me.drop(item, "flies from their grip")


def _odds(me: Combatant, strike: Strike) -> Page:
    pool, flags = me.final(strike.rolled), strike.action.flags
    manner = manner_of(me.rules, pool, specialty="spec" in flags, willpower="wp" in flags)
    difficulty = strike.difficulty.bent_by(pool)
    size = f"{pool.itemised()} = {dice(max(0, pool.total))} at {difficulty.itemised()}"
    return [
        Text(f"Against {strike.aim} ({strike.means}): {size}."),
        *chances(max(0, pool.total), difficulty.value, manner).page(),
        hint(f"That is before any defense. Damage dice: {maneuvers.damage_dice(me, strike, 1).itemised()}."),
    ]
