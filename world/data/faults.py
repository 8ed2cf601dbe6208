"""Turning a schema's complaints into a place and a cause that a builder can act on."""

import types
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from ..mechanics.schema import ChartFault
from ..mechanics.words import fold, quoted, suggestion
from .files import Location


def complaints(error: ValidationError, schema: type[BaseModel]) -> Iterator[tuple[Location, str]]:
    for detail in error.errors():
        location = tuple(str(part) for part in detail["loc"] if part != "[key]")
        raised = detail.get("ctx", {}).get("error")
        if isinstance(raised, ChartFault):
            yield (*location, *map(str, raised.path)), str(raised)
        elif detail["type"] == "extra_forbidden":
            yield (
                location,
                f"is not a known name. {suggestion(location[-1], _fields_at(schema, location[:-1]))}".strip(),
            )
        elif detail["type"] == "missing":
            yield location, "is missing. Add it."
        elif detail["type"] in ("model_type", "dict_type"):
            yield location, "must be a block of 'name: value' lines."
        else:
            given = detail["input"]
            shown = "blank" if given is None else quoted(str(given))
            wanted = detail["msg"].replace("Input should", "must").removeprefix("Value error, ")
            yield location, f"{wanted.split(', unable')[0]}, not {shown}."


def _fields_at(schema: Any, location: Location) -> list[str]:
    for part in location:
        schema = _unwrapped(schema)
        if isinstance(schema, type) and issubclass(schema, BaseModel):
            by_name = {fold(name): field.annotation for name, field in schema.model_fields.items()}
            schema = by_name.get(fold(part))
        elif arguments := get_args(schema):
            schema = arguments[-1] if get_origin(schema) in (dict, Mapping) else arguments[0]
    return list(getattr(_unwrapped(schema), "model_fields", ()))


def _unwrapped(schema: Any) -> Any:
    while get_origin(schema) in (Annotated, Union, types.UnionType):
        schema = get_args(schema)[0]
    return schema
