"""Groups of NPCs that start a fight, by command or when somebody walks in, and are cleared away afterwards."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Self

from ...mechanics.errors import Refusal
from ...mechanics.events import ROOM, Audience, note
from ...mechanics.fights.protocol import Setup
from ...mechanics.names import Names, in_any
from ...mechanics.npcs import forms
from ...mechanics.npcs.chart import Encounter
from ...mechanics.prose import MINUTE
from ...mechanics.ruleset import Ruleset
from ...mechanics.words import choose
from ...models import RecordRow
from ..characters import spawning
from ..fights import roster
from ..fights.record import FightRecord
from ..kernel import lookup, people, records, runtime, sheet_store
from ..kernel.action import Action, act
from ..kernel.people import Character, Room
from ..kernel.ranks import is_builder
from ..kernel.records import Record

LINGER = 5 * MINUTE
"""After the fight, for a last pose or an undo."""
REST = 30 * MINUTE
"""Before a room's trigger can spring again."""


@dataclass(frozen=True, kw_only=True)
class RunningEncounter(Record):
    kind = "encounter"
    watched = True

    key: str
    fight: int
    first_spawn: int

    def watch(self, now: float) -> None:
        fight = records.get(FightRecord, self.fight)
        if fight is None or (not fight.open and now - max(fight.changed_at, self.changed_at) >= LINGER):
            self._clear_away(fight)

    def on_room_gone(self) -> None:
        fight = records.get(FightRecord, self.fight)
        if fight is None or not fight.open:
            self._clear_away(fight)

    def _clear_away(self, fight: FightRecord | None) -> None:
        fighters = [people.by_id(each["id"]) for each in fight.state["fighters"]] if fight else []
        with act(None, "npc/clear", self.key) as action:
            action.room = people.by_id(self.room)
            action.close(self)
            # Those spawned since it began are its own, reinforcements among them.
            own = [
                npc
                for npc in filter(None, fighters)
                if any(spawn.id >= self.first_spawn for spawn in records.involving(spawning.Spawn, npc.id))
                and not action.peek(npc.id).in_fight
            ]
            if own:
                spawning.send_away(action, own)


@dataclass(frozen=True, kw_only=True)
class Trigger(Record):
    kind = "trigger"
    one_per_room = True
    watched = True

    key: str

    @property
    def title(self) -> str:
        return f"the trigger of room #{self.room}"

    def with_names(self, names: Mapping[str, Names]) -> Self:
        return replace(self, key=in_any(names.values(), "encounters", self.key))

    def watch(self, now: float) -> None:
        room = people.by_id(self.room)
        if room is None:
            return
        players = (each for each in people.present(room) if lookup.is_fair_game(None, each) and not is_builder(each))
        here = {each for each in players if people.shows_to(room, each)}
        before, room.ndb.changeling_seen = room.ndb.changeling_seen, set(people.ids(here))
        if before is None or not room.ndb.changeling_seen - before or _is_resting(room, now):
            return
        # It is refused if nobody who came in could fight it.
        with suppress(Refusal), act(None, "npc/encounter", self.key) as action:
            _begin(action, room, self.key, sorted(here, key=lambda each: each.id))


def after_move(character: Character) -> None:
    """The sweep would miss somebody who walks straight through."""
    for trigger in records.in_room(Trigger, character.db_location_id) if character.db_location_id else ():
        trigger.watch(runtime.now())


def find(word: str) -> tuple[Ruleset[Any], str, Encounter]:
    homes = {key: rules for rules in runtime.rulebook().rulesets.values() for key in rules.charts.encounters}
    key = choose(word, homes, "encounter", hint="'npc' lists them.")
    return homes[key], key, homes[key].charts.encounters[key]


def start(actor: Character, name: str, players: Sequence[Character] = ()) -> None:
    """Against the named players; or the others here; or, alone, oneself."""
    with act(actor, "npc/encounter", name) as action:
        action.standing.require_builder("start an encounter")
        room = people.room_of(actor)
        others = lookup.players_by(actor)
        _begin(action, room, name, players or others or [actor])


def set_trigger(actor: Character, name: str) -> None:
    """With no name, clear it."""
    with act(actor, "npc/trigger", name) as action:
        action.standing.require_builder("set a room's encounter")
        room, action.staff_only = people.room_of(actor), True
        old = records.in_room(Trigger, room.id)
        if not name and not old:
            raise Refusal("This room has no trigger. Set one with npc/trigger <encounter>.")
        for each in old:
            action.close(each)
        words = "This room no longer starts an encounter."
        if name:
            key = find(name)[1]
            action.save(Trigger(room=room.id, key=key))
            room.ndb.changeling_seen = set(people.ids(people.present(room)))
            words = f"When a player walks in here, the encounter {key} begins. Builders and staff do not set it off."
        action.tell(note(Audience(people=(actor.id,)), words))


def _begin(action: Action, room: Room, name: str, players: Sequence[Character]) -> None:
    rules, key, encounter = find(name)
    game = runtime.rulebook().game
    free = {
        each: sheet
        for each, sheet in zip(players, sheet_store.read_many(list(players)), strict=True)
        if sheet.ruleset == rules.key
        and each.location == room
        and not (sheet.in_fight or rules.fight_rules().unable(sheet))
        and (sheet.status == "approved" or not game.approval_required)
    }
    # Only staff put drafts in one fight with approved sheets.
    approved = [each for each, sheet in free.items() if not sheet.is_draft]
    able = list(free) if action.actor and action.standing.staff else approved or list(free)
    if not able:
        raise Refusal(f"Nobody here is free to fight {key}, which needs a {rules.title} sheet.")
    action.room = room
    action.tell(*([note(ROOM, encounter.text, "pose")] if encounter.text else []))
    npcs = [npc for each, count in encounter.npcs.items() for npc in spawning.bring(action, room, each, count)]
    for npc in npcs:
        action.put(forms.adjusted(action.peek(npc.id), rules.charts, encounter.adjust))
    setup = Setup(distance=encounter.distance, ambushers=people.ids(npcs) if encounter.ambush else ())
    options = {option.replace(" ", "_"): value for option, value in encounter.options.items()}
    live = roster.open_fight(action, [able, npcs], setup, options)
    first_spawn = records.involving(spawning.Spawn, npcs[0].id)[0].id
    action.save(RunningEncounter(room=room.id, key=key, fight=live.record.id, first_spawn=first_spawn))


def _is_resting(room: Room, now: float) -> bool:
    past = RecordRow.objects.filter(kind=RunningEncounter.kind, room=room.id)
    return bool(past.filter(open=True).exists() or past.filter(open=False, changed_at__gt=now - REST).exists())
