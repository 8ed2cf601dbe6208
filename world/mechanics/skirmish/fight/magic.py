"""Using a power in a fight, shifting shape, and concentrating."""

import re
from dataclasses import replace

from ...effects import ending
from ...errors import Refusal
from ...fights import powers
from ...fights.protocol import Plan
from ...fights.state import Intent
from ...powers import planning
from ...powers.use import Use
from ...prose import counted, titled
from ...words import NAME_LIMIT, choose, free_text, number
from ..sheet import form, known_powers
from . import attacks, holds, movement, stealth, turns
from .state import Combat, Combatant, Focus, Ring

TURN_LIMIT = 20
NATURAL = "natural"


def plan_use(rules: Combat, arena: Ring, me: Combatant, intent: Intent) -> Plan:
    word, _, name = (part.strip() for part in intent.words.partition("="))
    if name and not intent.targets:
        here = {label: id for label, id in arena.by_name(me.id).items() if not arena.fighter(id).out} | {"me": me.id}
        intent = replace(intent, targets=(here[choose(name, here, "fighter")],))
    use = powers.read(rules, arena, me, replace(intent, words=word))
    if len(use.targets) > 1 and rules.charts.powers[use.power].roll:
        raise Refusal("In a fight, a power that is rolled meets one defense. Name one fighter.")
    for id in use.targets:
        turns.target_of(rules, arena, replace(intent, targets=(id,)), standing=False)
    return plan_power(rules, arena, me, use)


def plan_power(rules: Combat, arena: Ring, me: Combatant, use: Use) -> Plan:
    turns.require_attention(me)
    use = planning.plan(arena, use).use
    power, working = rules.charts.powers[use.power], _working(rules, arena, me, use)
    if power.concentration or power.sustained:
        _require_no_hold(me)
    if power.action == "reflexive":
        return working
    if not power.concentration:
        return turns.action(arena, me, working.perform, working.odds)
    focus = Focus(
        task=use.power, turns_left=power.concentration, power=use.power, target=use.targets[0], choices=use.choices
    )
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
        return plan_power(rules, arena, me, Use(power=key, user=me.id))
    if not shape:
        raise Refusal(f"{me.name} is already in their natural form.")

    worn = [(me.id, each) for each in sheet.effects if each.key == shape]
    return turns.action(arena, me, lambda: ending.carry_out(arena, worn))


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
    found = ending.named(arena, me.id, intent.words, [each.id for each in arena.fighters if not each.out])
    if (me.id, form(arena.sheets[me.id], rules)) in [(bearer, effect.key) for bearer, effect in found]:
        return plan_shift(rules, arena, me, Intent("shift", words=NATURAL))
    return Plan(lambda: ending.carry_out(arena, found))


def _working(rules: Combat, arena: Ring, me: Combatant, use: Use) -> Plan:
    """The power's effect, whatever time it takes. A roll makes it an attack like any other."""
    power, target = rules.charts.powers[use.power], arena.fighter(use.targets[0])
    attack = attacks.with_power(rules, me, target, use.power, use.choices)
    if power.needs_hold and not all(holds.grips(me, arena.fighter(id)) for id in use.targets):
        raise Refusal(f"{titled(use.power)} works by touch, so {me.name} must first hold {target.name}: combat/grab.")
    if power.roll:
        return attacks.prepare(rules, arena, attack)
    steps = 0 if target is me else attacks.steps_to(rules, arena, attack)
    if any(attacks.steps_to(rules, arena, replace(attack, target=id)) for id in use.targets[1:] if id != me.id):
        raise Refusal("Every target after the first must already be within range.")
    plain = powers.plan_use(rules, arena, me, use)

    def just_work() -> None:
        movement.approach(arena, me, target, steps)
        was_a_caster = me.casts
        plain.perform()
        me.casts = was_a_caster or not power.mundane
        if power.is_hostile and target is not me:
            me.quarry = target.id
            stealth.reveal(rules, arena, me)
        if power.sustained:
            me.focus = Focus(task=use.power, turns_left=0, power=use.power, target=target.id)

    return Plan(just_work, plain.odds)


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
        use = Use(power=focus.power, user=me.id, targets=(focus.target,), choices=focus.choices)
        working = _working(rules, arena, me, use)
    except Refusal as refusal:
        arena.say(f"It comes to nothing. {refusal}")
    else:
        working.perform()


def _require_no_hold(me: Combatant) -> None:
    if me.hold:
        raise Refusal(f"{me.name} cannot concentrate while keeping up a hold. combat/release lets go.")
