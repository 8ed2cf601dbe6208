"""The link between Evennia's Portal and Server, without the 40 ms that Nagle's algorithm adds to each command."""

import evennia
from evennia.server.portal.amp_server import AMPServerProtocol


class PortalLink(AMPServerProtocol):
    def connectionMade(self) -> None:
        super().connectionMade()
        self.transport.setTcpNoDelay(True)


def at_server_start() -> None:
    evennia.EVENNIA_SERVER_SERVICE.amp_protocol.transport.setTcpNoDelay(True)
