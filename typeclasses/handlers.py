"""A character's rules, for a game's own code.

They keep nothing: each read is fresh, and each change is a ledger entry. A change is made by the game
itself unless `by` names a character, whose permission is then checked. It returns its `Outcome`.
Bad requests raise `Refusal`.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ..world.mechanics.errors import Refusal
from ..world.mechanics.gauges import Gauge
from ..world.mechanics.lost import sheet as derived
from ..world.mechanics.lost import touchstones
from ..world.mechanics.lost.ruleset import Lost
from ..world.mechanics.lost.sheet import LostSheet
from ..world.mechanics.lost.tracks import SEVERITIES
from ..world.mechanics.rolls import Request
from ..world.mechanics.sheet import label_of
from ..world.mechanics.words import choose, fold, free_text
from ..world.services.characters import conditions, experience, health, resources, sheets
from ..world.services.fights import roster, scripting
from ..world.services.kernel import guises, outcomes, runtime, sheet_store
from ..world.services.kernel.access import rules_of
from ..world.services.kernel.outcomes import Outcome
from ..world.services.kernel.people import Character
from ..world.services.lost import breaking_points, calls, clarity
from ..world.services.rolls import rolls


def _outcome(service: Callable[..., None], *args: Any) -> Outcome:
    with outcomes.wanted() as found:
        service(*args)
    return found[-1]


class Handler:
    def __init__(self, character: Character) -> None:
        self.character = character

    def _lost(self) -> tuple[LostSheet, Lost]:
        sheet = sheet_store.read(self.character)
        with guises.refusing_to(None):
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

    @property
    def labels(self) -> dict[str, str]:
        """The lines that hold words, such as `seeming`. A blank one is empty."""
        sheet = sheet_store.read(self.character)
        charts = runtime.rules_for(sheet).charts
        return {key: label_of(sheet, charts, key) for key in charts.labels}

    @property
    def gauges(self) -> dict[str, Gauge]:
        sheet = sheet_store.read(self.character)
        return runtime.rules_for(sheet).gauges(sheet)

    @property
    def xp(self) -> int:
        return int(sheet_store.read(self.character).xp)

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

    def set(self, *, by: Character | None = None, **values: int | str) -> Outcome:
        return _outcome(sheets.set_values, by, self.character, {key: str(value) for key, value in values.items()})

    def spend(self, *, by: Character | None = None, **amounts: int) -> Outcome:
        return _outcome(resources.spend, by, self.character, amounts)

    def regain(self, *, by: Character | None = None, **amounts: int) -> Outcome:
        return _outcome(resources.regain, by, self.character, amounts)

    def award(self, *, reason: str = "", by: Character | None = None, **amounts: int) -> Outcome:
        return _outcome(experience.award, by, [self.character], amounts, free_text(reason, "reason"))

    def add_condition(self, name: str, *, for_scene: bool = False, by: Character | None = None) -> Outcome:
        return _outcome(partial(conditions.add, for_scene=for_scene), by, [self.character], name)

    def remove_condition(self, name: str, *, by: Character | None = None) -> Outcome:
        return _outcome(conditions.remove, by, self.character, name)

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

    def hurt(self, amount: int, severity: str = "mild", *, by: Character | None = None) -> Outcome:
        return _outcome(clarity.hurt, by, self.character, amount, _severity(severity))

    def heal(self, amount: int | None = None, severity: str = "", *, by: Character | None = None) -> Outcome:
        return _outcome(clarity.heal, by, self.character, amount, _severity(severity) if severity else None)

    def breaking_point(self, pool: int | str, *, reason: str = "", by: Character | None = None) -> Outcome:
        """Roll one at once, leaving the player's draft and calls alone."""
        return _outcome(breaking_points.inflict, by, self.character, {"pool": str(pool), "reason": reason})

    def call(self, pool: int | str, *, reason: str = "", by: Character | None = None) -> Outcome:
        """Leave one for the player to roll."""
        return _outcome(calls.call, by, [self.character], calls.Terms({"pool": str(pool), "reason": reason}))


class TouchstoneHandler(Handler):
    def all(self) -> list[touchstones.Placed]:
        """Each has a `number`, `name`, `box`, `attached` and `lost`."""
        return touchstones.placed(*self._lost())

    def add(self, name: str, *, by: Character | None = None) -> Outcome:
        return _outcome(clarity.add_touchstone, by, self.character, name)


class HealthHandler(Handler):
    @property
    def current(self) -> int:
        return self._levels()[0]

    @property
    def maximum(self) -> int:
        return self._levels()[1]

    @property
    def is_down(self) -> bool:
        sheet = sheet_store.read(self.character)
        return runtime.rules_for(sheet).is_down(sheet)

    @property
    def is_dead(self) -> bool:
        sheet = sheet_store.read(self.character)
        return runtime.rules_for(sheet).is_dead(sheet)

    def hurt(self, amount: int, kind: str = "", *, by: Character | None = None) -> Outcome:
        return _outcome(health.hurt, by, self.character, amount, kind)

    def heal(
        self, amount: int | None = None, kind: str = "", *, revive: bool = False, by: Character | None = None
    ) -> Outcome:
        if self.is_dead and not revive:
            raise Refusal("They are dead, and past healing. To bring them back, pass revive=True.")
        return _outcome(health.heal, by, self.character, amount, kind)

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

    def spend(self, glamour: int, *, by: Character | None = None) -> Outcome:
        return _outcome(resources.spend, by, self.character, {"glamour": glamour})

    def regain(self, glamour: int, *, by: Character | None = None) -> Outcome:
        return _outcome(resources.regain, by, self.character, {"glamour": glamour})


class FightHandler(Handler):
    @property
    def now(self) -> scripting.Fight | None:
        return scripting.seen_by(self.character)

    def start(self, *enemies: Character, by: Character | None = None) -> Outcome:
        """The enemies are one side."""
        return _outcome(roster.start, by, [[self.character], *([enemies] if enemies else [])])

    def make(self, move: scripting.Move, *, by: Character | None = None) -> Outcome:
        return _outcome(scripting.make, by, self.character, move)


def _severity(word: str) -> Any:
    return choose(word, SEVERITIES, "kind of Clarity damage")
