"""What `info` shows: anything in the data, put into words from that data."""

from collections.abc import Callable
from functools import partial
from typing import Any

from . import prerequisites
from .attempts import pages as attempt_pages
from .charts import INNATE, Boon
from .effects.lines import Voice
from .pages import Page, Table, Text, Title
from .pledges import pages as pledge_pages
from .powers import describing
from .prose import listed, titled
from .ruleset import Ruleset

Topics = dict[str, dict[str, Callable[[], Page]]]
"""By section, and then by name."""


def topics(rules: Ruleset[Any]) -> Topics:
    charts = rules.charts
    found: Topics = {"powers": {key: partial(_power, rules, key) for key in charts.powers}, **rules.explanations()}
    for key, power in charts.powers.items():
        if power.kind in charts.kinds:
            found.setdefault(charts.kinds[power.kind].title.lower(), {})[key] = found["powers"][key]
    found["conditions"] = {
        key: partial(_condition, rules, key, kind) for key, kind in (charts.marks | charts.conditions).items()
    }
    for key in charts.traits.keys() - charts.powers.keys():
        found.setdefault(charts.kind_of(key).title.lower(), {})[key] = partial(_trait, rules, key)
    for label, line in charts.labels.items():
        found.setdefault(label, {}).update({key: partial(_choice, rules, label, key) for key in line.choices})
        found[label] |= {key: partial(_page, titled(key), label, text, []) for key, text in line.examples.items()}
    found["pledges"] = {key: partial(pledge_pages.explain, charts, key) for key in charts.pledges}
    found["attempts"] = {key: partial(attempt_pages.system_page, key, charts) for key in charts.attempts}
    found["gear"] = {key: partial(_item, rules, key, kind) for key, kind in {**charts.weapons, **charts.armor}.items()}
    return {section: dict(sorted(named.items())) for section, named in found.items() if named}


def tagged(rules: Ruleset[Any]) -> dict[str, list[str]]:
    """The names that share each tag."""
    charts, found = rules.charts, dict[str, list[str]]()
    for section in (charts.powers, charts.conditions, charts.traits):
        for key, entry in section.items():
            for tag in entry.tags:
                found.setdefault(tag, []).append(key)
    return found


def _page(title: str, kind: str, note: str, rows: list[tuple[str, str]]) -> Page:
    rows = [row for row in rows if row[1]]
    return [Title(title, kind), *([Text(note)] if note else []), *([Table(rows)] if rows else [])]


def _boon_rows(rules: Ruleset[Any], boon: Boon, *, short_forms: bool = True) -> list[tuple[str, str]]:
    voice, powers = Voice(rules.charts.scope), rules.charts.powers
    does = [
        ("Does" if not at else "", line.sentence(voice))
        for at, line in enumerate(boon.lines if short_forms else boon.does)
    ]
    return [
        *does,
        (
            "Gives",
            listed(
                powers[key].title(key) + f" (at {powers[key].at})" * bool(powers[key].at)
                for key in boon.powers
                if key in powers
            ),
        ),
    ]


def _price(rules: Ruleset[Any], key: str) -> str:
    charts = rules.charts
    kind = charts.kind_of(key)
    if own := rules.price_in_words(key):
        return own
    if kind.xp is None or not charts.traits[key].for_sale:
        return "not for XP"
    each = f"{kind.xp} XP" + (" times its rating" if kind.xp_times_rating else "" if kind.high == 1 else " a dot")
    return each + f", and {kind.xp_new} for the first" * (kind.xp_new is not None)


def _power(rules: Ruleset[Any], key: str) -> Page:
    power = rules.charts.powers[key]
    kind = ", ".join(["a power" if power.kind in ("power", INNATE) else power.kind, *power.tags])
    rows = [*describing.rows(power, rules), ("Price", _price(rules, key) if key in rules.charts.traits else "")]
    return _page(power.title(key), kind, power.note, rows) + describing.provisional(power)


def _condition(rules: Ruleset[Any], key: str, kind: Any) -> Page:
    what = "a state" if key not in rules.charts.conditions else "a Tilt" if "tilt" in kind.tags else "a Condition"
    rows = [*_boon_rows(rules, kind), ("Tags", listed(["persistent"] * kind.persistent + [*kind.tags]))]
    return _page(titled(kind.name or key), what, kind.note, rows) + describing.provisional(kind)


def _trait(rules: Ruleset[Any], key: str) -> Page:
    charts = rules.charts
    trait, kind = charts.traits[key], charts.kind_of(key)
    needs = "; ".join(prerequisites.in_words(need, charts) for need in trait.needs)
    dots = listed(map(str, trait.ratings), "or") or f"{kind.low} to {kind.high}"
    rows = [
        ("Dots", dots),
        ("Price", _price(rules, key)),
        ("Needs", needs),
        *_boon_rows(rules, trait),
        *rules.trait_rows(key),
        ("Tags", listed(trait.tags)),
    ]
    rows += [
        ("Label", f"It can be had several times, as in stat {key} (<label>)={next(iter(trait.ratings), 1)}")
    ] * trait.repeats
    return _page(
        charts.name_of(key), ", ".join(filter(None, (trait.kind, trait.group))), trait.note, rows
    ) + describing.provisional(trait)


def _choice(rules: Ruleset[Any], label: str, key: str) -> Page:
    charts = rules.charts
    choice, boon = charts.labels[label].choices[key], charts.chosen(label, key)
    free_dot = listed(map(charts.name_of, choice.free_dot), "or")
    rows = [
        ("Free dot", free_dot),
        *_boon_rows(rules, boon),
        *rules.choice_rows(label, key),
        ("Tags", listed(choice.tags)),
    ]
    return _page(choice.name or titled(key), label, choice.note, rows)


def _item(rules: Ruleset[Any], key: str, kind: Any) -> Page:
    what = "a weapon" if key in rules.charts.weapons else "armor"
    return _page(titled(key), what, "", [("Figures", kind.describe()), *_boon_rows(rules, kind, short_forms=False)])
