"""Reading sheets of format 1, which kept Conditions and scene marks in fields of their own."""

import re
from typing import Any

Json = dict[str, Any]

_ABOUT = re.compile(r"(consents to|failed aid from|mental attacks on|barred|attempted) (.*)", re.S)


def upgraded(stored: Json, *effects: Json, dropping: tuple[str, ...] = ()) -> Json:
    """`effects` are the ruleset's own, and `dropping` the fields that they came from."""
    kept = {key: value for key, value in stored.items() if key not in ("conditions", "scene_marks", *dropping)}
    conditions = map(_condition, stored.get("conditions", ()))
    marks = (_mark(*pair) for pair in stored.get("scene_marks", {}).items() if pair[1])
    return {**kept, "effects": [*effects, *conditions, *marks]}


def _condition(stored: Json) -> Json:
    kept: Json = {key: stored[key] for key in ("key", "persistent", "rationed") if key in stored}
    return {**kept, "unit": "scene" if stored.get("for_scene") else ""}


def _mark(name: str, count: int) -> Json:
    key, about = found.groups() if (found := _ABOUT.fullmatch(name)) else (name, "")
    return {"kind": "mark", "key": key, "about": about, "level": count, "unit": "scene"}
