"""How a power is written as data."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ..effects.amounts import Amount
from ..effects.lasting import Lasting, mistakes_in_standing
from ..effects.lines import AT_A_PLACE, Line, Lines, Scope, could_hold
from ..effects.spans import Lasts
from ..prose import titled
from ..schema import Chart, ChartFault, Count, Key, Keys, Path, as_list, folded

Result = Literal["dramatic failure", "failure", "success", "exceptional"]
Aim = Literal["self", "ally", "other", "enemy", "anyone"]
"""An `ally` can be its user too; an `other` is willing, and somebody else."""
Action = Annotated[Literal["instant", "reflexive", "long"], BeforeValidator(folded)]
RESULT_FIELDS = ("success", "exceptional", "failure", "dramatic_failure")
Formula = Annotated[str, Field(max_length=200)]
TARGET_LIMIT = 40


class Roll(Chart):
    pool: Annotated[Formula, Field(min_length=1)]
    versus: Formula = ""
    """What each target rolls against it."""
    less: Formula = ""
    """The target's traits that come off the pool."""
    difficulty: Annotated[int, Field(ge=2, le=10)] | None = None
    bonus: Amount = 0
    goal: Amount = 0
    """Successes to gather, by one roll each time that it is invoked. It can read the `resistance`."""
    if_unwilling: bool = False
    """With nobody resisting, it just works."""
    ties_again: bool = False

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
    values: dict[Key, int] = {}
    """Figures for the lines to read."""
    target: Annotated[Aim | None, BeforeValidator(folded)] = None
    """This and the rest take the place of the power's own."""
    roll: Roll | None = None
    action: Action | None = None
    lasts: Lasts = ()


def _bare_names(given: Any) -> Any:
    return dict.fromkeys(as_list(given)) if isinstance(given, str | list) else given


Options = Annotated[dict[Key, Option], BeforeValidator(_bare_names)]


class Uses(Chart):
    times: Amount = 1
    per: Annotated[
        Literal["turn", "fight", "scene", "chapter", "story", "day", "week", "month"], BeforeValidator(folded)
    ] = "scene"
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
    binding: bool = False
    """Its user cannot drop it at will."""
    intrusive: bool = False
    """It needs consent, though no line of it harms."""
    modes: Options = {}
    """Exactly one is chosen."""
    options: Options = {}
    split: Options = {}
    """What successes are spent on."""
    exceptional_split: Count = 0
    """More to spend, on an exceptional success."""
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
        return self._by_result[result]

    @cached_property
    def _by_result(self) -> dict[Result, tuple[Line, ...]]:
        written: dict[Result, tuple[Line, ...]] = {
            "success": self.on_success,
            "exceptional": self.on_success + self.exceptional,
            "failure": self.failure,
            "dramatic failure": self.dramatic_failure,
        }
        return {result: self.spelt_out(lines) for result, lines in written.items()}

    def spelt_out(self, lines: Iterable[Line]) -> tuple[Line, ...]:
        """A line with the word `chosen` stands for one line for each choice that has no note."""
        names, found = [key for key, option in self.choices.items() if not option.note], []
        for line in lines:
            if not names or line.naming(names[0]) is line:
                found.append(line)
                continue
            for name in names:
                named = line.naming(name)
                tests = [f"{name} + {test}" for test in named.if_] or [name]
                found.append(type(line).model_validate({**named.stored, "if_": tests}))
        return tuple(found)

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

    def is_unwelcome(self, scope: Scope) -> bool:
        """Even when it works."""
        aimed = (line for line in self.lines_for("exceptional") if line.to in (None, "target"))
        return self.is_hostile or self.intrusive or any(line.may_harm(scope) for line in aimed)

    def needs_consent(self, scope: Scope) -> bool:
        failures = (*self.lines_for("failure"), *self.lines_for("dramatic failure"))
        on_failure = (line for line in failures if line.to in (None, "target"))
        return self.is_unwelcome(scope) or any(line.may_harm(scope) for line in on_failure)

    @property
    def is_violent(self) -> bool:
        lines = (line for line in self.lines_for("exceptional") if self.is_hostile or line.to == "others")
        return any(map(_wounds, lines))

    @property
    def touches_the_place(self) -> bool:
        return any(line.to in AT_A_PLACE for line in self.lines_for("exceptional"))

    @property
    def leaves_something(self) -> bool:
        return any(isinstance(line, Lasting) or hasattr(line, "lasts") for line in self.lines_for("exceptional"))

    def inner_scope(self, scope: Scope, *, rolled: bool) -> Scope:
        values = (name for option in self.choices.values() for name in option.values)
        amounts = [
            *self.choices,
            *values,
            "targets",
            "dots",
            *["successes"] * rolled,
            *scope.words["figure of a sheet"],
        ]
        scope = scope.adding("amount", *amounts, *(f"target {name}" for name in scope.words["figure of a sheet"]))
        return scope.adding("tag", *self.choices, "exceptional").adding("part of a pool", *amounts)

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        scope = self.inner_scope(scope, rolled=True)
        yield from self._line_mistakes(scope)

    def _line_mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from scope.check_lasts(("lasts",), self.lasts)
        for result in RESULT_FIELDS:
            for at, line in enumerate(getattr(self, result)):
                for fault in (fault for each in self.spelt_out([line]) for fault in each.mistakes(scope)):
                    fault.path = (result, at, *fault.path)
                    yield fault
        for section in ("modes", "options", "split"):
            for key, option in getattr(self, section).items():
                yield from cost_mistakes((section, key, "cost"), option.cost, scope)
                yield from scope.check_amount((section, key, "most"), option.most)
                yield from scope.check_tags((section, key, "if"), option.if_)
                yield from scope.check_pool((section, key, "pool"), option.pool) if option.pool else ()
                yield from scope.check_lasts((section, key, "lasts"), option.lasts)
                yield from _roll_mistakes((section, key, "roll"), option.roll, scope)
                if self.choices[key] is not option or key in ("wp", "willpower", "loophole"):
                    yield ChartFault((section, key), "this name is taken. Choose another.")


