"""Tables as spreadsheets save them, and as they can safely open them."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from ..mechanics.errors import Refusal
from ..mechanics.words import one_line

SEPARATORS = ",;\t|:"
HEADER_WITHIN = 50
_FORMULA = re.compile(r"'*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_DECLARED = re.compile(r"(?i)\"?sep=(.)\"?\n")


@dataclass(frozen=True)
class Row:
    number: int
    """As the spreadsheet shows it."""
    cells: list[str]


def letters(column: int) -> str:
    """0 is A, and 26 is AA."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def read(text: str, score: Callable[[Sequence[str]], int]) -> list[Row]:
    """The header, and the rows under it that hold anything. The header is the early row with the best score."""
    declared = _DECLARED.match(text)
    text = text[declared.end() :] if declared else text
    best, separator, start = 0, "", 0
    for candidate in declared[1] if declared else SEPARATORS:
        for row in islice(_rows(text, candidate, strict=False), HEADER_WITHIN):
            if (points := score(row.cells)) > best:
                best, separator, start = points, candidate, row.number
    return [row for row in _rows(text, separator) if row.number >= start and any(row.cells)] if best else []


def write(rows: Iterable[Sequence[str]]) -> str:
    """The mark at the start tells Excel that it is UTF-8, and an apostrophe keeps a cell from being a formula."""
    text = io.StringIO()
    tidy = ([one_line(cell) for cell in row] for row in rows)
    # Quoted, so that a program that splits on semicolons finds no cell inside a cell.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerows([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in tidy)
    return f"\ufeff{text.getvalue()}"


def _rows(text: str, separator: str, *, strict: bool = True) -> Iterable[Row]:
    number = 0
    # Spaces after a closing quote are forgiven; a quote that never closes would swallow the rows below.
    text = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', text, flags=re.M) if strict else text
    try:
        for cells in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict):
            number += 1
            yield Row(number, [_plain(cell) for cell in cells])
    except csv.Error as error:
        if strict:
            raise Refusal(
                f"Row {number + 1} cannot be read ({error}). Look there for a stray quotation mark."
            ) from None


def _plain(cell: str) -> str:
    cell = one_line(cell.replace("\u200b", "").replace("\ufeff", ""))
    if wrapped := re.fullmatch(r'="([^"]*)"', cell):
        return wrapped[1]
    return cell[1:] if re.match(r"'\d+$", cell) or (cell[:1] == "'" and _FORMULA.match(cell)) else cell
