"""Logging in and out, with the game's own accounts."""

from typing import Any

from django.contrib import auth
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.debug import sensitive_variables

from ...world.mechanics.errors import NotAllowed, Refusal
from ...world.mechanics.words import one_line
from ...world.services.accounts import credentials, logins
from .. import forwarding
from . import visits
from .game_thread import in_game
from .visiting import CHOSEN, Visit, view

PASSWORD_LIMIT = 200
_NO_MATCH = "That name and password do not match. Check both, or create a character."


@sensitive_variables("password")
def authenticate(request: Any, name: str, password: str) -> Any:
    """The slow hashing is done here, outside the game's thread."""
    name, address = one_line(name)[:200], forwarding.address_of(request)
    in_game(lambda: logins.require_welcome(name, address))
    account = auth.authenticate(request, username=name, password=password)
    if account is None or not account.is_active:
        in_game(lambda: logins.note_wrong_password(name, address))
        raise NotAllowed(_NO_MATCH)
    in_game(lambda: logins.note_success(account, address))
    return account


@view("GET", "POST", public=True)
def login(visit: Visit) -> Any:
    request, onward = visit.request, _onward(visit, "play")
    if request.method == "GET":
        return redirect(onward) if visit.account else visit.show("login", next=onward)
    name, password = visit.field("name"), request.POST.get("password", "")
    try:
        if not name or not password or len(password) > PASSWORD_LIMIT:
            raise Refusal(f"Give a name, and a password of at most {PASSWORD_LIMIT} characters.")
        if visit.field("create"):
            address = forwarding.address_of(request)
            in_game(lambda: visits.register(name, password, address))
        account = authenticate(request, name, password)
        if visit.account not in (None, account.id):
            auth.logout(request)
        auth.login(request, account)
    except Refusal as refusal:
        return visit.show("login", next=onward, name=name, error=str(refusal))
    return redirect(onward)


@view("POST", public=True)
def logout(visit: Visit) -> Any:
    auth.logout(visit.request)
    response = redirect("changeling:login")
    # The next page clears what the client kept in this browser.
    response.set_cookie("changeling_left", "yes", max_age=60, samesite="Lax")
    return response


@view("GET", "POST")
def account(visit: Visit) -> Any:
    if visit.request.method == "POST":
        if "new-password" in visit.request.POST:
            return _change_password(visit)
        if visit.field("new-key"):
            credentials.revoke_api_key(visit.request.user.id)
        else:
            visit.request.session[CHOSEN] = visit.number("character")
        return redirect(_onward(visit, "account"))
    return _account_page(visit)


def _account_page(visit: Visit, error: str = "") -> Any:
    api = visit.request.build_absolute_uri(reverse("changeling:api"))
    return visit.show("account", key=credentials.api_key(visit.request.user.id), api=api, error=error)


@sensitive_variables("old", "new")
def _change_password(visit: Visit) -> Any:
    request = visit.request
    old, new = request.POST.get("password", ""), request.POST["new-password"]
    try:
        if max(len(old), len(new)) > PASSWORD_LIMIT:
            raise Refusal(f"A password has at most {PASSWORD_LIMIT} characters.")
        account = authenticate(request, request.user.username, old)
        in_game(lambda: visits.change_password(account.id, new))
    except Refusal as refusal:
        return _account_page(visit, str(refusal).replace(_NO_MATCH, "That is not your present password."))
    auth.logout(request)
    return redirect("changeling:login")


def _onward(visit: Visit, default: str) -> str:
    wanted = visit.field("next")
    is_ours = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, allowed_hosts=None)
    return wanted if is_ours else str(reverse(f"changeling:{default}"))
