"""A player's requests, and staff's queue."""

from typing import Any

from django.shortcuts import redirect

from ...world.mechanics.errors import NotAllowed, Refusal, Unknown
from ...world.mechanics.words import choose
from ...world.services.characters import chargen
from ...world.services.kernel.access import Standing
from ...world.services.kernel.people import Character
from ...world.services.queue import queue, queue_pages
from . import presses
from .board_actions import ACTIONS, Button, unhinted
from .visiting import Visit, view

BUTTONS: dict[str, Button] = {
    **{name: ACTIONS[f"request-{name}"] for name in ("approve", "deny", "reply", "comment", "take")},
    "withdraw": lambda actor, _, number: queue.cancel(actor, int(number)),
}


def _status(refusal: Refusal) -> int:
    return 403 if isinstance(refusal, NotAllowed) else 200


@view("GET", "POST")
def index(visit: Visit) -> Any:
    status, error, title, text = 200, "", visit.field("title"), visit.whole("text")
    if visit.request.method == "POST":
        try:
            if not (title and text.strip()):
                raise Refusal("Fill in both Title and What you need.")
            presses.once(visit, lambda actor: queue.ask(actor, title, text))
            return redirect("changeling:requests")
        except Refusal as refusal:
            status, error = _status(refusal), str(refusal)
    shelf, page = choose(visit.field("shelf") or "open", queue_pages.SHELVES, "list"), visit.page_number

    def gather(actor: Character) -> Any:
        if is_staff := Standing(actor).staff:
            chargen.queue_strays()
        return *queue_pages.rows(actor, shelf, page), is_staff

    rows, more, is_staff = visit.act(gather)
    values = {"rows": rows, "shelf": shelf, "is_staff": is_staff, "paging": visit.paging(page, more)}
    return visit.show("requests", status, **values, error=error, title=title, text=text)


@view("GET", "POST")
def detail(visit: Visit, id: int) -> Any:
    status, error = 200, ""
    if visit.request.method == "POST":
        try:
            if (button := BUTTONS.get(visit.field("do"))) is None:
                raise Unknown("That button does nothing now. Load the page again.")
            presses.once(visit, lambda actor: button(actor, visit, str(id)))
            return redirect("changeling:request", id)
        except Refusal as refusal:
            status, error = _status(refusal), str(refusal)

    def gather(actor: Character) -> dict[str, Any]:
        request, standing = queue.find(actor, id), Standing(actor)
        return {
            "page": unhinted(queue_pages.show(actor, id)),
            "is_open": request.open,
            "topic": request.topic,
            "is_own": request.owner == actor.id,
            "judges": queue.may_judge(standing, request),
            "is_staff": standing.staff,
        }

    return visit.show("request", status, number=id, error=error, why=visit.whole("why"), **visit.act(gather))
