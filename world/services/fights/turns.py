"""Making a move, and the storyteller's hand in a fight."""

from dataclasses import replace

from ...mechanics.errors import Refusal
from ...mechanics.fights import engine
from ...mechanics.fights.state import Intent, Prompt
from ...mechanics.pages import Page, Text
from ...mechanics.prose import listed
from ...mechanics.sheet import changed
from ...mechanics.words import assignments, choose, fold, free_text, suggestion
from ..kernel import lookup, runtime
from ..kernel.access import Right, look_at
from ..kernel.action import Action, act
from ..kernel.people import Character
from . import finding, loading
from .loading import Live
from .record import fight_of

REPEAT_WINDOW = 1.0
"""Seconds within which the same move again is taken for a double Enter."""
MODIFIER_LIMIT = 20


def move(actor: Character, fighter: Character, word: str, text: str) -> None:
    with act(actor, "combat/move", f"{word} {text}"[:200]) as action:
        record = fight_of(fighter.id)
        action.preload(record.fighters if record else ())
        action.sheet(fighter, Right.PLAY)
        with loading.editing(action, record or finding.own_fight(fighter)) as live:
            intent = finding.read_intent(live, fighter.id, word, text, actor)
            me, signature = live.arena.fighter(fighter.id), f"{fighter.id} {intent}"[:200]
            # Only a fighter who is awaited twice running could act twice by accident.
            again = signature == live.record.last_move and fighter.id in live.record.awaited
            if again and action.now - live.record.changed_at < REPEAT_WINDOW:
                raise Refusal("That looks like the same line sent twice. If you meant it, send it again.")
            if fighter.id in live.record.awaited and (doubt := live.rules.doubt(live.arena, me, intent)):
                raise Refusal(doubt)
            play(action, live, fighter, intent)
            live.record = replace(live.record, last_move=signature)


def play(action: Action, live: Live, fighter: Character, intent: Intent) -> None:
    """A move that somebody has chosen, whose right to the fighter's sheet is checked."""
    sheet, action.kind = live.arena.sheets[fighter.id], f"combat/{intent.move}"
    finding.require_unpaused(action.standing, live)
    if fighter.db_location_id is not None and not live.record.is_with(fighter):
        raise Refusal(f"{sheet.name} is not where the fight is.")
    if action.actor != fighter and not sheet.npc:
        live.arena.say(f"{action.actor_name} acts for {sheet.name}.")
    make(action, live, fighter.id, intent)
    # An NPC that moves by itself is no sign that anybody is answering.
    if action.actor is not None or not sheet.npc:
        live.record = replace(live.record, timeouts=0, dormant=False, stop_votes=())


def play_named(action: Action, fighter: Character, intent: Intent) -> None:
    """For a command that is a move in a fight, and something else outside one."""
    with loading.editing(action, finding.own_fight(fighter)) as live:
        if strangers := [action.peek(id).name for id in intent.targets if id not in live.record.fighters]:
            raise Refusal(f"{listed(strangers)} is not in this fight. combat/add brings somebody in.")
        play(action, live, fighter, replace(intent, move=finding.move_named(live, intent.move)))


def make(action: Action, live: Live, who: int, intent: Intent) -> None:
    for id in (who, *intent.targets):
        if id in live.record.fighters:
            action.involve(id)
    engine.apply(live.rules, live.arena, who, intent)
    live.record = replace(live.record, last_move="")


def follow_orders(action: Action, live: Live, prompt: Prompt) -> None:
    """Answer by the fighter's tactics, or else by their standing order."""
    if live.pilot and action.involve(prompt.who).tactics:
        live.pilot.play(prompt)
        live.record = replace(live.record, last_move="")
    else:
        make(action, live, prompt.who, prompt.default)


def take_turn(action: Action, character_id: int, what: str) -> None:
    """Use up the character's action on something outside the fight's moves. Call it before loading their sheet."""
    if record := fight_of(character_id):
        with loading.editing(action, record) as live:
            if not live.arena.fight.round:
                return
            require_turn(live, character_id, f"{what} takes your turn")
            live.rules.occupy(live.arena, live.arena.fighter(character_id)).perform()
            live.record = replace(live.record, timeouts=0, dormant=False)


