"""How a dramatic system is written as data. The values are in `world/data/dreaming/attempts_*.yaml`."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from ...charts import Charts
from ...schema import Chart, ChartFault, Count, Key, Keys, Path, Shift, must_name, unknown
from ...words import fold

BLANK = re.compile(r"\{([^{}]*)\}")
BLANKS = ("name", "target", "successes")
COMMON_SETTINGS = ("difficulty", "target", "partner", "pool", "modifier", "dice", "willpower", "hidden")


def _known_blanks(text: str) -> str:
    if any(blank not in BLANKS for blank in BLANK.findall(text)):
        raise ValueError("can fill in only {name}, {target} and {successes}")
    return text


Wording = Annotated[str, AfterValidator(_known_blanks)]
Rung = Annotated[int, Field(ge=2, le=10)]
Positive = Annotated[int, Field(ge=1, le=100_000)]


class Option(Chart):
    """One answer to a setting, and what follows from it."""

    note: str = ""
    aliases: Keys = ()
    sets: dict[Key, int] = {}
    """Figures that it supplies, unless they were typed."""
    harder: Shift = 0
    times: Annotated[float, Field(gt=0, le=100)] = 1
    """Multiplies the successes needed."""
    pool: Keys = ()
    per_success: Positive | None = None
    spares: Key = ""
    """A kith for which it is no harder."""
    unless_freehold: bool = False
    """It counts for nothing in a freehold."""


class Setting(Chart):
    """A parameter: one of its choices, or else a number."""

    note: str = ""
    aliases: Keys = ()
    choices: dict[Key, Option] = {}
    low: Annotated[int, Field(ge=0)] = 1
    high: Positive = 200
    default: Key = ""
    optional: bool = False


class Roll(Chart):
    pool: Keys = ()
    instead: dict[Key, Keys] = {}
    """For a trait of the pool: the traits, groups or kinds that may take its place."""
    difficulty: Rung | None = None
    against: Keys = ()
    """The other side's traits, whose sum is the difficulty."""
    plus: Shift = 0


class Leg(Roll):
    success: Wording = ""


class Opposition(Roll):
    way: Literal["race", "resist", "watch", "lead"]
    goal: Keys = ()
    """In a race, the other side's traits whose sum must be gathered."""
    goal_plus: Count = 0
    per_turn: Positive = 2
    """What each turn of a lead is worth."""
    results: dict[Positive, Wording] = {}
    """For a watcher, by successes gathered. The last row ends the attempt."""


class Sayings(Chart):
    success: Wording = "{name} succeeds."
    failure: Wording = "{name} fails."
    botch: Wording = "{name} botches it."
    short: Wording = ""
    """Some successes, but too few."""
    lost: Wording = "The attempt is over."
    held: Wording = "{target} holds out."
    barred: Wording = "That will never work on {target} again."


