"""Writing templates and tactics in the game."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from ...data.faults import complaints
from ...mechanics import gear, labelled, words
from ...mechanics.errors import Refusal, Unknown
from ...mechanics.events import Audience, note
from ...mechanics.npcs import checking, grammar, templates
from ...mechanics.npcs.chart import Template
from ...mechanics.prose import titled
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
_FIELDS = ("name", "description", "gear", "extends", "mob")
_OF_A_PHASE = ("when", "text", "become", "wounds", "do", "tactics")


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
        named = {"name": titled(one_line(name).lower())} if words.has_accents(name) else {}
        if not base or fold(base) in runtime.rulebook().rulesets:
            save(action, runtime.ruleset(fold(base)) if base else runtime.default_ruleset(), key, named)
        else:
            rules, _, parent = catalogue.find(base)
            save(action, rules, key, {"extends": parent, **named})


def set_fields(actor: Character, template: str, text: str) -> None:
    with act(actor, "npc/set", f"{template}/{text}"[:200]) as action:
        action.standing.require_builder("change NPCs")
        rules, known, key = catalogue.find(template)
        fields, charts = fields_of(known[key]), rules.charts
        pools = [f"{pool} pool" for pool in charts.pool_recipes]
        knobs = [f"adjust {knob}" for knob in charts.knobs]
        names = [*_FIELDS, *pools, *knobs, *charts.traits, *charts.labels]
        prose = [
            "name",
            "description",
            *(label for label, kind in charts.labels.items() if not (kind.choices or kind.between)),
        ]
        for typed, value in assignments(text, [*names, *charts.aliases], prose):
            try:
                word = labelled.find(charts, typed, [*_FIELDS, *pools, *knobs, *charts.labels])
            except Unknown:
                word = choose(typed, names, "field or trait", aliases=charts.aliases, hint="See help npc.")
            if word == "gear":
                fields[word] = [gear.from_catalogue(charts, item) for item in value.split(",") if item.strip()]
            elif word in knobs:
                turns = {**fields.get("adjust", {}), word.removeprefix("adjust "): value}
                fields["adjust"] = {knob: by for knob, by in turns.items() if by not in ("", "0")}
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


def set_phase(actor: Character, template: str, name: str, field: str, value: str) -> None:
    """`do` and `tactics` gain a line, or with no value are emptied. With no field either, the phase is deleted."""
    with act(actor, "npc/phase", f"{template}/{name}/{field}"[:200]) as action:
        action.standing.require_builder("change NPCs")
        rules, known, key = catalogue.find(template)
        fields, name = fields_of(known[key]), fold(free_text(name, "name", NAME_LIMIT // 2))
        phases = {**fields.get("phases", {})}
        field = choose(field or "when", _OF_A_PHASE, "field of a phase") if field or value else ""
        if name not in phases and not (name and field == "when" and value):
            raise Refusal(f"{key} has no such phase of its own. Begin one: npc/phase {key}/wrath/when=my health < 50%")
        phase = phases.get(name, {})
        if field in ("do", "tactics") and value:
            lines = phase.get(field, [])
            phase[field] = _edited(lines, "", value) if field == "tactics" else [*lines, one_line(value)]
        elif value:
            phase[field] = free_text(value, field, 2000)
        else:
            phase.pop(field, None)
        phases[name] = phase
        save(
            action, rules, key, fields | {"phases": {each: it for each, it in phases.items() if field or each != name}}
        )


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
            checking.check_tactic(rules, catalogue.catalogues()[rules.key], sheet, line)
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
        _check_all(rules, {**rules.charts.npcs, **known}, {key} & rules.charts.npcs.keys(), {key})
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


def _check_all(
    rules: Ruleset[Any], known: dict[str, Template], changed_keys: Collection[str], gone: Collection[str] = ()
) -> None:
    for key, fault in faults_in(rules, known, changed_keys, gone):
        raise Refusal(f"{'That' if key in changed_keys else quoted(key)} would not work: {fault}")


def faults_in(
    rules: Ruleset[Any], known: dict[str, Template], changed_keys: Collection[str], gone: Collection[str] = ()
) -> Iterator[tuple[str, ChartFault]]:
    """Of the changed templates; and whatever the change would break in those that name them."""
    for key in changed_keys:
        yield from ((key, fault) for fault in checking.of_template(rules, known, key))
        if any(key in each.charts.encounters for each in runtime.rulebook().rulesets.values() if each.key != rules.key):
            yield key, ChartFault(("npcs", key), "an encounter has this name. Choose another.")
    touched = {*changed_keys, *gone}
    for key in known.keys() - touched:
        written = fold(known[key].model_dump_json(include={"tactics", "phases"}))
        if known[key].extends or any(name in written for name in touched):
            faults = (each for each in checking.of_template(rules, known, key) if not each.inert)
            yield from ((key, fault) for fault in faults if _leans_on(known, key, touched, fault))
    for key, encounter in rules.charts.encounters.items():
        for name in (each for each in gone if each in encounter.npcs and each not in known):
            yield key, ChartFault(("encounters", key), f"it needs {name}. homebrew/delete it first.")


def _leans_on(known: dict[str, Template], key: str, touched: Collection[str], fault: ChartFault) -> bool:
    for _ in range(templates.DEPTH_LIMIT + 1):
        key = known[key].extends if key in known else ""
        if key in touched:
            return True
    return any(f"'{name}'" in str(fault) for name in touched)


def clash_of(rules: Ruleset[Any], key: str, everything: Mapping[str, Collection[str]]) -> str:
    other = next((ruleset for ruleset, each in everything.items() if ruleset != rules.key and key in each), None)
    return f"The {runtime.ruleset(other).title} rules have an NPC called {key}. Choose another name." if other else ""


def require_room(everything: Mapping[str, Collection[str]], keys: Collection[str]) -> None:
    new = [key for key in keys if not any(key in each for each in everything.values())]
    if new and len(new) + sum(map(len, everything.values())) > TEMPLATE_LIMIT:
        raise Refusal(f"A game holds {TEMPLATE_LIMIT} templates at most. npc/delete one first.")


def save(action: Action, rules: Ruleset[Any], key: str, fields: Any) -> None:
    written, everything = {key: _validated(fields)}, catalogue.catalogues()
    if clash := clash_of(rules, key, everything):
        raise Refusal(clash)
    _check_all(rules, everything[rules.key] | written, written)
    require_room(everything, written)
    store(action, rules, written)


def store(action: Action, rules: Ruleset[Any], written: dict[str, Template]) -> None:
    """They have been checked."""
    ids = {saved.key: saved.id for saved in records.all_open(SavedTemplate)}
    action.staff_only = True
    for key, template in written.items():
        fields, order = fields_of(template), tuple(template.phases)
        action.save(SavedTemplate(id=ids.get(key, 0), ruleset=rules.key, key=key, fields=fields, phase_order=order))
        action.tell(note(Audience(people=(action.actor.id,)), f"The template {key} is saved. 'npc {key}' shows it."))
