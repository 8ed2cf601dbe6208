"""What staff have written in the game, laid over the data files as one more of them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import yaml

from ..mechanics.schema import as_list
from ..mechanics.words import fold
from . import charts, files
from .files import DataError, Document, Fault, Location

NAME = "homebrew"
_CHOICES = "choices"


@dataclass(frozen=True)
class Piece:
    """One Merit, kith, encounter or the like."""

    ruleset: str
    path: Location
    text: str
    """Its value, as YAML."""

    @property
    def key(self) -> str:
        return " > ".join(self.path)

    @property
    def value(self) -> Any:
        return _read(self.text)


class _Dumper(yaml.SafeDumper):
    """Our reader takes every value as text, so a number needs no quotation marks."""

    yaml_implicit_resolvers: Any = {}

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_str(self, data: str) -> Any:
        """Text that the reader would take for a slip, or for nothing, is quoted."""
        is_plain = re.fullmatch(r"[^,#]*[^,#.!?]", data) and data.lower() not in ("null", "~", "<<")
        return self.represent_scalar("tag:yaml.org,2002:str", data, None if is_plain else '"')


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(int, lambda dumper, data: dumper.represent_str(str(data)))
_Dumper.add_representer(bool, lambda dumper, data: dumper.represent_str(str(data).lower()))
_Dumper.add_implicit_resolver("tag:yaml.org,2002:null", re.compile("^null$"), ["n"])


def as_yaml(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000, default_flow_style=None)


@lru_cache(maxsize=2048)
def _read(text: str) -> Any:
    return files.parse(text, NAME).data["value"]


def piece(ruleset: str, path: Location, value: Any) -> Piece:
    return Piece(ruleset, path, as_yaml({"value": value}))


def pieces_in(ruleset: str, data: dict[str, Any]) -> Iterator[Piece]:
    """All but its NPCs, which are templates."""
    for path, value in entries_in(data):
        if path[0] != "npcs":
            yield piece(ruleset, path, value)


def entries_in(data: dict[str, Any]) -> Iterator[tuple[Location, Any]]:
    for section, entries in data.items():
        if section not in charts.HEADER and not isinstance(entries, dict | None):
            yield (section,), entries
        for key, value in entries.items() if isinstance(entries, dict) else ():
            if section == "labels" and isinstance(value, dict) and isinstance(value.get(_CHOICES), dict):
                if rest := {name: each for name, each in value.items() if name != _CHOICES}:
                    yield (section, key), rest
                yield from (((section, key, _CHOICES, name), each) for name, each in value[_CHOICES].items())
            else:
                yield (section, key), value


def value_at(data: Any, path: Location) -> Any:
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def is_removal(value: Any) -> bool:
    return isinstance(value, str) and fold(value) == charts.REMOVE


def former_paths(each: Piece) -> list[Location]:
    was = each.value.get("was", ()) if isinstance(each.value, dict) else ()
    return [(*each.path[:-1], fold(name)) for name in as_list(was) if isinstance(name, str)]


def as_whole(each: Piece, own: Sequence[Document]) -> Piece:
    """It is all of its entry, so whatever else a file says there is removed."""

    def without_the_rest(wanted: Any, merged: Any) -> Any:
        if not (isinstance(wanted, dict) and isinstance(merged, dict)):
            return wanted
        rest = dict.fromkeys((key for key in merged if key not in wanted), charts.REMOVE)
        return {key: without_the_rest(value, merged.get(key)) for key, value in wanted.items()} | rest

    merged = value_at(charts.laid_together(each.ruleset, [*own, as_document(each.ruleset, [each])]), each.path)
    # A line's choices are pieces of their own.
    is_a_line = each.path[0] == "labels" and len(each.path) == 2
    return each if is_a_line else piece(each.ruleset, each.path, without_the_rest(each.value, merged))


def nested(pieces: Iterable[Piece]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for each in sorted(pieces, key=lambda each: len(each.path)):
        holder = data
        for key in each.path[:-1]:
            holder[key] = dict(holder[key]) if isinstance(holder.get(key), dict) else {}
            holder = holder[key]
        holder[each.path[-1]] = each.value
    return data


def as_document(ruleset: str, pieces: Sequence[Piece]) -> Document:
    """A fault's line is the place of its piece, from 1."""
    lines = {path: at for at, each in enumerate(pieces, 1) for path in _paths(each.path, each.value)}
    return Document(NAME, {"ruleset": ruleset, **nested(pieces)}, lines, in_game=True)


def _paths(path: Location, value: Any) -> Iterator[Location]:
    yield path
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, each in inner:
        yield from _paths((*path, str(key)), each)


_last_checked: list[tuple[Sequence[Document], list[Piece], Any]] = []


def note_checked(own: Sequence[Document], pieces: Sequence[Piece], made: Any) -> None:
    """So that a save does not make the charts again that its check has just made."""
    _last_checked[:] = [(own, list(pieces), made)]


def load(ruleset: str, own: Sequence[Document], pieces: Sequence[Piece]) -> tuple[Any, dict[Piece, str]]:
    """The charts, and the pieces that had to be set aside, since a change of files must not stop the game."""
    for files_then, pieces_then, made in _last_checked:
        if pieces and files_then is own and pieces_then == list(pieces):
            return made, {}
    aside = {each: cause for each in pieces if (cause := _unreadable(each))}
    pieces = [each for each in pieces if each not in aside]
    while pieces:
        try:
            return charts.load(ruleset, [*own, as_document(ruleset, pieces)], list[Fault]()), aside
        except DataError as error:
            blamed = {pieces[each.line - 1]: each.cause for each in reversed(error.faults) if each.file == NAME}
            aside |= blamed or dict.fromkeys(pieces, error.faults[0].cause)
            pieces = [each for each in pieces if each not in aside]
    return None, aside


def _unreadable(each: Piece) -> str:
    """It may have come in an export that was changed by hand."""
    try:
        each.value  # noqa: B018
    except (DataError, KeyError):
        return "its text cannot be read"
    return "" if each.path and each.path[0] not in charts.HEADER else "it names no section"
