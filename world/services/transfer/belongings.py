"""What a JSON export holds besides players' sheets: NPCs, and records such as notes, pledges and templates."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from django.conf import settings
from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultRoom
from evennia.utils.create import create_object
from pydantic import ValidationError

from ...data.rulebook import Rulebook, amended
from ...mechanics.errors import Refusal
from ...mechanics.npcs import checking
from ...mechanics.sheet import changed
from ...mechanics.words import NAME_LIMIT, fold, one_line
from ...models import RecordRow, SheetRow
from ..characters import spawning
from ..kernel import codec, people, records, runtime
from ..kernel.action import act
from ..kernel.people import Character, Room
from ..kernel.records import Record


@dataclass
class Npc:
    name: str
    room: Room
    character: Character | None
    """None for one who must be created."""
    sheet: Any = None


def npcs_in_play() -> list[Character]:
    found = map(people.by_id, SheetRow.objects.filter(npc=True).order_by("pk").values_list("pk", flat=True))
    return [each for each in found if people.is_character(each) and people.is_npc(each) and each.location]


def records_of(exported: Sequence[Character]) -> list[dict[str, Any]]:
    """A character is given by their place in the file, counting from 1 through the sheets and then the NPCs."""
    places = {each.id: at for at, each in enumerate(exported, 1)}
    moved = (each.with_people(places.get) for each in _present())
    return [{"kind": each.kind, "record": records.dump(each)} for each in moved if each]


def read_record(item: Any, count: int) -> Record:
    kinds = {key: kind for key, kind in records.all_kinds().items() if kind.exported}
    if not isinstance(item, dict) or str(item.get("kind")) not in kinds or not isinstance(item.get("record"), dict):
        raise Refusal(f'It must have a "record", and a "kind" among {", ".join(sorted(kinds))}.')
    try:
        record = codec.load(
            kinds[item["kind"]], {"format": codec.FORMAT, **item["record"]}, id=0, number=0, room=None, open=True
        )
    except (ValidationError, TypeError):
        raise Refusal(f"It is not a {item['kind']} as an export has it.") from None
    if record.with_people(lambda place: place if 0 < place <= count else None) != record or len(record.shelf) > 32:
        raise Refusal("It names a character who is not in the file, or has been changed by hand.")
    if hasattr(record, "ruleset"):
        runtime.ruleset(record.ruleset)
    return record


def rulebook_with(items: Sequence[Any]) -> Rulebook:
    """With the file's homebrew that this game lacks, which its sheets may use."""
    now, found = runtime.rulebook(), list[Any]()
    for item in items:
        if isinstance(item, dict) and item.get("kind") == runtime.PIECE:
            with suppress(Refusal):
                found.append(read_record(item, 0))
    pieces = [each.piece for each in new_among(found, ()) if hasattr(each, "piece")]
    return amended(runtime.from_files(), replace(now.written, pieces=(*now.written.pieces, *pieces)), now)


def npc_called(name: Any, room_name: Any, taken: Sequence[Npc]) -> Npc:
    """It goes to the room of that name if there is just one, or else to the game's default home."""
    checking.require_nameable(name if isinstance(name, str) and len(name) <= NAME_LIMIT else "")
    name, claimed = one_line(name), [each.character for each in taken]
    rooms = [each for each in ObjectDB.objects.filter(db_key=one_line(str(room_name))) if isinstance(each, DefaultRoom)]
    namesakes = [each for each in npcs_in_play() if fold(each.key) == fold(name) and each not in claimed]
    known = next((each for each in namesakes if each.location in rooms), next(iter(namesakes), None))
    return Npc(name, rooms[0] if len(rooms) == 1 else ObjectDB.objects.get_id(settings.DEFAULT_HOME), known)


def move_in(npc: Npc, source: str) -> Character:
    with act(None, "import", source) as action:
        character: Any = npc.character
        if character is None:
            character = create_object(spawning.TYPECLASS, key=npc.name, location=npc.room, home=npc.room)
            action.created.append(character)
            action.save(spawning.Spawn(room=npc.room.id, npc=character.id, name=npc.name))
        now, action.staff_only = action.involve(character.id), True
        if (sheet := replace(npc.sheet, id=now.id, name=now.name)) != now and not now.in_fight:
            action.apply(changed(sheet, f"{now.name}'s sheet is imported from {source}."))
    arrived: Character = character
    return arrived


def add_records(found: Sequence[Record], ids: Sequence[int], replaced: set[int], source: str) -> None:
    """Those that the game lacks, as one entry. `replaced` are the characters whose sheets have just been."""
    with act(None, "import", source) as action:
        action.set_apart()
        for record in new_among(found, ids):
            replaced |= {*action.save(record).parties()}
        for kind in (each for each in records.all_kinds().values() if each.exported):
            for id in sorted(replaced):
                kind.after_import(action, id)


def new_among(found: Sequence[Record], ids: Sequence[int]) -> list[Record]:
    known, places, new = _present() if found else [], dict(enumerate(ids, 1)), list[Record]()
    for record in filter(None, (each.with_people(places.get) for each in found)):
        if not any(type(each) is type(record) and each.is_like(record) for each in (*known, *new)):
            new.append(record)
    return new


def _present() -> list[Record]:
    kinds = [key for key, kind in records.all_kinds().items() if kind.exported]
    return list(map(records.from_row, RecordRow.objects.filter(kind__in=kinds, open=True).order_by("pk")))
