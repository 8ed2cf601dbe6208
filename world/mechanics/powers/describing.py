"""A power in words, worked out from its data so that it is never out of date."""

from typing import Any

from ..attempts.chart import System
from ..charts import ConditionKind, Trait
from ..effects.lines import Voice, tests_in_words
from ..pages import Page, hint
from ..pledges.chart import PledgeKind
from ..prose import listed
from .chart import Option, Outcomes, Power, Roll

_AIMS = {
    "self": "its user",
    "ally": "anyone willing",
    "other": "somebody willing",
    "enemy": "somebody else",
    "anyone": "anyone",
}
_ACTIONS = {"instant": "an action", "reflexive": "no action", "long": "longer than a fight allows"}


def in_brief(power: Power, rules: Any) -> str:
    voice = Voice(rules.charts.scope)
    optional = {
        "always on": not power.is_usable,
        "on anyone": power.is_usable and power.aim in ("ally", "other", "anyone"),
        "on an enemy, with no roll": power.aim == "enemy" and not power.roll,
        _cost(power.cost, voice): power.cost,
        _roll(power.contest) if power.contest else "": power.contest,
    }
    parts = [words for words, holds in optional.items() if holds] + rules.particulars(power)
    parts += [line.sentence(voice) for line in (*power.lines, *power.on_success)]
    parts += ["for one roll"] * power.once + [voice.lasts(power.span)] * bool(power.span)
    return f"{', '.join(parts)}. {power.note}".strip(". ")


def terms(power: Power, rules: Any) -> str:
    """What it takes, for a list."""
    if not power.is_usable:
        return "always on"
    cost = _cost(power.cost, Voice(rules.charts.scope))
    cost += (" and more" if cost else "a cost by its options") * any(each.cost for each in power.choices.values())
    parts = [cost, _roll(power.contest) if power.contest else "no roll", _ACTIONS[power.action]]
    return ", ".join(filter(None, parts))


def rows(power: Power, rules: Any) -> list[tuple[str, str]]:
    voice, uses = Voice(rules.charts.scope), power.uses
    terms = {
        "Cost": _cost(power.cost, voice)
        or ("by its options" if any(each.cost for each in power.choices.values()) else "nothing"),
        "Takes": _ACTIONS[power.action],
        "Aimed at": _AIMS[power.aim] + f", up to {power.targets}" * (power.targets != 1),
        "Typed as": power.command,
        "Only if": tests_in_words(power.only_if),
        "Reaches": f"{power.radius} yards" * bool(power.radius),
        "Roll": _roll(power.contest) if power.contest else "none",
        "Uses": f"{uses.times} a {uses.per}{' on each target' * uses.each_target}" if uses else "",
        "Also": ", ".join(rules.particulars(power)),
        "Modes": f"the first {power.repertoire} that are used are kept for good" * bool(power.repertoire),
        **dict(outcome_rows(power, voice, rolled=power.roll is not None)),
        **power.own_rows(),
        "Loophole": power.loophole,
    }
    found = {"Always": voice.lines(power.lines), **(terms if power.is_usable else {})}
    return [row for row in found.items() if row[1]]


def outcome_rows(power: Outcomes, voice: Voice, *, rolled: bool = True) -> list[tuple[str, str]]:
    lasts = ", or ".join(filter(None, ("for one roll" * power.once, voice.lasts(power.span))))
    found = {
        "One of": _choices(power.modes, voice),
        "Any of": _choices(power.options, voice),
        "Split among": _choices(power.split, voice),
        "Success" if rolled else "Effect": voice.lines(power.on_success),
        "Exceptional": voice.lines(power.exceptional),
        "Failure": voice.lines(power.failure),
        "Dramatic failure": voice.lines(power.dramatic_failure),
        "Lasts": lasts,
    }
    return [row for row in found.items() if row[1]]


def _cost(cost: dict[str, int | str], voice: Voice) -> str:
    return listed(f"{voice.amount(amount)} {resource.title()}" for resource, amount in cost.items())


def _roll(roll: Roll) -> str:
    parts = {
        roll.pool: True,
        f"+ {roll.bonus}": roll.bonus,
        f"less their {roll.less}": roll.less,
        f"against {roll.versus}": roll.versus,
        f"at difficulty {roll.difficulty}": roll.difficulty,
        f"until it has {roll.goal} successes": roll.goal,
        "(only if they are unwilling)": roll.if_unwilling,
    }
    return " ".join(words for words, holds in parts.items() if holds)


def _choices(choices: dict[str, Option], voice: Voice) -> str:
    def described(key: str, option: Option) -> str:
        parts = (
            option.note.rstrip("."),
            option.if_ and f"only if {tests_in_words(option.if_)}",
            "most" in option.model_fields_set and f"up to {option.most}",
            option.cost and f"{_cost(option.cost, voice)} more",
            option.pool and f"rolls {option.pool}",
            option.roll and f"rolls {_roll(option.roll)}",
            option.target and f"at {_AIMS[option.target]}",
            voice.lasts(option.lasts),
            *(f"{name} {value}" for name, value in option.values.items()),
        )
        details = ", ".join(str(part) for part in parts if part)
        return f"{key} ({details})" if details else key

    return "; ".join(described(*pair) for pair in choices.items())


def provisional(entry: Outcomes | Trait | ConditionKind | PledgeKind | System) -> Page:
    return [hint("Some of its figures are provisional. A game's data can change them.")] * entry.provisional
