"""A staff roster: a character a row."""

import difflib
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any

from ...data import spreadsheets
from ...data.spreadsheets import Row, letters
from ...mechanics import roster
from ...mechanics.errors import Refusal
from ...mechanics.prose import listed
from ...mechanics.sheet import Sheet
from ...mechanics.words import choose, fold, number, quoted, straighten
from ..kernel import runtime
from .arrival import SHEET_LIMIT, Reading, namesakes, require_free

NAME, ACCOUNT, RULESET, STATUS, NAMESAKE = OWN_COLUMNS = ("name", "account", "ruleset", "approval", "namesake")
HEADER_LIMIT = 100
STATUSES = ("draft", "submitted", "approved")
_SPELLINGS = {"character": NAME, "character name": NAME, "char": NAME, "pc": NAME, "rules": RULESET}
_IN_WORDS = {"status": STATUS, "touchstone": "touchstones"}
"""Merits whose names mean something else over a column of words."""
_NOTHING = ("-", "--", "n/a", "none")


def write(sheets: list[tuple[Sheet, str]]) -> str:
    rows = [
        {NAME: each.name, ACCOUNT: account, RULESET: each.ruleset, STATUS: each.status}
        | roster.cells(each, runtime.rules_for(each))
        for each, account in sheets
    ]
    for row, which in zip(rows, namesakes([row[NAME] for row in rows]), strict=True):
        row |= {NAMESAKE: str(which)} if which else {}
    header = list(dict.fromkeys([NAME, ACCOUNT, RULESET, STATUS, *(key for row in rows for key in row)]))
    return spreadsheets.write([header, *([row.get(key, "") for key in header] for row in rows)])


