"""The sun and the seasons, where the game is set."""

from datetime import UTC, datetime
from functools import lru_cache

from .effects.spans import next_sky
from .prose import MINUTE

SEASONS = ("winter", "spring", "summer", "autumn")
_TURNS = ((3, 20), (6, 21), (9, 22), (12, 21))
"""The equinoxes and solstices, each within a day."""
TAGS = ("daytime", "nighttime", *(f"{season} rules" for season in SEASONS))


def season(now: float, horizon: tuple[float, float]) -> str:
    """South of the equator they are the other way about."""
    today = datetime.fromtimestamp(now + horizon[1] * 4 * MINUTE, UTC)
    return SEASONS[(sum((today.month, today.day) >= turn for turn in _TURNS) + 2 * (horizon[0] < 0)) % 4]


def is_day(now: float, horizon: tuple[float, float]) -> bool:
    return next_sky("sunset", now, horizon) < next_sky("sunrise", now, horizon)


def tags(now: float, horizon: tuple[float, float]) -> tuple[str, str]:
    return _tags(int(now // MINUTE), horizon)


@lru_cache(maxsize=8)
def _tags(minute: int, horizon: tuple[float, float]) -> tuple[str, str]:
    return TAGS[not is_day(minute * MINUTE, horizon)], f"{season(minute * MINUTE, horizon)} rules"
