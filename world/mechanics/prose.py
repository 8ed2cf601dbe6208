"""Writing numbers, lists and times the same way everywhere."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_SMALL_WORDS = {"a", "and", "in", "of", "the", "to"}


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *rest, last = [*items] or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def successes(count: int) -> str:
    return counted(count, "success", "successes")


def dice(count: int) -> str:
    return counted(count, "die", "dice")


@lru_cache(maxsize=2048)
def titled(key: str) -> str:
    words = key.split()
    return " ".join(w if at and w in _SMALL_WORDS else w[0].upper() + w[1:] for at, w in enumerate(words))


def in_quotes(words: str) -> str:
    """A player's words, set apart from the game's."""
    return '"' + words.replace('"', "'") + '"'


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")


def percent(chance: Fraction) -> str:
    """Never rounds a real chance to nothing, nor a real risk to certainty."""
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    text = f"{float(chance):.1%}"
    return {"0.0%": "under 0.1%", "100.0%": "over 99.9%"}.get(text, text)


def duration(seconds: float) -> str:
    for size, unit in ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute")):
        if seconds >= 2 * size or seconds == size:
            return counted(round(seconds / size), unit)
    return counted(max(1, round(seconds)), "second")
