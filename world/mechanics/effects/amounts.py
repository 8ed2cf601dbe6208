"""Amounts in data, such as `half wyrd up`, `2 * successes` or `wyrd at most 5`. There is no eval."""

import operator
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Annotated, Any

from pydantic import PlainValidator

from ..schema import ChartFault
from ..words import fold, quoted, straighten

LIMIT = 1000
LENGTH_LIMIT = 200

Node = int | str | tuple[str, "Node", "Node"]
"""A number, a name, or an operator with its two sides."""

_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "at most": min,
    "at least": max,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: left // right if right else 0,
}
_LOOSEST_FIRST = (("at most", "at least"), ("+", "-"), ("*", "/"))
_SIGNS = re.compile(r"(\b(?:at most|at least|half|up|down|[0-9]+)\b|[-+*/()])")


@lru_cache(maxsize=4096)
def parse(text: str) -> Node:
    tokens = [token.strip() for token in _SIGNS.split(text) if token.strip()][::-1]
    try:
        node = _chain(tokens, 0) if len(text) <= LENGTH_LIMIT else None
    except (IndexError, RecursionError):
        node = None
    if node is None or tokens:
        examples = "2, successes, half wyrd up, or 2 * stamina at most 5"
        raise ChartFault((), f"{quoted(text)} is not an amount. Write one such as {examples}.")
    return node


def _chain(tokens: list[str], depth: int) -> Node:
    if depth == len(_LOOSEST_FIRST):
        return _single(tokens)
    node = _chain(tokens, depth + 1)
    while tokens and tokens[-1] in _LOOSEST_FIRST[depth]:
        node = (tokens.pop(), node, _chain(tokens, depth + 1))
    return node


def _single(tokens: list[str]) -> Node:
    token = tokens.pop()
    if token in ("+", "-"):
        return (token, 0, _single(tokens))
    if token == "half":
        whole = _single(tokens)
        rounding = tokens.pop() if tokens[-1:] in (["up"], ["down"]) else "down"
        return ("/", ("+", whole, int(rounding == "up")), 2)
    if token == "(":
        node = _chain(tokens, 0)
        if tokens.pop() == ")":
            return node
    elif token.isascii() and token.isdigit():
        return int(token)
    elif not _SIGNS.fullmatch(token) and re.fullmatch(r"[\w' ]+", token):
        return fold(token)
    raise IndexError(token)


def value(amount: int | str, read: Callable[[str], int]) -> int:
    """`read` gives the figure that a name stands for."""
    return amount if isinstance(amount, int) else max(-LIMIT, min(LIMIT, _value(parse(amount), read)))


def _value(node: Node, read: Callable[[str], int]) -> int:
    if isinstance(node, tuple):
        return _OPERATORS[node[0]](_value(node[1], read), _value(node[2], read))
    return read(node) if isinstance(node, str) else node


def names(amount: int | str | None) -> Iterator[str]:
    nodes = [parse(amount)] if isinstance(amount, str) else []
    for node in nodes:
        if isinstance(node, tuple):
            nodes += node[1:]
        elif isinstance(node, str):
            yield node


def is_negative(amount: int | str) -> bool:
    """With every name at 3, so that `-wyrd` is a penalty and `4 - level` is not."""
    return value(amount, lambda name: 3) < 0


def _read(given: Any) -> int | str:
    text = straighten(str(given)).casefold() if isinstance(given, str | int) else ""
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", text):
        parse(text)
        return text
    if abs(int(text)) > LIMIT:
        raise ChartFault((), f"must be from -{LIMIT} to {LIMIT}, not {text}.")
    return int(text)


Amount = Annotated[int | str, PlainValidator(_read)]
