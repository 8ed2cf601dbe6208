"""Keeping the wounded's healing clocks in step with where they are."""

from dataclasses import replace

from django.db.models import Q

from ...mechanics.dreaming import health, recovery
from ...mechanics.dreaming.place import PLACE_KINDS, PlaceKind
from ...mechanics.dreaming.ruleset import Dreaming
from ...models import SheetRow
from ..kernel import people, runtime, sheet_store
from ..kernel.action import act

INTERVAL = 10
"""Seconds between looks at one room."""
_looked: dict[int, float] = {}


def watch(room_id: int, kind: PlaceKind, now: float) -> None:
    if 0 <= now - _looked.get(room_id, 0) < INTERVAL:
        return
    _looked[room_id] = now
    follow(room_id, kind)


def follow(room_id: int, kind: PlaceKind) -> None:
    room = people.by_id(room_id)
    here = people.ids(people.present(room)) if room and kind != "mundane" else ()
    for row in SheetRow.objects.filter(Q(pk__in=here) | Q(state__haven_room=room_id)):
        sheet, character = sheet_store.from_row(row), people.by_id(row.pk)
        if character is None or sheet.ruleset != Dreaming.key or sheet.in_fight or not health.worst(sheet):
            continue
        # Somebody who has logged out is nowhere, and goes on resting where they were.
        stays = kind != "mundane" and character.db_location_id in (room_id, None)
        haven: PlaceKind = kind if stays else "mundane"
        haven_room = room_id if stays else None
        if (sheet.haven, sheet.haven_room) != (haven, haven_room):
            where = PLACE_KINDS[haven].removeprefix("in ")
            with act(None, "time/place") as action:
                sheet = replace(action.involve(row.pk), haven=haven, haven_room=haven_room)
                action.put(sheet)
                if sheet.wounds.chimerical or recovery.regenerates(sheet, runtime.rules_for(sheet)):
                    action.tell(sheet.told(f"{sheet.name}'s wounds now heal at the pace of {where}.", "quiet"))
