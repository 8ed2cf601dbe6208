"""A fight as it is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from ...mechanics.gauges import Owed
from ...mechanics.names import Names
from ...mechanics.prose import MINUTE
from ..kernel import people, records, runtime
from ..kernel.people import Character
from ..kernel.records import Record

REMINDER_AT = 2 / 3
"""Of the time allowed."""


@dataclass(frozen=True, kw_only=True)
class FightRecord(Record):
    kind = "fight"
    one_per_party = True
    watched = True

    ruleset: str
    options: dict[str, Any]
    """All of the ruleset's house rules as they stood at the start."""
    state: dict[str, Any] = field(default_factory=dict)
    fighters: tuple[int, ...] = ()
    """Those who are still part of it."""
    awaited: tuple[int, ...] = ()
    refereed: bool = False
    """A storyteller started it, so it is not the players' to call off."""
    turn_minutes: int | None = None
    """Its own clock."""
    slow: bool = False
    """It is in a slow scene, whose players fight from wherever they are."""
    paused: bool = False
    """By a storyteller. Nobody can act."""
    dormant: bool = False
    """The clock has stopped, because nobody was answering. Any move starts it again."""
    timeouts: int = 0
    """Since a person last made a move."""
    last_move: str = ""
    stop_votes: tuple[int, ...] = ()
    side_asks: dict[int, str] = field(default_factory=dict)
    """The sides that fighters have asked to go over to."""

    def parties(self) -> tuple[int, ...]:
        return self.fighters

    def with_names(self, names: Mapping[str, Names]) -> Self:
        kinds = runtime.ruleset(self.ruleset).fight_rules().names_in_state
        return replace(self, state=names[self.ruleset].within(self.state, kinds))

    def owed_by(self, character: int) -> Owed | None:
        return Owed(f"a move in {self.title}: see combat") if character in self.awaited else None

    @property
    def turn_time(self) -> float:
        return (self.turn_minutes or runtime.rulebook().game.turn_minutes) * MINUTE

    def is_with(self, character: Character) -> bool:
        """Whether they are there to answer."""
        return character.db_location_id == self.room or (self.slow and not people.is_npc(character))

    @property
    def is_timed(self) -> bool:
        return bool(self.awaited) and not (self.paused or self.dormant)

    def is_abandoned(self, now: float) -> bool:
        """Nobody is bound for ever by a fight that will not go on."""
        return (self.paused or self.dormant) and now - self.changed_at >= runtime.quiet_time()

    def due(self, now: float) -> float | None:
        allowed = self.turn_time
        times = (self.changed_at + allowed * REMINDER_AT, self.changed_at + allowed)
        return next((time for time in times if time > now), times[-1]) if self.is_timed else None

    def on_due(self, now: float) -> None:
        from . import clock

        clock.at_deadline(self, now)

    def watch(self, now: float) -> None:
        from . import clock

        clock.watch(self, now)

    def on_room_gone(self) -> None:
        from . import clock

        clock.end_with_room(self)


def fight_of(character: int) -> FightRecord | None:
    return next(iter(records.involving(FightRecord, character)), None)
