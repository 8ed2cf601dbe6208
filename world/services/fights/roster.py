"""Starting and joining fights."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.facts import FightStarted
from ...mechanics.fights import engine
from ...mechanics.fights.protocol import Setup
from ...mechanics.prose import duration, listed
from ...mechanics.sheet import Sheet
from ...mechanics.words import fold, number, settings
from ...models import RecordRow
from ..characters import gear
from ..kernel import catalogue, fair_play, lookup, people, records, runtime
from ..kernel.access import Right
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.scene_record import scene_in
from . import finding, leaving, loading
from .loading import Live
from .record import FightRecord, fight_of

DISTANCE_LIMIT = 2000
SLOW_TURN, LONGEST_TURN = 1440, 10_080
"""In minutes."""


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
        keys = ("distance", "ambush", "sides", "turn_minutes", *fight_rules.setup_words, *fight_rules.switchable)
        given = settings(terms, keys) if terms else {}
        setup = Setup(
            distance=number(given["distance"], "The distance", 0, DISTANCE_LIMIT) if "distance" in given else None,
            ambushers=people.ids(lookup.find_group(actor, given["ambush"])) if "ambush" in given else (),
            extra={key: given[key] for key in fight_rules.setup_words if key in given},
        )
        if not set(setup.ambushers) <= set(people.ids(everyone)):
            raise Refusal("Those who lie in ambush must be in the fight.")
        sides = _regrouped(actor, everyone, given["sides"]) if "sides" in given else sides
        house_rules = {key: given[key] for key in fight_rules.switchable if key in given}
        open_fight(action, sides, setup, house_rules, _own_clock(action, everyone, given.get("turn_minutes")))


def _own_clock(action: Action, fighters: Sequence[Character], typed: str | None) -> int | None:
    """A long turn binds everyone for long, and a short one times them out, so players choose only in a slow scene."""
    if typed is None:
        return None
    others = [action.peek(each.id) for each in fighters if each != action.actor]
    if action.standing.staff or (action.standing.tells_scene and all(map(action.standing.runs, others))):
        return number(typed, "turn_minutes", 1, LONGEST_TURN)
    if not (action.standing.scene and action.standing.scene.slow):
        raise NotAllowed("Only a storyteller can set turn_minutes here. In a slow scene anyone can: see help scene.")
    usual = runtime.rulebook().game.turn_minutes
    return number(typed, "turn_minutes", usual, max(usual, 2 * SLOW_TURN))


def default_sides(named: Sequence[Character]) -> list[list[Character]]:
    """With no sides given, the players stand against the NPCs; or, with no NPCs, each alone."""
    npcs = [character for character in named if people.is_npc(character)]
    players = [character for character in named if character not in npcs]
    return [side for side in (players, npcs) if side] if npcs else [[each] for each in players]


def _regrouped(actor: Character, everyone: Sequence[Character], word: str) -> list[list[Character]]:
    """`sides=each`, or the names of one side."""
    if fold(word) == "each":
        return [[each] for each in everyone]
    named = lookup.find_group(actor, word)
    if not set(people.ids(named)) < set(people.ids(everyone)):
        raise Refusal("After sides=, name some of the fighters, to stand against the rest; or write sides=each.")
    return [list(named), [each for each in everyone if each not in named]]


def _usual_side(live: Live, joiner: Character) -> str:
    """A player joins the players, if they stand together against NPCs."""
    still_in = [(each.side, live.arena.sheets[each.id].npc) for each in live.arena.fighters if not each.out]
    ours = {side for side, is_npc in still_in if not is_npc}
    opposed = any(side not in ours for side, _ in still_in)
    return str(*ours) if len(ours) == 1 and opposed and not people.is_npc(joiner) else people.name_of(joiner)


def open_fight(
    action: Action,
    sides: Sequence[Sequence[Character]],
    setup: Setup,
    house_rules: Mapping[str, Any] | None = None,
    turn_minutes: int | None = None,
) -> Live:
    """For a service that has checked the actor's right to start it. It reads and saves the sheets itself."""
    first = sides[0][0]
    _call_away([each for side in sides for each in side])
    rules = runtime.rules_for(action.peek(first.id))
    room = people.room_of(action.actor or first)
    refereed = not any(action.actor in side for side in sides)
    options = rules.with_options(house_rules or {}).options
    record = FightRecord(room=room.id, ruleset=rules.key, options=options.model_dump(mode="json"), refereed=refereed)
    if (scene := scene_in(room.id)) and scene.slow:
        record, turn_minutes = replace(record, slow=True), turn_minutes or SLOW_TURN
    with loading.editing(action, replace(record, turn_minutes=turn_minutes)) as live:
        for side in sides:
            for character in side:
                _bring_in(action, live, character, people.name_of(side[0]))
        versus = " against ".join(listed(map(people.name_of, side)) for side in sides)
        changed = [f"{key.replace('_', ' ')} {value}" for key, value in (house_rules or {}).items()]
        changed += [f"{duration(live.record.turn_time)} to answer"] * bool(turn_minutes)
        if len(sides) < 2:
            live.arena.say(f"{versus} squares up for a fight. Others come in with combat/join.", "prompt")
        else:
            live.arena.say(f"A fight begins: {versus}.", "prompt", facts=(FightStarted(),))
        if changed:
            live.arena.say(f"For this fight: {listed(changed)}.")
        if len(sides) > 1:
            _begin(live, setup)
    return live


