"""Attempts between their rolls: listing them, dropping one, trading places, and lifting a mark."""

from collections.abc import Sequence
from dataclasses import replace

from ...mechanics.attempts import pages, terms
from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import Audience, note
from ...mechanics.pages import Heading, Page, Text
from ...mechanics.prose import listed, sentence
from ...mechanics.words import fold, quoted
from ..kernel import guises, records, runtime, sheet_store
from ..kernel.access import Right, Standing, look_at
from ..kernel.action import act
from ..kernel.people import Character
from .orders import Order
from .record import Attempt, Mark, attempt_of, attempts_of, end, involve, name_of


def catalogue(actor: Character) -> Page:
    under_way = _standing(actor, actor)
    return pages.catalogue(sheet_store.rules_of(actor).charts) + (
        [Heading("Under way"), *under_way] if under_way else []
    )


def describe(actor: Character, roller: Character, order: Order) -> Page:
    attempt = attempt_of(look_at(actor, roller).id, order.key)
    under_way = [Text(f"Under way: {attempt.owed_by(roller.id)}.", "prompt")] if attempt else []
    return pages.system_page(order.key, order.rules.charts) + under_way


def show(actor: Character, character: Character) -> Page:
    return _standing(actor, character) or [Text(f"{name_of(character.id)} has no attempt under way.")]


def sole_key(actor: Character, roller: Character) -> str:
    return _own(attempts_of(look_at(actor, roller).id), "", "roll").key


def drop(actor: Character, character: Character, named: str = "") -> None:
    """A partner who drops out leaves the others to go on."""
    with act(actor, "attempt/drop", named[:200]) as action:
        sheet = action.sheet(character, Right.OWN)
        attempt = _own(_shared(sheet.id), named, "drop")
        if sheet.id == attempt.roller:
            attempt.require_open_to(action.standing, sheet)
            is_a_race = getattr(attempt.rules.charts.attempts.get(attempt.key), "rival", None)
            if is_a_race and attempt.course.progress.rolls and not action.standing.runs(sheet):
                raise NotAllowed(f"A race is run to its end, unless a storyteller drops it: attempt/roll {attempt.key}")
            end(action, attempt, f"{sheet.name} drops the attempt at {attempt.name}.")
            return
        action.save(replace(attempt, partners=tuple(each for each in attempt.partners if each != sheet.id)))
        action.tell(note(attempt.audience(), f"{sheet.name} drops out of the {attempt.name}."))


def swap(actor: Character, character: Character, named: str = "") -> None:
    with act(actor, "attempt/swap") as action:
        sheet = action.sheet(character, Right.PLAY)
        shared = [each for each in _shared(sheet.id) if each.partners]
        if not shared:
            raise Refusal("Trading places takes a partner, as in attempt shadow target=Bob turns=6 partner=Cy")
        attempt = _own(shared, named, "swap")
        course = attempt.course
        if course.progress.rolls <= course.swapped_after or attempt.chooser:
            raise Refusal(f"{name_of(attempt.roller)} must take a turn first: attempt/roll {attempt.key}")
        following = attempt.partners[0] if sheet.id == attempt.roller else sheet.id
        if attempt_of(following, attempt.key):
            raise Refusal(f"{name_of(following)} has a {attempt.name} of their own under way, and must drop it first.")
        involve(action, attempt)
        course = replace(course, theirs=replace(course.theirs, total=0), swapped_after=course.progress.rolls)
        partners = (*(each for each in attempt.partners if each != following), attempt.roller)
        action.save(replace(attempt, roller=following, partners=partners, course=course))
        words = f"{name_of(following)} takes over the {attempt.name} from {name_of(attempt.roller)}"
        action.tell(note(attempt.audience(), f"{words}, and any suspicion fades. attempt/roll {attempt.key} goes on."))


def forgive(actor: Character, character: Character, named: str) -> None:
    with act(actor, "attempt/forgive", named[:200]) as action:
        sheet = action.sheet(character, Right.RUN)
        key, target = terms.split_name(named, runtime.rules_for(sheet).charts)
        marks = [each for each in records.involving(Mark, sheet.id) if each.system == key]
        marks = [each for each in marks if fold(target) in ("", fold(guises.as_read_by(actor, name_of(each.target))))]
        if not marks:
            raise Refusal(f"{sheet.name} has no such mark. attempt/list {sheet.name} shows those that there are.")
        for mark in marks:
            action.close(mark)
            audience = Audience(people=() if mark.secret else (sheet.id,), about=(sheet.id,))
            action.tell(note(audience, f"{action.actor_name} lifts a mark from {sheet.name}: {mark.describe()}."))


def _standing(actor: Character, character: Character) -> Page:
    sheet = look_at(actor, character)
    standing = Standing(actor)
    page: Page = []
    for attempt in records.involving(Attempt, sheet.id):
        owed = attempt.owed_by(sheet.id)
        page.append(
            Text(sentence(owed.text if owed else f"part in {name_of(attempt.roller)}'s {attempt.name}"), "prompt")
        )
        if attempt.roller == sheet.id and (attempt.is_open_to(standing, sheet) or not attempt.course.hidden):
            given = " ".join(f"{key}={value}" for key, value in attempt.course.settings.items()) or "the usual"
            page.append(Text(f"{'Hidden terms' if attempt.course.hidden else 'Terms'}: {given}.", "quiet"))
    marks = [each for each in records.involving(Mark, sheet.id) if standing.runs(sheet) or not each.secret]
    return page + [Text(f"After a botch, {mark.describe()}.") for mark in marks]


def _shared(character: int) -> list[Attempt]:
    return [each for each in records.involving(Attempt, character) if character in (each.roller, *each.partners)]


def _own(attempts: Sequence[Attempt], named: str, verb: str) -> Attempt:
    if not attempts:
        raise Refusal("No attempt is under way. 'attempt' lists those that can be begun.")
    keys = [each.key for each in attempts]
    if not named:
        if len(set(keys)) > 1:
            raise Refusal(f"Say which: {listed((f'attempt/{verb} {key}' for key in keys), 'or')}.")
        return attempts[0]
    # A system that has since been removed from the charts is still found by its own name.
    key = fold(named) if fold(named) in keys else terms.split_name(named, attempts[0].rules.charts)[0]
    if key not in keys:
        raise Refusal(f"{quoted(key)} is not under way. These are: {listed(keys)}.")
    return attempts[keys.index(key)]
