"""Invoking the Wyrd, which makes a changeling's fae self real."""

from ..dice import Dice
from ..difficulty import Difficulty
from ..errors import Refusal
from ..events import ONLOOKERS, ROOM, Step, note
from ..prose import counted
from ..sheet import marked, unmarked
from . import banality
from .dice import manner_of, throw
from .place import Place
from .pools import require_able
from .sheet import WYRD, DreamingSheet, Rules, is_wyrd, wyrd_turns
from .tempers import spend_glamour, spend_willpower


def difficulty(sheet: DreamingSheet, place: Place) -> Difficulty:
    return Difficulty(max(sheet["banality"], place.banality))


def pay(sheet: DreamingSheet, rules: Rules) -> Step[DreamingSheet]:
    require_able(sheet, rules)
    if is_wyrd(sheet):
        cure = " wyrd/extend makes it last the scene." if wyrd_turns(sheet) else ""
        raise Refusal(f"{sheet.name} has already invoked the Wyrd.{cure}")
    step = spend_glamour(sheet, rules, rules.options.wyrd_glamour)
    return step.then(spend_willpower, rules, rules.options.wyrd_willpower) if rules.options.wyrd_willpower else step


def invoke(sheet: DreamingSheet, rules: Rules, place: Place, dice: Dice) -> Step[DreamingSheet]:
    step = pay(sheet, rules)
    thrown = throw(sheet["glamour"], difficulty(sheet, place), dice, manner_of(rules))
    step = step.telling(
        sheet.told(
            f"{sheet.name} calls on the Wyrd: Glamour {sheet['glamour']} = {thrown.describe()}",
            facts=thrown.facts(sheet.id),
        ),
        note(ONLOOKERS, f"{sheet.name} calls on the Wyrd: {thrown.verdict()}."),
    )
    if thrown.botched:
        return step.then(banality.gain, rules, thrown.ones)
    return step.then(begin) if thrown.successes else step.then(banality.trigger, rules, dice, "the Wyrd would not come")


def begin(sheet: DreamingSheet, turns: int | None = None) -> Step[DreamingSheet]:
    """With no turns, for the scene. It never shortens what is already in force."""
    if turns is None or (is_wyrd(sheet) and not wyrd_turns(sheet)):
        sheet, lasting = marked(unmarked(sheet, WYRD), WYRD), "the rest of the scene"
    else:
        sheet = marked(unmarked(sheet, WYRD), WYRD, unit="turn", left=max(turns, wyrd_turns(sheet)))
        lasting = counted(wyrd_turns(sheet), "turn")
    step = Step(sheet, (note(ROOM, f"The Wyrd is on {sheet.name} for {lasting}: the fae mien is visible to all."),))
    if wyrd_turns(sheet):
        step = step.telling(sheet.told("wyrd/extend spends 1 Willpower to make it last the scene.", "quiet"))
    return step


def extend(sheet: DreamingSheet, rules: Rules) -> Step[DreamingSheet]:
    if is_wyrd(sheet) and not wyrd_turns(sheet):
        raise Refusal(f"The Wyrd is already on {sheet.name} for the rest of the scene.")
    if not wyrd_turns(sheet):
        raise Refusal(f"The Wyrd is not on {sheet.name}, so there is nothing to extend. wyrd/invoke calls on it.")
    return spend_willpower(sheet, rules).then(begin)
