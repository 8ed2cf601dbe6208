"""Doing one thing to several people, when it may not suit them all."""

from collections.abc import Callable, Sequence
from typing import Any

from ...mechanics.errors import Refusal
from ...mechanics.events import Audience, Step, note
from ..kernel.access import Right
from ..kernel.action import Action
from ..kernel.people import Character


def apply_to_each(action: Action, targets: Sequence[Character], right: Right, rule: Callable[[Any], Step[Any]]) -> None:
    """Whoever the rule refuses is passed over, and named. It is refused only if it suits nobody."""
    refusals: dict[str, Refusal] = {}
    for target in targets:
        sheet = action.sheet(target, right)
        try:
            step = rule(sheet)
        except Refusal as refusal:
            refusals[f"{sheet.name} is passed over. {refusal}"] = refusal
        else:
            action.apply(step)
    if not action.events:
        raise next(iter(refusals.values()))
    teller = Audience(people=(action.actor.id,) if action.actor else ())
    action.tell(*(note(teller, words, "prompt") for words in refusals))
