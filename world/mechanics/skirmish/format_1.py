"""Skirmish sheets of format 1, which kept only the names of the powers at work."""

from .. import format_1
from ..effects.lasting import Lasting
from ..format_1 import Json
from ..names import Names
from .charts import SUMMONS, SkirmishCharts


def upgraded(stored: Json, charts: SkirmishCharts) -> Json:
    effects = [_effect(each, charts) for each in stored.get("effects", ())]
    if called := stored.get("summoned"):
        values = {key: called.get(key, 0) for key in ("wounds", "criticals")}
        span = {"about": "scene", "unit": "scene"}
        effects.append(
            {"kind": "power", "key": called["power"], "does": [{"grant": SUMMONS}], "values": values, **span}
        )
    return format_1.upgraded(stored, *effects, dropping=("summoned",))


def _effect(stored: Json, charts: SkirmishCharts) -> Json:
    turns, power = stored.get("turns", 0), charts.powers.get(Names(charts).followed("traits", stored["power"]))
    lines = power.on_success if power else ()
    return {
        "kind": "power",
        "key": stored["power"],
        "unit": "turn" if turns else "scene",
        "left": turns or 1,
        "once": bool(power and power.once),
        "hostile": bool(power and power.is_hostile),
        "does": [line.stored for line in lines if isinstance(line, Lasting) and not line.lasts],
    }
