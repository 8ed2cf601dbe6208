"""One attack, from its roll through the defense to what it does."""

from dataclasses import replace
from functools import partial

from ... import gear
from ...effects import reactions
from ...effects.active import excluding, swapping
from ...errors import Refusal
from ...events import damage_in
from ...facts import PowerUsed
from ...fights import engine
from ...fights.protocol import Plan
from ...fights.state import Intent, Prompt
from ...powers import planning, resolving
from ...prose import listed, successes
from ...rolls import Result
from ...sheet import marked
from .. import feeding, health, powers
from ..dice import CRITICAL_MARGIN, Throw, margin, throw
from ..rolls import SkirmishCheck
from ..sheet import (
    CRITICALS,
    Blow,
    armor,
    criticals,
    forbidden_by,
    hit_points,
    is_destroyed,
    summoned,
    summons_of,
)
from . import holds, stealth, turns
from .state import Attack, Combat, Combatant, Ring

DEFENSE_ROLLS = {"dodge": "dodge", "parry": "parry", "resist": "mental defense", "struggle": "struggle"}
"""Each move that answers an attack, with its roll."""


def attack_check(rules: Combat, arena: Ring, attack: Attack) -> SkirmishCheck:
    me, target = arena.fighter(attack.attacker), arena.fighter(attack.target)
    facing = None if attack.at_summons else target
    check = turns.check_for(rules, arena, me, attack.roll, attack.stat, facing).plus(attack.source, attack.bonus)
    if not attack.upkeep and stealth.ambushes(rules, arena, me, target):
        check = check.plus("ambush", stealth.AMBUSH_DICE)
    if not (attack.upkeep or attack.at_summons) and stealth.is_unseen(rules, arena, target, me):
        check = check.plus("invisible target", stealth.UNSEEN_DICE)
    return check


def launch(rules: Combat, arena: Ring, attack: Attack) -> None:
    me, target = arena.fighter(attack.attacker), arena.fighter(attack.target)
    summons = summons_of(arena.sheets[target.id], rules) if attack.at_summons else None
    whom = f"{target.name}'s {summons.name}" if summons else target.name
    used = (PowerUsed(who=me.id, power=attack.power),) * bool(attack.power)
    arena.say(f"{me.name} {attack.deed.replace('{}', whom, 1)}.", facts=used)
    thrown = turns.make(arena, attack_check(rules, arena, attack))
    arena.fight.hold_rolled |= attack.hold is not None and me.hold is not None and me.hold.target == target.id
    if attack.roll == "mental" and not attack.power:
        arena.put(powers.with_mental_attempt(arena.sheets[me.id], target.id))
    if not attack.upkeep:
        arena.put(replace(arena.sheets[me.id], last_blow=None))
        me.quarry, target.struck_by = target.id, me.id
        stealth.reveal(rules, arena, me)
    await_defense(rules, arena, replace(attack, thrown=thrown))


def await_defense(rules: Combat, arena: Ring, attack: Attack) -> None:
    target = arena.fighter(attack.target)
    if attack.at_summons:
        _strike_summons(rules, arena, attack)
    elif target.focus or forbidden_by(arena.sheets[target.id], rules, "defense"):
        arena.say(f"{target.name} cannot defend.")
        resolve(rules, arena, attack, None)
    else:
        arena.fight.pending = attack


def defenses(rules: Combat, arena: Ring, attack: Attack) -> list[str]:
    """The moves that can answer it."""
    sheet, attacker = arena.sheets[attack.target], arena.fighter(attack.attacker)
    open_to = ["dodge" if attack.defense == "dodge" else "resist"]
    if attack.hold and attacker.hold and attacker.hold.target == attack.target:
        return [*open_to, "struggle"]
    armed = any(rules.charts.weapons[item.key].roll == "melee" for item in gear.wielded(sheet, rules.charts))
    hold = arena.fighter(attack.target).hold
    hands_full = hold is not None and not hold.far
    return [*open_to, "parry"] if attack.roll == "melee" and armed and not hands_full else open_to


def defense_check(rules: Combat, arena: Ring, attack: Attack, move: str) -> SkirmishCheck:
    target = arena.fighter(attack.target)
    check = turns.check_for(rules, arena, target, DEFENSE_ROLLS[move])
    return check.plus("hold", -holds.dodge_penalty(arena, target, attack)) if move == "dodge" else check


def prompt(rules: Combat, arena: Ring, attack: Attack) -> Prompt:
    choices = defenses(rules, arena, attack)
    order = rules.stance(arena.sheets[attack.target], "held" if "struggle" in choices else "defense")
    if order in choices or len(choices) == 1:
        chosen = order if order in choices else choices[0]
    else:
        chosen = max(choices, key=lambda move: defense_check(rules, arena, attack, move).pool.total)
    text = f"to {listed(choices, 'or')}"
    return Prompt(
        who=attack.target, kind="defense", text=text, default=Intent(chosen), reaction=True, ask=order == "ask"
    )


