"""The moves that are not attacks."""

from typing import TYPE_CHECKING

from ... import conditions, gear
from ...effects.active import Effect
from ...effects.in_force import require_free as require_not_banned
from ...errors import Refusal
from ...fights.engine import no_options, one_target
from ...fights.protocol import Plan
from ...fights.state import Intent, distance, move_towards, require_within
from ...words import number
from .. import treatment
from ..resources import push
from ..rolls import WILLPOWER_DICE, roll
from . import defending
from .attack_pool import MOST_AIM, REACH
from .common import (
    KNOCKED_DOWN,
    PRONE,
    end_action,
    in_hand,
    is_in_state,
    option_words,
    pace,
    require_free,
    shake_off,
    with_storytellers_dice,
)
from .state import LostArena, LostFighter

if TYPE_CHECKING:
    from .rules import LostCombat

MOST_COVER = 3


def _action(arena: LostArena, me: LostFighter, words: str = "", **changes: object) -> Plan:
    """A move that only says something, changes the fighter, and ends their action."""

    def perform() -> None:
        end_action(arena, me)
        vars(me).update(changes)
        if words:
            arena.say(f"{me.name} {words}")

    return Plan(perform)


def pass_turn(rules: "LostCombat", arena: LostArena, me: LostFighter, intent: Intent) -> Plan:
    no_options(intent)
    return _action(arena, me, "" if intent.pose else "does nothing this turn.")


def occupy(arena: LostArena, me: LostFighter) -> Plan:
    return _action(arena, me)


def delay(rules: "LostCombat", arena: LostArena, me: LostFighter, intent: Intent) -> Plan:
    no_options(intent)
    queue = arena.fight.queue
    if me.delayed or not queue:
        raise Refusal(
            f"{me.name} {'has delayed once this turn' if me.delayed else 'is last already'}. Act, or combat/pass."
        )
    after = one_target(arena, intent).id if intent.targets else queue[-1]
    if after not in queue:
        raise Refusal(f"{arena.fighter(after).name} is not still to act this turn.")

    def perform() -> None:
        queue.insert(queue.index(after) + 1, me.id)
        me.delayed, arena.fight.acting = True, None
        arena.say(f"{me.name} waits until after {arena.fighter(after).name}.")

    return Plan(perform)


def dodge(rules: "LostCombat", arena: LostArena, me: LostFighter, intent: Intent) -> Plan:
    if arena.fight.pending:
        return defending.defend(rules, arena, me, intent)
    no_options(intent)
    require_free(arena, me)
    return _action(arena, me, "dodges, until their next action.", guard="dodging")


def flee(rules: "LostCombat", arena: LostArena, me: LostFighter, intent: Intent) -> Plan:
    no_options(intent)
    require_free(arena, me)
    if is_in_state(arena, me.id, PRONE):
        raise Refusal(f"{me.name} is on the ground. combat/stand first.")
    return _action(arena, me, "runs, and is gone at their next action unless stopped.", fleeing=True, cover=0)


def aim(rules: "LostCombat", arena: LostArena, me: LostFighter, intent: Intent) -> Plan:
    no_options(intent)
    require_free(arena, me)
    target, (_, weapon) = one_target(arena, intent), in_hand(rules, arena.sheets[me.id])
    if weapon.skill != "firearms" and not weapon.throwable:
        raise Refusal("Aiming needs a weapon in hand that is shot or thrown.")
    dice = min(MOST_AIM, 1 + (me.aim if me.aiming_at == target.id else 0))
    return _action(arena, me, f"takes aim at {target.name}: +{dice}.", aim=dice, aiming_at=target.id)


def move(rules: "LostCombat", arena: LostArena, me: LostFighter, intent: Intent) -> Plan:
    require_free(arena, me)
    other, away = one_target(arena, intent), bool(option_words(intent, {"away": "away", "back": "away"}))
    if away:
        require_not_banned(arena.sheets[me.id], rules.charts, "retreat")
    if other is me or not (away or distance(me, other)):
        raise Refusal(f"{me.name} is already there. combat/move <name>=away opens a gap.")

    def perform() -> None:
        move_towards(me, other, 2 * pace(rules, arena.sheets[me.id]) * (-1 if away else 1))
        me.cover = 0
        end_action(arena, me)
        arena.say(f"{me.name} moves, and is {distance(me, other)} yards from {other.name}.")

    return Plan(perform)


