"""Templates and homebrew as YAML text, both ways."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any

from ...data import charts as chart_files
from ...data import files, homebrew
from ...data.files import DataError, Document, Fault
from ...data.homebrew import Piece
from ...data.rulebook import Rulebook
from ...mechanics import trial
from ...mechanics.errors import Refusal
from ...mechanics.events import Audience, note
from ...mechanics.npcs import checking
from ...mechanics.npcs.chart import Template
from ...mechanics.pages import Page
from ...mechanics.ruleset import Ruleset
from ...mechanics.schema import ChartFault
from ...mechanics.words import NAME_LIMIT, fold
from ..characters import data_in_use
from ..kernel import catalogue, records, runtime
from ..kernel.access import Standing
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..npcs import editing
from . import versions
from .record import ENCOUNTERS, Brew

FILE_LIMIT = 50
"""Entries in one text."""
TEXT_LIMIT = 20_000
"""It is read in the game's thread."""
PIECE_LIMIT = 1000
TRIAL_LIMIT = 5
_TEXT = "text"
_ONE_NAMESPACE = (("traits", "powers", "labels"), ("weapons", "armor"))


class Mistakes(Refusal):
    def __init__(self, *faults: Fault) -> None:
        self.faults = sorted(dict.fromkeys(faults), key=lambda each: each.line)[: chart_files.FAULT_LIMIT]
        super().__init__(" ".join(f"Line {fault.line}: {fault.cause}" for fault in self.faults))


@dataclass(frozen=True)
class Unsaved:
    """A text that has passed its checks."""

    rules: Ruleset[Any]
    """With its pieces laid over."""
    keys: tuple[str, ...]
    """Of its templates."""
    catalogue: dict[str, Template]
    pieces: tuple[Piece, ...]
    dropped: tuple[Piece, ...] = ()
    """Stored ones that it renames or removes."""

    @property
    def names(self) -> list[str]:
        return [*self.keys, *(each.path[-1] for each in (*self.pieces, *self.dropped))]

    @property
    def rulebook(self) -> Rulebook:
        now = runtime.rulebook()
        return replace(now, rulesets={**now.rulesets, self.rules.key: self.rules})


def written_out(ruleset: str, data: dict[str, Any]) -> str:
    return f"ruleset: {ruleset}\nformat: {chart_files.FORMAT}\n" + homebrew.as_yaml(data)


def export(actor: Character, template: str) -> str:
    Standing(actor).require_builder("export NPCs")
    rules, known, key = catalogue.find(template)
    return written_out(rules.key, {"npcs": {key: editing.fields_of(known[key])}}) + versions.stamp(rules.key, key)


def check(actor: Character, text: str) -> Unsaved:
    """It finds all that saving would, except that somebody else has saved since."""
    Standing(actor).require_builder("write NPCs and encounters")
    document, ruleset = _read(text)
    pieces, dropped = _pieces_in(document, ruleset, versions.opened_in(text))
    faults = [*_beyond_them(actor, document, (*pieces, *dropped)), *_clashes(document, pieces)]
    rules = runtime.ruleset(ruleset)
    if (pieces or dropped) and not faults:
        rules = _with_pieces(document, rules, pieces, dropped, faults)
    unsure = {each.path[-1] for each in pieces} if faults else set()
    written, misshapen = _templates_in(document, faults)
    everything = catalogue.catalogues()
    known = everything[ruleset] | written
    found = [fault for _, fault in editing.faults_in(rules, known, written)]
    found += [
        ChartFault(("npcs", key), cause) for key in written if (cause := editing.clash_of(rules, key, everything))
    ]
    for key in (each.path[-1] for each in pieces if each.path[0] == ENCOUNTERS):
        found += _of_encounter(rules, {**everything, ruleset: known}, key)
    for fault in found:
        path = tuple(fold(str(part)) for part in fault.path)
        # What leans on an entry that is at fault would only repeat that fault.
        if not any(f"'{name}'" in str(fault).lower() for name in unsure) and path[:3] not in misshapen:
            is_here = path[:2] in document.lines
            faults.append(document.fault(path, str(fault) if is_here else f"{path[1]} would not work: {fault}"))
    if faults:
        raise Mistakes(*faults)
    editing.require_room(everything, written)
    unsaved = Unsaved(rules, tuple(written), known, pieces, dropped)
    _require_keepable(unsaved)
    return unsaved


