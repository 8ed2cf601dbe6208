"""What an import has read, and the checks that both formats share."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from ...data.rulebook import Rulebook
from ...mechanics.errors import Refusal
from ...mechanics.words import fold
from ..kernel import records, runtime, sheet_store
from ..kernel.people import Character
from ..kernel.records import Record
from .belongings import Npc
from .residents import Residents

SHEET_LIMIT = 20_000


@dataclass
class Arrival:
    name: str
    account: str
    character: Character | None
    """None for one who must be created."""
    old: Any
    new: Any = None


@dataclass
class Reading:
    residents: Residents = field(default_factory=Residents)
    arrivals: list[Arrival] = field(default_factory=list)
    npcs: list[Npc] = field(default_factory=list)
    others: list[Record] = field(default_factory=list)
    """Records, which give each character by their place in the file."""
    rulebook: Rulebook = field(default_factory=runtime.rulebook)
    """With any homebrew that is in the file."""
    faults: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    _seen: dict[str | int, str] = field(default_factory=dict)

    def require_size(self, count: int) -> None:
        if not 0 < count <= SHEET_LIMIT:
            raise Refusal(f"It holds {count:,} characters. One import takes from 1 to {SHEET_LIMIT:,}.")

    def admit(self, place: str, name: str, account: str, namesake: int = 0) -> Arrival:
        if not name:
            raise Refusal("It has no name.")
        character = self.residents.named(name, account, namesake)
        if character is None and namesake > 1:
            self.notices.append(f"{place} is another {name}, who is called {name} {namesake} here.")
            name = f"{name} {namesake}"
            character = self.residents.named(name, account)
        key = character.id if character else fold(name)
        if self._seen.setdefault(key, place) != place:
            raise Refusal(f"{name} is also in {self._seen[key].lower()}. Give each character once.")
        if character is None:
            self.residents.reserve(name, account)
        arrival = Arrival(name, account or name, character, sheet_store.read(character) if character else None)
        self.arrivals.append(arrival)
        return arrival


def namesakes(names: list[str]) -> list[int]:
    """For each, which it is of those who share its name; or 0."""
    counts, seen = Counter(map(fold, names)), Counter[str]()
    numbers = []
    for name in map(fold, names):
        seen[name] += 1
        numbers.append(seen[name] if counts[name] > 1 else 0)
    return numbers


def require_free(arrival: Arrival) -> None:
    if arrival.character is not None and arrival.new != arrival.old:
        for record in records.involving(Record, arrival.character.id):
            if record.holds_sheet:
                raise Refusal(f"{arrival.name} is part of {record.title}, which must end before the sheet is replaced.")
