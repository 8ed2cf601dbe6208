"""How a roll ends, in every shape: success, botch, and holding out with Willpower."""

from collections.abc import Mapping
from dataclasses import replace

from ..events import Audience, Tone
from ..sheet import Sheet
from .course import Side
from .turn import Turn


def row_for(chart: Mapping[int, str], successes: int) -> str:
    reached = [row for row in chart if row <= successes]
    return chart[max(reached)] if reached else ""


def result_of(turn: Turn) -> str:
    """The chart's row for what has been gathered. A chart is stretched to fit a longer or shorter goal."""
    chart, progress = turn.system.results, turn.course.progress
    if chart and progress.total and progress.target and turn.system.shape in ("extended", "opposed"):
        return row_for(chart, max(1, progress.total * max(chart) // progress.target))
    return row_for(chart, progress.total)


def botch(turn: Turn) -> None:
    turn.botched = True
    turn.say(turn.system.says.botch, "bad")
    if turn.system.botch == "bar" and turn.other:
        turn.barred = True
        turn.say(turn.system.says.barred, "bad")


def beat(turn: Turn, side: Side = "target") -> None:
    """One side has lost, unless the system lets them spend Willpower."""
    turn.note_that(beaten=side)
    loser, allowance = _loser(turn), turn.course.allowance if side == "target" else None
    if loser is None or not turn.system.willpower_resists or not turn.willpower_of(loser):
        give_way(turn)
    elif allowance:
        turn.note_that(allowance=allowance - 1 or None)
        hold(turn)
    # A pause would tell the attempter how a secret roll went.
    elif allowance == 0 or turn.system.seen == "secret" or (loser.npc and side == "target"):
        give_way(turn)
    else:
        words = f"{loser.name} must choose: attempt/hold spends 1 Willpower to hold out, and attempt/yield gives way."
        turn.tell(replace(turn.witnesses, room=False), words, "prompt")


def hold(turn: Turn) -> None:
    if loser := _loser(turn):
        turn.apply(turn.rules.spend(loser, "willpower", 1))
    turn.say(turn.system.says.held, reverse=turn.course.beaten == "roller")
    opposition = turn.system.opposition
    if not opposition or opposition.way != "race":
        turn.note_that(progress=replace(turn.course.progress, total=0))
    turn.over = turn.system.shape in ("simple", "staged")
    turn.note_that(beaten="")


def give_way(turn: Turn) -> None:
    turn.over, turn.succeeded = True, turn.course.beaten == "target"
    wording = (result_of(turn) if turn.succeeded else "") or turn.system.says.success
    tone: Tone = "good" if turn.succeeded else "bad"
    turn.say(wording, tone, successes=turn.course.progress.total, reverse=not turn.succeeded)
    turn.note_that(beaten="")


def prompt_next(turn: Turn) -> None:
    if not turn.over and not turn.course.beaten:
        words = f"attempt/roll {turn.course.system} rolls again; attempt/drop {turn.course.system} gives it up."
        turn.tell(Audience(people=(turn.sheet.id,), about=(turn.sheet.id,) * turn.sheet.npc), words, "quiet")


def _loser(turn: Turn) -> Sheet | None:
    loser: Sheet | None = turn.sheet if turn.course.beaten == "roller" else turn.other
    return loser
