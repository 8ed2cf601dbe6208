"""Listing, changing and deleting homebrew, one entry at a time."""

from typing import Any

from ...data import files, homebrew
from ...data.charts import REMOVE
from ...data.files import DataError
from ...data.homebrew import Piece
from ...mechanics import trial
from ...mechanics.errors import Refusal
from ...mechanics.events import Audience, note
from ...mechanics.pages import Heading, Page, Table, Text, Title, hint
from ...mechanics.prose import listed, titled
from ...mechanics.words import choose, fold, has_accents
from ..characters import data_in_use
from ..kernel import records, runtime, sheet_store
from ..kernel.access import Standing
from ..kernel.action import act
from ..kernel.catalogue import SavedTemplate
from ..kernel.people import Character
from ..npcs import editing
from . import starters, text, versions
from .record import Brew

_OPENED = {path[0] for path, _ in starters.KINDS.values()}


def names(actor: Character) -> list[str]:
    Standing(actor).require_builder("see the homebrew's text")
    return [f"{each.ruleset}/{each.key}" for each in runtime.rulebook().written.pieces]


def show_all(actor: Character) -> Page:
    """For anybody, since these are the rules that they play by. Encounters are a builder's secret."""
    rulebook, standing = runtime.rulebook(), Standing(actor)
    page: Page = [Title("Homebrew")]
    for key, rules in rulebook.rulesets.items():
        sections: dict[str, list[str]] = {}
        for each in rulebook.written.of(key):
            if each.path[0] != "encounters" or standing.builds:
                name = each.path[-1] + " (set aside)" * (each in rulebook.set_aside)
                sections.setdefault(each.path[1 if len(each.path) > 2 else 0], []).append(name)
        rows = [(titled(section), ", ".join(named)) for section, named in sections.items()]
        page += [Heading(rules.title), Table(rows)] if rows else []
    advice = "'homebrew <name>' shows one. See help homebrew." if standing.builds else "'info <name>' explains one."
    return [*page, hint(advice) if page[1:] else Text("This game has none.")]


def export(actor: Character, name: str = "") -> str:
    """One entry, even a shipped one; or with no name, or a ruleset's, all of its homebrew and saved NPCs."""
    Standing(actor).require_builder("see the homebrew's text")
    rulebook = runtime.rulebook()
    if is_whole := not name or fold(name) in rulebook.rulesets:
        ruleset = fold(name) or sheet_store.read(actor).ruleset
        if not (pieces := rulebook.written.of(ruleset)):
            raise Refusal(f"This game has no {rulebook.rulesets[ruleset].title} homebrew. Name another ruleset.")
    else:
        pieces = [_find(actor, name)]
    ruleset = pieces[0].ruleset
    data = homebrew.nested(pieces) | ({"npcs": npcs} if is_whole and (npcs := _saved_templates(ruleset)) else {})
    # A stamp says that its entry is given whole, which a stored piece need not be.
    keys = [*(each.key for each in pieces if not is_whole), *data.get("npcs", ())]
    return text.written_out(ruleset, data) + "".join(versions.stamp(ruleset, key) for key in keys)


def try_out(actor: Character, name: str) -> Page:
    Standing(actor).require_builder("try homebrew")
    found = _find(actor, name)
    return trial.page(runtime.ruleset(found.ruleset), found.path)


def add(actor: Character, kind: str, name: str, fields: str) -> None:
    """`fields` are YAML, on one line. `kind` may have a ruleset and a slash before it."""
    Standing(actor).require_builder("write homebrew")
    typed, _, kind = kind.rpartition("/")
    ruleset = choose(typed, runtime.rulebook().rulesets, "ruleset") if typed else sheet_store.read(actor).ruleset
    path, usual = starters.KINDS[choose(kind, starters.KINDS, "kind of homebrew")]
    value = _parsed(f"{{{fields}}}" if not fields.startswith("{") else fields)
    if homebrew.value_at(runtime.rulebook().as_written(ruleset), (*path, fold(name))) is not None:
        raise Refusal(
            f"There is already an entry called {fold(name)}. Change it with homebrew/set, or use another name."
        )
    named = {"name": titled(name)} if has_accents(name) and path[0] not in ("weapons", "armor", "encounters") else {}
    _save(actor, "homebrew/add", homebrew.piece(ruleset, (*path, fold(name)), {**usual, **named, **value}))


