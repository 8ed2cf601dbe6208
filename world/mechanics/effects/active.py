"""An active effect: something that is on a character or a place, from a source, until its time."""

import json
from collections.abc import Iterable
from dataclasses import MISSING, dataclass, field, fields
from functools import cache, lru_cache
from typing import Annotated, Any, Literal

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from ..errors import Refusal
from ..prose import counted, duration, titled
from .lines import Line, Lines

EFFECT_LIMIT = 200

Kind = Literal["power", "improvised", "condition", "mark"]
Unit = Literal["turn", "fight", "scene", "time", "chapter", "story", ""]
SHORTEST_FIRST: tuple[Unit, ...] = ("turn", "fight", "scene", "time", "chapter", "story", "")


@cache
def _adapter() -> TypeAdapter[tuple[Line, ...]]:
    return TypeAdapter(Lines)


@lru_cache(maxsize=4096)
def lines_from(text: str) -> tuple[Line, ...]:
    return _adapter().validate_json(text)


@dataclass(frozen=True, kw_only=True)
class Effect:
    key: str
    kind: Kind = "condition"
    """A Condition or a mark does what the data says now. The others keep what they did when they were given."""
    about: str = ""
    """Tells apart several with one key."""
    name: str = ""
    level: int = 1

    unit: Unit = ""
    left: int = 1
    """Turns or scenes."""
    delay: int = 0
    """Turns before it begins."""
    ends_at: float | None = None
    period: float = 0.0
    """Its whole length: in seconds, or in turns for one that reacts each turn."""
    once: bool = False
    """The first roll that it bends uses it up."""

    source: int | None = None
    cause: str = ""
    """The power that gave a Condition."""
    hostile: bool = False
    """Not its bearer's to end."""
    binding: bool = False
    """Nor its giver's."""
    spares_source: bool = False
    strength: int = 0
    """The successes that made it, in a ruleset where one power can undo a weaker."""
    radius: int = 0
    """On a place: in a fight, it reaches only so far from its source."""
    by_draft: bool = False
    by_leave: bool = False
    """A player laid it on the place, so it binds other players only in a fight, or by their consent."""
    persistent: bool = False
    rationed: bool = field(default=False, compare=False)
    """Staff did not bring it about, so the reward for resolving it is limited."""

    does: Annotated[tuple[Line, ...], PlainValidator(lambda given: lines_from(json.dumps(given)))] = ()
    values: dict[str, int] = field(default_factory=dict)
    """What the names in its amounts stood for."""

    @property
    def identity(self) -> tuple[str, str, str, bool]:
        return self.kind, self.key, self.about, bool(self.delay)

    @property
    def title(self) -> str:
        return (self.name or titled(self.key)) + " (Persistent)" * self.persistent

    @property
    def length(self) -> tuple[int, float]:
        """For comparing."""
        return SHORTEST_FIRST.index(self.unit), self.ends_at or self.left

    def until(self, now: float) -> str:
        if self.ends_at is not None:
            words = f"for {duration(self.ends_at - now)}"
        elif self.delay:
            words = "next turn" if self.left == 1 else f"for the next {self.left} turns"
        elif self.unit == "turn" or self.left > 1:
            words = f"for {counted(self.left, self.unit)}"
        elif self.unit:
            words = f"for the {self.unit}"
        else:
            words = "until resolved" if self.kind == "condition" else "until ended"
        if self.once:
            return "for one roll" if words == "for the scene" else f"for one roll, or {words}"
        return words


_DEFAULTS: dict[str, Any] = {each.name: {} if each.default is MISSING else each.default for each in fields(Effect)}


def _stored(effects: Iterable[Effect]) -> list[dict[str, Any]]:
    """Without the defaults, since a sheet is stored twice for each change."""
    return [
        {
            name: [line.stored for line in value] if name == "does" else value
            for name, value in vars(effect).items()
            if value != _DEFAULTS[name]
        }
        for effect in effects
    ]


@cache
def _effects_adapter() -> TypeAdapter[tuple[Effect, ...]]:
    return TypeAdapter(tuple[Effect, ...])


@lru_cache(maxsize=1024)
def _effects_from(text: str) -> tuple[Effect, ...]:
    """A sheet is read at every command, and its effects seldom change."""
    return _effects_adapter().validate_python(json.loads(text))


Effects = Annotated[
    tuple[Effect, ...], PlainValidator(lambda given: _effects_from(json.dumps(given))), PlainSerializer(_stored)
]


def including(effects: Effects, new: Effect) -> Effects:
    """One source counts once, so it takes the place of its like."""
    return (*(each for each in effects if each.identity != new.identity), new)


def excluding(effects: Effects, *gone: Effect) -> Effects:
    identities = {each.identity for each in gone}
    return tuple(each for each in effects if each.identity not in identities)


def swapping(effects: Effects, new: Effect) -> Effects:
    """As `including`, but in the old one's position."""
    return tuple(new if each.identity == new.identity else each for each in effects)


def require_room(effects: Effects, bearer: str) -> None:
    if sum(each.kind != "mark" for each in effects) >= EFFECT_LIMIT:
        raise Refusal(f"{bearer} has {EFFECT_LIMIT} effects, which is the limit. End some first.")
