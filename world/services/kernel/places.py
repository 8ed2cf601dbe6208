"""The effects on a room, which everyone in it bears."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from ...mechanics.effects import expiry
from ...mechanics.effects.active import Effects
from ...mechanics.names import Names
from ...mechanics.prose import MINUTE
from ...mechanics.sheet import with_fields
from ...models import Entry, RecordRow, direct
from . import people, records, runtime
from .records import Record
from .scene_record import held_until

BATCH = 500


@dataclass(frozen=True, kw_only=True)
class Ambience(Record):
    kind = "ambience"
    one_per_room = True

    effects: Effects = ()

    @property
    def title(self) -> str:
        return "what is on the room"

    def with_names(self, names: Mapping[str, Names]) -> Self:
        effects = self.effects
        for each in names.values():
            effects = Names(each.charts).effects(effects)
        return replace(self, effects=effects)

    def due(self, now: float) -> float | None:
        """Its clocks wait for a fight to end, so one that is overdue is looked at again each minute."""
        lapse = now + runtime.quiet_time() if expiry.lasts_for_the_scene(self.effects) else None
        times = [time for time in (expiry.next_due(self.effects), lapse) if time is not None]
        return min((time if time > now else now + MINUTE for time in times), default=None)

    def on_due(self, now: float) -> None:
        from .action import act

        under_way = {record.kind for record in records.in_room(Record, self.room)}
        with act(None, "time") as action:
            action.room = people.by_id(self.room)
            if action.room is None:
                action.close(self)
            elif "fight" not in under_way:
                with action.staging() as stage:
                    expiry.passes_here(stage, "time")
                    if held_until(self.room, now) + runtime.quiet_time() <= now and self._is_quiet(now):
                        expiry.passes_here(stage, "scene")

    def _is_quiet(self, now: float) -> bool:
        last = Entry.objects.filter(room=self.room).order_by("-pk").values_list("at", flat=True).first()
        return last is None or last.timestamp() + runtime.quiet_time() <= now


def ambience_of(room: int | None) -> Ambience:
    return next(iter(records.in_room(Ambience, room) if room else ()), Ambience(room=room))


def around(sheets: list[Any]) -> list[Any]:
    """Each with its `surroundings`."""
    where = {sheet.id: getattr(people.by_id(sheet.id), "db_location_id", None) for sheet in sheets}
    slots = [f"{Ambience.kind}:{room}" for room in set(where.values()) if room]
    batches = (slots[start : start + BATCH] for start in range(0, len(slots), BATCH))
    rows = [row for batch in batches for row in direct.select(RecordRow, f'"slot" IN ({direct.marks(batch)})', *batch)]
    found = {row.room: records.from_row(row).effects for row in rows}
    return [
        with_fields(each, surroundings=found[where[each.id]]) if where[each.id] in found else each for each in sheets
    ]
