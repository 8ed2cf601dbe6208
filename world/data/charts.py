"""Laying a game's own data files over the shipped ones."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from ..mechanics.charts import ChartFault, Charts
from ..mechanics.npcs import templates
from ..mechanics.rulesets import RULESETS
from ..mechanics.words import fold, quoted, suggestion
from . import renames
from .faults import complaints
from .files import DataError, Document, Fault, Location, read, read_shipped

FORMAT = 1
REMOVE = "remove"
FAULT_LIMIT = 20
_HEADER = ("ruleset", "format")


def files_in(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith((".", "~")) and path.is_file()
    )


@cache
def shipped(ruleset: str) -> tuple[Document, ...]:
    return tuple(read_shipped(path) for path in files_in(Path(__file__).parent / ruleset))


def read_all(paths: Iterable[Path]) -> list[Document]:
    """Read the files and their headers, reporting every one that is at fault."""
    documents = []
    faults: list[Fault] = []
    for path in paths:
        try:
            document = read(path)
            ruleset_of(document)
            documents.append(document)
        except DataError as error:
            faults += error.faults
    if faults:
        raise DataError(*faults)
    return documents


def ruleset_of(document: Document) -> str:
    name = fold(str(document.data.get("ruleset") or ""))
    if name not in RULESETS:
        cause = f"there is no ruleset called {quoted(name)}." if name else "needs a line such as 'ruleset: lost'."
        raise DataError(document.fault(("ruleset",), f"{cause} {suggestion(name, RULESETS)}"))
    if (version := document.data.get("format", FORMAT)) not in (FORMAT, str(FORMAT), f"{FORMAT}.0"):
        cause = f"format {quoted(str(version))} is not one that this version reads. It reads format {FORMAT}."
        raise DataError(document.fault(("format",), cause))
    return name


def load(ruleset: str, own: Sequence[Document] = ()) -> Charts:
    """The ruleset's charts. Later files win, field by field."""
    documents = [*shipped(ruleset), *(document for document in own if ruleset_of(document) == ruleset)]
    data: dict[str, Any] = {}
    for document in documents:
        data = _merged(data, {key: value for key, value in document.data.items() if key not in _HEADER})
    schema = RULESETS[ruleset].charts_type
    try:
        former_names = renames.gather(data)
        charts = schema.model_validate({**data, "former names": former_names})
    except ChartFault as fault:
        raise DataError(_placed(documents, tuple(map(str, fault.path)), str(fault))) from None
    except ValidationError as error:
        first = islice(complaints(error, schema), FAULT_LIMIT)
        raise DataError(*(_placed(documents, *complaint) for complaint in first)) from None
    # The shipped NPCs are tested, but a game's own files can break them.
    has_own = len(documents) > len(shipped(ruleset))
    if has_own and (faults := list(islice(_npc_faults(ruleset, charts, documents), FAULT_LIMIT))):
        raise DataError(*faults)
    return charts


def _npc_faults(ruleset: str, charts: Charts, documents: Sequence[Document]) -> Iterator[Fault]:
    rules = RULESETS[ruleset](charts, RULESETS[ruleset].options_type())
    checks = [partial(templates.check, rules, charts.npcs, key) for key in charts.npcs]
    checks += [partial(templates.check_encounter, rules, charts.npcs, *pair) for pair in charts.encounters.items()]
    for check in checks:
        try:
            check()
        except ChartFault as fault:
            yield _placed(documents, tuple(map(str, fault.path)), str(fault))


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        if isinstance(value, str) and fold(value) == REMOVE and key in base:
            del merged[key]
        elif isinstance(value, dict):
            merged[key] = _merged(base[key] if isinstance(base.get(key), dict) else {}, value)
        elif value is not None or not isinstance(base.get(key), dict):
            merged[key] = value
    return merged


def _placed(documents: Sequence[Document], location: Location, cause: str) -> Fault:
    """Blame the last file that speaks of the most of this location."""
    folded = tuple(fold(part) for part in location)
    cause = f"{' > '.join(folded)}: {cause}" if folded else cause
    for depth in range(len(folded), 0, -1):
        for document in reversed(documents):
            if folded[:depth] in document.lines:
                return document.fault(folded, cause)
    return documents[-1].fault((), cause)
