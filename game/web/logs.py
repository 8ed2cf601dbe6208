"""Scene logs, and the ledger."""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from ...world.display.markdown import markdown
from ...world.mechanics.errors import Refusal, Unknown
from ...world.mechanics.words import fold
from ...world.services.kernel import lookup
from ...world.services.kernel.people import Character
from ...world.services.kernel.stored_events import Passage, passage_with
from ...world.services.ledger import ledger, proofs
from ...world.services.ledger.ledger import Filter
from ...world.services.scenes import scene_log, scenes
from .game_thread import in_game
from .visiting import PAGE_LIMIT, Visit, view

LOG_PAGE = 100


@view()
def scene_index(visit: Visit) -> Any:
    page = visit.page_number
    found, more = visit.act(lambda actor: scenes.readable(actor, page))
    return visit.show("scenes", scenes=found, paging=visit.paging(page, more))


def log_reader(id: int, page: int) -> Callable[[Character], Any]:
    def gather(actor: Character) -> Any:
        found = scene_log.find(actor, id)
        passages, _, pages = scene_log.passages(actor, found, page, LOG_PAGE)
        return found, scene_log.attendees(actor, found), passages, pages

    return gather


@view()
def scene(visit: Visit, id: int) -> Any:
    page = visit.page_number
    found, attendees, passages, pages = visit.read(log_reader(id, page))
    paging = visit.paging(page, page < pages)
    last = visit.link_to_page(pages) if page + 1 < pages else ""
    return visit.show("scene", scene=found, attendees=attendees, passages=passages, paging=paging, last=last)


@view()
def scene_export(visit: Visit, id: int) -> Any:
    parts: list[str] = []
    # A part at a time, so that the game goes on in between.
    for part in range(1, PAGE_LIMIT):
        page, more = visit.read(lambda actor, part=part: scene_log.export_part(actor, id, part))  # type: ignore[misc]
        parts.append(markdown(page[bool(parts) :]))
        if not more:
            break
    headers = {"Content-Disposition": f'attachment; filename="scene-{id}.md"'}
    return HttpResponse("\n\n".join(parts) + "\n", content_type="text/markdown; charset=utf-8", headers=headers)


def search_ledger(visit: Visit) -> tuple[list[Passage], bool]:
    name, kind, page = visit.field("name"), fold(visit.field("kind")), visit.page_number
    about, scene, after = visit.number("character"), visit.number("scene"), visit.number("after")

    def search(actor: Character) -> tuple[list[Passage], bool]:
        who = lookup.find(actor, name).id if name else about
        return ledger.passages(actor, Filter(about=who, kind=kind, scene=scene, after=after, page=page))

    return visit.act(search)


@view()
def ledger_index(visit: Visit) -> Any:
    asked = {key: visit.field(key) for key in ("name", "kind", "scene")}
    try:
        passages, more = search_ledger(visit)
    except Unknown as unknown:
        return visit.show("ledger", asked=asked, error=str(unknown))
    return visit.show("ledger", asked=asked, passages=passages, paging=visit.paging(visit.page_number, more))


@view("POST")
def withdraw_proof(visit: Visit, id: int) -> Any:
    visit.read(lambda actor: proofs.withdraw(actor, id))
    return redirect(f"{reverse('changeling:entry', args=[id])}?withdrawn=yes")


@view(public=True)
def entry(visit: Visit, id: int) -> Any:
    if key := visit.field("proof"):
        return visit.show("entry", passage=in_game(lambda: proofs.redeem(id, key)), is_proof=True)
    if visit.account is None:
        return visit.to_login()

    def gather(actor: Character) -> tuple[Passage, str]:
        passage = passage_with(*ledger.readable(actor, id))
        try:
            return passage, proofs.issue(actor, id)
        except Refusal:
            return passage, ""

    passage, key = visit.read(gather)
    link = visit.request.build_absolute_uri(f"{reverse('changeling:entry', args=[id])}?proof={key}") if key else ""
    return visit.show("entry", passage=passage, link=link, withdrawn=bool(visit.field("withdrawn")))
