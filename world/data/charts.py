"""Laying a game's own data files over the shipped ones."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from ..mechanics.charts import Charts
from ..mechanics.npcs import checking
from ..mechanics.rulesets import RULESETS
from ..mechanics.schema import Chart, ChartFault
from ..mechanics.words import fold, quoted, suggestion
from . import precedence, renames
from .faults import complaints
from .files import DataError, Document, Fault, Location, read, read_shipped

FORMAT = 1
REMOVE = "remove"
FAULT_LIMIT = 50
PRUNING_ROUNDS = 4
_BLANK_LINE = {"modify": "dice", "by": 0}
HEADER = ("ruleset", "format")
Shape = TypeVar("Shape", bound=Chart)


def files_in(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith((".", "~")) and path.is_file()
    )


@cache
def shipped(ruleset: str) -> tuple[Document, ...]:
    """Those in sub-folders come last."""
    folder = Path(__file__).parent / ruleset
    return tuple(read_shipped(path) for path in sorted(files_in(folder), key=lambda path: path.parent != folder))


def _gives_way(document: Document, ruleset: str) -> bool:
    return Path(document.file).parent.name != ruleset and any(document is each for each in shipped(ruleset))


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


def load(ruleset: str, own: Sequence[Document] = (), idle: list[Fault] | None = None) -> Charts:
    """The ruleset's charts. Later files win, field by field.

    Given `idle`, a word that only makes its line do nothing goes there, and stops no game that was running with it.
    """
    relevant = [document for document in own if ruleset_of(document) == ruleset]
    return _loaded(ruleset, [*shipped(ruleset), *relevant], idle) if relevant else _as_shipped(ruleset)


@cache
def _as_shipped(ruleset: str) -> Charts:
    return _loaded(ruleset, shipped(ruleset), None)


def laid_together(ruleset: str, own: Sequence[Document]) -> dict[str, Any]:
    """The data as it is written, before it is given its shapes."""
    documents = [*shipped(ruleset), *(each for each in own if ruleset_of(each) == ruleset)]
    data: dict[str, Any] = {}
    for document in documents:
        content = {key: value for key, value in document.data.items() if key not in HEADER}
        for theirs in documents[len(shipped(ruleset)) :] if _gives_way(document, ruleset) else ():
            content = precedence.without_rivals(content, theirs.data)
        data = _merged(data, content)
    return data


def _loaded(ruleset: str, documents: Sequence[Document], idle: list[Fault] | None) -> Charts:
    data = laid_together(ruleset, documents[len(shipped(ruleset)) :])
    try:
        data["former names"] = renames.gather(data)
    except ChartFault as misnamed:
        raise DataError(_placed(documents, tuple(map(str, misnamed.path)), str(misnamed))) from None
    charts, misshapen, left_out = shaped(RULESETS[ruleset].charts_type, data)
    faults = [_placed(documents, *complaint) for complaint in misshapen]
    # The shipped data is tested, but a game's own files can break it.
    if charts is not None and len(documents) > len(shipped(ruleset)):
        for mistake in charts.mistakes():
            fault = _placed(documents, tuple(map(str, mistake.path)), str(mistake))
            is_ours = mistake.in_effect and mistake.word and fault.file in (each.file for each in shipped(ruleset))
            if not is_ours and not (misshapen and (not mistake.word or mistake.word in left_out)):
                (idle if mistake.inert and idle is not None else faults).append(fault)
        for mistake in () if faults else _npc_mistakes(ruleset, charts, documents):
            if len(faults) >= FAULT_LIMIT:
                break
            if not _is_bearable(fault := _placed(documents, tuple(map(str, mistake.path)), str(mistake)), ruleset):
                (idle if mistake.inert and idle is not None else faults).append(fault)
    if faults or charts is None:
        raise DataError(*sorted(dict.fromkeys(faults), key=lambda fault: (fault.file, fault.line))[:FAULT_LIMIT])
    return charts


def _is_bearable(fault: Fault, ruleset: str) -> bool:
    """An NPC of ours whose power a game has replaced stops nothing: that tactic is passed over."""
    ours = next((each for each in shipped(ruleset) if each.file == fault.file), None)
    names_a_power = any(place in fault.cause for place in ("> tactics >", "> labels > contracts:"))
    return ours is not None and (_gives_way(ours, ruleset) or names_a_power)


def shaped(schema: type[Shape], data: Any) -> tuple[Shape | None, list[tuple[Location, str]], set[str]]:
    """Whatever is misshapen is left out, and named, so that the rest can be checked in the same round."""
    first: list[tuple[Location, str]] = []
    left_out: set[str] = set()
    for _ in range(PRUNING_ROUNDS):
        try:
            return schema.model_validate(data), first, left_out
        except ValidationError as error:
            found = list(complaints(error, schema))
        first = first or found[:FAULT_LIMIT]
        if len(found) > FAULT_LIMIT:
            break
        # From the end, so that a list's earlier positions still hold.
        for location, _ in reversed(found):
            data = _without(data, tuple(map(fold, location)), left_out)
    return None, first, left_out


def _without(data: Any, location: Location, left_out: set[str]) -> Any:
    """A copy without that value; or without what lacks it. A line keeps its position, as one that does nothing."""
    if isinstance(data, list) and location[0].isdigit() and int(location[0]) < len(data):
        at = int(location[0])
        return [*data[:at], *([_BLANK_LINE] if _is_a_line(data[at]) else []), *data[at + 1 :]]
    if not isinstance(data, dict) or not location or location[0] not in data:
        return data
    inner = _without(data[location[0]], location[1:], left_out) if location[1:] else data[location[0]]
    if inner is not data[location[0]]:
        return {**data, location[0]: inner}
    left_out.add(location[0])
    return {key: value for key, value in data.items() if key != location[0]}


def _is_a_line(value: Any) -> bool:
    return isinstance(value, dict) and "dice" not in value


def _npc_mistakes(ruleset: str, charts: Charts, documents: Sequence[Document]) -> Iterator[ChartFault]:
    rules = RULESETS[ruleset](charts, RULESETS[ruleset].options_type())
    in_game = {key for each in documents if each.in_game for key in each.data.get("encounters") or ()}
    for key in charts.npcs:
        yield from checking.of_template(rules, charts.npcs, key)
    for key in charts.encounters.keys() - in_game:
        yield from checking.of_encounter(rules, charts.npcs, key, charts.encounters[key])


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
