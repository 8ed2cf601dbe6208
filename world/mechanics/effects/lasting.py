"""The lines that stay in force: on a trait or a Condition for as long as it is had, and from a power for its span."""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ..prose import listed
from ..schema import ChartFault, Count, Key, Keys, Path, folded
from . import amounts
from .amounts import Amount
from .lines import LIVE, Line, Lines, Scope, Voice, any_holds, mistakes_in, tests_in_words
from .spans import Lasts

if TYPE_CHECKING:
    from .working import Working

DICE = "dice"
_BETTER_LOW = (
    "difficulty",
    "damage difficulty",
    "banality gained",
    "damage taken",
    "exceptional",
    "again",
    "clarity attack",
    "clarity damage",
)
POINTS = {
    "turn": "each turn",
    "hit": "on landing an attack",
    "struck": "when an attack lands",
    "wound": "on taking damage",
    "falling": "on going down",
    "end": "when it ends",
    "release": "when its giver ends it",
    "resolved": "when it is resolved",
    "power": "on using a power",
    "move": "on moving in a fight",
    "surrender": "on surrendering",
    "betrayed": "when a pledge to them is broken",
    "forsworn": "on breaking a pledge",
}
"""Where a reaction can come in any ruleset."""
_DIRECTIONS = ("to", "if_", "lasts", "once", "builds", "binding")


class Lasting(Line):
    suits_a_place = True
    can_face_others: ClassVar[bool] = False

    when: Keys = ()
    unless: Keys = ()
    against: bool = False
    """It bends what others do to its bearer."""
    offer: Annotated[str, Field(max_length=200)] = ""
    """Where the story must allow it. It then counts only on a roll that claims it."""
    claim: Key = ""
    """What a roll calls that offer, if not by the name of its source."""
    at: Count = 0
    """The dots, or the level, from which it counts."""
    lasts: Lasts = ()
    once: bool = False
    """Within its span, only until it bends a roll."""
    binding: bool = False
    """Its giver cannot take it back."""
    builds: bool = False
    """Given again, it gains a level."""

    def placed(self, working: "Working", who: int | None) -> "Lasting":
        """As its effect keeps it, without what only said where it goes."""
        return type(self).model_validate({key: value for key, value in self.stored.items() if key not in _DIRECTIONS})

    def begin(self, working: "Working", who: int) -> None:
        """Whatever else happens as it comes into force."""

    @property
    def topics(self) -> tuple[str, ...]:
        """What a rule asks for, to find it."""
        return (self.verb,)

    def meets(self, tags: Collection[str]) -> bool:
        return (not self.when or any_holds(self.when, tags)) and not (self.unless and any_holds(self.unless, tags))

    def qualified(self, words: str, *, when: bool = True) -> str:
        parts = {
            "against them": self.against,
            f"for {tests_in_words(self.when)}".replace("for on ", "on "): when and self.when,
            f"unless {tests_in_words(self.unless)}": self.unless,
            f"(on offer{f' as {self.claim}' * bool(self.claim)}: {self.offer})": self.offer,
            f"from {self.at}": self.at,
            "once": self.once,
        }
        return " ".join([words, *(part for part, holds in parts.items() if holds)])

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from super().mistakes(scope.adding("amount", "level"))
        yield from scope.check_tags(("when",), self.when)
        yield from scope.check_tags(("unless",), self.unless)
        if self.to == "others" and not self.suits_a_place:
            yield ChartFault(("to",), f"'{self.verb}' falls on people. For a place, put it under 'on: turn'.")
        if self.against and not self.can_face_others:
            yield ChartFault(("against",), f"'{self.verb}' works only on its bearer. Remove this.")


class Modify(Lasting):
    verb = "modify"
    checked = {"modify": "figure"}
    counted = ("by", "set", "doublings")
    can_face_others = True

    modify: Key
    by: Amount | None = None
    set: Amount | None = None
    times: Annotated[float, Field(ge=0, le=20)] | None = None
    doublings: Amount | None = None
    """Below 0, halvings."""
    stack: Key = ""
    """Of the lines that share one, only the strongest counts."""
    up_to: Count = 0
    """It raises a difficulty no further."""

    @property
    def topics(self) -> tuple[str, ...]:
        return (self.modify,)

    @property
    def harms(self) -> bool:
        shift = self.doublings if self.by is None else self.by
        lowers = amounts.is_negative(shift) if shift is not None else self.times is not None and self.times < 1
        less_is_better = self.modify in _BETTER_LOW or self.modify.endswith(" cost")
        return self.set is None and lowers != (self.against != less_is_better)

    def may_harm(self, scope: Scope) -> bool:
        return self.harms or self.set is not None or "-" in str(self.by)[1:]

    def words(self, voice: Voice) -> str:
        if self.doublings is not None:
            return self.qualified(f"{self.modify} doubles {voice.amount(self.doublings)} times")
        if self.by is None:
            change = f"x {self.times:g}" if self.set is None else f"becomes {voice.amount(self.set)}"
            return self.qualified(f"{self.modify} {change}")
        what = (tests_in_words(self.when) or "all rolls") if self.modify == DICE else self.modify
        change = voice.amount(self.by, signed=True) + f" (to {self.up_to} at most)" * bool(self.up_to)
        return self.qualified(f"{what} {change}", when=self.modify != DICE)

    @model_validator(mode="after")
    def _changes_it_one_way(self) -> Self:
        if sum(each is not None for each in (self.by, self.set, self.times, self.doublings)) != 1:
            raise ChartFault((), "say how it changes, with one of 'by', 'set' or 'times'.")
        if self.by is None and self.modify in (DICE, "difficulty"):
            raise ChartFault((), f"{self.modify} can be changed only 'by' an amount.")
        return self


