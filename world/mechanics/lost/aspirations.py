"""A player's own goals for their character."""

from dataclasses import replace

from ..errors import Refusal
from ..events import Step
from ..pages import Page, Table
from ..prose import in_quotes
from ..sheet import changed, marked, unmarked
from ..words import as_number, choose, fold, free_text, number, split_list, unquote
from .sheet import Aspiration, LostSheet

COUNT = 3
_LONG = " (long-term)"
TEXT_LIMIT = 200
FULFILLED = "aspiration fulfilled"
"""Its place stays empty until the chapter ends."""


def find(sheet: LostSheet, word: str) -> Aspiration:
    if not sheet.aspirations:
        raise Refusal(f"{sheet.name} has no Aspirations. aspiration/add <text> sets one.")
    if as_number(word) is not None or not word:
        return sheet.aspirations[number(word, "The Aspiration's number", 1, len(sheet.aspirations)) - 1]
    by_text = {each.text: each for each in sheet.aspirations}
    return by_text[choose(word, by_text, "Aspiration", hint="'aspiration' lists them.")]


def add(sheet: LostSheet, text: str, *, long_term: bool) -> Step[LostSheet]:
    if not fold(text := free_text(text, "Aspiration", TEXT_LIMIT)):
        raise Refusal("Say what they hope for: aspiration/add Find out who wears my face")
    if any(fold(each.text) == fold(text) for each in sheet.aspirations):
        raise Refusal("That is an Aspiration already.")
    if len(sheet.aspirations) >= COUNT:
        raise Refusal(f"{sheet.name} has {COUNT} Aspirations. aspiration/remove <number> drops one.")
    if len(sheet.aspirations) + sheet.marks(FULFILLED) >= COUNT:
        raise Refusal("One that is fulfilled is replaced after the chapter. 'chapter' says when that ends.")
    after = replace(sheet, aspirations=(*sheet.aspirations, Aspiration(text, long_term)))
    return changed(after, f"{sheet.name} has a {'long' if long_term else 'short'}-term Aspiration: {in_quotes(text)}")


def remove(sheet: LostSheet, gone: Aspiration) -> Step[LostSheet]:
    return changed(_without(sheet, gone), f"{sheet.name} gives up the Aspiration {in_quotes(gone.text)}")


def fulfil(sheet: LostSheet, text: str) -> Step[LostSheet]:
    after = marked(_without(sheet, held(sheet, text)), FULFILLED, unit="chapter")
    return changed(after, f"{sheet.name} fulfils the Aspiration {in_quotes(text)}", "good")


def held(sheet: LostSheet, text: str) -> Aspiration:
    found = next((each for each in sheet.aspirations if each.text == text), None)
    if found is None:
        raise Refusal(f"{sheet.name} no longer has that Aspiration.")
    return found


def lines(sheet: LostSheet) -> Page:
    rows = [(str(at), each.text + _LONG * each.long_term) for at, each in enumerate(sheet.aspirations, 1)]
    return [Table(rows)] if rows else []


def as_text(sheet: LostSheet) -> str:
    """For a roster's cell."""
    texts = (each.text + _LONG * each.long_term for each in sheet.aspirations)
    return "; ".join(in_quotes(text) if ";" in text else text for text in texts)


def from_text(sheet: LostSheet, text: str) -> LostSheet:
    after = replace(unmarked(sheet, FULFILLED), aspirations=())
    for each in map(unquote, split_list(text, ";\n")):
        after = add(after, each.removesuffix(_LONG), long_term=each.endswith(_LONG)).state
    return replace(sheet, aspirations=after.aspirations)


def _without(sheet: LostSheet, gone: Aspiration) -> LostSheet:
    return replace(sheet, aspirations=tuple(each for each in sheet.aspirations if each != gone))
