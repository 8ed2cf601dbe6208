"""In the Portal: our client's session outlives its socket, so that a drop or a reload loses nothing.

The first socket of a tab is Evennia's session. A later one with the same token only carries that session's frames.
Text is numbered, and kept until the client says that it has it. Any other client is left as it is.
"""

import json
import re
from collections import OrderedDict, deque
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from autobahn.exception import Disconnected
from autobahn.twisted.websocket import WebSocketServerProtocol as Socket
from twisted.internet import reactor
from twisted.internet.task import LoopingCall

if TYPE_CHECKING:
    from evennia.server.portal.webclient import WebSocketClient as _Base
else:
    _Base = object

LINGER, AFTER_LEAVING = 120, 20
"""Seconds that a session waits for a silent client, and for one whose page was closed or reloaded."""
KEEPALIVE = 25
FRAME_LIMIT = 1000
TOKEN_LIMIT = 10_000
NORMAL, GOING_AWAY, TAKEN_OVER, COME_BACK = 1000, 1001, 4001, 4002
_TAB = re.compile(r".*\?[^&]*&([0-9a-f]{32})-([0-9]{1,12})-([0-9]{1,3})&changeling")
_LINE = re.compile(rb'\["changeling_line",\[([1-9][0-9]{0,11}),')
_NUMBERED = (b'["text"', b'["prompt"')

_sessions: dict[str, "Resuming"] = {}
_heard: OrderedDict[str, int] = OrderedDict()
"""By token, the last line that the Server has taken. It outlasts the session, so that none is run twice."""


class Resuming(_Base):
    token = ""
    owner: "Resuming | None" = None
    carrier: "Resuming | None" = None
    is_dismissed = False
    """The game has ended it, as by `quit`, and is not just stopping."""

    def onOpen(self) -> None:
        if not (tab := _TAB.fullmatch(self.http_request_uri)):
            super().onOpen()
            return
        self.token, seen, self.width = tab[1], int(tab[2]), int(tab[3])
        held, browser = _sessions.get(self.token), self.get_client_session()
        if held and (held.uid or None) == (browser.get("webclient_authenticated_uid") if browser else None):
            held.take_up(self, seen)
            return
        if held:
            held.disconnect()
        self.frames: deque[tuple[int, bytes]] = deque(maxlen=FRAME_LIMIT)
        self.count, self.lapse = seen, reactor.callLater(LINGER, self.disconnect)
        self.pings = LoopingCall(self._ping)
        self.pings.start(KEEPALIVE, now=False)
        _sessions[self.token] = self
        self.take_up(self, seen)
        super().onOpen()

    def init_session(self, *args: Any) -> None:
        """The room is drawn at login, before the client could say how wide it is."""
        super().init_session(*args)
        if self.token and self.width:
            self.protocol_flags["SCREENWIDTH"] = {0: self.width}

    def take_up(self, socket: "Resuming", seen: int) -> None:
        self._hang_up(TAKEN_OVER)
        self.carrier, socket.owner = socket, self
        self._wait(LINGER)
        self._carry(json.dumps(["changeling_hello", [], {"heard": _heard.get(self.token)}]).encode())
        _note(self.token, _heard.get(self.token, 0))
        for number, frame in self.frames:
            if number > seen:
                self._carry(frame)

    def sendMessage(self, payload: bytes, *args: Any, **kwargs: Any) -> None:
        if not self.token:
            super().sendMessage(payload, *args, **kwargs)
            return
        if payload.startswith(_NUMBERED):
            self.count += 1
            self.frames.append((self.count, payload := b"%s,%d]" % (payload[:-1], self.count)))
        self._carry(payload)

    def send_changeling_heard(self, number: int, **kwargs: Any) -> None:
        if self.token:
            _note(self.token, number)
            self._carry(json.dumps(["changeling_heard", [number], {}]).encode())

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if not self.token:
            super().onMessage(payload, isBinary)
        elif self.owner and self.owner.carrier is self:
            self.owner.receive(payload)

    def receive(self, payload: bytes) -> None:
        self._wait(LINGER)
        if ping := re.fullmatch(rb'\["changeling_ping",\[([0-9]{1,12})\],\{\}\]', payload):
            while self.frames and self.frames[0][0] <= int(ping[1]):
                self.frames.popleft()
            self._carry(b'["changeling_pong",[],{}]')
        elif (line := _LINE.match(payload)) and int(line[1]) <= _heard.get(self.token, 0):
            self.send_changeling_heard(_heard[self.token])
        else:
            super().onMessage(payload, False)

    def onPong(self, payload: bytes) -> None:
        """A browser answers these even for a tab that it has put to sleep."""
        if self.owner and self.owner.carrier is self:
            self.owner._wait(LINGER)

    def onClose(self, wasClean: bool, code: int | None = None, reason: str | None = None) -> None:
        if not self.token:
            super().onClose(wasClean, code, reason)
        elif self.owner and self.owner.carrier is self:
            self.owner.carrier = None
            self.owner._wait(AFTER_LEAVING if code in (NORMAL, GOING_AWAY) else LINGER)

    def disconnect(self, reason: str | None = None) -> None:
        if _sessions.get(self.token) is self:
            del _sessions[self.token]
            self.pings.stop()
            if self.lapse.active():
                self.lapse.cancel()
            self._hang_up(NORMAL if self.is_dismissed else COME_BACK)
        super().disconnect(reason)

    def _wait(self, seconds: int) -> None:
        if self.lapse.active():
            self.lapse.reset(seconds)

    def _carry(self, frame: bytes) -> None:
        if self.carrier:
            with suppress(Disconnected):
                Socket.sendMessage(self.carrier, frame)

    def _ping(self) -> None:
        if self.carrier:
            self.carrier.sendPing()

    def _hang_up(self, code: int) -> None:
        old, self.carrier = self.carrier, None
        if old:
            old.sendClose(code)


def _note(token: str, line: int) -> None:
    _heard[token] = line
    _heard.move_to_end(token)
    if len(_heard) > TOKEN_LIMIT:
        _heard.popitem(last=False)


def add_to(factory: Any, sessions: Any) -> None:
    """Over whatever class the game has chosen."""
    factory.protocol = type(factory.protocol.__name__, (Resuming, factory.protocol), {})
    dismiss = sessions.server_disconnect

    def dismiss_for_good(session: Any, reason: str = "") -> None:
        if isinstance(session, Resuming):
            session.is_dismissed = True
        dismiss(session, reason)

    sessions.server_disconnect = dismiss_for_good
