"""How a power is written as data."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, model_validator

from ..effects.amounts import Amount
from ..effects.lasting import Lasting, mistakes_in_standing
from ..effects.lines import AT_A_PLACE, Line, Lines, Scope, mistakes_in
from ..effects.spans import Lasts
from ..prose import titled
from ..schema import Chart, ChartFault, Key, Keys, Path, folded

Result = Literal["dramatic failure", "failure", "success", "exceptional"]
Aim = Literal["self", "ally", "enemy", "anyone"]
Formula = Annotated[str, Field(max_length=200)]
TARGET_LIMIT = 40


class Roll(Chart):
    pool: Annotated[Formula, Field(min_length=1)]
    versus: Formula = ""
    """What each target rolls against it."""
    less: Formula = ""
    """The target's traits that come off the pool."""
    difficulty: Annotated[int, Field(ge=2, le=10)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _pool_alone(cls, given: Any) -> Any:
        return {"pool": given} if isinstance(given, str) else given


class Option(Chart):
    """Something that its user chooses. Lines ask for it with `if`, and read how many as an amount."""

    note: str = ""
    cost: dict[Key, Amount] = {}
    """For each one taken."""
    most: Amount = 1
    if_: Keys = ()
    """Who may choose it."""
    pool: Formula = ""
    """Rolled in place of the power's."""


class Uses(Chart):
    times: Amount = 1
    per: Annotated[Literal["turn", "fight", "scene", "chapter", "story"], BeforeValidator(folded)] = "scene"
    each_target: bool = False


class Outcomes(Chart):
    """What follows from each result of a roll, however that roll is made."""

    helpful_aim: ClassVar[Aim] = "self"

    name: str = ""
    note: str = ""
    tags: Keys = ()
    provisional: bool = False
    target: Annotated[Aim | None, BeforeValidator(folded)] = None
    lasts: Lasts = ()
    once: bool = False
    modes: dict[Key, Option] = {}
    """Exactly one is chosen."""
    options: dict[Key, Option] = {}
    split: dict[Key, Option] = {}
    """What successes are spent on."""
    success: Lines = ()
    exceptional: Lines = ()
    """As well as those of a success."""
    failure: Lines = ()
    dramatic_failure: Lines = ()

    def title(self, key: str) -> str:
        return self.name or titled(key)

    @cached_property
    def on_success(self) -> tuple[Line, ...]:
        """A ruleset's short forms are added here."""
        return self.success

    @property
    def span(self) -> tuple[str, ...]:
        return self.lasts

    def lines_for(self, result: Result) -> tuple[Line, ...]:
        if result in ("success", "exceptional"):
            return self.on_success + self.exceptional * (result == "exceptional")
        return self.failure if result == "failure" else self.dramatic_failure

    @cached_property
    def choices(self) -> dict[str, Option]:
        return {**self.modes, **self.options, **self.split}

    @cached_property
    def aim(self) -> Aim:
        return self._aim()

    def _aim(self) -> Aim:
        aimed = [line for line in self.lines_for("exceptional") if line.to in (None, "target")]
        if self.target or any(line.harms for line in aimed):
            return self.target or "enemy"
        return "ally" if any(line.to for line in aimed) else self.helpful_aim

    @property
    def is_hostile(self) -> bool:
        return self.aim in ("enemy", "anyone")

    def needs_consent(self, scope: Scope) -> bool:
        on_success = (line for line in self.lines_for("exceptional") if line.to in (None, "target"))
        on_failure = (line for line in (*self.failure, *self.dramatic_failure) if line.to in (None, "target"))
        return self.is_hostile or any(line.may_harm(scope) for line in (*on_success, *on_failure))

    @property
    def is_violent(self) -> bool:
        return self.is_hostile and any(map(_wounds, self.lines_for("exceptional")))

    @property
    def touches_the_place(self) -> bool:
        return any(line.to in AT_A_PLACE for line in self.lines_for("exceptional"))

    @property
    def leaves_something(self) -> bool:
        return any(isinstance(line, Lasting) or hasattr(line, "lasts") for line in self.lines_for("exceptional"))

    def inner_scope(self, scope: Scope, *, rolled: bool) -> Scope:
        amounts = [*self.choices, "targets", "dots", *["successes"] * rolled, *scope.words["figure of a sheet"]]
        scope = scope.adding("amount", *amounts, *(f"target {name}" for name in scope.words["figure of a sheet"]))
        return scope.adding("tag", *self.choices, "exceptional").adding("part of a pool", *amounts)

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        scope = self.inner_scope(scope, rolled=True)
        yield from self._line_mistakes(scope)

    def _line_mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from scope.check_lasts(("lasts",), self.lasts)
        for result in ("success", "exceptional", "failure", "dramatic_failure"):
            yield from mistakes_in((result,), getattr(self, result), scope)
        for section in ("modes", "options", "split"):
            for key, option in getattr(self, section).items():
                yield from cost_mistakes((section, key, "cost"), option.cost, scope)
                yield from scope.check_amount((section, key, "most"), option.most)
                yield from scope.check_tags((section, key, "if"), option.if_)
                yield from scope.check_pool((section, key, "pool"), option.pool) if option.pool else ()
                if self.choices[key] is not option or key in ("wp", "willpower", "loophole"):
                    yield ChartFault((section, key), "this name is taken. Choose another.")


def _wounds(line: Line) -> bool:
    """At once, after a test, or as a reaction that falls on its own bearer."""
    within = (each for name in line.nested for each in getattr(line, name))
    return line.verb == "damage" or (line.harms and any(map(_wounds, within)))


def cost_mistakes(path: Path, cost: dict[str, int | str], scope: Scope) -> Iterator[ChartFault]:
    for resource, amount in cost.items():
        yield from scope.check((*path, resource), resource, "resource")
        yield from scope.check_amount((*path, resource), amount)


class Power(Outcomes):
    kind: Key = "power"
    """The kind of trait by which it is learned. With `none`, it comes only with something else."""
    cost: dict[Key, Amount] = {}
    action: Annotated[Literal["instant", "reflexive", "long"], BeforeValidator(folded)] = "instant"
    targets: Amount = 1
    roll: Roll | None = None
    uses: Uses | None = None
    loophole: str = ""
    does: Lines = ()
    """Always on."""

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        return self.does

    @property
    def is_usable(self) -> bool:
        return not self.does or bool(self.roll or self.cost or self.on_success)

    @cached_property
    def contest(self) -> Roll | None:
        """Its roll, with a ruleset's short forms."""
        return self.roll

    @property
    def is_opposed(self) -> bool:
        return self.contest is not None and bool(self.contest.versus or self.contest.less)

    def _aim(self) -> Aim:
        return "enemy" if self.is_opposed and not self.target else super()._aim()

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from mistakes_in_standing(("does",), self.does, scope)
        unrolled, scope = self.inner_scope(scope, rolled=False), self.inner_scope(scope, rolled=self.roll is not None)
        yield from self._line_mistakes(scope)
        yield from cost_mistakes(("cost",), self.cost, unrolled)
        yield from unrolled.check_amount(("targets",), self.targets)
        yield from unrolled.check_amount(("uses", "times"), self.uses.times if self.uses else None)
        for part in ("pool", "versus", "less"):
            if self.roll and (text := getattr(self.roll, part)):
                yield from unrolled.check_pool(("roll", part), text)
        for part in ("difficulty", "less"):
            if self.roll and getattr(self.roll, part) and part not in scope.words["part of a roll"]:
                yield ChartFault(("roll", part), "this ruleset's rolls have no such thing. Remove it.")
        for name in ("exceptional", "failure", "dramatic_failure", "split"):
            if getattr(self, name) and not self.roll:
                yield ChartFault((name,), "this needs a roll. Add a line such as 'roll: wits + occult'.")
        if self.is_opposed and self.aim == "self":
            yield ChartFault(("target",), "a power that is resisted is aimed at somebody else. Remove this.")
        if not (self.lines or self.on_success or self.roll or self.note):
            yield ChartFault((), "does nothing. Give it an effect, or a note that says what it does in the story.")
