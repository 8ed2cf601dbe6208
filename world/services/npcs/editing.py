"""Writing templates and tactics in the game."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from ...data.faults import complaints
from ...mechanics import gear, labelled, words
from ...mechanics.charts import Template
from ...mechanics.errors import Refusal, Unknown
from ...mechanics.events import Audience, note
from ...mechanics.npcs import grammar, templates
from ...mechanics.ruleset import Ruleset
from ...mechanics.schema import ChartFault
from ...mechanics.sheet import changed
from ...mechanics.words import NAME_LIMIT, assignments, choose, fold, free_text, one_line, quoted
from ..kernel import catalogue, records, runtime
from ..kernel.access import Right
from ..kernel.action import Action, act
from ..kernel.catalogue import SavedTemplate
from ..kernel.people import Character

TEMPLATE_LIMIT = 500
_FIELDS = ("name", "description", "gear", "extends")


def template_key(name: str) -> str:
    key = fold(free_text(name, "name", NAME_LIMIT // 2))
    if not key.replace(" ", "").isalnum() or not key[0].isalpha():
        raise Refusal("A template's name is letters, digits and spaces, as in: npc/create bog hag=lost")
    return key


def create(actor: Character, name: str, base: str) -> None:
    """`base` is a ruleset, or a template to extend."""
    with act(actor, "npc/create", name) as action:
        action.standing.require_builder("make NPCs")
        key = template_key(name)
        if any(key in each for each in catalogue.catalogues().values()):
            raise Refusal(f"There is already a template called {key}. Choose another name, or change that one.")
        if not base or fold(base) in runtime.rulebook().rulesets:
            save(action, runtime.ruleset(fold(base)) if base else runtime.default_ruleset(), key, {})
        else:
            rules, _, parent = catalogue.find(base)
            save(action, rules, key, {"extends": parent})


def set_fields(actor: Character, template: str, text: str) -> None:
    with act(actor, "npc/set", f"{template}/{text}"[:200]) as action:
        action.standing.require_builder("change NPCs")
        rules, known, key = catalogue.find(template)
        fields, charts = fields_of(known[key]), rules.charts
        pools = [f"{pool} pool" for pool in charts.pool_recipes]
        names = [*_FIELDS, *pools, *charts.traits, *charts.labels]
        prose = [
            "name",
            "description",
            *(label for label, kind in charts.labels.items() if not (kind.choices or kind.between)),
        ]
        for typed, value in assignments(text, [*names, *charts.aliases], prose):
            try:
                word = labelled.find(charts, typed, [*_FIELDS, *pools, *charts.labels])
            except Unknown:
                word = choose(typed, names, "field or trait", aliases=charts.aliases, hint="See help npc.")
            if word == "gear":
                fields[word] = [gear.from_catalogue(charts, item) for item in value.split(",") if item.strip()]
            elif word in _FIELDS:
                fields[word] = free_text(value, word, 2000 if word == "description" else NAME_LIMIT // 2)
            else:
                chart = "pools" if word in pools else "traits" if charts.trait(word) else "labels"
                entries = {**fields.get(chart, {}), word.removesuffix(" pool"): value}
                if chart == "pools" and "labels" in fields:
                    stated = charts.pool_recipes[word.removesuffix(" pool")].label
                    fields["labels"] = {name: entry for name, entry in fields["labels"].items() if name != stated}
                fields[chart] = {name: entry for name, entry in entries.items() if entry != ""}
        save(action, rules, key, fields)


def set_lines(actor: Character, template: str, name: str, text: str) -> None:
    """Add a line to a set; with no text, empty the set."""
    with act(actor, "npc/line", f"{template}/{name}") as action:
        action.standing.require_builder("change NPCs")
        rules, known, key = catalogue.find(template)
        fields, name = fields_of(known[key]), fold(free_text(name, "name", NAME_LIMIT))
        lines = {**fields.get("lines", {})}
        lines[name] = [*lines.get(name, []), free_text(text, "line")] if text else []
        save(action, rules, key, fields | {"lines": {each: said for each, said in lines.items() if said}})


def edit_template_tactics(actor: Character, template: str, position: str, line: str) -> None:
    with act(actor, "npc/tactic", f"{template}/{position}") as action:
        action.standing.require_builder("change NPCs")
        rules, known, key = catalogue.find(template)
        current = templates.flattened(known, key).tactics
        save(action, rules, key, fields_of(known[key]) | {"tactics": _edited(current, position, line)})


def edit_own_tactics(actor: Character, target: Character, position: str, line: str) -> None:
    """Those of one NPC, or a player's standing orders."""
    with act(actor, "combat/orders", line[:200]) as action:
        sheet = action.sheet(target, Right.OWN)
        rules = runtime.rules_for(sheet)
        tactics = _edited(sheet.tactics, position, line)
        if line:
            templates.check_tactic(rules, catalogue.catalogues()[rules.key], sheet, line)
        listing = " ".join(f"({number}) {each}" for number, each in enumerate(tactics, 1)) or "none"
        action.apply(changed(replace(sheet, tactics=tuple(tactics)), f"{sheet.name}'s rules: {listing}"))


