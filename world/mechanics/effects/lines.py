"""A line is one thing that an effect or a power does. Its verb says which kind it is."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, PlainSerializer, PlainValidator, model_validator

from ..errors import Refusal
from ..pool import terms
from ..prose import listed, titled
from ..schema import Chart, ChartFault, Keys, Path, folded, unknown
from ..words import as_number, fold, suggestion
from . import amounts, spans

if TYPE_CHECKING:
    from .working import Working

VERBS: dict[str, type["Line"]] = {}
LINE_LIMIT = 40
AT_A_PLACE = ("place", "others")
CHOSEN = "chosen"
LIVE = ("bearer ", "other ")
"""In a reaction, these read a sheet as it is at that moment."""
_BLANK = re.compile(r"\{([^{}]*)\}")
_PEOPLE = {"user": "the user", "target": "the target"}
Words = Annotated[str, Field(min_length=1, max_length=400)]


@dataclass(frozen=True)
class _Either(Collection[str]):
    """Two lists of words as one, since copying the long one for each line would be much of the cost of a check."""

    few: Collection[str]
    many: Collection[str]

    def __contains__(self, word: object) -> bool:
        return word in self.many or word in self.few

    def __iter__(self) -> Iterator[str]:
        return iter({*self.many, *self.few})

    def __len__(self) -> int:
        return len({*self.many, *self.few})


@dataclass(frozen=True, kw_only=True)
class Scope:
    """The words that lines can use, by kind, at one place in a ruleset's data."""

    words: Mapping[str, Collection[str]]
    bans: Mapping[str, str] = field(default_factory=dict)
    """Each with what its bearer cannot do."""
    moments: Mapping[str, str] = field(default_factory=dict)

    def adding(self, kind: str, *words: str) -> "Scope":
        return replace(self, words={**self.words, kind: _Either(words, self.words[kind])}) if words else self

    def check(self, path: Path, word: str, kind: str, *, inert: bool = False) -> Iterator[ChartFault]:
        return unknown(path, word, self.words[kind], kind, inert=inert)

    def check_amount(self, path: Path, amount: int | str | None) -> Iterator[ChartFault]:
        for name in amounts.names(amount):
            yield from self.check(path, name, "amount")

    def check_tags(self, path: Path, tests: Collection[str], *, inert: bool = False) -> Iterator[ChartFault]:
        for tag in (tag for test in tests for side in _sides(test) for tag in sorted(side)):
            yield from self.check(path, tag, "tag", inert=inert)

    def check_pool(self, path: Path, pool: str) -> Iterator[ChartFault]:
        try:
            words = [fold(term.word) for term in terms(pool) if as_number(term.word) is None]
        except Refusal as refusal:
            yield ChartFault(path, str(refusal))
        else:
            yield from (fault for word in words for fault in self.check(path, word, "part of a pool"))

    def check_lasts(self, path: Path, lasts: Collection[str]) -> Iterator[ChartFault]:
        for text in lasts:
            yield from self.check_amount(path, spans.parse(text).count)


@dataclass(frozen=True)
class Voice:
    """How lines are put into words. Without `read`, an amount is given as it was written."""

    scope: Scope
    read: Callable[[str], int] | None = None
    unknown: tuple[str, ...] = ()
    """Names that have no figure until the line happens."""

    def without(self, name: str) -> "Voice":
        return replace(self, unknown=(*self.unknown, name))

    def amount(self, amount: int | str, *, signed: bool = False) -> str:
        is_open = any(name in self.unknown or name.startswith(LIVE) for name in amounts.names(amount))
        if isinstance(amount, str) and (self.read is None or is_open):
            return amount if not signed or amount[0] in "+-" else f"+{amount}"
        return format(amounts.value(amount, self.read or len), "+" if signed else "")

    def text(self, text: str) -> str:
        def fill(blank: str) -> str:
            return _PEOPLE.get(blank) or (self.amount(blank) if self.read and blank != CHOSEN else f"({blank})")

        return filled(text, fill).rstrip(".")

    def lasts(self, lasts: Collection[str]) -> str:
        if len(lasts) > 1:
            return f"lasting, by successes: {', '.join(lasts)}"
        return "".join(spans.in_words(spans.parse(text)) for text in lasts)

    def lines(self, lines: Collection["Line"]) -> str:
        return "; ".join(line.sentence(self) for line in lines)


def filled(text: str, fill: Callable[[str], str]) -> str:
    """With each `{blank}` replaced."""
    return _BLANK.sub(lambda blank: fill(blank[1].strip().casefold()), text)


def tests_in_words(tests: Collection[str]) -> str:
    return listed((test.replace(" + ", " and ") for test in tests), "or")


def could_hold(tests: Collection[str], true: Collection[str], false: Collection[str]) -> bool:
    """When only some of the tags are settled."""
    return not tests or any(
        wanted.isdisjoint(false) and unwanted.isdisjoint(true) for wanted, unwanted in map(_sides, tests)
    )


@lru_cache(maxsize=2048)
def _sides(test: str) -> tuple[frozenset[str], frozenset[str]]:
    """The tags that `a + not b` wants, and those that it does not."""
    parts = [part.strip() for part in test.split("+")]
    unwanted = frozenset(part.removeprefix("not ") for part in parts if part.startswith("not "))
    return frozenset(part for part in parts if not part.startswith("not ")), unwanted


def any_holds(tests: Collection[str], tags: Collection[str]) -> bool:
    return any(wanted.issubset(tags) and unwanted.isdisjoint(tags) for wanted, unwanted in map(_sides, tests))


