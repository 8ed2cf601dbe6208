"""An attack worked out in full. Its declaration, its odds and its roll all read this."""

from dataclasses import dataclass, field, replace

from ... import gear
from ...difficulty import Difficulty
from ...editing import has_specialty_in
from ...errors import Refusal
from ...pool import Pool
from ...prose import counted, listed
from ...sheet import Item, label_of
from ..sheet import BEHIND, is_a
from ..tempers import buy_success, spend_glamour, spend_willpower
from .charts import DreamingWeapon, Maneuver
from .combatant import WALK, Combatant
from .orders import one_of
from .state import Action

GAITS = {"trot": 1, "canter": 2, "charge": 3}
GAIT_YARDS = 15
FIRE = ("burst", "fullauto", "spray")
FLAGS = (*GAITS, *FIRE, "throw", "targeted", "flank", "rear", "leg", "both", "stroke", "dolorous", "wp", "spec")
MELEE_REACH, TOUCH = 2, 1
POINT_BLANK = 4
TWO_WEAPON_POOL = 5
_BARE = DreamingWeapon(skill="brawl", hands=0, reach=0)
_PLAIN = Maneuver(armed=True)


@dataclass(frozen=True, kw_only=True)
class Strike:
    action: Action
    targets: list[Combatant]
    item: Item | None
    weapon: DreamingWeapon
    maneuver: Maneuver
    name: str
    """The maneuver's, if there is one."""
    pool: Pool
    difficulty: Difficulty
    added: Pool = field(default_factory=Pool)
    """Dice that come after any split."""
    ranged: bool = False
    rounds: int = 0
    steps: int = 0
    gait: int = 0

    @property
    def rolled(self) -> Pool:
        return self.pool.plus("split", -self.action.withheld).joined(*self.added.modifiers)

    @property
    def tags(self) -> tuple[str, ...]:
        """What effects can know of it."""
        is_ranged = self.weapon.shoots or "throw" in self.action.flags or self.weapon.skill == "athletics"
        optional = {
            "gun": self.weapon.skill == "firearms",
            "targeted": "targeted" in self.action.flags,
            "bite": self.action.move == "bite",
        }
        return ("attack", "ranged" if is_ranged else "close", self.weapon.harm, *filter(optional.get, optional))

    @property
    def means(self) -> str:
        styles = [flag for flag in self.action.flags if flag in FLAGS and flag not in ("leg", "both")]
        return ", ".join(filter(None, [self.maneuver.name or self.name, self.item.key if self.item else "", *styles]))

    @property
    def aim(self) -> str:
        return listed(target.name for target in self.targets)


def work_out(me: Combatant, action: Action) -> Strike:
    me.require_free()
    if me.turn.seized:
        raise Refusal(f"A grapple has cost {me.name} this turn's attacks.")
    is_spray = "spray" in action.flags and bool(action.targets)
    targets = [me.target(replace(action, targets=(id,))) for id in action.targets] if is_spray else [me.target(action)]
    for target in targets:
        me.require_noticed(target)
    name = one_of(action, me.charts.maneuvers)
    item, weapon, name = _arms(me, action, name)
    maneuver = me.charts.maneuvers[name] if name else _PLAIN
    _require_training(me, name, maneuver, item, weapon)
    if any(target.sheet.death in ("banal", "fae") for target in targets):
        raise Refusal("That target is already dead.")
    strike = Strike(
        action=action,
        targets=targets,
        item=item,
        weapon=weapon,
        maneuver=maneuver,
        name=name,
        pool=Pool(),
        difficulty=Difficulty(),
    )
    if (mode := one_of(action, FIRE)) and "automatic" not in weapon.tags:
        raise Refusal(f"A {mode} takes an automatic weapon.")
    if weapon.shoots or "throw" in action.flags or weapon.skill == "athletics":
        if name or one_of(action, (*GAITS, "flank", "rear")):
            raise Refusal("That option is for close combat, not for a shot or a throw.")
        strike = _shot(me, strike) if weapon.shoots else _throw(me, strike)
        strike = replace(strike, ranged=True, difficulty=_at_range(me, strike))
    else:
        strike = _close(me, strike)
    _require_price(me, strike)
    held = all(target.state.held_by is not None for target in targets)
    difficulty = strike.difficulty.plus("targeted", 2 * ("targeted" in action.flags)).plus("target held", -2 * held)
    return replace(strike, difficulty=difficulty)


def opponents(me: Combatant, foe: Combatant) -> int:
    """Those after the first who are fighting them hand to hand this turn."""
    return sum(not me.other(id).is_down for id in set(me.turn.pressed_by) - {foe.id})


def fights_two_handed(me: Combatant) -> bool:
    has_both = len(me.hand_weapons()) > 1 and not me.forbidden("two hands")
    return has_both and me.rating("dexterity") + me.rating("melee") >= TWO_WEAPON_POOL


def is_a_c20_bite(me: Combatant, strike: Strike) -> bool:
    return "bite" in strike.tags and me.rules.options.c20_bite


