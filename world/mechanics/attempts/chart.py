"""How an attempt is written as data."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from ..effects.amounts import Amount
from ..effects.lines import Lines, Scope, mistakes_in
from ..powers.chart import RESULT_FIELDS, Uses, cost_mistakes
from ..schema import Chart, ChartFault, Count, Key, Keys, Path, Shift, must_name, unknown
from ..words import fold

ALWAYS, AIMED, CALLED = "always", "aimed", "called for"
"""Tags. The second holds if it has a target with a sheet, and the third if staff set it."""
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
    cost: dict[Key, Amount] = {}
    if_: Keys = ()
    """Who may choose it."""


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


class Rival(Chart):
    """An opponent with no sheet. It must be beaten: on one roll, or to the goal."""

    name: str
    dice: dict[str, Amount]
    """By what each part is for."""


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
    tags: Keys = ()
    """For effects to test, besides its own name."""
    provisional: bool = False
    only_if: Keys = ()
    otherwise: str = ""
    unrolled_if: Keys = ()
    """When it just works. `always` is a tag."""
    cost: dict[Key, Amount] = {}
    """Paid as it begins."""
    uses: Uses | None = None
    needs: Amount = 0
    """Successes, in place of a `goal`."""
    bonus: dict[str, Amount] = {}
    """Dice, by what each is for."""
    harder: dict[str, Amount] = {}
    rival: Rival | None = None
    afar: bool = False
    """Its target can be anywhere."""
    success: Lines = ()
    exceptional: Lines = ()
    failure: Lines = ()
    dramatic_failure: Lines = ()
    """With none, those of a failure."""

    @property
    def has_results(self) -> bool:
        return any(getattr(self, name) for name in RESULT_FIELDS)

    @property
    def is_unrolled(self) -> bool:
        return ALWAYS in self.unrolled_if

    @property
    def figures(self) -> set[str]:
        """The names of the numbers that its settings give."""
        options = (option for each in self.settings.values() for option in each.choices.values())
        return {
            *(key for key, each in self.settings.items() if not each.choices),
            *(k for o in options for k in o.sets),
        }

    @model_validator(mode="after")
    def _fits_its_shape(self) -> Self:
        way = self.opposition.way if self.opposition else None
        if (self.shape == "staged") != bool(self.stages):
            raise ChartFault(("stages",), "a staged system needs stages, and no other shape takes them")
        if (self.shape == "opposed") != bool(self.opposition):
            raise ChartFault(("opposition",), "an opposed system needs an opposition, and no other shape takes one")
        if self.goal:
            must_name(("goal",), self.goal, [key for key, each in self.settings.items() if not each.choices], "number")
        elif not (self.failures or self.needs) and (self.shape == "extended" or way in ("resist", "watch")):
            raise ChartFault(("goal",), "a system of several rolls needs a goal, or failures, to end it")
        if self.rule and self.shape != "simple":
            raise ChartFault(("rule",), "only a simple system takes a rule")
        if self.rival and self.shape not in ("simple", "extended"):
            raise ChartFault(("rival",), "only a simple or an extended system takes a rival")
        if self.easiest > self.hardest:
            raise ChartFault(("easiest",), "cannot be above hardest")
        if self.opposition and self.opposition.way == "watch" and not self.opposition.results:
            raise ChartFault(("opposition", "results"), "a watcher needs a chart of results")
        if way == "race" and self.target != "required":
            raise ChartFault(("target",), "a race needs 'target: required'")
        for path, roll in self.rolls():
            if not (roll.pool or self.is_unrolled):
                raise ChartFault((*path, "pool"), "is missing. Name its traits, as in [dexterity, athletics]")
            if roll.against and self.target == "none":
                raise ChartFault((*path, "against"), "needs 'target: optional' or 'target: required'")
        for key, setting in self.settings.items():
            _check_setting(key, setting)
        return self

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        """In what it costs and does."""
        own = scope.words["figure of a sheet"]
        scope = scope.adding(
            "tag",
            ALWAYS,
            AIMED,
            CALLED,
            "exceptional",
            *self.settings,
            *(key for each in self.settings.values() for key in each.choices),
        )
        scope = scope.adding("amount", *own, *(f"target {name}" for name in own), *self.figures)
        for name in RESULT_FIELDS:
            yield from mistakes_in((name,), getattr(self, name), scope.adding("amount", "successes"))
        for name in ("only_if", "unrolled_if"):
            yield from scope.check_tags((name,), getattr(self, name))
        scope = scope.adding("amount", "rolls", "exceptional at", *scope.words["tag"])
        yield from cost_mistakes(("cost",), self.cost, scope)
        yield from scope.check_amount(("needs",), self.needs)
        for path, parts in (
            (("bonus",), self.bonus),
            (("harder",), self.harder),
            (("rival", "dice"), self.rival.dice if self.rival else {}),
        ):
            yield from (fault for key, each in parts.items() for fault in scope.check_amount((*path, key), each))
        for name, setting in self.settings.items():
            for choice, option in setting.choices.items():
                place = ("settings", name, "choices", choice)
                yield from scope.check_tags((*place, "if"), option.if_)
                yield from cost_mistakes((*place, "cost"), option.cost, scope)
        uses_a_difficulty = self.rule or self.trail or self.surprises or self.botch == "fall" or self.harder_after
        if "difficulty" not in scope.words["part of a roll"] and (
            uses_a_difficulty or any(roll.difficulty or roll.against for _, roll in self.rolls())
        ):
            yield ChartFault((), "this ruleset's rolls have no difficulty. Use 'bonus', 'needs' or 'rival'.")

    def name_mistakes(self, charts: Any) -> Iterator[ChartFault]:
        for path, roll in self.rolls():
            yield from _roll_mistakes(path, roll, charts)
        for name, setting in self.settings.items():
            for choice, option in setting.choices.items():
                for trait in option.pool:
                    yield from unknown(("settings", name, "choices", choice), trait, charts.traits, "trait")
        for field in filter(lambda name: getattr(self, name), ("reveals", "answered_by")):
            yield from unknown((fold(field),), getattr(self, field), charts.attempts, "attempt")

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


def _roll_mistakes(path: Path, roll: Roll, charts: Any) -> Iterator[ChartFault]:
    for field in ("pool", "against", *(["goal"] if isinstance(roll, Opposition) else [])):
        for trait in getattr(roll, field):
            yield from unknown((*path, field), trait, charts.traits, "trait")
    for trait, others in roll.instead.items():
        yield from unknown((*path, "instead", trait), trait, roll.pool, "trait in the pool")
        for word in others:
            if not charts.family(word):
                yield from unknown((*path, "instead", trait), word, charts.traits, "trait, group or kind")
