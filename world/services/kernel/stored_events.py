"""Stored events, and which of them a reader may see. Every outlet asks here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from typing import Any, TypeVar

from ...mechanics.events import Tone
from ...mechanics.facts import Fact, Rolled
from ...mechanics.pages import Line, Page, words_of
from ...mechanics.writing import literal
from ...models import Entry
from . import codec, old_entries

AnyFact = TypeVar("AnyFact", bound=Fact)


@dataclass(frozen=True, kw_only=True)
class Told:
    """An event, with its audience settled at the moment that it happened."""

    text: str
    tone: Tone = "plain"
    to: tuple[int, ...] = ()
    public: bool = False
    redacted: bool = False
    facts: tuple[dict[str, Any], ...] = ()
    """Each with its `kind`."""

    def facts_of(self, wanted: type[AnyFact]) -> list[AnyFact]:
        return [codec.from_fields(wanted, fact) for fact in self.facts if fact["kind"] == wanted.kind]


@dataclass(frozen=True)
class UsedDraft:
    character: int
    kind: str
    state: dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Body:
    subjects: tuple[int, ...] = ()
    dice: tuple[tuple[int, int], ...] = ()
    """Sides and face, in the order thrown."""
    events: tuple[Told, ...] = ()
    drafts: tuple[UsedDraft, ...] = ()


@dataclass(frozen=True)
class Viewer:
    id: int | None
    sees_all: bool = False
    sees_public: bool = False
    """They may read what the room saw though they were not there, as in a shared scene."""


@dataclass(frozen=True)
class Passage:
    """Part of a log, as one reader may see it: somebody's words, or a ledger entry."""

    at: datetime
    words: str = ""
    entry: int | None = None
    kind: str = ""
    actor_name: str = ""
    scene: int | None = None
    """Its number."""
    undone_by: int | None = None
    events: Sequence[Told] = ()

    @property
    def page(self) -> Page:
        if self.entry is None:
            # A later line that needs a gutter is given one again.
            return [words_of(literal(self.words.replace("\n  : ", "\n")))]
        undone = [Told(text=f"(Undone by #{self.undone_by}.)", tone="quiet")] if self.undone_by else []
        return stamped(self.entry, [*self.events, *undone])


def passage_with(entry: Entry, events: Sequence[Told]) -> Passage:
    scene = entry.scene.number if entry.scene_id else None
    return Passage(entry.at, "", entry.pk, entry.kind, entry.actor_name, scene, entry.undone_by_id, events)


def passage_of(entry: Entry, viewer: Viewer) -> Passage:
    return passage_with(entry, visible(body_of(entry).events, viewer))


def body_of(entry: Entry) -> Body:
    return codec.load(Body, old_entries.with_facts(entry.body))


def visible(events: Iterable[Told], viewer: Viewer) -> list[Told]:
    seen, has_seen_original = [], False
    for event in events:
        allowed = viewer.sees_all or viewer.id in event.to or (viewer.sees_public and event.public)
        if not event.redacted:
            has_seen_original = False
        if allowed and not has_seen_original:
            seen.append(event)
            has_seen_original = True
    return seen


def story_in(kind: str, events: Sequence[Told]) -> list[Told]:
    """Without bookkeeping: what the room saw happen, in its fullest form, and any dice."""
    if kind in ("undo", "time") or kind.startswith(("scene/", "ledger/")):
        return []
    seen_in_part = [first for first, second in pairwise(events) if second.redacted and second.public]
    return [
        event
        for event in events
        if (event.public or event in seen_in_part or event.facts_of(Rolled))
        and (event.facts or event.tone not in ("prompt", "quiet"))
    ]


def stamped(number: int, events: Sequence[Told]) -> Page:
    stamp = f"[#{number}]"
    return [Line(" " * len(stamp) if at else stamp, event.text, event.tone) for at, event in enumerate(events)]
