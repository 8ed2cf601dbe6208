"""Using a power in a fight, shifting shape, and concentrating."""

import re
from dataclasses import replace

from ...errors import Refusal
from ...fights.protocol import Plan
from ...fights.state import Intent
from ...prose import counted, titled
from ...words import NAME_LIMIT, choose, free_text, number
from .. import powers
from ..sheet import form, known_powers
from . import attacks, holds, movement, stealth, turns
from .state import Combat, Combatant, Focus, Ring

TURN_LIMIT = 20
NATURAL = "natural"


def plan_use(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    word, _, name = (part.strip() for part in intent.words.partition("="))
    key = powers.find(arena.sheets[me.id], rules, word)
    enemies = rules.enemies(arena, me)
    if name and not intent.targets:
        here = {label: id for label, id in arena.by_name(me.id).items() if not arena.fighter(id).out} | {"me": me.id}
        intent = replace(intent, targets=(here[choose(name, here, "fighter")],))
    if intent.targets:
        target = turns.target_of(rules, arena, intent)
    else:
        target = enemies[0] if rules.charts.powers[key].aim == "enemy" and len(enemies) == 1 else me
    return plan_power(rules, arena, me, target, key)


def plan_power(rules: Combat, arena: Ring, me: Combatant, target: Combatant, key: str) -> Plan:
    turns.require_attention(me)
    power, working = rules.charts.powers[key], _working(rules, arena, me, target, key)
    if power.concentration or power.sustained:
        _require_no_hold(me)
    if not power.concentration:
        return turns.action(arena, me, working.perform, working.odds)
    focus = Focus(task=key, turns_left=power.concentration, power=key, target=target.id)
    return turns.action(arena, me, lambda: _concentrate(rules, arena, me, focus), working.odds)


def plan_shift(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    sheet = arena.sheets[me.id]
    shape = form(sheet, rules)
    forms = [key for key, power in known_powers(sheet, rules).items() if power.form]
    if not forms:
        raise Refusal(f"{me.name} has no other form.")
    aliases = dict.fromkeys(("human", "back", "normal"), NATURAL)
    word = intent.words or (NATURAL if shape else forms[0] if len(forms) == 1 else "")
    key = choose(word, [*forms, NATURAL], "form", aliases=aliases)
    if key != NATURAL:
        return plan_power(rules, arena, me, me, key)
    if not shape:
        raise Refusal(f"{me.name} is already in their natural form.")

    def shift_back() -> None:
        arena.apply(powers.end(sheet, shape))

    return turns.action(arena, me, shift_back)


def plan_concentrate(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    if focus := me.focus:
        if intent.words:
            turns.require_attention(me)

        def go_on() -> None:
            turns.spend_action(arena, me)
            _concentrate(rules, arena, me, focus)

        return Plan(go_on)
    _require_no_hold(me)
    count, task = re.split(r"(?i)\s+(?:turns?\b\s*)?(?:on\s+)?|$", intent.words, maxsplit=1)
    if not count:
        raise Refusal("Say for how many turns, and on what: combat/concentrate 3 on the lock")
    turns_left = number(count, "The number of turns, which comes first,", 1, TURN_LIMIT)
    begun = Focus(task=free_text(task, "task", NAME_LIMIT) or "a task", turns_left=turns_left)
    return turns.action(arena, me, lambda: _concentrate(rules, arena, me, begun))


def plan_release(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    if me.focus and intent.words in ("", me.focus.power):
        return Plan(lambda: turns.lose_focus(arena, me, f"{me.name} stops concentrating."))
    if me.hold and intent.words in ("", me.hold.power):
        return Plan(lambda: holds.let_go(arena, me))
    key = powers.endable(arena.sheets[me.id], rules, intent.words)
    if key == form(arena.sheets[me.id], rules):
        return plan_shift(rules, arena, me, Intent("shift", words=NATURAL))

    def end() -> None:
        arena.apply(powers.end(arena.sheets[me.id], key))

    return Plan(end)


def _working(rules: Combat, arena: Ring, me: Combatant, target: Combatant, key: str) -> Plan:
    """The power's effect, whatever time it takes."""
    power, attack = rules.charts.powers[key], attacks.with_power(rules, me, target, key)
    powers.check_use(arena.sheets[me.id], arena.sheets[target.id], rules, key)
    if power.needs_hold and not holds.grips(me, target):
        raise Refusal(f"{titled(key)} works by touch, so {me.name} must first hold {target.name}: combat/grab.")
    if power.roll:
        return attacks.prepare(rules, arena, attack)
    steps = 0 if target is me else attacks.steps_to(rules, arena, attack)

    def just_work() -> None:
        movement.approach(arena, me, target, steps)
        if target is not me or not power.lasts:
            arena.say(powers.announcement(arena.sheets[me.id], arena.sheets[target.id], key))
        arena.apply(powers.take_effect(arena.sheets[target.id], rules, key, own_turn=target is me))
        me.casts |= not power.mundane
        if power.aim == "enemy":
            me.quarry, target.struck_by = target.id, me.id
            stealth.reveal(rules, arena, me)
        if power.sustained:
            me.focus = Focus(task=key, turns_left=0, power=key, target=target.id)

    return Plan(just_work)


def _concentrate(rules: Combat, arena: Ring, me: Combatant, focus: Focus) -> None:
    task = titled(focus.task) if focus.power else focus.task
    if focus.turns_left != 1:
        me.focus = replace(focus, turns_left=max(0, focus.turns_left - 1))
        left = f", with {counted(me.focus.turns_left, 'turn')} to go" * bool(focus.turns_left)
        arena.say(f"{me.name} concentrates on {task}{left}, and cannot defend.")
        return
    me.focus = None
    arena.say(f"{me.name} finishes concentrating on {task}.")
    if focus.power not in rules.charts.powers:
        return
    try:
        working = _working(rules, arena, me, arena.fighter(focus.target), focus.power)
    except Refusal as refusal:
        arena.say(f"It comes to nothing. {refusal}")
    else:
        working.perform()


def _require_no_hold(me: Combatant) -> None:
    if me.hold:
        raise Refusal(f"{me.name} cannot concentrate while keeping up a hold. combat/release lets go.")
