"""What tactics can do besides the fight's own moves. Each gives a plan, which takes no action by itself."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from typing import Any

from ..attempts import results, shapes, terms
from ..attempts.course import Course
from ..attempts.turn import Turn
from ..charts import Charts
from ..dice import Dice
from ..effects import improvising, spans
from ..effects.active import require_room
from ..effects.lines import Line
from ..effects.outcomes import Heal
from ..effects.working import Working
from ..errors import Refusal
from ..events import Step, kept_from, note
from ..fights import engine
from ..fights.protocol import Plan
from ..fights.state import Fighter
from ..prose import listed
from ..sheet import Sheet, with_fields
from ..words import assignments, fold
from . import forms
from .grammar import Tactic
from .senses import Senses

ALLOWED = "may call"
"""The mark of an NPC whose threats need no confirming."""


@dataclass(frozen=True)
class Company:
    """What the game, or the simulator, supplies to a fight's NPCs."""

    reinforce: Callable[[str], Sheet]
    """Brings a new NPC from a template's name, or refuses."""
    form: Callable[[str], Sheet]
    """A template's sheet, or a refusal."""
    stand_ins: Collection[int] = ()
    """In the simulator, those who stand for players. Threats against them are taken as allowed."""


def plan(company: Company, senses: Senses, tactic: Tactic, target: Fighter | None) -> Plan:
    me = senses.me
    if tactic.action in ("say", "emote"):
        return Plan(partial(_speak, senses, tactic))
    if tactic.action == "surrender":
        return Plan(lambda: engine.withdraw(senses.rules, senses.arena, me.id, "surrendered"))
    if not senses.arena.sheets[me.id].npc:
        raise Refusal("Only an NPC can do that.")
    if tactic.action == "threaten":
        return Plan(partial(_threaten, company, senses, tactic.words))
    if tactic.action == "call":
        if len(senses.arena.fighters) + tactic.count > engine.FIGHTER_LIMIT:
            raise Refusal("The fight is full.")
        return Plan(partial(_call, company, senses, tactic))
    if tactic.action == "become":
        return becoming(company, senses, tactic.words, as_new=bool(tactic.count))
    return {"heal": _healing, "give": _giving, "attempt": _attempting}[tactic.action](senses, tactic, target)


def _speak(senses: Senses, tactic: Tactic) -> None:
    """Words that name a set of the NPC's lines pick one of them."""
    me, arena = senses.me, senses.arena
    lines = arena.sheets[me.id].lines.get(fold(tactic.words)) or (tactic.words,)
    words = lines[arena.dice(len(lines)) - 1] if len(lines) > 1 else lines[0]
    arena.say(f'{me.name} says, "{words}"' if tactic.action == "say" else f"Pose: {me.name} {words}", "pose")


def _threaten(company: Company, senses: Senses, trigger: str) -> None:
    arena, ruleset, me = senses.arena, senses.rules.ruleset, senses.me
    victims = [each for each in senses.enemies if not arena.sheets[each.id].npc or each.id in company.stand_ins]
    is_allowed = company.stand_ins or arena.sheets[me.id].mark(ALLOWED)
    called = [ruleset.carry_out_threat(me.name, arena.sheets[each.id], trigger) for each in victims if is_allowed]
    arena.tell(*(event for events in called for event in events))
    if victims and not any(called):
        words = ruleset.threat(me.name, [each.name for each in victims], trigger)
        arena.tell(note(kept_from(*(each.id for each in victims)), words, "prompt"))


def _call(company: Company, senses: Senses, tactic: Tactic) -> None:
    me, arena = senses.me, senses.arena
    arena.say(f"{me.name} calls for help.")
    try:
        arrivals = [company.reinforce(tactic.words) for _ in range(tactic.count)]
    except Refusal as refusal:
        arena.say("Nobody comes.")
        arena.tell(note(kept_from(me.id), str(refusal)))
        return
    arena.say(f"{listed(sheet.name for sheet in arrivals)} answer{'s' * (len(arrivals) == 1)} the call.")
    for sheet in arrivals:
        engine.enlist(senses.rules, arena, sheet, me.side)


def becoming(company: Company, senses: Senses, template: str, *, as_new: bool) -> Plan:
    me, arena = senses.me, senses.arena
    if template in me.forms:
        raise Refusal(f"It has already been {template} in this fight.")
    form = company.form(template)

    def perform() -> None:
        sheet = arena.sheets[me.id]
        more = {name: phase for name, phase in form.phases.items() if f"phase {name}" not in me.forms}
        take_form(senses, with_fields(sheet, phases={**sheet.phases, **more}), form, as_new=as_new)
        me.forms.append(template)
        arena.say(f"{me.name} changes{', and its wounds are gone' * as_new}. {form.look}".strip(), "pose")

    return Plan(perform)


