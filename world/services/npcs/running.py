"""Speaking for an NPC, taking it over, and asking why it did that."""

from dataclasses import replace
from typing import Any

from ...mechanics.errors import Refusal
from ...mechanics.npcs import deeds
from ...mechanics.pages import Page, Text, Title
from ...mechanics.sheet import changed, marked, unmarked
from ...mechanics.words import one_line
from ...models import Change
from ..fights import loading
from ..fights.record import FightRecord, fight_of
from ..kernel import people, records
from ..kernel.access import Right, look_at
from ..kernel.action import RECORD, act
from ..kernel.people import Character
from ..scenes import speaking


def _npc_sheet(actor: Character, npc: Character) -> Any:
    sheet = look_at(actor, npc, Right.RUN)
    if not sheet.npc:
        raise Refusal(f"{sheet.name} is a player's character, not an NPC.")
    return sheet


def pose(actor: Character, npc: Character, text: str, *, spoken: bool) -> Page:
    name = _npc_sheet(actor, npc).name
    if not text:
        raise Refusal(f"Give the words too: npc/pose {name}=<text>")
    speaking.speak(npc, people.room_of(npc), "say" if spoken else "pose", text, author=actor)
    return [] if npc.location == actor.location else [Text(f"{name} does so, in {one_line(npc.location.key)}.")]


def command(actor: Character, npc: Character, line: str) -> Page:
    """Have the NPC type a line, with its own permissions."""
    sheet = _npc_sheet(actor, npc)
    if not line:
        raise Refusal(f"Give the command too: npc/do {sheet.name}=north")
    if {*npc.permissions.all()} - {"player"}:
        raise Refusal(f"{sheet.name} has permissions of its own, so it cannot be made to type commands.")
    npc.ndb.changeling_puppeteer = actor
    try:
        npc.execute_cmd(line)
    finally:
        npc.ndb.changeling_puppeteer = None
    return [Text(f"{sheet.name} was told to: {line}", "quiet")]


def set_control(actor: Character, npc: Character, *, by_hand: bool) -> None:
    with act(actor, "npc/take" if by_hand else "npc/release") as action:
        _npc_sheet(actor, npc)
        sheet = action.sheet(npc, Right.RUN)
        if sheet.by_hand == by_hand:
            raise Refusal(f"{sheet.name} is already {'run by hand' if by_hand else 'following its tactics'}.")
        words = f"now waits for combat/as {sheet.name}=<move>." if by_hand else "follows its tactics again."
        action.apply(changed(replace(sheet, by_hand=by_hand), f"{sheet.name} {words}"))


def why(actor: Character, npc: Character) -> Page:
    sheet = look_at(actor, npc)
    record = fight_of(npc.id) or _last_fight(npc.id)
    fighters = loading.read(record).arena.fighters if record else []
    reasons = next((fighter.why for fighter in fighters if fighter.id == npc.id), None)
    if not reasons:
        raise Refusal(f"{sheet.name} has made no choice by its rules yet.")
    return [Title(f"{sheet.name}'s last choice"), *map(Text, reasons)]


def _last_fight(id: int) -> FightRecord | None:
    fought = Change.objects.filter(table=RECORD, entry__readers__character=id, entry__kind__startswith="combat/")
    rows = fought.order_by("-entry").values_list("row", flat=True)[:5]
    return next(filter(None, (records.get(FightRecord, row) for row in rows)), None)


def allow(actor: Character, npc: Character) -> None:
    """On, or off again."""
    with act(actor, "npc/allow") as action:
        action.standing.require_staff("let an NPC call breaking points")
        _npc_sheet(actor, npc)
        sheet = action.sheet(npc, Right.STAFF)
        if sheet.mark(deeds.ALLOWED):
            action.apply(
                changed(unmarked(sheet, deeds.ALLOWED), f"{sheet.name}'s threats wait for a storyteller again.")
            )
        else:
            words = f"For this scene, {sheet.name}'s threats are called at once. npc/allow again ends that."
            action.apply(changed(marked(sheet, deeds.ALLOWED), words))
