"""Running after somebody who flees."""

from ...difficulty import USUAL
from .combatant import Combatant
from .strike import MELEE_REACH


def is_bolting(me: Combatant) -> bool:
    return me.state.fleeing or any(action.move == "flee" for action in me.turn.actions)


def is_lame(me: Combatant) -> bool:
    return me.forbidden("running") and not me.state.mounted


def is_caught(quarry: Combatant) -> bool:
    """Their successes are their lead, which a pursuer must match."""
    chasing = (quarry.other(each.id) for each in quarry.arena.fighters if each.turn.chasing == quarry.id)
    able = [me for me in chasing if not (me.is_down or me.is_grappling or me.state.prone)]
    pursuers = [me for me in able if me.yards_to(quarry) <= MELEE_REACH]
    if not pursuers:
        return False
    lead = 0 if is_lame(quarry) else _run(quarry, "runs for it")
    for me in pursuers:
        if is_lame(quarry) or _run(me, f"pursues {quarry.name}") >= max(1, lead):
            me.arena.say(f"{me.name} catches up with {quarry.name}, who is still in the fight.")
            return True
    return False


def _run(me: Combatant, lead: str) -> int:
    skill = "ride" if me.state.mounted else "athletics"
    return me.roll(lead, me.pool("dexterity", skill), me.difficulty(USUAL)).successes
