"""What the app adds to Evennia's Portal, in any game."""

from typing import Any

import evennia
from autobahn.twisted.websocket import WebSocketServerFactory
from django.db import connection
from evennia.server.portal import mssp, telnet_oob
from evennia.server.webserver import Website
from twisted.web.http import HTTPChannel

from ..world.services.kernel import outages
from . import resuming
from .forwarding import VouchedRequest

_STOCK_MSSP = {"NAME": "Mygame", "PORT": ["4000"], "SSL": "1", "GMCP": "1", "MSDP": "1"}
"""As in Evennia's template of mssp.py, where they hide what it would work out from the settings."""


def start_plugin_services(portal: Any) -> None:
    """Evennia calls this once it has made its services."""
    for service in portal.services:
        for site in getattr(service, "args", ()):
            if isinstance(site, Website):
                # Evennia's own channel believes any X-Forwarded-For, and fails on an IPv6 address.
                site.requestFactory, site.protocol = VouchedRequest, HTTPChannel
            elif isinstance(site, WebSocketServerFactory):
                resuming.add_to(site, evennia.PORTAL_SESSION_HANDLER)
    _check_the_database_before_each_query()
    for key, value in _STOCK_MSSP.items():
        if mssp.MSSPTable_CUSTOM.get(key) == value:
            del mssp.MSSPTable_CUSTOM[key]
    _tell_the_server_of_gmcp()


def _check_the_database_before_each_query() -> None:
    """Django checks once a web request, and the Portal serves none itself."""
    cursor = connection.cursor

    def checked() -> Any:
        outages.recover()
        return cursor()

    connection.cursor = checked


def _tell_the_server_of_gmcp() -> None:
    sessions = evennia.PORTAL_SESSION_HANDLER
    connect, do_gmcp = sessions.connect, telnet_oob.TelnetOOB.do_gmcp

    def connect_with_flag(session: Any) -> None:
        if (wire := getattr(session, "wire_format", None)) and wire.name.endswith(".mudstandards.org"):
            session.protocol_flags["GMCP"] = wire.supports_oob
        connect(session)

    def sync_at_once(self: Any, option: Any) -> None:
        """Evennia waits two seconds for the rest of the handshake."""
        do_gmcp(self, option)
        sessions.sync(self.protocol())

    sessions.connect, telnet_oob.TelnetOOB.do_gmcp = connect_with_flag, sync_at_once
