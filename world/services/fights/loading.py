"""Loading a fight into an arena for one action, and saving it afterwards."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

from ...mechanics.dice import Dice
from ...mechanics.errors import Refusal
from ...mechanics.events import ROOM, Audience, note, only
from ...mechanics.fights import engine
from ...mechanics.fights.engine import AnyArena, Rules
from ...mechanics.fights.state import Arena
from ...mechanics.npcs.tactics import Pilot
from ...mechanics.prose import listed
from ...mechanics.ruleset import Ruleset
from ..characters import gear
from ..kernel import codec, lookup, people, runtime, sheet_store, staging
from ..kernel.action import Action
from . import autopilot
from .record import FightRecord


@dataclass
class Live:
    """A fight in hand. A service may replace `record`, to change the fields that are not the engine's."""

    record: FightRecord
    rules: Rules
    arena: AnyArena
    pilot: Pilot | None = None


def rules_of_fight(record: FightRecord) -> Rules:
    return _fight_rules(runtime.ruleset(record.ruleset), tuple(record.options.items()))


@lru_cache(maxsize=64)
def _fight_rules(ruleset: Ruleset[Any], options: tuple[tuple[str, Any], ...]) -> Rules:
    kept = {key: value for key, value in options if key in ruleset.options_type.model_fields}
    return type(ruleset)(ruleset.charts, ruleset.options_type.model_validate(kept)).fight_rules()


def read(record: FightRecord) -> Live:
    """To look at, or to plan on. It cannot roll."""
    rules = rules_of_fight(record)
    fight = codec.load(rules.fight_type, record.state)
    rows = sheet_store.rows_of([fighter.id for fighter in fight.fighters]).values()
    sheets = {row.pk: sheet_store.from_row(row) for row in rows}
    return Live(record, rules, _arena(record, rules, fight, sheets, staging.no_dice))


@contextmanager
def editing(action: Action, record: FightRecord) -> Iterator[Live]:
    """On leaving, the fight is settled and saved, and whoever it now waits for is told."""
    record = action.latest(record)
    if not record.open:
        raise Refusal("That fight is over.")
    rules = rules_of_fight(record)
    fight = codec.load(rules.fight_type, record.state) if record.state else rules.fight_type()
    action.room, action.fought = people.by_id(record.room), True
    action.preload(fighter.id for fighter in fight.fighters)
    for id in record.fighters:
        gear.follow_objects(action, id)
    sheets = {fighter.id: action.peek(fighter.id) for fighter in fight.fighters}
    live = Live(record, rules, _arena(record, rules, fight, sheets, action.dice))
    live.pilot = autopilot.pilot_for(action, record, rules, live.arena)
    shown, place = dict(live.arena.sheets), live.arena.place
    was_waiting = engine.waiting(rules, live.arena)
    if record.state and tuple(prompt.who for prompt in was_waiting) != record.awaited:
        engine.settle(rules, live.arena)
    yield live

    arena = live.arena
    arena.paused = live.record.paused
    engine.settle(rules, arena)
    if arena.fight.over:
        autopilot.restore_practice_npcs(arena)
    for id, sheet in arena.sheets.items():
        if sheet != shown.get(id):
            action.put(sheet)
    action.tell(*arena.events)
    staging.store(action, arena, record.room, was=place)
    _tell_those_who_walked_off(action, record, arena)
    prompts = engine.waiting(rules, arena)
    state = codec.dump(arena.fight)
    live.record = action.save(
        replace(
            live.record,
            state=state,
            open=not arena.fight.over,
            fighters=tuple(fighter.id for fighter in arena.fighters if not fighter.out),
            awaited=tuple(prompt.who for prompt in prompts),
        )
    )
    if prompts and not live.record.paused and (prompts != was_waiting or state != record.state):
        _announce(action, live)


def _arena(record: FightRecord, rules: Rules, fight: Any, sheets: dict[int, Any], dice: Dice) -> AnyArena:
    for fighter in fight.fighters:
        fighter.name = sheets[fighter.id].name
        # Somebody who is out of the fight may since have changed to another ruleset.
        if sheets[fighter.id].ruleset != record.ruleset:
            sheets[fighter.id] = rules.ruleset.new_sheet(fighter.id, fighter.name)
    arena: AnyArena = Arena(
        fight=fight,
        sheets=sheets,
        dice=dice,
        absent=_Absent(record),
        paused=record.paused,
        **staging.setting(record.room),
    )
    arena.rulesets = {record.ruleset: rules.ruleset}
    if arena.place or any(sheet.surroundings for sheet in sheets.values()):
        arena.set_place(arena.place)
    if any(people.MARKS.search(fighter.name) for fighter in fight.fighters):
        arena.names_known_to = partial(_names_known_to, fight)
    return arena


def _names_known_to(fight: Any, reader: int) -> dict[str, int]:
    """An NPC's tactics were written by a builder, who goes by true names."""
    character, there = people.by_id(reader), list(filter(None, (people.by_id(each.id) for each in fight.fighters)))
    if character is None or people.is_npc(character):
        return {people.true_name(each): each.id for each in there}
    return {label: each.id for label, each in lookup.labelled(character, there).items()}


class _Absent(frozenset[int]):
    """NPCs, and players who are not in the room; worked out on asking, since fighters come and go."""

    record: FightRecord

    def __new__(cls, record: FightRecord) -> "_Absent":
        absent = super().__new__(cls)
        absent.record = record
        return absent

    def __contains__(self, id: Any) -> bool:
        character = people.by_id(id)
        return character is None or people.is_npc(character) or not self.record.is_with(character)


def _tell_those_who_walked_off(action: Action, record: FightRecord, arena: AnyArena) -> None:
    for fighter in arena.fighters:
        is_out = fighter.id in record.fighters and (fighter.out or arena.fight.over)
        if is_out and fighter.leaving and fighter.id in arena.absent:
            action.tell(note(Audience(people=(fighter.id,)), f"{fighter.name} is out of the fight.", "prompt"))


def _announce(action: Action, live: Live) -> None:
    rules, arena = live.rules, live.arena
    action.tell(note(ROOM, f"Round {arena.fight.round}. {engine.describe_waiting(rules, arena)}", "prompt"))
    for prompt in engine.waiting(rules, arena):
        if prompt.kind != "turn" and not arena.sheets[prompt.who].npc:
            open_now = dict.fromkeys(intent.move for intent in engine.legal(rules, arena, prompt.who))
            answers = [f"combat/{name}" for name in open_now if prompt.kind in rules.moves[name].answers]
            advice = listed(answers, "or") if 0 < len(answers) <= 5 else "a move that 'combat' lists"
            action.tell(note(only(prompt.who), f"{arena.fighter(prompt.who).name}, answer with {advice}.", "prompt"))
