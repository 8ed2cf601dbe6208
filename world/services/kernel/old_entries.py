"""Entries of format 1 stored only words. This gives them the rolls that the API found in those words."""

import re
from typing import Any

from ...mechanics.facts import Rolled
from .codec import Json

_THROW = re.compile(r"\[(\d[^\[\]]*)\]: (?:(\d+) success)?")


def with_facts(body: Json) -> Json:
    return {**body, "events": [each if "facts" in each else _with_rolls(each) for each in body.get("events", ())]}


def _with_rolls(event: Json) -> Json:
    rolls: list[dict[str, Any]] = [
        {"kind": Rolled.kind, "faces": re.findall(r"\b\d+", found[1]), "successes": found[2] or 0}
        for found in _THROW.finditer(event["text"])
    ]
    return {**event, "facts": rolls}
