"""The two simple attempts that read a chart of their own: feats of strength, and stunt driving."""

from ...attempts import outcomes
from ...attempts.simple import decide
from ...attempts.turn import Turn
from ...difficulty import HARDEST, Difficulty
from ...errors import Refusal
from ...pool import Pool
from .. import pools
from ..sheet import DreamingSheet
from .charts import Vehicle

MPH_A_STEP = 10


def strength(turn: Turn) -> None:
    chart, numbers = turn.rules.charts.lifting, turn.terms.numbers
    level = numbers.get("level") or min(row for row, feat in chart.feats.items() if feat.pounds >= numbers["pounds"])
    own = pools.trait_pool(turn.sheet, turn.rules, ["strength"])
    name, steps = turn.sheet.name, level - max(0, own.total)
    task = f"lift {numbers['pounds']} pounds" if "pounds" in numbers else chart.feats[level].name
    if steps > chart.most_steps and not turn.course.hidden:
        raise Refusal(
            f"To {task} takes Strength {level}. Willpower adds at most {chart.most_steps} to "
            f"{own.itemised()}, so it is beyond {name}."
        )
    turn.tell_guardedly(f"{name} tries to {task}, which takes Strength {level}.", f"{name} tries a feat of strength.")
    if steps <= 0:
        turn.tell(turn.storytellers(turn.sheet.id), f"{own.itemised()} is enough: it is automatic, with no roll.")
        outcomes.beat(turn)
    elif steps > chart.most_steps:
        turn.over = True
        turn.say(turn.system.says.failure, "bad")
    else:
        decide(turn, turn.pool(turn.system), turn.difficulty(turn.system), steps, task=str(level))


def driving(turn: Turn) -> None:
    vehicles, chosen = turn.rules.charts.vehicles, turn.terms.chosen
    vehicle = vehicles[chosen["vehicle"]]
    speed = turn.terms.numbers.get("speed", vehicle.cruise)
    difficulty = _at_speed(turn, vehicle, speed)
    if difficulty.unclamped > HARDEST:
        _too_fast(turn, turn.sheet, speed)
        turn.over = True
        turn.say(turn.system.says.failure, "bad")
        return
    decide(turn, _capped(turn.pool(turn.system), vehicle), difficulty)
    if turn.succeeded and turn.other:
        _copy(turn, turn.other, vehicles[chosen.get("theirs", chosen["vehicle"])], speed)


def _copy(turn: Turn, other: DreamingSheet, vehicle: Vehicle, speed: int) -> None:
    says, difficulty = turn.system.says, _at_speed(turn, vehicle, speed)
    if speed > vehicle.top:
        turn.say("{target} has not the speed to follow.")
        return
    if difficulty.unclamped > HARDEST:
        _too_fast(turn, other, speed)
        wording = says.failure
    else:
        pool = _capped(turn.their_pool(turn.system, other), vehicle)
        thrown = turn.answer(other, pool, difficulty, "copies it", seen=True)
        wording = says.botch if thrown.botched else says.success if thrown.successes else says.failure
    turn.say(wording, reverse=True)


def _at_speed(turn: Turn, vehicle: Vehicle, speed: int) -> Difficulty:
    excess = max(0, speed - turn.terms.numbers.get("safe", vehicle.cruise))
    return turn.difficulty(turn.system).plus("speed", excess // MPH_A_STEP)


def _capped(pool: Pool, vehicle: Vehicle) -> Pool:
    return pool.plus("maneuverability", min(0, vehicle.maneuverability - pool.total))


def _too_fast(turn: Turn, driver: DreamingSheet, speed: int) -> None:
    turn.tell(turn.witnesses, f"At {speed} mph the stunt is past difficulty {HARDEST}: {driver.name} fails outright.")
