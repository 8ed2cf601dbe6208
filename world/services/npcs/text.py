"""Templates as YAML text, both ways."""

from dataclasses import dataclass
from typing import Any

import yaml
from pydantic import ValidationError

from ...data import charts as chart_files
from ...data import files
from ...data.faults import complaints
from ...data.files import DataError, Document, Fault
from ...mechanics.charts import Template
from ...mechanics.errors import Refusal
from ...mechanics.npcs import templates
from ...mechanics.ruleset import Ruleset
from ...mechanics.schema import ChartFault
from ...mechanics.words import fold
from ..kernel import catalogue, runtime
from ..kernel.access import Standing
from ..kernel.action import act
from ..kernel.people import Character
from . import editing, versions

FILE_LIMIT = 50
"""Templates in one text."""
TEXT_LIMIT = 20_000
"""It is read in the game's thread."""


class Mistakes(Refusal):
    def __init__(self, *faults: Fault) -> None:
        super().__init__(" ".join(f"Line {fault.line}: {fault.cause}" for fault in faults))
        self.faults = faults


@dataclass(frozen=True)
class Unsaved:
    """Templates that have passed their checks."""

    rules: Ruleset[Any]
    keys: tuple[str, ...]
    catalogue: dict[str, Template]
    """Their ruleset's, with these laid over it."""


def export(actor: Character, template: str) -> str:
    Standing(actor).require_builder("export NPCs")
    rules, known, key = catalogue.find(template)
    whole = {"ruleset": rules.key, "format": chart_files.FORMAT, "npcs": {key: editing.fields_of(known[key])}}
    return yaml.safe_dump(whole, sort_keys=False, allow_unicode=True, width=10_000) + versions.stamp(key)


def check(actor: Character, text: str) -> Unsaved:
    Standing(actor).require_builder("import NPCs")
    if len(text) > TEXT_LIMIT:
        raise Refusal(f"That is over the limit of {TEXT_LIMIT:,} characters. Put it in a data file instead.")
    try:
        document = files.parse(text.lstrip("\ufeff"), "text", 10 * TEXT_LIMIT)
        rules = runtime.ruleset(chart_files.ruleset_of(document))
    except DataError as error:
        raise Mistakes(*error.faults) from None
    written = _templates_in(document)
    known = catalogue.catalogues()[rules.key] | written
    faults = []
    for key in written:
        try:
            templates.check(rules, known, key)
        except ChartFault as fault:
            faults.append(document.fault(tuple(fold(str(part)) for part in fault.path), str(fault)))
    if faults:
        raise Mistakes(*faults[: chart_files.FAULT_LIMIT])
    return Unsaved(rules, tuple(written), known)


def load(actor: Character, text: str, *, replacing: bool = False) -> tuple[tuple[str, ...], int]:
    """Save the templates in a pasted data file. Gives their names, and the entry's number."""
    with act(actor, "npc/import") as action:
        unsaved = check(actor, text)
        if not replacing:
            versions.require_nothing_lost(actor, text, {key: unsaved.catalogue[key] for key in unsaved.keys})
        editing.save_all(action, unsaved.rules, {key: unsaved.catalogue[key] for key in unsaved.keys})
    assert action.entry is not None
    return unsaved.keys, action.entry.pk


def _templates_in(document: Document) -> dict[str, Template]:
    npcs = document.data.get("npcs")
    stray = tuple(document.data.keys() - {"ruleset", "format", "npcs"})
    if not isinstance(npcs, dict) or not npcs or stray:
        cause = "Only an 'npcs:' section can be imported, as npc/export writes it. The rest needs a file."
        raise Mistakes(document.fault(stray[:1] or ("npcs",), cause))
    if len(npcs) > FILE_LIMIT:
        raise Mistakes(document.fault(("npcs",), f"Import {FILE_LIMIT} templates at most at once."))
    written, faults = {}, []
    for key, fields in npcs.items():
        try:
            written[editing.template_key(key)] = Template.model_validate(fields)
        except ValidationError as error:
            for location, cause in complaints(error, Template):
                place = ("npcs", key, *map(fold, location))
                faults.append(document.fault(place, f"{' > '.join(location) or key} {cause}"))
        except Refusal as refusal:
            faults.append(document.fault(("npcs", key), str(refusal)))
    if faults:
        raise Mistakes(*faults[: chart_files.FAULT_LIMIT])
    return written
