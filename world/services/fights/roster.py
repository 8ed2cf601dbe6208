"""Starting, joining, leaving and stopping fights."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...mechanics.errors import NotAllowed, Refusal, Unknown
from ...mechanics.events import ROOM, note
from ...mechanics.fights import engine
from ...mechanics.fights.protocol import Setup
from ...mechanics.prose import listed
from ...mechanics.sheet import Sheet
from ...mechanics.words import NAME_LIMIT, fold, free_text, number, settings
from .. import gear, people, records, runtime
from ..access import Right
from ..action import Action, act
from ..people import Character
from . import finding, loading
from .loading import Live
from .record import FightRecord, fight_of

DISTANCE_LIMIT = 2000


def start(actor: Character, sides: Sequence[Sequence[Character]], terms: str = "") -> None:
    with act(actor, "combat/start", terms) as action:
        everyone = [character for side in sides for character in side]
        if actor not in everyone:
            for character in everyone:
                action.sheet(character, Right.RUN)
        else:
            action.sheet(actor, Right.PLAY)
        rules = runtime.rules_for(action.peek(everyone[0].id))
        fight_rules = rules.fight_rules()
        keys = ("distance", "ambush", *fight_rules.setup_words, *fight_rules.switchable)
        given = settings(terms, keys) if terms else {}
        setup = Setup(
            distance=number(given["distance"], "The distance", 0, DISTANCE_LIMIT) if "distance" in given else None,
            ambushers=people.ids(people.find_group(actor, given["ambush"])) if "ambush" in given else (),
            extra={key: given[key] for key in fight_rules.setup_words if key in given},
        )
        if not set(setup.ambushers) <= set(people.ids(everyone)):
            raise Refusal("Those who lie in ambush must be in the fight.")
        open_fight(action, sides, setup, {key: given[key] for key in fight_rules.switchable if key in given})


def default_sides(named: Sequence[Character]) -> list[list[Character]]:
    """With no sides given, each player is one, and the NPCs are one together."""
    npcs = [character for character in named if people.is_npc(character)]
    return [[character] for character in named if character not in npcs] + ([npcs] if npcs else [])


def open_fight(
    action: Action, sides: Sequence[Sequence[Character]], setup: Setup, house_rules: Mapping[str, Any] | None = None
) -> Live:
    """For a service that has checked the actor's right to start it. It reads and saves the sheets itself."""
    first = sides[0][0]
    rules = runtime.rules_for(action.peek(first.id))
    room = people.room_of(action.actor or first)
    refereed = not any(action.actor in side for side in sides)
    options = rules.with_options(house_rules or {}).options
    record = FightRecord(room=room.id, ruleset=rules.key, options=options.model_dump(mode="json"), refereed=refereed)
    with loading.editing(action, record) as live:
        for side in sides:
            for character in side:
                _bring_in(action, live, character, people.name_of(side[0]))
        versus = " against ".join(listed(map(people.name_of, side)) for side in sides)
        changed = [f"{key.replace('_', ' ')} {value}" for key, value in (house_rules or {}).items()]
        if len(sides) < 2:
            live.arena.say(f"{versus} squares up for a fight. Others come in with combat/join.", "prompt")
        else:
            live.arena.say(f"A fight begins: {versus}.", "prompt")
        if changed:
            live.arena.say(f"For this fight: {listed(changed)}.")
        if len(sides) > 1:
            _begin(live, setup)
    return live


def join(actor: Character, joiners: Sequence[Character], beside: str = "") -> None:
    """`beside` names an ally or a side. Without it, the joiners are a side of their own."""
    with act(actor, "combat/join", beside) as action:
        for character in joiners:
            action.sheet(character, Right.PLAY if character == actor else Right.RUN)
        ally = _ally(actor, beside)
        record = finding.own_fight(ally) if ally else finding.fight_meant(actor)
        with loading.editing(action, record) as live:
            side = _side(live, ally, beside) or people.name_of(joiners[0])
            live.arena.say(f"{listed(map(people.name_of, joiners))} comes into the fight, on side {side}.")
            for character in joiners:
                _bring_in(action, live, character, side)
            _begin_if_ready(live)


