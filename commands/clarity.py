"""Clarity and touchstones."""

from typing import cast

from ..world.mechanics.lost.tracks import SEVERITIES, Severity
from ..world.mechanics.pages import Page
from ..world.mechanics.words import choose
from ..world.services.lost import clarity, clarity_watch
from .base import RulesCommand, switch
from .parsing import amount_and_kind, page_number


def severity_named(word: str) -> Severity:
    return cast(Severity, choose(word, SEVERITIES, "kind of Clarity damage"))


class CmdClarity(RulesCommand):
    """
    See your Clarity track, with each touchstone under its box.

    Usage:
      clarity [name]
      clarity/hurt [name=]<amount> <mild or severe>

    Storytellers (and you, on a draft):
      clarity/heal [name=]<amount or all> [mild or severe]

    Staff:
      clarity/all [page]     who is in danger, has not visited, or owes a roll

    Damage fills the boxes from the left. A touchstone detaches when the
    damage reaches its box. You heal with touchstone/visit, and by
    resolving Clarity Conditions.

    Examples:
      clarity/hurt 2 mild
      clarity/heal Ann=1 severe
    """

    key = "clarity"
    ruleset = "lost"

    def bare(self) -> Page:
        return clarity.show(self.caller, self.find(self.text))

    @switch("all", "board")
    def everyone(self) -> Page:
        return clarity_watch.show(self.caller, page_number(self.text))

    @switch("hurt")
    def hurt(self) -> None:
        target, value = self.target_and_value()
        amount, kind = amount_and_kind(value, "clarity/hurt 2 mild")
        clarity.hurt(self.caller, target, amount or 0, severity_named(kind))

    @switch("heal")
    def heal(self) -> None:
        target, value = self.target_and_value()
        amount, kind = amount_and_kind(value, "clarity/heal Ann=1 severe", allow_all=True)
        clarity.heal(self.caller, target, amount, severity_named(kind) if kind else None)


class CmdTouchstone(RulesCommand):
    """
    The people and things that keep you yourself.

    Usage:
      touchstone [name]
      touchstone/add <touchstone>              name your next one
      touchstone/rename <touchstone>=<new>
      touchstone/visit [touchstone][=severe]   heal, after a scene with one

    Storytellers:
      touchstone/lose <name>/<touchstone>      this calls a breaking point
      touchstone/replace <name>/<touchstone>=<new>
      touchstone/waive <name>                  lift the wait between visits

    Name a touchstone by its name or its number. A visit heals all your
    mild damage or, if you have none or ask for it, one severe.

    Examples:
      touchstone/add Mara, my sister
      touchstone/visit Mara
      touchstone/lose Ann/1
    """

    key = "touchstone"
    ruleset = "lost"
    aliases = ["touchstones"]

    def bare(self) -> Page:
        return clarity.show_touchstones(self.caller, self.find(self.text))

    @switch("add")
    def add(self) -> None:
        clarity.add_touchstone(self.caller, *self.target_and_value())

    @switch("rename")
    def rename(self) -> None:
        target, self.text = self.target_and_rest()
        if "=" not in self.text:
            raise self.usage("touchstone/rename <old name or number>=<new name>")
        clarity.rename_touchstone(self.caller, target, *self.sides())

    @switch("visit")
    def visit(self) -> None:
        target, self.text = self.target_and_rest()
        which, kind = self.sides()
        clarity.visit(self.caller, target, which, severity_named(kind) if kind else None)

    @switch("lose", "lost")
    def lose(self) -> None:
        if not self.text:
            raise self.usage("touchstone/lose <name>/<touchstone>")
        name, _, which = self.text.replace("=", "/", 1).partition("/")
        clarity.lose_touchstone(self.caller, self.find(name), which.strip())

    @switch("replace")
    def replace(self) -> None:
        left, new = self.sides()
        if not new:
            raise self.usage("touchstone/replace <name>/<touchstone>=<new name>")
        name, _, which = left.partition("/")
        clarity.replace_touchstone(self.caller, self.find(name), which.strip(), new)

    @switch("waive")
    def waive(self) -> None:
        clarity.waive_wait(self.caller, self.find(self.text))
