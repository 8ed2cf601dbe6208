"""Changing every text within a page, or any other plain value."""

import copy
import dataclasses
from collections.abc import Callable
from typing import Any


def each_text(value: Any, change: Callable[[str], str]) -> Any:
    """The very same object, if nothing in it changes."""
    if isinstance(value, str):
        return value if (new := change(value)) == value else new
    if type(value) in (list, tuple):
        items = [each_text(item, change) for item in value]
        return value if all(a is b for a, b in zip(items, value, strict=True)) else type(value)(items)
    if type(value) is dict:
        values = list(value.values())
        changed = each_text(values, change)
        return value if changed is values else dict(zip(value, changed, strict=True))
    is_instance = dataclasses.is_dataclass(type(value))
    if is_instance and (fields := each_text(vars(value), change)) is not vars(value):
        value = copy.copy(value)
        vars(value).update(fields)
    return value
