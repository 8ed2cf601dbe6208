"""Saved drafts of rolls not yet made."""

from functools import partial
from typing import Any

from ...models import DraftRow, direct
from . import codec, faults, stirring
from .codec import Json, Value

_ONE = '"character" = %s AND "kind" = %s'


def read(character: int, kind: str, draft_type: type[Value]) -> Value | None:
    rows = direct.select(DraftRow, _ONE, character, kind)
    return codec.load(draft_type, rows[0].state) if rows else None


def save(character: int, kind: str, draft: Any) -> None:
    row = DraftRow(character=character, kind=kind, state=codec.dump(draft))
    row.pk = next((each.pk for each in direct.select(DraftRow, _ONE, character, kind)), None)
    (direct.update if row.pk else direct.insert)(row)
    _changed(character)


def of(character: int) -> dict[str, Json]:
    return dict(DraftRow.objects.filter(character=character).values_list("kind", "state"))


def bring_back(character: int, kind: str, state: Json) -> bool:
    """Unless they have begun another."""
    _changed(character)
    return bool(DraftRow.objects.get_or_create(character=character, kind=kind, defaults={"state": state})[1])


def clear(character: int, kind: str) -> None:
    direct.execute(f'DELETE FROM "changeling_draft" WHERE {_ONE}', character, kind)
    _changed(character)


def _changed(character: int) -> None:
    faults.after_commit(partial(stirring.nudge, {character}))
