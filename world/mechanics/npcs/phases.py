"""What befalls an NPC without its choosing: a mob thins, and a boss enters its next phase."""

from contextlib import suppress

from ..errors import Refusal
from ..events import kept_from, note
from ..fights import engine
from ..fights.state import Intent
from ..sheet import with_fields
from . import deeds, forms, grammar
from .deeds import Company
from .senses import Senses


def thin_mob(senses: Senses) -> bool:
    """When the one in front goes down, the next steps up."""
    if (mob := forms.thinned(senses.rules.ruleset, senses.arena.sheets[senses.me.id])) is None:
        return False
    senses.me.mob_losses += 1
    senses.arena.say(forms.loss_to(senses.arena.put(mob)), "good")
    return True


def enter_next(company: Company, senses: Senses) -> str:
    """The name of the phase that it has entered, if one was due."""
    me, arena = senses.me, senses.arena
    sheet = arena.sheets[me.id]
    if not sheet.phases:
        return ""
    name, phase = next(iter(sheet.phases.items()))
    as_new = phase.wounds == "reset"
    try:
        tests = grammar.of_phase(phase, senses.rules)
    except Refusal:
        return ""
    is_last_words = any((test.subject, test.operator, test.word) == ("me", "=", "down") for test in tests)
    if senses.rules.ruleset.is_down(sheet) and not (as_new or is_last_words):
        # A later phase may still raise it.
        if not any(each.wounds == "reset" for each in sheet.phases.values()):
            return ""
        arena.put(with_fields(sheet, phases=dict(list(sheet.phases.items())[1:])))
        return enter_next(company, senses)
    if not all(senses.holds(test, None) for test in tests):
        return ""
    # One blow begins one phase.
    me.noticed = {event: at for event, at in me.noticed.items() if all(event != test.word for test in tests)}
    arena.put(sheet := with_fields(sheet, phases=dict(list(sheet.phases.items())[1:])))
    me.forms.append(f"phase {name}")
    arena.tell(note(kept_from(me.id), f"{me.name} enters its phase '{name}'.", "quiet"))
    if phase.text:
        arena.say(phase.text, "pose")
    has_changed = False
    try:
        if phase.become:
            deeds.becoming(company, senses, phase.become, as_new=as_new).perform()
            has_changed = True
    except Refusal as refusal:
        arena.tell(note(kept_from(me.id), f"It cannot become {phase.become}. {refusal}"))
    if as_new and not has_changed:
        deeds.take_form(senses, sheet, sheet, as_new=True)
        arena.say(f"{me.name}'s wounds are gone.", "bad")
    if phase.tactics:
        arena.put(with_fields(arena.sheets[me.id], tactics=phase.tactics))
        me.used_once, me.chosen = [], []
    for line in phase.do:
        with suppress(Refusal):
            _do(company, Senses(senses.rules, arena, senses.prompt), line)
    return name


def _do(company: Company, senses: Senses, line: str) -> None:
    """Of the fight's own moves, only one that is free at any time can be made."""
    tactic = grammar.at_once(line, senses.rules)
    aimed = tactic.target and tactic.target not in grammar.GROUPS
    target = senses.target(tactic.target) if aimed else None
    if (aimed and target is None) or not all(senses.holds(test, target) for test in tactic.tests):
        return
    if tactic.action in grammar.SPECIAL_ACTIONS:
        deeds.plan(company, senses, tactic, target).perform()
    else:
        intent = Intent(tactic.action, (target.id,) if target else (), tactic.words)
        engine.plan(senses.rules, senses.arena, senses.me.id, intent, prompt=senses.prompt).perform()
