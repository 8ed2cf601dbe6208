"""Answering an attack, rolling it, and its odds."""

from fractions import Fraction
from typing import TYPE_CHECKING

from ...effects import offers
from ...effects.in_force import figure, in_force
from ...errors import Refusal
from ...fights.engine import no_options
from ...fights.protocol import Plan
from ...fights.state import Intent, distance
from ...pages import Facts, Page, Text, hint
from ...pool import Pool, pool_of
from ...prose import listed, percent, titled
from ..dice import distribution, manner_of, size_of
from ..resources import can_push, push
from ..rolls import roll
from . import damage, freezing, grapple
from .attack_pool import (
    REACH,
    attack_pool,
    is_ranged,
    meets_defense,
    offers_for,
    ranges_of,
    tags_of,
    weapon_of,
)
from .common import STUNNED, current_defense, is_in_state
from .state import Attack, LostArena, LostFighter, Pending

if TYPE_CHECKING:
    from .rules import LostCombat

WILLPOWER_DEFENSE = 2
_ODDS_CEILING = 20


def answers_open(rules: "LostCombat", arena: LostArena, pending: Pending) -> list[str]:
    """What a defender could do beyond standing their ground."""
    defender = arena.fighter(pending.who)
    if (
        not (pending.attack and meets_defense(rules, pending.attack, arena.sheets[pending.who]))
        or defender.guard == "dodging"
    ):
        return []
    if not current_defense(rules, arena, defender):
        return []
    may_dodge = defender.id in arena.fight.queue and defender.grappling is None and not defender.frozen
    may_dodge = may_dodge and not is_in_state(arena, defender.id, STUNNED)
    return ["dodge"] * may_dodge + ["brace"] * can_push(arena.sheets[defender.id], rules)


def defend(rules: "LostCombat", arena: LostArena, me: LostFighter, intent: Intent) -> Plan:
    """Take the attack with plain Defense; or `brace`, or `dodge`."""
    no_options(intent)
    pending = next((each for each in arena.fight.pending[:1] if each.kind == "defense" and each.who == me.id), None)
    if pending is None or pending.attack is None:
        raise Refusal(f"No attack is waiting for {me.name}'s answer.")
    if intent.move != "defend" and intent.move not in answers_open(rules, arena, pending):
        need = "an action still to come this turn" if intent.move == "dodge" else "this turn's point of Willpower"
        raise Refusal(f"That needs {need}, and a Defense that counts against this attack. combat/defend takes it.")
    declared = pending.attack

    def perform() -> None:
        arena.fight.pending.pop(0)
        if intent.move == "brace":
            arena.apply(push(arena.sheets[me.id], rules))
        elif intent.move == "dodge":
            arena.fight.queue.remove(me.id)
            me.guard = "dodging"
            arena.say(f"{me.name} gives up this turn's action to dodge.")
        _resolve(rules, arena, declared, me, WILLPOWER_DEFENSE * (intent.move == "brace"))

    return Plan(perform)


def _defense_against(rules: "LostCombat", arena: LostArena, declared: Attack, target: LostFighter) -> tuple[int, bool]:
    """Their Defense, and whether they dodge with it."""
    sheet, tags = arena.sheets[target.id], tags_of(rules, declared)
    counts = meets_defense(rules, declared, sheet) or (
        target.guard == "dodging" and is_in_state(arena, target.id, "dodges guns")
    )
    if is_in_state(arena, declared.attacker, "surprising") and not is_in_state(
        arena, target.id, "defense when surprised"
    ):
        counts = False
    defense = current_defense(rules, arena, target, tags) if counts else 0
    is_free = target.dodged_freely != arena.fight.round and in_force(sheet, rules.charts).granting("free dodge", tags)
    return defense, defense > 0 and (target.guard == "dodging" or bool(is_free))


def _dodge_pool(rules: "LostCombat", arena: LostArena, declared: Attack, target: LostFighter, defense: int) -> Pool:
    force = in_force(arena.sheets[target.id], rules.charts)
    return pool_of("twice Defense", 2 * defense) + force.pool("dodge", tags_of(rules, declared))


