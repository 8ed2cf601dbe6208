"""Sheets to and from their rows. Reading never writes: a character with no row has the starting sheet."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ...mechanics.effects import expiry
from ...mechanics.errors import Refusal
from ...mechanics.names import Names
from ...mechanics.ruleset import Ruleset
from ...mechanics.sheet import Sheet
from ...models import SheetRow, direct
from . import catalogue, codec, people, places, runtime
from .codec import Json
from .people import Character

BATCH = 500


def starting_sheet(character: Character) -> Any:
    """An NPC's comes from the template that it, or its prototype, names. `data_in_use` reports one that is gone."""
    if people.is_npc(character) and (template := character.attributes.get(catalogue.ATTRIBUTE)):
        with suppress(Refusal):
            return catalogue.sheet_from(str(template), character.id, people.name_of(character))
    sheet = runtime.default_ruleset().new_sheet(character.id, people.name_of(character))
    return replace(sheet, npc=True, status="approved") if people.is_npc(character) else sheet


def from_snapshot(snapshot: Json, id: int, name: str) -> Any:
    rules = runtime.ruleset(snapshot["ruleset"])
    snapshot = rules.from_format_1(snapshot) if snapshot["format"] == 1 else snapshot
    sheet = codec.load(rules.sheet_type, snapshot, id=id, name=name)
    return rules.with_names(sheet, Names(rules.charts)) if rules.charts.former_names else sheet


def from_row(row: SheetRow) -> Any:
    character = people.by_id(row.pk)
    return from_snapshot(row.state, row.pk, people.name_of(character) if character else row.name)


def read(character: Character) -> Any:
    """With no check of permission."""
    return read_many([character])[0]


def rules_of(character: Character) -> Ruleset[Any]:
    """For one query, where the sheet itself is not needed."""
    row = rows_of([character.id]).get(character.id)
    return runtime.ruleset(row.ruleset) if row else runtime.rules_for(starting_sheet(character))


def rows_of(ids: Sequence[int], *, lock: bool = False) -> dict[int, SheetRow]:
    batches = (ids[start : start + BATCH] for start in range(0, len(ids), BATCH))
    found = (direct.select(SheetRow, f'"id" IN ({direct.marks(batch)})', *batch, lock=lock) for batch in batches)
    return {row.pk: row for rows in found for row in rows}


def read_many(characters: list[Character]) -> list[Any]:
    rows = rows_of(people.ids(characters))
    return places.around([from_row(rows[each.id]) if each.id in rows else starting_sheet(each) for each in characters])


def dump(sheet: Sheet) -> Json:
    return codec.dump(sheet, leaving_out={"id", "name", "revision", "surroundings"})


def write(row: SheetRow, snapshot: Json, now: float, *, new: bool = False) -> None:
    """Store a snapshot, and the columns that follow from it."""
    row.state = snapshot
    sheet = from_row(row)
    row.name = people.true_name(character) if (character := people.by_id(row.pk)) else row.name
    row.ruleset, row.status, row.npc = sheet.ruleset, sheet.status, sheet.npc
    row.due_at = next_due(sheet, quiet_since=now)
    (direct.insert if new else direct.update)(row)


def next_due(sheet: Sheet, *, quiet_since: float) -> float | None:
    rules = runtime.rules_for(sheet)
    lapse = quiet_since + runtime.quiet_time() if rules.has_scene_effects(sheet) else None
    expires = None if sheet.in_fight else expiry.next_due(sheet.effects)
    return min((time for time in (rules.next_due(sheet), expires, lapse) if time is not None), default=None)
