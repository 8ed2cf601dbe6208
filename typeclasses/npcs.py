"""Characters that staff and builders run."""

from evennia.objects.objects import DefaultCharacter

from .characters import ChangelingCharacterMixin


class ChangelingNPCMixin(ChangelingCharacterMixin):
    """Its sheet needs no approval, and builders can change it."""

    is_changeling_npc = True


class ChangelingNPC(ChangelingNPCMixin, DefaultCharacter):
    pass
