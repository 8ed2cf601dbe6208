"""What happened, and who may know it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import ClassVar, Concatenate, Generic, Literal, ParamSpec, TypeVar

from .facts import Damaged, Fact

Tone = Literal["plain", "good", "bad", "prompt", "quiet", "pose"]
"""`pose` is for a person's own words, as `writing` reads them."""
State = TypeVar("State")
Arguments = ParamSpec("Arguments")


@dataclass(frozen=True, kw_only=True)
class Audience:
    """Who hears of an event. People are character ids. Staff can read every event in the ledger."""

    room: bool = False
    people: tuple[int, ...] = ()
    but: tuple[int, ...] = ()
    about: tuple[int, ...] = ()
    """Whoever is running things for all of these people is told too."""
    staff: bool = False
    """Staff in the room are told at once."""
    fae_sight: bool = False
    """Those in the room who can see the fae are told, and staff there."""
    redacted: bool = False
    """A cut-down copy of the event before it, which those who see that one are spared."""


ROOM = Audience(room=True)
ONLOOKERS = Audience(room=True, redacted=True)


def only(*people: int) -> Audience:
    """These people, and their storyteller."""
    return Audience(people=people, about=people)


def kept_from(*people: int) -> Audience:
    """The storyteller of these people and staff, but not the people themselves."""
    return Audience(about=people, staff=True)


def redacted_for(*people: int) -> Audience:
    return Audience(people=people, redacted=True)


@dataclass(frozen=True, kw_only=True)
class Event(ABC):
    calls_for_more: ClassVar[bool] = False
    """Some kind of record will want to answer it."""

    audience: Audience
    tone: Tone = "plain"
    facts: tuple[Fact, ...] = ()

    @abstractmethod
    def text(self) -> str:
        """Plain prose, with no markup. It is stored with the event, so old entries always read."""


@dataclass(frozen=True, kw_only=True)
class Note(Event):
    words: str

    def text(self) -> str:
        return self.words


def note(audience: Audience, words: str, tone: Tone = "plain", *, facts: tuple[Fact, ...] = ()) -> Note:
    return Note(audience=audience, words=words, tone=tone, facts=facts)


def damage_in(events: Iterable[Event]) -> list[Damaged]:
    return [fact for event in events for fact in event.facts if isinstance(fact, Damaged)]


@dataclass(frozen=True)
class Step(Generic[State]):
    """A rule's answer: the new state, and what happened on the way."""

    state: State
    events: tuple[Event, ...] = ()

    def then(
        self,
        rule: Callable[Concatenate[State, Arguments], "Step[State]"],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> "Step[State]":
        following = rule(self.state, *args, **kwargs)
        return Step(following.state, self.events + following.events)

    def telling(self, *events: Event) -> "Step[State]":
        return Step(self.state, self.events + events)
