"""The loop of every fight: ask who is awaited, take an answer, apply it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from .. import bans
from ..dice import Dice
from ..effects import expiry, reactions
from ..errors import Refusal
from ..events import ROOM, Event, note
from ..facts import FightEnded
from ..prose import listed
from ..sheet import Sheet, with_fields
from ..stage import Trigger
from . import areas, powers
from .protocol import FightRules, Plan, Setup
from .state import Arena, Fighter, Intent, Prompt

FIGHTER_LIMIT = 40
STEP_LIMIT = 2000
"""Steps that one action may set off by itself."""

Rules = FightRules[Any, Any, Any]
AnyArena = Arena[Any, Any, Any]


def empty_arena(rules: Rules, dice: Dice, **details: Any) -> AnyArena:
    return Arena(fight=rules.fight_type(), sheets={}, rulesets={rules.ruleset.key: rules.ruleset}, dice=dice, **details)


def enlist(rules: Rules, arena: AnyArena, sheet: Sheet, side: str) -> None:
    """Add a fighter, before or during the fight."""
    if sheet.ruleset != rules.ruleset.key:
        raise Refusal(
            f"This fight is under the {rules.ruleset.title} rules, and {sheet.name} has a "
            f"{sheet.ruleset.title()} sheet. All fighters need sheets of one ruleset."
        )
    if state := rules.unable(sheet):
        raise Refusal(f"{sheet.name} is {state}, and cannot fight.")
    if any(fighter.id == sheet.id for fighter in arena.fighters):
        raise Refusal(f"{sheet.name} has already been in this fight. A storyteller can undo their leaving it.")
    if len(arena.fighters) >= FIGHTER_LIMIT:
        raise Refusal(f"A fight holds {FIGHTER_LIMIT} fighters at most. Start a second one.")
    beside = next((other for other in arena.fighters if other.side == side), None)
    position = beside.position if beside else rules.default_distance * bool(arena.fighters)
    fighter = rules.fighter_type(id=sheet.id, name=sheet.name, side=side, position=position)
    arena.fighters.append(fighter)
    arena.put(with_fields(sheet, in_fight=True, surroundings=arena.place, effects=expiry.begun(sheet.effects)))
    if arena.fight.round:
        rules.admit(arena, fighter)


def begin(rules: Rules, arena: AnyArena, setup: Setup) -> None:
    apart = rules.default_distance if setup.distance is None else setup.distance
    for fighter in arena.fighters:
        fighter.position = 0 if fighter.side == arena.fighters[0].side else apart
    arena.fight.round = 1
    rules.begin(arena, setup)
    settle(rules, arena)


def waiting(rules: Rules, arena: AnyArena) -> tuple[Prompt, ...]:
    if not arena.fight.round or arena.fight.over:
        return ()
    return powers.prompts(rules, arena) or rules.waiting(arena)


def prompt_for(rules: Rules, arena: AnyArena, who: int) -> Prompt | None:
    return next((prompt for prompt in waiting(rules, arena) if prompt.who == who), None)


def plan(
    rules: Rules, arena: AnyArena, who: int, intent: Intent, *, out_of_turn: bool = False, prompt: Prompt | None = None
) -> Plan:
    """Check a move. `out_of_turn` is for previews. A caller that has the fighter's prompt may give it."""
    fighter, move = arena.fighter(who), rules.moves[intent.move]
    if not arena.fight.round or arena.fight.over:
        raise Refusal("The fight has not begun: it needs a second side. Others come in with combat/join.")
    if fighter.out:
        raise Refusal(f"{fighter.name} has {fighter.out}, and is out of this fight.")
    prompt = prompt or prompt_for(rules, arena, who)
    answers = () if move.is_free and move.is_free(rules, arena, fighter, intent) else move.answers
    if answers and not out_of_turn and (prompt is None or prompt.kind not in answers):
        raise Refusal(f"{fighter.name} cannot {intent.move} now. {describe_waiting(rules, arena)}")
    if not answers and prompt is None and (state := rules.unable(arena.sheets[who])):
        raise Refusal(f"{fighter.name} is {state}, and cannot {intent.move}.")
    for target in map(arena.fighter, intent.targets):
        if target.out:
            raise Refusal(f"{target.name} has {target.out}, and is out of this fight.")
        if move.hostile and target.id == who:
            raise Refusal("Aim that at somebody else.")
    if move.aim == "enemy" and not intent.targets and len(enemies := rules.enemies(arena, fighter)) == 1:
        intent = replace(intent, targets=(enemies[0].id,))
    deeds = ["violence"] * move.hostile + ["flee"] * (intent.move == "flee")
    toll = bans.toll(arena, who, deeds, intent.targets, ("attack",) * move.hostile) if deeds else None
    planned = _at_a_toll(rules, arena, fighter, intent, toll) if toll else move.plan(rules, arena, fighter, intent)

    def perform() -> None:
        arena.tell(*posed(fighter.name, intent.pose))
        for id in intent.targets if move.hostile else ():
            arena.fighter(id).struck_by = who
        planned.perform()

    return Plan(perform, planned.odds)


