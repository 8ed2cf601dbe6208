"""Unleashing an Art: no Realms, no limits, and no promise of control."""

from dataclasses import replace

from ..dice import Dice
from ..difficulty import Difficulty
from ..effects.in_force import require_free, spent
from ..errors import Refusal
from ..events import ONLOOKERS, ROOM, Audience, Step, note
from ..odds import at_least
from ..pages import Page, Text
from ..pool import Modifier, Pool
from ..prose import dice as dice_count
from ..sheet import changed, marked, unmarked
from . import banality, nightmare, pools, wyrd
from .dice import manner_of, throw
from .odds import chances, facts
from .sheet import BARRED, CUT_OFF, UNLEASHED, DreamingSheet, Rules
from .tempers import buy_success, require_dreaming, spend_glamour

COST = 2
DIFFICULTY = 7


def require_art(sheet: DreamingSheet, rules: Rules, art: str) -> None:
    """Refuse an Art that this character can neither cast nor Unleash just now."""
    require_dreaming(sheet, rules)
    name = rules.charts.name_of(art)
    if not sheet[art]:
        raise Refusal(f"{sheet.name} does not know the Art of {name}. cast/list shows what is known.")
    if sheet.mark(BARRED, art):
        raise Refusal(f"{name} is barred to {sheet.name} until the scene ends, after a failed Unleashing.")


def unleash(
    sheet: DreamingSheet,
    rules: Rules,
    art: str,
    intent: str,
    dice: Dice,
    *,
    willpower: bool = False,
    extra: tuple[Modifier, ...] = (),
    difficulty: Difficulty | None = None,
    in_turns: bool = False,
) -> Step[DreamingSheet]:
    """`extra` is what a fight does to its pool. With `in_turns`, a botch's havoc lasts until the turn passes."""
    step = _pay(sheet, rules, art, willpower=willpower)
    pool = pools.require_dice(_pool(step.state, rules)).joined(*extra)
    thrown = throw(max(0, pool.total), difficulty or DIFFICULTY, dice, manner_of(rules, willpower=willpower))
    step = Step(spent(step.state, pool), step.events)
    who, name = sheet.name, rules.charts.name_of(art)
    lead = f'{who} Unleashes {name}{" with Willpower" * willpower}, "{intent}":'
    step = step.telling(
        sheet.told(f"{lead} {pool.itemised()} = {thrown.describe()}", facts=thrown.facts(sheet.id)),
        note(ONLOOKERS, f"{lead} {thrown.describe()}", facts=thrown.facts(sheet.id)),
    )
    if thrown.botched:
        words = f"{name} runs wild around {who}, and causes havoc for one turn. The storyteller narrates."
        step = Step(replace(step.state, havoc=art), step.events).telling(note(ROOM, words, "bad"))
        step = step.then(nightmare.gain_imbalance)
        return step if in_turns else step.then(backlash, rules, dice)
    if not thrown.successes:
        words = f"Nothing answers, and {name} is barred to {who} for the rest of the scene."
        step = Step(marked(step.state, BARRED, art), step.events).telling(note(ROOM, words, "bad"))
        return step.then(banality.trigger, rules, dice, "a failed Unleashing")
    step = Step(marked(unmarked(step.state, UNLEASHED, art), UNLEASHED, art, thrown.successes), step.events)
    leaving = (
        f"A storyteller can leave any effect of {name}, at that strength: unleash/effect {who}=<cantrip> target=<names>"
    )
    step = step.telling(note(Audience(about=(sheet.id,), staff=True), leaving, "quiet"))
    if thrown.successes <= sheet[art]:
        words = f"{who} keeps control. {who}'s player narrates what {name} does, in the manner of their kith."
        return step.telling(note(ROOM, words, "good")).then(wyrd.begin, sheet["glamour"])
    words = f"{who} loses control. The intent comes true, but twisted: the storyteller narrates, with a complication."
    return step.telling(note(ROOM, words, "bad")).then(nightmare.gain, 1, "losing control").then(wyrd.begin)


def backlash(sheet: DreamingSheet, rules: Rules, dice: Dice) -> Step[DreamingSheet]:
    """Banality's answer to a turn of havoc."""
    words = f"The havoc ends. {sheet.name} is cut off: Glamour and Arts are barred for the rest of the scene."
    step = changed(replace(marked(sheet, CUT_OFF), havoc=""), words, "bad")
    step = step.telling(note(ONLOOKERS, f"The havoc ends, and Banality closes on {sheet.name}."))
    return step.then(banality.trigger, rules, dice, "a botched Unleashing")


def preview(sheet: DreamingSheet, rules: Rules, art: str, *, willpower: bool = False) -> Page:
    pool = pool_for(sheet, rules, art, willpower=willpower)
    odds = chances(pool.total, DIFFICULTY, manner_of(rules, willpower=willpower), sheet[art] + 1)
    wild = at_least(odds.spread, sheet[art] + 1)
    outcomes = [("Control", odds.success - wild), ("Loss of control", wild), ("Failure", odds.failure)]
    return [
        Text(f"Unleashing {rules.charts.name_of(art)} {sheet[art]} costs {COST} Glamour, and adds 1 Nightmare."),
        Text(f"Pool: {pool.itemised()} = {dice_count(pool.total)} at difficulty {DIFFICULTY}."),
        facts([*outcomes, ("Botch", odds.botch)]),
    ]


def pool_for(sheet: DreamingSheet, rules: Rules, art: str, *, willpower: bool = False) -> Pool:
    """What they would roll. It refuses an Unleashing that they cannot pay for."""
    return _pool(_pay(sheet, rules, art, willpower=willpower).state, rules)


def _pay(sheet: DreamingSheet, rules: Rules, art: str, *, willpower: bool) -> Step[DreamingSheet]:
    pools.require_able(sheet, rules)
    require_free(sheet, rules.charts, "powers")
    require_art(sheet, rules, art)
    step = spend_glamour(sheet, rules, COST)
    return (step.then(buy_success, rules) if willpower else step).then(nightmare.gain, 1, "Unleashing")


def _pool(sheet: DreamingSheet, rules: Rules) -> Pool:
    return pools.bare(sheet, rules, ("glamour", "nightmare"), "unleashing")
