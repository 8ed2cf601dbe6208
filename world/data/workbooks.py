"""Tables from .xlsx workbooks."""

import io
import warnings
import zipfile
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any

from ..mechanics.errors import Refusal
from ..mechanics.prose import listed
from ..mechanics.words import one_line, quoted
from .spreadsheets import COLUMN_LIMIT, HEADER_WITHIN, Row, letters, tidied

UNPACKED_LIMIT = 128 * 1024 * 1024
CELL_LIMIT = 4_000_000


def read(raw: bytes, score: Callable[[Sequence[str]], int], row_limit: int, notices: list[str]) -> list[Row]:
    """The rows of the tab whose header has the best score; or none, if none scores."""
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            if sum(each.file_size for each in archive.infolist()) > UNPACKED_LIMIT:
                raise Refusal(f"Unpacked, it is over the limit of {UNPACKED_LIMIT // 2**20} MiB. Split it.")
            return _best_tab(raw, score, row_limit, notices)
    except Refusal:
        raise
    except Exception:  # noqa: BLE001 - openpyxl raises whatever its parsers do
        raise Refusal("It is not an .xlsx workbook that can be read. Save it again as .xlsx, or as CSV.") from None


def _best_tab(raw: bytes, score: Callable[[Sequence[str]], int], row_limit: int, notices: list[str]) -> list[Row]:
    # Here, since it takes a fifth of a second to import.
    from openpyxl import load_workbook

    values, formulas = (load_workbook(io.BytesIO(raw), read_only=True, data_only=each) for each in (True, False))
    points = {
        tab.title: max((score(_texts(cells)) for cells in islice(_cells(tab), HEADER_WITHIN)), default=0)
        for tab in values.worksheets
    }
    best = max(points, key=points.__getitem__)
    if not points[best]:
        return []
    if others := [quoted(title) for title in points if title != best]:
        notices.append(f"The tab {quoted(best)} is read. These are left out: {listed(others[:20])}.")
    rows: list[Row] = []
    cells_seen = 0
    for number, (cells, typed) in enumerate(zip(_cells(values[best]), _cells(formulas[best]), strict=False), 1):
        cells_seen += len(cells) + 1
        if len(rows) > row_limit or cells_seen > CELL_LIMIT:
            raise Refusal(f"It has over {row_limit:,} rows or {CELL_LIMIT:,} cells, which is the limit. Split it.")
        rows += [tidied(number, _texts(cells))] if any(cell is not None for cell in cells) else []
        blanks = [
            at for at, pair in enumerate(zip(cells, typed, strict=False)) if pair[0] is None and pair[1] is not None
        ]
        if blanks and not any(each.startswith("Formulas") for each in notices):
            notices.append(f"Formulas with no saved result, as in {letters(blanks[0])}{number}, count as blank.")
    return [row for row in rows if any(row.cells)]


def _cells(tab: Any) -> Any:
    """Some programs write a wrong extent, or the whole grid's."""
    tab.reset_dimensions()
    return (cells[: COLUMN_LIMIT + 1] for cells in tab.iter_rows(values_only=True))


def _texts(cells: Sequence[Any]) -> list[str]:
    """A line break in a cell parts the items of a list."""
    return ["" if cell is None else one_line("; ".join(filter(str.strip, str(cell).splitlines()))) for cell in cells]