def try_out(actor: Character, text: str) -> Page:
    unsaved = check(actor, text)
    if not unsaved.pieces:
        raise Refusal("A dry run is for powers, Merits and the like. Try an NPC in the simulator.")
    return [block for each in unsaved.pieces[:TRIAL_LIMIT] for block in trial.page(unsaved.rules, each.path)]


def load(actor: Character, text: str, *, replacing: bool = False, kind: str = "npc/import") -> tuple[Unsaved, int]:
    """Save all that is in a pasted data file. Gives that, and the entry's number."""
    with act(actor, kind) as action:
        unsaved = check(actor, text)
        written = {key: unsaved.catalogue[key] for key in unsaved.keys}
        action.intent = ", ".join(unsaved.names)[:200]
        if not replacing:
            versions.require_nothing_lost(actor, text, written, unsaved.pieces)
        editing.store(action, unsaved.rules, written)
        for brew in records.all_open(Brew) if unsaved.dropped else ():
            if brew.piece in unsaved.dropped:
                action.close(brew)
                action.tell(note(Audience(people=(actor.id,)), f"The homebrew {brew.path[-1]} gives way."))
        _store(action, unsaved.pieces)
    assert action.entry is not None
    return unsaved, action.entry.pk


def _store(action: Action, pieces: tuple[Piece, ...]) -> None:
    ids = {(each.ruleset, each.path): each.id for each in records.all_open(Brew)} if pieces else {}
    for each in pieces:
        id = ids.get((each.ruleset, each.path), 0)
        action.save(Brew(id=id, ruleset=each.ruleset, path=each.path, key=each.key, text=each.text))
        words = f"{each.path[-1]} is saved, and in force. 'homebrew {each.path[-1]}' shows it."
        action.tell(note(Audience(people=(action.actor.id,)), f"The homebrew {words}"))


def _read(text: str) -> tuple[Document, str]:
    if len(text) > TEXT_LIMIT:
        raise Refusal(f"That is over the limit of {TEXT_LIMIT:,} characters. Send it in parts, or use a data file.")
    try:
        document = files.parse(text.lstrip("\ufeff"), _TEXT, 10 * TEXT_LIMIT)
        ruleset = chart_files.ruleset_of(document)
    except DataError as error:
        raise Mistakes(*error.faults) from None
    if not 0 < len(list(homebrew.entries_in(document.data))) <= FILE_LIMIT:
        raise Mistakes(document.fault((), f"Write from 1 to {FILE_LIMIT} entries, under a section such as 'npcs:'."))
    return document, ruleset


def _pieces_in(
    document: Document, ruleset: str, opened: Collection[str]
) -> tuple[tuple[Piece, ...], tuple[Piece, ...]]:
    """To store, and to drop. Text that was opened from an entry is all of that entry."""
    rulebook, in_files = runtime.rulebook(), runtime.from_files().as_written(ruleset)
    found = [
        homebrew.as_whole(each, rulebook.files) if each.key in opened else each
        for each in homebrew.pieces_in(ruleset, document.data)
    ]
    gone = {path for each in found for path in homebrew.former_paths(each)}
    gone |= {e.path for e in found if homebrew.is_removal(e.value) and homebrew.value_at(in_files, e.path) is None}
    dropped = tuple(each for each in rulebook.written.of(ruleset) if each.path in gone)
    spent = {*(path for each in found for path in homebrew.former_paths(each)), *(each.path for each in dropped)}
    return tuple(each for each in found if not (each.path in spent and homebrew.is_removal(each.value))), dropped


def _clashes(document: Document, pieces: tuple[Piece, ...]) -> Iterator[Fault]:
    """A data file's entry takes the place of ours of another kind. Here that would be a slip."""
    data = runtime.rulebook().as_written(pieces[0].ruleset) if pieces else {}
    for each in pieces:
        section, key = each.path[0], each.path[-1]
        rivals = next((kinds for kinds in _ONE_NAMESPACE if section in kinds and len(each.path) == 2), ())
        if other := next(
            (kind for kind in rivals if key in data.get(kind, ()) and key not in data.get(section, ())), ""
        ):
            yield document.fault(each.path, f"There is already an entry called {key}, under {other}. Use another name.")
        if len(each.path) == 1 and homebrew.is_removal(each.value):
            yield document.fault(each.path, "A whole section cannot be removed here. Remove its entries by name.")