def cover(rules: "LostCombat", arena: LostArena, me: LostFighter, intent: Intent) -> Plan:
    require_free(arena, me)
    level = number(intent.words or "2", "Concealment", 0, MOST_COVER)
    return _action(arena, me, f"takes cover: -{level} to be shot." if level else "leaves cover.", cover=level)


def go_prone(rules: "LostCombat", arena: LostArena, me: LostFighter, intent: Intent) -> Plan:
    """Dropping is free; getting up is an action."""
    no_options(intent)
    require_free(arena, me)
    rising = intent.move == "stand"
    if is_in_state(arena, me.id, PRONE) != rising:
        raise Refusal(f"{me.name} is already {'standing' if rising else 'prone'}.")

    def perform() -> None:
        if rising:
            end_action(arena, me)
            shake_off(arena, me.id, PRONE)
        else:
            arena.put(conditions.having(arena.sheets[me.id], Effect(key=KNOCKED_DOWN, unit="scene")))
        arena.say(f"{me.name} {'gets up' if rising else 'drops prone'}.")

    return Plan(perform)


def draw(rules: "LostCombat", arena: LostArena, me: LostFighter, intent: Intent) -> Plan:
    require_free(arena, me)
    sheet = arena.sheets[me.id]
    stowed = [item for item in sheet.gear if not item.ready and item.key in rules.charts.weapons]
    item = stowed[0] if stowed and not intent.words else gear.named(sheet, intent.words, ready=False)
    if item.key not in rules.charts.weapons:
        raise Refusal(f"There is no time to put on the {item.key} in a fight.")
    require_within(me, item, pace(rules, sheet) + REACH)
    step = gear.make_ready(sheet, rules.charts, item)

    def perform() -> None:
        me.thrown.pop(item.number, None)
        arena.apply(step)
        end_action(arena, me)

    return Plan(perform)


def reload(rules: "LostCombat", arena: LostArena, me: LostFighter, intent: Intent) -> Plan:
    require_free(arena, me)
    item = gear.to_reload(arena.sheets[me.id], rules.charts, intent.words)
    step = gear.reload(arena.sheets[me.id], rules.charts, item)
    spent, needed = me.reloading + 1, rules.charts.weapons[item.key].reload_turns
    if spent < needed:
        return _action(arena, me, f"works at reloading the {item.key}: turn {spent} of {needed}.", reloading=spent)

    def perform() -> None:
        arena.say(f"{me.name} reloads.")
        arena.apply(step)
        end_action(arena, me)

    return Plan(perform)


def treat(rules: "LostCombat", arena: LostArena, me: LostFighter, intent: Intent) -> Plan:
    require_free(arena, me)
    patient = one_target(arena, intent) if intent.targets else me
    sheet = arena.sheets[me.id]
    cost = push(sheet, rules) if option_words(intent, {"wp": "wp", "willpower": "wp"}) else None
    pool = treatment.first_aid_pool(sheet, arena.sheets[patient.id], rules).plus(
        "Willpower", WILLPOWER_DICE * bool(cost)
    )
    if distance(me, patient) > pace(rules, sheet) + REACH:
        raise Refusal(f"{patient.name} is {distance(me, patient)} yards off. combat/move gets closer.")

    def perform() -> None:
        if cost:
            arena.apply(cost)
        me.position = patient.position
        end_action(arena, me)
        lead = f"{me.name} tends {'their wounds' if patient is me else patient.name}"
        if roll(arena, me.id, lead, with_storytellers_dice(pool, me)).successes:
            arena.apply(treatment.succeed(arena.sheets[patient.id], rules))

    return Plan(perform)
