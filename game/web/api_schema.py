"""The API's OpenAPI document."""

from functools import cache
from importlib.metadata import version
from typing import Any

from pydantic import TypeAdapter

from ...world.mechanics.facts import Fact
from .api_shapes import EntryShape, Log, PowerShape, SceneShape, SheetShape

_REF = "#/components/schemas/{model}"
_TEXT, _NUMBER = {"type": "string"}, {"type": "integer", "minimum": 0}
_LINK = {"type": ["string", "null"]}
_PATHS: dict[str, tuple[str, type, dict[str, Any] | None]] = {
    "/sheets/": ("The sheets that you may see, by name", SheetShape, {"name": _TEXT}),
    "/sheets/{id}/": ("One sheet", SheetShape, None),
    "/powers/": ("A ruleset's powers, homebrew included", PowerShape, {"ruleset": _TEXT, "name": _TEXT}),
    "/scenes/": ("The scenes that you may read", SceneShape, {}),
    "/scenes/{id}/": ("One scene, with a page of its log", Log, None),
    "/ledger/": (
        "The entries that you may read, newest first",
        EntryShape,
        {"name": _TEXT, "character": _NUMBER, "kind": _TEXT, "scene": _NUMBER, "after": _NUMBER},
    ),
    "/ledger/{id}/": ("One entry", EntryShape, None),
}
"""Each with its filters, if it is a list."""


def _object(**properties: Any) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _answer(description: str, schema: dict[str, Any]) -> dict[str, Any]:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _operation(path: str, summary: str, shape: type, filters: dict[str, Any] | None) -> dict[str, Any]:
    schema: dict[str, Any] = {"$ref": _REF.format(model=shape.__name__)}
    if filters is not None:
        schema = _object(previous=_LINK, next=_LINK, results={"type": "array", "items": schema})
    queries = {**(filters or {}), **({"page": _NUMBER} if filters is not None or shape is Log else {})}
    parameters = [{"name": "id", "in": "path", "required": True, "schema": _NUMBER}] * ("{id}" in path)
    return {
        "summary": summary,
        "parameters": parameters + [{"name": name, "in": "query", "schema": each} for name, each in queries.items()],
        "responses": {"200": _answer(summary, schema), "default": _answer("An error", _object(detail=_TEXT))},
    }


@cache
def document() -> dict[str, Any]:
    facts = Fact.__subclasses__()
    shapes = dict.fromkeys([*(shape for _, shape, _ in _PATHS.values()), *facts])
    adapters: Any = [(each, "serialization", TypeAdapter(each)) for each in shapes]
    schemas = TypeAdapter.json_schemas(adapters, ref_template=_REF)[1]["$defs"]
    for fact in facts:
        schemas[fact.__name__]["properties"]["kind"] = {"const": fact.kind}
        schemas[fact.__name__].setdefault("required", []).append("kind")
    schemas["Event"]["properties"]["facts"]["items"] = {
        "oneOf": [{"$ref": _REF.format(model=f.__name__)} for f in facts]
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "evennia-changeling", "version": version("evennia-changeling")},
        "paths": {path: {"get": _operation(path, *details)} for path, details in _PATHS.items()},
        "components": {
            "schemas": schemas,
            "securitySchemes": {
                "key": {"type": "http", "scheme": "bearer"},
                "password": {"type": "http", "scheme": "basic"},
            },
        },
        "security": [{"key": []}, {"password": []}],
    }
