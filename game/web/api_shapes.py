"""The API's JSON, field by field, so that nothing reaches it just by being stored."""

from datetime import UTC, datetime
from typing import Any

from ...world.mechanics import labelled
from ...world.mechanics.sheet import Sheet
from ...world.services.kernel import runtime, vitals
from ...world.services.kernel.scene_record import Scene
from ...world.services.kernel.stored_events import Passage
from . import extras


def sheet(found: Sheet) -> dict[str, Any]:
    return {
        "id": found.id,
        "name": found.name,
        "ruleset": found.ruleset,
        "status": found.status,
        "npc": found.npc,
        "traits": found.traits,
        "labels": found.labels | labelled.lists(found, runtime.rules_for(found).charts),
        "specialties": [{"trait": each.trait, "name": each.name} for each in found.specialties],
        "conditions": [each.title for each in found.conditions],
        "effects": [each.title for each in found.effects if each.kind in ("power", "improvised")],
        **extras.gathered("api", found),
        "vitals": vitals.figures(found),
    }


def scene(found: Scene) -> dict[str, Any]:
    return {
        "id": found.number,
        "name": found.name,
        "place": found.place,
        "storyteller": found.storyteller_name,
        "started": datetime.fromtimestamp(found.started_at, UTC),
        "running": found.open,
    }


def passage(found: Passage) -> dict[str, Any]:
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
        "rolls": vitals.rolls_in(found.events),
    }
