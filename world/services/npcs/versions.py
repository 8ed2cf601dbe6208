"""Pasted text replaces a template only if it was written from that template as it now stands."""

import re
from typing import Any

from ...mechanics.charts import Template
from ...mechanics.errors import Refusal
from ...models import Change, RecordRow
from ..kernel import catalogue
from ..kernel.catalogue import SavedTemplate
from ..kernel.journal import RECORD
from ..kernel.people import Character

_STAMP = re.compile(r"^\s*# (.+) as of entry ([0-9]{1,12})\s*$", re.M)
_WHOLE_SAVES = ("npc/create", "npc/import")


class WouldReplace(Refusal):
    """Saving would lose somebody's work, unless that is meant."""


def stamp(key: str) -> str:
    return f"# {key} as of entry {_changes_to(key).values_list('entry', flat=True).first() or 0}\n"


def require_nothing_lost(actor: Character, text: str, written: dict[str, Template]) -> None:
    stamps = {key: int(number) for key, number in _STAMP.findall(text)}
    existing = {key: template for each in catalogue.catalogues().values() for key, template in each.items()}
    replaced = [key for key, template in written.items() if existing.get(key, template) != template]
    if causes := list(filter(None, (_unseen_work(actor, key, stamps.get(key)) for key in replaced))):
        raise WouldReplace(f"{' '.join(causes)} Nothing was saved.")


def _changes_to(key: str) -> Any:
    rows = RecordRow.objects.filter(kind=SavedTemplate.kind, state__key=key).values("pk")
    return Change.objects.filter(table=RECORD, row__in=rows).order_by("-entry")


def _unseen_work(actor: Character, key: str, opened_at: int | None) -> str:
    changes = _changes_to(key)
    own = changes.filter(entry__actor=actor.id, entry__kind__in=_WHOLE_SAVES, entry__undone_by=None).first()
    if own is None and opened_at is None:
        return f"There is already a template called {key}."
    later = changes.filter(entry__gt=max(opened_at or 0, own.entry_id if own else 0))
    if other := later.exclude(entry__actor=actor.id).select_related("entry").first():
        return f"{other.entry.actor_name} has changed {key} since you opened it (#{other.entry_id})."
    return ""