def _wounds(line: Line) -> bool:
    """At once, after a test, or as a reaction that falls on its own bearer."""
    within = (each for name in line.nested for each in getattr(line, name))
    return line.verb == "damage" or (line.harms and any(map(_wounds, within)))


def _roll_mistakes(path: Path, roll: Roll | None, scope: Scope) -> Iterator[ChartFault]:
    if roll is None:
        return
    for part in ("pool", "versus", "less"):
        if text := getattr(roll, part):
            yield from scope.check_pool((*path, part), text)
    yield from scope.check_amount((*path, "bonus"), roll.bonus)
    yield from scope.adding("amount", "resistance").check_amount((*path, "goal"), roll.goal)
    for part in ("difficulty", "less"):
        if getattr(roll, part) and part not in scope.words["part of a roll"]:
            yield ChartFault((*path, part), "this ruleset's rolls have no such thing. Remove it.")


def cost_mistakes(path: Path, cost: dict[str, int | str], scope: Scope) -> Iterator[ChartFault]:
    for resource, amount in cost.items():
        yield from scope.check((*path, resource), resource, "resource")
        yield from scope.check_amount((*path, resource), amount)


class Power(Outcomes):
    kind: Key = "power"
    """The kind of trait by which it is learned. With `none`, it comes only with something else."""
    cost: dict[Key, Amount] = {}
    action: Action = "instant"
    targets: Amount = 1
    radius: Amount = 0
    """In a fight, how far from its user it reaches across the place."""
    at: Count = 0
    """The dots from which whatever gives it does so."""
    command: str = ""
    """What is typed for it. Such a power is left out of lists and menus."""
    only_if: Keys = ()
    otherwise: str = ""
    """What one who fails `only_if` is told."""
    repertoire: Amount = 0
    """How many of its modes one character can ever use."""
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

    def own_rows(self) -> dict[str, str]:
        """For `info`: what a ruleset's own fields say."""
        return {}

    def as_chosen(self, chosen: Collection[str]) -> Self:
        """The power that those choices make of it, so that its aim and the need for consent are exact."""
        settled = self.choices.keys() - self.split.keys()
        made = frozenset(settled & {*chosen})
        if not settled:
            return self
        if made not in self._variants:
            fields = {name: getattr(self, name) for name in type(self).model_fields}
            for name in RESULT_FIELDS:
                lines = self.spelt_out(fields[name])
                fields[name] = tuple(line for line in lines if could_hold(line.if_, made, settled - made))
            for option in (option for key, option in self.choices.items() if key in made):
                fields |= {
                    name: own for name in ("target", "roll", "action", "lasts") if (own := getattr(option, name))
                }
            self._variants[made] = type(self).model_construct(**fields)
        variant: Self = self._variants[made]
        return variant

    @cached_property
    def _variants(self) -> dict[frozenset[str], Any]:
        return {}

    def _aim(self) -> Aim:
        return "enemy" if self.is_opposed and not self.target else super()._aim()

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from mistakes_in_standing(("does",), self.does, scope)
        is_rolled = bool(self.roll) or any(each.roll for each in self.choices.values())
        unrolled, scope = self.inner_scope(scope, rolled=False), self.inner_scope(scope, rolled=is_rolled)
        yield from self._line_mistakes(scope)
        yield from cost_mistakes(("cost",), self.cost, unrolled)
        for name in ("targets", "radius", "repertoire"):
            yield from unrolled.check_amount((name,), getattr(self, name))
        yield from unrolled.check_amount(("uses", "times"), self.uses.times if self.uses else None)
        yield from unrolled.check_tags(("only_if",), self.only_if)
        yield from _roll_mistakes(("roll",), self.roll, unrolled)
        for name in ("exceptional", "failure", "dramatic_failure", "split"):
            if getattr(self, name) and not is_rolled:
                yield ChartFault((name,), "this needs a roll. Add a line such as 'roll: wits + occult'.")
        if self.is_opposed and self.aim == "self":
            yield ChartFault(("target",), "a power that is resisted is aimed at somebody else. Remove this.")
        if not (self.lines or self.on_success or self.roll or self.note):
            yield ChartFault((), "does nothing. Give it an effect, or a note that says what it does in the story.")
