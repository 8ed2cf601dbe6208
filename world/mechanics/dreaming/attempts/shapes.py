"""Playing one turn of an attempt, by the shape of its system."""

from ...errors import Refusal
from .. import health, pools
from . import feats, outcomes
from .gathering import extended
from .opposed import opposed
from .simple import simple, staged
from .turn import Turn

_RULES = {"strength": feats.strength, "driving": feats.driving}
_SHAPES = {"simple": simple, "extended": extended, "staged": staged}


def play(turn: Turn) -> None:
    system = turn.system
    pools.require_able(turn.sheet, turn.rules)
    if turn.other and health.is_down(turn.other):
        raise Refusal(f"{turn.other.name} is in no state to oppose anything, so there is nothing to roll.")
    # To refuse a secret roll would tell the attempter of the botch.
    if turn.barred and system.seen != "secret":
        raise Refusal(turn.filled(system.says.barred))
    if system.opposition:
        opposed(turn, system.opposition)
    else:
        (_RULES[system.rule] if system.rule else _SHAPES[system.shape])(turn)
    outcomes.prompt_next(turn)


def choose(turn: Turn, *, holds: bool) -> None:
    """The beaten side's answer."""
    (outcomes.hold if holds else outcomes.give_way)(turn)
    outcomes.prompt_next(turn)
