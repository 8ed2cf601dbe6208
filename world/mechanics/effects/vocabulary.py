"""The words that a ruleset's rules read. Its data adds the names of traits, Conditions and the like."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from .. import skies
from .lasting import POINTS
from .lines import Scope

SHARED_VERBS = (
    *("modify", "grant", "forbid", "immune", "absorb", "redirect", "on", "lend", "suspend", "become", "track"),
    *("give", "end", "deepen", "damage", "heal", "gain", "test", "say", "ask", "refer"),
)
SHARED_TAGS = ("magic", "resisting", "source", "its label", "on another", "further target", "its giver", *skies.TAGS)
DEEDS = {"violence": "attack", "powers": "use powers", "flee": "flee"}
"""What can be forbidden in any ruleset, at a toll, or towards the bearer."""


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    roll_figures: tuple[str, ...]
    """The figures and states that are looked up for each roll."""
    figures: tuple[str, ...]
    states: tuple[str, ...] = ()
    situations: tuple[str, ...] = ()
    """States that follow from the sheet, which an `if` or a reaction can test."""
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
    counts: tuple[str, ...] = ()
    """Figures that only effects add to, and that any amount can read."""
    pool_words: tuple[str, ...] = ()
    verbs: tuple[str, ...] = ()
    moments: Mapping[str, str] = field(default_factory=dict)
    deeds: tuple[str, ...] = ()
    """Its own bans that can be lifted at a toll."""
    ward_breakers: tuple[str, ...] = ()
    """Tags against which no power's `wards` hold."""
    wards: tuple[str, ...] = ()
    roll_parts: tuple[str, ...] = ()
    """Of `difficulty` and `less`, those that its rolls have."""


def scope_of(charts: Any) -> Scope:
    own, traits, conditions = charts.vocabulary, charts.traits, charts.conditions
    harms = {*own.harms, *charts.own_harms()}
    condition_words = {*conditions, *(tag for kind in conditions.values() for tag in kind.tags)}
    choices = [each for label in charts.labels.values() for each in label.choices.items()]
    granted = {*own.states, *charts.states}
    states = {*conditions, *granted, *own.situations, *(word for key, each in choices for word in (key, *each.tags))}
    power_tags = {tag for key, power in charts.powers.items() for tag in (key, power.kind, *power.tags)}
    power_tags |= {tag for key, system in charts.attempts.items() for tag in (key, *system.tags)}
    roll_tags = {*traits, *(trait.group for trait in traits.values()), *charts.kinds, *own.tags, *charts.own_tags()}
    harm_tags = {*harms, "magic", *(word for word in own.tags if word in ("attack", "close", "ranged", "gun"))}
    words = {
        "verb": {*SHARED_VERBS, *own.verbs},
        "figure": {
            *(*own.figures, *own.counts, "dice", "damage taken", *(f"{resource} cost" for resource in own.resources)),
            *(key for key, trait in traits.items() if trait.kind in own.changeable),
        },
        "state": granted,
        "affliction": own.afflictions,
        "thing to forbid": own.bans,
        "deed": {*DEEDS, *own.deeds},
        "moment": {*POINTS, *own.moments},
        "tag": {
            *roll_tags,
            *harms,
            *condition_words,
            *power_tags,
            *states,
            *(f"versus {state}" for state in states),
            *SHARED_TAGS,
        }
        - {""},
        "amount": {*traits, *own.counts},
        "figure of a sheet": {*traits, *own.derived},
        "part of a pool": {*traits, *charts.aliases, *own.pool_words, *charts.own_pool_words()},
        "part of a roll": own.roll_parts,
        "Condition": conditions,
        "helpful Condition": {key for key, kind in conditions.items() if "helpful" in kind.tags},
        "Condition or kind of harm": {*condition_words, *harm_tags},
        "thing to end": {*condition_words, *power_tags, *charts.own_powers(), "debuffs", "itself"},
        "kind of damage": harms,
        "resource": own.resources,
        "power": charts.powers,
        "weapon": charts.weapons,
        "line with choices": {key for key, label in charts.labels.items() if label.choices},
        "choice": {key for key, _ in choices},
        "kind of trait": charts.kinds,
        **charts.own_words(),
    }
    return Scope(words=words, bans=own.bans, moments={**POINTS, **own.moments})