def posed(name: str, pose: str) -> tuple[Event, ...]:
    gap = "" if pose.startswith(("'", ",")) else " "
    return (note(ROOM, f"Pose: {name}{gap}{pose}", "pose"),) if pose else ()


def _at_a_toll(rules: Rules, arena: AnyArena, fighter: Fighter, intent: Intent, toll: bans.Toll) -> Plan:
    """The move must still be legal once the toll is paid."""
    unpaid, move = arena.sheets[fighter.id], rules.moves[intent.move]
    paid = bans.pay(unpaid, rules.ruleset, toll)
    try:
        arena.put(paid.state)
        planned = move.plan(rules, arena, fighter, intent)
    finally:
        arena.put(unpaid)

    def perform() -> None:
        arena.apply(paid)
        planned.perform()

    return Plan(perform, planned.odds)


def apply(rules: Rules, arena: AnyArena, who: int, intent: Intent) -> None:
    plan(rules, arena, who, intent).perform()
    settle(rules, arena)


def settle(rules: Rules, arena: AnyArena) -> None:
    """Go on until somebody has to be asked, or it is over."""
    for _ in range(STEP_LIMIT):
        if arena.fight.over or not arena.fight.round:
            return
        areas.follow(arena)
        reactions.settle(arena)
        prompts = waiting(rules, arena)
        interrupted = any(prompt.reaction for prompt in prompts)
        if arena.watch and (not interrupted or rules.is_decided(arena)) and arena.watch():
            continue
        if _carry_out_leaving(rules, arena, prompts):
            continue
        for prompt in prompts:
            if not prompt.reaction and not (fighter := arena.fighter(prompt.who)).first_turn:
                fighter.first_turn = arena.fight.round
        ready = _needing_no_answer(arena, prompts)
        if ready and arena.orders and arena.sheets[ready.who].tactics and ready.reaction:
            arena.orders(ready)
        elif ready:
            plan(rules, arena, ready.who, ready.default, prompt=ready).perform()
        elif not interrupted and rules.is_decided(arena):
            finish(rules, arena)
        elif prompts:
            return
        else:
            round = arena.fight.round
            rules.advance(arena)
            if arena.fight.round != round:
                expiry.passes_here(arena, "turn")
    finish(rules, arena, "Nobody is able to act, so the fight is over.")


def withdraw(rules: Rules, arena: AnyArena, who: int, how: str) -> None:
    """`how` completes "Ann has ...". The caller settles the fight afterwards."""
    fighter = arena.fighter(who)
    if fighter.out:
        raise Refusal(f"{fighter.name} has already {fighter.out}.")
    if how == "surrendered" and arena.fight.round:
        reactions.fire(arena, Trigger(point="surrender", who=who))
    fighter.out = how
    arena.say(f"{fighter.name} has {how}.")
    if arena.fight.round:
        rules.withdraw(arena, fighter)
        powers.drop_out(arena, who)
    _release(rules, arena, fighter)
    if all(each.out for each in arena.fighters):
        finish(rules, arena)