def _deflect(rules: "LostCombat", arena: LostArena, declared: Attack, dodger: LostFighter) -> None:
    """Onto the nearest other enemy of theirs whom it could have reached."""
    tags, attacker = tags_of(rules, declared), arena.fighter(declared.attacker)
    arena.trigger("dodge", dodger.id, attacker.id, tags)
    successes = figure(arena.sheets[dodger.id], rules.charts, "deflection", 0, tags)
    limit = ranges_of(rules, arena.sheets[attacker.id], declared)[2] if is_ranged(rules, declared) else REACH
    others = [
        each for each in rules.enemies(arena, dodger) if each is not attacker and distance(each, attacker) <= limit
    ]
    if successes > 0 and others and not declared.grab:
        victim = min(others, key=lambda each: distance(each, dodger))
        arena.say(f"{dodger.name} turns it onto {victim.name}.")
        damage.inflict(rules, arena, declared, victim.id, successes)


def _resolve(rules: "LostCombat", arena: LostArena, declared: Attack, target: LostFighter, braced: int) -> None:
    defense, dodging = _defense_against(rules, arena, declared, target)
    if dodging and target.guard != "dodging":
        target.dodged_freely = arena.fight.round
    pool = attack_pool(rules, arena, declared, target, 0 if dodging else defense + braced)
    target.defenses_used += bool(defense)
    again = weapon_of(rules, declared).again
    successes = roll(arena, declared.attacker, headline(rules, arena, declared, target), pool, again=again).successes
    is_dodged = dodging and successes > 0
    if is_dodged:
        dodge = _dodge_pool(rules, arena, declared, target, defense)
        successes -= roll(arena, target.id, f"{target.name} dodges", dodge).successes
    if successes <= 0:
        arena.say("It misses.")
        if is_dodged:
            _deflect(rules, arena, declared, target)
    elif declared.grab:
        grapple.take_hold(arena, arena.fighter(declared.attacker), target)
    else:
        damage.inflict(rules, arena, declared, target.id, successes)
    for point, who, other in (("attack", declared.attacker, target.id), ("attacked", target.id, declared.attacker)):
        if f"on {point}" in in_force(arena.sheets[who], rules.charts).index:
            arena.trigger(point, who, other, tags_of(rules, declared))
    if weapon_of(rules, declared).gun:
        freezing.fired_upon(rules, arena, target)


def headline(rules: "LostCombat", arena: LostArena, declared: Attack, target: LostFighter) -> str:
    verb = "grabs at" if declared.grab else "throws at" if declared.thrown else "attacks"
    verb = "shoots at" if verb == "attacks" and is_ranged(rules, declared) else "charges" if declared.charge else verb
    part = f"'s {declared.part}" if declared.part else ""
    weapon = f" with the {declared.weapon}" if declared.weapon else ""
    claims = f", claiming {listed(map(titled, declared.claims))}" if declared.claims else ""
    return f"{arena.fighter(declared.attacker).name} {verb} {target.name}{part}{weapon}{claims}"


def odds(rules: "LostCombat", arena: LostArena, declared: Attack, target: LostFighter) -> Page:
    defense, dodging = _defense_against(rules, arena, declared, target)
    pool = attack_pool(rules, arena, declared, target, 0 if dodging else defense)
    rolled = manner_of(pool, again=weapon_of(rules, declared).again).spread(_ODDS_CEILING).successes
    dodged = (
        distribution(_dodge_pool(rules, arena, declared, target, defense).total, _ODDS_CEILING)
        if dodging
        else (Fraction(1),)
    )
    hit = mean = Fraction()
    for net in range(1, _ODDS_CEILING + 1):
        chance = sum((rolled[net + n] * p for n, p in enumerate(dodged) if net + n <= _ODDS_CEILING), Fraction())
        hit += chance
        mean += (
            chance
            * damage.wound_from(rules, arena.sheets[declared.attacker], arena.sheets[target.id], declared, net).total
        )
    sheet = arena.sheets[declared.attacker]
    harm = damage.harm_of(rules, declared, sheet, arena.sheets[target.id])
    facts = [f"Hit {percent(hit)}", *([] if declared.grab else [f"Average damage {float(mean):.1f} ({harm})"])]
    opening = headline(rules, arena, declared, target)
    unclaimed = {
        name: found for name, found in offers_for(rules, sheet, declared).items() if name not in declared.claims
    }
    advice = offers.in_words(in_force(sheet, rules.charts), unclaimed, "Give the name as an option")
    return [
        Text(f"If {opening}: {pool.itemised()} = {size_of(pool.total)}."),
        Facts(facts),
        *[hint(advice)] * bool(advice),
    ]
