"""What every shape of data is built from."""

from collections.abc import Collection, Iterator
from typing import Annotated, Any, TypeVar

from pydantic import AliasGenerator, BaseModel, BeforeValidator, ConfigDict, Field, WrapSerializer, model_validator

from .words import fold, suggestion

Path = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


def folded(value: Any) -> Any:
    return fold(str(value)) if isinstance(value, str | int) and not isinstance(value, bool) else value


def as_list(value: Any) -> Any:
    """`stealth, occult` is a list, with or without its brackets."""
    if isinstance(value, str) and "," in value:
        return [part for part in map(str.strip, value.split(",")) if part]
    return value if isinstance(value, list | tuple) else [value]


Key = Annotated[str, BeforeValidator(folded)]
"""A name that refers to something, in any letter case."""
Keys = Annotated[tuple[Key, ...], BeforeValidator(as_list)]
Numbers = Annotated[tuple[int, ...], BeforeValidator(as_list)]
Count = Annotated[int, Field(ge=0, le=1000)]
Shift = Annotated[int, Field(ge=-100, le=100)]
Value = TypeVar("Value")
InOrder = Annotated[
    dict[str, Value],
    BeforeValidator(dict),
    WrapSerializer(lambda value, dump: list(dump(value).items()), when_used="json"),
]
"""Stored as pairs, since PostgreSQL sorts the keys of JSON."""


class Chart(BaseModel):
    """Immutable data from a file or the settings. An unknown field is a mistake."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        defer_build=True,
        # Keys from files arrive folded, with spaces for underscores.
        alias_generator=AliasGenerator(validation_alias=fold),
        populate_by_name=True,
        loc_by_alias=False,
    )

    @model_validator(mode="before")
    @classmethod
    def _blank_is_empty(cls, given: Any) -> Any:
        return {} if given is None else given


class ChartFault(ValueError):
    """A value that is well formed but wrong, and the path that leads to it."""

    def __init__(self, path: Path, cause: str, *, word: str = "", inert: bool = False) -> None:
        super().__init__(cause)
        self.path = path
        self.word = word
        """The name that matched nothing, if that is the fault."""
        self.inert = inert
        """It makes its line do nothing, and files that were already in use may hold it."""
        self.in_effect = False
        """It is in what something does, which copes with a name that a game has removed."""


def unknown(path: Path, word: str, names: Collection[str], what: str, *, inert: bool = False) -> Iterator[ChartFault]:
    if word not in names:
        cause = f"there is no {what} called '{word}'. {suggestion(word, names)}".strip()
        yield ChartFault(path, cause, word=word, inert=inert)


def must_name(path: Path, word: str, names: Collection[str], what: str) -> None:
    for fault in unknown(path, word, names, what):
        raise fault
