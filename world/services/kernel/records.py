"""Records: whatever is under way besides the sheets. A new kind needs a class, and no migration."""

import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar

from django.db.models import Max

from ...mechanics.errors import Refusal
from ...mechanics.gauges import Owed
from ...mechanics.names import Names
from ...models import Party, RecordRow, direct
from . import codec, runtime
from .codec import Json

KINDS: dict[str, type["Record"]] = {}
AnyRecord = TypeVar("AnyRecord", bound="Record")


@dataclass(frozen=True, kw_only=True)
class Record:
    kind: ClassVar[str]
    one_per_room: ClassVar[bool] = False
    one_per_party: ClassVar[bool] = False
    holds_sheet: ClassVar[bool] = True
    """Its parties cannot swap their sheets for new ones while it is open."""

    watched: ClassVar[bool] = False
    """The sweep calls `watch` every time."""
    called: ClassVar[bool] = False
    """A storyteller called for it, so it keeps its parties on the board."""

    numbered: ClassVar[bool] = False
    """People cite it, so those of its kind count from 1."""
    exported: ClassVar[bool] = False
    """It goes with the sheets, and has the three methods for that."""
    names_a_group: ClassVar[bool] = False
    """Its `shelf` is a name that stands for its `group`, wherever several people can be named."""

    id: int = 0
    number: int = 0
    changed_at: float = 0
    """Not part of a snapshot, so that an undo starts a deadline afresh."""
    open: bool = True
    room: int | None = None

    def __init_subclass__(cls) -> None:
        if "kind" in vars(cls) and KINDS.setdefault(cls.kind, cls) is not cls:
            raise TypeError(f"{cls} and {KINDS[cls.kind]} are both stored as {cls.kind!r}. Rename one.")

    @property
    def title(self) -> str:
        return f"{self.kind} {self.number or self.id}"

    @property
    def shelf(self) -> str:
        """A word by which lists of its kind can be filtered."""
        return ""

    @property
    def is_for_builders(self) -> bool:
        """A builder can undo their own change to it."""
        return False

    def parties(self) -> tuple[int, ...]:
        """The characters by whom it can be looked up."""
        return ()

    def group(self) -> tuple[int, ...]:
        return ()

    def owed_by(self, character: int) -> Owed | None:
        """What it waits for from that character."""
        return None

    def with_names(self, names: Mapping[str, Names]) -> Self:
        """With every name from the data that it holds passed through its ruleset's `names`."""
        return self

    def with_people(self, new_id: Callable[[int], int | None]) -> Self | None:
        """With each character's id passed through; or None, if it cannot go without one who has no new id."""
        return self

    def is_like(self, other: Self) -> bool:
        """Whether an import should take it for one that the game has already."""
        return self.title == other.title

    @classmethod
    def after_import(cls, action: Any, who: int) -> None:
        """Their sheet has been replaced, or a record of theirs has arrived."""

    def flaw(self) -> str:
        """What else the game's present data keeps it from doing; or nothing."""
        return ""

    def surroundings(self) -> dict[str, str]:
        """What a fight in its room should know, as `Setup.extra`."""
        return {}

    def due(self, now: float) -> float | None:
        """When the sweep should next call `on_due`."""
        return None

    def on_due(self, now: float) -> None:
        """Act on a deadline, in an action of its own."""

    def watch(self, now: float) -> None:
        """Notice what has changed among Evennia's objects, which tell us nothing."""

    def on_room_gone(self) -> None:
        """The room of a watched record has been destroyed."""
        from .action import act

        with act(None, "room/gone", self.title) as action:
            action.close(self)

    @classmethod
    def arise_from(cls, action: Any) -> None:
        """Begin any records of this kind that the action's events call for."""

    def why_it_must_stay(self) -> str:
        """Why the entry that created it cannot be undone; or nothing."""
        return ""

    def after_undo(self) -> None:
        """It has been put back as it was. Raise `Refusal` if that breaks something else."""

    def after_commit(self) -> None:
        """Bring Evennia's objects into line with a change, or with its undoing."""


@dataclass(frozen=True, kw_only=True)
class Foreign(Record):
    """A stored record of a kind that is not installed. It does nothing, and doctor reports it."""

    holds_sheet = False

    @property
    def title(self) -> str:
        return f"record {self.id}"


@cache
def all_kinds() -> dict[str, type[Record]]:
    """A kind is registered when its module is imported."""
    for module in pkgutil.walk_packages([str(Path(__file__).parents[1])], f"{__package__.rpartition('.')[0]}."):
        import_module(module.name)
    return KINDS


def _type_of(row: RecordRow) -> type[Record]:
    return KINDS.get(row.kind) or all_kinds().get(row.kind, Foreign)


def from_row(row: RecordRow) -> Any:
    columns = {"id": row.pk or 0, "number": row.number or 0, "open": row.open, "changed_at": row.changed_at}
    record = codec.load(_type_of(row), row.state, **columns)
    return record.with_names(runtime.rulebook().names()) if runtime.rulebook().has_renames else record


