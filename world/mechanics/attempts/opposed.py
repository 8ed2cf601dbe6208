"""Extended attempts with another side: a rival, a resister, a watcher, or a quarry with a lead."""

from dataclasses import replace

from ..difficulty import Difficulty
from ..prose import counted, successes
from ..sheet import Sheet
from . import outcomes
from .chart import Opposition
from .gathering import gather, roll_towards, settle
from .turn import Rolled, Turn, against


def opposed(turn: Turn, opposition: Opposition) -> None:
    if opposition.way == "race" and turn.other:
        _race(turn, opposition, turn.other)
        return
    lead = _lead(turn, opposition) if opposition.way == "lead" else None
    rolled = roll_towards(turn, turn.goal(lead))
    gained = rolled.successes
    if opposition.way == "resist" and turn.other and gained:
        gained = max(0, gained - _answer(turn, opposition, turn.other, "resists").successes)
    gather(turn, rolled, gained)
    wary = turn.course.looking and turn.terms.chosen.get("wary") != "no"
    if opposition.way == "watch" and turn.other and wary and not turn.over:
        _watch(turn, opposition, turn.other, rolled.successes)
    settle(turn, rolled)
    if lead and not turn.over:
        progress = turn.course.progress
        if 2 * (progress.total - gained) < lead <= 2 * progress.total:
            turn.say("{name} is halfway there: near enough for a better shot.")


def _answer(turn: Turn, opposition: Opposition, other: Sheet, verb: str) -> Rolled:
    difficulty = Difficulty(against(opposition, turn.sheet))
    return turn.answer(other, turn.their_pool(opposition, other), difficulty, verb, seen=opposition.way != "watch")


def _lead(turn: Turn, opposition: Opposition) -> int:
    if "lead" in turn.terms.numbers:
        return turn.terms.numbers["lead"] * opposition.per_turn
    if not turn.course.lead and turn.other:
        turn.note_that(lead=max(1, _answer(turn, opposition, turn.other, "flees").successes))
    return turn.course.lead


def _watch(turn: Turn, opposition: Opposition, other: Sheet, cover: int) -> None:
    thrown = _answer(turn, opposition, other, "looks back")
    gained = max(0, thrown.successes - cover)
    theirs = replace(turn.course.theirs, target=max(opposition.results)).after(gained, botched=not thrown.successes)
    turn.note_that(theirs=theirs, looking=not thrown.botched)
    wording = outcomes.row_for(opposition.results, theirs.total)
    if theirs.reached:
        turn.over = True
        turn.say(wording, "bad")
        return
    if thrown.botched:
        wording = "{target} is sure that nobody is there, and stops looking."
    words = turn.filled(wording or "{target} notices nothing.")
    turn.tell(turn.storytellers(other.id), f"Suspicion {theirs.total}: {words}")


def _race(turn: Turn, opposition: Opposition, other: Sheet) -> None:
    def goal_against(sheet: Sheet) -> int:
        return max(1, sum(sheet[trait] for trait in opposition.goal) + opposition.goal_plus)

    rolled = roll_towards(turn, goal_against(other))
    thrown = _answer(turn, opposition, other, "answers")
    mine = turn.course.progress.after(rolled.successes, botched=rolled.botched)
    theirs = replace(turn.course.theirs, target=goal_against(turn.sheet)).after(
        thrown.successes, botched=thrown.botched
    )
    turn.note_that(progress=mine, theirs=theirs)
    turn.tell_guardedly(
        f"After {counted(mine.rolls, 'turn')}, {turn.sheet.name} has {mine.total} of {successes(mine.target)}, "
        f"and {other.name} has {theirs.total} of {theirs.target}.",
        f"{turn.sheet.name} has {turn.course.tally(turn.system)}.",
    )
    # When both are there, whoever is further past the mark is ahead.
    margin = (mine.total - mine.target) - (theirs.total - theirs.target)
    if (mine.reached or theirs.reached) and margin:
        outcomes.beat(turn, "target" if margin > 0 else "roller")
