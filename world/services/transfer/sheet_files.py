"""Exporting every player's sheet, and importing a file of them: all, or nothing."""

from collections.abc import Collection
from dataclasses import replace

from django.db import transaction

from ...data import files
from ...mechanics.errors import Refusal
from ...mechanics.sheet import changed
from ...mechanics.words import free_text, quoted
from ..kernel import guises, people, runtime, sheet_store
from ..kernel.action import act
from . import as_csv, as_json, belongings
from .arrival import Arrival, Reading, require_free
from .residents import Residents

SIZE_LIMIT = 64 * 1024 * 1024
LIVE_NEW_LIMIT, LIVE_CHANGE_LIMIT = 20, 200
"""A running game waits for an import, so it takes only a small one."""
_NOT_TEXT = {
    b"\xd0\xcf\x11\xe0": "a spreadsheet in an old format. Save it as .xlsx or CSV",
    b"SQLite format": "a backup. Use changeling restore",
    b"PGDMP": "a backup. Use changeling restore",
}


def export(*, as_table: bool) -> tuple[str, int]:
    """The text, and how many sheets are in it."""
    residents = Residents()
    sheets = guises.unmasked(sheet_store.read_many(residents.worth_exporting(residents.characters)))
    owned = [(each, residents.owners.get(each.id, "")) for each in sheets]
    return (as_csv if as_table else as_json).write(owned), len(owned)


def read(raw: bytes, ignoring: Collection[str] = (), encoding: str = "") -> Reading:
    """It changes nothing, so this alone is the dry run."""
    if len(raw) > SIZE_LIMIT:
        raise Refusal(f"It is over the limit of {SIZE_LIMIT // 2**20} MiB. Split it.")
    for start, what in _NOT_TEXT.items():
        if raw.startswith(start):
            raise Refusal(f"It is {what}.")
    reading = Reading()
    if raw.startswith(b"PK\3\4"):
        as_csv.read(raw, reading, ignoring)
    elif (text := _decoded(raw, encoding)).lstrip().startswith(("{", "[{", "[\n", "[]")):
        as_json.read(text, reading)
    else:
        as_csv.read(text, reading, ignoring)
    reading.faults = guises.unmasked(reading.faults)
    return reading


def _decoded(raw: bytes, encoding: str) -> str:
    try:
        return people.MARKS.sub("", files.decode(raw, encoding))
    except LookupError:
        raise Refusal(
            f"There is no encoding called {quoted(encoding)}. Name one such as mac-roman or cp1251."
        ) from None
    except UnicodeError:
        which = encoding or "an encoding that can be told"
        raise Refusal(f"It is not text in {which}. Save it as UTF-8, or name its encoding with --encoding.") from None


def require_small(reading: Reading) -> None:
    new = [each for each in reading.arrivals if each.character is None]
    if len(new) > LIVE_NEW_LIMIT or sum(each.new != each.old for each in reading.arrivals) > LIVE_CHANGE_LIMIT:
        raise Refusal(
            f"While the game runs, an import can create {LIVE_NEW_LIMIT} characters and change {LIVE_CHANGE_LIMIT} "
            "at most. Stop the game first."
        )
    if any(each.character is None for each in reading.npcs):
        raise Refusal("The running game would not see a new NPC in its room. Stop it first.")
    for each in new:
        if reading.residents.has_account(each.account):
            raise Refusal(f"The running game would not see that {each.account} has a new character. Stop it first.")


def carry_out(reading: Reading, source: str) -> None:
    """An entry for each sheet, so that one can be undone alone."""
    source = free_text(source[:100], "file name")
    with transaction.atomic(), runtime.supposing(reading.rulebook):
        moving = [each for each in reading.arrivals if each.new != each.old]
        for arrival in moving:
            _move_in(reading, arrival, source)
        everyone = [
            *(each.character for each in reading.arrivals),
            *(belongings.move_in(each, source) for each in reading.npcs),
        ]
        replaced = {each.character.id for each in moving if each.character and _has_ties(each)}
        belongings.add_records(reading.others, [each.id for each in everyone if each], replaced, source)


def _has_ties(arrival: Arrival) -> bool:
    return any(each.binding for sheet in (arrival.old, arrival.new) if sheet for each in sheet.effects)


def _move_in(reading: Reading, arrival: Arrival, source: str) -> None:
    with act(None, "import", source) as action:
        arrival.character = character = arrival.character or reading.residents.create(arrival.name, arrival.account)
        now = action.involve(character.id)
        if arrival.old is not None and now != arrival.old:
            raise Refusal(f"{arrival.name}'s sheet changed in play just now. Run the import again.")
        require_free(arrival)
        action.staff_only = True
        sheet = replace(arrival.new, id=now.id, name=now.name)
        action.apply(changed(sheet, f"{now.name}'s sheet is imported from {source}."))
