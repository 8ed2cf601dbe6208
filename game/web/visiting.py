"""What every view shares: who is asking, the way into the game, and errors in plain words."""

from collections.abc import Callable
from functools import cached_property, wraps
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.core.exceptions import SuspiciousOperation
from django.http import HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.csrf import csrf_protect
from django.views.decorators.http import require_http_methods
from evennia.utils import logger

from ...commands.parsing import ID_LIMIT
from ...world.mechanics.errors import NotAllowed, Refusal
from ...world.mechanics.words import number, one_line
from ...world.services.kernel.outages import NOT_SAVED, Outage
from ...world.services.kernel.people import MARKS, Character
from . import visits
from .game_thread import Busy, Result, in_game
from .rendering import fragment
from .visits import Visitor

CHOSEN = "changeling_character"
FIELD_LIMIT = 6000
PAGE_LIMIT = 100_000
BUSY = "The game is too busy to answer, so nothing was changed. Try again."
FAULT = "Something went wrong, and it has been logged. Tell staff what you were doing."
# Evennia colours text with style attributes.
POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self' ws: wss:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)
TITLES = {400: "That did not work", 403: "Not for your eyes", 404: "Lost in the Hedge"}


class Visit:
    def __init__(self, request: Any) -> None:
        self.request = request
        self.account: int | None = request.user.id
        self.chosen: int | None = request.session.get(CHOSEN)

    @cached_property
    def visitor(self) -> Visitor | None:
        account = self.account
        return in_game(lambda: visits.describe(account, self.chosen)) if account else None

    def act(self, work: Callable[[Character], Result], *, or_any: bool = False) -> Result:
        """Call services as the visitor's character. Only plain values may come back."""
        account = self.account
        if account is None:
            raise NotAllowed("Log in first.")
        return in_game(lambda: visits.act_as(account, self.chosen, work, or_any=or_any))

    def act_as(self, character: int | None, work: Callable[[Character], Result]) -> Result:
        """For a form that was drawn for one of the visitor's characters."""
        chosen, self.chosen = self.chosen, character or self.chosen
        try:
            return self.act(work)
        finally:
            self.chosen = chosen

    def read(self, work: Callable[[Character], Result]) -> Result:
        """A link works if any of the visitor's characters may follow it."""
        return self.act(work, or_any=True)

    def field(self, name: str) -> str:
        return one_line(self.prose(name))

    def prose(self, name: str) -> str:
        if len(value := self.whole(name)) > FIELD_LIMIT:
            raise Refusal(f"The {name} is over the limit of {FIELD_LIMIT:,} characters. Shorten it.")
        return value

    def whole(self, name: str) -> str:
        """For a text that is given back if it is too long. Views read no field but through this."""
        value = (self.request.POST if self.request.method == "POST" else self.request.GET).get(name, "")
        return MARKS.sub("", value).replace("\r\n", "\n")

    def number(self, name: str, high: int = ID_LIMIT, low: int = 1) -> int | None:
        typed = self.field(name).removeprefix("#")
        return number(typed, f"The {name}", low, high) if typed else None

    @property
    def page_number(self) -> int:
        return self.number("page", PAGE_LIMIT) or 1

    def link_to_page(self, page: int) -> str:
        return "?" + urlencode({**self.request.GET.dict(), "page": page})

    def paging(self, page: int, more: bool) -> dict[str, str]:
        return {
            "previous": self.link_to_page(page - 1) if page > 1 else "",
            "next": self.link_to_page(page + 1) if more else "",
        }

    def show(self, template: str, status: int = 200, **values: Any) -> Any:
        shared = {
            "game": settings.SERVERNAME,
            "visitor": self.visitor,
            "account": self.account,
            "csrf_token": get_token(self.request),
            "here": self.request.get_full_path(),
            "template": template,
        }
        response = HttpResponse(fragment(template, **shared, **values), status=status)
        response["Content-Security-Policy"] = POLICY
        return response

    def show_error(self, status: int, words: str) -> Any:
        try:
            self.visitor  # noqa: B018 - the menu needs it, but the error may be that it cannot be had
        except (Refusal, Outage, Busy):
            self.visitor = None
        return self.show("error", status, title=TITLES.get(status, "Something is wrong"), words=words)

    def to_login(self) -> Any:
        return redirect(f"{reverse('changeling:login')}?{urlencode({'next': self.request.get_full_path()})}")


def explained(error: Exception) -> tuple[int, str]:
    """A status, and words for the visitor."""
    if isinstance(error, Refusal):
        return 403 if isinstance(error, NotAllowed) else 404, str(error)
    if isinstance(error, SuspiciousOperation):
        return 400, "That request is too large, or is malformed."
    if isinstance(error, Busy):
        return 503, BUSY
    logger.log_trace()
    return (503, NOT_SAVED) if isinstance(error, Outage) else (500, FAULT)


def view(*methods: str, public: bool = False, data: bool = False) -> Callable[[Callable[..., Any]], Any]:
    """A `data` view answers our scripts, in JSON. For them a mere refusal is an answer, and no failure."""

    def guard(handler: Callable[..., Any]) -> Any:
        def answer(visit: Visit, parts: dict[str, Any]) -> Any:
            try:
                if visit.account is None and not public and not data:
                    return visit.to_login()
                found = handler(visit, **parts)
                return JsonResponse(found) if data else found
            except Exception as error:  # noqa: BLE001 - a host game may be set to show tracebacks
                status, words = explained(error)
                if data:
                    return JsonResponse({"error": words}, status=200 if status == 404 else status)
                return visit.show_error(status, words)

        @wraps(handler)
        def guarded(request: Any, **parts: Any) -> Any:
            response = answer(Visit(request), parts)
            response["Cache-Control"] = "no-store"
            response["X-Content-Type-Options"] = "nosniff"
            response["Referrer-Policy"] = "same-origin"
            return response

        return require_http_methods(methods or ("GET", "HEAD"))(csrf_protect(guarded))

    return guard
