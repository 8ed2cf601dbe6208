"""A staff roster: a character a row."""

import difflib
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ...data import spreadsheets, workbooks
from ...data.spreadsheets import Row, letters
from ...mechanics import roster
from ...mechanics.errors import Refusal
from ...mechanics.labelled import as_digits
from ...mechanics.prose import listed
from ...mechanics.ruleset import Ruleset
from ...mechanics.sheet import Sheet
from ...mechanics.words import choose, fold, number, quoted, straighten
from ..kernel import people, runtime, sheet_store
from .arrival import SHEET_LIMIT, Reading, namesakes, require_free
from .findings import Findings

NAME, ACCOUNT, RULESET, STATUS, NAMESAKE = OWN_COLUMNS = ("name", "account", "ruleset", "approval", "namesake")
HEADER_LIMIT = 100
STATUSES = ("draft", "submitted", "approved")
_SPELLINGS = {"character": NAME, "character name": NAME, "char": NAME, "pc": NAME, "rules": RULESET}
_IN_WORDS = {"status": STATUS, "touchstone": "touchstones"}
"""Merits whose names mean something else over a column of words."""
_OF_ANY_ROSTER = ("player", "age", "race", "template", "notes", "motley", "created", "last seen", "type", "sex")
"""Never slips for one of ours."""
_SAYS_NATURE = ("species", "template", "race")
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


def read(source: str | bytes, reading: Reading, ignoring: Collection[str] = ()) -> None:
    """From text, or a workbook."""
    meanings = {key: roster.columns(rules) for key, rules in runtime.rulebook().rulesets.items()}
    known = {*OWN_COLUMNS, *(heading for each in meanings.values() for heading in each)}

    def score(cells: Sequence[str]) -> int:
        headings = {_heading(cell) for cell in cells if cell and not cell.isdigit()}
        return len(headings & known) if NAME in headings else 0

    limit = SHEET_LIMIT + SHEET_LIMIT // 10
    if isinstance(source, str):
        rows = spreadsheets.read(source, score, limit)
    else:
        rows = workbooks.read(source, score, limit, reading.notices)
        rows = [Row(row.number, [people.MARKS.sub("", cell) for cell in row.cells]) for row in rows]
    if not rows:
        raise Refusal(f"None of its first {spreadsheets.HEADER_WITHIN} rows is a header with a column called Name.")
    tables = _blocks(rows, score, reading.notices)
    reading.require_size(sum(len(under) for _, under in tables))
    findings = Findings()
    for header, under in tables:
        table, faults = _Table(reading, findings, header, meanings), len(findings.faults)
        table.choose_columns(under, set(map(_heading, ignoring)))
        for row in [] if len(findings.faults) > faults else under:
            table.read_row(row)
    findings.report(reading)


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


def _by_its_cells(heading: str, cells: list[str], rulesets: list[Ruleset[Any]], known: set[str]) -> str:
    """Some headings mean different things over different cells."""
    words = {fold(cell) for cell in cells if _is_words(cell)}
    if heading in _IN_WORDS and words:
        return _IN_WORDS[heading]
    for charts in (rules.charts for rules in rulesets):
        if heading in _SAYS_NATURE and heading not in known and "nature" in charts.labels and words:
            choices = charts.labels["nature"].choices
            natures = {*choices, *(alias for choice in choices.values() for alias in choice.aliases)}
            return "nature" if words <= natures else heading
        is_all_words = words and not any(as_digits(cell).isdigit() for cell in cells if cell)
        if is_all_words and heading in charts.traits and charts.kind_of(heading).optional:
            return ""
    return heading


def _nearest(heading: str, known: set[str], rulesets: list[Ruleset[Any]]) -> str:
    """Merits are too many for a likeness to one to mean anything, unless it is close."""
    rare = {key for rules in rulesets for key in rules.charts.traits if rules.charts.kind_of(key).optional}
    near = difflib.get_close_matches(heading[:60], sorted(known - rare), n=1, cutoff=0.75)
    near = near or difflib.get_close_matches(heading[:60], sorted(rare), n=1, cutoff=0.85)
    return next(
        iter(near or sorted(each for each in known - rare if len(heading) > 2 and each.startswith(heading))), ""
    )


class _Table:
    def __init__(self, reading: Reading, findings: Findings, header: Row, meanings: dict[str, dict[str, str]]) -> None:
        self.reading, self.findings, self.header, self.meanings = reading, findings, header, meanings
        self.columns: dict[str, int] = {}

    def fault(self, row: Row, column: int, cause: str) -> None:
        heading = self.header.cells[column] if column < len(self.header.cells) else ""
        name = "".join(row.cells[self.columns[NAME] :][:1]) if NAME in self.columns else ""
        self.findings.fault(row.number, f"column {letters(column)}{f' ({heading})' * bool(heading)}", cause, name)

    def _rulesets(self, rows: list[Row]) -> list[Ruleset[Any]]:
        """Those that its rows can be of."""
        headings, named = [*map(_heading, self.header.cells)], set[str]()
        for row in rows:
            cells = dict(zip(headings, row.cells, strict=False))
            with suppress(Refusal):
                resident = (
                    None
                    if cells.get(RULESET)
                    else self.reading.residents.named(cells.get(NAME, ""), cells.get(ACCOUNT, ""))
                )
                usual = sheet_store.rules_of(resident).key if resident else runtime.default_ruleset().key
                named.add(choose(cells.get(RULESET) or usual, self.meanings, "ruleset"))
        return [runtime.ruleset(key) for key in sorted(named) or self.meanings]

    def choose_columns(self, rows: list[Row], ignoring: set[str]) -> None:
        """A heading that is nearly one of ours is a mistake. Any other is the staff's own business."""
        rulesets, left_out, worked_out = self._rulesets(rows), [], []
        known = {*OWN_COLUMNS, *(heading for rules in rulesets for heading in self.meanings[rules.key])}
        foreign = {*_OF_ANY_ROSTER, *(heading for each in self.meanings.values() for heading in each)} - known
        for at, cell in enumerate(self.header.cells):
            heading = _heading(cell)
            if not heading or heading in ignoring - {NAME}:
                continue
            heading = _by_its_cells(heading, ["".join(row.cells[at : at + 1]) for row in rows], rulesets, known)
            if heading in self.columns:
                self.fault(self.header, at, f"Column {letters(self.columns[heading])} is that already.")
            elif heading in known:
                self.columns[heading] = at
            elif any(word in rules.derived_columns for rules in rulesets for word in heading.split()):
                worked_out.append(f"{letters(at)} ({cell})")
            elif heading and heading not in foreign and (near := _nearest(heading, known, rulesets)):
                self.fault(self.header, at, f"Did you mean {near}? If not, add --ignore {quoted(cell)}.")
            else:
                left_out.append(f"{letters(at)} ({cell})")
        if left_out:
            self.reading.notices.append(f"These columns are no part of a sheet, and are left out: {listed(left_out)}.")
        if worked_out:
            self.reading.notices.append(
                f"The rules work these columns out, so they are left out: {listed(worked_out)}."
            )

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
        remarks: roster.Remarks = []
        try:
            sheet = roster.filled(sheet, rules, {key: given[heading] for key, heading in headings.items()}, remarks)
        except roster.BadCells as bad:
            for key, cause in sorted(bad.causes.items(), key=lambda each: self.columns[headings[each[0]]]):
                self.fault(row, self.columns[headings[key]], cause)
            return None
        for remark, words in remarks:
            self.findings.remark(row.number, remark, words)
        return sheet