def plan_defense(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    engine.no_options(intent)
    attack = arena.fight.pending
    if attack is None or attack.target != me.id:
        raise Refusal(f"No attack is waiting for {me.name}'s defense.")
    if intent.move == "endure":
        return Plan(partial(resolve, rules, arena, attack, None))
    if intent.move not in (choices := defenses(rules, arena, attack)):
        answers = listed([f"combat/{move}" for move in choices], "or")
        raise Refusal(f"{me.name} cannot {intent.move} against this attack. Use {answers}.")
    check = defense_check(rules, arena, attack, intent.move)
    return Plan(lambda: resolve(rules, arena, attack, turns.make(arena, check)), check.odds)


def resolve(rules: Combat, arena: Ring, attack: Attack, defense: Throw | None) -> None:
    arena.fight.pending = None
    target, thrown = arena.fighter(attack.target), attack.thrown
    if thrown is None or _is_stalemate(arena, thrown, defense):
        return
    won_by = margin(thrown, defense)
    target.spoiled = (target.fled_turns, target.focus)
    stopped = armor(arena.sheets[target.id], rules) if attack.damage and not attack.ignores_armor else 0
    if attack.damage and not thrown.botched:
        arena.say(_outcome(target.name, won_by, stopped, vetoed=attack.vetoed))
    if attack.hold:
        holds.settle(arena, attack, won_by, botched=thrown.botched)
    if attack.power in rules.charts.powers:
        _work_power(rules, arena, attack, won_by, botched=thrown.botched)
    if not attack.vetoed and not thrown.botched:
        critical = won_by - stopped >= CRITICAL_MARGIN or thrown.natural_twenty
        _land(rules, arena, attack, max(0, won_by - stopped) if attack.damage else 0, critical=critical)


def _work_power(rules: Combat, arena: Ring, attack: Attack, won_by: int, *, botched: bool) -> None:
    target, is_a_blow = arena.fighter(attack.target), attack.damage or attack.hold
    if won_by > 0 and not is_a_blow:
        arena.say(f"{attack.source} takes hold of {target.name}, by {successes(won_by)}.")
    planned = planning.Planned(arena, attack.use)
    verdict = resolving.verdict(rules.ruleset, Result(successes=max(0, won_by), botched=botched), None)
    if won_by <= 0 and not (is_a_blow or botched):
        arena.say(f"{attack.source} fails.")
    resolving.take_effect(planned.working, planned.power, attack.choices, {target.id: verdict})
    if won_by > 0:
        turns.interrupt(arena, target)


def _is_stalemate(arena: Ring, thrown: Throw, defense: Throw | None) -> bool:
    slipped = defense is not None and defense.botched
    if thrown.botched:
        arena.say("Both botch: it is a stalemate." if slipped else "The botched attack fails.")
    elif slipped:
        arena.say("The botched defense gives the attacker 1 success more.")
    return thrown.botched and slipped


def _outcome(whom: str, won_by: int, stopped: int, *, vetoed: bool) -> str:
    if won_by <= 0:
        return f"It misses {whom}."
    damage = 0 if vetoed else max(0, won_by - stopped)
    less = ", but is vetoed" if vetoed else f", less armor {stopped}" * bool(stopped)
    return f"It hits {whom} by {won_by}{less}: {damage} damage."


def _land(rules: Combat, arena: Ring, attack: Attack, damage: int, *, critical: bool) -> None:
    tags = (attack.roll, *rules.charts.rolls[attack.roll].groups)
    who = reactions.redirected(arena, attack.target, tags) if damage else attack.target
    target, before = arena.fighter(who), arena.sheets[who]
    if attack.feeds and damage > rules.charts.body.feeding:
        damage = rules.charts.body.feeding
        arena.say(f"Feeding takes no more than {damage}.")
    if critical:
        lucky = attack.thrown is not None and attack.thrown.natural_twenty
        count = criticals(arena.put(marked(before, CRITICALS)))
        lead = "A critical hit" if damage or not lucky else "The natural 20 is a critical all the same"
        arena.say(f"{lead}: {target.name} is at -{count} to all rolls for the scene.", "bad")
    if damage:
        step = health.wound(arena.sheets[who], rules, damage, attack.material, tags)
        arena.apply(step, by=attack.attacker)
        arena.note_harm(who, damage := sum(fact.amount for fact in damage_in(step.events)))
        if not attack.by_summons:
            arena.landed(attack.attacker, who, tags, damage)
    lost, thirst = min(damage, hit_points(before, rules)), arena.sheets[attack.attacker].wounds
    if attack.feeds and lost and thirst:
        arena.apply(feeding.drink(arena.sheets[attack.attacker], rules, lost))
    if (lost or critical) and not (attack.upkeep or attack.by_summons):
        blow = Blow(
            target=target.id,
            damage=lost,
            bane=health.is_bane(before, rules, attack.material),
            critical=critical,
            destroyed=is_destroyed(arena.sheets[target.id], rules),
            fed=min(lost, thirst) if attack.feeds else 0,
        )
        arena.put(replace(arena.sheets[attack.attacker], last_blow=blow))


def _strike_summons(rules: Combat, arena: Ring, attack: Attack) -> None:
    sheet, thrown = arena.sheets[attack.target], attack.thrown
    called = summoned(sheet, rules)
    if called is None or thrown is None:
        return
    summons = called.kind
    name = f"{sheet.name}'s {summons.name}"
    defense = throw(max(1, summons.dice - called.criticals), rules, arena.dice)
    arena.say(f"{name} rolls {attack.defense} = {defense.describe()}", facts=defense.facts(sheet.id))
    if _is_stalemate(arena, thrown, defense) or thrown.botched:
        return
    won_by, stopped = margin(thrown, defense), 0 if attack.ignores_armor else summons.armor
    arena.say(_outcome(name, won_by, stopped, vetoed=False))
    wounds = called.wounds + max(0, won_by - stopped)
    critical = won_by - stopped >= CRITICAL_MARGIN or thrown.natural_twenty
    left = replace(called.effect, values={"wounds": wounds, CRITICALS: called.criticals + critical})
    arena.put(replace(sheet, effects=(swapping if wounds < summons.hit_points else excluding)(sheet.effects, left)))
    if wounds >= summons.hit_points:
        arena.say(f"{name} is gone.", "bad")
    elif critical:
        arena.say(f"A critical hit: {name} is at -{left.values[CRITICALS]} to all rolls.", "bad")
