"""The API's JSON, field by field, so that nothing reaches it just by being stored. Its schema is made from these."""

from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, cast

from typing_extensions import TypedDict

from ...world.display.markdown import markdown
from ...world.mechanics import explaining, labelled
from ...world.mechanics.effects.in_force import source_of
from ...world.mechanics.effects.lines import Voice
from ...world.mechanics.powers import planning
from ...world.mechanics.prose import titled
from ...world.mechanics.ruleset import Ruleset
from ...world.mechanics.sheet import Sheet
from ...world.services.kernel import runtime, vitals
from ...world.services.kernel.scene_record import Scene
from ...world.services.kernel.stored_events import Passage
from . import extras


class Specialty(TypedDict):
    trait: str
    name: str


class Touchstone(TypedDict):
    name: str
    lost: bool


class ActiveEffect(TypedDict):
    key: str
    name: str
    kind: str
    level: int
    lasts: str
    ends_at: datetime | None
    does: str


class SheetShape(TypedDict):
    id: int
    name: str
    ruleset: str
    status: str
    npc: bool
    traits: dict[str, int]
    labels: dict[str, str]
    specialties: list[Specialty]
    conditions: list[str]
    effects: list[str]
    active_effects: list[ActiveEffect]
    powers: list[str]
    touchstones: list[Touchstone]
    vitals: dict[str, int]


class PowerShape(TypedDict):
    key: str
    name: str
    ruleset: str
    kind: str
    tags: list[str]
    note: str
    cost: dict[str, int | str]
    rules: str


class SceneShape(TypedDict):
    id: int
    name: str
    place: str
    storyteller: str
    started: datetime
    running: bool


class Speech(TypedDict):
    at: datetime
    words: str


class Roll(TypedDict):
    text: str
    faces: list[int]
    successes: int


class Event(TypedDict):
    text: str
    facts: list[dict[str, Any]]


class EntryShape(TypedDict):
    id: int
    at: datetime
    kind: str
    by: str
    scene: int | None
    undone_by: int | None
    lines: list[str]
    rolls: list[Roll]
    events: list[Event]


class Log(SceneShape):
    attendees: list[str]
    previous: str | None
    next: str | None
    results: list[EntryShape | Speech]


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def sheet(found: Sheet) -> SheetShape:
    rules, now = runtime.rules_for(found), runtime.now()
    return {
        "id": found.id,
        "name": found.name,
        "ruleset": found.ruleset,
        "status": found.status,
        "npc": found.npc,
        "traits": found.traits,
        "labels": found.labels | labelled.lists(found, rules.charts),
        "specialties": [{"trait": each.trait, "name": each.name} for each in found.specialties],
        "conditions": [each.title for each in found.conditions],
        "effects": [each.title for each in found.effects if each.kind in ("power", "improvised")],
        "active_effects": [
            {
                "key": each.key,
                "name": each.title,
                "kind": each.kind,
                "level": each.level,
                "lasts": each.until(now),
                "ends_at": _moment(each.ends_at) if each.ends_at else None,
                "does": Voice(rules.charts.scope).lines(source_of(each, rules.charts).lines),
            }
            for each in found.effects
            if each.kind != "mark"
        ],
        "powers": [*planning.known(found, rules), *extras.gathered("api", found).get("powers", ())],
        "touchstones": extras.gathered("api", found)["touchstones"],
        "vitals": vitals.figures(found),
    }


@lru_cache(maxsize=6)
def powers(rules: Ruleset[Any]) -> list[PowerShape]:
    """With the Dreaming's cantrips."""
    pages = {**explaining.topics(rules).get("powers", {}), **rules.explanations().get("cantrips", {})}
    entries = {**rules.charts.powers, **getattr(rules.charts, "cantrips", {})}
    return [
        {
            "key": key,
            "name": titled(getattr(each, "name", "") or key),
            "ruleset": rules.key,
            "kind": getattr(each, "kind", "cantrip"),
            "tags": list(getattr(each, "tags", ())),
            "note": each.note,
            "cost": each.cost,
            "rules": markdown(pages[key]()),
        }
        for key, each in sorted(entries.items())
    ]


def scene(found: Scene) -> SceneShape:
    return {
        "id": found.number,
        "name": found.name,
        "place": found.place,
        "storyteller": found.storyteller_name,
        "started": _moment(found.started_at),
        "running": found.open,
    }


def passage(found: Passage) -> EntryShape | Speech:
    if found.entry is None:
        return {"at": found.at, "words": found.words}
    return {
        "id": found.entry,
        "at": found.at,
        "kind": found.kind,
        "by": found.actor_name,
        "scene": found.scene,
        "undone_by": found.undone_by,
        "lines": [event.text for event in found.events],
        "rolls": cast(list[Roll], vitals.rolls_in(found.events)),
        "events": [{"text": event.text, "facts": list(event.facts)} for event in found.events],
    }
