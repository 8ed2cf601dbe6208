"""How NPCs and encounters are written as data."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from ..schema import Chart, Count, Key, Keys, Shift, as_list, folded

MOB_LIMIT = 20


class PoolRecipe(Chart):
    """How one of a quick NPC's pools becomes traits: each list of traits adds up to the pool, less `less`."""

    sums: tuple[Keys, ...]
    less: Count = 0
    sets: dict[Key, Count] = {}
    label: Key = ""
    """The line of the sheet that states it outright, where the traits cannot."""


class Knob(Chart):
    """One way to make an NPC harder or easier, which `adjust` sets and a tune searches."""

    figures: Keys
    when: Keys = ()
    low: Shift = 0
    high: Shift


Sentence = Annotated[str, Field(min_length=1, max_length=400)]
Sentences = Annotated[tuple[Sentence, ...], BeforeValidator(as_list), Field(max_length=30)]


class Phase(Chart):
    """Entered once, as soon as `when` holds and the one before it has been."""

    when: Sentence
    text: Annotated[str, Field(max_length=2000)] = ""
    become: Key = ""
    wounds: Annotated[Literal["keep", "reset"], BeforeValidator(folded)] = "keep"
    do: Sentences = ()
    """At once, and taking no action."""
    tactics: Sentences = ()


class Template(Chart):
    extends: Key = ""
    name: Annotated[str, Field(max_length=40)] = ""
    description: Annotated[str, Field(max_length=2000)] = ""
    practice: bool = False
    """It is as good as new after each fight."""
    pools: dict[Key, Count] = {}
    traits: dict[Key, Count] = {}
    labels: dict[Key, str] = {}
    specialties: dict[Key, str] = {}
    gear: Annotated[Keys, Field(max_length=20)] = ()
    """The first weapon is in hand."""
    stances: dict[Key, Key] = {}
    lines: dict[Key, Annotated[tuple[Sentence, ...], BeforeValidator(as_list), Field(max_length=50)]] = {}
    tactics: Sentences = ()
    phases: Annotated[dict[Key, Phase], Field(max_length=10)] = {}
    mob: Annotated[int, Field(ge=1, le=MOB_LIMIT)] = 1
    """How many of it fight as one."""
    adjust: dict[Key, Shift] = {}


class Encounter(Chart):
    npcs: Annotated[dict[Key, Annotated[int, Field(ge=1, le=20)]], Field(min_length=1, max_length=10)]
    text: Annotated[str, Field(max_length=2000)] = ""
    distance: Count | None = None
    ambush: bool = False
    options: dict[Key, str] = {}
    adjust: dict[Key, Shift] = {}
    """For each of its NPCs, on top of their own."""
