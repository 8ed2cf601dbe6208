"""The geometry of the charts. The templates draw them."""

from dataclasses import dataclass
from typing import Any

from ...world.mechanics.npcs import report, tuning_report


@dataclass(frozen=True)
class Bar:
    label: str
    words: str
    length: float
    """From 0 to 100, as are the ends of its interval."""
    low: float = 0
    span: float = 0


def simulation(found: dict[str, Any]) -> dict[str, Any]:
    sides = found["sides"]
    return {
        **found,
        "wins": [*(_rate(side["name"], side["wins"]) for side in sides), _rate("Draw", found["draws"])],
        "deaths": [_rate(side["name"], side["deaths"]) for side in sides],
        "damage": [(side["name"], _histogram(side["damage_taken"], found["fights"])) for side in sides],
        "never_fired": [rule for side in sides for rule in side["never_fired"]],
        "endings": [
            Bar(how, f"{count / found['fights']:.1%}", scaled(count / found["fights"]))
            for how, count in report.endings(found).items()
        ],
        "health": _plot({side["name"]: dict(enumerate(side["health_by_round"])) for side in sides}),
        "scars": [f"{side['name']}: {words}" for side in sides for words in report.scar_words(side["scars"])],
    }


def tune(found: dict[str, Any]) -> dict[str, Any]:
    return {
        **found,
        "verdict": tuning_report.verdict(found),
        "as_given": report.with_interval(found["as_given"]["wins"]),
        "shown": [
            (tuning_report.name(each["encounter"]), tuning_report.figures(each), each["fits"])
            for each in found["candidates"] or found["misses"]
        ],
        "plots": [(knob, _win_rates(rungs, found["win"])) for knob, rungs in found["ladders"].items()],
    }


def _win_rates(rungs: list[dict[str, Any]], aim: float) -> dict[str, Any]:
    plot = _plot({"The party wins": {each["at"]: round(100 * each["rate"]) for each in rungs}}, signed=True)
    places = [x for x, _ in plot["lines"][0]["points"]]
    bars = (f"M{x},{_y(100 * each['low'])}V{_y(100 * each['high'])}" for x, each in zip(places, rungs, strict=True))
    return plot | {"aim": _y(100 * aim), "intervals": "".join(bars)}


def _plot(series: dict[str, dict[int, int]], *, signed: bool = False) -> dict[str, Any]:
    """Percentages against whole numbers, in a box of 400 by 170."""
    steps = sorted({step for values in series.values() for step in values})

    def x(step: int) -> float:
        return round(44 + 344 * (step - steps[0]) / max(1, steps[-1] - steps[0]), 1)

    label = "{:+}".format if signed else str
    lines = [
        {
            "name": name,
            "points": [(x(step), _y(value)) for step, value in values.items()],
            "words": ", ".join(f"{value}% at {label(step)}" for step, value in values.items()),
        }
        for name, values in series.items()
    ]
    ticks = range(steps[0], steps[-1] + 1, (steps[-1] - steps[0]) // 10 + 1)
    return {
        "lines": lines,
        "grid": [(value, _y(value)) for value in (0, 25, 50, 75, 100)],
        "ticks": [(label(step), x(step)) for step in ticks],
    }


def _y(percent: float) -> float:
    return round(146 - 1.36 * min(100, percent), 1)


def _rate(label: str, rate: dict[str, Any]) -> Bar:
    span = scaled(rate["high"] - rate["low"])
    return Bar(label, report.with_interval(rate), scaled(rate["rate"]), scaled(rate["low"]), span)


def _histogram(counts: dict[str, int], fights: int) -> list[Bar]:
    bins = report.binned(counts)
    tallest = max(bins.values())
    return [Bar(label, f"{count / fights:.0%}", scaled(count / tallest)) for label, count in bins.items()]


def scaled(share: float) -> float:
    return round(100 * share, 1)
