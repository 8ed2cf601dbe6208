"""Reading a typed attempt: its system, its people and its parameters."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Any

from ...mechanics.attempts import pages, terms
from ...mechanics.attempts.chart import System
from ...mechanics.attempts.terms import BadTerms
from ...mechanics.errors import Refusal, Unknown
from ...mechanics.pages import Page
from ...mechanics.ruleset import Ruleset
from ...mechanics.words import assignments, quoted, unquote
from ..kernel import runtime, sheet_store
from ..kernel.people import Character


class NeedsUsage(Refusal):
    """A refusal that comes with the system's usage and charts."""

    def __init__(self, words: str, page: Page) -> None:
        super().__init__(words)
        self.page = page


@dataclass(frozen=True)
class Order:
    key: str
    rules: Ruleset[Any]
    settings: dict[str, str] = field(default_factory=dict)
    reason: str = ""

    @property
    def system(self) -> System:
        system: System = self.rules.charts.attempts[self.key]
        return system


@contextmanager
def with_usage(order: Order) -> Iterator[None]:
    try:
        yield
    except BadTerms as fault:
        raise NeedsUsage(f"{fault} Nothing was rolled.", pages.usage(order.key, order.rules.charts)) from None


def read(roller: Character, text: str, reason: str = "", *more: str) -> Order:
    """`<system> [<its target, or first parameter>] [key=value ...]`. `more` names further parameters."""
    order, rest = named(roller, text)
    with with_usage(order):
        try:
            return replace(order, settings=parameters(order, rest, *more), reason=reason)
        except Refusal as refusal:
            raise BadTerms(str(refusal)) from None


def named(roller: Character, text: str) -> tuple[Order, str]:
    """The system that the text begins with, and the rest. The roller's own rules answer first."""
    own = sheet_store.rules_of(roller)
    try:
        key, rest = terms.split_name(text, own.charts)
    except Unknown:
        for rules in runtime.rulebook().rulesets.values():
            with suppress(Refusal):
                key, rest = terms.split_name(text, rules.charts)
                return Order(key, rules), rest
        raise
    return Order(key, own), rest


def parameters(order: Order, text: str, *more: str) -> dict[str, str]:
    system, charts = order.system, order.rules.charts
    keys = terms.keys_of(system, charts)
    first_key = re.search(r"[^\s=,]+=", text)
    unnamed, keyed = (text[: first_key.start()], text[first_key.start() :]) if first_key else (text, "")
    pairs = assignments(keyed, keys) if keyed else []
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