def change_side(actor: Character, fighter: Character, beside: str) -> None:
    with act(actor, "combat/side", beside) as action:
        action.sheet(fighter, Right.PLAY)
        with loading.editing(action, finding.own_fight(fighter)) as live:
            finding.require_unpaused(action.standing, live)
            me = live.arena.fighter(fighter.id)
            side = _side(live, _ally(actor, beside), beside)
            if not side or side == me.side:
                raise Refusal(f"{me.name} is on side {me.side}. Name an ally on another, or a new side.")
            me.side = side
            live.arena.say(f"{me.name} goes over to side {side}.")
            _begin_if_ready(live)


def withdraw(actor: Character, fighter: Character, how: str) -> None:
    with act(actor, "combat/leave", how) as action:
        action.sheet(fighter, Right.OWN)
        with loading.editing(action, finding.own_fight(fighter)) as live:
            finding.require_unpaused(action.standing, live)
            # A blow already on its way still falls.
            while (prompt := engine.prompt_for(live.rules, live.arena, fighter.id)) and prompt.reaction:
                engine.plan(live.rules, live.arena, fighter.id, prompt.default).perform()
            engine.withdraw(live.rules, live.arena, fighter.id, how)


def stop(actor: Character, named: str = "") -> None:
    """A storyteller ends it; players end it by all agreeing."""
    with act(actor, "combat/stop") as action, loading.editing(action, finding.fight_meant(actor, named)) as live:
        if not finding.runs_fight(action.standing, live):
            if actor.id not in live.record.fighters:
                raise NotAllowed("Only those who are in a fight, their storyteller and staff can stop it.")
            finding.require_unpaused(action.standing, live)
            if live.record.refereed and any(live.arena.sheets[each.id].npc for each in live.rules.active(live.arena)):
                raise NotAllowed(
                    "Only a storyteller can call this fight off. You can combat/flee, or combat/surrender."
                )
            action.involve(actor.id)
            votes = {*live.record.stop_votes, actor.id}
            holdouts = [
                fighter.name
                for fighter in live.rules.active(live.arena)
                if fighter.id not in votes and fighter.id not in live.arena.absent
            ]
            if holdouts:
                if actor.id in live.record.stop_votes:
                    raise Refusal(f"You have asked already. It needs {listed(holdouts)} to type combat/stop too.")
                live.record = replace(live.record, stop_votes=tuple(sorted(votes)))
                words = f"{action.actor_name} asks to end the fight. It ends if {listed(holdouts)} types combat/stop."
                action.tell(note(ROOM, words, "prompt"))
                return
        engine.finish(live.rules, live.arena, f"{action.actor_name} stops the fight.")


def _bring_in(action: Action, live: Live, character: Character, side: str) -> None:
    sheet: Sheet = action.peek(character.id)
    game = runtime.rulebook().game
    if character.db_location_id != live.record.room:
        raise Refusal(f"{sheet.name} must be in the room where the fight is.")
    if any(fighter.id == sheet.id and not fighter.out for fighter in live.arena.fighters):
        raise Refusal(f"{sheet.name} is in this fight already.")
    if fight_of(sheet.id):
        raise Refusal(f"{sheet.name} is already in another fight, and can be in only one.")
    if not (sheet.npc or action.standing.is_owner(sheet) or action.standing.runs(sheet)):
        if game.fights_need_consent:
            raise NotAllowed(f"In this game {sheet.name} must choose to fight. Type combat/start; they combat/join.")
        if game.approval_required and sheet.status != "approved":
            raise NotAllowed(f"{sheet.name} is not yet approved for play.")
    gear.follow_objects(action, sheet.id)
    engine.enlist(live.rules, live.arena, action.involve(sheet.id), side)


def _begin(live: Live, setup: Setup) -> None:
    here = records.in_room(records.Record, live.record.room)
    facts = {key: value for record in here for key, value in record.surroundings().items()}
    engine.begin(live.rules, live.arena, replace(setup, extra={**facts, **setup.extra}))


def _begin_if_ready(live: Live) -> None:
    if not live.arena.fight.round and not live.rules.is_decided(live.arena):
        _begin(live, Setup())


def _ally(near: Character, word: str) -> Character | None:
    try:
        ally = people.find(near, word) if word else None
    except Unknown:
        return None
    return ally if ally is not None and fight_of(ally.id) else None


def _side(live: Live, ally: Character | None, word: str) -> str:
    if ally is not None and ally.id in live.record.fighters:
        return str(live.arena.fighter(ally.id).side)
    word = free_text(word, "name for a side", NAME_LIMIT // 3)
    return next((side for side in live.arena.sides() if fold(side) == fold(word)), word)
