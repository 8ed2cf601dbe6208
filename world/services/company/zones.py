"""Times, in each reader's own zone. An account's is Evennia's `timezone` option."""

import difflib
import re
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from dateutil import parser
from django.utils import timezone

from ...mechanics.errors import Refusal
from ...mechanics.pages import Page, Text
from ...mechanics.words import NAME_LIMIT, fold, quoted, straighten
from ..kernel import blocking, runtime
from ..kernel.people import Character

_OPTION = {"key": "timezone", "category": "option"}
_EXAMPLE = "Write it as 2027-01-15 20:00, or Jan 15 8pm, friday 20:00 or tomorrow 8pm."
_TIME_OF_DAY = re.compile(r"(?i)\d:\d\d|\d ?[ap]\.?m\b")
_DAY_OR_MONTH_FIRST = re.compile(r"(?<![\d:./-])\d{1,2}[-./]\d{1,2}\b(?! ?[ap]\.?m)", re.I)


def chosen(reader: Character) -> str:
    return str(blocking.holder_of(reader).attributes.get(**_OPTION) or "")


def zone_of(reader: Character) -> tzinfo:
    name = chosen(reader)
    zone: tzinfo = ZoneInfo(name) if name else timezone.get_default_timezone()
    return zone


def set_zone(actor: Character, typed: str) -> Page:
    cities = {fold(name.rpartition("/")[2]): name for name in sorted(_names(), key=len, reverse=True)}
    name = {fold(each): each for each in _names()}.get(fold(typed)) or cities.get(fold(typed))
    if name is None:
        near = difflib.get_close_matches(fold(typed)[:NAME_LIMIT], cities, n=1, cutoff=0.85)
        advice = "Name the city that it is called after, as in Los Angeles, New York, London or Kolkata."
        raise Refusal(
            f"There is no time zone {quoted(typed)}. " + (f"Did you mean {cities[near[0]]}?" if near else advice)
        )
    blocking.holder_of(actor).attributes.add(value=name, **_OPTION)
    return [Text(f"Your time zone is {name}, where it is {moment(actor, runtime.timestamp())}.", "good")]


def moment(reader: Character, at: datetime | float) -> str:
    return f"{_local(reader, at):%a %Y-%m-%d %H:%M %Z}"


def day(reader: Character, at: datetime | float) -> str:
    return f"{_local(reader, at):%Y-%m-%d}"


def read_time(reader: Character, typed: str) -> float:
    """In the reader's zone. What could mean two moments is refused."""
    text, now = straighten(typed), _local(reader, runtime.now())
    if len(text) > NAME_LIMIT or not _TIME_OF_DAY.search(text):
        raise Refusal(f"{quoted(typed)} has no day and time of day. {_EXAMPLE}")
    if _DAY_OR_MONTH_FIRST.search(text):
        raise Refusal(f"In {quoted(typed)} the day or the month could be first. {_EXAMPLE}")
    today = now.replace(hour=0, minute=0, second=0, microsecond=0, tzinfo=None)
    today += timedelta(days="tomorrow" in text.lower())
    text = re.sub(r"(?i)\b(today|tonight|tomorrow)\b", "", text)
    try:
        found = parser.parse(text, default=today, tzinfos=_only_utc)
        if found.replace(tzinfo=None) < today - timedelta(days=30):
            found = parser.parse(text, default=today + timedelta(days=365), tzinfos=_only_utc)
        found = found if found.tzinfo else found.replace(tzinfo=now.tzinfo)
        is_doubtful = found.timestamp() != found.replace(fold=1).timestamp()
    except (ValueError, OverflowError):
        raise Refusal(f"{quoted(typed)} is not a day and a time. {_EXAMPLE}") from None
    if is_doubtful:
        raise Refusal("The clocks change at that hour where you are. Choose another, or give it in UTC.")
    return float(found.timestamp())


def _only_utc(name: str | None, offset: int | None) -> Any:
    if offset or name not in (None, "UTC", "GMT", "Z"):
        raise Refusal("Times are read in your own zone, which events/zone sets. Leave out any other, but for UTC.")
    return UTC if name else None


def _local(reader: Character, at: datetime | float) -> datetime:
    return (at if isinstance(at, datetime) else datetime.fromtimestamp(at, UTC)).astimezone(zone_of(reader))


@cache
def _names() -> frozenset[str]:
    """Those that follow a place's summer time, as EST does not."""
    regions = ("Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific", "US")
    return frozenset({"UTC", *(name for name in available_timezones() if name.partition("/")[0] in regions)})