def snapshot_of(row: RecordRow) -> Json | None:
    return None if row.void else row.state


def dump(record: Record) -> Json:
    return codec.dump(record, leaving_out={"id", "number", "changed_at"})


def write(row: RecordRow, snapshot: Json | None, now: float) -> Record:
    """Store a snapshot, and the columns and parties that follow from it."""
    was = set(from_row(row).parties()) if row.pk and row.open else set()
    row.void = snapshot is None
    row.state = snapshot or row.state
    row.open = not row.void and row.state["open"]
    row.changed_at = now
    if row.pk is None and _type_of(row).numbered:
        row.number = (RecordRow.objects.filter(kind=row.kind).aggregate(last=Max("number"))["last"] or 0) + 1
    record: Record = from_row(row)
    slot = f"{row.kind}:{record.room}" if row.open and record.one_per_room else None
    if slot and slot != row.slot and RecordRow.objects.filter(slot=slot).exists():
        raise Refusal(f"Another {row.kind} is under way in that room. End it first.")
    row.room, row.slot, row.due_at = record.room, slot, record.due(now) if row.open else None
    row.shelf = record.shelf
    (direct.update if row.pk else direct.insert)(row)
    _seat(row, record, was)
    return record


def _seat(row: RecordRow, record: Record, was: set[int]) -> None:
    parties = set(record.parties()) if row.open else set()
    if was - parties:
        Party.objects.filter(record=row, character__in=was - parties).delete()
    seats = {who: f"{row.kind}:{who}" if record.one_per_party else None for who in parties - was}
    if seats and record.one_per_party and Party.objects.filter(slot__in=seats.values()).exists():
        raise Refusal(f"Somebody in this {row.kind} is already in another. That one must end first.")
    direct.insert(*(Party(record_id=row.pk, character=who, slot=slot) for who, slot in seats.items()))


def get(kind: type[AnyRecord], id: int, *, lock: bool = False) -> AnyRecord | None:
    """Open or closed."""
    row = row_of(id, lock=lock)
    return from_row(row) if row and row.kind == kind.kind and not row.void else None


def by_number(kind: type[AnyRecord], number: int) -> AnyRecord | None:
    """Open or closed."""
    row = RecordRow.objects.filter(kind=kind.kind, number=number, void=False).first()
    return from_row(row) if row else None


def page_of(rows: Any, page: int, size: int) -> tuple[list[Any], bool]:
    """With whether there are more."""
    found = [from_row(row) for row in rows.filter(void=False)[(page - 1) * size : page * size + 1]]
    return found[:size], len(found) > size


def row_of(id: int, *, lock: bool = False) -> Any:
    return next(iter(direct.select(RecordRow, '"id" = %s', id, lock=lock)), None)


def in_room(kind: type[AnyRecord], room: int | None) -> list[AnyRecord]:
    """With `Record` itself, every kind."""
    kinds = list(all_kinds()) if kind is Record else [kind.kind]
    if room is None:
        return [from_row(row) for row in RecordRow.objects.filter(kind__in=kinds, open=True, room=None).order_by("pk")]
    where = f'"kind" IN ({direct.marks(kinds)}) AND "open" = %s AND "room" = %s'
    return [from_row(row) for row in direct.select(RecordRow, where, *kinds, True, room)]


def involving(kind: type[AnyRecord], character: int) -> list[AnyRecord]:
    """Oldest first. With `Record` itself, every kind."""
    return [from_row(row) for row in _rows_involving([character]) if issubclass(_type_of(row), kind)]


def involving_each(characters: list[int]) -> dict[int, list[Record]]:
    """`involving`, for many at once."""
    found = [from_row(row) for row in _rows_involving(characters)]
    return {who: [record for record in found if who in record.parties()] for who in characters}


def all_open(kind: type[AnyRecord]) -> list[AnyRecord]:
    return [from_row(row) for row in open_rows([kind.kind])]


def open_rows(kinds: list[str], share: int = 0, of: int = 1) -> list[RecordRow]:
    where = f'"kind" IN ({direct.marks(kinds)}) AND "open" = %s AND "id" %% %s = %s'
    return direct.select(RecordRow, where, *kinds, True, of, share)


def _rows_involving(characters: list[int]) -> list[RecordRow]:
    seats = f'SELECT "record_id" FROM "changeling_party" WHERE "character" IN ({direct.marks(characters)})'
    return direct.select(RecordRow, f'"id" IN ({seats})', *characters)


def group_called(name: str) -> Record | None:
    kinds = [key for key, kind in all_kinds().items() if kind.names_a_group]
    row = RecordRow.objects.filter(kind__in=kinds, shelf=name, open=True).first() if 0 < len(name) <= 32 else None
    return from_row(row) if row else None