def costs_willpower(me: Combatant, strike: Strike) -> bool:
    """One point makes a weapon real for the whole turn."""
    paid = strike.item is not None and me.turn.made_real == strike.item.number
    return "stroke" in strike.action.flags or ("dolorous" in strike.action.flags and not paid)


def throwing_difficulty(yards: int, strength: int, balance: int) -> int:
    return -(-yards // max(1, strength + balance))


def _arms(me: Combatant, action: Action, name: str) -> tuple[Item | None, DreamingWeapon, str]:
    armed = not name or me.charts.maneuvers[name].armed
    ready = me.hand_weapons() if name else me.weapons()
    if armed and action.item is not None:
        ready = [each for each in me.weapons() if each[0].number == action.item]
        if not ready:
            raise Refusal(f"{me.name} does not have that weapon in hand. combat/draw readies one.")
    if armed and ready:
        return *ready[0], name
    if (name and armed) or "throw" in action.flags:
        raise Refusal(f"That takes a hand weapon, and {me.name} holds none. combat/draw readies one.")
    is_chimera = label_of(me.sheet, me.charts, "kind") == "chimera"
    return None, _BARE.model_copy(update={"harm": "chimerical"}) if is_chimera else _BARE, name or "punch"


def _require_training(me: Combatant, name: str, maneuver: Maneuver, item: Item | None, weapon: DreamingWeapon) -> None:
    title = maneuver.name or name
    if any(me.sheet[trait] < dots for trait, dots in maneuver.needs.items()):
        needs = listed(f"{me.charts.name_of(trait)} {dots}" for trait, dots in maneuver.needs.items())
        raise Refusal(f"A {title} takes {needs}.")
    if maneuver.kith and label_of(me.sheet, me.charts, "kith") != maneuver.kith:
        raise Refusal(f"Only a {maneuver.kith} can {title}.")
    if maneuver.weapon_tag and maneuver.weapon_tag not in weapon.tags:
        raise Refusal(f"A {title} takes a weapon that gear/list marks '{maneuver.weapon_tag}'.")
    if item and me.rating("strength") < weapon.strength:
        raise Refusal(f"The {item.key} takes Strength {weapon.strength}. combat/draw readies another weapon.")
    if item and weapon.hands > 1 and me.forbidden("two hands"):
        raise Refusal(f"{me.name} has one good hand, and the {item.key} takes two.")
    if name == "kick" and me.forbidden("running"):
        raise Refusal(f"{me.name} is lame, and cannot kick.")
    too_big = weapon.hands > 1 and weapon.skill != "firearms" and "saddle" not in weapon.tags
    if me.state.mounted and (too_big or (maneuver.effect and not maneuver.armed)):
        raise Refusal("That cannot be done from the saddle. combat/dismount first.")


def _close(me: Combatant, strike: Strike) -> Strike:
    me.require_standing()
    action, target, maneuver = strike.action, strike.targets[0], strike.maneuver
    gait = GAITS.get(one_of(action, GAITS), 0)
    if gait and not (me.state.mounted and strike.weapon.skill == "melee"):
        raise Refusal("A trot, canter or charge takes a mount and a hand weapon.")
    if strike.name == "riposte" and me.state.parried != target.id:
        raise Refusal("A riposte follows a successful parry of that foe, with no other action between.")
    steps = max(0, me.yards_to(target) - (MELEE_REACH if strike.weapon.skill == "melee" else TOUCH))
    if steps > WALK + GAIT_YARDS * gait:
        raise Refusal(f"{target.name} is {me.yards_to(target)} yards off, too far to walk. combat/move closes in.")
    skill = strike.weapon.skill
    if maneuver.effect == "sap" and me.rating("streetwise") > me.rating("melee"):
        skill = "streetwise"  # type: ignore[assignment]
    shield = target.shield()
    off_hand = not shield and fights_two_handed(target) and not target.turn.both_weapons
    angle = _angle(me, target, action)
    guarded = not target.is_reeling and angle != "rear"
    difficulty = (
        me.difficulty(maneuver.difficulty or strike.weapon.difficulty, changed="changed" in action.flags)
        .plus(strike.name, maneuver.harder)
        .plus("shield", me.charts.armor[shield.key].guard if shield and guarded else 0)
        .plus("second weapon", int(off_hand and guarded))
        .plus("more opponents", opponents(me, target))
        .plus(angle, {"flank": -1, "rear": -2}.get(angle, 0))
    )
    return replace(strike, pool=_pool(me, strike, skill), difficulty=difficulty, steps=steps, gait=gait)


def _angle(me: Combatant, target: Combatant, action: Action) -> str:
    angle = one_of(action, ("flank", "rear"))
    if angle and not (
        me.sheet.mark(BEHIND, target.id) or target.is_reeling or target.state.fleeing or target.is_grappling
    ):
        near = [foe for foe in me.rules.enemies(me.arena, target.state) if foe.id != me.id]
        allies = sum(target.yards_to(me.other(foe.id)) <= MELEE_REACH for foe in near)
        if allies < (needed := 1 if angle == "flank" else 2):
            busy = f"{counted(needed, 'other foe')} at their side"
            raise Refusal(f"A {angle} attack needs {target.name} surprised, stunned, held or fleeing, or {busy}.")
    return angle


def _shot(me: Combatant, strike: Strike) -> Strike:
    action, weapon, item = strike.action, strike.weapon, strike.item
    assert item is not None
    if "throw" in action.flags:
        raise Refusal(f"The {item.key} is for shooting. Leave out 'throw'.")
    if item.number in me.state.jammed:
        raise Refusal(f"The {item.key} is jammed. combat/unjam clears it.")
    mode, yards = one_of(action, FIRE), max(me.yards_to(target) for target in strike.targets)
    empties = mode in ("fullauto", "spray")
    rounds = item.loaded if empties else 3 if mode else min(1, weapon.rounds)
    gear.require_rounds(item, max(rounds, min(1, weapon.rounds)))
    if empties and item.loaded * 2 <= weapon.rounds:
        raise Refusal(f"Full auto takes more than half a clip, and the {item.key} has {item.loaded} left. Reload.")
    if me.turn.shots >= weapon.rate:
        raise Refusal(f"The {item.key} can fire {counted(weapon.rate, 'time')} a turn.")
    if yards > 2 * weapon.range:
        raise Refusal(f"The {item.key} carries {2 * weapon.range} yards, and that is {yards}. combat/move closes in.")
    skill, base = weapon.skill, weapon.difficulty
    # Two more dice roughly pay for the harder roll.
    if "crossbow" in weapon.tags and me.rating("firearms") > me.rating("archery") + 1:
        skill, base = "firearms", 7
    width = max(action.numbers.get("yards", 1), len(strike.targets)) if mode == "spray" else 0
    difficulty = (
        me.difficulty(5 if width else POINT_BLANK if yards <= TOUCH else base, changed="changed" in action.flags)
        .plus("yards sprayed", width)
        .plus("long range", int(yards > weapon.range))
        .plus("recoil", {"burst": 1, "fullauto": 2}.get(mode, 0))
        .plus("further shot", me.turn.shots)
    )
    aim = me.state.aim if action.targets == (me.state.aiming_at,) else 0
    added = Pool().plus("aim", aim).plus("scope", 2 * bool(aim and "scope" in weapon.tags))
    added = added.plus(mode, 10 if empties else 3 * bool(mode))
    return replace(strike, pool=_pool(me, strike, skill), difficulty=difficulty, added=added, rounds=rounds)


def _throw(me: Combatant, strike: Strike) -> Strike:
    yards, strength = me.yards_to(strike.targets[0]), me.rating("strength")
    if not strike.weapon.hands:
        raise Refusal("That cannot be thrown.")
    if yards > 10 * strength:
        raise Refusal(f"{me.name} can throw {10 * strength} yards, and that is {yards}. combat/move closes in.")
    base = throwing_difficulty(yards, strength, strike.weapon.balance)
    if strike.weapon.skill == "melee":
        base = max(base, strike.weapon.difficulty)
    difficulty = me.difficulty(base, changed="changed" in strike.action.flags)
    return replace(strike, pool=_pool(me, strike, "athletics"), difficulty=difficulty)


def _at_range(me: Combatant, strike: Strike) -> Difficulty:
    def cover(target: Combatant) -> int:
        kind = target.state.cover or "flat" * target.state.prone
        return me.charts.cover.get(kind, 0) if me.yards_to(target) > TOUCH else 0

    return (
        strike.difficulty.plus("cover", max(map(cover, strike.targets)))
        .plus("leaning out", int(me.charts.cover.get(me.state.cover, 0) >= 3))
        .plus("moving target", int(any(target.turn.moving for target in strike.targets)))
        .plus("on the move", int(me.turn.moving))
        .plus("mounted", int(me.state.mounted))
    )


def _pool(me: Combatant, strike: Strike, skill: str) -> Pool:
    if "spec" in strike.action.flags and not has_specialty_in(me.sheet, ["dexterity", skill]):
        raise Refusal(f"{me.name} has no Specialty in Dexterity or {skill.title()}. Leave out 'spec'.")
    return me.pool("dexterity", skill, tags=strike.tags, facing=strike.targets[0] if len(strike.targets) == 1 else None)


def _require_price(me: Combatant, strike: Strike) -> None:
    glamoured = one_of(strike.action, ("stroke", "dolorous"))
    if glamoured and (strike.item is None or strike.weapon.harm != "chimerical"):
        raise Refusal("The enchanted stroke and the dolorous blow take a chimerical weapon.")
    if glamoured == "stroke" and is_a(strike.targets[0].sheet, me.rules, "fae sight"):
        raise Refusal(f"{strike.aim} can already see the fae, and needs no enchanted stroke.")
    sheet = spend_glamour(me.sheet, me.rules, int(glamoured == "stroke")).state if glamoured else me.sheet
    sheet = spend_glamour(sheet, me.rules, 1).state if is_a_c20_bite(me, strike) else sheet
    sheet = spend_willpower(sheet, me.rules).state if costs_willpower(me, strike) else sheet
    if "wp" in strike.action.flags:
        buy_success(sheet, me.rules)
