"""From a hit to wounds, and what follows from them."""

from dataclasses import dataclass, replace

from ... import gear
from ...effects import reactions
from ...effects.in_force import in_force, spent
from ...events import damage_in, kept_from, note
from ...pool import worked_out
from ...sheet import with_fields
from .. import frailties, health, lasting_injuries
from ..sheet import LostSheet, Rules, is_a, size
from ..tracks import HARMS, Harm
from .attack_pool import armor_against, rating, region_of, tags_of, weapon_of
from .common import STUNNED, impose
from .state import Attack, LostArena

BLEEDS_FROM = 2
_BLOWS = ("lethal blows", "worse blows", "aggravated blows")
_BLOWS_AGAINST = tuple(f"against {state}" for state in _BLOWS)


@dataclass(frozen=True)
class Wound:
    worst: Harm
    deep: int
    """Lethal or aggravated points."""
    bashing: int

    @property
    def total(self) -> int:
        return self.deep + self.bashing

    @property
    def parts(self) -> tuple[tuple[int, Harm], ...]:
        parts: tuple[tuple[int, Harm], ...] = ((self.deep, self.worst), (self.bashing, "bashing"))
        return tuple(part for part in parts if part[0])


def harm_of(rules: Rules, attack: Attack, attacker: LostSheet, victim: LostSheet) -> Harm:
    weapon, force = weapon_of(rules, attack), in_force(attacker, rules.charts)
    harm = "aggravated" if frailties.is_bane(victim, rules, weapon.material) else _natural_harm(rules, attack, victim)
    other = in_force(victim, rules.charts)
    if attack.pulled or (force.index.keys().isdisjoint(_BLOWS) and other.index.keys().isdisjoint(_BLOWS_AGAINST)):
        return harm
    lethal, worse, aggravated = (bool(force.bends(state, tags_of(rules, attack), other)) for state in _BLOWS)
    return HARMS[min(2, max(HARMS.index(harm), lethal, 2 * aggravated) + worse)]


def _natural_harm(rules: Rules, attack: Attack, victim: LostSheet) -> Harm:
    weapon = weapon_of(rules, attack)
    if weapon.harm == "aggravated":
        return "aggravated"
    # Lethal head shots: any weapon will do, whoever the target is. Bare hands will not.
    if rules.options.head_shots and region_of(attack) == "head" and attack.weapon:
        return "lethal"
    if (weapon.gun and is_a(victim, rules, "shrugs off bullets")) or (weapon.blunt and rules.options.first_edition):
        return "bashing"
    return weapon.harm


def wound_from(rules: Rules, attacker: LostSheet, victim: LostSheet, attack: Attack, successes: int) -> Wound:
    harm = harm_of(rules, attack, attacker, victim)
    if rules.options.first_edition:
        points, general, ballistic = successes, 0, 0
    else:
        points = successes + rating(rules, attacker, attack)[1]
        general, ballistic = armor_against(rules, victim, attack)
    scales = [
        each for each in in_force(attacker, rules.charts).bends("damage", tags_of(rules, attack)) if each.how == "times"
    ]
    if not (points := worked_out(points, scales)):
        return Wound(harm, 0, 0)
    if harm == "bashing":
        return Wound(harm, 0, max(0, points - general))
    softened = min(points, ballistic) if harm == "lethal" else 0
    deep = max(0, points - softened - general)
    bashing = max(0, points - general - deep)
    return Wound(harm, deep, bashing if deep + bashing else 1)


