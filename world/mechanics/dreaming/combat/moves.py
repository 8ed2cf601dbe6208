"""The switches of `combat`, under the Dreaming's rules."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ...fights import powers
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


def _offers(choices: Callable[[Combatant], list[str]]) -> Callable[..., list[str]]:
    return lambda rules, arena, fighter, targets: choices(Combatant(rules, arena, fighter))


def _cover(me: Combatant, intent: Intent) -> Plan:
    return _deed(*me.charts.cover)(me, intent)


MOVES = {
    "attack": _attack(
        "Always enough: it strikes or shoots, or first does what that needs. Any attack takes =reserve 2 (keep dice "
        "to defend with), =dice 3 (keep the rest for another move), =wp (a sure success) and =spec.",
        aliases=("shoot", "hit"),
        samples=("", "reserve 2", "dice 2", "wp", "spec"),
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
    "targeted": _attack("+2 difficulty, to find a gap in their armor."),
    "flank": _attack("-1 difficulty, from the side."),
    "rear": _attack("-2 difficulty, from behind, and no shield helps them."),
    "both": _attack("Split your dice, and one more, between two weapons."),
    "throw": _attack("Throw your weapon."),
    "burst": _attack("Three rounds: +3 dice, +1 difficulty."),
    "fullauto": _attack("Empty the clip: +10 dice, +2 difficulty."),
    "spray": _attack(
        "Empty the clip across several foes, or =everyone.", usage="<names>", samples=("", "everyone", "yards 2")
    ),
    "trot": _attack("Ride at them, for +1 damage."),
    "canter": _attack("Ride at them, for +2 damage."),
    "charge": _attack("Ride at them, for +3 damage. It may cost you the weapon."),
    "stroke": _attack("1 Glamour and 1 Willpower: a hit enchants a mortal, and does no harm."),
    "dolorous": _attack("1 Willpower: your chimerical weapon is real for this turn."),
    "punch": _attack("Use your fists."),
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
        "Crush the one you hold, or break free. With hold, only pin them; release lets go.",
        usage="[hold]",
        samples=("", "hold", "release"),
    ),
    "aim": _move(_deed(), "+1 die a turn on your next shot, up to your Perception.", usage="<name>", aim="enemy"),
    "move": _move(
        _deed("away", *actions.PACES, yards=True),
        "Close in, pursue, or back off. Options: walk, jog, run, yards 5, split.",
        usage="<name>[=away]",
        aim="enemy",
        samples=("", "away walk"),
    ),
    "cover": _move(
        _cover, "Harder to shoot: flat +1, pole +2, wall +3, head +4.", usage="[kind]", samples=("", "flat")
    ),
    "stand": _move(_deed(), "Get up. With split, roll for it and act too.", usage="[split]", samples=("", "split")),
    "draw": _move(
        _deed("also", duel.FORSWEAR, gear=True),
        "Ready a weapon, or pick one up. With also, in your other hand. With split, attack as well.",
        usage="<weapon>",
        offers=_offers(lambda me: [item.key for item in me.sheet.gear if not item.ready]),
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
        samples=(),
        offers=_offers(magic.castable),
    ),
    "unleash": _move(
        lambda me, intent: declaring.declare(me, magic.read_unleashing(me, intent)),
        "2 Glamour: Unleash an Art. 'unleash <Art>' shows the risk.",
        usage="<Art>=<intent>",
        samples=(),
        offers=_offers(magic.unleashable),
    ),
    "wyrd": _move(_deed(), "Invoke the Wyrd, for Glamour and Willpower: chimerical damage is real, both ways."),
    "extend": _move(magic.extend_wyrd, "1 Willpower, and no action: the Wyrd lasts the scene.", answers=()),
    "go": _move(choices.go, "Do what you declared.", answers=("resolve",)),
    "delay": _move(choices.delay, "See what the next fighter does, then choose.", aliases=("yield",)),
    "flee": _move(_deed(duel.FORSWEAR), "Run. You are gone at the end of the turn, unless a pursuer catches you."),
    "pass": _move(choices.pass_turn, "Do no more, and keep your dice to defend with.", aliases=("done",)),
    **powers.moves(plan=_move(partial(magic.plan_invoke, declare=declaring.declare), "").plan, answers=ACTING),
}
