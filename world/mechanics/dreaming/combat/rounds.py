"""The stages of a turn: describing, initiative, declaring and resolving."""

from itertools import permutations
from typing import TYPE_CHECKING

from ...difficulty import Difficulty
from ...effects.in_force import figure
from ...errors import Refusal
from ...events import note, only
from ...fights import engine
from ...sheet import unmarked
from .. import time_passing
from ..sheet import BEHIND, extra_actions, is_a
from . import attack, declaring, pursuit
from .combatant import Combatant
from .state import BOTCHED, DreamingArena, Turn

if TYPE_CHECKING:
    from .rules import DreamingCombat

INITIATIVE = Difficulty(4)


def everyone(rules: "DreamingCombat", arena: DreamingArena) -> list[Combatant]:
    return [Combatant(rules, arena, fighter) for fighter in arena.fighters if not fighter.out]


def describe_scene(rules: "DreamingCombat", arena: DreamingArena) -> None:
    fighters, terrain = everyone(rules, arena), rules.charts.terrain[arena.fight.terrain]
    apart = max(fighters[0].yards_to(other) for other in fighters)
    arena.say(f"The sides are {apart} yard{'s' * (apart != 1)} apart. {terrain.note}")
    sense_iron(fighters)


def sense_iron(fighters: list[Combatant]) -> None:
    """Once for each bearer."""
    for bearer in fighters:
        felt = bearer.arena.fight.iron_felt
        if bearer.id not in felt and any(weapon.harm == "iron" for _, weapon in bearer.weapons()):
            felt.append(bearer.id)
            for me in (each for each in fighters if is_a(each.sheet, each.rules, "glamour")):
                me.arena.tell(note(only(me.id), f"{me.name} can feel cold iron, in the hands of {bearer.name}.", "bad"))


def roll_initiative(me: Combatant) -> None:
    thrown = me.roll("rolls initiative", me.pool("wits", "alertness", tags=("initiative",)), INITIATIVE)
    me.state.initiative = BOTCHED if thrown.botched else thrown.successes


def spring_ambush(fighters: list[Combatant], ambushers: tuple[int, ...]) -> None:
    """Each victim resists the least stealthy of those who lie in wait."""
    hiding = [me for me in fighters if me.id in ambushers]
    lurker = min(hiding, key=lambda me: me.pool("dexterity", "stealth").total)
    hidden = lurker.roll("lies in wait", lurker.pool("dexterity", "stealth"), lurker.difficulty(6)).successes
    for me in (each for each in fighters if all(each.state.side != other.state.side for other in hiding)):
        if me.roll("may notice", me.pool("perception", "alertness"), Difficulty()).successes < hidden:
            _surprise(me)


def catch_unawares(fighters: list[Combatant]) -> None:
    """Those whom an enemy crept up on before the fight."""
    for me in fighters:
        if any(other.sheet.mark(BEHIND, me.id) and other.state.side != me.state.side for other in fighters):
            _surprise(me)
    for me, other in permutations(fighters, 2):
        if me.sheet.mark(BEHIND, other.id):
            me.arena.put(unmarked(me.sheet, BEHIND, other.id))


def _surprise(me: Combatant) -> None:
    if not me.state.surprised:
        me.state.surprised = True
        me.arena.say(f"{me.name} is surprised: no action and no dodge in the first turn.", "bad")


def quickest_first(rules: "DreamingCombat", arena: DreamingArena) -> list[Combatant]:
    """Ties go to the higher Wits, and then to whoever came first."""

    def speed(me: Combatant) -> tuple[int, ...]:
        reach = max((weapon.reach for _, weapon in me.hand_weapons()), default=0) if rules.options.reach else 0
        return (
            me.state.initiative != BOTCHED,
            reach,
            figure(me.sheet, me.charts, "initiative", me.state.initiative + me.turn.quickness),
            me.rating("wits"),
        )

    return sorted(everyone(rules, arena), key=speed, reverse=True)


