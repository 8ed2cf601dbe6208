"""A character's rules, for a game's own code.

They keep nothing: each read is fresh, and each change is a ledger entry. A change is made by the game
itself unless `by` names a character, whose permission is then checked. It returns its `Outcome`.
Bad requests raise `Refusal`.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ..world.mechanics import labelled
from ..world.mechanics.errors import Refusal
from ..world.mechanics.gauges import Gauge
from ..world.mechanics.rolls import Request
from ..world.mechanics.sheet import label_of
from ..world.mechanics.words import fold, free_text
from ..world.services.characters import conditions, experience, health, resources, sheets
from ..world.services.fights import roster, scripting
from ..world.services.kernel import outcomes, runtime, sheet_store
from ..world.services.kernel.outcomes import Outcome
from ..world.services.kernel.people import Character
from ..world.services.powers import effects, invoking
from ..world.services.rolls import rolls


def outcome_of(service: Callable[..., None], *args: Any) -> Outcome:
    with outcomes.wanted() as found:
        service(*args)
    return found[-1]


class Handler:
    def __init__(self, character: Character) -> None:
        self.character = character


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
    def effects(self) -> list[str]:
        """What powers and storytellers have put on them."""
        return [each.key for each in sheet_store.read(self.character).effects if each.kind in ("power", "improvised")]

    @property
    def labels(self) -> dict[str, str]:
        """The lines that hold words, such as `seeming`. A blank one is empty."""
        sheet = sheet_store.read(self.character)
        charts = runtime.rules_for(sheet).charts
        return {key: label_of(sheet, charts, key) for key in charts.labels} | labelled.lists(sheet, charts)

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
        return outcome_of(sheets.set_values, by, self.character, {key: str(value) for key, value in values.items()})

    def spend(self, *, by: Character | None = None, **amounts: int) -> Outcome:
        return outcome_of(resources.spend, by, self.character, amounts)

    def regain(self, *, by: Character | None = None, **amounts: int) -> Outcome:
        return outcome_of(resources.regain, by, [self.character], amounts)

    def award(self, *, reason: str = "", by: Character | None = None, **amounts: int) -> Outcome:
        return outcome_of(experience.award, by, [self.character], amounts, free_text(reason, "reason"))

    def add_condition(self, name: str, *, for_scene: bool = False, by: Character | None = None) -> Outcome:
        return outcome_of(partial(conditions.add, for_scene=for_scene), by, [self.character], name)

    def remove_condition(self, name: str, *, by: Character | None = None) -> Outcome:
        return outcome_of(conditions.remove, by, self.character, name)

    def add_effect(self, words: str, *, by: Character | None = None) -> Outcome:
        """As `effects/add` takes them."""
        return outcome_of(effects.add, by, [self.character], words)

    def end_effect(self, name: str, *, by: Character | None = None) -> Outcome:
        return outcome_of(effects.end, by, self.character, name)

    def invoke(self, power: str, *targets: Character, options: str = "", by: Character | None = None) -> Outcome:
        return outcome_of(
            invoking.invoke, by, self.character, invoking.Order(power=power, targets=targets, options=options)
        )

    def roll(self, pool: str, *, by: Character | None = None) -> int:
        """Roll before the room, and return the successes."""
        return rolls.roll(by, self.character, Request(pool=pool))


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
        return outcome_of(health.hurt, by, self.character, amount, kind)

    def heal(
        self, amount: int | None = None, kind: str = "", *, revive: bool = False, by: Character | None = None
    ) -> Outcome:
        if self.is_dead and not revive:
            raise Refusal("They are dead, and past healing. To bring them back, pass revive=True.")
        return outcome_of(health.heal, by, self.character, amount, kind)

    def _levels(self) -> tuple[int, int]:
        sheet = sheet_store.read(self.character)
        return runtime.rules_for(sheet).health_levels(sheet)


class FightHandler(Handler):
    @property
    def now(self) -> scripting.Fight | None:
        return scripting.seen_by(self.character)

    def start(self, *enemies: Character, by: Character | None = None) -> Outcome:
        """The enemies are one side."""
        return outcome_of(roster.start, by, [[self.character], *([enemies] if enemies else [])])

    def make(self, move: scripting.Move, *, by: Character | None = None) -> Outcome:
        return outcome_of(scripting.make, by, self.character, move)
