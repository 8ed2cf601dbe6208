"""Keeping a fight moving: reminders, time-outs, and fighters who are no longer there."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ...mechanics.events import Audience, note
from ...mechanics.fights import engine
from ...mechanics.prose import MINUTE, duration
from ..kernel import delivery, outcomes, people, runtime, sheet_store
from ..kernel.action import act
from . import leaving, loading, scripting, turns
from .loading import Live
from .record import FightRecord

ROUND_LIMIT = 300


def watch(record: FightRecord, now: float) -> None:
    characters = {id: people.by_id(id) for id in record.fighters}
    live = loading.read(record)
    if any(_movement(live, id, character, now) for id, character in characters.items()):
        with act(None, "combat/leave") as action, loading.editing(action, record) as live:
            for id, character in characters.items():
                if not live.arena.fight.over and (follow := _movement(live, id, character, now)):
                    follow()
    elif _has_moved_on(live):
        with act(None, "combat/settle") as action, loading.editing(action, record):
            pass
    elif record.is_timed and (npc := _npc_to_move(live, characters, now)):
        if live.arena.fight.round <= ROUND_LIMIT and scripting.let_choose(characters[npc]):
            return
        with act(None, "combat/npc") as action, loading.editing(action, record) as live:
            if prompt := engine.prompt_for(live.rules, live.arena, npc):
                turns.follow_orders(action, live, prompt)
            if live.arena.fight.round > ROUND_LIMIT:
                engine.finish(live.rules, live.arena, f"After {ROUND_LIMIT} rounds, the fight peters out.")
    elif record.is_timed and not any(record.is_with(characters[id]) for id in record.awaited):
        _time_out_if_late(record, now)


def end_with_room(record: FightRecord) -> None:
    with act(None, "combat/stop") as action, loading.editing(action, record) as live:
        engine.finish(live.rules, live.arena)
        action.tell(note(Audience(people=record.fighters), "The fight is over, since its room is gone.", "prompt"))


def _movement(live: Live, id: int, character: Any, now: float) -> Callable[[], None] | None:
    """What follows from where a fighter's character now is."""
    me, room = live.arena.fighter(id), live.record.room
    if character is None:
        return partial(engine.withdraw, live.rules, live.arena, id, "vanished")
    is_elsewhere = character.db_location_id is not None and not live.record.is_with(character)
    if (is_elsewhere and people.is_npc(character)) or (
        (is_elsewhere or me.leaving) and leaving.is_free_to_go(live, me, now)
    ):
        return partial(leaving.take_out, live, me, "left the room" if is_elsewhere else "left")
    if is_elsewhere and not me.leaving:
        return partial(leaving.walk_off, live, me)
    if character.db_location_id == room and me.leaving == "walked":
        return partial(leaving.stay, live, me)
    return None


def _has_moved_on(live: Live) -> bool:
    """Something outside the fight, such as `hurt` or a breaking point, has changed who can act."""
    record = live.record
    prompts = engine.waiting(live.rules, live.arena)
    if record.paused or not live.arena.fight.round:
        return False
    decided = not any(prompt.reaction for prompt in prompts) and live.rules.is_decided(live.arena)
    return decided or tuple(prompt.who for prompt in prompts) != record.awaited or not all(p.ask for p in prompts)


def _npc_to_move(live: Live, characters: dict[int, Any], now: float) -> int | None:
    """NPCs move at a reading pace, and only while somebody is there to read, or is running from them."""
    record = live.record
    if now - record.changed_at < runtime.rulebook().game.npc_seconds:
        return None
    npcs = [characters[id] for id in record.awaited if people.is_npc(characters[id])]
    is_alone = not record.slow and all(map(people.is_npc, people.present(people.by_id(record.room))))
    if not npcs or (is_alone and not any(each.leaving for each in live.rules.active(live.arena))):
        return None
    return next((sheet.id for sheet in sheet_store.read_many(npcs) if _moves_by_itself(sheet)), None)


def _moves_by_itself(sheet: Any) -> bool:
    return (
        sheet.npc
        and not sheet.by_hand
        and bool(sheet.tactics or outcomes.hook_of(people.by_id(sheet.id), "choose_move"))
    )


def _time_out_if_late(record: FightRecord, now: float) -> None:
    if now - record.changed_at >= runtime.rulebook().game.absent_minutes * MINUTE:
        _time_out(record)


def at_deadline(record: FightRecord, now: float) -> None:
    left = record.changed_at + record.turn_time - now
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
        # NPCs that move by themselves do not count: two players' silence is already a whole round.
        sheets = [live.arena.sheets[fighter.id] for fighter in live.rules.active(live.arena)]
        people_in_it = sum(not _moves_by_itself(sheet) for sheet in sheets)
        if (not present or record.timeouts + 1 >= people_in_it) and not live.rules.is_decided(live.arena):
            live.record = replace(live.record, dormant=True)
            live.arena.say("Nobody is answering, so the fight's clock has stopped. Any move starts it again.", "quiet")
            return
        live.arena.say(f"Time is up for {live.arena.fighter(prompts[0].who).name}.", "quiet")
        turns.follow_orders(action, live, prompts[0])
        live.record = replace(live.record, timeouts=record.timeouts + 1)
