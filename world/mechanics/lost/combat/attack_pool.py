"""The dice that an attack rolls."""

from dataclasses import dataclass

from ...editing import has_specialty_in
from ...effects.in_force import Found, claim, forbidding, in_force
from ...fights.state import distance
from ...pool import Pool
from ...prose import listed
from ..gear_charts import FISTS, LostWeapon, Region
from ..rolls import WILLPOWER_DICE, trait_pool, what_it_is_about
from ..sheet import LostSheet, Rules
from .state import Attack, LostArena, LostFighter

GRITTY_HEAD_SHOT = -2
"""On top of the usual penalty."""
REACH = 1
ALL_OUT = 2
MOST_AIM = 3
POINT_BLANK = 2


@dataclass(frozen=True)
class Part:
    dice: int
    region: Region


PARTS = {
    "torso": Part(-1, "torso"),
    "arm": Part(-2, "arms"),
    "leg": Part(-2, "legs"),
    "head": Part(-3, "head"),
    "heart": Part(-3, "torso"),
    "hand": Part(-4, "arms"),
    "eye": Part(-5, "head"),
}


@dataclass(frozen=True)
class Burst:
    rounds: int
    dice: int
    targets: int | None


BURSTS = {"burst": Burst(3, 1, 1), "spray": Burst(10, 2, 3), "fullauto": Burst(20, 3, None)}


def weapon_of(rules: Rules, attack: Attack) -> LostWeapon:
    return rules.charts.weapons.get(attack.weapon, FISTS)


def region_of(attack: Attack) -> Region:
    return PARTS[attack.part].region if attack.part else "torso"


def is_ranged(rules: Rules, attack: Attack) -> bool:
    return attack.thrown or weapon_of(rules, attack).skill == "firearms"


def meets_defense(rules: Rules, attack: Attack, target: LostSheet) -> bool:
    if attack.thrown or weapon_of(rules, attack).skill != "firearms":
        return True
    return bool(in_force(target, rules.charts).granting("defense against guns", tags_of(rules, attack)))


def traits_of(rules: Rules, attack: Attack) -> tuple[str, str]:
    skill = weapon_of(rules, attack).skill
    if attack.thrown:
        return "dexterity", "athletics"
    return ("dexterity" if skill == "firearms" else "strength"), skill


def tags_of(rules: Rules, attack: Attack) -> tuple[str, ...]:
    """What effects can know of it."""
    weapon = weapon_of(rules, attack)
    holds = {
        "attack": True,
        "ranged" if is_ranged(rules, attack) else "close": True,
        "gun": weapon.gun,
        "unarmed": not weapon.hands,
        "grapple": attack.grab,
        region_of(attack): True,
        "eye": attack.part == "eye",
        "willpower": attack.willpower,
        "pulled": attack.pulled,
        "conjured": attack.conjured,
        attack.conjured: attack.conjured,
        "bodiless blow": attack.bodiless,
        weapon.material: weapon.material,
        "iron": "iron" in weapon.material,
    }
    return (*filter(holds.get, holds), *map(claim, attack.claims))


def ranges_of(rules: Rules, sheet: LostSheet, attack: Attack) -> tuple[int, int, int]:
    force, (short, medium, long) = in_force(sheet, rules.charts), weapon_of(rules, attack).ranges
    if attack.thrown and not short:
        short = sum(map(force.rating, ("strength", "dexterity", "athletics")))
        medium, long = 2 * short, 4 * short
    more = force.figure("range", 0, tags_of(rules, attack))
    return short + more, medium + 2 * more, long + 4 * more


def fury(rules: Rules, sheet: LostSheet, style: str = "") -> int:
    """Kung Fu Fury: half the dots of one Brawl style, by default the best."""
    if not rules.options.kung_fu_fury or forbidding(sheet, rules.charts, "fighting styles"):
        return 0
    return max((sheet[each] for each in ([style] if style else rules.charts.tagged("brawl style"))), default=0) // 2


def rating(rules: Rules, sheet: LostSheet, attack: Attack) -> tuple[str, int]:
    """The weapon's rating, or Fury's if that is larger; they never stack."""
    weapon = weapon_of(rules, attack)
    own = weapon.dice if rules.options.first_edition else weapon.damage
    trained = fury(rules, sheet, attack.style) if weapon.skill == "brawl" and not weapon.hands else 0
    source, best = ("Kung Fu Fury", trained) if trained > own else (attack.weapon, own)
    if added := in_force(sheet, rules.charts).pool("damage", tags_of(rules, attack)).modifiers:
        names = [source] * bool(best) + [each.label for each in added]
        return listed(names), max(0, best + sum(each.value for each in added))
    return source, best


def armor_against(rules: Rules, target: LostSheet, attack: Attack) -> tuple[int, int]:
    """General and ballistic armor over the part that is hit, less what the weapon pierces."""
    weapon, force, tags = weapon_of(rules, attack), in_force(target, rules.charts), tags_of(rules, attack)
    general = force.figure("armor", 0, tags)
    ballistic = force.figure("ballistic armor", 0, tags) if weapon.gun else 0
    return max(0, general - max(0, weapon.pierce - ballistic)), max(0, ballistic - weapon.pierce)


def attack_pool(rules: Rules, arena: LostArena, attack: Attack, target: LostFighter, defense: int) -> Pool:
    attacker = arena.fighter(attack.attacker)
    sheet, victim, weapon = arena.sheets[attacker.id], arena.sheets[target.id], weapon_of(rules, attack)
    traits, yards = traits_of(rules, attack), distance(attacker, target)
    tags = tags_of(rules, attack) + ("distant",) * (is_ranged(rules, attack) and yards > POINT_BLANK)
    pool = trait_pool(sheet, rules, traits, tags, victim)
    pool = pool.plus("Specialty", int(attack.specialty and bool(has_specialty_in(sheet, traits))))
    pool = pool.plus("Willpower", WILLPOWER_DICE * attack.willpower).plus("all-out", ALL_OUT * attack.all_out)
    pool = pool.plus("aim", attack.aim).plus(
        "too heavy", -(in_force(sheet, rules.charts).rating("strength") < weapon.strength)
    )
    if attack.part:
        gritty = region_of(attack) == "head" and rules.options.head_shots
        pool = pool.plus(attack.part, PARTS[attack.part].dice + GRITTY_HEAD_SHOT * gritty)
    if attack.burst:
        pool = pool.plus("autofire", BURSTS[attack.burst].dice).plus("extra targets", 1 - attack.targets)
    if is_ranged(rules, attack):
        short, medium, _ = ranges_of(rules, sheet, attack)
        pool = pool.plus("range", -(yards > short) - (yards > medium)).plus("concealment", -target.cover)
    if rules.options.first_edition and not attack.grab:
        general, ballistic = armor_against(rules, victim, attack)
        pool = pool.plus(*rating(rules, sheet, attack)).plus("armor", -(ballistic if weapon.gun else general))
    return pool.plus("storyteller", attack.modifier).plus("Defense", -defense)


def offers_for(rules: Rules, sheet: LostSheet, declared: Attack) -> dict[str, list[Found]]:
    about = what_it_is_about(sheet, rules, traits_of(rules, declared))
    return in_force(sheet, rules.charts).offers({*tags_of(rules, declared), *about})
