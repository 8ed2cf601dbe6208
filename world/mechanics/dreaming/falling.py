"""Falling: the chart's damage, less a Stamina roll."""

from dataclasses import replace

from ..dice import Dice
from ..events import ONLOOKERS, ROOM, Step, note
from ..prose import counted
from ..sheet import changed
from . import health, pools
from .attempts.charts import Falling
from .dice import manner_of, throw
from .sheet import DreamingSheet, Rules


def levels_for(feet: int, chart: Falling) -> int:
    """The last row reached; past the chart, one more level for each further stretch."""
    row = max((height for height in chart.levels if height <= feet), default=None)
    if row is None:
        return 0
    further = (feet - row) // chart.further_feet if row == max(chart.levels) else 0
    return min(chart.most, chart.levels[row] + further)


def fall(sheet: DreamingSheet, rules: Rules, feet: int, dice: Dice) -> Step[DreamingSheet]:
    """Unlike other soak rolls, this one can botch: each 1 left over is another level."""
    chart = rules.charts.falling
    levels = levels_for(feet, chart)
    if not levels:
        return Step(sheet, (note(ROOM, f"{sheet.name} falls too short a way to be hurt."),))
    pool = pools.soak(sheet, rules, ["stamina"], ("real",))
    soak = throw(pool.total, chart.soak_difficulty, dice, replace(manner_of(rules, damage=True), can_botch=True))
    taken = levels + soak.ones - soak.hits if soak.botched else max(0, levels - soak.successes)
    lead = f"{sheet.name} falls {counted(feet, 'foot', 'feet')}, for {counted(levels, 'level')}, and soaks with"
    tail = f"{soak.describe()} {counted(taken, 'level')} lost."
    facts = soak.facts(sheet.id)
    step = changed(sheet, f"{lead} {pool.itemised()} = {tail}", facts=facts)
    step = step.telling(note(ONLOOKERS, f"{lead} {tail}", facts=facts))
    return step.then(health.hurt, rules, taken, "real") if taken else step
