"""What a hit does. Each maneuver's figures are data; its special result is one small rule here."""

from collections.abc import Callable

from ... import gear
from ...difficulty import Difficulty
from ...pool import Pool, pool_of
from ...prose import DAY
from ...sheet import label_of, marked, unmarked
from .. import health
from ..charts import HEALTH_LEVELS
from ..sheet import ENCHANTED, extra_levels, is_wyrd
from . import damage
from .combatant import Combatant
from .strike import Strike

SLAM_NEEDS = 3


def land(me: Combatant, target: Combatant, strike: Strike, successes: int) -> None:
    if "stroke" in strike.action.flags:
        me.arena.put(
            marked(
                unmarked(target.sheet, ENCHANTED), ENCHANTED, unit="time", ends_at=me.arena.now + DAY, period=float(DAY)
            )
        )
        me.arena.say(f"The stroke does {target.name} no harm, and enchants them for a day.")
    elif harm_of(me, strike) == "chimerical" and not target.sees_the_fae:
        damage.pass_through(me, target)
    else:
        _EFFECTS.get(strike.maneuver.effect or "", _wound)(me, target, strike, successes)


def miss(me: Combatant, strike: Strike, *, failed: bool) -> None:
    """`failed` is by their own roll, and not by a defense."""
    if strike.maneuver.effect == "slam":
        _slam(me, strike.targets[0], strike, 0)
    elif strike.maneuver.effect == "grapple" and failed:
        me.fall("grabs at air, and falls")


def damage_dice(me: Combatant, strike: Strike, successes: int) -> Pool:
    weapon = strike.weapon
    pool = Pool() if weapon.shoots else pool_of("Strength", me.rating("strength"))
    adds = weapon.skill == "firearms" or (weapon.shoots and me.rules.options.archery_adds_damage)
    pool = pool.plus(strike.item.key if strike.item else "", weapon.damage)
    pool = pool.plus("Glamour", int("bite" in strike.tags and me.rules.options.c20_bite))
    return pool.plus(strike.name, strike.maneuver.damage).plus("successes", successes * adds)


def harm_of(me: Combatant, strike: Strike) -> health.Harm:
    return "real" if "dolorous" in strike.action.flags else me.harm_of(strike.item, strike.weapon)


def _wound(
    me: Combatant, target: Combatant, strike: Strike, successes: int, soak_with: tuple[str, ...] = ("stamina",)
) -> int:
    dice = damage_dice(me, strike, successes)
    rolled, lost = damage.deal(
        me, target, dice, harm_of(me, strike), automatic=strike.gait, tags=strike.tags, soak_with=soak_with
    )
    if strike.gait and strike.item and rolled >= dice.total:
        against = Difficulty(5 if "cavalry" in strike.weapon.tags else 7)
        grip = me.roll(f"holds on to the {strike.item.key}", pool_of("Strength", me.rating("strength")), against)
        if not grip.successes and "brittle" in strike.weapon.tags:
            shatter(me, strike)
        elif not grip.successes:
            me.drop(strike.item, "is torn away")
    return lost


def shatter(me: Combatant, strike: Strike) -> None:
    if strike.item:
        me.arena.put(gear.without(me.sheet, strike.item))
        me.arena.say(f"{me.name}'s {strike.item.key} shatters.", "bad")


def _keeps_footing(target: Combatant, successes: int) -> None:
    if not target.is_down and not target.state.prone:
        pool, against = target.pool("dexterity", "athletics"), target.difficulty(successes + 3)
        if not target.roll("tries to stay up", pool, against).successes:
            target.fall()


def _slam(me: Combatant, target: Combatant, strike: Strike, successes: int) -> None:
    if successes < SLAM_NEEDS:
        me.fall(f"is short of {SLAM_NEEDS} successes, and goes sprawling")
        me.turn.actions, me.turn.spent = [], True
        damage.wound(me, SLAM_NEEDS - successes, "real")
        return
    dice = damage_dice(me, strike, 0).plus("successes", successes - SLAM_NEEDS)
    damage.deal(me, target, dice, harm_of(me, strike))
    _keeps_footing(target, successes)
    target.turn.off_balance = True
    me.arena.say(f"{target.name} is off balance: +2 difficulty for the rest of the turn.")


def _grapple(me: Combatant, target: Combatant, strike: Strike, successes: int) -> None:
    target.turn.actions = [action for action in target.turn.actions if action.move != "attack"]
    target.turn.seized, target.turn.counter = True, False
    if successes > target.rating("strength"):
        pin(me, target)
    else:
        me.arena.say(f"{target.name} is too strong to pin, but loses any attack this turn.")


def pin(me: Combatant, target: Combatant) -> None:
    target.let_go()
    target.lose_focus()
    me.state.holding, target.state.held_by, target.state.mounted = target.id, me.id, False
    me.arena.say(f"{me.name} pins {target.name}. From next turn, either can combat/wrestle.")


def _cripple(target: Combatant, strike: Strike, arm: str, leg: str) -> None:
    if not health.worst(target.sheet):
        return  # Extra levels took it all.
    is_leg = "leg" in strike.action.flags
    target.suffer(leg if is_leg else arm)
    if is_leg:
        target.fall()
    elif held := [item for item, weapon in target.weapons() if weapon.hands]:
        target.drop(held[0], "drops")


def _break(me: Combatant, target: Combatant, strike: Strike, successes: int) -> None:
    if _wound(me, target, strike, successes) and label_of(target.sheet, me.charts, "kith") != "sluagh":
        _cripple(target, strike, "broken arm", "broken leg")


def _slice(me: Combatant, target: Combatant, strike: Strike, successes: int) -> None:
    if _wound(me, target, strike, successes) >= 2:
        _cripple(target, strike, "cut wrist", "hamstrung")


def _snap(me: Combatant, target: Combatant, strike: Strike, successes: int) -> None:
    if _wound(me, target, strike, successes, ("stamina", "strength")) and not target.sheet.death:
        harm, wounds = harm_of(me, strike), target.sheet.wounds
        harm = "real" if harm == "chimerical" and is_wyrd(target.sheet) else harm
        left = HEALTH_LEVELS - (wounds.chimerical if harm == "chimerical" else wounds.bodily)
        fatal = target.sheet.npc or me.rules.options.neck_snap_kills
        if rest := left + extra_levels(target.sheet, me.rules) + fatal:
            damage.wound(target, rest, harm)
        if not fatal:
            target.suffer("broken neck")


def _sweep(me: Combatant, target: Combatant, strike: Strike, successes: int) -> None:
    target.fall("is swept to the ground")


def _sap(me: Combatant, target: Combatant, strike: Strike, successes: int) -> None:
    stamina = pool_of("Stamina", target.rating("stamina"))
    if successes < stamina.total:
        me.arena.say(f"{target.name} shakes it off.")
    elif not target.roll("fights to stay awake", stamina, Difficulty(8)).successes:
        if not health.worst(target.sheet):
            damage.wound(target, 1, harm_of(me, strike))
        target.suffer("unconscious", for_scene=True)


_EFFECTS: dict[str, Callable[[Combatant, Combatant, Strike, int], object]] = {
    "slam": _slam,
    "grapple": _grapple,
    "break": _break,
    "snap": _snap,
    "sweep": _sweep,
    "slice": _slice,
    "sap": _sap,
}
