"""Reading one YAML file, however it was saved, and remembering the line of every value."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from charset_normalizer import from_bytes
from yaml import MappingNode, MarkedYAMLError, Node, YAMLError

from ..mechanics.prose import titled
from ..mechanics.words import fold, has_accents
from . import slips
from .yaml_1_2 import Loader

SIZE_LIMIT = 256 * 1024
VALUE_LIMIT = 50_000
EXPANDED_LIMIT = 2_000_000
"""Characters, with every alias written out."""
DEPTH_LIMIT = 20

Location = tuple[str, ...]
"""The keys and list positions that lead to a value."""

_TOO_FAR = "its aliases expand too far. Write the values out, or use fewer."
_NO_LETTER = "has a backslash code that is no letter. Type the letter itself, or use 'single' quotation marks."
_NAMED = (("npcs",), ("powers",), ("traits",), ("conditions",), ("cantrips",))
"""The sections whose entries can have a `name`, which keeps the accents that their keys lose."""
_NARROW, _WIDE = ["utf_8", "cp1252"], ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]


@dataclass(frozen=True)
class Fault:
    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class DataError(Exception):
    def __init__(self, *faults: Fault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


@dataclass
class Document:
    """Values are text, None, lists and dicts: the schema decides what is a number. Keys are folded."""

    file: str
    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[Location, int] = field(default_factory=dict)
    in_game: bool = False
    """It was written in the game, so its encounters may name NPCs that no file has."""

    def fault(self, location: Location, cause: str) -> Fault:
        while location and location not in self.lines:
            location = location[:-1]
        return Fault(self.file, self.lines.get(location, 1), cause)


def decode(raw: bytes, encoding: str = "") -> str:
    """Text from bytes as editors and spreadsheets save them. It raises `UnicodeError` for anything else."""
    readings = (
        [raw.decode(encoding)]
        if encoding
        else from_bytes(raw, cp_isolation=_WIDE if b"\0" in raw else _NARROW, threshold=10)
    )
    # Any bytes are cp1252, and in a short file that can look the likelier: it comes last.
    for reading in sorted(readings, key=lambda each: getattr(each, "encoding", "") == "cp1252"):
        return str(reading).lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    raise UnicodeError


def read(path: Path) -> Document:
    try:
        with path.open("rb") as file:
            raw = file.read(SIZE_LIMIT + 1)
        text = decode(raw) if len(raw) <= SIZE_LIMIT else " " * (SIZE_LIMIT + 1)
    except OSError as error:
        raise DataError(Fault(str(path), 1, f"cannot be read: {error.strerror}")) from None
    except UnicodeError:
        raise DataError(Fault(str(path), 1, "is not text. Save it as UTF-8.")) from None
    return parse(text, str(path))


def read_shipped(path: Path) -> Document:
    """As `read`, through libyaml and without the guards, which take fifteen times as long."""
    document = Document(str(path))
    root = yaml.compose(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    document.data = _Reader(document).value(root, ())
    return document


def parse(text: str, name: str, expanded_limit: int = EXPANDED_LIMIT) -> Document:
    if len(text) > SIZE_LIMIT:
        raise DataError(Fault(name, 1, f"is over the limit of {SIZE_LIMIT // 1024} KiB. Split it into several files."))
    document = Document(name)
    text = text.replace("\u00a0", " ").replace("\r\n", "\n").replace("\r", "\n")
    root = _compose(text, name)
    if not isinstance(root, MappingNode):
        raise DataError(Fault(name, 1, "must hold 'name: value' lines, starting with one such as 'ruleset: lost'."))
    document.data = _Reader(document, text.split("\n"), expanded_limit).value(root, ())
    return document


def _compose(text: str, name: str) -> Node | None:
    if declared := re.search(r"^%YAML[ \t]+(?!1\.[12]\b)", text, re.M):
        line = text.count("\n", 0, declared.start()) + 1
        raise DataError(Fault(name, line, "names a version of YAML other than 1.1 or 1.2. Delete that line."))
    try:
        depth = 0
        for event in yaml.parse(text, Loader):
            kind = type(event).__name__
            depth += kind in ("MappingStartEvent", "SequenceStartEvent")
            depth -= kind in ("MappingEndEvent", "SequenceEndEvent")
            if depth > DEPTH_LIMIT:
                line = event.start_mark.line if event.start_mark else 0
                raise DataError(Fault(name, line + 1, f"nests more than {DEPTH_LIMIT} deep."))
        root: Node | None = yaml.compose(text, Loader)
        return root
    except MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        if "\t" in "".join(text.splitlines()[line : line + 1]):
            cause = "has a tab. YAML is indented with spaces."
        elif "mapping values are not allowed" in str(error.problem):
            cause = 'has a colon inside its text. Check the indent, or put the text in quotation marks: "Listen: run"'
        else:
            cause = f"is not valid YAML: {error.problem}. Check the indent, and quote text that holds ':' or ','."
        raise DataError(Fault(name, line + 1, cause)) from None
    except YAMLError as error:
        line = text.count("\n", 0, getattr(error, "position", 0)) + 1
        raise DataError(Fault(name, line, "holds a control character. Retype that line.")) from None
    except (ValueError, OverflowError):
        line = text.count("\n", 0, max(0, text.find("\\U"))) + 1
        raise DataError(Fault(name, line, _NO_LETTER)) from None


class _Reader:
    def __init__(self, document: Document, source: Sequence[str] = (), room: float = math.inf) -> None:
        """With the lines of its source, it looks for slips."""
        self.document, self.source, self.room = document, source, room
        self.values = 0

    def value(self, node: Any, location: Location) -> Any:
        self._count(node, location)
        if node.id == "mapping" and (sentence := slips.sentence_with_a_colon(node, location, self.source)):
            return sentence
        if node.id == "mapping":
            return self._mapping(node, location)
        if self.source:
            slip = (
                slips.in_list(node, location) if node.id == "sequence" else slips.in_text(node, location, self.source)
            )
            if slip:
                raise DataError(Fault(self.document.file, slip[0] + 1, slip[1]))
        if node.id == "sequence":
            for at, item in enumerate(node.value):
                self.document.lines[(*location, str(at))] = item.start_mark.line + 1
            return [self.value(item, (*location, str(at))) for at, item in enumerate(node.value)]
        return None if str(node.tag).endswith(":null") else node.value.replace("\u2212", "-").strip()

    def _count(self, node: Any, location: Location) -> None:
        self.values += 1
        self._take_room(node)
        if self.values > VALUE_LIMIT or len(location) > DEPTH_LIMIT:
            self._refuse(node, _TOO_FAR)

    def _take_room(self, node: Any) -> None:
        if node.id == "scalar" and self.source:
            self.room -= len(node.value)
            if self.room < 0:
                self._refuse(node, _TOO_FAR)
            if re.search("[\0\ud800-\udfff]", node.value):
                self._refuse(node, _NO_LETTER)

    def _mapping(self, node: Node, location: Location) -> dict[str, Any]:
        inherited: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key_node, value_node in node.value:
            if not isinstance(key_node.value, str):
                self._refuse(key_node, "a name must be plain text.")
            self._take_room(key_node)
            if key_node.value == "<<":
                merged = self.value(value_node, (*location, "<<"))
                for source in merged if isinstance(merged, list) else [merged]:
                    if not isinstance(source, dict):
                        self._refuse(key_node, "'<<' takes an alias of a block of 'name: value' lines.")
                    inherited = source | inherited
                continue
            key = fold(key_node.value)
            if key in own:
                first = self.document.lines[(*location, key)]
                self._refuse(key_node, f"'{key}' is given twice, first on line {first}. Keep one.")
            self.document.lines[(*location, key)] = key_node.start_mark.line + 1
            own[key] = entry = self.value(value_node, (*location, key))
            is_named = location in _NAMED or location[::2] == ("labels", "choices")
            if is_named and isinstance(entry, dict) and has_accents(key_node.value):
                entry.setdefault("name", titled(key_node.value))
        return inherited | own

    def _refuse(self, node: Node, cause: str) -> None:
        raise DataError(Fault(self.document.file, node.start_mark.line + 1, cause))
