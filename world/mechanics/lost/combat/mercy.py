"""What the victors do with foes who are down and still alive."""

from typing import TYPE_CHECKING

from ...errors import Refusal
from ...fights.engine import no_options
from ...fights.protocol import Plan
from ...fights.state import Intent, Prompt
from .. import health
from ..sheet import max_health
from . import damage
from .common import impose
from .state import LostArena, LostFighter

if TYPE_CHECKING:
    from .rules import LostCombat

PROMPT = "mercy"


def prompt(rules: "LostCombat", arena: LostArena) -> Prompt | None:
    """Only players are asked: first, the one who struck the blow."""
    foe = fallen(rules, arena)
    players = [each for each in rules.active(arena) if not arena.sheets[each.id].npc] if foe else []
    if foe is None or not players:
        return None
    victor = next((each for each in players if each.id == foe.struck_by), players[0])
    return Prompt(
        who=victor.id,
        kind=PROMPT,
        text=f"to finish, bind or spare {foe.name}",
        default=Intent("spare"),
        reaction=True,
        ask=rules.stance(arena.sheets[victor.id], "mercy") == "ask",
    )


def decide(rules: "LostCombat", arena: LostArena, me: LostFighter, intent: Intent) -> Plan:
    foe = fallen(rules, arena)
    if foe is None:
        raise Refusal("No beaten foe is waiting for your word.")
    if intent.targets not in ((), (foe.id,)):
        raise Refusal(f"First say what becomes of {foe.name}.")
    no_options(intent)

    def perform() -> None:
        foe.fate_settled, before = True, arena.sheets[foe.id]
        if intent.move == "spare":
            arena.say(f"{me.name} spares {foe.name}.")
        elif intent.move == "bind":
            impose(arena, foe.id, "tied up")
        else:
            boxes, track = max_health(before, rules), before.health
            fatal = max(0, boxes - track.damage) + track.bashing + boxes - track.aggravated
            arena.say(f"{me.name} finishes {foe.name}.", "bad")
            after = arena.apply(health.mark(before, rules, (fatal, "lethal")), by=me.id)
            damage.suggest_breaking_point(rules, arena, arena.sheets[me.id], before, after)

    return Plan(perform)


def fallen(rules: "LostCombat", arena: LostArena) -> LostFighter | None:
    sides = {each.side for each in rules.active(arena)}
    for each in arena.fighters if len(sides) == 1 else ():
        sheet = arena.sheets[each.id]
        lives = health.down(sheet, rules) and health.last_box(sheet, rules) != "aggravated"
        if lives and not (each.out or each.fate_settled or each.side in sides or damage.is_for_practice(rules, sheet)):
            return each
    return None
