"""From a template to an NPC's sheet."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from .. import editing, gear
from ..errors import Refusal
from ..names import GEAR, Names, choices_of
from ..prose import titled
from ..ruleset import Ruleset
from ..schema import ChartFault, Path, must_name
from ..sheet import SPECIALTY, with_trait
from . import forms
from .chart import Template

DEFAULT_TACTICS = ("do improvise", "otherwise attack nearest")
DEPTH_LIMIT = 10
EPITHETS = ("Red", "Grey", "Pale", "Tall", "Lean", "Old", "Dun", "Young", "Black", "Scarred", "Hungry", "Quiet")
"""Each has its own first letter, so that one letter picks out one of a pack."""

Catalogue = Mapping[str, Template]


def _lineage(catalogue: Catalogue, key: str) -> list[str]:
    chain = [key]
    while parent := catalogue[chain[-1]].extends:
        must_name(("npcs", chain[-1], "extends"), parent, catalogue, "NPC")
        if parent in chain or len(chain) > DEPTH_LIMIT:
            cause = "goes in a circle" if parent in chain else f"is more than {DEPTH_LIMIT} deep"
            raise ChartFault(("npcs", key, "extends"), f"{' > '.join([*chain, parent])} {cause}. Break the chain.")
        chain.append(parent)
    return chain


def flattened(catalogue: Catalogue, key: str) -> Template:
    """With all that it extends. Mappings merge by name; other fields are replaced."""
    chain = _lineage(catalogue, key)
    merged: dict[str, Any] = {}
    for link in reversed(chain):
        for name in catalogue[link].model_fields_set:
            value = getattr(catalogue[link], name)
            merged[name] = merged.get(name, {}) | value if isinstance(value, dict) else value
    return Template.model_construct(**{**merged, "name": catalogue[key].name or titled(key), "extends": ""})


def renamed(fields: Mapping[str, Any], names: Names) -> dict[str, Any]:
    """The fields of a stored template, following the data's renames."""
    follow: dict[str, Callable[[Any], Any]] = {
        "extends": partial(names.followed, "npcs"),
        "traits": lambda traits: {names.followed("traits", key): value for key, value in traits.items()},
        "specialties": lambda named: {names.followed("traits", key): value for key, value in named.items()},
        "labels": lambda labels: {key: names.followed(choices_of(key), value) for key, value in labels.items()},
        "gear": lambda keys: [names.followed(GEAR, key) for key in keys],
        "tactics": lambda lines: list(names.in_tactics(lines)),
        "do": lambda lines: list(names.in_tactics(lines)),
        "become": partial(names.followed, "npcs"),
        "phases": lambda phases: {key: renamed(phase, names) for key, phase in phases.items()},
    }
    return {key: follow[key](value) if key in follow else value for key, value in fields.items()}


