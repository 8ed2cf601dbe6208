"""The web client's page, and what it needs to open Evennia's websocket."""

from typing import Any

from django.conf import settings
from django.http.request import split_domain_port
from evennia.web.utils.middleware import SharedLoginMiddleware

from ...world.mechanics.errors import Refusal
from .visiting import Visit, view

SOCKET_KEY = "changeling_socket"
"""The session's key when the socket opened. Logging in changes the key, but keeps this."""


@view(public=True)
def page(visit: Visit) -> Any:
    return visit.show("play")


@view("POST", public=True, data=True)
def socket(visit: Visit) -> dict[str, Any]:
    """Asked before each connection. The Portal reads the session, and logs the socket in as its account."""
    request = visit.request
    if not settings.WEBSOCKET_CLIENT_ENABLED:
        raise Refusal("This game has its websocket turned off. Use telnet, or ask the owner.")
    visit.visitor  # noqa: B018 - a banned account is refused here
    SharedLoginMiddleware.make_shared_login(request)
    request.session[SOCKET_KEY] = request.session.session_key
    host, _ = split_domain_port(request.get_host())
    address = settings.WEBSOCKET_CLIENT_URL or f"ws://{host}:{settings.WEBSOCKET_CLIENT_PORT}/"
    return {"url": f"{address}?{request.session.session_key}&changeling"}