def open_turn(rules: "DreamingCombat", arena: DreamingArena) -> None:
    for me in everyone(rules, arena):
        me.state.turn = Turn(
            extra_actions=extra_actions(me.sheet, rules), stunned=me.state.stunned_in == arena.fight.round
        )
        if me.turn.stunned and not me.is_down:
            if me.state.holding is not None:
                me.let_go()
            me.fall("is stunned, and sinks to the ground")
    arena.fight.phase, arena.fight.asking = "declare", False
    arena.fight.queue = [me.id for me in reversed(quickest_first(rules, arena))]


def advance(rules: "DreamingCombat", arena: DreamingArena) -> None:
    fight = arena.fight
    fight.asking = False
    if not arena.quiet:
        sense_iron(everyone(rules, arena))
    for me in everyone(rules, arena):
        if me.is_down:
            me.let_go()
            me.turn.actions = []
    if fight.blow:
        attack.resolve(Combatant(rules, arena, arena.fighter(fight.blow.attacker)), fight.blow)
    elif fight.queue:
        me = Combatant(rules, arena, arena.fighter(fight.queue[0]))
        if me.is_down or me.is_reeling:
            fight.queue.pop(0)
        elif fight.phase == "declare":
            _invite(me)
        else:
            _resolve_next(me)
    elif fight.phase == "declare":
        _open_resolution(rules, arena)
    else:
        _close_turn(rules, arena)


def _invite(me: Combatant) -> None:
    prepared, me.state.prepared, me.arena.fight.asking = me.state.prepared, None, True
    if prepared:
        try:
            declaring.declare(me, prepared).perform()
        except Refusal as refusal:
            me.arena.tell(me.sheet.told(f"{me.name}'s cantrip cannot follow its bunk. {refusal}", "bad"))


def _open_resolution(rules: "DreamingCombat", arena: DreamingArena) -> None:
    """One who has yielded is first asked after the next fighter who has something to do."""
    queue: list[int] = []
    yielded: list[int] = []
    for me in quickest_first(rules, arena):
        if me.turn.yielded:
            yielded.append(me.id)
        elif me.turn.actions:
            queue, yielded = [*queue, me.id, *yielded], []
    arena.fight.phase, arena.fight.queue = "resolve", queue + yielded


def _resolve_next(me: Combatant) -> None:
    fight, turn = me.arena.fight, me.turn
    watchful = turn.yielded or (turn.actions and me.rules.stance(me.sheet, "resolve") == "ask")
    if watchful and not turn.committed:
        fight.asking = True
        return
    if not turn.actions:
        fight.queue.pop(0)
        return
    action = turn.actions[0]
    try:
        deed = declaring.DEEDS[action.move](me, action)
        target = me.other(action.targets[0]) if action.move == "attack" else None
        if target and target.is_down and "finishing" not in action.flags:
            raise Refusal(f"{target.name} is already down.")
    except Refusal as refusal:
        me.arena.say(f"{me.name} can no longer {action.words}.")
        me.arena.tell(me.sheet.told(f"{refusal} A new action is at +1 difficulty.", "prompt"))
        fight.asking = True
        return
    del turn.actions[0]
    if deed.pool is not None and deed.pool.total - action.withheld < 1:
        me.arena.say(f"{me.name} is too badly hurt to {action.words}: no dice are left for it.")
        return
    deed.perform()
    if action.move not in ("aim", "attack"):
        me.state.aim, me.state.aiming_at, me.state.parried = 0, None, None
    if action.move != "reload":
        me.state.reloading = 0


def _close_turn(rules: "DreamingCombat", arena: DreamingArena) -> None:
    for me in everyone(rules, arena):
        me.state.surprised = False
        if me.turn.guard != "parry" and not me.turn.pressed_by:
            me.state.parried = None
        time_passing.turn_passes(arena, rules, me.id)
        stopped = me.is_down or me.is_grappling or me.state.prone or me.state.stunned_in > arena.fight.round
        if me.state.fleeing and not stopped and not pursuit.is_caught(me):
            engine.withdraw(rules, arena, me.id, "fled")
        me.state.fleeing = False
    if arena.fight.over:
        return
    arena.fight.round += 1
    if rules.options.initiative_each_turn and not rules.is_decided(arena):
        for me in everyone(rules, arena):
            if not me.is_down:
                roll_initiative(me)
    open_turn(rules, arena)
