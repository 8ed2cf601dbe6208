"""The words that a ruleset's rules read. Its data adds the names of traits, Conditions and the like."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from .lasting import POINTS
from .lines import Scope

SHARED_VERBS = (
    *("modify", "grant", "forbid", "immune", "absorb", "redirect", "on"),
    *("give", "end", "deepen", "damage", "heal", "gain", "test", "say", "ask"),
)
SHARED_TAGS = ("magic", "resisting", "source")
DEEDS = {"violence": "attack", "powers": "use powers", "flee": "flee"}
"""What can be forbidden in any ruleset, at a toll, or towards the bearer."""


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    roll_figures: tuple[str, ...]
    """The figures and states that are looked up for each roll."""
    figures: tuple[str, ...]
    states: tuple[str, ...] = ()
    afflictions: tuple[str, ...] = ()
    """The states that nobody would wish for."""
    bans: Mapping[str, str] = field(default_factory=lambda: DEEDS)
    tags: tuple[str, ...] = ()
    harms: tuple[str, ...] = ()
    """The first is the usual one."""
    resources: tuple[str, ...] = ()
    changeable: tuple[str, ...] = ()
    """The kinds of trait that an effect can raise and lower."""
    derived: tuple[str, ...] = ()
    """Figures, besides traits, that a power's amounts can read."""
    pool_words: tuple[str, ...] = ()
    verbs: tuple[str, ...] = ()
    roll_parts: tuple[str, ...] = ()
    """Of `difficulty` and `less`, those that its rolls have."""


def scope_of(charts: Any) -> Scope:
    own, traits, conditions = charts.vocabulary, charts.traits, charts.conditions
    harms = {*own.harms, *charts.own_harms()}
    condition_words = {*conditions, *(tag for kind in conditions.values() for tag in kind.tags)}
    choices = (choice for label in charts.labels.values() for choice in label.choices)
    states = {*conditions, *own.states, *choices}
    power_tags = {tag for key, power in charts.powers.items() for tag in (key, power.kind, *power.tags)}
    roll_tags = {*traits, *(trait.group for trait in traits.values()), *own.tags, *charts.own_tags()}
    harm_tags = {*harms, "magic", *(word for word in own.tags if word in ("attack", "close", "ranged", "gun"))}
    words = {
        "verb": {*SHARED_VERBS, *own.verbs},
        "figure": {
            *(*own.figures, "dice", "damage taken", *(f"{resource} cost" for resource in own.resources)),
            *(key for key, trait in traits.items() if trait.kind in own.changeable),
        },
        "state": own.states,
        "affliction": own.afflictions,
        "thing to forbid": own.bans,
        "deed": DEEDS,
        "moment": POINTS,
        "tag": {*roll_tags, *harms, *power_tags, *states, *(f"versus {state}" for state in states), *SHARED_TAGS}
        - {""},
        "amount": traits,
        "figure of a sheet": {*traits, *own.derived},
        "part of a pool": {*traits, *charts.aliases, *own.pool_words, *charts.own_pool_words()},
        "part of a roll": own.roll_parts,
        "Condition": conditions,
        "Condition or kind of harm": {*condition_words, *harm_tags},
        "thing to end": {*condition_words, *charts.powers, *charts.own_powers(), "debuffs", "itself"},
        "kind of damage": harms,
        "resource": own.resources,
        "power": charts.powers,
    }
    return Scope(words=words, bans=own.bans)
