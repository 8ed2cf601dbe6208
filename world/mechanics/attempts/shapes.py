"""Playing one turn of an attempt, by the shape of its system."""

from ..effects.lines import any_holds
from ..errors import Refusal
from . import outcomes, results
from .gathering import extended
from .opposed import opposed
from .simple import simple, staged
from .turn import Turn

_SHAPES = {"simple": simple, "extended": extended, "staged": staged}


def play(turn: Turn) -> None:
    system = turn.system
    turn.rules.require_able(turn.sheet)
    if turn.other and turn.rules.is_down(turn.other) and not system.afar:
        raise Refusal(f"{turn.other.name} is in no state to oppose anything, so there is nothing to roll.")
    # To refuse a secret roll would tell the attempter of the botch.
    if turn.barred and system.seen != "secret":
        raise Refusal(turn.filled(system.says.barred))
    results.begin(turn)
    if any_holds(system.unrolled_if, turn.holding()):
        turn.say(f"{{name}} attempts {turn.title}, which needs no roll.")
        outcomes.beat(turn)
    elif system.opposition:
        opposed(turn, system.opposition)
    elif system.rule:
        turn.follow_rule()
    else:
        _SHAPES[system.shape](turn)
    outcomes.prompt_next(turn)


def choose(turn: Turn, *, holds: bool) -> None:
    """The beaten side's answer."""
    (outcomes.hold if holds else outcomes.give_way)(turn)
    outcomes.prompt_next(turn)
