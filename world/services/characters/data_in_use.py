"""Data that is in use cannot vanish in silence: who is affected, at a reload and at a start."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from evennia.objects.models import ObjectDB

from ...data.rulebook import Rulebook, SettingError, amended
from ...mechanics.errors import Refusal
from ...mechanics.events import Audience, note
from ...mechanics.pages import Page, Text, hint
from ...mechanics.prose import listed
from ...mechanics.sheet import Sheet
from ...models import Entry, RecordRow, SheetRow
from ..kernel import catalogue, people, records, runtime, sheet_store
from ..kernel.access import Standing
from ..kernel.action import act
from ..kernel.people import Character
from ..ledger import audit

KIND = "data/missing"
SHOWN = 20
CURE = "Put it back; or, if it was renamed, give the new entry a line 'was: <old name>'."


@dataclass(frozen=True)
class Loss:
    words: str
    character: int | None = None


_reported: list[Loss] = []


def losses() -> list[Loss]:
    return [*_of_sheets(), *_of_records(), *_of_unplayed_npcs(), *_of_idle_words()]


def summary(found: list[Loss]) -> list[str]:
    more = [f"... and {len(found) - SHOWN:,} more."] * (len(found) > SHOWN)
    return [*(loss.words for loss in found[:SHOWN]), *more]


def reload_files(actor: Character, *, force: bool = False) -> Page:
    standing = Standing(actor)
    standing.require_builder("reload the data files")
    if force:
        standing.require_staff("reload data that takes things from sheets")
    unchanged = Text("Nothing was reloaded. The old data is still in force.", "prompt")
    try:
        files = runtime.read_data()
    except SettingError as error:
        # A builder needs the file's name, not the server's folders.
        return [*(Text(re.sub(r"^/[^:]*/", "", line), "bad") for line in str(error).splitlines()), unchanged]
    new = amended(files, runtime.written())
    if (fresh := brought_by(new)) and not force:
        if not standing.staff:
            fresh = list(dict.fromkeys(map(_without_player, fresh)))
        lines = [Text(line, "bad") for line in summary(fresh)]
        return [*lines, unchanged, hint(f"{CURE} Staff can go ahead without it: npc/reload force")]
    runtime.adopt(new, files)
    report(losses(), actor)
    return [Text("The data files are reloaded. NPCs already spawned keep their sheets.", "good")]


def brought_by(new: Rulebook) -> list[Loss]:
    """The losses that there would be under it, and are not now."""
    with runtime.supposing(new):
        found = losses()
    already = set(losses()) if found else set()
    return [loss for loss in found if loss not in already]


def require_nothing_lost(new: Rulebook) -> None:
    if fresh := brought_by(new):
        named = [
            each.words.replace("the data files lack", "would be gone").replace("it is set aside, since", "then")
            for each in fresh[:3]
        ]
        more = f" And {len(fresh) - 3:,} more." * (len(fresh) > 3)
        raise Refusal(f"That is in use, so nothing was changed. {' '.join(named)}{more} Take it from those first.")


def report(found: list[Loss], actor: Character | None = None) -> None:
    """Tell those affected, once, and keep the list for staff's logins."""
    _reported[:] = found
    intent = "\n".join(loss.words for loss in found)
    if not found or intent == Entry.objects.filter(kind=KIND).values_list("intent", flat=True).last():
        return
    with act(actor, KIND, intent) as action:
        action.set_apart()
        for loss in found:
            hearers = (action.involve(loss.character).id,) if loss.character else ()
            action.tell(note(Audience(people=(*hearers, *([actor.id] if actor else []))), loss.words, "prompt"))


def notice_for_staff() -> Page:
    if not _reported:
        return []
    return [
        Text(
            f"The data files lack something that is in use. {_reported[0].words} 'ledger all kind=data' has it all.",
            "prompt",
        )
    ]


def notice_on(sheet: Sheet) -> Page:
    if not (missing := runtime.rules_for(sheet).missing_from(sheet)):
        return []
    return [Text(f"No longer in this game's data, and so without effect: {listed(missing)}. Ask staff.", "prompt")]


def _without_player(loss: Loss) -> Loss:
    is_a_players = loss.character is not None and not people.is_npc(people.by_id(loss.character))
    return Loss("A player's sheet has " + loss.words.rpartition(" has ")[2]) if is_a_players else loss


def _of_idle_words() -> Iterator[Loss]:
    for fault in runtime.rulebook().idle:
        yield Loss(f"{Path(fault.file).name}:{fault.line}: {fault.cause} Until it is mended, that line does nothing.")


def _of_sheets() -> Iterator[Loss]:
    in_play = ObjectDB.objects.exclude(db_location=None).values("pk")
    rows = SheetRow.objects.filter(pk__in=ObjectDB.objects.values("pk")).order_by("pk")
    for row in (rows.filter(npc=False) | rows.filter(pk__in=in_play)).iterator():
        try:
            sheet = sheet_store.from_snapshot(row.state, row.pk, row.name)
        except audit.UNREADABLE:
            continue
        if missing := runtime.rules_for(sheet).missing_from(sheet):
            yield Loss(f"{sheet.name} has {listed(map(repr, missing))}, which the data files lack.", sheet.id)


def _of_records() -> Iterator[Loss]:
    for row in RecordRow.objects.filter(open=True, kind__in=list(records.all_kinds())).order_by("pk"):
        try:
            record, names = records.from_row(row), runtime.rulebook().names()
        except audit.UNREADABLE:
            continue
        record.with_names(names)
        missing = [name for each in names.values() for name in each.missing]
        if cause := f"it names {listed(map(repr, missing))}, which the data files lack" if missing else record.flaw():
            whose = [people.true_name(each) for each in map(people.by_id, record.parties()) if each is not None]
            yield Loss(f"{record.title[0].upper()}{record.title[1:]}{f' ({listed(whose)})' * bool(whose)}: {cause}.")


def _of_unplayed_npcs() -> Iterator[Loss]:
    """Until something happens to one, its sheet is read from its template."""
    unplayed = ObjectDB.objects.filter(db_attributes__db_key=catalogue.ATTRIBUTE).exclude(
        pk__in=SheetRow.objects.values("pk")
    )
    for npc in unplayed:
        try:
            catalogue.sheet_from(str(npc.attributes.get(catalogue.ATTRIBUTE)), npc.id, "")
        except Refusal as refusal:
            yield Loss(f"The NPC {people.true_name(npc)} (#{npc.id}) has a blank sheet. {refusal}")
