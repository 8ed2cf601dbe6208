"""The switches of `combat` in a Skirmish fight."""

from ...fights import powers
from ...fights.protocol import Move, Stance
from . import actions, attacks, exchange, holds, magic, movement, offers, plain_attack, stealth


def _defense(summary: str) -> Move:
    return Move(plan=exchange.plan_defense, summary=summary, answers=("defense",))


MOVES = {
    "attack": Move(
        plan=plain_attack.plan_attack,
        summary="With what is in hand; or name a weapon, a power, hand, magic, mental or improvised.",
        usage="<name>[=how]",
        aim="enemy",
        samples=("", "hand to hand", "magic", "mental", "summons"),
        offers=offers.weapons,
        aliases=("hit", "shoot"),
        hostile=True,
    ),
    "grab": Move(
        plan=attacks.plan_grab,
        summary="Take hold of them; with strike, hurt them by the same roll.",
        usage="<name>[=strike]",
        aim="enemy",
        samples=("", "strike"),
        aliases=("hold", "grapple"),
        hostile=True,
    ),
    "feed": Move(plan=attacks.plan_feed, summary="Drink their hit points.", usage="<name>", aim="enemy", hostile=True),
    "break": Move(plan=holds.plan_break, summary="Break out of a hold, by Strength."),
    "use": Move(
        plan=magic.plan_use,
        summary="Use a power of yours.",
        usage="<power>[=name]",
        samples=(),
        offers=offers.own_powers,
        aliases=("summon", "invoke"),
        options_first=True,
        is_free=powers.is_reflexive,
    ),
    "cast": Move(
        plan=magic.plan_use,
        summary="Use a power on somebody.",
        usage="<name>=<power>",
        aim="anyone",
        samples=(),
        offers=offers.aimed_powers,
    ),
    "shift": Move(
        plan=magic.plan_shift,
        summary="Take another form, or your natural one.",
        usage="<form>",
        samples=(),
        offers=offers.forms,
        aliases=("shapeshift",),
    ),
    "concentrate": Move(
        plan=magic.plan_concentrate,
        summary="Begin or go on with a task, undefended.",
        usage="[turns] [task]",
        samples=("", "2 turns"),
    ),
    "reload": Move(plan=actions.plan_reload, summary="Fill a weapon.", usage="[weapon]"),
    "take": Move(plan=actions.plan_handle, summary="Grab or handle a thing.", usage="<thing>", aliases=("handle",)),
    "hide": Move(plan=stealth.plan_hide, summary="Get out of sight, to ambush.", aliases=("stealth", "sneak")),
    "search": Move(plan=stealth.plan_search, summary="Look for those who are hiding.", aliases=("spot",)),
    "persuade": Move(
        plan=actions.plan_persuade,
        summary="Talk them round, or lie.",
        usage="<name>",
        aim="enemy",
        aliases=("lie",),
    ),
    "revive": Move(plan=actions.plan_revive, summary="Give a fallen vampire blood.", usage="<name>", aim="anyone"),
    "flee": Move(plan=movement.plan_flee, summary="Escape, in two unhurt turns.", aliases=("escape",)),
    "pass": Move(plan=actions.plan_pass, summary="End your turn."),
    "delay": Move(plan=actions.plan_delay, summary="Act last, from now on."),
    "move": Move(
        plan=movement.plan_move,
        summary="Free: go towards them. Past your free meters, it is your action.",
        usage="<name>[=meters]",
        aim="anyone",
        offers=offers.whole_way,
        aliases=("close", "approach"),
    ),
    "back": Move(
        plan=movement.plan_back, summary="Free: back away, likewise.", usage="[meters]", aliases=("retreat", "away")
    ),
    "draw": Move(
        plan=actions.plan_draw,
        summary="Free: draw a weapon.",
        usage="<weapon>",
        samples=(),
        offers=offers.weapons,
        aliases=("wield",),
    ),
    "sheathe": Move(plan=actions.plan_sheathe, summary="Free: put it away.", aliases=("holster", "sheath", "stow")),
    "release": Move(
        plan=magic.plan_release,
        summary="Free: end a hold, concentration or a power.",
        usage="[power]",
        samples=(),
        offers=offers.endings,
    ),
    "dodge": _defense("Dexterity, against what you can see coming."),
    "parry": _defense("Dexterity, with a melee weapon against another."),
    "resist": _defense("Perception, against a mental attack or a curse."),
    "struggle": _defense("Strength, against whoever is holding you."),
    "endure": _defense("Make no defense."),
}

STANCES = {
    "defense": Stance(("best", "dodge", "parry", "ask"), "How you meet an attack."),
    "held": Stance(("best", "dodge", "struggle", "ask"), "How you meet the rolls of somebody who holds you."),
}
