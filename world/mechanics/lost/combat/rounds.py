"""Initiative, surprise, and the start and end of each turn."""

from typing import TYPE_CHECKING

from ... import conditions
from ...contest import TIE_LIMIT
from ...dice import Dice
from ...effects import expiry
from ...effects.active import Effect
from ...effects.in_force import figure, forbidding, in_force
from ...fights import engine
from ...pool import Pool, pool_of
from ...sheet import with_fields
from .. import health
from ..dice import SIDES
from ..rolls import roll, trait_pool
from ..sheet import LostSheet, initiative
from . import grapple, rewind
from .common import BOUND, PRONE, STUNNED, in_hand, is_in_state, shake_off
from .state import LostArena, LostFighter

if TYPE_CHECKING:
    from .rules import LostCombat

TURNS_A_MINUTE = 20


def roll_initiative(rules: "LostCombat", arena: LostArena, fighter: LostFighter) -> None:
    renew(arena, fighter)
    sheet = arena.sheets[fighter.id]
    pool = initiative_pool(rules, sheet, arena.dice)
    fighter.initiative, fighter.quickness = pool.total, _quickness(rules, sheet)
    arena.tell(sheet.told(f"{sheet.name}'s initiative: {pool.itemised()} = {pool.total}."))


def initiative_pool(rules: "LostCombat", sheet: LostSheet, dice: Dice) -> Pool:
    item, _ = in_hand(rules, sheet)
    pool = pool_of("d10", dice(SIDES)).plus("Initiative", initiative(sheet, rules))
    return pool.plus(item.key if item else "", _weapon_penalty(rules, sheet))


def _weapon_penalty(rules: "LostCombat", sheet: LostSheet) -> int:
    item, weapon = in_hand(rules, sheet)
    tags = ("conjured", item.conjured_by) if item and item.conjured_by else ()
    return min(max(0, weapon.initiative), figure(sheet, rules.charts, "weapon initiative", weapon.initiative, tags))


def _quickness(rules: "LostCombat", sheet: LostSheet) -> int:
    """Initiative is rolled once, but follows effects, and a weapon that one of them made."""
    is_conjured = any(item.conjured_by and item.ready for item in sheet.gear)
    return initiative(sheet, rules) + (_weapon_penalty(rules, sheet) if is_conjured else 0)


def in_order(rules: "LostCombat", arena: LostArena) -> list[LostFighter]:
    """Ties go to the higher Initiative trait, and then to whoever came first."""
    return sorted(arena.fighters, key=lambda f: (-f.initiative, -initiative(arena.sheets[f.id], rules)))


def spring_ambush(rules: "LostCombat", arena: LostArena, ambushers: tuple[int, ...]) -> None:
    """Each victim contests the least stealthy of those who lie in wait."""
    hiding = {id: trait_pool(arena.sheets[id], rules, ("dexterity", "stealth")) for id in ambushers}
    lurker = arena.fighter(min(hiding, key=lambda id: hiding[id].total))
    sides = {arena.fighter(id).side for id in ambushers}
    for victim in (fighter for fighter in arena.fighters if fighter.side not in sides):
        if is_in_state(arena, victim.id, "never surprised") or forbidding(
            arena.sheets[lurker.id], rules.charts, "hiding"
        ):
            arena.say(f"{victim.name} sees it coming.")
            continue
        alert = trait_pool(arena.sheets[victim.id], rules, ("wits", "composure"), ("ambush",))
        for _ in range(TIE_LIMIT):
            hidden = roll(arena, lurker.id, f"{lurker.name} lies in wait", hiding[lurker.id]).successes
            noticed = roll(arena, victim.id, f"{victim.name} may notice", alert).successes
            if hidden != noticed:
                break
        if hidden > noticed:
            victim.surprised = True
            arena.trigger("surprised", victim.id, lurker.id)
            arena.say(f"{victim.name} is surprised: no action and no Defense in the first turn.", "bad")


