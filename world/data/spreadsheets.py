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
COLUMN_LIMIT = 2000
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


def read(text: str, score: Callable[[Sequence[str]], int], row_limit: int) -> list[Row]:
    """The rows that hold anything, split so that an early one has the best score; or none, if none scores."""
    declared = _DECLARED.match(text)
    text = text[declared.end() :] if declared else text
    best, separator = 0, ""
    for candidate in declared[1] if declared else SEPARATORS:
        for cells in islice(_split(text, candidate, strict=False), HEADER_WITHIN):
            if (points := score([_plain(cell) for cell in cells[:COLUMN_LIMIT]])) > best:
                best, separator = points, candidate
    if not best:
        return []
    # Measured first, since tidying cells costs a hundred times as much.
    if (count := sum(map(any, _split(text, separator)))) > row_limit:
        raise Refusal(f"It has {count:,} rows, which is over the limit of {row_limit:,}. Split it.")
    rows = (tidied(number, cells) for number, cells in enumerate(_split(text, separator), 1) if any(cells))
    return [row for row in rows if any(row.cells)]


def tidied(number: int, cells: list[str]) -> Row:
    if any(islice(cells, COLUMN_LIMIT, None)):
        raise Refusal(f"Row {number} has over {COLUMN_LIMIT:,} columns. Look there for a missing line break.")
    return Row(number, [cell and _plain(cell) for cell in cells[:COLUMN_LIMIT]])


def write(rows: Iterable[Sequence[str]]) -> str:
    """The mark at the start tells Excel that it is UTF-8, and an apostrophe keeps a cell from being a formula."""
    text = io.StringIO()
    tidy = ([one_line(cell) for cell in row] for row in rows)
    # Quoted, so that a program that splits on semicolons finds no cell inside a cell.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerows([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in tidy)
    return f"\ufeff{text.getvalue()}"


def _split(text: str, separator: str, *, strict: bool = True) -> Iterable[list[str]]:
    number = 0
    # Spaces after a closing quote are forgiven; a quote that never closes would swallow the rows below.
    text = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', text, flags=re.M) if strict else text
    try:
        for cells in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict):
            number += 1
            yield cells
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
