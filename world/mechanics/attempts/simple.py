"""Attempts of one roll, and of one roll a stage."""

from dataclasses import replace

from ..difficulty import Difficulty
from ..errors import Refusal
from ..extended import Progress
from ..pool import Pool
from ..prose import counted, successes
from ..sheet import marked
from ..words import fold
from . import outcomes
from .turn import Turn


def simple(turn: Turn) -> None:
    decide(turn, turn.pool(turn.system), turn.difficulty(turn.system), turn.goal())


def decide(turn: Turn, pool: Pool, difficulty: Difficulty, needed: int = 0, *, task: str = "") -> None:
    """Roll once, for all or nothing."""
    if turn.system.once:
        _use_the_one_chance(turn, task)
    if creeps := turn.other and turn.system.surprises:
        turn.creep_up(succeeded=None)
    rolled = turn.roll(turn.system, pool, difficulty)
    turn.over = True
    if creeps:
        turn.creep_up(succeeded=rolled.successes >= max(1, needed))
    if turn.system.rival and rolled.successes >= max(1, needed):
        needed = max(needed, turn.roll_for_rival().successes + 1)
    turn.note_that(progress=Progress(target=needed).after(rolled.successes))
    if needed > 1:
        turn.tell_guardedly(f"It takes {successes(needed)}.")
    says = turn.system.says
    if turn.barred:
        turn.say(says.barred, "bad")
    elif rolled.successes >= max(1, needed):
        turn.over = False
        outcomes.beat(turn)
    else:
        if rolled.botched:
            outcomes.botch(turn)
        else:
            turn.faltered = True
            turn.say((says.short if rolled.successes else "") or says.failure, "bad")
        if turn.terms.numbers.get("drop"):
            turn.fall(turn.terms.numbers["drop"])


def staged(turn: Turn) -> None:
    stages, course = list(turn.system.stages.items()), turn.course
    at = min(course.progress.rolls, len(stages) - 1)
    name, stage = stages[at]
    rolled = turn.roll(stage, turn.pool(stage).plus("carried", course.carried), turn.difficulty(stage), name)
    # A pool that was asked for fits one stage only.
    settings = {key: value for key, value in course.settings.items() if key != "pool"}
    progress = replace(course.progress, total=rolled.successes, rolls=at + 1)
    turn.note_that(progress=progress, carried=max(0, rolled.successes - 1), settings=settings)
    if rolled.botched:
        turn.over = True
        outcomes.botch(turn)
    elif not rolled.successes:
        turn.over = turn.faltered = True
        turn.say(turn.system.says.failure, "bad")
    else:
        turn.say(stage.success, "good", successes=rolled.successes)
        if at + 1 == len(stages):
            outcomes.beat(turn)
        else:
            carried = counted(turn.course.carried, "extra die", "extra dice")
            turn.tell(turn.witnesses, f"Next is the {stages[at + 1][0]}, with {carried}.")


def _use_the_one_chance(turn: Turn, task: str) -> None:
    mark = " ".join([turn.course.system, task, fold(turn.course.reason)])
    if turn.sheet.mark("attempted", mark) and not turn.course.granted:
        raise Refusal(
            f"{turn.sheet.name} has had the one chance at that {turn.title} in this scene. If this is a different "
            "one, end the line with 'for <what it is>'. A storyteller can allow another try with attempt/set."
        )
    turn.sheet = marked(turn.sheet, "attempted", mark)