def join(actor: Character, joiners: Sequence[Character], beside: str = "") -> None:
    """`beside` names an ally or a side."""
    with act(actor, "combat/join", beside) as action:
        for character in joiners:
            action.sheet(character, Right.PLAY if character == actor else Right.RUN)
        if list(joiners) == [actor] and leaving.turn_back(action):
            return
        ally = finding.ally_named(actor, beside)
        record = finding.own_fight(ally) if ally else finding.fight_meant(actor)
        _call_away([each for each in joiners if each.id not in record.fighters])
        with loading.editing(action, record) as live:
            side = finding.side_named(live, ally, beside) or _usual_side(live, joiners[0])
            verb = "comes" if len(joiners) == 1 else "come"
            live.arena.say(f"{listed(map(people.name_of, joiners))} {verb} into the fight, on side {side}.")
            for character in joiners:
                _bring_in(action, live, character, side)
            begin_if_ready(live)


def _call_away(characters: Sequence[Character]) -> None:
    """Players' slow fight gives way to one where they stand, or else it would be a shield for weeks."""
    for each in characters:
        held = fight_of(each.id)
        if held and held.slow and not held.refereed and each.db_location_id not in (held.room, None):
            with act(None, "combat/leave") as action, loading.editing(action, held) as live:
                leaving.take_out(live, live.arena.fighter(each.id), "called away")


def _bring_in(action: Action, live: Live, character: Character, side: str) -> None:
    sheet: Sheet = action.peek(character.id)
    game = runtime.rulebook().game
    if live.record.slow and not sheet.npc:
        scene = scene_in(live.record.room)
        if scene is None or sheet.id not in scene.cast:
            raise Refusal(f"{sheet.name} must have joined this slow scene, with scene/join, to fight in it.")
        if not (action.standing.is_owner(sheet) or action.standing.runs(sheet)):
            raise NotAllowed(f"In a slow scene {sheet.name} must choose to fight. Type combat/start; they combat/join.")
    elif character.db_location_id != live.record.room:
        raise Refusal(f"{sheet.name} must be in the room where the fight is.")
    if any(fighter.id == sheet.id and not fighter.out for fighter in live.arena.fighters):
        raise Refusal(f"{sheet.name} is in this fight already.")
    fair_play.require_in_play(action, sheet)
    if fight_of(sheet.id):
        raise Refusal(f"{sheet.name} is already in another fight, and can be in only one.")
    if not (sheet.npc or action.standing.is_owner(sheet) or action.standing.runs(sheet)):
        if game.fights_need_consent:
            raise NotAllowed(f"In this game {sheet.name} must choose to fight. Type combat/start; they combat/join.")
        if game.approval_required and sheet.status != "approved":
            raise NotAllowed(f"{sheet.name} is not yet approved for play.")
    for fighter in live.arena.fighters:
        if not fighter.out:
            fair_play.require_may_meet(action, live.arena.sheets[fighter.id], sheet)
            fair_play.require_within_loan(action, live.arena.sheets[fighter.id], sheet)
    if not (live.record.refereed or action.standing.is_owner(sheet) or action.standing.runs(sheet)):
        _require_no_truce(action, action.peek(action.actor.id), sheet)
        if sheet.is_approved_player and runtime.rules_for(sheet).fight_rules().allows_escape > live.rules.allows_escape:
            raise NotAllowed(f"Only a storyteller can bar {sheet.name}'s escape. Leave out escape=off.")
    gear.follow_objects(action, sheet.id)
    engine.enlist(live.rules, live.arena, action.involve(sheet.id), side)


def _begin(live: Live, setup: Setup) -> None:
    here = records.in_room(records.Record, live.record.room)
    facts = {key: value for record in here for key, value in record.surroundings().items()}
    engine.begin(live.rules, live.arena, replace(setup, extra={**facts, **setup.extra}))


def begin_if_ready(live: Live) -> None:
    if not live.arena.fight.round and not live.rules.is_decided(live.arena):
        live.arena.say("The fight begins.", "prompt", facts=(FightStarted(),))
        _begin(live, Setup())


def _require_no_truce(action: Action, starter: Sheet, named: Sheet) -> None:
    """Starting afresh would roll initiative and an ambush again, and make nothing of an escape."""
    if catalogue.is_practice(named.template):
        return
    quiet = runtime.quiet_time()
    for row in RecordRow.objects.filter(kind=FightRecord.kind, void=False, changed_at__gt=action.now - quiet):
        fight = row.state["state"]
        met = {each["id"]: each for each in fight["fighters"] if each["id"] in (starter.id, named.id)}
        if not fight["round"] or len(met) < 2 or (named.is_draft and not met[named.id]["out"]):
            continue
        if met[starter.id]["side"] != met[named.id]["side"]:
            sooner = "" if named.npc else " if you type combat/start and they combat/join, or"
            wait = duration(min(quiet, row.changed_at + quiet - action.now))
            raise NotAllowed(
                f"{starter.name} and {named.name} have just fought. You can name them again in "
                f"{wait}; or sooner{sooner} by a storyteller's word."
            )
