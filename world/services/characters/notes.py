"""Notes on a character. They are records, so that a sheet's snapshots do not carry them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from ...mechanics.errors import Refusal
from ...mechanics.events import Audience, note
from ...mechanics.pages import Page, Table, Text, Title, hint, words_of
from ...mechanics.sheet import Sheet
from ...mechanics.words import NAME_LIMIT, POSE_LIMIT, as_number, choose, fold, free_text
from ...mechanics.writing import written
from ...models import RecordRow
from ..kernel import guises, pace, people, records, requests, sheet_store
from ..kernel.access import Right, Standing
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.records import Record
from ..kernel.requests import Matter, StaffRequest
from . import proving

LIMIT = 50


@dataclass(frozen=True, kw_only=True)
class SheetNote(Record):
    kind = "note"
    exported = True

    owner: int
    name: str
    text: str
    shown: bool = False
    approved_by: str = ""

    @property
    def title(self) -> str:
        return f"the note {self.name}"

    @property
    def shelf(self) -> str:
        return str(self.owner)

    def with_people(self, new_id: Callable[[int], int | None]) -> Self | None:
        return replace(self, owner=owner) if (owner := new_id(self.owner)) else None

    def is_like(self, other: Self) -> bool:
        return (self.owner, fold(self.name)) == (other.owner, fold(other.name))

    @property
    def standing(self) -> str:
        return f"approved by {self.approved_by}" if self.approved_by else "not approved"


class NoteApproval(Matter):
    topic = "note"

    def apply(self, action: Action, request: StaffRequest, words: str) -> None:
        found = records.get(SheetNote, request.terms["note"])
        if found is None or not found.open or found.text != request.terms["text"]:
            raise Refusal("The note has been rewritten or removed since.")
        _approve(action, found)


def of(owner: int) -> list[SheetNote]:
    rows = RecordRow.objects.filter(kind=SheetNote.kind, shelf=str(owner), open=True).order_by("pk")
    return list(map(records.from_row, rows))


def show_list(actor: Character, target: Character) -> Page:
    rows = [
        (str(at), "shown" if each.shown else "private", each.standing, each.name)
        for at, each in enumerate(_readable(actor, target), 1)
    ]
    advice = "note <name>/<title> reads one." if actor != target else "note <title> reads one; note/add <title>=<text>"
    return [Title(f"{people.name_of(target)}'s notes"), Table(rows) if rows else Text("None."), hint(advice)]


def show(actor: Character, target: Character, word: str) -> Page:
    found = _find(actor, target, word)
    return [Title(found.name, f"{people.name_of(target)}'s note, {found.standing}"), words_of(found.text)]


def write(actor: Character, target: Character, name: str, text: str) -> None:
    """Rewriting one takes away its approval."""
    with act(actor, "note/add", name) as action:
        sheet = _own(action, target)
        pace.require_pace(actor, ("note/add",), 60, "write notes")
        name, text, others = free_text(name, "title", NAME_LIMIT), written(text, "note", POSE_LIMIT), of(sheet.id)
        if not (name and text) or as_number(name) is not None or "/" in name:
            raise Refusal("Give a title in words, with no slash, and the text: note/add <title>=<text>")
        old = next((each for each in others if fold(each.name) == fold(name)), None)
        if old is None and len(others) >= LIMIT:
            raise Refusal(f"A sheet holds {LIMIT} notes. note/remove one first.")
        if old is not None and old.text == text:
            raise Refusal("The note says that already.")
        action.save(replace(old or SheetNote(owner=sheet.id, name=name, text=text), text=text, approved_by=""))
        lapse = " It is no longer approved." * bool(old and old.approved_by)
        _tell(
            action, sheet, f"{action.actor_name} {'rewrites' if old else 'writes'} {sheet.name}'s note {name}.{lapse}"
        )


def remove(actor: Character, target: Character, word: str) -> None:
    with act(actor, "note/remove", word) as action:
        sheet, found = _own(action, target), _find(actor, target, word)
        action.close(found)
        _tell(action, sheet, f"{action.actor_name} removes {sheet.name}'s note {found.name}.")


def set_shown(actor: Character, target: Character, word: str, *, shown: bool) -> None:
    with act(actor, "note/show" if shown else "note/hide", word) as action:
        sheet, found = _own(action, target), _find(actor, target, word)
        reach = "anyone can read" if shown else "only they and staff can read"
        if found.shown == shown:
            raise Refusal(f"Already {reach} it.")
        action.save(replace(found, shown=shown))
        _tell(action, sheet, f"Now {reach} {sheet.name}'s note {found.name}.")


def submit(actor: Character, word: str) -> None:
    with act(actor, "request/new") as action:
        sheet, found = _own(action, actor), _find(actor, actor, word)
        terms = {"note": found.id, "text": found.text}
        if found.approved_by or any(each.terms == terms for each in requests.of(sheet.id, NoteApproval.topic)):
            raise Refusal("That note is approved already, or waits for staff.")
        requests.file(action, sheet, NoteApproval.topic, f"approval of the note {found.name}", terms, found.text)


def approve(actor: Character, target: Character, word: str) -> None:
    with act(actor, "note/approve", word) as action:
        action.sheet(target, Right.STAFF)
        action.set_apart()
        _approve(action, found := _find(actor, target, word))
        action.tell(note(Audience(people=(actor.id,)), found.text, "pose"))


def prove(actor: Character, word: str, witnesses: Sequence[Character]) -> None:
    with act(actor, "prove", word) as action:
        sheet, found = action.sheet(actor, Right.OWN), _find(actor, actor, word)
        audience = proving.show(action, sheet, f"the note {found.name}, {found.standing}", witnesses)
        action.tell(note(audience, f"It reads: {found.text}", "pose"))


def _approve(action: Action, found: SheetNote) -> None:
    if found.approved_by:
        raise Refusal(f"It is {found.standing} already.")
    action.staff_only = True
    action.save(replace(found, approved_by=people.true_name(action.actor) if action.actor else "staff"))
    sheet = action.involve(found.owner)
    _tell(action, sheet, f"{sheet.name}'s note {found.name} is approved. note/prove {found.name} shows it to others.")


def _own(action: Action, target: Character) -> Sheet:
    action.set_apart()
    sheet: Sheet = action.sheet(target, Right.OWN if action.actor == target else Right.STAFF)
    return sheet


def _tell(action: Action, sheet: Sheet, words: str) -> None:
    """Not a lent storyteller."""
    action.tell(note(Audience(people=(sheet.id, *([action.actor.id] if action.actor else []))), words))


def _readable(reader: Character, owner: Character) -> list[SheetNote]:
    sees_all = reader == owner or Standing(reader).manages(sheet_store.read(owner))
    is_known = guises.seen_name(owner, reader) == people.true_name(owner)
    return [each for each in of(owner.id) if sees_all or (each.shown and is_known)]


def _find(reader: Character, owner: Character, word: str) -> SheetNote:
    found = _readable(reader, owner)
    if 0 < (at := as_number(word) or 0) <= len(found):
        return found[at - 1]
    by_name = {each.name: each for each in found}
    return by_name[choose(word, by_name, "note that you may read", hint="'note' lists yours.")]
