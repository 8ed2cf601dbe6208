"""Reading pledges, and showing one to others."""

from collections.abc import Sequence

from ...mechanics.errors import Refusal
from ...mechanics.events import note
from ...mechanics.pages import Page, Table, Text, Title, hint, words_of
from ...mechanics.pledges import pages, terms
from ...mechanics.prose import duration, sentence
from ..characters import proving
from ..kernel import people, records, runtime, sheet_store
from ..kernel.access import Right, Standing, look_at
from ..kernel.action import act
from ..kernel.people import Character
from .record import Pledge


def find(actor: Character, number: int) -> Pledge:
    """One that is not theirs to see gets the same answer as one that does not exist."""
    pledge = records.by_number(Pledge, number)
    if pledge is None or not (actor.id in (*pledge.parties(), *pledge.former) or Standing(actor).staff):
        raise Refusal(f"There is no pledge {number} that you may read. 'pledge' lists yours.")
    return pledge


def kinds(actor: Character, word: str) -> Page:
    charts = sheet_store.rules_of(actor).charts
    return pages.explain(charts, terms.find(charts, word)) if word else pages.catalogue(charts)


def show_list(actor: Character, target: Character) -> Page:
    look_at(actor, target, Right.OWN if actor == target else Right.STAFF)
    rows = [
        (str(each.number), each.terms.form, _state(each), each.name or _parties(each))
        for each in records.involving(Pledge, target.id)
    ]
    return [
        Title(f"{people.name_of(target)}'s pledges"),
        Table(rows, ("No.", "Kind", "State", "Between")) if rows else Text("None."),
        hint("pledge <number> reads one. pledge/kinds lists what can be sworn, and help pledge says how."),
    ]


def show(actor: Character, number: int) -> Page:
    pledge = find(actor, number)
    rows = [("Between", _parties(pledge)), ("Yet to answer", pledge.names(pledge.awaited) * pledge.open)]
    rows += [
        *pledge.terms.rows(pledge.bond.rules.charts),
        ("Would end it", pledge.names(pledge.releasing) * pledge.open),
    ]
    page: Page = [Title(sentence(pledge.title)[:-1], _state(pledge)), words_of(pledge.terms.words)]
    if what := pledge.open and pledge.owed_by(actor.id):
        advice = f"Waiting for {what}"
    else:
        advice = f"pledge/prove {number}, pledge/release {number}, or pledge/breach {number}=<name>:<what they did>"
    return [*page, Table([row for row in rows if row[1]]), *[hint(advice)] * pledge.open]


def prove(actor: Character, number: int, witnesses: Sequence[Character]) -> None:
    with act(actor, "prove", f"pledge {number}") as action:
        sheet, pledge = action.sheet(actor, Right.OWN), find(actor, number)
        if not pledge.sworn_at:
            raise Refusal("That was never sworn, so there is nothing to prove.")
        audience = proving.show(action, sheet, f"{pledge.title}, {_state(pledge)}", witnesses)
        action.tell(note(audience, f"Its words: {pledge.terms.words}", "pose"))


def _parties(pledge: Pledge) -> str:
    return ", ".join(filter(None, (*(pledge.names([id]) for id in pledge.parties()), pledge.stranger)))


def _state(pledge: Pledge) -> str:
    if not pledge.open:
        return pledge.fate
    if pledge.sworn_at:
        return f"sworn {duration(runtime.now() - pledge.sworn_at)} ago"
    return "offered" if pledge.awaited else "with staff"
