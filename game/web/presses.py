"""A press is done once, however often its request comes: the page sends it again if the answer is lost."""

import time
from collections import OrderedDict
from collections.abc import Callable
from typing import Any

from ...world.mechanics.errors import Refusal
from ...world.services.kernel.people import Character
from .game_thread import Result
from .visiting import Visit
from .wording import for_controls

LIMIT = 500
_STARTED = time.monotonic()
_answers: OrderedDict[tuple[int | None, str], Any] = OrderedDict()


def once(visit: Visit, work: Callable[[Character], Result]) -> Result:
    """A refusal loses its advice on what to type."""
    key = visit.account, visit.field("press")[:64]
    # The page says how long ago it first sent it. Nothing is known of presses from before a restart.
    is_older = (visit.number("waited") or 0) > time.monotonic() - _STARTED

    def perform(actor: Character) -> Result:
        if key in _answers:
            answer: Result = _answers[key]
            return answer
        if is_older:
            raise Refusal("The game restarted before it answered. See whether that was done, before you try again.")
        answer = work(actor)
        if key[1]:
            _answers[key] = answer
            if len(_answers) > LIMIT:
                _answers.popitem(last=False)
        return answer

    try:
        return visit.act(perform)
    except Refusal as refusal:
        refusal.args = (for_controls(str(refusal)),)
        raise