def require_turn(live: Live, who: int, rule: str) -> None:
    """`rule` follows "In a fight,"."""
    prompt = engine.prompt_for(live.rules, live.arena, who)
    if live.arena.fight.round and (live.record.paused or prompt is None or prompt.reaction):
        waiting = "It is paused." if live.record.paused else engine.describe_waiting(live.rules, live.arena)
        raise Refusal(f"In a fight, {rule}. {waiting}")


def odds(actor: Character, fighter: Character, word: str, text: str) -> Page:
    look_at(actor, fighter)
    live = loading.read(finding.own_fight(fighter))
    intent = finding.read_intent(live, fighter.id, word, text, actor)
    plan = engine.plan(live.rules, live.arena, fighter.id, intent, out_of_turn=True)
    return plan.odds() if plan.odds else [Text(f"combat/{intent.move} rolls nothing that can be previewed.")]


def skip(actor: Character, named: str = "") -> None:
    """Take the default of whoever is awaited."""
    with act(actor, "combat/skip", named) as action, loading.editing(action, finding.fight_meant(actor, named)) as live:
        finding.require_runs_fight(action.standing, live, "skip a turn")
        wanted = lookup.find(actor, named).id if named else None
        prompt = next((p for p in engine.waiting(live.rules, live.arena) if wanted in (None, p.who)), None)
        if prompt is None:
            raise Refusal(f"The fight is not waiting for them. {engine.describe_waiting(live.rules, live.arena)}")
        live.arena.say(f"{action.actor_name} moves things on for {live.arena.fighter(prompt.who).name}.")
        follow_orders(action, live, prompt)
        live.record = replace(live.record, timeouts=0, dormant=False)


def modify(actor: Character, fighter: Character, dice: int, reason: str = "") -> None:
    with act(actor, "combat/modify", f"{dice:+}") as action:
        sheet = action.sheet(fighter, Right.RUN)
        reason = free_text(reason, "reason")
        with loading.editing(action, finding.own_fight(fighter)) as live:
            live.arena.fighter(sheet.id).modifier = dice
            live.arena.say(f"{sheet.name}'s next roll is at {dice:+}" + (f", for {reason}" if reason else "."))


def pause(actor: Character, named: str = "", *, paused: bool) -> None:
    kind = "combat/pause" if paused else "combat/resume"
    with act(actor, kind) as action, loading.editing(action, finding.fight_meant(actor, named)) as live:
        finding.require_runs_fight(action.standing, live, "pause or resume a fight")
        if live.record.paused == paused and not (live.record.dormant and not paused):
            raise Refusal(f"The fight is {'already' if paused else 'not'} paused.")
        live.record = replace(live.record, paused=paused, dormant=False, timeouts=0)
        onward = f"resumes the fight. {engine.describe_waiting(live.rules, live.arena)}"
        live.arena.say(f"{action.actor_name} {'pauses the fight.' if paused else onward}", "prompt")


def set_stance(actor: Character, target: Character, text: str) -> None:
    """`key=choice ...`, or one choice for every order that has it."""
    with act(actor, "combat/stance", text) as action:
        sheet = action.sheet(target, Right.OWN)
        stances = runtime.rules_for(sheet).fight_rules().stances
        if "=" in text:
            pairs = [(choose(key, stances, "standing order"), value) for key, value in assignments(text, stances)]
        else:
            pairs = [(key, text) for key, stance in stances.items() if fold(text) in stance.choices]
        if not pairs:
            choices = dict.fromkeys(choice for stance in stances.values() for choice in stance.choices)
            raise Refusal(f"That is no standing order. {suggestion(text, choices)} combat/stance lists them.")
        chosen = {key: choose(value, stances[key].choices, f"choice for {key}") for key, value in pairs}
        orders = ", ".join(f"{key}={value}" for key, value in chosen.items())
        action.apply(changed(replace(sheet, stances=sheet.stances | chosen), f"{sheet.name}'s orders: {orders}."))
