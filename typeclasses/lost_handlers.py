"""The handlers that only a Lost sheet has."""

from typing import Any

from ..world.mechanics.lost import sheet as derived
from ..world.mechanics.lost import touchstones
from ..world.mechanics.lost.ruleset import Lost
from ..world.mechanics.lost.sheet import LostSheet
from ..world.mechanics.lost.tracks import SEVERITIES
from ..world.mechanics.words import choose
from ..world.services.characters import resources
from ..world.services.kernel import guises, sheet_store
from ..world.services.kernel.access import rules_of
from ..world.services.kernel.outcomes import Outcome
from ..world.services.kernel.people import Character
from ..world.services.lost import breaking_points, calls, clarity
from .handlers import Handler, outcome_of


class LostHandler(Handler):
    def _lost(self) -> tuple[LostSheet, Lost]:
        sheet = sheet_store.read(self.character)
        with guises.refusing_to(None):
            return sheet, rules_of(Lost, sheet)


class ClarityHandler(LostHandler):
    @property
    def current(self) -> int:
        return derived.clarity(*self._lost())

    @property
    def maximum(self) -> int:
        return derived.max_clarity(*self._lost())

    def hurt(self, amount: int, severity: str = "mild", *, by: Character | None = None) -> Outcome:
        return outcome_of(clarity.hurt, by, self.character, amount, _severity(severity))

    def heal(self, amount: int | None = None, severity: str = "", *, by: Character | None = None) -> Outcome:
        return outcome_of(clarity.heal, by, self.character, amount, _severity(severity) if severity else None)

    def breaking_point(self, pool: int | str, *, reason: str = "", by: Character | None = None) -> Outcome:
        """Roll one at once, leaving the player's draft and calls alone."""
        return outcome_of(breaking_points.inflict, by, self.character, {"pool": str(pool), "reason": reason})

    def call(self, pool: int | str, *, reason: str = "", by: Character | None = None) -> Outcome:
        """Leave one for the player to roll."""
        return outcome_of(calls.call, by, [self.character], calls.Terms({"pool": str(pool), "reason": reason}))


class TouchstoneHandler(LostHandler):
    def all(self) -> list[touchstones.Placed]:
        """Each has a `number`, `name`, `box`, `attached` and `lost`."""
        return touchstones.placed(*self._lost())

    def add(self, name: str, *, by: Character | None = None) -> Outcome:
        return outcome_of(clarity.add_touchstone, by, self.character, name)


class WyrdHandler(LostHandler):
    @property
    def rating(self) -> int:
        return self._lost()[0]["wyrd"]

    @property
    def glamour(self) -> int:
        return self._lost()[0].glamour

    def spend(self, glamour: int, *, by: Character | None = None) -> Outcome:
        return outcome_of(resources.spend, by, self.character, {"glamour": glamour})

    def regain(self, glamour: int, *, by: Character | None = None) -> Outcome:
        return outcome_of(resources.regain, by, [self.character], {"glamour": glamour})


def _severity(word: str) -> Any:
    return choose(word, SEVERITIES, "kind of Clarity damage")
