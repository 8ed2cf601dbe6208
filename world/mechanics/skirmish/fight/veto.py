"""The storyteller's word that an attack, as it was posed, could not have hurt anyone."""

from dataclasses import replace

from ... import conditions
from ...errors import Refusal
from ...sheet import marked
from ...stage import Stage
from ..charts import DESTROYED
from ..health import within_bounds
from ..sheet import CRITICALS, Blow, Rules, SkirmishSheet, harm, health_reading
from .state import Ring


def void_pending(arena: Ring, attacker: int) -> bool:
    """Whether they had an attack still waiting for its defense."""
    attack = arena.fight.pending
    if attack is None or attack.attacker != attacker or attack.upkeep or attack.by_summons:
        return False
    if attack.vetoed:
        raise Refusal("That attack is already vetoed.")
    arena.fight.pending = replace(attack, vetoed=True)
    return True


def last_blow(attacker: SkirmishSheet) -> Blow:
    if attacker.last_blow is None:
        raise Refusal(f"{attacker.name}'s last attack harmed no character, so there is nothing to veto. See help undo.")
    return attacker.last_blow


def take_back(stage: Stage[SkirmishSheet], rules: Rules, attacker: SkirmishSheet) -> None:
    """The turn and the ammunition stay spent."""
    blow = last_blow(attacker)
    target = stage.sheets[blow.target]
    if blow.bane:
        target = replace(target, bane_wounds=max(0, target.bane_wounds - blow.damage))
    else:
        target = replace(target, wounds=max(0, target.wounds - blow.damage))
    target = marked(target, CRITICALS, count=-blow.critical)
    target = stage.put(conditions.without(target, DESTROYED) if blow.destroyed else target)
    stage.put(within_bounds(replace(attacker, last_blow=None, wounds=attacker.wounds + blow.fed), rules))
    stage.say(f"It does 0 damage to {target.name}" + (", and is no critical." if blow.critical else "."), "good")
    stage.tell(target.told(f"{target.name} has {health_reading(target, rules)}."))


def restore_progress(arena: Ring, attacker: int, target: int) -> None:
    """Give back an escape or a concentration that the blow spoiled, if they have not acted or been attacked since."""
    fighter = arena.fighter(target)
    (fled_turns, focus), fighter.spoiled = fighter.spoiled, (0, None)
    fighter.harm_seen = harm(arena.sheets[target])
    if fighter.struck_by == attacker and not any(
        other.hold and other.hold.target == target for other in arena.fighters
    ):
        fighter.fled_turns = fighter.fled_turns or fled_turns
        fighter.focus = fighter.focus or (focus if focus and focus.turns_left else None)
