"""Everything that a turn can be spent on besides attacks and magic."""

from dataclasses import replace

from ... import gear
from ...difficulty import USUAL
from ...effects.in_force import figure
from ...errors import Refusal
from ...fights.state import move_towards, require_within
from ...pool import pool_of
from ...prose import counted
from ...sheet import Item, label_of
from . import damage, duel, maneuvers, pursuit
from .combatant import WALK, Combatant, Deed
from .orders import one_of
from .state import Action
from .strike import GAIT_YARDS, MELEE_REACH

PACES = ("walk", "jog", "run")


def pace_yards(me: Combatant, pace: str) -> int:
    if me.state.mounted:
        return WALK + GAIT_YARDS * (1 + PACES.index(pace))
    yards = {"walk": WALK, "jog": 12 + me.rating("dexterity"), "run": 20 + 3 * me.rating("dexterity")}[pace]
    return max(1, figure(me.sheet, me.charts, "speed", yards))


def move(me: Combatant, action: Action) -> Deed:
    me.require_standing()
    target, away, lame = me.target(action), "away" in action.flags, pursuit.is_lame(me)
    gap = me.yards_to(target) - (MELEE_REACH if me.yards_to(target) > MELEE_REACH else 0)
    enough = next((pace for pace in PACES if not away and pace_yards(me, pace) >= gap), "run")
    chases = pursuit.is_bolting(target) and not (away or lame or "yards" in action.numbers)
    pace = one_of(action, PACES, "walk" if lame else "run" if chases else enough)
    if lame and pace != "walk":
        raise Refusal(f"{me.name} is lame, and can only walk.")
    if target.id == me.id:
        raise Refusal("Name somebody else to move towards, or away from.")
    yards = min(pace_yards(me, pace), action.numbers.get("yards", pace_yards(me, pace) if away else gap))

    def perform() -> None:
        move_towards(me.state, target.state, -yards if away else yards)
        me.state.cover, me.turn.moving = "", me.turn.moving or pace != "walk"
        if chases and pace == "run" and me.yards_to(target) <= MELEE_REACH:
            me.turn.chasing = target.id
            me.arena.say(f"{me.name} runs after {target.name}.")
        else:
            me.arena.say(f"{me.name} {pace}s, and is {counted(me.yards_to(target), 'yard')} from {target.name}.")
        if pace != "walk":
            me.spoil_aims()

    return Deed(words=f"{pace} {'away from' if away else 'towards'} {target.name}", perform=perform)


def flee(me: Combatant, action: Action) -> Deed:
    me.require_standing()
    duel.check_flight(me, action)
    lame = pursuit.is_lame(me)

    def perform() -> None:
        me.state.fleeing, me.state.cover, me.turn.moving = True, "", not lame
        fate = "will be gone when the turn ends unless brought down, held or caught"
        me.arena.say(f"{me.name} {'limps off' if lame else 'runs'}, and {fate}.")
        if not lame:
            me.spoil_aims()

    return Deed(words="limp away" if lame else "flee", perform=perform)


def stand(me: Combatant, action: Action) -> Deed:
    me.require_free()
    if not me.state.prone:
        raise Refusal(f"{me.name} is not on the ground.")
    hurried = "split" in action.flags or bool(action.numbers)
    pool = me.pool("dexterity", "athletics")

    def perform() -> None:
        against = me.difficulty(4, changed="changed" in action.flags)
        if not hurried or me.act("scrambles up", pool.plus("split", -action.withheld), against).successes:
            me.state.prone = False
            me.arena.say(f"{me.name} gets up.")

    return Deed(words="get up", perform=perform, pool=pool if hurried else None)


def cover(me: Combatant, action: Action) -> Deed:
    me.require_free()
    best = (me.charts.terrain.get(me.arena.fight.terrain) or me.charts.terrain["far"]).cover
    kind, chart = one_of(action, me.charts.cover, best), me.charts.cover
    if me.state.mounted:
        raise Refusal("There is no cover in the saddle. combat/dismount first.")
    if chart[kind] > chart[best] and chart[best] < 3:
        raise Refusal(f"The best cover here is '{best}'. combat/cover takes it.")

    def perform() -> None:
        me.state.prone, me.state.cover = me.state.prone or kind == "flat", "" if kind == "flat" else kind
        me.arena.say(f"{me.name} takes cover ({kind}): +{chart[kind]} difficulty to shots.")

    return Deed(words="take cover", perform=perform)


def aim(me: Combatant, action: Action) -> Deed:
    me.require_free()
    target = me.target(action)
    if not any(weapon.shoots and "unaimed" not in weapon.tags for _, weapon in me.weapons()):
        raise Refusal("Aiming takes a bow or a gun in hand, and not a shotgun or an SMG.")
    if target.turn.moving:
        raise Refusal(f"{target.name} is moving too fast to aim at.")
    so_far = me.state.aim if me.state.aiming_at == target.id else 0

    def perform() -> None:
        me.state.aim, me.state.aiming_at = min(so_far + 1, me.rating("perception")), target.id
        me.arena.say(f"{me.name} takes aim at {target.name}.")

    return Deed(words=f"aim at {target.name}", perform=perform, whole_turn=True)


