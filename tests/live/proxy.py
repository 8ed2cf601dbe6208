"""A TCP proxy on loopback that can stall, cut and half-close the connections that it carries."""

import contextlib
import socket
import threading


class Link:
    def __init__(self, client, server):
        self.client, self.server = client, server
        self.passes = {"up": True, "down": True}
        for way, ends in (("up", (client, server)), ("down", (server, client))):
            threading.Thread(target=self._carry, args=(way, *ends), daemon=True).start()

    def _carry(self, way, source, sink):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if self.passes[way]:
                    sink.sendall(data)
            if self.passes[way]:
                sink.shutdown(socket.SHUT_WR)

    def stall(self, *ways):
        """What is sent is lost, and neither end is told."""
        self.passes |= dict.fromkeys(ways or self.passes, False)

    def half_close(self):
        """The server sees the end of the stream, and the browser does not."""
        self.stall()
        self.server.shutdown(socket.SHUT_WR)

    def cut(self):
        for end in (self.client, self.server):
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()


class Proxy:
    def __init__(self, port):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port, self.links, self.is_refusing = self.listener.getsockname()[1], [], False
        threading.Thread(target=self._accept, args=(port,), daemon=True).start()

    def _accept(self, port):
        with contextlib.suppress(OSError):
            while client := self.listener.accept()[0]:
                if self.is_refusing:
                    client.close()
                else:
                    self.links.append(Link(client, socket.create_connection(("127.0.0.1", port))))

    def close(self):
        self.listener.close()
        for link in self.links:
            link.cut()