class Line(Chart):
    """A subclass with a `verb` joins the vocabulary."""

    verb: ClassVar[str]
    checked: ClassVar[Mapping[str, str]] = {}
    """Fields that hold names, each with the kind of name."""
    counted: ClassVar[tuple[str, ...]] = ()
    """Fields that hold amounts."""
    nested: ClassVar[tuple[str, ...]] = ()
    """Fields that hold more lines."""
    worded: ClassVar[tuple[str, ...]] = ()
    """Fields that hold prose, with blanks."""
    suits_a_place: ClassVar[bool] = False
    """It can lie on the place. Any other that is sent to `others` falls at once on those who are there."""
    is_shared: ClassVar[bool] = False
    """It works on a sheet of any ruleset."""

    to: Annotated[Literal["target", "self", "source", "place", "others"] | None, BeforeValidator(folded)] = None
    if_: Keys = ()

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if "verb" in vars(cls):
            VERBS[cls.verb] = cls

    @property
    def harms(self) -> bool:
        return False

    def may_harm(self, scope: Scope) -> bool:
        """Whether it needs consent, though it need not make a power hostile."""
        nested = (line for name in self.nested for line in getattr(self, name))
        return self.harms or any(line.may_harm(scope) for line in nested if line.to in (None, "self"))

    @cached_property
    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    def apply(self, working: "Working", who: int) -> None:
        raise NotImplementedError

    def words(self, voice: Voice) -> str:
        raise NotImplementedError

    def sentence(self, voice: Voice) -> str:
        whom = {"self": "user", "others": "all others here"}.get(self.to or "", self.to)
        lead = [f"if {tests_in_words(self.if_)}"] * bool(self.if_) + [f"{whom}"] * bool(whom)
        lasts = voice.lasts(getattr(self, "lasts", ()))
        return f"{', '.join(lead)}: " * bool(lead) + self.words(voice) + f", {lasts}" * bool(lasts)

    def names_read(self) -> Iterator[str]:
        """By its amounts, and those of the lines within it."""
        for name in self.counted:
            yield from amounts.names(getattr(self, name))
        for text in getattr(self, "lasts", ()):
            yield from amounts.names(spans.parse(text).count)
        yield from (name for _, blank in self._blanks() for name in amounts.names(blank))
        for name in self.nested:
            yield from (read for line in getattr(self, name) for read in line.names_read())

    def _blanks(self) -> Iterator[tuple[str, str]]:
        """Those that hold amounts, each with its field."""
        for name in self.worded:
            found = (blank.strip().casefold() for blank in _BLANK.findall(getattr(self, name)))
            yield from ((name, blank) for blank in found if blank not in (*_PEOPLE, CHOSEN))

    def naming(self, choice: str) -> "Line":
        """With that in place of the word `chosen`. It is this very line, if it has no such word."""

        def put(name: str, value: Any) -> Any:
            if name in self.nested:
                return [line.naming(choice).stored for line in getattr(self, name)]
            if name in self.worded:
                return value.replace(f"{{{CHOSEN}}}", titled(choice))
            if isinstance(value, list):
                return [put(name, each) for each in value]
            return re.sub(rf"\b{CHOSEN}\b", choice, value) if isinstance(value, str) else value

        if CHOSEN not in repr(self.stored):
            return self
        named = {name: put(name, value) for name, value in self.stored.items()}
        return self if named == self.stored else type(self).model_validate(named)

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from scope.check((self.verb,), self.verb, "verb")
        for name, blank in self._blanks():
            try:
                yield from scope.check_amount((name,), blank)
            except ChartFault as fault:
                yield ChartFault((name,), str(fault))
        for name, kind in self.checked.items():
            given = getattr(self, name)
            for word in filter(None, [given] if isinstance(given, str) else given):
                yield from scope.check((name,), word, kind)
        for name in self.counted:
            yield from scope.check_amount((name,), getattr(self, name))
        yield from scope.check_tags(("if",), self.if_)
        yield from scope.check_lasts(("lasts",), getattr(self, "lasts", ()))
        if self.to == "place" and not self.suits_a_place:
            yield ChartFault(("to",), f"'{self.verb}' falls on people. For a place, put it under 'on: turn'.")
        for name in self.nested:
            yield from mistakes_in((name,), getattr(self, name), self.inner_scope(scope))

    def inner_scope(self, scope: Scope) -> Scope:
        return scope

    @model_validator(mode="before")
    @classmethod
    def _fields_are_known(cls, given: Any) -> Any:
        known = [fold(name) for name in cls.model_fields]
        if strange := next((key for key in given if fold(key) not in known), None):
            raise ChartFault((strange,), f"is not a known name. {suggestion(strange, known)}".strip())
        return given


def mistakes_in(path: Path, lines: Collection[Line], scope: Scope) -> Iterator[ChartFault]:
    for at, line in enumerate(lines):
        for fault in line.mistakes(scope):
            fault.path = (*path, at, *fault.path)
            yield fault


def read_line(given: Any) -> Line:
    if isinstance(given, Line):
        return given
    keys = [fold(key) for key in given] if isinstance(given, dict) else []
    verbs = [key for key in keys if key in VERBS]
    if len(verbs) == 1:
        return VERBS[verbs[0]].model_validate(given)
    if verbs:
        raise ChartFault((), f"one line does one thing, and this has {listed(verbs)}. Give each a line of its own.")
    advice = suggestion(keys[0], VERBS) if keys else "Write one such as {give: shaken}."
    advice = advice or f"Choose from {listed(VERBS, 'or')}."
    raise ChartFault(tuple(keys[:1]), f"a line starts with what it does. {advice}")


def _one_or_many(given: Any) -> Any:
    return [] if given is None else [given] if isinstance(given, dict) else given


Lines = Annotated[
    tuple[Annotated[Line, PlainValidator(read_line), PlainSerializer(lambda line: line.stored)], ...],
    BeforeValidator(_one_or_many),
    Field(max_length=LINE_LIMIT),
]
