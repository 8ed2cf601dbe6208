"""A power that has stopped, outside a fight, for somebody's answer."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from ...mechanics.events import Audience, note
from ...mechanics.gauges import Owed, owed
from ...mechanics.names import Names, in_any
from ...mechanics.powers.use import Resolution
from ...mechanics.prose import titled
from . import people, runtime
from .records import Record


@dataclass(frozen=True, kw_only=True)
class Waiting(Record):
    kind = "resolution"
    holds_sheet = False

    resolution: Resolution

    @property
    def user(self) -> int:
        return self.resolution.use.user

    @property
    def title(self) -> str:
        return f"{titled(self.resolution.use.power)} ({self.id})"

    def parties(self) -> tuple[int, ...]:
        return (self.user, *self.resolution.awaited)

    def with_names(self, names: Mapping[str, Names]) -> Self:
        use, copies = self.resolution.use, [Names(each.charts) for each in names.values()]
        renamed = replace(use, power=in_any(copies, "traits", use.power))
        return replace(self, resolution=replace(self.resolution, use=renamed))

    def owed_by(self, character: int) -> Owed | None:
        power = titled(self.resolution.use.power)
        if character == self.user:
            return owed(f"an answer to {power}", "invoke/cancel")
        user = people.by_id(self.user)
        return owed(f"{people.name_of(user) if user else 'somebody'}'s {power}", "invoke/accept", "invoke/decline")

    def due(self, now: float) -> float | None:
        return now + runtime.offer_time()

    def on_due(self, now: float) -> None:
        from .action import act

        with act(None, "invoke/lapse") as action:
            action.close(self)
            words = f"{titled(self.resolution.use.power)} lapses unanswered, and costs nothing."
            action.tell(note(Audience(people=self.parties()), words))
