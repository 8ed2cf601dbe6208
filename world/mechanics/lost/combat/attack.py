"""Declaring an attack."""

from collections.abc import Collection
from dataclasses import replace
from typing import TYPE_CHECKING

from ... import gear
from ...editing import has_specialty_in
from ...effects.in_force import figure, forbidding, in_force
from ...effects.in_force import require_free as require_not_banned
from ...errors import Refusal
from ...fights.protocol import Plan
from ...fights.state import Intent, distance, move_towards
from ...prose import titled
from ...sheet import Item
from ...words import fold
from .. import health
from ..resources import push
from ..sheet import LostSheet
from . import defending
from .attack_pool import (
    BURSTS,
    PARTS,
    REACH,
    is_ranged,
    offers_for,
    ranges_of,
    tags_of,
    traits_of,
    weapon_of,
)
from .common import end_action, in_hand, is_in_state, option_words, pace, require_free
from .state import Attack, LostArena, LostFighter, Pending

if TYPE_CHECKING:
    from .rules import LostCombat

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

    return Plan(
        perform, lambda: [line for target in targets for line in defending.odds(rules, arena, declared, target)]
    )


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
        if name not in offers_for(rules, sheet, declared):
            raise Refusal(f"{titled(name)} offers nothing to that attack. combat/odds shows what does.")
    _check_options(rules, arena, sheet, declared, intent)
    aimed = is_ranged(rules, declared) and not declared.burst and intent.targets == (me.aiming_at,)
    return (replace(declared, aim=me.aim) if aimed else declared), item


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
