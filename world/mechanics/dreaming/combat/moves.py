"""The switches of `combat`, under the Dreaming's rules."""

from collections.abc import Callable
from typing import Any

from ...fights.protocol import Move, Plan
from ...fights.state import Intent
from . import actions, attack_orders, choices, declaring, duel, magic, orders
from .combatant import Combatant

ACTING = ("turn", "resolve")
Rule = Callable[[Combatant, Intent], Plan]


def _move(rule: Rule, summary: str, **details: Any) -> Move:
    def plan(rules: Any, arena: Any, fighter: Any, intent: Intent) -> Plan:
        return rule(Combatant(rules, arena, fighter), intent)

    return Move(plan=plan, summary=summary, **{"answers": ACTING, **details})


def _deed(*flags: str, yards: bool = False, gear: bool = False) -> Rule:
    numbers = (*orders.SHARING, *["yards"] * yards)
    return lambda me, intent: declaring.declare(me, orders.read(me, intent, flags, numbers, gear=gear))


def _attack(summary: str, **details: Any) -> Move:
    return _move(attack_orders.attack_move, summary, **{"usage": "<name>", "aim": "enemy", "hostile": True, **details})


def _cover(me: Combatant, intent: Intent) -> Plan:
    return _deed(*me.charts.cover)(me, intent)


MOVES = {
    "attack": _attack(
        "Strike or shoot with all your dice, or first do what that needs. After =: reserve 2 keeps dice to defend "
        "with; dice 3 leaves the rest for another move. Also wp, spec, targeted, flank, rear, both, throw; burst, "
        "fullauto, spray; trot, canter, charge; stroke, dolorous.",
        aliases=("shoot", "hit"),
        samples=("", "reserve 2", "dice 2", "wp", "targeted", "flank", "both", "throw", "burst", "spray", "dolorous"),
    ),
    "dodge": _move(
        choices.defend,
        "Use your dice to get out of the way.",
        answers=("turn", "defense"),
        samples=("", "all"),
    ),
    "parry": _move(
        choices.defend,
        "Use your dice to turn blows aside. With riposte, keep half to strike back.",
        usage="[riposte]",
        answers=("turn", "defense"),
        samples=("", "riposte"),
    ),
    "block": _move(choices.defend, "Use your dice for a shield parry.", answers=("turn", "defense")),
    "take": _move(choices.defend, "Let the attack come, and keep your dice.", answers=("defense",)),
    "punch": _attack("Strength damage."),
    "kick": _attack("Harder to land, for one more die of damage."),
    "bite": _attack("A redcap's teeth."),
    "grapple": _attack("Pin them, with more successes than their Strength.", aliases=("grab",)),
    "slam": _attack("Knock them off balance. Under 3 successes, you are hurt."),
    "break": _attack("Break an arm, or a leg.", usage="<name>[=leg]", samples=("", "leg")),
    "snap": _attack("Break their neck."),
    "sweep": _attack("Take their legs away with a pole weapon."),
    "slice": _attack("Cut the tendons of a wrist, or a leg.", usage="<name>[=leg]", samples=("", "leg")),
    "sap": _attack("Knock them out, with as many successes as their Stamina."),
    "riposte": _attack("Follow your parry, with two more initiative dice."),
    "wrestle": _move(
        _deed("hold", "release"),
        "Crush the one you hold, or break free. With hold, only pin them.",
        usage="[hold or release]",
        samples=("", "hold", "release"),
    ),
    "aim": _move(_deed(), "+1 die a turn on your next shot, up to your Perception.", usage="<name>", aim="enemy"),
    "move": _move(
        _deed("away", *actions.PACES, yards=True),
        "Close in, or back off. Options: walk, jog, run, yards 5.",
        usage="<name>[=away]",
        aim="enemy",
        samples=("", "away walk"),
    ),
    "cover": _move(_cover, "Get behind something.", usage="[flat, pole, wall or head]", samples=("", "flat")),
    "stand": _move(_deed(), "Get up. With split, roll for it and act too.", usage="[split]", samples=("", "split")),
    "draw": _move(
        _deed("also", gear=True),
        "Ready a weapon, or pick one up. With also, in your other hand.",
        usage="<weapon>",
        aliases=("wield",),
    ),
    "reload": _move(_deed(gear=True), "Refill a weapon, or ready an arrow.", usage="[split]", samples=("", "split")),
    "unjam": _move(_deed(), "Clear a jammed gun."),
    "mount": _move(_deed(), "Get into the saddle."),
    "dismount": _move(_deed(), "Get out of the saddle."),
    "ire": _move(magic.ire, "1 Glamour, and no action: the Dragon's Ire gives more dice to split.", answers=()),
    "cast": _move(
        lambda me, intent: declaring.declare(me, magic.read_cast(me, intent)),
        "Cast a cantrip, with the settings of 'cast'.",
        usage="<cantrip> ...",
        samples=("quicksilver realms=fae", "oakenshield realms=fae"),
    ),
    "unleash": _move(
        lambda me, intent: declaring.declare(me, magic.read_unleashing(me, intent)),
        "Unleash an Art.",
        usage="<Art>=<intent>",
        samples=("wayfare=get me clear", "primal=shield me"),
    ),
    "go": _move(choices.go, "Do what you declared.", answers=("resolve",)),
    "delay": _move(choices.delay, "Yield: see what the next fighter does, then choose.", aliases=("yield",)),
    "flee": _move(_deed(duel.FORSWEAR), "Run. You are gone at the end of the turn."),
    "pass": _move(choices.pass_turn, "Do no more, and keep your dice to defend with.", aliases=("done",)),
}
