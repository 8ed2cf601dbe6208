"""Rooms."""

from typing import Any

from evennia.objects.objects import DefaultRoom

from ..world.display.screen import Screen
from ..world.services.kernel import guises
from ..world.services.kernel.scene_record import scene_in


class ChangelingRoomMixin:
    """Put it before `DefaultRoom`. `look` then says when a scene is being recorded."""

    id: int

    def get_display_footer(self, looker: Any, **kwargs: Any) -> str:
        footer = str(super().get_display_footer(looker, **kwargs))  # type: ignore[misc]
        if scene := scene_in(self.id):
            words = Screen().safe(
                f"{guises.as_read_by(looker, scene.storyteller_name)} is running {scene.title} here. It is recorded."
            )
            return f"{footer}\n|y{words}|n".strip()
        return footer


class ChangelingRoom(ChangelingRoomMixin, DefaultRoom):
    pass