class Grant(Lasting):
    verb = "grant"
    checked = {"grant": "state"}
    can_face_others = True

    grant: Key
    sole: bool = False
    """It ends any other effect that grants the same, as one form ends another."""

    @property
    def topics(self) -> tuple[str, ...]:
        return (self.grant,)

    def may_harm(self, scope: Scope) -> bool:
        return (self.grant in scope.words["affliction"]) != self.against

    def words(self, voice: Voice) -> str:
        return self.qualified(self.grant)


class Forbid(Lasting):
    verb = "forbid"
    checked = {"forbid": "thing to forbid"}
    can_face_others = True

    forbid: Keys
    toll: Count = 0
    """The Willpower for which it can be done all the same."""

    @property
    def topics(self) -> tuple[str, ...]:
        return tuple(f"no {word}" for word in self.forbid)

    @property
    def harms(self) -> bool:
        return not self.against

    def words(self, voice: Voice) -> str:
        what = listed((voice.scope.bans.get(word, word) for word in self.forbid), "or")
        price = f" without spending {self.toll} Willpower" * bool(self.toll)
        return self.qualified(f"{'others ' * self.against}cannot {what}") + price

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from super().mistakes(scope)
        if (self.toll or self.against) and not set(self.forbid) <= set(scope.words["deed"]):
            deeds = listed(sorted(scope.words["deed"]))
            yield ChartFault(("forbid",), f"'toll' and 'against' work only with {deeds}.")


class Immune(Lasting):
    verb = "immune"
    checked = {"immune": "Condition or kind of harm"}

    immune: Keys

    @property
    def topics(self) -> tuple[str, ...]:
        return tuple(f"immune to {word}" for word in self.immune)

    def words(self, voice: Voice) -> str:
        return self.qualified(f"immune to {listed(self.immune)}")


class Absorb(Lasting):
    """Its amount is the effect's level, which damage wears away."""

    verb = "absorb"
    counted = ("absorb",)
    suits_a_place = False

    absorb: Amount

    def words(self, voice: Voice) -> str:
        return self.qualified(f"absorbs {voice.amount('level' if voice.read else self.absorb)} damage")


class Redirect(Lasting):
    verb = "redirect"

    redirect: Annotated[Literal["source"], BeforeValidator(folded)]

    def words(self, voice: Voice) -> str:
        return self.qualified("blows fall on its giver instead")


class On(Lasting):
    verb = "on"
    checked = {"on": "moment"}
    nested = ("do",)

    on: Key
    do: Annotated[Lines, Field(min_length=1)]
    cost: dict[Key, Count] = {}
    """Paid by its bearer. If they cannot, nothing happens."""
    per: Annotated[Literal["", "turn", "scene", "chapter", "story"], BeforeValidator(folded)] = ""
    """It reacts only once in each."""

    @property
    def topics(self) -> tuple[str, ...]:
        return (f"on {self.on}",)

    @property
    def harms(self) -> bool:
        return any(line.harms and line.to in (None, "self") for line in self.do)

    def words(self, voice: Voice) -> str:
        terms = [
            self.qualified(voice.scope.moments.get(self.on, self.on)),
            *[f"once a {self.per}"] * bool(self.per),
            *(f"for {amount} {resource.title()}" for resource, amount in self.cost.items()),
        ]
        return f"{', '.join(terms)} ({voice.without('damage').lines(self.do)})"

    def names_read(self) -> Iterator[str]:
        return (name for name in super().names_read() if not name.startswith(LIVE))

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from super().mistakes(scope)
        for resource in self.cost:
            yield from scope.check(("cost", resource), resource, "resource")

    def inner_scope(self, scope: Scope) -> Scope:
        live = (whose + name for whose in LIVE for name in scope.words["figure of a sheet"])
        return scope.adding("amount", "damage", "level", *live)


def mistakes_in_standing(path: Path, lines: Collection[Line], scope: Scope) -> Iterator[ChartFault]:
    """For lines that are always on."""
    yield from mistakes_in(path, lines, scope.adding("amount", "dots"))
    for at, line in enumerate(lines):
        if not isinstance(line, Lasting):
            yield ChartFault((*path, at), f"'{line.verb}' happens once. Put it under a line such as 'on: turn'.")
        elif isinstance(line, Absorb | Redirect):
            yield ChartFault((*path, at), f"'{line.verb}' needs a power to give it. Modify 'damage taken' instead.")
        elif extra := next((name for name in _DIRECTIONS if getattr(line, name)), ""):
            yield ChartFault((*path, at, extra), "this is always on, and on its bearer. Use 'when', or remove this.")
