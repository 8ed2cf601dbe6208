"""The geometry of the charts. The templates draw them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...world.mechanics.lost.breaking_point_odds import Chances
from ...world.mechanics.lost.breaking_point_pages import named_chances
from ...world.mechanics.npcs import report
from ...world.mechanics.prose import percent
from ...world.services.lost.clarity_history import Point

LEFT, RIGHT, TOP, BOTTOM = 28, 590, 10, 150


@dataclass(frozen=True)
class Bar:
    label: str
    words: str
    length: float
    """From 0 to 100, as are the ends of its interval."""
    low: float = 0
    span: float = 0


def odds(chances: Chances) -> list[Bar]:
    return [Bar(name, percent(chance), _scaled(float(chance))) for name, chance in named_chances(chances).items()]


def clarity(points: Sequence[Point]) -> dict[str, Any]:
    """A step for each change, evenly spaced, since scenes come in bursts."""
    ceiling = max(1, *(point.maximum for point in points))
    step = (RIGHT - LEFT) / len(points)

    def height(value: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * value / ceiling, 1)

    def stairs(values: list[int]) -> str:
        treads = (f"V{height(value)}H{LEFT + step * (at + 1):.1f}" for at, value in enumerate(values))
        return f"M{LEFT},{height(values[0])}{''.join(treads)}"

    line = stairs([point.clarity for point in points])
    return {
        "line": line,
        "area": f"{line}V{BOTTOM}H{LEFT}Z",
        "maximum": stairs([point.maximum for point in points]),
        "grid": [(value, height(value)) for value in range(0, ceiling + 1, 1 + ceiling // 8)],
        "marks": [(round(LEFT + step * at, 1), height(each.clarity), each) for at, each in enumerate(points) if at],
        "values": ", ".join(str(point.clarity) for point in points),
    }


def simulation(found: dict[str, Any]) -> dict[str, Any]:
    sides = found["sides"]
    return {
        **found,
        "wins": [*(_rate(side["name"], side["wins"]) for side in sides), _rate("Draw", found["draws"])],
        "deaths": [_rate(side["name"], side["deaths"]) for side in sides],
        "damage": [(side["name"], _histogram(side["damage_taken"], found["fights"])) for side in sides],
        "never_fired": [rule for side in sides for rule in side["never_fired"]],
    }


def _rate(label: str, rate: dict[str, Any]) -> Bar:
    span = _scaled(rate["high"] - rate["low"])
    return Bar(label, report.with_interval(rate), _scaled(rate["rate"]), _scaled(rate["low"]), span)


def _histogram(counts: dict[str, int], fights: int) -> list[Bar]:
    bins = report.binned(counts)
    tallest = max(bins.values())
    return [Bar(label, f"{count / fights:.0%}", _scaled(count / tallest)) for label, count in bins.items()]


def _scaled(share: float) -> float:
    return round(100 * share, 1)
