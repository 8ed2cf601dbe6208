"""Keeping a fight moving: reminders, time-outs, and fighters who are no longer there."""

from dataclasses import replace

from ...mechanics.fights import engine
from ...mechanics.prose import MINUTE, duration
from .. import delivery, people, runtime
from ..action import act
from . import loading, turns
from .record import FightRecord, turn_time


def watch(record: FightRecord, now: float) -> None:
    characters = {id: people.by_id(id) for id in record.fighters}
    gone = {
        id: each for id, each in characters.items() if each is None or each.db_location_id not in (record.room, None)
    }
    if gone:
        with act(None, "combat/leave") as action, loading.editing(action, record) as live:
            for id, character in gone.items():
                engine.withdraw(live.rules, live.arena, id, "left the room" if character else "vanished")
    elif record.is_timed and all(characters[id].location is None for id in record.awaited):
        _time_out_if_late(record, now)


def _time_out_if_late(record: FightRecord, now: float) -> None:
    if now - record.changed_at >= runtime.rulebook().game.absent_minutes * MINUTE:
        _time_out(record)


def at_deadline(record: FightRecord, now: float) -> None:
    left = record.changed_at + turn_time() - now
    if left <= 0:
        _time_out(record)
        return
    for character in filter(None, map(people.by_id, record.awaited)):
        words = f"The fight is waiting for you. In {duration(left)} it will go on by your standing orders."
        delivery.say(character, words, "prompt")


def _time_out(record: FightRecord) -> None:
    with act(None, "combat/timeout") as action, loading.editing(action, record) as live:
        prompts = engine.waiting(live.rules, live.arena)
        present = [id for id in record.fighters if id not in live.arena.absent]
        if not prompts:
            return
        if not present or record.timeouts + 1 >= len(live.rules.active(live.arena)):
            live.record = replace(live.record, dormant=True)
            live.arena.say("Nobody is answering, so the fight's clock has stopped. Any move starts it again.", "quiet")
            return
        live.arena.say(f"Time is up for {live.arena.fighter(prompts[0].who).name}.", "quiet")
        turns.make(action, live, prompts[0].who, prompts[0].default)
        live.record = replace(live.record, timeouts=record.timeouts + 1)
