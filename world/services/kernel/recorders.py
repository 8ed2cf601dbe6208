"""An unseen object hears a scene for its log, so that logging works with any game's own say and pose."""

from typing import Any

from evennia.objects.models import ObjectDB
from evennia.utils.create import create_object

from . import people
from .people import Room

TYPECLASS = f"{__package__.rsplit('.', 3)[0]}.typeclasses.recorder.SceneRecorder"
CONTENT_TYPE = "scene recorder"


def recorders_in(room: Room) -> list[Any]:
    return list(room.contents_get(content_type=CONTENT_TYPE))


def is_recorder(thing: Any) -> bool:
    return bool(thing.db_typeclass_path == TYPECLASS)


def set_recording(room_id: int | None, wanted: bool) -> None:
    room = people.by_id(room_id)
    if room is None:
        # It refuses to be sent home from a room that is destroyed.
        for stray in ObjectDB.objects.filter(db_typeclass_path=TYPECLASS, db_location=None):
            stray.delete()
        return
    found = recorders_in(room)
    for spare in found[wanted:]:
        spare.delete()
    if wanted and not found:
        # Put there afterwards, which sets off none of the room's hooks.
        create_object(TYPECLASS, key=CONTENT_TYPE, nohome=True).location = room