def take_form(senses: Senses, sheet: Sheet, form: Sheet, *, as_new: bool) -> None:
    me = senses.me
    if form.tactics != sheet.tactics:
        me.used_once, me.chosen = [], []
    if form.gear != sheet.gear:
        me.thrown = {}
    senses.arena.put(forms.transformed(senses.rules.ruleset, sheet, form, as_new=as_new))


def _working(senses: Senses, title: str, target: int, **details: Any) -> Working:
    me, rules = senses.me.id, senses.rules.ruleset
    return Working(
        stage=senses.arena,
        rules=rules,
        key=fold(title),
        title=title,
        me=me,
        source=me,
        target=target,
        usual="target",
        **details,
    )


def _healing(senses: Senses, tactic: Tactic, target: Fighter | None) -> Plan:
    assert target is not None
    if target.side != senses.me.side or not senses.rules.ruleset.damage_taken(senses.arena.sheets[target.id]):
        raise Refusal(f"{target.name} is unhurt, or is an enemy.")
    return Plan(partial(_working(senses, senses.me.name, target.id).run, [Heal(heal=tactic.count)]))


def read_gift(charts: Charts, text: str) -> tuple[Line, str, str]:
    """A builder has no say over a player's sheet, so it ends with the fight."""
    line, lasts, name = improvising.read(charts, text, "", usual="fight", title="An effect")
    if spans.parse(lasts).unit not in ("turn", "fight"):
        raise Refusal("What tactics give lasts 'for the fight' at most. For longer, write a power.")
    return line, lasts, name


def _giving(senses: Senses, tactic: Tactic, target: Fighter | None) -> Plan:
    line, lasts, name = read_gift(senses.rules.charts, tactic.words)
    me, arena = senses.me, senses.arena
    groups = {"room": [me], "enemies": senses.enemies, "allies": [me, *senses.allies]}
    bearers = [target] if target else groups[tactic.target]
    if tactic.target == "room":
        line = line.model_copy(update={"to": "place"})
    held = [arena.place] if tactic.target == "room" else [arena.sheets[each.id].effects for each in bearers]
    keys = (fold(name), getattr(line, "give", ""))
    if all(any(effect.key in keys for effect in effects) for effects in held):
        raise Refusal("That is in force already.")
    for effects in held:
        require_room(effects, "That")

    def perform() -> None:
        for each in bearers:
            _working(senses, name, each.id, kind="improvised", lasts=(lasts,), hostile=True).run([line])

    return Plan(perform)


def read_attempt(charts: Charts, tactic: Tactic) -> Course:
    key, rest = terms.split_name(tactic.words, charts)
    system = charts.attempts[key]
    if system.combat_move:
        raise Refusal(f"In a fight, that is a move of its own: {system.combat_move}")
    pairs = assignments(rest, terms.keys_of(system, charts)) if rest else []
    settings = {terms.key_named(word, system, charts): value for word, value in pairs}
    terms.read(system, settings, charts, aimed=bool(tactic.target), trusted=True)
    # With no allowance, the target is neither asked nor made to spend Willpower.
    return Course(system=key, settings=settings, trusted=True, allowance=0)


def _attempting(senses: Senses, tactic: Tactic, target: Fighter | None) -> Plan:
    me, arena, rules = senses.me, senses.arena, senses.rules
    fresh = read_attempt(rules.charts, tactic)
    system, slot = rules.charts.attempts[fresh.system], f"{fresh.system} {target.id if target else ''}"
    rules.require_fit_for(arena, me, system.pool)

    def roll(dice: Dice) -> Turn:
        turn: Turn = rules.ruleset.attempt_turn(
            rules=rules.ruleset,
            terms=terms.read(system, fresh.settings, rules.charts, aimed=target is not None, trusted=True),
            course=me.courses.get(slot, fresh),
            sheet=arena.sheets[me.id],
            other=arena.sheets[target.id] if target else None,
            dice=dice,
            now=arena.now,
        )
        shapes.play(turn)
        if turn.course.beaten and not turn.over:
            shapes.choose(turn, holds=False)
        return turn

    def perform() -> None:
        turn = roll(arena.dice)
        if turn.other:
            arena.put(turn.other)
        arena.apply(Step(turn.sheet, tuple(turn.events)))
        me.courses = {**me.courses, slot: fresh if turn.over else turn.course}
        if turn.over and system.has_results:
            results.take_effect(arena, turn)

    # A rehearsal raises whatever the rules have against it.
    roll(lambda sides: sides // 2)
    return Plan(perform)
