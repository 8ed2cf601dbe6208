"""From a template to an NPC's sheet."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from .. import editing, gear
from ..charts import Encounter, Template
from ..dice import seeded
from ..errors import Refusal, Unknown
from ..fights import engine
from ..fights.protocol import Setup
from ..fights.state import Arena, Intent
from ..names import GEAR, Names, choices_of
from ..prose import titled
from ..ruleset import Ruleset
from ..schema import ChartFault, must_name
from ..sheet import Sheet, with_trait
from ..words import as_number, fold
from . import grammar

DEFAULT_TACTICS = ("otherwise attack nearest",)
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
    }
    return {key: follow[key](value) if key in follow else value for key, value in fields.items()}


def build(rules: Ruleset[Any], catalogue: Catalogue, key: str, id: int, name: str) -> Any:
    template, at = flattened(catalogue, key), ("npcs", key)
    blank = sheet = replace(rules.new_sheet(id, name), npc=True, status="approved")
    sheet = _with_pools(sheet, rules, template, at)
    edits = [("traits", *pair) for pair in template.traits.items()] + [("labels", *p) for p in template.labels.items()]
    edits += [("specialties", "specialty", f"{trait}:{text}") for trait, text in template.specialties.items()]
    for chart, word, value in edits:
        try:
            found = editing.find_key(word, rules.charts)
            sheet = editing.with_edit(sheet, rules.charts, found, str(value))[0]
        except Refusal as refusal:
            raise ChartFault((*at, chart, word), str(refusal)) from None
    sheet = _with_stated_pools(sheet, rules, [catalogue[link] for link in _lineage(catalogue, key)], at)
    for position, item in enumerate(template.gear):
        must_name((*at, "gear", position), item, [*rules.charts.weapons, *rules.charts.armor], "weapon or armor")
        sheet = gear.carrying(sheet, rules.charts, item)
        if item in rules.charts.armor or not gear.wielded(sheet, rules.charts):
            sheet = gear.make_ready(sheet, rules.charts, sheet.gear[-1]).state
    stances = rules.fight_rules().stances
    for order, choice in template.stances.items():
        must_name((*at, "stances", order), order, stances, "standing order")
        must_name((*at, "stances", order), choice, stances[order].choices, "choice")
    return replace(
        rules.after_edit(sheet, blank, in_play=False).state,
        template=key,
        look=template.description,
        stances=dict(template.stances),
        tactics=template.tactics or DEFAULT_TACTICS,
        lines=dict(template.lines),
    )


def check(rules: Ruleset[Any], catalogue: Catalogue, key: str) -> None:
    sheet = build(rules, catalogue, key, 1, titled(key))
    for position, line in enumerate(sheet.tactics):
        try:
            check_tactic(rules, catalogue, sheet, line)
        except Refusal as refusal:
            raise ChartFault(("npcs", key, "tactics", position), str(refusal)) from None


def check_tactic(rules: Ruleset[Any], catalogue: Catalogue, sheet: Sheet, line: str) -> None:
    fight_rules = rules.fight_rules()
    tactic = grammar.parse(line, fight_rules)
    if tactic.action in grammar.NPC_ACTIONS and not sheet.npc:
        raise Refusal(f"Only an NPC can {tactic.action}.")
    try:
        if tactic.action == "call":
            must_name((), tactic.words, catalogue, "NPC")
        elif tactic.action == "threaten" and as_number(tactic.words) is None:
            must_name((), fold(tactic.words), rules.threats(), "trigger")
    except ChartFault as fault:
        raise Refusal(f"In that rule, {fault}") from None
    if tactic.words and tactic.action in fight_rules.moves:
        _try_options(rules, sheet, tactic)


def _try_options(rules: Ruleset[Any], sheet: Sheet, tactic: grammar.Tactic) -> None:
    """Plan the move against a double. A word that matches nothing is a mistake; being illegal just now is not."""
    fight_rules = rules.fight_rules()
    arena: Arena[Any, Any, Any] = engine.empty_arena(fight_rules, seeded(0), quiet=True)
    try:
        for id in (1, 2):
            engine.enlist(fight_rules, arena, replace(sheet, id=id, tactics=()), str(id))
        engine.begin(fight_rules, arena, Setup(distance=0))
        intent = Intent(tactic.action, (2,) if tactic.target else (), tactic.words)
        engine.plan(fight_rules, arena, 1, intent, out_of_turn=True)
    except Unknown:
        raise
    except Refusal:
        return


def check_encounter(rules: Ruleset[Any], catalogue: Catalogue, key: str, encounter: Encounter) -> None:
    for name in encounter.npcs:
        must_name(("encounters", key, "npcs", name), name, catalogue, "NPC")
    for option, value in encounter.options.items():
        switchable = {fold(name): name for name in rules.fight_rules().switchable}
        must_name(("encounters", key, "options", option), option, switchable, "house rule for one fight")
        try:
            rules.with_options({switchable[option]: value})
        except Refusal as refusal:
            raise ChartFault(("encounters", key, "options", option), str(refusal)) from None


def unused_name(title: str, taken: Collection[str], *, one_of_many: bool) -> str:
    names = (f"{EPITHETS[n % len(EPITHETS)]} {title} {n // len(EPITHETS) + 1}".removesuffix(" 1") for n in count())
    if not one_of_many and title not in taken:
        return title
    return next(name for name in names if name not in taken)


def _with_pools(sheet: Any, rules: Ruleset[Any], template: Template, at: tuple[str, ...]) -> Any:
    """Give a quick NPC the traits that add up to its pools."""
    charts = rules.charts
    for name in template.pools:
        must_name((*at, "pools", name), name, charts.pool_recipes, "pool")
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
