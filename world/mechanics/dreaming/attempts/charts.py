"""The charts that some dramatic systems read."""

from collections.abc import Mapping
from typing import Any

from ...attempts.chart import Option, Positive, Rung, Setting, System
from ...charts import Charts
from ...errors import Refusal
from ...schema import Chart, Count, Key
from ...words import quoted

POUNDS_LIMIT = 100_000


class Feat(Chart):
    name: str
    pounds: Positive


class Lifting(Chart):
    feats: dict[Positive, Feat] = {}
    """By the Strength that does it."""
    most_steps: Count = 5


class Vehicle(Chart):
    name: str = ""
    cruise: Positive
    top: Positive
    maneuverability: Positive


class Falling(Chart):
    levels: dict[Positive, Count] = {}
    """Health levels, by feet fallen."""
    further_feet: Positive = 10
    """Past the last row, each of these is one more level."""
    most: Count = 10
    soak_difficulty: Rung = 8


class AttemptCharts(Charts):
    lifting: Lifting = Lifting()
    vehicles: dict[Key, Vehicle] = {}
    falling: Falling = Falling()

    def drawn_settings(self, system: System) -> Mapping[str, Setting]:
        drawn: dict[str, Setting] = {}
        if system.rule == "strength":
            feats = {
                feat.name: Option(
                    note=f"Strength {level}, {feat.pounds} lbs", aliases=(str(level),), sets={"level": level}
                )
                for level, feat in self.lifting.feats.items()
            }
            drawn["feat"] = Setting(choices=feats, optional=True, aliases=("level",))
            drawn["pounds"] = Setting(note="a weight", aliases=("lbs", "weight"), optional=True, high=POUNDS_LIMIT)
        if system.rule == "driving":
            vehicles = {
                key: Option(note=f"cruise {each.cruise}, top {each.top}, maneuverability {each.maneuverability}")
                for key, each in self.vehicles.items()
            }
            drawn["vehicle"] = Setting(choices=vehicles, aliases=("car",))
            drawn["theirs"] = Setting(
                choices=vehicles, optional=True, note="the target's vehicle; the same if left out"
            )
        return drawn

    def check_attempt(self, terms: Any, *, aimed: bool) -> None:
        system, known = terms.system, {*terms.numbers, *terms.chosen}
        if system.rule == "strength" and ("feat" in known) == ("pounds" in known):
            raise Refusal("That needs either feat or pounds.")
        if system.rule == "driving":
            top = self.vehicles[terms.chosen["vehicle"]].top
            if terms.numbers.get("speed", 0) > top:
                raise Refusal(f"The top speed of {quoted(terms.chosen['vehicle'])} is {top} mph.")
            if "theirs" in known and not aimed:
                raise Refusal("Their vehicle needs a driver. Give a target.")
        heaviest = max((feat.pounds for feat in self.lifting.feats.values()), default=0)
        if system.rule == "strength" and terms.numbers.get("pounds", 0) > heaviest:
            raise Refusal(f"The chart of feats ends at {heaviest} pounds.")
