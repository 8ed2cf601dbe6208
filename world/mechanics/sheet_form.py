"""A sheet as something to fill in: what can be chosen or bought, at what price, and why not."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from . import advancement, creation, editing
from .creation import Spending
from .errors import Refusal
from .prose import titled
from .ruleset import Ruleset
from .sheet import Sheet, label_of
from .words import fold

BROWSED_FROM = 13
"""A kind with so many traits, and no groups, is picked from a list."""
_PLENTY = 100_000


@dataclass(frozen=True)
class Offer:
    """The next rating of a trait."""

    rating: int
    price: int = 0
    why_not: str = ""


@dataclass(frozen=True)
class Row:
    key: str
    name: str
    rating: int
    ratings: tuple[int, ...]
    """All that it can have, lowest first."""
    offer: Offer | None = None


@dataclass(frozen=True)
class Section:
    kind: str
    title: str
    budgets: list[Spending]
    groups: dict[str, list[Row]]
    is_browsed: bool


@dataclass(frozen=True)
class Line:
    key: str
    value: str
    choices: dict[str, str]
    examples: dict[str, str]
    limit: int
    is_required: bool
    note: str


def sections(sheet: Sheet, rules: Ruleset[Any], spending: tuple[Spending, ...]) -> Iterator[Section]:
    charts = rules.charts
    budgeted = {kind for budget in charts.budgets.values() for kind in budget.prices}
    for kind, details in charts.kinds.items():
        keys = charts.of_kind(kind)
        if not keys or (details.xp is None and (kind not in budgeted or not sheet.is_draft)):
            continue
        is_long = len(keys) >= BROWSED_FROM and not charts.traits[keys[0]].group
        is_browsed = details.optional or details.high == 1 or is_long
        held = sorted(key for key in sheet.traits if charts.trait(key) and charts.trait(key).kind == kind)
        groups: dict[str, list[Row]] = {}
        for key in held if is_browsed else dict.fromkeys([*keys, *held]):
            group = "" if is_browsed else titled(charts.trait(key).group)
            groups.setdefault(group, []).append(row(sheet, rules, key, priced=not sheet.is_draft))
        budgets = [each for each in spending if details.title in each.name]
        yield Section(kind, details.title, budgets, groups, is_browsed)


def row(sheet: Sheet, rules: Ruleset[Any], key: str, *, priced: bool) -> Row:
    charts = rules.charts
    trait = charts.parts_of(key)[0]
    low, high = charts.kind_of(key).low, max(sheet[key], rules.highest(sheet, trait))
    allowed = charts.traits[trait].ratings
    ratings = tuple(each for each in range(low, high + 1) if not allowed or each in (0, sheet[key], *allowed))
    following = next((each for each in ratings if each > sheet[key]), 0)
    found = _offer(sheet, rules, key, following) if priced and following else None
    return Row(key, charts.name_of(key), sheet[key], ratings, found)


def on_offer(sheet: Sheet, rules: Ruleset[Any], kind: str, words: str = "", tag: str = "") -> Iterator[Row]:
    """Those of a kind that the sheet lacks, or can have again, by name."""
    charts = rules.charts
    for key in sorted(charts.of_kind(kind)):
        entry = charts.powers.get(key) or charts.traits[key]
        text = fold(f"{charts.name_of(key)} {entry.note}")
        is_wanted = all(word in text for word in fold(words).split()) and tag in ("", *tags_of(rules, key))
        for each in _forms(sheet, rules, key) if is_wanted else ():
            others = {held: dots for held, dots in sheet.traits.items() if held != each}
            yield row(replace(sheet, traits=others), rules, each, priced=True)


def _forms(sheet: Sheet, rules: Ruleset[Any], key: str) -> list[str]:
    """One for each label that it can still take, where those are fixed: a court, or another seeming's benefit."""
    charts, trait = rules.charts, rules.charts.traits[key]
    if not (trait.names if trait.repeats else sheet[key]):
        return [key]
    labels = charts.labels[trait.names].choices if trait.repeats else () if sheet.is_draft else charts.labels_for(key)
    return [form for each in labels if each != "none" and not sheet[(form := f"{key} ({titled(each)})")]]


def tags_of(rules: Ruleset[Any], key: str) -> list[str]:
    trait = rules.charts.traits[key]
    return [*filter(None, [trait.group]), *(rules.charts.powers.get(key) or trait).tags]


def _offer(sheet: Sheet, rules: Ruleset[Any], key: str, rating: int) -> Offer:
    """By the same rules as doing it would go through."""
    try:
        if not sheet.is_draft:
            price = _PLENTY - advancement.buy(replace(sheet, xp=_PLENTY), rules, key, str(rating)).state.xp
            return Offer(rating, price, f"It takes {price} XP, and you have {sheet.xp}." * (price > sheet.xp))
        after = editing.edit(sheet, rules, [(key, str(rating))]).state
    except Refusal as refusal:
        return Offer(rating, why_not=str(refusal))
    name = rules.charts.name_of(key)
    return Offer(rating, why_not=next((each for each in creation.lacks(after, rules) if name in each), ""))


def lines(sheet: Sheet, rules: Ruleset[Any]) -> Iterator[Line]:
    """Those that its player can still write."""
    charts = rules.charts
    for key, label in charts.labels.items():
        if label.descriptive or (sheet.is_draft and label.at_creation and not label.lists):
            value = label_of(sheet, charts, key)
            choices = {name: each.name or titled(name) for name, each in label.choices.items()}
            choices |= {value: value} if choices and value and value not in choices else {}
            yield Line(key, value, choices, label.examples, label.limit, rules.requires(sheet, key), label.note)
