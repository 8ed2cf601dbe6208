"""The web client's page, and what it needs to open Evennia's websocket."""

from typing import Any

from django.conf import settings
from django.contrib.auth.signals import user_logged_out
from django.http.request import split_domain_port
from evennia.web.utils.middleware import SharedLoginMiddleware

from ...world.mechanics.errors import Refusal
from . import visits
from .game_thread import in_game
from .visiting import Visit, view

SOCKET_KEYS = "changeling_sockets"
"""The session's key as each socket opened. Logging in changes the key, but keeps these."""
_KEY_LIMIT = 20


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
    request.session[SOCKET_KEYS] = _socket_keys(request)[-_KEY_LIMIT:]
    host, _ = split_domain_port(request.get_host())
    address = settings.WEBSOCKET_CLIENT_URL or f"ws://{host}:{settings.WEBSOCKET_CLIENT_PORT}/"
    return {"url": f"{address}?{request.session.session_key}&changeling", "account": request.user.id}


def at_logout(request: Any, **kwargs: Any) -> None:
    """By whichever page: ours, the admin's or a host's."""
    keys = _socket_keys(request)
    # First, because the Portal rewrites the session as it hangs up, and fails if it is deleted meanwhile.
    request.session.flush()
    in_game(lambda: visits.hang_up(keys))


def _socket_keys(request: Any) -> list[str]:
    return list(dict.fromkeys(filter(None, [*request.session.get(SOCKET_KEYS, ()), request.session.session_key])))


user_logged_out.connect(at_logout)
