"""How a kind of pledge is written as data."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BeforeValidator

from ..effects.lines import CHOSEN, Line, Lines, Scope, mistakes_in
from ..schema import Chart, ChartFault, Count, Key, Keys, folded

MAKER = "maker"
"""The tag of whoever offered it, for its lines to test."""
STAGES = ("sworn", "kept", "broken", "wronged")


class Clause(Chart):
    """A boon or a sanction, of which the parties agree on one."""

    note: str = ""
    cost: dict[Key, Count] = {}
    """More for its maker to pay."""
    among: Key = ""
    """The kind of trait for which the word `chosen` stands."""
    does: Lines = ()

    def lines(self, choice: str) -> tuple[Line, ...]:
        return tuple(line.naming(choice) for line in self.does) if self.among else self.does


class PledgeKind(Chart):
    name: str = ""
    aliases: Keys = ()
    note: str = ""
    provisional: bool = False
    others: tuple[Count, Count] = (1, 1)
    """The fewest and the most parties, besides its maker."""
    maker: Keys = ()
    """This and `party` are tags that must hold of them."""
    party: Keys = ()
    otherwise: str = ""
    cost: dict[Key, Count] = {}
    """For its maker."""
    each_pays: dict[Key, Count] = {}
    binds: Annotated[Literal["all", "others", "maker"], BeforeValidator(folded)] = "all"
    """Who can break it."""
    released_by: Annotated[Literal["all", "maker", "staff"], BeforeValidator(folded)] = "all"
    reviewed: bool = False
    """It waits for staff, as any does that has an NPC in it."""
    fellowship: bool = False
    """It has a name and a channel, people join and leave it, and each can be in only one of the kind."""
    pools: dict[Key, Count] = {}
    """The traits that its members can put together, each with the most that it can come to."""
    joins: Key = ""
    """The line of its maker's sheet that it fills in."""
    boons: dict[Key, Clause] = {}
    sanctions: dict[Key, Clause] = {}
    sworn: Lines = ()
    """For each party. What lasts, lasts as long as the pledge."""
    kept: Lines = ()
    """For each, when a storyteller confirms that it is fulfilled."""
    broken: Lines = ()
    wronged: Lines = ()
    """For the others, when one breaks it."""

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        scope = scope.adding("tag", MAKER).adding("amount", *scope.words["figure of a sheet"])
        for name in STAGES:
            yield from mistakes_in((name,), getattr(self, name), scope)
        for name in ("maker", "party"):
            yield from scope.check_tags((name,), getattr(self, name))
        for name, kind in (("cost", "resource"), ("each_pays", "resource"), ("pools", "figure")):
            yield from (fault for word in getattr(self, name) for fault in scope.check((name, word), word, kind))
        yield from scope.check(("joins",), self.joins, "line with choices") if self.joins else ()
        if self.others[0] > self.others[1]:
            yield ChartFault(("others",), "give the fewest first, and then the most.")
        for section in ("boons", "sanctions"):
            for key, clause in getattr(self, section).items():
                path = (section, key)
                yield from scope.check((*path, "among"), clause.among, "kind of trait") if clause.among else ()
                yield from (fault for word in clause.cost for fault in scope.check((*path, "cost"), word, "resource"))
                inner = scope.adding("tag", CHOSEN).adding("figure", CHOSEN) if clause.among else scope
                yield from mistakes_in((*path, "does"), clause.does, inner)