def read(text: str, reading: Reading, ignoring: Collection[str] = ()) -> None:
    meanings = {key: roster.columns(rules) for key, rules in runtime.rulebook().rulesets.items()}
    known = {*OWN_COLUMNS, *(heading for each in meanings.values() for heading in each)}

    def score(cells: Sequence[str]) -> int:
        headings = {_heading(cell) for cell in cells if cell and not cell.isdigit()}
        return len(headings & known) if NAME in headings else 0

    rows = spreadsheets.read(text, score, SHEET_LIMIT + SHEET_LIMIT // 10)
    if not rows:
        raise Refusal(f"None of its first {spreadsheets.HEADER_WITHIN} rows is a header with a column called Name.")
    tables = _blocks(rows, score, reading.notices)
    reading.require_size(sum(len(under) for _, under in tables))
    for header, under in tables:
        table, faults = _Table(reading, header, meanings), len(reading.faults)
        table.choose_columns(under, known, set(map(_heading, ignoring)))
        for row in [] if len(reading.faults) > faults else under:
            table.read_row(row)


def _blocks(rows: list[Row], score: Callable[[Sequence[str]], int], notices: list[str]) -> list[tuple[Row, list[Row]]]:
    """Each header, with the rows under it and under its repeats."""
    scores = [score(row.cells) for row in rows]
    has_columns = max(scores) > 1
    blocks: dict[tuple[str, ...], tuple[Row, list[Row]]] = {}
    under = None
    for row, points in zip(rows, scores, strict=True):
        filled = list(filter(None, row.cells))
        # A lone "Character" over a real header is a title, and "PC" in a later row is somebody's Type.
        could_be = under is None or NAME in map(fold, filled) or tuple(row.cells) in blocks
        if (points and could_be and (len(filled) > 1 or not has_columns)) or (
            points > 1 and _heading(filled[0]) == NAME
        ):
            under = blocks.setdefault(tuple(row.cells), (row, []))[1]
        elif under is None:
            notices.append(f"Row {row.number} is above the header, and is left out: {quoted(' '.join(filled))}.")
        else:
            under.append(row)
    if len(blocks) > HEADER_LIMIT:
        raise Refusal(f"It has over {HEADER_LIMIT} different header rows. Split it.")
    return [block for block in blocks.values() if block[1]]


def _heading(cell: str) -> str:
    word = fold(cell.replace("_", " ").rstrip(":*"))
    return _SPELLINGS.get(word, word)


def _is_words(cell: str) -> bool:
    return any(letter.isalpha() for letter in cell) and cell.lower() not in _NOTHING


class _Table:
    def __init__(self, reading: Reading, header: Row, meanings: dict[str, dict[str, str]]) -> None:
        self.reading, self.header, self.meanings = reading, header, meanings
        self.columns: dict[str, int] = {}

    def fault(self, row: Row, column: int, cause: str) -> None:
        heading = self.header.cells[column] if column < len(self.header.cells) else ""
        self.reading.faults.append(
            f"Row {row.number}, column {letters(column)}{f' ({heading})' * bool(heading)}: {cause}"
        )

    def choose_columns(self, rows: list[Row], known: set[str], ignoring: set[str]) -> None:
        """A heading that is nearly one of ours is a mistake. Any other is the staff's own business."""
        left_out = []
        for at, cell in enumerate(self.header.cells):
            heading = _heading(cell)
            if not heading or heading in ignoring - {NAME}:
                continue
            if heading in _IN_WORDS and any(_is_words("".join(row.cells[at : at + 1])) for row in rows):
                heading = _IN_WORDS[heading]
            if heading in self.columns:
                self.fault(self.header, at, f"Column {letters(self.columns[heading])} is that already.")
            elif heading in known:
                self.columns[heading] = at
            elif near := self._nearest(heading, known):
                self.fault(self.header, at, f"Did you mean {near}? If not, add --ignore {quoted(cell)}.")
            else:
                left_out.append(f"{letters(at)} ({cell})")
        if left_out:
            self.reading.notices.append(f"These columns are no part of a sheet, and are left out: {listed(left_out)}.")

    @staticmethod
    def _nearest(heading: str, known: set[str]) -> str:
        near = difflib.get_close_matches(heading[:60], sorted(known), n=1, cutoff=0.75)
        return next(iter(near or sorted(each for each in known if len(heading) > 2 and each.startswith(heading))), "")

    def read_row(self, row: Row) -> None:
        for at, cell in enumerate(row.cells):
            if cell and not any(self.header.cells[at:]):
                self.fault(row, at, f"{quoted(cell)} is past the last heading. Is there a separator too many?")
                return
        present = {heading: row.cells[at] for heading, at in self.columns.items() if at < len(row.cells)}
        given = {
            heading: cell for heading, cell in present.items() if cell and straighten(cell).lower() not in _NOTHING
        }
        column = NAME
        try:
            name, account = straighten(given.get(NAME, "")), straighten(given.get(ACCOUNT, ""))
            if (
                name
                and list(given) == [NAME]
                and len(self.columns) > 1
                and not any(row.cells[self.columns[NAME] + 1 :])
            ):
                self.reading.notices.append(f"Row {row.number} has only {quoted(name)}, and is left out.")
                return
            namesake = number(given[NAMESAKE], "Its Namesake", 1, SHEET_LIMIT) if NAMESAKE in given else 0
            arrival = self.reading.admit(f"Row {row.number}", name, account, namesake)
            column, old = RULESET, arrival.old
            usual = old.ruleset if old else runtime.default_ruleset().key
            rules = runtime.ruleset(choose(given.get(RULESET, usual), self.meanings, "ruleset"))
            column = STATUS
            status: Any = choose(given.get(STATUS, old.status if old else "approved"), STATUSES, "approval")
            fresh = rules.new_sheet(old.id, old.name) if old else rules.new_sheet(0, arrival.name)
            sheet = self._filled(row, replace(old if old and old.ruleset == rules.key else fresh, status=status), given)
            column, arrival.new = NAME, sheet or old
            require_free(arrival)
        except Refusal as refusal:
            self.fault(row, self.columns[column], str(refusal))

    def _filled(self, row: Row, sheet: Sheet, given: dict[str, str]) -> Sheet | None:
        rules, meanings = runtime.rules_for(sheet), self.meanings[sheet.ruleset]
        headings: dict[str, str] = {}
        for heading in (heading for heading in given if heading not in OWN_COLUMNS):
            if heading not in meanings:
                if given[heading] != "0":
                    self.fault(row, self.columns[heading], f"A {rules.title} sheet has no such thing. Leave it blank.")
            elif (first := headings.setdefault(meanings[heading], heading)) != heading:
                self.fault(row, self.columns[heading], f"Column {letters(self.columns[first])} gives that already.")
        try:
            return roster.filled(sheet, rules, {key: given[heading] for key, heading in headings.items()})
        except roster.BadCells as bad:
            for key, cause in bad.causes.items():
                self.fault(row, self.columns[headings[key]], cause)
            return None
