"""Shapes of argument that several commands take."""

import re
from collections.abc import Collection

from ..world.mechanics.errors import Refusal
from ..world.mechanics.words import assignments, fold, free_text, number, quoted, straighten, unquote

AMOUNT_LIMIT = 100
ID_LIMIT = 999_999_999


def amount_and_kind(text: str, example: str, *, allow_all: bool = False) -> tuple[int | None, str]:
    """`2 lethal`, `2l` or `lethal 2`. With `allow_all`, None stands for all."""
    typed = unquote(straighten(text))
    if allow_all and (everything := re.fullmatch(r"(?i)all\b ?(.*)", typed)):
        return None, everything[1]
    parts = re.fullmatch(r"(?P<amount>[+-]? ?[\d.,]+) ?(?P<kind>\D*)", typed) or re.fullmatch(
        r"(?P<kind>\D+?) ?(?P<amount>[+-]?[\d.,]+)", typed
    )
    if not parts:
        given = f", not {quoted(text)}" if typed else ""
        raise Refusal(f"Give an amount and a kind{given}. For example: {example}")
    return number(parts["amount"], "The amount", 1, AMOUNT_LIMIT), parts["kind"].strip()


def split_purpose(text: str) -> tuple[str, str]:
    """`<something> for <why>`"""
    head, *tail = re.split(r"(?i)\s+for\s+", text, maxsplit=1)
    return head.strip(), free_text(tail[0], "reason") if tail else ""


def amounts(text: str, example: str, *, high: int = AMOUNT_LIMIT, words: Collection[str] = ()) -> dict[str, int | None]:
    """`willpower=1 glamour=2`, `2 glamour, 1 willpower`, or a bare name for 1. One of `words` gives None."""
    if not text.strip():
        raise Refusal(f"Say what, and how much. For example: {example}")
    if "=" in text:
        pairs = assignments(text, ())
    else:
        pairs = []
        for part in re.split(r"(?i),|\band\b|(?<=[a-z])\s+(?=\d+\s*[a-z])", straighten(text)):
            if part.strip():
                amount, kind = (
                    amount_and_kind(part, example, allow_all=True) if re.search(r"(?i)\d|\ball\b", part) else (1, part)
                )
                pairs.append((kind, "all" if amount is None else str(amount)))
    if any(re.fullmatch(r"\d+ ?[^\W\d]+", value) for _, value in pairs):
        raise Refusal(f"Put each name before its amount, and a character's before a /. For example: {example}")
    if len({fold(key) for key, _ in pairs}) < len(pairs):
        raise Refusal(f"Name each thing once. For example: {example}")
    return {key: None if fold(value) in words else number(value, "The amount", 1, high) for key, value in pairs}


def counts(text: str, example: str, *, high: int = AMOUNT_LIMIT) -> dict[str, int]:
    return {key: amount for key, amount in amounts(text, example, high=high).items() if amount}


def serial(text: str, what: str) -> int:
    """The number of an entry, a scene or a call, with or without its `#`."""
    return number(straighten(text).strip("[] ").removeprefix("#"), f"The {what}'s number", 1, ID_LIMIT)


def is_serial(text: str) -> bool:
    return bool(re.fullmatch(r"\[?#?[0-9]+\]?", straighten(text)))


def numbered_text(text: str) -> tuple[int | None, str]:
    """`[number=]text`"""
    parts = re.fullmatch(r"#?([0-9]{1,9})\s*=\s*(.*)", text)
    return (int(parts[1]), parts[2]) if parts else (None, text)


def page_number(text: str) -> int:
    """`2` or `page=2`; the first, if there is nothing."""
    return number(re.sub(r"(?i)^page\s*=?", "", text.strip()), "The page", 1, 100_000) if text.strip() else 1


def when_and_about(text: str) -> tuple[str, str]:
    """`<when>[/<about it>]`. A slash between two figures is part of a date, until the time has been given."""
    parts = re.fullmatch(r"((?:\d{1,4}/(?=\d)){0,2}[^/]*)/?(.*)", text)
    return (parts[1], parts[2]) if parts else (text, "")


def signed_counts(text: str, example: str, *, negative: bool = False) -> dict[str, int]:
    """XP and the like. A minus sign before all of it makes a deduction."""
    text = straighten(text)
    sign = -1 if negative or text.startswith("-") else 1
    return {word or "xp": sign * amount for word, amount in counts(text.removeprefix("-"), example).items()}
