"""Weapons and armor."""

import re

from ..world.mechanics.pages import Page
from ..world.mechanics.words import fold, number
from ..world.services.characters import gear
from .base import RulesCommand, switch


def _items(text: str) -> list[str]:
    return [name.strip() for name in re.split(r",|\band\b", text) if name.strip()] or [""]


class CmdGear(RulesCommand):
    """
    Your weapons and armor.

    Usage:
      gear [name]
      gear/list [ruleset]            the catalogue
      gear/wield <weapon>[, <another>]
      gear/wear <armor>
      gear/stow <item>
      gear/reload [weapon]
      gear/drop <item>               be rid of it

    In a fight, drawing and reloading are moves: see 'combat'.

    Storytellers (and you, on a draft):
      gear/give [names=]<items>
      gear/ammo [name/]<weapon>=<spare rounds, or unlimited>

    Builders:
      gear/bind <object>=<item>      whoever carries the object has the item;
                                     with no item, this unbinds it

    Examples:
      gear/give Ann=light pistol, kevlar vest
      gear/wield pistol
      gear/bind notched blade=sword
    """

    key = "gear"

    def bare(self) -> Page:
        return gear.show(self.caller, self.find(self.text))

    @switch("list")
    def catalogue(self) -> Page:
        return gear.catalogue(self.caller, self.text)

    @switch("wield", "wear", "draw")
    def make_ready(self) -> None:
        target, names = self.target_and_value()
        gear.make_ready(self.caller, target, _items(names))

    @switch("stow", "remove", "unwield")
    def stow(self) -> None:
        gear.stow(self.caller, *self.target_and_value())

    @switch("reload")
    def reload(self) -> None:
        gear.reload(self.caller, *self.target_and_value())

    @switch("drop")
    def drop(self) -> None:
        gear.drop(self.caller, *self.target_and_value())

    @switch("give", "grant", "add")
    def give(self) -> None:
        names, items = self.sides() if "=" in self.text else ("me", self.text)
        gear.give(self.caller, self.find_charges(names), _items(items))

    @switch("ammo")
    def ammo(self) -> None:
        target, self.text = self.target_and_rest()
        weapon, amount = self.sides()
        spare = None if fold(amount) == "unlimited" else number(amount, "Spare rounds", 0, gear.SPARE_LIMIT)
        gear.set_spare(self.caller, target, weapon, spare)

    @switch("bind")
    def bind(self) -> None:
        if "=" not in self.text:
            raise self.usage("gear/bind <object>=<catalogue item>")
        gear.bind(self.caller, *self.sides())