def build(
    rules: Ruleset[Any], catalogue: Catalogue, key: str, id: int, name: str, faults: list[ChartFault] | None = None
) -> Any:
    """Given `faults`, it puts there whatever is wrong, and builds the rest."""
    template, at = flattened(catalogue, key), ("npcs", key)
    blank = sheet = replace(rules.new_sheet(id, name), npc=True, status="approved")
    for pool in template.pools:
        with _noting(faults, (*at, "pools", pool)):
            must_name((), pool, rules.charts.pool_recipes, "pool")
    with _noting(faults):
        sheet = _with_pools(sheet, rules, template, at)
    edits = [("traits", *pair) for pair in template.traits.items()] + [("labels", *p) for p in template.labels.items()]
    for chart, word, value in edits:
        with _noting(faults, (*at, chart, word)):
            sheet = editing.with_edit(sheet, rules.charts, editing.find_key(word, rules.charts), str(value))[0]
    for word, text in template.specialties.items():
        with _noting(faults, (*at, "specialties", word)):
            sheet = editing.with_edit(sheet, rules.charts, SPECIALTY, f"{word}:{text}")[0]
    with _noting(faults):
        sheet = _with_stated_pools(sheet, rules, [catalogue[link] for link in _lineage(catalogue, key)], at)
    for position, item in enumerate(template.gear):
        with _noting(faults, (*at, "gear", position)):
            must_name((), item, [*rules.charts.weapons, *rules.charts.armor], "weapon or armor")
            sheet = gear.carrying(sheet, rules.charts, item)
            if item in rules.charts.armor or not gear.wielded(sheet, rules.charts):
                sheet = gear.make_ready(sheet, rules.charts, sheet.gear[-1]).state
    stances = rules.fight_rules().stances
    for order, choice in template.stances.items():
        with _noting(faults, (*at, "stances", order)):
            must_name((), order, stances, "standing order")
            must_name((), choice, stances[order].choices, "choice")
    for knob in template.adjust:
        with _noting(faults, (*at, "adjust", knob)):
            must_name((), knob, rules.charts.knobs, "knob")
    with _noting(faults, at):
        sheet = rules.after_edit(sheet, blank, in_play=False).state
    return replace(
        forms.as_mob(forms.adjusted(sheet, rules.charts, template.adjust, forms.BY_TEMPLATE), template.mob),
        template=key,
        look=template.description,
        stances=dict(template.stances),
        tactics=template.tactics or DEFAULT_TACTICS,
        phases=dict(template.phases),
        lines=dict(template.lines),
    )


@contextmanager
def _noting(faults: list[ChartFault] | None, path: Path = ()) -> Iterator[None]:
    try:
        yield
    except (ChartFault, Refusal) as error:
        fault = ChartFault(path or getattr(error, "path", ()), str(error))
        if faults is None:
            raise fault from None
        faults.append(fault)


def unused_name(title: str, taken: Collection[str], *, one_of_many: bool) -> str:
    names = (f"{EPITHETS[n % len(EPITHETS)]} {title} {n // len(EPITHETS) + 1}".removesuffix(" 1") for n in count())
    if not one_of_many and title not in taken:
        return title
    return next(name for name in names if name not in taken)


def _with_pools(sheet: Any, rules: Ruleset[Any], template: Template, at: tuple[str, ...]) -> Any:
    """Give a quick NPC the traits that add up to its pools."""
    charts = rules.charts
    fixed: dict[str, int] = {}
    for name, recipe in charts.pool_recipes.items():
        if name not in template.pools:
            continue
        fixed = dict(recipe.sets) | fixed
        for traits in recipe.sums:
            left = template.pools[name] - recipe.less - sum(fixed.get(trait, 0) for trait in traits)
            free = [trait for trait in traits if trait not in fixed]
            for done, trait in enumerate(free):
                fixed[trait] = max(charts.kind_of(trait).low, left // (len(free) - done))
                left -= fixed[trait]
            if recipe.label in charts.labels:
                fixed |= {trait: min(fixed[trait], charts.kind_of(trait).high) for trait in free}
            elif left or any(fixed[trait] > charts.kind_of(trait).high for trait in free):
                cause = f"no sheet has {name} {template.pools[name]} with these pools. Change it, or give traits."
                raise ChartFault((*at, "pools", name), cause)
    for trait, rating in fixed.items():
        sheet = with_trait(sheet, trait, rating)
    return sheet


def _with_stated_pools(sheet: Any, rules: Ruleset[Any], lineage: list[Template], at: tuple[str, ...]) -> Any:
    """A pool that the traits do not add up to is stated outright, unless a nearer template changed those traits."""
    for name, recipe in rules.charts.pool_recipes.items():
        traits = {trait for each in recipe.sums for trait in each}
        nearest = next((link for link in lineage if name in link.pools or traits & link.traits.keys()), None)
        if nearest is None or name not in nearest.pools or recipe.label not in rules.charts.labels:
            continue
        if recipe.label not in sheet.labels and rules.figure(sheet, recipe.label) != nearest.pools[name]:
            try:
                sheet = editing.with_edit(sheet, rules.charts, recipe.label, str(nearest.pools[name]))[0]
            except Refusal as refusal:
                raise ChartFault((*at, "pools", name), str(refusal)) from None
    return sheet
