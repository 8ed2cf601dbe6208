"""Stored events, and which of them a reader may see. Every outlet asks here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..mechanics.events import Tone
from ..mechanics.pages import Line, Page
from ..models import Entry
from . import codec


@dataclass(frozen=True, kw_only=True)
class Told:
    """An event, with its audience settled at the moment that it happened."""

    kind: str
    text: str
    tone: Tone = "plain"
    to: tuple[int, ...] = ()
    public: bool = False
    redacted: bool = False
    data: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Body:
    subjects: tuple[int, ...] = ()
    dice: tuple[tuple[int, int], ...] = ()
    """Sides and face, in the order thrown."""
    events: tuple[Told, ...] = ()


@dataclass(frozen=True)
class Viewer:
    id: int | None
    sees_all: bool = False
    sees_public: bool = False
    """They attended the scene, so may read what the room saw even while they were out of it."""


def body_of(entry: Entry) -> Body:
    return codec.load(Body, entry.body)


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


def stamped(number: int, events: Sequence[Told]) -> Page:
    stamp = f"[#{number}]"
    return [Line(" " * len(stamp) if at else stamp, event.text, event.tone) for at, event in enumerate(events)]
