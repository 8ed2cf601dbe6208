"""Declaring an attack, answering it, and rolling it."""

from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING

from ... import gear
from ...editing import has_specialty_in
from ...effects import offers
from ...effects.in_force import Found, figure, forbidding, in_force
from ...effects.in_force import require_free as require_not_banned
from ...errors import Refusal
from ...fights.engine import no_options
from ...fights.protocol import Plan
from ...fights.state import Intent, distance, move_towards
from ...pages import Facts, Page, Text, hint
from ...pool import Pool, pool_of
from ...prose import listed, percent, titled
from ...sheet import Item
from ...words import fold
from .. import health
from ..dice import distribution, manner_of, size_of
from ..resources import can_push, push
from ..rolls import roll, what_it_is_about
from ..sheet import LostSheet
from . import damage, freezing, grapple
from .attack_pool import BURSTS, PARTS, attack_pool, is_ranged, meets_defense, ranges_of, tags_of, traits_of, weapon_of
from .common import STUNNED, current_defense, end_action, in_hand, is_in_state, option_words, pace, require_free
from .state import Attack, LostArena, LostFighter, Pending

if TYPE_CHECKING:
    from .rules import LostCombat

REACH = 1
WILLPOWER_DEFENSE = 2
_ODDS_CEILING = 20
_FLAGS = {
    "wp": "willpower",
    "willpower": "willpower",
    "allout": "all_out",
    "all out": "all_out",
    "charge": "charge",
    "throw": "thrown",
    "spec": "specialty",
    "pull": "pulled",
}


def attack(rules: "LostCombat", arena: LostArena, me: LostFighter, intent: Intent) -> Plan:
    require_free(arena, me)
    if not intent.targets:
        raise Refusal(f"Name your target: combat/{intent.move} <name>. 'combat' lists the fighters.")
    targets = [arena.fighter(id) for id in intent.targets]
    declared, item = _declare(rules, arena, me, intent)
    for target in targets:
        if health.last_box(arena.sheets[target.id], rules) == "aggravated":
            raise Refusal(f"{health.plight(arena.sheets[target.id], rules)} No blow can do more.")
        if not rules.notices(arena, me, target):
            raise Refusal(
                f"{me.name} cannot tell where {target.name} is. A power at work can Clash with what hides them."
            )
        if declared.grab and declared.bodiless != is_in_state(arena, target.id, "intangible"):
            raise Refusal("There is nothing to take hold of, or with.")
        _require_in_range(rules, arena, me, target, declared)
    if is_ranged(rules, declared):
        require_not_banned(arena.sheets[me.id], rules.charts, "ranged attacks")
    rounds = _rounds_needed(rules, declared, item)
    cost = push(arena.sheets[me.id], rules) if declared.willpower else None

    def perform() -> None:
        if cost:
            arena.apply(cost)
        if item and rounds:
            arena.put(gear.fired(arena.sheets[me.id], item, rounds))
        if item and declared.thrown and not weapon_of(rules, declared).returns:
            arena.put(gear.with_item(arena.sheets[me.id], replace(item, ready=False)))
            me.thrown[item.number] = targets[0].position
        me.brawls |= not (item or declared.grab)
        if not is_ranged(rules, declared) and distance(me, targets[0]) > _reach(rules, arena, declared):
            move_towards(me, targets[0], distance(me, targets[0]))
            me.cover = 0
        if declared.all_out or declared.charge:
            me.guard = "down"
        me.modifier = 0
        end_action(arena, me)
        arena.fight.pending += [Pending(kind="defense", who=target.id, attack=declared) for target in targets]

    return Plan(perform, lambda: [line for target in targets for line in _odds(rules, arena, declared, target)])


def _reach(rules: "LostCombat", arena: LostArena, declared: Attack) -> int:
    tags = tags_of(rules, declared)
    return REACH if declared.grab else figure(arena.sheets[declared.attacker], rules.charts, "reach", REACH, tags)


def doubt(rules: "LostCombat", arena: LostArena, me: LostFighter, intent: Intent) -> str:
    """Somebody who carries a weapon may think that it is in their hand."""
    sheet, weapons = arena.sheets[me.id], rules.charts.weapons
    stowed = [item.key for item in sheet.gear if item.key in weapons and item.number not in me.thrown]
    if intent.move != "attack" or me.brawls or sheet.npc or not stowed or in_hand(rules, sheet)[0]:
        return ""
    if {"unarmed", "fists"} & set(fold(intent.words).split()) or _declare(rules, arena, me, intent)[0].style:
        return ""
    return (
        f"The {stowed[0]} is not in hand, so nothing was done. Draw it? combat/draw {stowed[0]} takes an action. "
        "To use your fists, add the option unarmed."
    )


