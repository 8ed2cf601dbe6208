"""Frozen values to versioned JSON, and back."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

from ...mechanics.errors import Refusal

FORMAT = 2
Value = TypeVar("Value")
Json = dict[str, Any]


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def fields_of(value: Any, *, leaving_out: set[str] | None = None) -> Json:
    return dict(_adapter(type(value)).dump_python(value, mode="json", exclude=leaving_out, warnings="error"))


def from_fields(value_type: type[Value], fields: Json) -> Value:
    return _adapter(value_type).validate_python(fields)


def dump(value: Any, *, leaving_out: set[str] | None = None) -> Json:
    return {"format": FORMAT, **fields_of(value, leaving_out=leaving_out)}


def load(value_type: type[Value], stored: Json, **given: Any) -> Value:
    """A field that is absent takes its default, so adding one needs no new format. Old rows are read as they are."""
    if readable(stored)["format"] == 1 and (upgrade := getattr(value_type, "from_format_1", None)):
        stored = upgrade(stored)
    return _adapter(value_type).validate_python({**stored, **given})


def readable(stored: Json) -> Json:
    if stored["format"] > FORMAT:
        raise Refusal("This was saved by a newer version of the rules. Ask the owner to upgrade again.")
    return stored