def finish(rules: Rules, arena: AnyArena, words: str = "") -> None:
    standing = [fighter.name for fighter in rules.active(arena)]
    arena.fight.over, arena.fight.resolutions = True, []
    verdict = f"The fight is over. Still standing: {listed(standing)}." if standing else "The fight is over."
    arena.say(words or verdict, "prompt", facts=(FightEnded(),) * bool(arena.fight.round))
    for fighter in arena.fighters:
        if not fighter.out:
            _release(rules, arena, fighter)
    if arena.fight.round:
        expiry.passes_here(arena, "fight")


def legal(rules: Rules, arena: AnyArena, who: int) -> Iterator[Intent]:
    """Each move's samples and offers that would be accepted now."""
    fighter, prompt = arena.fighter(who), prompt_for(rules, arena, who)
    for name, move in rules.moves.items():
        if move.answers and not move.is_free and (prompt is None or prompt.kind not in move.answers):
            continue
        for targets in _aims(rules, arena, fighter, move.aim):
            for words in (*move.samples, *(move.offers(rules, arena, fighter, targets) if move.offers else ())):
                try:
                    plan(rules, arena, who, intent := Intent(name, targets, words), prompt=prompt)
                except Refusal:
                    continue
                yield intent


def describe_waiting(rules: Rules, arena: AnyArena) -> str:
    awaited = [f"{arena.fighter(prompt.who).name} {prompt.text}" for prompt in waiting(rules, arena)]
    return f"Waiting for {listed(awaited)}." if awaited else ""


def one_target(arena: AnyArena, intent: Intent) -> Any:
    if len(intent.targets) != 1:
        raise Refusal(f"Name one fighter: combat/{intent.move} <name>. 'combat' lists them.")
    return arena.fighter(intent.targets[0])


def no_options(intent: Intent) -> None:
    if intent.words:
        raise Refusal(f"combat/{intent.move} takes no options. A pose goes after a colon.")


def _carry_out_leaving(rules: Rules, arena: AnyArena, prompts: Sequence[Prompt]) -> bool:
    """One step for somebody who wants out, if one can be taken. A blow already on its way still falls."""
    leaving = [fighter for fighter in arena.fighters if fighter.leaving and not fighter.out]
    if not leaving or arena.paused:
        return False
    interrupted = any(prompt.reaction for prompt in prompts)
    if not interrupted and rules.is_decided(arena):
        return False
    for fighter in leaving:
        prompt = next((each for each in prompts if each.who == fighter.id), None)
        gives_up = fighter.leaving == "surrender"
        if gives_up and not (prompt and prompt.reaction) and not rules.yet_to_answer(arena, fighter):
            withdraw(rules, arena, fighter.id, "surrendered")
            return True
        if prompt and (gives_up or rules.allows_escape):
            _first_legal(rules, arena, prompt, [] if gives_up or prompt.reaction else rules.ways_out(fighter)).perform()
            fighter.first_turn = fighter.first_turn or arena.fight.round * (not prompt.reaction)
            return True
    return False


def _first_legal(rules: Rules, arena: AnyArena, prompt: Prompt, intents: Sequence[Intent]) -> Plan:
    for intent in intents:
        with suppress(Refusal):
            return plan(rules, arena, prompt.who, intent, prompt=prompt)
    return plan(rules, arena, prompt.who, prompt.default, prompt=prompt)


def _needing_no_answer(arena: AnyArena, prompts: Sequence[Prompt]) -> Prompt | None:
    for prompt in prompts:
        if not prompt.ask or (prompt.reaction and prompt.who in arena.absent):
            return prompt
    return None


def _aims(rules: Rules, arena: AnyArena, fighter: Fighter, aim: str) -> Sequence[tuple[int, ...]]:
    if not aim:
        return [()]
    if aim == "enemy":
        return [(other.id,) for other in rules.enemies(arena, fighter)]
    others = [other for other in arena.fighters if not other.out]
    return [(other.id,) for other in others if aim == "anyone" or other.side == fighter.side]


def _release(rules: Rules, arena: AnyArena, fighter: Fighter) -> None:
    if arena.fight.round:
        rules.release(arena, fighter)
        expiry.passes(arena, fighter.id, "fight")
    arena.put(with_fields(arena.sheets[fighter.id], in_fight=False))