def open_round(rules: "LostCombat", arena: LostArena) -> None:
    for fighter in arena.fighters:
        fighter.defenses_used, fighter.delayed, fighter.missed_action = 0, False, False
        if fighter.quickness is not None and (shift := _quickness(rules, arena.sheets[fighter.id]) - fighter.quickness):
            fighter.initiative, fighter.quickness = fighter.initiative + shift, fighter.quickness + shift
    arena.fight.queue = [fighter.id for fighter in in_order(rules, arena) if not fighter.out]
    rewind.remember(rules, arena)


def close_round(rules: "LostCombat", arena: LostArena) -> None:
    for fighter in arena.fighters:
        fighter.surprised = False
        sheet = arena.sheets[fighter.id]
        if fighter.out:
            continue
        fighter.dying_for = fighter.dying_for + 1 if health.is_dying(sheet, rules) else 0
        interval = 1 if rules.options.dying == "turn" else TURNS_A_MINUTE
        sink = fighter.dying_for > 0 and fighter.dying_for % interval == 0
        if sink or sheet.bleeding:
            arena.apply(health.worsen(sheet, rules, bleed=True, sink=sink))
        renew(arena, fighter)
        expiry.passes(arena, fighter.id, "turn")
    arena.fight.round += 1


def renew(arena: LostArena, fighter: LostFighter) -> None:
    """This turn's Willpower and Glamour. What was gathered for a power is lost after a turn with nothing added."""
    sheet = arena.sheets[fighter.id]
    if sheet.gathering and not sheet.glamour_this_turn:
        arena.tell(sheet.told(f"The Glamour that {sheet.name} gathered slips away."))
        sheet = arena.put(with_fields(sheet, gathering="", gathered=0))
    if sheet.willed or sheet.glamour_this_turn:
        arena.put(with_fields(sheet, willed=False, glamour_this_turn=0))


def open_action(rules: "LostCombat", arena: LostArena, fighter: LostFighter) -> bool:
    """Whether they get to act."""
    sheet = arena.sheets[fighter.id]
    if fighter.out or rules.unable(sheet):
        return False
    if fighter.delayed:
        return not _loses_action(arena, fighter)
    fighter.guard = "up"
    if health.last_box(sheet, rules) == "bashing" and not is_in_state(arena, fighter.id, "never faints"):
        lead, force = f"{fighter.name} fights to stay conscious", in_force(sheet, rules.charts)
        if not roll(
            arena, fighter.id, lead, pool_of("Stamina", force.rating("stamina")) + force.pool("staying conscious")
        ).successes:
            arena.put(conditions.having(arena.sheets[fighter.id], Effect(key=health.UNCONSCIOUS)))
            arena.say(f"{fighter.name} falls unconscious.", "bad")
            return False
    if _loses_action(arena, fighter):
        return False
    if fighter.frozen:
        fighter.frozen = 0
        arena.say(f"{fighter.name} can move again.")
    caught = fighter.grappling is not None or any(is_in_state(arena, fighter.id, state) for state in (BOUND, PRONE))
    if fighter.fleeing and not caught:
        engine.withdraw(rules, arena, fighter.id, "fled")
        return False
    fighter.fleeing = False
    return True


def release_the_fallen(rules: "LostCombat", arena: LostArena) -> None:
    for fighter in arena.fighters:
        if fighter.grappling is not None and rules.unable(arena.sheets[fighter.id]):
            grapple.let_go(arena, fighter)


def _loses_action(arena: LostArena, fighter: LostFighter) -> bool:
    if excuse := _excuse(arena, fighter):
        fighter.aim, fighter.aiming_at, fighter.reloading = 0, None, 0
        arena.say(f"{fighter.name} is {excuse}, and cannot act.")
    return bool(excuse)


def _excuse(arena: LostArena, fighter: LostFighter) -> str:
    if is_in_state(arena, fighter.id, STUNNED):
        shake_off(arena, fighter.id, STUNNED)
        return "stunned"
    if fighter.surprised:
        return "surprised"
    if fighter.frozen == arena.fight.round or fighter.owes_action:
        fighter.missed_action, fighter.owes_action = True, False
        return "frozen"
    return ""
