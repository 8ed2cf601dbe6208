"""What an attempt asks before it begins, and does to sheets when it ends."""

from typing import Any

from ..effects.lines import any_holds, tests_in_words
from ..effects.working import Working
from ..errors import Refusal
from ..powers.planning import USED, span_of_use
from ..prose import counted
from ..sheet import marked
from ..stage import Stage
from .terms import title_of
from .turn import Turn


def begin(turn: Turn) -> None:
    system, holding = turn.system, turn.holding()
    if system.only_if and not any_holds(system.only_if, holding):
        raise Refusal(system.otherwise or f"That is only for {tests_in_words(system.only_if)}.")
    for name, option in turn.terms.options.items():
        if option.if_ and not any_holds(option.if_, holding):
            raise Refusal(f"{name}={turn.terms.chosen[name]} needs this to hold: {tests_in_words(option.if_)}.")
    if turn.course.progress.rolls:
        return
    if uses := system.uses:
        about = turn.course.system + f" on {turn.other.id if turn.other else ''}" * uses.each_target
        if turn.sheet.marks(USED, about) >= (times := turn.amount(uses.times)) and not turn.setters:
            raise Refusal(f"That can be tried {counted(times, 'time')} a {uses.per}. It must wait, or be set by staff.")
        turn.sheet = marked(turn.sheet, USED, about, **span_of_use(uses, turn.now))
    for cost in (system.cost, *(option.cost for option in turn.terms.options.values())):
        for resource, written in cost.items():
            if (amount := turn.amount(written)) > 0:
                turn.apply(turn.rules.spend(turn.sheet, resource, amount))


def take_effect(stage: Stage[Any], turn: Turn) -> None:
    system = turn.system
    if turn.succeeded:
        lines = system.success + system.exceptional * turn.exceptional
    else:
        lines = (system.dramatic_failure if turn.botched else ()) or system.failure
    figures = {name: turn.terms.numbers.get(name, 0) for name in system.figures}
    Working(
        stage=stage,
        rules=turn.rules,
        key=turn.course.system,
        title=title_of(turn.course.system, system),
        me=turn.sheet.id,
        source=turn.sheet.id,
        target=turn.other.id if turn.other else None,
        values={**figures, "successes": turn.course.progress.total},
        tags=(*turn.tags, *["exceptional"] * turn.exceptional),
        binding=not turn.succeeded,
        pose=turn.course.reason,
    ).run(lines)