def draw(me: Combatant, action: Action) -> Deed:
    me.require_free()
    item = me.item(me.state.dropped if action.item is None else action.item)
    if item and item.ready:
        item = gear.named(me.sheet, item.key, ready=False)
    if item is None:
        raise Refusal("Name what to draw, as in combat/draw sword. 'gear' lists what you carry.")
    if item.key in me.charts.armor and me.charts.armor[item.key].slot != "shield":
        raise Refusal("There is no time for that in a fight. Only weapons and shields can be drawn.")
    require_within(me.state, item, WALK)
    step = gear.make_ready(me.sheet, me.charts, item, as_well="also" in action.flags)
    if is_shield := item.key in me.charts.armor:
        duel.check_shield(me, action)

    def perform() -> None:
        me.arena.apply(step)
        if is_shield:
            duel.note_shield(me)
        me.state.dropped = None
        me.state.thrown.pop(item.number, None)

    return Deed(words=f"ready the {item.key}", perform=perform)


def reload(me: Combatant, action: Action) -> Deed:
    me.require_free()
    item: Item = me.item(action.item) or gear.to_reload(me.sheet, me.charts, "")
    step, weapon = gear.reload(me.sheet, me.charts, item), me.charts.weapons[item.key]
    if me.state.mounted and "crossbow" in weapon.tags:
        raise Refusal("A crossbow cannot be cocked in the saddle. combat/dismount first.")
    done = me.state.reloading + 1

    def perform() -> None:
        left = max(0, weapon.reload_turns - done)
        me.state.reloading = done if left else 0
        if left:
            me.arena.say(f"{me.name} works at the {item.key}: {counted(left, 'more turn')} to go.")
        else:
            me.arena.say(f"{me.name} has the {item.key} loaded.")
            me.arena.apply(step)

    emptied = "automatic" in weapon.tags and not item.loaded
    return Deed(words=f"reload the {item.key}", perform=perform, whole_turn=bool(weapon.reload_turns) or emptied)


def unjam(me: Combatant, action: Action) -> Deed:
    me.require_free()
    item = next((item for item, _ in me.weapons() if item.number in me.state.jammed), None)
    if item is None:
        raise Refusal(f"{me.name} is holding nothing that is jammed.")
    pool = me.pool("wits", "firearms")

    def perform() -> None:
        against = me.difficulty(7, changed="changed" in action.flags, dexterity=False)
        if me.act(f"works at the jammed {item.key}", pool.plus("split", -action.withheld), against).successes:
            me.state.jammed.remove(item.number)
            me.arena.say(f"{me.name} clears the jam.")

    return Deed(words=f"unjam the {item.key}", perform=perform, pool=pool)


def mount(me: Combatant, action: Action) -> Deed:
    me.require_standing()
    up = action.move == "mount"
    if up and me.mount() is None:
        raise Refusal(f"{me.name} has no mount. A storyteller can give one: gear/give {me.name}=horse")
    if me.state.mounted == up:
        raise Refusal(f"{me.name} is {'already' if up else 'not'} in the saddle.")

    def perform() -> None:
        me.state.mounted, me.state.cover = up, ""
        me.arena.say(f"{me.name} {action.move}s.")

    return Deed(words=action.move, perform=perform)


def wrestle(me: Combatant, action: Action) -> Deed:
    partner = me.state.holding if me.state.holding is not None else me.state.held_by
    if partner is None:
        raise Refusal(f"{me.name} is not in a grapple. combat/grapple <name> begins one.")
    foe, pool = me.other(partner), me.pool("strength", "brawl")
    if "release" in action.flags:
        if me.state.holding is None:
            raise Refusal(f"{me.name} is the one who is held. combat/wrestle tries to break free.")

        def release() -> None:
            me.let_go()
            me.arena.say(f"{me.name} lets go of {foe.name}.")

        return Deed(words=f"let go of {foe.name}", perform=release)

    def perform() -> None:
        against = me.difficulty(USUAL, changed="changed" in action.flags, dexterity=False)
        mine = me.act(f"wrestles with {foe.name}", pool.plus("split", -action.withheld), against).successes
        theirs = foe.roll("resists", foe.pool("strength", "brawl"), foe.difficulty(USUAL, dexterity=False)).successes
        # One contest a turn settles it for both.
        own = next((each for each in foe.turn.actions if each.move == "wrestle"), None)
        if own:
            foe.turn.actions.remove(own)
        if mine == theirs:
            me.arena.say("Neither gains the upper hand.")
        elif mine > theirs:
            _overpower(me, foe, action)
        else:
            _overpower(foe, me, own or replace(action, flags=("hold",) * (foe.state.holding is not None)))

    return Deed(words=f"wrestle with {foe.name}", perform=perform, pool=pool)


def _overpower(winner: Combatant, loser: Combatant, action: Action) -> None:
    if winner.state.holding is None:
        winner.let_go()
        if "hold" in action.flags:
            maneuvers.pin(winner, loser)
        else:
            winner.arena.say(f"{winner.name} breaks free.")
    elif "hold" in action.flags:
        winner.arena.say(f"{winner.name} keeps {loser.name} pinned.")
    else:
        is_chimera = label_of(winner.sheet, winner.charts, "kind") == "chimera"
        damage.deal(
            winner, loser, pool_of("Strength", winner.rating("strength")), "chimerical" if is_chimera else "real"
        )
