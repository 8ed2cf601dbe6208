"""Saved drafts of rolls not yet made."""

from typing import Any

from ..models import DraftRow
from . import codec
from .codec import Value


def read(character: int, kind: str, draft_type: type[Value]) -> Value | None:
    row = DraftRow.objects.filter(character=character, kind=kind).first()
    return codec.load(draft_type, row.state) if row else None


def save(character: int, kind: str, draft: Any) -> None:
    state = codec.dump(draft)
    if not DraftRow.objects.filter(character=character, kind=kind).update(state=state):
        DraftRow.objects.create(character=character, kind=kind, state=state)


def clear(character: int, kind: str | None = None) -> None:
    rows = DraftRow.objects.filter(character=character)
    (rows.filter(kind=kind) if kind else rows).delete()
