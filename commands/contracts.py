"""Contracts, and the debt that Goblin ones bring."""

import re

from ..world.mechanics.pages import Page
from ..world.mechanics.words import number
from ..world.services.lost import being_fae, contracts
from .base import RulesCommand, switch


class CmdContract(RulesCommand):
    """
    See and choose Contracts.

    Usage:
      contract [name]                       yours, with their costs and pools
      contract/add [name=]<Contracts>       on a draft, or by staff
      contract/remove [name=]<Contracts>

    A new character has four common Contracts, two of them from a favoured
    Regalia, and two royal ones; 'chargen' keeps count. Afterwards, xp/buy
    learns one, and xp/buy murkblur (wizened) another seeming's benefit.
    'info murkblur' explains one, and 'invoke' uses it.

    Examples:
      contract/add murkblur, light-shy
      contract/remove Ann=murkblur
    """

    key = "contract"
    aliases = ["contracts"]
    ruleset = "lost"
    gives_way = True

    def bare(self) -> Page:
        return contracts.show(self.caller, self.find(self.text))

    @switch("add", "remove")
    def change(self) -> None:
        contracts.change(self.caller, *self.target_and_value(), adding=self.switches[0] == "add")


class CmdDebt(RulesCommand):
    """
    See your Goblin Debt.

    Usage:
      debt [name]

    Storytellers:
      debt/spend <name>=<dice>          off their next roll
      debt/spend <name>=<Condition>

    Staff:
      debt/add <names>=<amount>         a bargain; below 0, a task done

    Each success with a Goblin Contract adds 1.

    Examples:
      debt/spend Ann=2 dice
      debt/add Ann=-1
    """

    key = "debt"
    ruleset = "lost"
    gives_way = True

    def bare(self) -> Page:
        return being_fae.show_debt(self.caller, self.find(self.text))

    @switch("add")
    def add(self) -> None:
        names, amount = self.sides()
        if not amount:
            raise self.usage("debt/add Ann=2")
        being_fae.shift_debt(self.caller, self.find_charges(names), number(amount, "The amount", -20, 20))

    @switch("spend")
    def spend(self) -> None:
        name, what = self.sides()
        if not what:
            raise self.usage("debt/spend Ann=2 dice, or debt/spend Ann=shaken")
        dice = re.fullmatch(r"(?i)([+-]?[0-9]+) ?(?:dice|die)?", what)
        being_fae.spend_debt(self.caller, self.find(name), number(dice[1], "The dice", 1, 20) if dice else what)