def set_field(actor: Character, name: str, field: str, value: str) -> None:
    """With no value, the field is taken out. Of an entry from a file, the whole is copied first."""
    Standing(actor).require_builder("write homebrew")
    old = _find(actor, name)
    fields = dict(old.value) if isinstance(old.value, dict) else {}
    if value:
        fields[fold(field)] = _parsed(value) if value[0] in "[{\"'" else value
    elif fields.pop(fold(field), None) is None:
        raise Refusal(f"{old.path[-1]} has no {fold(field)} to take out. 'homebrew {old.path[-1]}' shows its fields.")
    _save(actor, "homebrew/set", homebrew.piece(old.ruleset, old.path, fields))


def delete(actor: Character, name: str) -> None:
    with act(actor, "homebrew/delete", name[:200]) as action:
        action.standing.require_builder("delete homebrew")
        found = _find(actor, name)
        brew = next(
            (each for each in records.all_open(Brew) if (each.ruleset, each.path) == (found.ruleset, found.path)), None
        )
        if brew is None:
            raise Refusal(f"{found.path[-1]} is not homebrew. To be rid of it, import it with the value 'remove'.")
        if not brew.is_for_builders:
            action.standing.require_staff("change the rules")
        action.staff_only = True
        action.close(brew)
        data_in_use.require_nothing_lost(runtime.as_stored())
        is_in_a_file = homebrew.value_at(runtime.from_files().as_written(brew.ruleset), brew.path) is not None
        fate = "is back to its data file's version" if is_in_a_file else "is deleted"
        action.tell(note(Audience(people=(actor.id,)), f"{titled(brew.path[-1])} {fate}."))


def _saved_templates(ruleset: str) -> dict[str, Any]:
    saved = (each for each in records.all_open(SavedTemplate) if each.ruleset == ruleset)
    return {each.key: editing.fields_of(each.template) for each in saved}


def _save(actor: Character, kind: str, piece: Piece) -> None:
    try:
        whole = text.written_out(piece.ruleset, homebrew.nested([piece])) + versions.stamp(piece.ruleset, piece.key)
        text.load(actor, whole, replacing=True, kind=kind)
    except text.Mistakes as mistakes:
        raise Refusal(f"Nothing was saved. {' '.join(each.cause for each in mistakes.faults)}") from None


def _parsed(value: str) -> Any:
    try:
        return files.parse(f"value: {value}", "text", text.TEXT_LIMIT).data["value"]
    except DataError as error:
        raise Refusal(f"That {error.faults[0].cause}") from None


def _find(actor: Character, word: str) -> Piece:
    """The whole entry, as it is in force. The actor's own ruleset comes first, and `lost/traits > stout` is exact."""
    rulebook, own = runtime.rulebook(), sheet_store.read(actor).ruleset
    entries: dict[str, tuple[str, tuple[str, ...], Any]] = {
        f"{each.ruleset}/{each.key}": (each.ruleset, each.path, REMOVE) for each in rulebook.written.pieces
    }
    for key in rulebook.rulesets:
        for path, value in homebrew.entries_in(rulebook.as_written(key)):
            label = f"{key}/{' > '.join(path)}"
            if path[0] in _OPENED or label in entries:
                entries[label] = key, path, value
    found = [word] if word in entries else []
    name = "" if found else choose(word, {path[-1] for _, path, _ in entries.values()}, "entry")
    found += [label for label, (_, path, _) in entries.items() if path[-1] == name]
    found = [label for label in found if entries[label][0] == own] or found
    if found[1:]:
        raise Refusal(f"Several entries are called {name}. Name one in full: {listed(found, 'or')}")
    ruleset, path, value = entries[found[0]]
    aside = (each for each in rulebook.written.of(ruleset) if each.path == path and each in rulebook.set_aside)
    return next(aside, None) or homebrew.piece(ruleset, path, value)
