"""The geometry of the charts. The templates draw them."""

from dataclasses import dataclass
from typing import Any

from ...world.mechanics.npcs import report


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
    }


def _rate(label: str, rate: dict[str, Any]) -> Bar:
    span = scaled(rate["high"] - rate["low"])
    return Bar(label, report.with_interval(rate), scaled(rate["rate"]), scaled(rate["low"]), span)


def _histogram(counts: dict[str, int], fights: int) -> list[Bar]:
    bins = report.binned(counts)
    tallest = max(bins.values())
    return [Bar(label, f"{count / fights:.0%}", scaled(count / tallest)) for label, count in bins.items()]


def scaled(share: float) -> float:
    return round(100 * share, 1)
