"""Characters that staff and builders run."""

from typing import Any

from evennia.objects.objects import DefaultCharacter

from .characters import ChangelingCharacterMixin


class ChangelingNPCMixin(ChangelingCharacterMixin):
    """Its sheet needs no approval, and builders can change it."""

    is_changeling_npc = True
    ndb: Any

    def at_msg_receive(self, text: Any = None, from_obj: Any = None, **kwargs: Any) -> bool:
        """While `npc/do` runs, whoever typed it sees the command's own answers."""
        puppeteer = self.ndb.changeling_puppeteer
        if puppeteer is not None and text and from_obj in (None, self):
            puppeteer.msg(text=text)
        return bool(super().at_msg_receive(text=text, from_obj=from_obj, **kwargs))  # type: ignore[misc]


class ChangelingNPC(ChangelingNPCMixin, DefaultCharacter):
    def at_post_move(self, source_location: Any, **kwargs: Any) -> None:
        """A new one does not look around, since twenty doing so would hold up the game."""
        if source_location is not None or self.sessions.count():
            super().at_post_move(source_location, **kwargs)
