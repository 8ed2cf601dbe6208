"""What an action came to, and telling a game's own code of it."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, partial
from traceback import format_exception
from typing import TYPE_CHECKING, Any

from evennia.utils import logger

from ... import signals
from ...mechanics.comparison import facts_between
from ...mechanics.facts import BreakingPointFaced, Damaged, Defeated, Fact
from . import faults, guises, people, runtime
from .stored_events import AnyFact, Viewer, body_of, visible

if TYPE_CHECKING:
    from .action import Action

DEPTH_LIMIT = 10
"""Hooks that set off hooks."""
HOOKS: dict[type[Fact], str] = {Damaged: "at_damage", Defeated: "at_defeat", BreakingPointFaced: "at_breaking_point"}

_depth = ContextVar("depth of hooks", default=0)
_wanted: ContextVar[list["Outcome"] | None] = ContextVar("outcomes wanted", default=None)


@dataclass(frozen=True, kw_only=True)
class Outcome:
    entry: int | None
    """None if nothing changed, or if it is part of another action's entry."""
    kind: str
    actor: Any
    room: Any
    facts: tuple[Fact, ...]
    """All of them, secrets too."""
    public_lines: tuple[str, ...]
    """What anyone in the room was told, by the names that a stranger would know."""

    def of(self, kind: type[AnyFact]) -> list[AnyFact]:
        return [fact for fact in self.facts if isinstance(fact, kind)]


def hook_of(character: Any, name: str) -> Callable[..., Any] | None:
    """A host may have an `at_damage` of its own, which takes something else."""
    hook = getattr(character, name, None)
    return hook if callable(hook) and _takes_ours(getattr(hook, "__func__", hook)) else None


@cache
def _takes_ours(method: Callable[..., Any]) -> bool:
    return not {"fact", "outcome", "fight"}.isdisjoint(inspect.signature(method).parameters)


@contextmanager
def wanted() -> Iterator[list[Outcome]]:
    """Gathers the outcomes of the actions begun inside. The last is that of the outermost."""
    found: list[Outcome] = []
    mark = _wanted.set(found)
    try:
        yield found
    finally:
        _wanted.reset(mark)


def note(action: "Action") -> None:
    """At the end of every action, inside its transaction."""
    found, is_heard = _wanted.get(), action.entry is not None and _is_listened_for(action)
    if found is None and not is_heard:
        return
    outcome = _outcome_of(action)
    if found is not None:
        found.append(outcome)
    if is_heard:
        faults.after_commit(partial(_announce, outcome, action.undoes, _depth.get() + 1))


def _is_listened_for(action: "Action") -> bool:
    hooks = (hook_of(people.by_id(id), name) for id in action.subjects for name in HOOKS.values())
    return signals.entry_committed.has_listeners() or signals.entry_undone.has_listeners() or any(hooks)


def _outcome_of(action: "Action") -> Outcome:
    # A cut-down copy of an event repeats its facts.
    facts = [fact for event in action.events if not event.audience.redacted for fact in event.facts]
    for before, after in action.sheet_changes():
        if before.ruleset == after.ruleset:
            facts += facts_between(before, after, runtime.rules_for(after))
    public = visible(body_of(action.entry).events, Viewer(None, sees_public=True)) if action.entry else []
    return Outcome(
        entry=action.entry.pk if action.entry else None,
        kind=action.kind,
        actor=action.actor,
        room=action.room,
        facts=tuple(facts),
        public_lines=guises.as_read_by(None, tuple(event.text for event in public)),
    )


def _announce(outcome: Outcome, undone: list[int], depth: int) -> None:
    if depth > DEPTH_LIMIT:
        logger.log_err(f"Hooks set each other off {DEPTH_LIMIT} deep, so none is called for entry #{outcome.entry}.")
        return
    calls = [partial(_send, signals.entry_undone, entry=number, outcome=outcome) for number in undone]
    for fact in outcome.facts:
        if type(fact) in HOOKS and (hook := hook_of(people.by_id(fact.who), HOOKS[type(fact)])):
            calls.append(partial(hook, fact, outcome))
    deeper, unwanted = _depth.set(depth), _wanted.set(None)
    try:
        for call in [*calls, partial(_send, signals.entry_committed, outcome=outcome)]:
            faults.logging_errors(call)
    finally:
        _wanted.reset(unwanted)
        _depth.reset(deeper)


def _send(signal: Any, **details: Any) -> None:
    for receiver, answer in signal.send_robust(Outcome, **details):
        if isinstance(answer, Exception):
            logger.log_err(f"{receiver} failed on a Changeling signal: {''.join(format_exception(answer))}")
