"""The unseen object that listens for a scene's log."""

from typing import Any

from evennia.objects.objects import DefaultObject

from ..world.services.kernel import recorders
from ..world.services.scenes import recording


class SceneRecorder(DefaultObject):
    # A type of its own keeps it out of `look`, even for a superuser, whom locks do not stop.
    _content_types = (recorders.CONTENT_TYPE,)

    def at_object_creation(self) -> None:
        self.locks.add("view:false();search:false();get:false();call:false();puppet:false()")

    def at_pre_move(self, destination: Any, **kwargs: Any) -> bool:
        return False

    def at_msg_receive(self, text: Any = None, from_obj: Any = None, **kwargs: Any) -> bool:
        words, details = (text[0], text[-1]) if isinstance(text, tuple) else (text, {})
        kind = str(details.get("type", "")) if isinstance(details, dict) else ""
        if words and kind != "whisper" and self.location and recorders.recorders_in(self.location)[:1] == [self]:
            recording.hear(self.location, str(words), from_obj, kind)
        return False
