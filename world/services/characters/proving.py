"""Showing others one true line of one's sheet, and nothing else."""

from collections.abc import Sequence

from ...mechanics import editing, labelled
from ...mechanics.errors import Refusal
from ...mechanics.events import Audience, note
from ...mechanics.prose import listed, titled
from ...mechanics.sheet import SPECIALTY, Sheet, label_text
from ...mechanics.words import fold
from ..kernel import blocking, pace, people, runtime
from ..kernel.access import Right
from ..kernel.action import Action, act
from ..kernel.people import Character

AN_HOUR = 60


def prove(actor: Character, word: str, at_least: int | None, witnesses: Sequence[Character]) -> None:
    with act(actor, "prove", word) as action:
        sheet = action.sheet(actor, Right.OWN)
        show(action, sheet, _statement(sheet, word, at_least), witnesses)


def show(action: Action, sheet: Sheet, statement: str, witnesses: Sequence[Character]) -> Audience:
    """With no witnesses, to the room."""
    pace.require_pace(action.actor, ("prove",), AN_HOUR, "prove something")
    for witness in filter(people.is_played, witnesses):
        blocking.require_heard(action.actor, witness)
    audience = Audience(room=not witnesses, people=(sheet.id, *people.ids(witnesses)))
    whom = f" to {listed(map(people.name_of, witnesses))}" * bool(witnesses)
    caveat = " That sheet is a draft, which its owner can change." * sheet.is_draft
    action.tell(note(audience, f"{sheet.name} proves{whom}: {statement}.{caveat}"))
    return audience


def _statement(sheet: Sheet, word: str, at_least: int | None) -> str:
    charts, gauge = runtime.rules_for(sheet).charts, runtime.rules_for(sheet).gauges(sheet).get(fold(word))
    if gauge is not None and fold(word) not in charts.traits:
        return _rated(gauge.name, gauge.current, at_least, gauge.figure)
    key = editing.find_key(word, charts)
    if key == SPECIALTY or (key in charts.labels and (charts.labels[key].lists or charts.labels[key].limit > 300)):
        raise Refusal("Name one trait, or one short line such as seeming. For example: prove wits=Bob")
    if key in charts.labels:
        if at_least is not None:
            raise Refusal(f"{titled(key)} is words, and has no rating. Leave out the number.")
        return f"{titled(key)}: {label_text(sheet, charts, key) or 'none'}"
    key = labelled.held_as(sheet, key)
    return _rated(charts.name_of(key), sheet[key], at_least, str(sheet[key]))


def _rated(name: str, rating: int, at_least: int | None, figure: str) -> str:
    if at_least is not None and rating < at_least:
        raise Refusal(f"Your {name} is {rating}, so you cannot prove at least {at_least}. Nobody was told.")
    return f"{name} {figure}" if at_least is None else f"{name} at least {at_least}"
