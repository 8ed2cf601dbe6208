"""Changing every text within a page, or any other plain value."""

import copy
from collections.abc import Callable, Iterable
from operator import is_
from typing import Any

_NO_TEXT = frozenset((int, float, bool, type(None)))


def each_text(value: Any, change: Callable[[str], str]) -> Any:
    """The very same object, if nothing in it changes."""
    kind = type(value)
    if isinstance(value, str):
        return value if (new := change(value)) == value else new
    if kind is tuple or kind is list:
        return kind(items) if value and (items := _changed(value, change)) else value
    if kind is dict:
        return dict(zip(value, items, strict=True)) if value and (items := _changed(value.values(), change)) else value
    if hasattr(kind, "__dataclass_fields__") and (fields := each_text(vars(value), change)) is not vars(value):
        value = copy.copy(value)
        vars(value).update(fields)
    return value


def _changed(values: Iterable[Any], change: Callable[[str], str]) -> list[Any] | None:
    items = [each if type(each) in _NO_TEXT else each_text(each, change) for each in values]
    return None if all(map(is_, items, values)) else items
