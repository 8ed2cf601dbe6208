"""All templates: those in data files, and over them those written in the game."""

from dataclasses import dataclass
from typing import Any

from ...mechanics.charts import ChartFault, Template
from ...mechanics.errors import Refusal
from ...mechanics.npcs import templates
from ...mechanics.ruleset import Ruleset
from ...mechanics.words import choose
from .. import records, runtime
from ..records import Record


@dataclass(frozen=True, kw_only=True)
class SavedTemplate(Record):
    kind = "template"

    ruleset: str
    key: str
    fields: dict[str, Any]

    @property
    def title(self) -> str:
        return f"template {self.key}"


def catalogues() -> dict[str, dict[str, Template]]:
    found = {key: dict(rules.charts.npcs) for key, rules in runtime.rulebook().rulesets.items()}
    for saved in records.all_open(SavedTemplate):
        found.setdefault(saved.ruleset, {})[saved.key] = Template.model_validate(saved.fields)
    return found


def find(word: str) -> tuple[Ruleset[Any], dict[str, Template], str]:
    everything = catalogues()
    homes = {name: key for key, catalogue in everything.items() for name in catalogue}
    name = choose(word, homes, "NPC template", hint="'npc' lists them.")
    return runtime.ruleset(homes[name]), everything[homes[name]], name


def sheet_from(word: str, id: int, name: str) -> Any:
    rules, catalogue, key = find(word)
    try:
        return templates.build(rules, catalogue, key, id, name)
    except ChartFault as fault:
        raise Refusal(f"The template {key} no longer fits this game's data: {fault}") from None


def is_practice(key: str) -> bool:
    return any(key in known and templates.flattened(known, key).practice for known in catalogues().values())
