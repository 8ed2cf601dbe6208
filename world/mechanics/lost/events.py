"""The events of Lost that programs, and not only readers, need to tell apart."""

from dataclasses import dataclass

from ..events import Audience, Event, Tone, note
from ..pool import Pool
from .dice import Throw
from .tracks import Severity


def itemised_roll(audience: Audience, who: int, title: str, pool: Pool, throw: Throw) -> Event:
    return note(audience, f"{title}: {pool.itemised()} = {throw.describe()}", facts=throw.facts(who))


@dataclass(frozen=True, kw_only=True)
class ClarityChanged(Event):
    who: int
    name: str
    verb: str
    mild: int
    severe: int
    current: int
    maximum: int

    def text(self) -> str:
        parts = [f"{count} {kind}" for kind, count in (("mild", self.mild), ("severe", self.severe)) if count]
        return f"{self.name} {self.verb} {' and '.join(parts)} Clarity damage: Clarity {self.current}/{self.maximum}."


@dataclass(frozen=True, kw_only=True)
class TouchstoneMoved(Event):
    title: str
    box: int
    attached: bool

    def text(self) -> str:
        return f"{self.title} (box {self.box}) {'reattaches' if self.attached else 'detaches'}."


@dataclass(frozen=True, kw_only=True)
class ConditionOffered(Event):
    name: str
    severity: Severity
    choices: str
    tone: Tone = "prompt"

    def text(self) -> str:
        kind = "Persistent Clarity Condition" if self.severity == "severe" else "Clarity Condition"
        return f"A {kind} waits for {self.name}: {self.choices}. When you are ready, condition/accept <name>."


@dataclass(frozen=True, kw_only=True)
class TriggerMet(Event):
    """Something happened that is itself a breaking point."""

    calls_for_more = True

    who: int
    trigger: str
    words: str

    def text(self) -> str:
        return self.words
