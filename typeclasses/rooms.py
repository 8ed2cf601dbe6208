"""Rooms."""

from typing import Any

from evennia.objects.objects import DefaultRoom

from ..world.display.screen import Screen
from ..world.services.characters import sheets
from ..world.services.kernel import guises, people
from ..world.services.kernel.scene_record import scene_in


class ChangelingRoomMixin:
    """Put it before `DefaultRoom`. `look` then says when a scene is being recorded, and leaves out the unseen."""

    id: int

    def filter_visible(self, obj_list: Any, looker: Any, **kwargs: Any) -> list[Any]:
        visible = list(super().filter_visible(obj_list, looker, **kwargs))  # type: ignore[misc]
        others = [each for each in visible if people.is_character(each)]
        hidden = sheets.unnoticed(looker, others) if others and people.is_character(looker) else ()
        return [each for each in visible if each.id not in hidden]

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
