"""The Beats that the game can see for itself, besides those of Conditions and breaking points."""

from collections.abc import Collection

from ..errors import Refusal
from ..events import ROOM, Step, note
from ..facts import Rolled
from ..rewards import BEAT, Ration, pay
from ..sheet import changed
from .resources import gain_beats
from .sheet import LostSheet, Rules, max_health

DANGER_BOXES = 3
_WOUND, DRAMATIC = "a grave wound", "a failure made dramatic"


def for_a_wound(sheet: LostSheet, rules: Rules, harms: Collection[str], ration: Ration) -> Step[LostSheet]:
    """Lethal or aggravated damage, in one of the last three boxes."""
    is_deep = sheet.health.damage - sheet.health.bashing > max_health(sheet, rules) - DANGER_BOXES
    if sheet.dead or not is_deep or set(harms) <= {"bashing"} or ration.withheld(_WOUND, BEAT):
        return Step(sheet)
    return changed(sheet, f"That wound is in {sheet.name}'s last three boxes.", "quiet").then(
        pay, ration, _WOUND, BEAT, gain_beats
    )


def for_a_dramatic_failure(sheet: LostSheet, roll: Rolled, entry: int, ration: Ration | None) -> Step[LostSheet]:
    if roll.successes or roll.dramatic:
        raise Refusal(f"Only a plain failure can be made dramatic, and your last roll, #{entry}, was not one.")
    if ration and (why := ration.withheld(DRAMATIC, BEAT)):
        raise Refusal(f"That would earn nothing: {why}.")
    step = Step(sheet, (note(ROOM, f"{sheet.name} makes the failure in #{entry} a dramatic failure.", "bad"),))
    return step.then(pay, ration, DRAMATIC, BEAT, gain_beats)