def _declare(rules: "LostCombat", arena: LostArena, me: LostFighter, intent: Intent) -> tuple[Attack, Item | None]:
    sheet = arena.sheets[me.id]
    ready = {item.key: item for item in gear.wielded(sheet, rules.charts)}
    item, _ = in_hand(rules, sheet)
    words: list[str] = []
    styles = [style for style in rules.charts.tagged("brawl style") if sheet[style]] if intent.words else []
    force = in_force(sheet, rules.charts)
    offered = list(dict.fromkeys(source.claimed_as(line) for source, line in force.offered))
    if intent.words:
        named = (*PARTS, *BURSTS, *styles, *(each.key for each in sheet.gear), *offered, "unarmed")
        words = option_words(intent, {word: word for word in named} | _FLAGS | {"fists": "unarmed", "auto": "fullauto"})
    weapon = _one_of(words, [*(each.key for each in sheet.gear), "unarmed"], "weapon")
    if weapon and weapon != "unarmed" and weapon not in ready:
        raise Refusal(f"The {weapon} is not in hand. combat/draw {weapon} takes an action.")
    grab = intent.move == "grapple"
    item = None if grab or weapon == "unarmed" else ready.get(weapon, item)
    declared = Attack(
        attacker=me.id,
        weapon=item.key if item else "",
        part=_one_of(words, PARTS, "part of the body"),
        style=_one_of(words, styles, "style"),
        burst=_one_of(words, BURSTS, "length of burst"),
        targets=len(intent.targets),
        modifier=me.modifier,
        thrown="thrown" in words or (item is not None and rules.charts.weapons[item.key].returns),
        grab=grab,
        all_out="all_out" in words,
        charge="charge" in words,
        willpower="willpower" in words,
        specialty="specialty" in words,
        pulled="pulled" in words,
        conjured=item.conjured_by if item else "",
        bodiless="intangible" in force.states,
        claims=tuple(name for name in offered if name in words),
    )
    for name in declared.claims:
        if name not in _offers(rules, sheet, declared):
            raise Refusal(f"{titled(name)} offers nothing to that attack. combat/odds shows what does.")
    _check_options(rules, arena, sheet, declared, intent)
    aimed = is_ranged(rules, declared) and not declared.burst and intent.targets == (me.aiming_at,)
    return (replace(declared, aim=me.aim) if aimed else declared), item


def _offers(rules: "LostCombat", sheet: LostSheet, declared: Attack) -> dict[str, list[Found]]:
    about = what_it_is_about(sheet, rules, traits_of(rules, declared))
    return in_force(sheet, rules.charts).offers({*tags_of(rules, declared), *about})


def _one_of(words: list[str], options: Collection[str], what: str) -> str:
    found = list(dict.fromkeys(word for word in words if word in options))
    if len(found) > 1:
        raise Refusal(f"Choose one {what}, not {' and '.join(found)}.")
    return found[0] if found else ""


def _check_options(rules: "LostCombat", arena: LostArena, sheet: LostSheet, declared: Attack, intent: Intent) -> None:
    weapon, name = weapon_of(rules, declared), declared.weapon or "bare hand"
    most = BURSTS[declared.burst].targets if declared.burst else 1
    faults = {
        f"A {name} has no autofire.": declared.burst and not weapon.automatic,
        f"{sheet.name} has one good hand, and the {name} takes two.": (
            weapon.hands > 1 and forbidding(sheet, rules.charts, "two hands")
        ),
        f"A {name} cannot be thrown.": declared.thrown and not weapon.throwable,
        "Only a close attack can be all-out, or a charge.": (
            (declared.all_out or declared.charge) and is_ranged(rules, declared)
        ),
        "An all-out attack and a charge each cost your Defense. Choose one.": declared.all_out and declared.charge,
        f"That attack can have {most} target{'s' * (most != 1)}. Autofire takes more: spray, or fullauto.": (
            most is not None and declared.targets > most
        ),
        "A grapple takes hold of the whole person. Drop the called shot.": declared.grab and declared.part,
        "They are already in a grapple.": declared.grab and arena.fighter(intent.targets[0]).grappling is not None,
        f"{sheet.name} has no Specialty in that attack's Skill.": (
            declared.specialty and not has_specialty_in(sheet, traits_of(rules, declared))
        ),
    }
    if fault := next((words for words, holds in faults.items() if holds), None):
        raise Refusal(fault)


def _rounds_needed(rules: "LostCombat", declared: Attack, item: Item | None) -> int:
    if item is None or not weapon_of(rules, declared).rounds:
        return 0
    rounds = BURSTS[declared.burst].rounds if declared.burst else 1
    gear.require_rounds(item, rounds)
    return rounds


def _require_in_range(
    rules: "LostCombat", arena: LostArena, me: LostFighter, target: LostFighter, declared: Attack
) -> None:
    sheet, yards = arena.sheets[me.id], distance(me, target)
    if yards <= REACH:
        return
    if is_ranged(rules, declared):
        limit, cure = ranges_of(rules, sheet, declared)[2], "combat/move gets closer."
    else:
        limit = pace(rules, sheet) * (2 if declared.charge else 1) + _reach(rules, arena, declared)
        cure = "combat/move gets closer" + ("." if declared.charge else "; the option 'charge' goes twice as far.")
    if yards > limit:
        raise Refusal(f"{target.name} is {yards} yards off, and that attack reaches {limit}. {cure}")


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


def _odds(rules: "LostCombat", arena: LostArena, declared: Attack, target: LostFighter) -> Page:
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
    unclaimed = {name: found for name, found in _offers(rules, sheet, declared).items() if name not in declared.claims}
    advice = offers.in_words(in_force(sheet, rules.charts), unclaimed, "Give the name as an option")
    return [
        Text(f"If {opening}: {pool.itemised()} = {size_of(pool.total)}."),
        Facts(facts),
        *[hint(advice)] * bool(advice),
    ]
