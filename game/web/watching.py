"""A board waits here until there is something new. It is Twisted's own resource, so a wait takes no thread or query."""

import json
import time
from dataclasses import dataclass
from typing import Any

import evennia
from django.core import signing
from twisted.internet.task import LoopingCall
from twisted.web.resource import Resource
from twisted.web.server import NOT_DONE_YET

from ...world.services.kernel import people, stirring

PATH = "changeling-changes"
LONGEST_WAIT = 45
"""Seconds, which is less than any proxy's patience."""
TURN, TURNS_A_LOOK = 0.125, 4
WAITING_LIMIT = 1000
_SIGNER = signing.TimestampSigner(salt=PATH)
_TICKET_LIFE = 3600
_RUN = time.time()


def ticket(character: int) -> str:
    """It says only whether their board has changed since now. Call it in the game's thread."""
    return f"/{PATH}?ticket={_SIGNER.sign_object([character, _state(character)])}"


def _state(id: int) -> int:
    """Evennia tells us of no move, so who is there is part of it."""
    room = getattr(people.by_id(id), "location", None)
    counts = stirring.by_room[getattr(room, "id", -1)], stirring.by_room[stirring.EVERYWHERE]
    return hash((_RUN, getattr(room, "id", -1), *counts, *people.ids(people.present(room))))


@dataclass(eq=False)
class _Wait:
    request: Any
    character: int
    state: int
    until: float
    has_changed: bool = False

    def answer(self) -> None:
        self.request.write(json.dumps({"changed": self.has_changed}).encode())
        self.request.finish()


class Changes(Resource):
    isLeaf = True

    def __init__(self) -> None:
        super().__init__()
        self.waiting: set[_Wait] = set()
        self.turn = 0
        self.loop = LoopingCall(self._look)

    def render_GET(self, request: Any) -> Any:
        request.setHeader("Content-Type", "application/json")
        request.setHeader("Cache-Control", "no-store")
        try:
            character, state = _SIGNER.unsign_object(request.args[b"ticket"][0].decode(), max_age=_TICKET_LIFE)
        except (signing.BadSignature, KeyError, UnicodeError):
            return b'{"changed": true}'
        if len(self.waiting) >= WAITING_LIMIT:
            return b'{"changed": true}'
        self.waiting.add(wait := _Wait(request, character, state, time.monotonic() + LONGEST_WAIT))
        request.notifyFinish().addBoth(lambda _: self.waiting.discard(wait))
        if not self.loop.running:
            self.loop.start(TURN, now=False)
        return NOT_DONE_YET

    def _look(self) -> None:
        """One board at a time is let go, so that many busy rooms slow their boards down, and not their players."""
        now, self.turn = time.monotonic(), self.turn + 1
        for wait in list(self.waiting) if self.turn % TURNS_A_LOOK == 0 else ():
            wait.has_changed = wait.has_changed or _state(wait.character) != wait.state
            if not wait.has_changed and now > wait.until:
                wait.answer()
        if changed := [each for each in self.waiting if each.has_changed]:
            min(changed, key=lambda each: each.until).answer()
        if not self.waiting:
            self.loop.stop()


def at_server_start() -> None:
    if root := getattr(evennia.EVENNIA_SERVER_SERVICE, "web_root", None):
        root.putChild(PATH.encode(), Changes())
