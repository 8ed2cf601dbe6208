"""Dreaming sheets of format 1, which had a field for each thing that magic left."""

from collections.abc import Collection, Iterator

from .. import format_1
from ..format_1 import Json
from ..prose import DAY
from ..words import fold
from .sheet import ENCHANTED, WYRD

_GONE = (
    *("extra_levels", "extra_levels_again", "extra_actions", "extra_actions_next", "extra_actions_again"),
    *("wyrd_turns", "enchanted_until"),
)


def upgraded(stored: Json, houses: Collection[str] = ()) -> Json:
    """A House was any words."""
    sheet = format_1.upgraded(stored, *_effects(stored), dropping=_GONE)
    if (house := fold(stored.get("labels", {}).get("house", "")).removeprefix("house ")) in houses:
        sheet = {**sheet, "labels": {**sheet["labels"], "house": house}}
    # Each invoking of the Wyrd for the scene was counted.
    return {**sheet, "effects": [each | {"level": 1} if each["key"] == WYRD else each for each in sheet["effects"]]}


def _effects(stored: Json) -> Iterator[Json]:
    if levels := stored.get("extra_levels"):
        span = {"unit": "scene", "left": 1 + stored.get("extra_levels_again", 0)}
        yield {"kind": "power", "key": "oakenshield", "level": levels, "does": [{"absorb": levels}], **span}
    for field, delay in (("extra_actions", 0), ("extra_actions_next", 1)):
        if actions := stored.get(field):
            span = {"unit": "turn", "delay": delay, "left": 1 + delay * stored.get("extra_actions_again", 0)}
            does = [{"modify": "actions", "by": actions}]
            yield {"kind": "power", "key": "quicksilver", "about": "next turn", "does": does, **span}
    if turns := stored.get("wyrd_turns"):
        yield {"kind": "mark", "key": WYRD, "unit": "turn", "left": turns}
    if (until := stored.get("enchanted_until")) is not None:
        yield {"kind": "mark", "key": ENCHANTED, "unit": "time", "ends_at": until, "period": DAY}
