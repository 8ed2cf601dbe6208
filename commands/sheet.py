"""Seeing and setting the sheet."""

import re

from ..world.mechanics.pages import Page
from ..world.mechanics.words import fold
from ..world.services.characters import proving, sheets
from ..world.services.kernel import lookup
from .base import RulesCommand, switch


class CmdSheet(RulesCommand):
    """
    See your character sheet.

    Usage:
      sheet [name]

    Only you, your storyteller and staff can see it.

    Examples:
      sheet
      sheet Ann
    """

    key = "sheet"

    def bare(self) -> Page:
        return sheets.show(self.caller, self.find(self.text))


class CmdStat(RulesCommand):
    """
    Set traits on a sheet.

    Usage:
      stat [name]                        list all that can be set
      stat [name/]trait=value ...        set one, or many
      stat/remove [name=]specialty       drop a Specialty, or a trait that
                                         the game's data no longer has

    You can change your own draft freely. Once it is approved, only staff
    can. If any part of a line is wrong, none of it is set. A blank value
    clears a line of words; 0 drops a Merit.

    Examples:
      stat wits=3
      stat str=3 animal ken=2 seeming=ogre kith=bright one
      stat specialty=occult:Goblin markets
      stat contacts (fences)=2
      stat merits=Allies (Police) 3, Allies (Press) 2, Giant
      stat contracts=Murkblur, Light-Shy
      stat Ann/wyrd=2
    """

    key = "stat"

    def bare(self) -> Page | None:
        if "=" not in self.text and "(" in self.text:
            self.text = f"merits={self.text}"
        if "=" not in self.text:
            if any(letter.isdigit() for letter in self.text) and not self.text.startswith("#"):
                raise self.usage("stat wits=3")
            return sheets.vocabulary(self.caller, self.find(self.text))
        sheets.edit(self.caller, *self.target_and_rest())
        return None

    @switch("remove")
    def remove(self) -> None:
        sheets.remove(self.caller, *self.target_and_value())


class CmdMien(RulesCommand):
    """
    Describe your two faces.

    Usage:
      mien                 your Mask, your mien, and the guide by Wyrd
      mien <name>          see someone here, as you are able to
      mien/set <text>      what the fae see
      mien/mask <text>     what everyone else sees

    With no Mask written, your ordinary description serves. With no text,
    /set and /mask clear theirs.

    Example:
      mien/set Frost furs her cheekbones, and her breath never clouds.
    """

    key = "mien"
    takes_prose = True

    def bare(self) -> Page:
        return sheets.show_mien(self.caller, self.find(self.text))

    @switch("set")
    def write_mien(self) -> None:
        sheets.set_values(self.caller, self.caller, {"mien": self.text})

    @switch("mask")
    def write_mask(self) -> None:
        sheets.set_values(self.caller, self.caller, {"mask": self.text})


class CmdProve(RulesCommand):
    """
    Show others one true line of your sheet, and nothing else.

    Usage:
      prove <trait>[=<names>]                its rating; with no names, here
      prove <trait> at least <n>[=<names>]   only that it is that high

    It shows the dots on the sheet, without effects.

    Examples:
      prove wits=Bob
      prove status (police) at least 3
      prove court=Bob,Cat
    """

    key = "prove"
    gives_way = True

    def bare(self) -> None:
        claim, names = (part.strip() for part in self.text.replace(">=", " ").partition("=")[::2])
        parts = re.fullmatch(r"(?i)(.+?)(?:[\s/]+(?:at\s*least\s*)?(\d{1,3})\+?)?", claim)
        if not parts:
            raise self.usage("prove wits=Bob, or prove wits at least 3=Bob")
        witnesses = self.find_audience(names) if fold(names) not in ("", *lookup.EVERYONE) else []
        proving.prove(self.caller, parts[1], int(parts[2]) if parts[2] else None, witnesses)
