"""The ready game's whole site. Evennia's own pages load scripts from other hosts, so they lead to ours."""

import sys
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.http import HttpResponse, JsonResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect
from django.urls import include, path, re_path
from django.views.generic import RedirectView

from ...world.services.kernel.outages import NOT_SAVED, Outage
from . import accounts
from .rendering import fragment
from .visiting import FAULT, Visit, view


@view(public=True)
def front(visit: Visit) -> Any:
    host, _ = split_domain_port(visit.request.get_host())
    telnet = f"{host} {settings.TELNET_PORTS[0]}" if settings.TELNET_ENABLED else ""
    return visit.show("front", slogan=settings.GAME_SLOGAN, telnet=telnet)


def handler404(request: Any, exception: Any = None) -> Any:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": "The API has no such path. /api/v1/ lists them."}, status=404)
    return Visit(request).show_error(404, "There is no page at this address. The menu leads back.")


def handler500(request: Any) -> Any:
    if isinstance(sys.exception(), Outage):
        return _bare(503, "The game cannot answer", NOT_SAVED)
    return _bare(500, "Something is wrong", FAULT)


def stale_form(request: Any, reason: str = "") -> Any:
    words = "Nothing was changed. Go back, load the page again, and try once more. This site needs cookies."
    return _bare(403, "That form has gone stale", words)


def _bare(status: int, title: str, words: str) -> Any:
    """Without the database, which may be what failed."""
    return HttpResponse(fragment("error", game=settings.SERVERNAME, title=title, words=words), status=status)


_to_login = RedirectView.as_view(pattern_name="changeling:login", query_string=True)

urlpatterns = [
    path("", front, name="index"),
    path("", include(f"{__package__}.urls")),
    re_path(r"^webclient/?$", RedirectView.as_view(pattern_name="changeling:play")),
    re_path(r"^auth/register/?$", _to_login, name="register"),
    path("auth/login/", _to_login, name="login"),
    # The admin's own form has no limit on wrong passwords.
    path("admin/login/", lambda request: handler404(request) if request.user.id else _to_login(request)),
    # Evennia's templates for these need its own site.
    re_path(r"^admin/password_change/", RedirectView.as_view(pattern_name="changeling:account")),
    path("admin/logout/", accounts.logout),
    path("admin/", admin.site.urls),
    path("favicon.ico", lambda request: redirect("changeling:asset", "leaf.svg")),
]
