"""The roll that `roll` and `odds` ask of any ruleset."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Generic

from .dice import Dice
from .events import ONLOOKERS, Audience, Event, Step, kept_from, note, only, redacted_for
from .facts import Fact
from .odds import Distribution
from .pages import Page, Text
from .pool import Modifier
from .prose import in_quotes
from .sheet import AnySheet, Sheet

EXCEPTIONAL = 5


@dataclass(frozen=True, kw_only=True)
class Request:
    pool: str
    options: tuple[str, ...] = ()
    """The ruleset's own switches, such as `rote`."""
    against: str = ""
    """Whatever followed `vs`."""
    purpose: str = ""
    extra: tuple[Modifier, ...] = ()
    extended: bool = False
    involuntary: bool = False
    """Rolled at a storyteller's word, so that being unable to act does not stop it."""
    tags: tuple[str, ...] = ()
    """What it is for, as effects know it."""


@dataclass(frozen=True)
class Spread:
    successes: Distribution
    botch: Fraction
    """Part of the chance of none."""
    exceptional_at: int = EXCEPTIONAL


@dataclass(frozen=True, kw_only=True)
class Result:
    successes: int
    botched: bool = False
    exceptional_at: int = EXCEPTIONAL
    roll_limit: int = 1
    in_full: str = ""
    """Follows "Ann rolls", for those who may know the sheet."""
    in_brief: str = ""
    """The same with no ratings, for everyone else."""
    facts: tuple[Fact, ...] = ()


class Check(ABC, Generic[AnySheet]):
    """A roll that is legal and ready."""

    sheet: AnySheet

    @abstractmethod
    def pay(self) -> Step[AnySheet]:
        """Spend what the roll costs."""

    @abstractmethod
    def roll(self, dice: Dice) -> Result: ...

    @abstractmethod
    def spread(self, ceiling: int) -> Spread: ...

    def on_offer(self) -> str:
        """What it could have claimed, if the story allows."""
        return ""

    @abstractmethod
    def heading(self) -> Text:
        """The pool, itemised, above its odds."""

    @abstractmethod
    def odds(self) -> Page: ...

    @property
    @abstractmethod
    def roll_limit(self) -> int | None:
        """How many rolls an extended action of this pool allows."""


@dataclass(frozen=True)
class Secrecy:
    """Who sees a roll. By default, the room."""

    private: bool = False
    blind: bool = False
    shared_with: tuple[int, ...] = ()

    def outcome_audience(self, *rollers: int) -> Audience:
        if self.blind:
            return kept_from(*rollers)
        people = rollers + self.shared_with
        return Audience(room=not self.private, people=people, about=rollers, staff=self.private)


def announce(sheet: Sheet, result: Result, purpose: str, secrecy: Secrecy) -> tuple[Event, ...]:
    """The roll in full for its roller, and without ratings for whoever else may see it."""
    lead, why = f"{sheet.name} rolls", f" For {in_quotes(purpose)}." if purpose else ""
    if secrecy.blind:
        return (
            note(kept_from(sheet.id), f"{lead} blind {result.in_full}{why}", facts=result.facts),
            note(redacted_for(sheet.id), f"{lead} blind. Only staff and the storyteller can see the result.{why}"),
        )
    owner, others = only(sheet.id), ONLOOKERS
    if secrecy.private:
        lead, owner, others = f"{lead} privately", replace(owner, staff=True), redacted_for(*secrecy.shared_with)
    return (
        note(owner, f"{lead} {result.in_full}{why}", facts=result.facts),
        note(others, f"{lead} {result.in_brief}{why}", facts=result.facts),
    )
