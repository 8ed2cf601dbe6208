"""An attempt under way, and the marks that attempts leave."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from ...mechanics.attempts import terms
from ...mechanics.attempts.chart import System
from ...mechanics.attempts.course import Course
from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import Audience, note
from ...mechanics.gauges import Owed, owed
from ...mechanics.names import Names
from ...mechanics.ruleset import Ruleset
from ...mechanics.sheet import Sheet
from ..kernel import people, records, runtime
from ..kernel.access import Standing
from ..kernel.action import Action, act
from ..kernel.ranks import is_staff
from ..kernel.records import Record


def name_of(id: int | None) -> str:
    character = people.by_id(id)
    return people.name_of(character) if character else "somebody who is gone"


@dataclass(frozen=True)
class Effort:
    """What goes into one roll alone."""

    switches: tuple[str, ...] = ()
    settings: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Attempt(Record):
    kind = "attempt"

    roller: int
    course: Course
    ruleset: str = "dreaming"
    target: int | None = None
    partners: tuple[int, ...] = ()
    setter: int | None = None
    consent: Literal["unasked", "asked", "given"] = "given"
    offered: Effort = field(default_factory=Effort)
    """The roll that waits on the target's agreement."""
    is_answer: bool = False
    """Another's failure opened it, and it lapses if left."""

    @property
    def rules(self) -> Ruleset[Any]:
        return runtime.ruleset(self.ruleset)

    @property
    def key(self) -> str:
        return self.course.system

    @property
    def system(self) -> System:
        if self.key not in self.rules.charts.attempts:
            raise Refusal(f"This game no longer has {self.key}. attempt/drop {self.key} clears it away.")
        system: System = self.rules.charts.attempts[self.key]
        return system

    @property
    def name(self) -> str:
        system = self.rules.charts.attempts.get(self.key)
        return terms.name_of(self.key, system) if system else self.key

    @property
    def title(self) -> str:
        return f"the attempt at {self.name}"

    @property
    def chooser(self) -> int | None:
        return {"roller": self.roller, "target": self.target}.get(self.course.beaten)

    def parties(self) -> tuple[int, ...]:
        target = (self.target,) if self.target and self.consent != "unasked" else ()
        return (self.roller, *self.partners, *target)

    def with_names(self, names: Mapping[str, Names]) -> Self:
        return replace(self, course=replace(self.course, system=names[self.ruleset]("attempts", self.key)))

    def setters(self) -> tuple[int, ...]:
        """Staff hear how what they set turns out, wherever they are."""
        setter = people.by_id(self.setter)
        return (setter.id,) if setter and is_staff(setter) else ()

    def is_open_to(self, standing: Standing, roller: Sheet) -> bool:
        """Whether the actor may read its hidden terms and change them. A lent storyteller may only their own."""
        return standing.runs(roller) and (not standing.borrows(roller) or self.setter in (None, standing.actor.id))

    def require_open_to(self, standing: Standing, roller: Sheet) -> None:
        if standing.borrows(roller) and not self.is_open_to(standing, roller):
            raise NotAllowed(f"{name_of(self.setter)} set that attempt, so only staff can change it.")

    def audience(self) -> Audience:
        return Audience(people=(*self.parties(), *self.setters()), about=(self.roller,))

    def summary(self, *, openly: bool = False) -> str:
        system = self.rules.charts.attempts.get(self.key)
        aim = f" against {name_of(self.target)}" if self.target else ""
        reason = f", for {self.course.reason}" if self.course.reason else ""
        return f"{self.name}{aim}{reason}" + (f" ({self.course.tally(system, openly=openly)})" if system else "")

    def owed_by(self, character: int) -> Owed | None:
        if character == self.chooser:
            return owed(f"a choice in the {self.name}", "attempt/hold", "attempt/yield")
        if character == self.target and self.consent == "asked":
            return owed(f"an answer to {name_of(self.roller)}'s {self.name}", "attempt/accept", "attempt/decline")
        if character != self.roller:
            return None
        if self.consent == "asked" or self.chooser:
            return Owed(f"an attempt at {self.summary()}, once {name_of(self.target)} has answered")
        return owed(f"an attempt at {self.summary()}", f"attempt/roll {self.key}", f"attempt/drop {self.key}")

    def due(self, now: float) -> float | None:
        lapses = self.consent == "asked" or self.is_answer
        return now + runtime.offer_time() if lapses else None

    def on_due(self, now: float) -> None:
        with act(None, "attempt/lapse") as action:
            end(action, self, f"{name_of(self.roller)}'s {self.name} lapses unanswered.")
            if self.course.granted:
                action.save(replace(self, consent="unasked"))


@dataclass(frozen=True, kw_only=True)
class Mark(Record):
    """What a botch leaves behind: a target barred for good or, with no target, the price of a fall."""

    kind = "attempt mark"
    holds_sheet = False

    roller: int
    system: str
    ruleset: str = "dreaming"
    target: int | None = None
    secret: bool = False

    @property
    def title(self) -> str:
        return f"the mark of a botched {self.system}"

    def parties(self) -> tuple[int, ...]:
        return (self.roller,)

    def with_names(self, names: Mapping[str, Names]) -> Self:
        return replace(self, system=names[self.ruleset].followed("attempts", self.system))

    def describe(self) -> str:
        if self.target:
            return f"{self.system} will never work on {name_of(self.target)}"
        return f"the next {self.system} roll costs 1 Willpower"


def attempts_of(roller: int) -> list[Attempt]:
    return [each for each in records.involving(Attempt, roller) if each.roller == roller]


def attempt_of(roller: int, key: str) -> Attempt | None:
    return next((each for each in attempts_of(roller) if each.key == key), None)


def mark_of(roller: int, system: str, target: int | None) -> Mark | None:
    marks = records.involving(Mark, roller)
    return next((each for each in marks if (each.system, each.target) == (system, target)), None)


def involve(action: Action, attempt: Attempt) -> None:
    """Make its people the entry's subjects, and its roller's room the place."""
    for id in attempt.parties():
        action.involve(id)
    if room := getattr(people.by_id(attempt.roller), "location", None):
        action.room = room


def end(action: Action, attempt: Attempt, words: str) -> None:
    involve(action, attempt)
    action.close(attempt)
    action.tell(note(attempt.audience(), words))