def inflict(rules: Rules, arena: LostArena, attack: Attack, who: int, successes: int) -> None:
    tags = tags_of(rules, attack)
    who = reactions.redirected(arena, who, tags)
    attacker, before = arena.sheets[attack.attacker], arena.sheets[who]
    wound = wound_from(rules, attacker, before, attack, successes)
    source, bonus = rating(rules, attacker, attack)
    raw = successes + (0 if rules.options.first_edition else bonus)
    working = f" ({successes} + {source} {bonus})" if raw > successes else ""
    softened = wound.total < raw or (wound.bashing and wound.worst != "bashing")
    taken = " and ".join(f"{amount} {harm}" for amount, harm in wound.parts) or "nothing"
    armor = f", {'which comes to' if attack.claims else 'and armor leaves'} {taken}" if softened else ""
    arena.say(f"It hits {before.name} for {raw} {wound.worst}{working}{armor}.", "bad")
    step = health.hurt(before, rules, *wound.parts, tags=tags)
    victim = arena.apply(step, by=attack.attacker)
    taken_by_kind = {fact.harm: fact.amount for fact in damage_in(step.events)}
    wound = Wound(wound.worst, wound.deep and taken_by_kind.get(wound.worst, 0), taken_by_kind.get("bashing", 0))
    arena.put(spent(arena.sheets[attacker.id], in_force(attacker, rules.charts).pool("damage", tags)))
    arena.landed(attack.attacker, who, tags, wound.total)
    if not wound.total:
        return
    if health.last_box(victim, rules) != "aggravated":
        _bleed(rules, arena, attack, victim, wound)
        arena.apply(lasting_injuries.risk(arena.sheets[who], rules, wound.total, wound.deep, wound.worst))
        _tilt(rules, arena, attack, who, wound.total)
    suggest_breaking_point(rules, arena, attacker, before, victim)


def _bleed(rules: Rules, arena: LostArena, attack: Attack, victim: LostSheet, wound: Wound) -> None:
    """Bleeding Out, judged after armor."""
    deep_cut = wound.deep >= BLEEDS_FROM and not weapon_of(rules, attack).blunt
    if rules.options.bleeding and deep_cut and not is_a(victim, rules, "bloodless"):
        arena.put(with_fields(victim, bleeding=(*victim.bleeding, wound.deep)))
        arena.say(f"{victim.name}'s wound bleeds: 1 bashing a turn, until it is treated.", "bad")


def _tilt(rules: Rules, arena: LostArena, attack: Attack, who: int, damage: int) -> None:
    victim = arena.sheets[who]
    is_heavy = damage > in_force(victim, rules.charts).rating("stamina")
    if rules.options.beaten_down and (
        is_heavy or harm_of(rules, attack, arena.sheets[attack.attacker], victim) != "bashing"
    ):
        impose(arena, who, "beaten down")
    if attack.part == "eye":
        impose(arena, who, "blinded", damage)
    if region_of(attack) == "head" and damage >= size(victim, rules):
        impose(arena, who, STUNNED)
    if attack.part == "leg" and is_heavy:
        impose(arena, who, "leg wrack", damage)
    if attack.part == "hand" or (attack.part == "arm" and is_heavy):
        impose(arena, who, "arm wrack", damage)
        disarm(rules, arena, who)


def disarm(rules: Rules, arena: LostArena, who: int) -> None:
    for item in gear.wielded(arena.sheets[who], rules.charts):
        if rules.charts.weapons[item.key].hands:
            arena.put(gear.with_item(arena.sheets[who], replace(item, ready=False)))
            arena.say(f"{arena.sheets[who].name} loses hold of the {item.key}.", "bad")


def is_for_practice(rules: Rules, sheet: LostSheet) -> bool:
    return sheet.template in rules.charts.npcs and bool(rules.charts.npcs[sheet.template].practice)


def suggest_breaking_point(
    rules: Rules, arena: LostArena, killer: LostSheet, before: LostSheet, after: LostSheet
) -> None:
    last = health.last_box(after, rules)
    felled = last in ("lethal", "aggravated") and last != health.last_box(before, rules)
    if felled and is_a(killer, rules, "clarity") and not (killer.npc or is_for_practice(rules, after)):
        lead = f"If {after.name} dies of this, it" if last == "lethal" else "A killing"
        words = f"{lead} is a breaking point for {killer.name}: bp/call {killer.name}=killing (or murder)."
        arena.tell(note(replace(kept_from(killer.id), people=(killer.id,)), words, "prompt"))
