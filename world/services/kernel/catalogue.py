"""All templates: those in data files, and over them those written in the game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from ...mechanics.errors import Refusal
from ...mechanics.names import Names
from ...mechanics.npcs import checking, templates
from ...mechanics.npcs.chart import Template
from ...mechanics.ruleset import Ruleset
from ...mechanics.schema import ChartFault
from ...mechanics.words import choose
from . import records, runtime
from .records import Record

ATTRIBUTE = "changeling_template"


@dataclass(frozen=True, kw_only=True)
class SavedTemplate(Record):
    kind = "template"
    exported = True

    ruleset: str
    key: str
    fields: dict[str, Any]
    phase_order: tuple[str, ...] = ()
    """PostgreSQL sorts the keys of JSON."""

    @property
    def title(self) -> str:
        return f"template {self.key}"

    @property
    def is_for_builders(self) -> bool:
        return True

    @property
    def template(self) -> Template:
        phases = {name: self.fields["phases"][name] for name in self.phase_order}
        return Template.model_validate(self.fields | ({"phases": phases} if phases else {}))

    def with_names(self, names: Mapping[str, Names]) -> Self:
        return replace(self, fields=templates.renamed(self.fields, names[self.ruleset]))

    def flaw(self) -> str:
        faults = checking.of_template(runtime.ruleset(self.ruleset), catalogues()[self.ruleset], self.key)
        return next((str(each).rstrip(".") for each in faults if each.word or not each.inert), "")

    def after_undo(self) -> None:
        if sum(each.key == self.key for each in records.all_open(SavedTemplate)) > 1:
            raise Refusal(f"There is a newer template called {self.key}. npc/delete it first.")
        known = catalogues()[self.ruleset]
        for key, template in known.items():
            parent = template.extends
            if parent and parent not in known and self.key in (key, parent):
                raise Refusal(f"That would leave {key} extending {parent}, which would not exist. Change that first.")
        rules = runtime.as_stored().rulesets[self.ruleset]
        if self.open and self.key in rules.charts.encounters and self.key not in rules.charts.npcs:
            raise Refusal(f"There is now an encounter called {self.key}. homebrew/delete it first.")
        for key in known if self.key not in known else ():
            if any(f"'{self.key}'" in str(each) for each in checking.of_template(rules, known, key)):
                raise Refusal(f"That would leave {key} naming {self.key}, which would not exist. Change that first.")
        for key, encounter in rules.charts.encounters.items():
            if self.key in encounter.npcs and self.key not in known:
                raise Refusal(f"The encounter {key} needs {self.key}. homebrew/delete that first.")


def catalogues() -> dict[str, dict[str, Template]]:
    found = {key: dict(rules.charts.npcs) for key, rules in runtime.rulebook().rulesets.items()}
    for saved in records.all_open(SavedTemplate):
        found.setdefault(saved.ruleset, {})[saved.key] = saved.template
    return found


def find(word: str) -> tuple[Ruleset[Any], dict[str, Template], str]:
    everything = catalogues()
    homes = {name: key for key, catalogue in everything.items() for name in catalogue}
    former = (rules.charts.former_names.get("npcs", {}) for rules in runtime.rulebook().rulesets.values())
    aliases = {old: new for each in former for old, new in each.items() if old not in homes}
    name = choose(word, homes, "NPC template", aliases=aliases, hint="'npc' lists them.")
    return runtime.ruleset(homes[name]), everything[homes[name]], name


def sheet_from(word: str, id: int, name: str) -> Any:
    rules, catalogue, key = find(word)
    try:
        return templates.build(rules, catalogue, key, id, name)
    except ChartFault as fault:
        raise Refusal(f"The template {key} no longer fits this game's data: {fault}") from None


def is_practice(key: str) -> bool:
    """A template that has lost its parent or its gear is not: it could not be made as good as new."""
    try:
        return bool(key) and any(
            key in known and templates.flattened(known, key).practice and sheet_from(key, 0, key)
            for known in catalogues().values()
        )
    except (ChartFault, Refusal):
        return False
