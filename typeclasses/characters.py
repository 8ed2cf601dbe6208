"""Characters."""

from functools import partial
from typing import Any

from evennia.objects.objects import DefaultCharacter

from ..world.display.speech import for_look
from ..world.services.characters import sheets
from ..world.services.kernel import delivery, people
from .handlers import FightHandler, HealthHandler, SheetHandler
from .lost_handlers import ClarityHandler, TouchstoneHandler, WyrdHandler


class ChangelingCharacterMixin:
    """Put it before `DefaultCharacter`. It adds the handlers, and the Mask and mien to `look`."""

    @property
    def sheet(self: Any) -> SheetHandler:
        return SheetHandler(self)

    @property
    def clarity(self: Any) -> ClarityHandler:
        return ClarityHandler(self)

    @property
    def touchstones(self: Any) -> TouchstoneHandler:
        return TouchstoneHandler(self)

    @property
    def health(self: Any) -> HealthHandler:
        return HealthHandler(self)

    @property
    def wyrd(self: Any) -> WyrdHandler:
        return WyrdHandler(self)

    @property
    def fight(self: Any) -> FightHandler:
        return FightHandler(self)

    def get_display_desc(self: Any, looker: Any, **kwargs: Any) -> str:
        mask, besides = sheets.description(looker if people.is_character(looker) else None, self)
        drawn = partial(for_look, screen=delivery.screen_of(None))
        outward = drawn(mask) if mask else super().get_display_desc(looker, **kwargs)  # type: ignore[misc]
        return "\n".join(filter(None, (outward, *map(drawn, besides))))


class ChangelingCharacter(ChangelingCharacterMixin, DefaultCharacter):
    pass