def _beyond_them(actor: Character, document: Document, pieces: tuple[Piece, ...]) -> Iterator[Fault]:
    for each in pieces:
        if each.path[0] != ENCOUNTERS and not Standing(actor).staff:
            yield document.fault(
                each.path[:1], "Only staff can change the rules. A builder writes npcs and encounters."
            )
        elif not 0 < len(each.path[-1]) <= NAME_LIMIT or set(each.path[-1]) & set("|,=/;>"):
            cause = f"A name has 1 to {NAME_LIMIT} characters, and none of , = / ; or >. Choose another."
            yield document.fault(each.path, cause)


def _with_pieces(
    document: Document, rules: Ruleset[Any], pieces: tuple[Piece, ...], dropped: tuple[Piece, ...], faults: list[Fault]
) -> Ruleset[Any]:
    """With faults, it is the ruleset as it stands."""
    rulebook, ruleset, idle = runtime.rulebook(), rules.key, list[Fault]()
    kept = [each for each in rulebook.written.of(ruleset) if each not in (*rulebook.set_aside, *dropped)]
    merged = list({each.path: each for each in (*kept, *pieces)}.values())
    own = [*rulebook.files, homebrew.as_document(ruleset, merged)]
    # This adds nothing. It is only there to be blamed, by line.
    own.append(Document(_TEXT, {"ruleset": ruleset}, document.lines))
    try:
        rules, found = type(rules)(chart_files.load(ruleset, own, idle), rules.options), []
        homebrew.note_checked(rulebook.files, merged, rules.charts)
    except DataError as error:
        found = list(error.faults)
    for each in (*found, *(each for each in idle if each.file == _TEXT)):
        cause = each.cause.split(" > ", 1)[-1] if each.file == _TEXT else f"That would break {each.cause}"
        faults.append(Fault(_TEXT, each.line if each.file == _TEXT else 1, cause))
    removed = {each.path[-1]: each.path for each in pieces if homebrew.is_removal(each.value)}
    for need in (each for each in rules.charts.mistakes() if each.word in removed) if removed and not found else ():
        faults.append(document.fault(removed[need.word], f"That would break {need.path[1]}, which names it."))
    return rules


def _templates_in(document: Document, faults: list[Fault]) -> tuple[dict[str, Template], set[tuple[str, ...]]]:
    """What is misshapen is left out, and its field is named, so that the rest is checked in the same round."""
    npcs, written, misshapen = document.data.get("npcs") or {}, {}, set[tuple[str, ...]]()
    if not isinstance(npcs, dict):
        raise Mistakes(document.fault(("npcs",), "Under 'npcs:', give each NPC its own indented name."))
    for key, fields in npcs.items():
        try:
            editing.template_key(key)
        except Refusal as refusal:
            faults.append(document.fault(("npcs", key), str(refusal)))
        template, complaints, _ = chart_files.shaped(Template, fields)
        for location, cause in complaints:
            place = ("npcs", key, *map(fold, location))
            faults.append(document.fault(place, f"{' > '.join(location) or key} {cause}"))
            misshapen |= {place[:3]} if place[-1].isdigit() else set()
        written[key or "it"] = template or Template()
    return written, misshapen


def _of_encounter(rules: Ruleset[Any], everything: dict[str, dict[str, Template]], key: str) -> Iterator[ChartFault]:
    others = (each for each in runtime.rulebook().rulesets.values() if each.key != rules.key)
    if any(key in each for each in (*everything.values(), *(each.charts.encounters for each in others))):
        yield ChartFault((ENCOUNTERS, key), "an NPC, or another ruleset's encounter, has this name. Choose another.")
    if key in rules.charts.encounters:
        yield from checking.of_encounter(rules, everything[rules.key], key, rules.charts.encounters[key])


def _require_keepable(unsaved: Unsaved) -> None:
    known = {(each.ruleset, each.path) for each in runtime.rulebook().written.pieces}
    if len(after := known | {(each.ruleset, each.path) for each in unsaved.pieces}) > max(PIECE_LIMIT, len(known)):
        raise Refusal(f"That makes {len(after):,} pieces of homebrew, of {PIECE_LIMIT:,}. Export some to a data file.")
    old = runtime.rulebook().as_written(unsaved.rules.key) if unsaved.pieces else {}
    # Only a change to something that is there can take anything from a sheet.
    if unsaved.dropped or any(homebrew.value_at(old, each.path) is not None for each in unsaved.pieces):
        data_in_use.require_nothing_lost(unsaved.rulebook)