def delete(actor: Character, template: str) -> None:
    with act(actor, "npc/delete", template) as action:
        action.standing.require_builder("change NPCs")
        rules, known, key = catalogue.find(template)
        saved = _saved(key)
        if saved is None:
            raise Refusal(f"{key} comes from a data file. Remove it there, then npc/reload.")
        known.pop(key)
        _check_all(rules, {**rules.charts.npcs, **known})
        action.close(saved)
        fate = "is back to its data file's version" if key in rules.charts.npcs else "is deleted"
        action.tell(note(Audience(people=(actor.id,)), f"The template {key} {fate}."))


def _edited(lines: Sequence[str], position: str, line: str) -> list[str]:
    """With no position, add at the end but above a closing `otherwise`. `2` replaces or deletes; `+2` inserts."""
    lines, line = list(lines), one_line(line)
    if not position and line:
        has_fallback = bool(lines) and fold(lines[-1]).startswith("otherwise")
        at = len(lines) - has_fallback
        lines[at : at + fold(line).startswith("otherwise")] = [line]
    else:
        inserting = position.startswith("+")
        number = words.number(position.removeprefix("+"), "The rule's number", 1, max(1, len(lines) + inserting))
        if (inserting and not line) or (not inserting and not lines):
            raise Refusal("Give the rule, such as: when my health < 30% do flee")
        lines[number - 1 : number - inserting] = [line] if line else []
    if len(lines) > grammar.RULE_LIMIT:
        raise Refusal(f"A list holds {grammar.RULE_LIMIT} rules at most. Delete one first.")
    return lines


def fields_of(template: Template) -> dict[str, Any]:
    return template.model_dump(mode="json", exclude_unset=True)


def _saved(key: str) -> SavedTemplate | None:
    return next((saved for saved in records.all_open(SavedTemplate) if saved.key == key), None)


def _validated(fields: Any) -> Template:
    try:
        return Template.model_validate(fields)
    except ValidationError as error:
        location, cause = next(complaints(error, Template))
        raise Refusal(f"{' > '.join(location) or 'A template'} {cause}") from None


def _check_all(rules: Ruleset[Any], known: dict[str, Template], changed_keys: Collection[str] = ()) -> None:
    """The changed templates, and any that lean on others."""
    for key, template in known.items():
        if key in changed_keys or template.extends or any("call " in line for line in template.tactics):
            try:
                templates.check(rules, known, key)
            except ChartFault as fault:
                raise Refusal(f"{'That' if key in changed_keys else quoted(key)} would not work: {fault}") from None


def save(action: Action, rules: Ruleset[Any], key: str, fields: Any) -> None:
    save_all(action, rules, {key: _validated(fields)})


def save_all(action: Action, rules: Ruleset[Any], written: dict[str, Template]) -> None:
    everything = catalogue.catalogues()
    for key in written:
        if any(key in each for ruleset, each in everything.items() if ruleset != rules.key):
            raise Refusal(f"Another ruleset has a template called {key}. Choose another name.")
    _check_all(rules, everything[rules.key] | written, written)
    ids = {saved.key: saved.id for saved in records.all_open(SavedTemplate)}
    if (new := len(written.keys() - ids)) and new + sum(map(len, everything.values())) > TEMPLATE_LIMIT:
        raise Refusal(f"A game holds {TEMPLATE_LIMIT} templates at most. npc/delete one first.")
    action.staff_only = True
    for key, template in written.items():
        action.save(SavedTemplate(id=ids.get(key, 0), ruleset=rules.key, key=key, fields=fields_of(template)))
        action.tell(note(Audience(people=(action.actor.id,)), f"The template {key} is saved. 'npc {key}' shows it."))
