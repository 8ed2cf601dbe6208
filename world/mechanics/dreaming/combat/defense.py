"""Dodging, parrying and hiding behind a shield."""

from ...difficulty import USUAL
from ...errors import Refusal
from ...fights.protocol import Plan
from ...fights.state import Intent, Prompt
from ...pool import Pool
from ...prose import dice
from ..tempers import buy_success
from . import orders
from .combatant import Combatant
from .state import Action, Blow, Defense
from .strike import Strike, opponents

KINDS = ("block", "parry", "dodge")


def pool_for(me: Combatant, kind: str) -> Pool:
    return me.pool("dexterity", "dodge" if kind == "dodge" else "melee", tags=("defense",))


def obstacle(me: Combatant, kind: str, action: Action | None = None) -> str:
    """Why they cannot defend in that way, against that attack; or nothing."""
    flags = action.flags if action else ()
    if me.is_helpless or me.is_reeling or me.is_grappling:
        return f"{me.name} is in no state to {kind}."
    if "unreal" in flags and not me.sees_the_fae:
        return f"That attack is not real to {me.name}."
    if kind == "parry":
        harms = {me.harm_of(item, weapon) for item, weapon in me.hand_weapons() if "small" not in weapon.tags}
        if not harms:
            return "A parry takes a hand weapon larger than a knife."
        if "mundane" in flags and harms == {"chimerical"}:
            return "A chimerical weapon cannot stop the blow of somebody who is not enchanted."
    if kind == "block" and not me.shield():
        return "That takes a shield, and a hand free for it."
    if kind == "block" and action and me.turn.guard != "block":
        return "A shield parry must be declared at the start of the turn."
    if (kind == "parry" and "ranged" in flags) or (kind == "block" and "gunfire" in flags):
        return f"That attack is too quick to {kind}."
    return ""


def _tied_up(me: Combatant) -> int:
    return sum(action.dice for action in me.turn.actions)


def attacks_coming(me: Combatant) -> int:
    declared = (action for fighter in me.arena.fighters for action in fighter.turn.actions)
    return sum(action.move == "attack" and me.id in action.targets for action in declared)


def prompt(me: Combatant, blow: Blow) -> Prompt:
    """A standing order uses only the dice held back, and shares them among the attacks that are known to be coming."""
    order = me.rules.stance(me.sheet, "defense")
    possible = [kind for kind in KINDS if not obstacle(me, kind, blow.action)]
    ready = {kind: left for kind in possible if (left := me.dice_left(pool_for(me, kind))) > 0}
    wanted = next((kind for kind in (me.turn.guard, order) if kind in ready), "")
    kind = wanted or ("" if order == "none" and not me.turn.guard else max(ready, key=ready.__getitem__, default=""))
    shares = 1 if kind == "dodge" and "ranged" in blow.action.flags else 1 + attacks_coming(me)
    waits_to_act = me.turn.yielded and not me.turn.actions and me.id in me.arena.fight.queue
    shares += waits_to_act or (kind == "parry" and me.turn.counter)
    has_dice = any(me.dice_left(pool_for(me, each), _tied_up(me)) > 0 for each in possible)
    return Prompt(
        who=me.id,
        kind="defense",
        text=f"to answer {me.other(blow.attacker).name}'s attack",
        default=Intent(kind, words=f"dice {-(-ready[kind] // shares)}") if kind else Intent("take"),
        reaction=True,
        ask=order == "ask" and has_dice,
    )


def read(me: Combatant, intent: Intent) -> Action:
    return orders.read(me, intent, ("all", "wp", *["riposte"] * (intent.move == "parry")), ("dice",))


def answer(me: Combatant, intent: Intent, blow: Blow) -> Plan:
    kind, action = intent.move, read(me, intent)
    if why := obstacle(me, kind, blow.action):
        raise Refusal(f"{why} combat/take lets the attack come.")
    pool = pool_for(me, kind)
    held, most = me.dice_left(pool), me.dice_left(pool, _tied_up(me))
    usual = most if "all" in action.flags or held < 1 else -(-held // (1 + ("riposte" in action.flags)))
    count = action.numbers.get("dice", usual)
    if not 0 < count <= most:
        raise Refusal(f"{me.name} has {dice(max(0, most))} left to {kind} with. combat/take lets the attack come.")
    if willpower := "wp" in action.flags:
        buy_success(me.sheet, me.rules)

    def perform() -> None:
        while me.dice_left(pool) < count:
            me.give_up(given_up := me.turn.actions[-1])
            me.arena.say(f"{me.name} gives up the plan to {given_up.words}.")
        me.commit(pool, count)
        me.turn.counter |= "riposte" in action.flags
        if willpower:
            me.arena.apply(buy_success(me.sheet, me.rules))
        blow.defenses.append(Defense(kind, count, count > held, willpower))

    return Plan(perform)


def take(me: Combatant, intent: Intent, blow: Blow) -> Plan:
    orders.read(me, intent, numbers=())
    return Plan(lambda: blow.defenses.append(Defense()))


def blunt(me: Combatant, attacker: Combatant, strike: Strike, defense: Defense, successes: int) -> int:
    """The attack's successes that are left."""
    stopped = me.turn.dodged_shots if strike.ranged else 0
    if defense.kind:
        stopped += _roll(me, attacker, strike, defense)
        turned = defense.kind == "parry" and stopped >= max(1, successes)
        me.state.parried = attacker.id if turned else None
    if strike.ranged and defense.kind != "block":
        me.turn.dodged_shots = max(0, stopped - successes)
    return max(0, successes - stopped)


def _roll(me: Combatant, attacker: Combatant, strike: Strike, defense: Defense) -> int:
    terrain = me.charts.terrain.get(me.arena.fight.terrain) or me.charts.terrain["far"]
    dives = strike.ranged and defense.kind == "dodge"
    behind_cover = me.charts.cover.get(me.state.cover, 0) >= 3
    difficulty = (
        me.difficulty(USUAL if not dives else 2 if behind_cover else terrain.difficulty, changed=defense.changed)
        .plus("more opponents", opponents(me, attacker) * (defense.kind == "dodge" and not dives))
        .plus("spray", 2 * ("spray" in strike.action.flags))
    )
    pool = pool_for(me, defense.kind)
    lead = {"dodge": "dodges", "parry": "parries", "block": "blocks with the shield"}[defense.kind]
    thrown = me.act(
        lead, pool.plus("split", min(0, defense.dice - pool.total)), difficulty, ("wp",) * defense.willpower
    )
    me.lose_focus()
    if dives and not (thrown.botched or me.state.cover or me.state.mounted):
        if terrain.cover == "flat":
            me.fall("dives to the ground")
        else:
            me.state.cover = terrain.cover
            me.arena.say(f"{me.name} ends up in cover ({terrain.cover}).")
    if thrown.botched and defense.kind != "dodge":
        item = me.shield() if defense.kind == "block" else next((item for item, _ in me.hand_weapons()), None)
        if item:
            me.drop(item, "is knocked away")
    return thrown.successes
