"""A character's rules, for a game's own code.

They keep nothing: each read is fresh, and each change is a ledger entry. A change is made by the game
itself unless `by` names a character, whose permission is then checked. Bad requests raise `Refusal`.
"""

from collections.abc import Iterator
from typing import Any

from ..world.mechanics.lost import sheet as derived
from ..world.mechanics.lost import touchstones
from ..world.mechanics.lost.ruleset import Lost
from ..world.mechanics.lost.sheet import LostSheet
from ..world.mechanics.lost.tracks import SEVERITIES
from ..world.mechanics.rolls import Request
from ..world.mechanics.words import choose, fold
from ..world.services import breaking_points, clarity, health, resources, rolls, runtime, sheet_store, sheets
from ..world.services.access import rules_of
from ..world.services.people import Character


class Handler:
    def __init__(self, character: Character) -> None:
        self.character = character

    def _lost(self) -> tuple[LostSheet, Lost]:
        sheet = sheet_store.read(self.character)
        return sheet, rules_of(Lost, sheet)


class SheetHandler(Handler):
    @property
    def ruleset(self) -> str:
        return str(sheet_store.read(self.character).ruleset)

    @property
    def status(self) -> str:
        return str(sheet_store.read(self.character).status)

    @property
    def conditions(self) -> list[str]:
        return [condition.key for condition in sheet_store.read(self.character).conditions]

    def __getitem__(self, trait: str) -> int:
        sheet = sheet_store.read(self.character)
        return int(sheet[runtime.rules_for(sheet).charts.find_trait(trait)])

    def __contains__(self, trait: object) -> bool:
        """Whether the ruleset has such a trait, whatever its rating."""
        return isinstance(trait, str) and fold(trait) in self.keys()

    def __iter__(self) -> Iterator[str]:
        return iter(self.keys())

    def keys(self) -> list[str]:
        return list(runtime.ruleset(self.ruleset).charts.traits)

    def set(self, *, by: Character | None = None, **values: int | str) -> None:
        sheets.set_values(by, self.character, {key: str(value) for key, value in values.items()})

    def roll(self, pool: str, *, by: Character | None = None) -> int:
        """Roll before the room, and return the successes."""
        return rolls.roll(by, self.character, Request(pool=pool))


class ClarityHandler(Handler):
    @property
    def current(self) -> int:
        return derived.clarity(*self._lost())

    @property
    def maximum(self) -> int:
        return derived.max_clarity(*self._lost())

    def hurt(self, amount: int, severity: str = "mild", *, by: Character | None = None) -> None:
        clarity.hurt(by, self.character, amount, _severity(severity))

    def heal(self, amount: int | None = None, severity: str = "", *, by: Character | None = None) -> None:
        clarity.heal(by, self.character, amount, _severity(severity) if severity else None)

    def breaking_point(self, pool: int | str, *, reason: str = "", by: Character | None = None) -> None:
        """Roll one at once, leaving the player's draft and calls alone."""
        breaking_points.inflict(by, self.character, {"pool": str(pool), "reason": reason})


class TouchstoneHandler(Handler):
    def all(self) -> list[touchstones.Placed]:
        """Each has a `number`, `name`, `box`, `attached` and `lost`."""
        return touchstones.placed(*self._lost())

    def add(self, name: str, *, by: Character | None = None) -> None:
        clarity.add_touchstone(by, self.character, name)


class HealthHandler(Handler):
    @property
    def current(self) -> int:
        return self._levels()[0]

    @property
    def maximum(self) -> int:
        return self._levels()[1]

    def hurt(self, amount: int, kind: str = "", *, by: Character | None = None) -> None:
        health.hurt(by, self.character, amount, kind)

    def heal(self, amount: int | None = None, kind: str = "", *, by: Character | None = None) -> None:
        health.heal(by, self.character, amount, kind)

    def _levels(self) -> tuple[int, int]:
        sheet = sheet_store.read(self.character)
        return runtime.rules_for(sheet).health_levels(sheet)


class WyrdHandler(Handler):
    @property
    def rating(self) -> int:
        return self._lost()[0]["wyrd"]

    @property
    def glamour(self) -> int:
        return self._lost()[0].glamour

    def spend(self, glamour: int, *, by: Character | None = None) -> None:
        resources.spend(by, self.character, {"glamour": glamour})

    def regain(self, glamour: int, *, by: Character | None = None) -> None:
        resources.regain(by, self.character, {"glamour": glamour})


def _severity(word: str) -> Any:
    return choose(word, SEVERITIES, "kind of Clarity damage")
