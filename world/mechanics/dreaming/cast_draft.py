"""What a player has chosen for a cantrip, and reading it from what they type."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ..errors import Refusal
from ..pool import POOL_LIMIT
from ..prose import listed, titled
from ..sheet import Sheet
from ..words import POSE_LIMIT, as_number, choose, fold, free_text, number, quoted, straighten, unquote, yes_or_no
from .cantrip import DOTS
from .charts import HEALTH_LEVELS, REALMS, DreamingCharts

VOLUNTEERED = 3
TREASURE = "treasure"
"""In place of a cantrip's name: the one that their Treasure holds."""
PROSE = ("bunk", "thing")


@dataclass(frozen=True)
class Bunk:
    level: int
    words: str


@dataclass(frozen=True, kw_only=True)
class Draft:
    cantrip: str = ""
    realms: tuple[tuple[str, int], ...] = ()
    """Each with its level; 0 leaves the level to the rules."""
    targets: tuple[int, ...] = ()
    thing: str = ""
    """A target that has no sheet."""
    banality: int = 0
    """The Banality of that thing."""
    type: str = ""
    bunk: Bunk | None = None
    split: int = 0
    """The cantrip's share of a split pool; 0 is the whole pool."""
    nightmare: int = 0
    """Dice volunteered."""
    willpower: bool = False
    modifier: int = 0
    options: str = ""
    """The cantrip's own, as typed."""
    aggravated: int = 0
    """The most aggravated levels that a healer will pay for."""


def cantrip_name(charts: DreamingCharts, key: str) -> str:
    return charts.cantrips[key].name or titled(key)


def find_art(charts: DreamingCharts, word: str) -> str:
    return choose(word, charts.of_kind("art"), "Art", hint="cast/list all shows them.")


def treasured(sheet: Sheet, charts: DreamingCharts) -> str:
    typed = sheet.labels.get("treasured cantrip", "")
    if not (sheet[TREASURE] and typed) or fold(typed) == TREASURE:
        raise Refusal("It takes dots of Treasure, and the cantrip that it holds: stat treasured cantrip=<name>")
    key = read_cantrip(typed, charts)
    if charts.cantrips[key].level > sheet[TREASURE]:
        raise Refusal(
            f"A Treasure of {sheet[TREASURE]} cannot hold {cantrip_name(charts, key)}. Choose one of its level."
        )
    return key


def read_cantrip(text: str, charts: DreamingCharts) -> str:
    """By name, or as `wayfare 1`."""
    if fold(text) == TREASURE:
        return TREASURE
    by_dots = re.fullmatch(r"(\D+?) ?(\d{1,9})", fold(text))
    if not by_dots and fold(text) not in charts.of_kind("art"):
        return choose(text, charts.cantrips, "cantrip", hint="cast/list shows yours.")
    art = find_art(charts, by_dots[1] if by_dots else text)
    level = number(by_dots[2], "An Art's level", 1, DOTS) if by_dots else None
    found = [key for key, each in charts.cantrips.items() if each.art == art and level in (None, each.level)]
    if len(found) != 1:
        names = listed((cantrip_name(charts, key) for key in found), "or") or "no cantrip"
        raise Refusal(f"{quoted(text)} could be {names}. Name the cantrip.")
    return found[0]


def read_realms(text: str, charts: DreamingCharts) -> tuple[tuple[str, int], ...]:
    """`fae 1, scene 2`; a Realm alone; or the name of a level."""
    by_name = {fold(row.name): (realm, level) for realm in REALMS for level, row in charts.realms[realm].items()}
    found: dict[str, int] = {}
    for part in re.split(r"(?i)[,;+&]|\band\b|(?<=\d)\s+(?=[a-z])", unquote(straighten(text))):
        if not part.strip():
            continue
        word, digits = re.sub(r"[\s:]*-?\d+\s*$", "", part), re.search(r"-?\d+\s*$", part)
        realm, level = by_name.get(fold(word)) or (choose(word, REALMS, "Realm"), 0)
        if realm in found:
            raise Refusal(f"You named {titled(realm)} twice. Give its highest level once.")
        found[realm] = number(digits[0], f"The level of {titled(realm)}", 1, DOTS) if digits else level
    return tuple(found.items())


def read_bunk(text: str) -> Bunk:
    parts = re.fullmatch(r"[-\u2212\u2013]?(\d+)\s*[:\s]\s*(.*)", unquote(text))
    if not parts or not (words := free_text(parts[2], "bunk", POSE_LIMIT)):
        raise Refusal("A bunk is a level and what you do, as in bunk=2:I hop on one foot. cast/guide helps.")
    return Bunk(number(parts[1], "A bunk's level", 1, DOTS), words)


def _read_nightmare(text: str) -> int:
    if as_number(text) in (None, 0):
        return VOLUNTEERED * yes_or_no(text, "Nightmare, unless it is a number of dice,")
    return number(text, "The Nightmare dice that you volunteer", VOLUNTEERED, POOL_LIMIT)


def _read_split(text: str) -> int:
    return (
        0 if fold(text) in ("no", "wait") else number(text, "The dice that a split leaves the cantrip", 1, POOL_LIMIT)
    )


_READERS: dict[str, Callable[[str, DreamingCharts], Any]] = {
    "cantrip": read_cantrip,
    "realms": read_realms,
    "thing": lambda text, _: free_text(text, "thing"),
    "banality": lambda text, _: number(text, "The thing's Banality", 0, 10),
    "type": lambda text, _: choose(text, ("chimerical", "wyrd"), "type of cantrip"),
    "bunk": lambda text, _: read_bunk(text),
    "split": lambda text, _: _read_split(text),
    "nightmare": lambda text, _: _read_nightmare(text),
    "willpower": lambda text, _: yes_or_no(text, "Willpower"),
    "modifier": lambda text, _: number(text, "The modifier", -10, 10),
    "options": lambda text, _: free_text(text, "list of options"),
    "aggravated": lambda text, _: number(text, "The aggravated levels to heal", 0, HEALTH_LEVELS),
}
FIELDS = (*_READERS, "target")


def amended(draft: Draft, fields: Mapping[str, str], charts: DreamingCharts) -> Draft:
    """A blank value clears its field. Targets are names, which the caller looks up."""
    changes = {
        key: _READERS[key](text, charts) if text else getattr(Draft(), key)
        for key, text in fields.items()
        if key in _READERS
    }
    if changes.get("cantrip", draft.cantrip) != draft.cantrip and draft.cantrip:
        draft = replace(draft, type="", aggravated=0, options="")
    return replace(draft, **changes)
