"""Letting tactics answer in a real fight."""

from typing import Any

from ...mechanics.npcs.deeds import Company
from ...mechanics.npcs.tactics import Pilot
from ..characters import spawning
from ..kernel import catalogue, people
from ..kernel.action import Action
from .record import FightRecord


def pilot_for(action: Action, record: FightRecord, rules: Any, arena: Any) -> Pilot:
    def reinforce(template: str) -> Any:
        npc = spawning.bring(action, people.by_id(record.room), template, 1, as_pack=True)[0]
        return action.peek(npc.id)

    return Pilot(rules, arena, Company(reinforce, lambda template: catalogue.sheet_from(template, 0, "")))


def restore_practice_npcs(arena: Any) -> None:
    """A sparring partner is as good as new after each fight."""
    for id, sheet in arena.sheets.items():
        if sheet.npc and sheet.template and not sheet.in_fight and catalogue.is_practice(sheet.template):
            arena.sheets[id] = catalogue.sheet_from(sheet.template, id, sheet.name)
