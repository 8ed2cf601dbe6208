"""Reading a typed attempt: its system, its people and its parameters."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from ....mechanics.dreaming.attempts import pages, terms
from ....mechanics.dreaming.attempts.charts import System
from ....mechanics.dreaming.attempts.terms import BadTerms
from ....mechanics.errors import Refusal
from ....mechanics.pages import Page
from ....mechanics.words import assignments, quoted, unquote
from .record import rules


class NeedsUsage(Refusal):
    """A refusal that comes with the system's usage and charts."""

    def __init__(self, words: str, page: Page) -> None:
        super().__init__(words)
        self.page = page


@dataclass(frozen=True)
class Order:
    key: str
    settings: dict[str, str] = field(default_factory=dict)
    reason: str = ""

    @property
    def system(self) -> System:
        return rules().charts.attempts[self.key]


@contextmanager
def with_usage(key: str) -> Iterator[None]:
    try:
        yield
    except BadTerms as fault:
        raise NeedsUsage(f"{fault} Nothing was rolled.", pages.usage(key, rules().charts)) from None


def read(text: str, reason: str = "", *more: str) -> Order:
    """`<system> [<its target, or first parameter>] [key=value ...]`. `more` names further parameters."""
    key, rest = terms.split_name(text, rules().charts)
    with with_usage(key):
        try:
            return Order(key, parameters(rules().charts.attempts[key], rest, *more), reason)
        except Refusal as refusal:
            raise BadTerms(str(refusal)) from None


def parameters(system: System, text: str, *more: str) -> dict[str, str]:
    charts = rules().charts
    keys = terms.keys_of(system, charts)
    first_key = re.search(r"[^\s=,]+=", text)
    unnamed, named = (text[: first_key.start()], text[first_key.start() :]) if first_key else (text, "")
    pairs = assignments(named, keys) if named else []
    if unnamed := unnamed.strip(" ,"):
        unnamed = re.sub(r"(?i)^(?:on|at|vs|against) ", "", unnamed)
        by_name = "target" in keys and not system.rule and not unnamed.isdecimal()
        pairs.insert(0, ("target" if by_name else keys[0], unnamed))
    found: dict[str, str] = {}
    for typed, value in pairs:
        key = terms.key_named(typed, system, charts, *more)
        if key in found:
            raise Refusal(f"You gave {key} twice. Give it once.")
        if not unquote(value):
            raise Refusal(f"Something must follow {quoted(typed + '=')}.")
        found[key] = unquote(value)
    return found
