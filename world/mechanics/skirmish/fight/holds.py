"""Who is holding whom, and what that does."""

from ...errors import Refusal
from ...fights import engine
from ...fights.protocol import Plan
from ...fights.state import Intent
from ...prose import titled
from ..dice import margin
from . import turns
from .state import Attack, Combat, Combatant, Hold, Ring


def holders(arena: Ring, fighter: Combatant) -> list[Combatant]:
    return [other for other in arena.fighters if other.hold and other.hold.target == fighter.id]


def grips(holder: Combatant, target: Combatant) -> bool:
    """At close quarters."""
    return holder.hold is not None and holder.hold.target == target.id and not holder.hold.far


def is_grappling(arena: Ring, fighter: Combatant) -> bool:
    return any(grips(fighter, other) or grips(other, fighter) for other in arena.fighters)


def dodge_penalty(arena: Ring, defender: Combatant, attack: Attack) -> int:
    """A hold hampers both against anyone else; one at long range hampers only the held. The strongest counts."""
    attacker = None if attack.by_summons else attack.attacker
    holds = [other.hold for other in holders(arena, defender) if other.hold and other.id != attacker]
    if defender.hold and not defender.hold.far and defender.hold.target != attacker:
        holds.append(defender.hold)
    return max((hold.strength for hold in holds), default=0)


def require_free_hands(arena: Ring, me: Combatant) -> None:
    if me.hold and not me.hold.far:
        held = arena.fighter(me.hold.target).name
        raise Refusal(f"{me.name} is holding {held}, and has no hands for that. combat/release lets go.")


def let_go(arena: Ring, holder: Combatant) -> None:
    if holder.hold:
        arena.say(f"{holder.name} lets go of {arena.fighter(holder.hold.target).name}.")
        holder.hold = None


def untangle(arena: Ring, fighter: Combatant) -> None:
    for holder in (fighter, *holders(arena, fighter)):
        holder.hold = None


def upkeep(me: Combatant, hold: Hold, dice: int) -> Attack:
    return Attack(
        attacker=me.id,
        target=hold.target,
        deed="keeps up the hold on {}",
        roll="magic" if hold.power else "grab",
        source=titled(hold.power),
        bonus=dice,
        damage=False,
        hold="far" if hold.far else "near",
        upkeep=True,
    )


def settle(arena: Ring, attack: Attack, won_by: int, *, botched: bool) -> None:
    """A tie leaves things as they were."""
    holder, target = arena.fighter(attack.attacker), arena.fighter(attack.target)
    old = holder.hold if holder.hold and holder.hold.target == target.id else None
    if won_by > 0:
        if not old:
            let_go(arena, holder)
        power = old.power if old and attack.upkeep else attack.power if attack.roll == "magic" else ""
        holder.hold = Hold(target=target.id, strength=won_by, power=power, far=attack.hold == "far")
        arena.fight.hold_rolled = True
        hampered = f"{target.name} is" if attack.hold == "far" else "both are"
        arena.say(f"{holder.name} has hold of {target.name}: {hampered} at -{won_by} to dodge anyone else.")
        turns.stop_fleeing(arena, target)
        turns.interrupt(arena, target)
    elif old and (won_by < 0 or botched):
        holder.hold = None
        arena.say(f"{target.name} gets free of {holder.name}.", "good")
    elif old:
        arena.say(f"The hold on {target.name} stays as it was.")
    elif not attack.damage and not botched:
        arena.say(f"{target.name} is not caught.")


def plan_break(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    engine.no_options(intent)
    if not holders(arena, me):
        raise Refusal(f"Nobody is holding {me.name}.")

    def wrench() -> None:
        arena.say(f"{me.name} tries to break free.")
        mine = turns.roll(rules, arena, me, "struggle")
        for holder in holders(arena, me):
            theirs = turns.roll(rules, arena, holder, "magic" if holder.hold and holder.hold.power else "grab")
            if margin(mine, theirs) > 0:
                holder.hold = None
                arena.say(f"{me.name} gets free of {holder.name}.", "good")
            else:
                arena.say(f"{holder.name} holds on.")

    return turns.action(arena, me, wrench, lambda: turns.opposed_odds(turns.check_for(rules, arena, me, "struggle")))
