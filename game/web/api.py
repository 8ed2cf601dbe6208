"""Read-only JSON, for wikis and bots. An account reads here exactly what it could read in the game."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.urls import reverse
from rest_framework import authentication, exceptions, negotiation, permissions, renderers, throttling
from rest_framework.response import Response
from rest_framework.views import APIView

from ...world.mechanics.errors import Refusal
from ...world.mechanics.words import choose, fold
from ...world.services.accounts import credentials
from ...world.services.characters import sheets
from ...world.services.kernel import lookup, runtime
from ...world.services.kernel.stored_events import Passage, passage_with
from ...world.services.ledger import ledger
from ...world.services.scenes import scenes
from . import accounts, api_schema, api_shapes, logs
from .game_thread import in_game
from .visiting import Visit, explained

POWERS_A_PAGE = 50


class KeyAuthentication(authentication.BaseAuthentication):
    def authenticate(self, request: Any) -> Any:
        scheme, _, key = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        if account := credentials.owner_of(key.strip()):
            return account, None
        raise exceptions.AuthenticationFailed("That key is not valid. Your account's page shows the current one.")

    def authenticate_header(self, request: Any) -> str:
        return "Bearer"


class PasswordAuthentication(authentication.BasicAuthentication):
    def authenticate_credentials(self, userid: str, password: str, request: Any = None) -> Any:
        try:
            return accounts.authenticate(request._request, userid, password), None
        except Refusal as refusal:
            raise exceptions.AuthenticationFailed(str(refusal)) from None


class Pace(throttling.UserRateThrottle):
    scope = "changeling"
    rate = "300/min"


class AlwaysJson(negotiation.DefaultContentNegotiation):
    """Whatever the Accept header asks for."""

    def select_renderer(self, request: Any, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


class Endpoint(APIView):
    """It takes none of the host game's REST_FRAMEWORK settings."""

    authentication_classes = (KeyAuthentication, PasswordAuthentication, authentication.SessionAuthentication)
    permission_classes = (permissions.IsAuthenticated,)
    renderer_classes = (renderers.JSONRenderer,)
    throttle_classes = (Pace,)
    content_negotiation_class = AlwaysJson
    versioning_class = None

    def get(self, request: Any, **parts: Any) -> Any:
        self.visit = Visit(request._request)
        if self.visit.field("format") not in ("", "json"):
            return Response({"detail": "This API gives only JSON. Leave out 'format'."}, status=400)
        return Response(self.answer(**parts), headers={"Cache-Control": "no-store"})

    def answer(self, **parts: Any) -> Mapping[str, Any]:
        raise NotImplementedError

    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, exceptions.APIException):
            return super().handle_exception(exc)
        status, words = explained(exc)
        return Response({"detail": words}, status=status)

    def shaped(self, passages: Sequence[Passage]) -> list[Mapping[str, Any]]:
        return [*map(api_shapes.passage, self.visit.act(lambda actor: ledger.without_masked_ids(actor, passages)))]

    def paged(self, results: Any, more: bool) -> dict[str, Any]:
        links = self.visit.paging(self.visit.page_number, more)
        whole = {key: self.request.build_absolute_uri(link) if link else None for key, link in links.items()}
        return {**whole, "results": list(results)}


class Root(Endpoint):
    def answer(self, **parts: Any) -> Mapping[str, Any]:
        names = ("sheets", "powers", "scenes", "ledger", "schema")
        return {name: self.request.build_absolute_uri(reverse(f"changeling:api-{name}")) for name in names}


class Schema(Endpoint):
    permission_classes = ()  # type: ignore[assignment]

    def answer(self, **parts: Any) -> Mapping[str, Any]:
        return {**api_schema.document(), "servers": [{"url": reverse("changeling:api").rstrip("/")}]}


class Missing(Endpoint):
    permission_classes = ()  # type: ignore[assignment]

    def answer(self, **parts: Any) -> Mapping[str, Any]:
        raise exceptions.NotFound(f"The API has no such path. {reverse('changeling:api')} lists them.")


class Powers(Endpoint):
    def answer(self, **parts: Any) -> Mapping[str, Any]:
        typed, name, start = self.visit.field("ruleset"), fold(self.visit.field("name")), self.visit.page_number - 1
        rulebook, usual = in_game(lambda: (runtime.rulebook(), runtime.default_ruleset().key))
        rules = rulebook.rulesets[choose(typed or usual, rulebook.rulesets, "ruleset")]
        found = [each for each in api_shapes.powers(rules) if name in fold(each["name"])][start * POWERS_A_PAGE :]
        return self.paged(found[:POWERS_A_PAGE], len(found) > POWERS_A_PAGE)


class Sheets(Endpoint):
    def answer(self, id: int | None = None, **parts: Any) -> Mapping[str, Any]:
        if id is not None:
            return api_shapes.sheet(self.visit.read(lambda actor: sheets.read(actor, lookup.numbered(actor, id))))
        name, page = self.visit.field("name"), self.visit.page_number
        found, more = self.visit.act(lambda actor: sheets.readable(actor, name, page))
        return self.paged(map(api_shapes.sheet, found), more)


class Scenes(Endpoint):
    def answer(self, id: int | None = None, **parts: Any) -> Mapping[str, Any]:
        page = self.visit.page_number
        if id is None:
            found, more = self.visit.act(lambda actor: scenes.readable(actor, page))
            return self.paged(map(api_shapes.scene, found), more)
        scene, attendees, passages, _, pages = self.visit.read(logs.log_reader(id, page))
        log = self.paged(self.shaped(passages), page < pages)
        return {**api_shapes.scene(scene), "attendees": attendees, **log}


class Ledger(Endpoint):
    def answer(self, id: int | None = None, **parts: Any) -> Mapping[str, Any]:
        if id is not None:
            return self.shaped([self.visit.read(lambda actor: passage_with(*ledger.readable(actor, id)))])[0]
        found, more = logs.search_ledger(self.visit)
        return self.paged(self.shaped(found), more)
