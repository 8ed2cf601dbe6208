"""Pasted text replaces an entry only if it was written from that entry as it now stands."""

import re
from collections.abc import Sequence
from typing import Any

from ...data import homebrew
from ...data.homebrew import Piece
from ...mechanics.errors import Refusal
from ...mechanics.npcs.chart import Template
from ...models import Change, RecordRow
from ..kernel import catalogue, runtime
from ..kernel.catalogue import SavedTemplate
from ..kernel.journal import RECORD
from ..kernel.people import Character

_STAMP = re.compile(r"^\s*# (.+) as of entry ([0-9]{1,12})\s*$", re.M)
_WHOLE_SAVES = ("npc/create", "npc/import", "homebrew/import", "homebrew/add")


class WouldReplace(Refusal):
    """Saving would lose somebody's work, unless that is meant."""


def stamp(ruleset: str, key: str) -> str:
    """`key` is a template's, or a piece's."""
    return f"# {key} as of entry {_changes_to(ruleset, key).values_list('entry', flat=True).first() or 0}\n"


def opened_in(text: str) -> list[str]:
    return [key for key, _ in _STAMP.findall(text)]


def require_nothing_lost(
    actor: Character, text: str, written: dict[str, Template], pieces: Sequence[Piece] = ()
) -> None:
    stamps = {key: int(number) for key, number in _STAMP.findall(text)}
    replaced = [
        (ruleset, key, f"a template called {key}")
        for ruleset, known in catalogue.catalogues().items()
        for key, template in written.items()
        if known.get(key, template) != template
    ]
    data = runtime.rulebook().as_written(pieces[0].ruleset) if pieces else {}
    replaced += [
        (each.ruleset, each.key, f"an entry called {each.path[-1]}")
        for each in pieces
        if homebrew.value_at(data, each.path) not in (None, each.value)
    ]
    causes = (
        _unseen_work(actor, _changes_to(ruleset, key), key, stamps.get(key), what) for ruleset, key, what in replaced
    )
    if found := " ".join(filter(None, causes)):
        raise WouldReplace(f"{found} Nothing was saved.")


def _changes_to(ruleset: str, key: str) -> Any:
    rows = RecordRow.objects.filter(
        kind__in=(SavedTemplate.kind, runtime.PIECE), state__key=key, state__ruleset=ruleset
    )
    return Change.objects.filter(table=RECORD, row__in=rows.values("pk")).order_by("-entry")


def _unseen_work(actor: Character, changes: Any, key: str, opened_at: int | None, what: str) -> str:
    own = changes.filter(entry__actor=actor.id, entry__kind__in=_WHOLE_SAVES, entry__undone_by=None).first()
    if own is None and opened_at is None:
        return f"There is already {what}."
    later = changes.filter(entry__gt=max(opened_at or 0, own.entry_id if own else 0))
    if other := later.exclude(entry__actor=actor.id).select_related("entry").first():
        return f"{other.entry.actor_name} has changed {key} since you opened it (#{other.entry_id})."
    return ""
