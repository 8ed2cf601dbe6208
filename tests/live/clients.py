"""Real telnet and websocket clients, for a server on loopback."""

import contextlib
import html
import itertools
import json
import re
import select
import socket
import time

import websocket

from tests.output import Output

PASSWORD = "thorn-and-iron-77"
TIMEOUT = 30
_NEGOTIATION = re.compile(rb"\xff\xfa.*?\xff\xf0|\xff[\xfb-\xfe].|\xff[\xf0-\xf9]", re.S)
_GMCP = re.compile(rb"\xff\xfa\xc9(\S+) (.*?)\xff\xf0", re.S)
DO_GMCP = b"\xff\xfd\xc9"
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_marks = itertools.count()


class Client:
    def __init__(self, greeting="screenreader"):
        self.unread = ""
        self.expect(greeting)

    def expect(self, words):
        """Wait for the words, and return all that came, up to the end of their line."""
        pattern = re.compile(r"\s+".join(map(re.escape, words.split())) + r"[^\n]*\n?")
        deadline = time.monotonic() + TIMEOUT
        while not (found := pattern.search(self.unread)):
            assert time.monotonic() < deadline, f"never saw {words!r} in:\n{self.unread}"
            self.unread += self.receive()
        seen, self.unread = self.unread[: found.end()], self.unread[found.end() :]
        return Output(seen)

    def __call__(self, line):
        """Type a line, and return all that has come by the time it is answered."""
        self.send(line)
        return self.heard()

    def heard(self):
        mark = f"zzz{next(_marks)}q"
        # Evennia turns away a client that sends over 80 lines a second.
        time.sleep(0.03)
        self.send(mark)
        return Output(self.expect(mark).rpartition("Command '")[0])

    def create(self, name):
        self.send(f"create {name} {PASSWORD}")
        self.expect("[Y]/N")
        self.send("y")
        return Output(self.expect("You become") + self.heard())

    def connect(self, name):
        self.send(f"connect {name} {PASSWORD}")
        return Output(self.expect("You become") + self.heard())


class Telnet(Client):
    def __init__(self, port, opening=b"", source="127.0.0.1", **kwargs):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=1, source_address=(source, 0))
        self.socket.sendall(opening)
        self.gmcp = []
        super().__init__(**kwargs)

    def send(self, line):
        self.socket.sendall(line.encode() + b"\r\n")

    def drain(self):
        """Drop whatever has come."""
        self.unread = ""
        while select.select([self.socket], [], [], 0)[0]:
            self.receive()

    def receive(self):
        try:
            data = self.socket.recv(1 << 20)
        except TimeoutError:
            return ""
        assert data, f"the server hung up after:\n{self.unread}"
        self.gmcp += [(name.decode(), json.loads(body)) for name, body in _GMCP.findall(data)]
        return _COLOUR.sub("", _NEGOTIATION.sub(b"", data).decode(errors="replace")).replace("\r", "")

    def close(self):
        self.socket.close()


class Websocket(Client):
    def __init__(self, port, url=None, greeting="screenreader", **options):
        self.socket = websocket.create_connection(
            url or f"ws://127.0.0.1:{port + 2}/", timeout=TIMEOUT, http_no_proxy=["127.0.0.1"], **options
        )
        self.kinds = set()
        super().__init__(greeting)

    def panels(self):
        self.socket.send(json.dumps(["changeling_panels", [], {}]))
        while (message := json.loads(self.socket.recv()))[0] != "changeling_panels":
            pass
        return message[2]["html"]

    def hangs_up(self):
        """Wait for the server to close it, and return all that came first."""
        # The library answers the server's goodbye, which may already have closed the socket.
        with contextlib.suppress(ConnectionResetError, BrokenPipeError):
            while (message := self.socket.recv()) != "":
                self.unread += message
        return self.unread

    def send(self, line):
        self.socket.send(json.dumps(["text", [line], {}]))

    def receive(self):
        kind, args, _ = json.loads(self.socket.recv())
        self.kinds.add(kind)
        if kind != "text":
            return "logged_in\n" * (kind == "logged_in")
        return html.unescape(re.sub(r"<[^>]*>", "", args[0].replace("<br>", "\n"))).replace("\xa0", " ") + "\n"

    def close(self):
        self.socket.close()
