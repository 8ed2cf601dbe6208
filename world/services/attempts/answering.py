"""The target's part: agreeing, refusing, and holding out."""

from collections.abc import Sequence
from dataclasses import replace

from ...mechanics.attempts import shapes
from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import Audience, note
from ...mechanics.prose import listed
from ...mechanics.words import choose
from ..kernel import guises, records
from ..kernel.access import Right
from ..kernel.action import act
from ..kernel.people import Character
from . import rolling
from .record import Attempt, Effort, end, involve, name_of


def accept(actor: Character, target: Character, named: str = "", allowance: int | None = None) -> None:
    """With an allowance, it also changes the Willpower offered in an attempt already agreed."""
    with act(actor, "attempt/accept") as action:
        sheet = action.sheet(target, Right.PLAY)
        if not sheet.npc and not action.standing.is_owner(sheet):
            raise NotAllowed(f"Only {sheet.name}'s player can agree to that.")
        aimed = _aimed_at(sheet.id)
        asked = [each for each in aimed if each.consent == "asked"]
        attempt = _one(actor, asked or aimed * (allowance is not None), named, "accept")
        if allowance and not attempt.system.willpower_resists:
            raise Refusal(f"The rules give no way to resist {attempt.name} with Willpower. Type attempt/accept alone.")
        if allowance and allowance > (left := attempt.rules.gauges(sheet)["willpower"]).current:
            raise Refusal(f"{sheet.name} cannot offer {allowance} Willpower: {left}.")
        agreed = replace(attempt, consent="given", course=replace(attempt.course, allowance=allowance))
        involve(action, agreed)
        action.save(agreed)
        if asked:
            action.tell(note(agreed.audience(), f"{sheet.name} agrees to {name_of(agreed.roller)}'s {agreed.name}."))
        if allowance is not None:
            action.tell(sheet.told(f"{sheet.name} will spend up to {allowance} Willpower to resist."))
    if asked:
        _roll_as_offered(actor, agreed)


def decline(actor: Character, target: Character, named: str = "") -> None:
    """A player can also take back an agreement, at any point."""
    with act(actor, "attempt/decline") as action:
        sheet = action.sheet(target, Right.OWN)
        aimed = _aimed_at(sheet.id)
        asked = [] if named else [each for each in aimed if each.consent == "asked"]
        attempt = _one(actor, asked or aimed, named, "decline")
        end(action, attempt, f"{sheet.name} declines {name_of(attempt.roller)}'s {attempt.name}, so it is over.")


def choose_to(actor: Character, loser: Character, named: str = "", *, hold: bool) -> None:
    verb = "hold" if hold else "yield"
    with act(actor, f"attempt/{verb}") as action:
        sheet = action.sheet(loser, Right.PLAY)
        attempt = _one(
            actor, [each for each in records.involving(Attempt, sheet.id) if each.chooser == sheet.id], named, verb
        )
        turn = rolling.turn_of(action, attempt, Effort(), action.dice)
        shapes.choose(turn, holds=hold)
        rolling.keep(action, attempt, turn)


def _roll_as_offered(actor: Character, attempt: Attempt) -> None:
    """An entry of its own, so that the agreement stands even if the roll must wait, as for a turn in a fight."""
    try:
        with act(actor, "attempt", attempt.key) as action:
            rolling.go(action, attempt, attempt.offered)
    except Refusal as refusal:
        with act(actor, "attempt/accept") as action:
            involve(action, attempt)
            name = name_of(attempt.roller)
            why = f"The roll must wait. {refusal} attempt/roll {attempt.key} tries again."
            action.tell(action.involve(attempt.roller).told(why, "prompt"))
            action.tell(note(Audience(people=(actor.id,), redacted=True), f"{name} cannot roll just now."))


def _aimed_at(target: int) -> list[Attempt]:
    return [each for each in records.involving(Attempt, target) if each.target == target]


def _one(actor: Character, attempts: Sequence[Attempt], named: str, verb: str) -> Attempt:
    if not attempts:
        raise Refusal(f"No attempt is waiting for attempt/{verb}. attempt/list shows what is under way.")
    by_name = {f"{guises.as_read_by(actor, name_of(each.roller))} {each.key}": each for each in attempts}
    if named:
        return by_name[choose(named, by_name, "waiting attempt")]
    if len(attempts) > 1:
        raise Refusal(f"Say which: {listed((f'attempt/{verb} {name}' for name in by_name), 'or')}.")
    return attempts[0]