class System(Roll):
    shape: Literal["simple", "extended", "opposed", "staged"]
    title: str = ""
    group: Key = "other"
    aliases: Keys = ()
    about: str = ""
    example: str = ""
    easiest: Rung = 2
    hardest: Rung = 10
    difficulties: dict[Rung, str] = {}
    settings: dict[Key, Setting] = {}
    goal: Key = ""
    """The setting that says how much must be done."""
    per_success: Positive = 1
    target: Literal["none", "optional", "required"] = "none"
    stand_in: str = "the target"
    """What to call a target who has no sheet."""
    moves: bool = False
    """Once begun, it goes on although the target has left the room."""
    seen: Literal["open", "private", "secret"] = "open"
    results: dict[Positive, Wording] = {}
    says: Sayings = Sayings()
    rule: Literal["strength", "driving"] | None = None
    combat_move: Key = ""
    """The move that does this in a fight, where it changes the fighter's state."""
    once: bool = False
    surprises: bool = False
    """Success gets behind the target."""
    reveals: Key = ""
    """Success shows the hidden goal of that attempt."""
    botch: Literal["restart", "end", "fall", "bar"] = "restart"
    failures: Positive | None = None
    """The failure that ends it."""
    harder_after: Positive | None = None
    trail: bool = False
    """Good rolls are counted rather than successes, and each roll sets the next one's difficulty."""
    minutes: tuple[Annotated[int, Field(ge=1, le=100_000_000)], ...] = ()
    """The story time that each roll takes. The last figure repeats."""
    willpower_resists: bool = False
    partners: bool = False
    answered_by: Key = ""
    """The attempt that a failure opens to the target."""
    opposition: Opposition | None = None
    stages: dict[Key, Leg] = {}

    @model_validator(mode="after")
    def _fits_its_shape(self) -> Self:
        way = self.opposition.way if self.opposition else None
        if (self.shape == "staged") != bool(self.stages):
            raise ChartFault(("stages",), "a staged system needs stages, and no other shape takes them")
        if (self.shape == "opposed") != bool(self.opposition):
            raise ChartFault(("opposition",), "an opposed system needs an opposition, and no other shape takes one")
        if self.goal:
            must_name(("goal",), self.goal, [key for key, each in self.settings.items() if not each.choices], "number")
        elif not self.failures and (self.shape == "extended" or way in ("resist", "watch")):
            raise ChartFault(("goal",), "a system of several rolls needs a goal, or failures, to end it")
        if self.rule and self.shape != "simple":
            raise ChartFault(("rule",), "only a simple system takes a rule")
        if self.easiest > self.hardest:
            raise ChartFault(("easiest",), "cannot be above hardest")
        if self.opposition and self.opposition.way == "watch" and not self.opposition.results:
            raise ChartFault(("opposition", "results"), "a watcher needs a chart of results")
        if way == "race" and self.target != "required":
            raise ChartFault(("target",), "a race needs 'target: required'")
        for path, roll in self.rolls():
            if not roll.pool:
                raise ChartFault((*path, "pool"), "is missing. Name its traits, as in [dexterity, athletics]")
            if roll.against and self.target == "none":
                raise ChartFault((*path, "against"), "needs 'target: optional' or 'target: required'")
        for key, setting in self.settings.items():
            _check_setting(key, setting)
        return self

    def rolls(self) -> Iterator[tuple[Path, Roll]]:
        yield from ((("stages", key), stage) for key, stage in self.stages.items())
        if not self.stages:
            yield (), self
        if self.opposition:
            yield ("opposition",), self.opposition


def _check_setting(key: str, setting: Setting) -> None:
    if key in COMMON_SETTINGS or " " in key:
        raise ChartFault(("settings", key), f"needs a name of one word, and none of {', '.join(COMMON_SETTINGS)}")
    if setting.default and setting.choices:
        must_name(("settings", key, "default"), setting.default, setting.choices, "choice")
    elif setting.default and not (setting.default.isdecimal() and setting.low <= int(setting.default) <= setting.high):
        raise ChartFault(("settings", key, "default"), f"must be a number from {setting.low} to {setting.high}")


class Feat(Chart):
    name: str
    pounds: Positive


class Lifting(Chart):
    feats: dict[Positive, Feat] = {}
    """By the Strength that does it."""
    most_steps: Count = 5


class Vehicle(Chart):
    name: str = ""
    cruise: Positive
    top: Positive
    maneuverability: Positive


class Falling(Chart):
    levels: dict[Positive, Count] = {}
    """Health levels, by feet fallen."""
    further_feet: Positive = 10
    """Past the last row, each of these is one more level."""
    most: Count = 10
    soak_difficulty: Rung = 8


class AttemptCharts(Charts):
    attempts: dict[Key, System] = {}
    lifting: Lifting = Lifting()
    vehicles: dict[Key, Vehicle] = {}
    falling: Falling = Falling()

    def family(self, word: str) -> list[str]:
        """The traits that a word names: itself, or its whole group or kind."""
        return [key for key, trait in self.traits.items() if word in (key, trait.group, trait.kind)]

    def mistakes(self) -> Iterator[ChartFault]:
        yield from super().mistakes()
        for key, system in self.attempts.items():
            for path, roll in system.rolls():
                yield from self._roll_mistakes(("attempts", key, *path), roll)
            for name, setting in system.settings.items():
                for choice, option in setting.choices.items():
                    for trait in option.pool:
                        yield from unknown(
                            ("attempts", key, "settings", name, "choices", choice), trait, self.traits, "trait"
                        )
            for field in ("reveals", "answered_by"):
                if getattr(system, field):
                    yield from unknown(("attempts", key, fold(field)), getattr(system, field), self.attempts, "attempt")

    def _roll_mistakes(self, path: Path, roll: Roll) -> Iterator[ChartFault]:
        for field in ("pool", "against", *(["goal"] if isinstance(roll, Opposition) else [])):
            for trait in getattr(roll, field):
                yield from unknown((*path, field), trait, self.traits, "trait")
        for trait, others in roll.instead.items():
            yield from unknown((*path, "instead", trait), trait, roll.pool, "trait in the pool")
            for word in others:
                if not self.family(word):
                    yield from unknown((*path, "instead", trait), word, self.traits, "trait, group or kind")
