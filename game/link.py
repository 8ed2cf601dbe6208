"""The link between Evennia's Portal and Server, without the 40 ms that Nagle's algorithm adds to each command."""

import evennia
from django.conf import settings
from evennia.server.portal.amp_server import AMPServerProtocol

from . import failures, tuning


class PortalLink(AMPServerProtocol):
    def connectionMade(self) -> None:
        super().connectionMade()
        self.transport.setTcpNoDelay(True)


def at_server_start() -> None:
    """The Server's end has no setting of its own, so it follows the Portal's."""
    if f"{__name__}.{PortalLink.__name__}" == settings.AMP_SERVER_PROTOCOL_CLASS:
        evennia.EVENNIA_SERVER_SERVICE.amp_protocol.transport.setTcpNoDelay(True)
        tuning.speed_up()
        failures.hide_the_databases_words()
