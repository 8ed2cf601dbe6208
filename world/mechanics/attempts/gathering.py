"""Extended attempts, which gather successes roll by roll."""

from dataclasses import replace

from ..difficulty import EASIEST, HARDEST, Difficulty
from ..errors import Refusal
from ..prose import DAY, MINUTE, counted, duration, successes
from . import outcomes
from .turn import Rolled, Turn

_SPANS = {365 * DAY: "1 year", 30 * DAY: "1 month", 7 * DAY: "1 week"}


def extended(turn: Turn) -> None:
    rolled = roll_towards(turn, turn.goal())
    theirs = turn.roll_for_rival() if turn.system.rival else None
    gather(turn, rolled, rolled.successes)
    if theirs and not turn.over:
        _race_the_rival(turn, theirs)
    settle(turn, rolled)


def _race_the_rival(turn: Turn, rolled: Rolled) -> None:
    """To the same goal. If both get there on one turn, it must be further past."""
    assert turn.system.rival is not None
    mine = turn.course.progress
    theirs = replace(turn.course.theirs, target=mine.target).after(rolled.successes)
    turn.note_that(theirs=theirs)
    turn.tell(turn.witnesses, f"{turn.system.rival.name} has {successes(theirs.total)} in all.")
    if theirs.reached and theirs.total > mine.total:
        _lose(turn)


def span(minutes: int) -> str:
    return _SPANS.get(minutes * MINUTE) or duration(minutes * MINUTE)


def roll_towards(turn: Turn, goal: int) -> Rolled:
    _require_time_passed(turn)
    if turn.fallen:
        if not turn.willpower_of(turn.sheet):
            reading = turn.rules.gauges(turn.sheet)["willpower"]
            raise Refusal(f"After a fall it takes 1 Willpower to try again, and {turn.sheet.name} has {reading}.")
        turn.apply(turn.rules.spend(turn.sheet, "willpower", 1))
        turn.fallen = False
    rolled = turn.roll(turn.system, turn.pool(turn.system), _difficulty(turn))
    turn.note_that(progress=replace(turn.course.progress, target=goal), rolled_at=turn.now)
    return rolled


def gather(turn: Turn, rolled: Rolled, gained: int) -> None:
    """Count the roll, and take the consequences of a failure or a botch."""
    system, before = turn.system, turn.course.progress
    gained = 0 if turn.barred else min(1, gained) if system.trail else gained
    turn.note_that(progress=before.after(gained, botched=rolled.botched))
    if rolled.botched:
        outcomes.botch(turn)
        turn.over = system.botch in ("end", "bar")
        if system.botch == "fall":
            turn.fall(before.total * system.per_success)
            turn.fallen = True
            turn.say("It will cost {name} 1 Willpower to try again.")
    elif not rolled.successes:
        turn.say(system.says.failure, "bad")
    if not rolled.successes and not turn.over:
        turn.note_that(failures=turn.course.failures + 1)
        if system.failures and turn.course.failures >= system.failures:
            _lose(turn)
    if system.trail and not turn.over:
        _follow_trail(turn, rolled)


def settle(turn: Turn, rolled: Rolled) -> None:
    """Say how things stand, and finish if the goal is met."""
    if turn.over:
        return
    system, progress = turn.system, turn.course.progress
    done = bool(progress.target) and progress.reached
    if not (done and progress.target == 1):
        lead, tally = f"{turn.sheet.name} has", turn.course.tally
        turn.tell_guardedly(f"{lead} {tally(system, openly=True)}{_distance(turn)}.", f"{lead} {tally(system)}.")
    if system.minutes:
        took, following = _minutes(turn, progress.rolls - 1), _minutes(turn, progress.rolls)
        warning = "" if done or following == took else f" The next roll takes {span(following)}."
        turn.tell(turn.witnesses, f"That took {span(took)}.{warning}")
    if done:
        outcomes.beat(turn)
        return
    if rolled.successes:
        turn.say(outcomes.result_of(turn) if progress.target else system.says.success, successes=progress.total)
    if system.trail or (system.harder_after and progress.rolls >= system.harder_after):
        # A modifier typed for this roll alone would mislead about the next.
        once = turn.terms.numbers.get("modifier", 0) if "modifier" not in turn.course.settings else 0
        turn.tell_guardedly(f"The next roll is at difficulty {_difficulty(turn).plus('', -once).value}.")


def _difficulty(turn: Turn) -> Difficulty:
    late = max(0, turn.course.progress.rolls + 1 - turn.system.harder_after) if turn.system.harder_after else 0
    return turn.difficulty(turn.system).plus("length", late).plus("trail", turn.course.shift)


def _follow_trail(turn: Turn, rolled: Rolled) -> None:
    if rolled.successes:
        turn.note_that(shift=max(1 - rolled.successes, min(0, EASIEST - turn.difficulty(turn.system).unclamped)))
        return
    turn.note_that(shift=turn.course.shift + 1)
    if _difficulty(turn).unclamped > HARDEST:
        _lose(turn)


def _lose(turn: Turn) -> None:
    turn.over = turn.faltered = True
    turn.say(turn.system.says.lost, "bad")


def _distance(turn: Turn) -> str:
    """Such as ` (10 of 25 feet)`."""
    system = turn.system
    if system.per_success == 1 or not system.goal or turn.course.progress.reached:
        return ""
    return f" ({turn.course.progress.total * system.per_success} of {turn.terms.numbers[system.goal]} {system.goal})"


def _minutes(turn: Turn, roll: int) -> int:
    return turn.system.minutes[min(roll, len(turn.system.minutes) - 1)]


def _require_time_passed(turn: Turn) -> None:
    course = turn.course
    if turn.terms.chosen.get("wait") != "yes" or course.rolled_at is None or not turn.system.minutes:
        return
    minutes = _minutes(turn, course.progress.rolls)
    if 0 < (left := course.rolled_at + minutes * MINUTE - turn.now) <= minutes * MINUTE:
        done = counted(course.progress.rolls, "roll")
        raise Refusal(f"After {done}, the next takes {span(minutes)} of real time. Try again in {duration(left)}.")
