"""Scene logs, and the ledger."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from ...world.display.markdown import markdown
from ...world.mechanics.errors import NotAllowed, Refusal, Unknown
from ...world.mechanics.words import fold
from ...world.mechanics.writing import SPEECH_LIMIT
from ...world.services.kernel.people import Character
from ...world.services.kernel.stored_events import Passage, passage_with
from ...world.services.ledger import ledger, proofs, undo
from ...world.services.ledger.ledger import Filter
from ...world.services.scenes import scene_log, scenes, sharing, slow_scenes
from . import scene_part
from .board_actions import unhinted
from .game_thread import in_game
from .visiting import PAGE_LIMIT, Visit, view

LOG_PAGE = 100
_UNSENT = "changeling_unsent"


@view()
def scene_index(visit: Visit) -> Any:
    page = visit.page_number
    found, more = visit.act(lambda actor: scenes.readable(actor, page))
    return visit.show("scenes", scenes=found, paging=visit.paging(page, more))


def log_reader(id: int, page: int | None, *, whole: bool = True) -> Callable[[Character], Any]:
    def gather(actor: Character) -> Any:
        found = scene_log.find(actor, id)
        passages, shown, pages = scene_log.passages(actor, found, page, LOG_PAGE, whole=whole)
        return found, scene_log.attendees(actor, found), passages, shown, pages

    return gather


@view(public=True)
def scene(visit: Visit, id: int) -> Any:
    try:
        return show_scene(visit, id)
    except Refusal:
        if in_game(lambda: sharing.is_published(id)):
            return redirect("changeling:log", id)
        if visit.account is None:
            return visit.to_login()
        raise


def show_scene(visit: Visit, id: int, status: int = 200, **values: Any) -> Any:
    """One that is running opens at its end, where the next pose goes."""
    whole, asked = bool(visit.request.GET.get("all")), visit.number("page", PAGE_LIMIT)

    def gather(actor: Character) -> Any:
        page = asked or (None if scene_log.find(actor, id).open else 1)
        found, attendees, passages, page, pages = log_reader(id, page, whole=whole)(actor)
        if page == pages:
            slow_scenes.caught_up(actor, found)
        return found, attendees, passages, page, pages, scene_part.of(actor, found)

    found, attendees, passages, page, pages, part = visit.read(gather)
    if visit.request.session.get(_UNSENT, [None])[0] == id:
        values.setdefault("typed", {"text": visit.request.session.pop(_UNSENT)[1]})
    values |= {"paging": visit.paging(page, page < pages), "last": visit.link_to_page(pages) * (page + 1 < pages)}
    return visit.show(
        "scene", status, scene=found, attendees=attendees, passages=passages, whole=whole, part=part, **values
    )


@view("POST")
def scene_act(visit: Visit, id: int) -> Any:
    """A refusal gives the text back."""
    typed = {name: visit.whole(name) for name in ("text", "pool", "move")}
    button, who = visit.field("do"), visit.number("as")
    if button == "typed":
        # Enter, in one of the short fields.
        button = "move" if typed["move"].strip() else "roll"
    try:
        visit.act_as(who, lambda actor: scene_part.press(actor, scene_log.find(actor, id), button, typed))
    except Refusal as refusal:
        return show_scene(visit, id, 403 if isinstance(refusal, NotAllowed) else 200, error=str(refusal), typed=typed)
    if button in ("roll", "move") and typed["text"].strip():
        visit.request.session[_UNSENT] = [id, typed["text"][: SPEECH_LIMIT * 2]]
    return redirect(f"{reverse('changeling:scene', args=[id])}#end")


@view()
def scene_export(visit: Visit, id: int) -> Any:
    parts: list[str] = []
    whole = bool(visit.field("all"))
    # A part at a time, so that the game goes on in between.
    for part in range(1, PAGE_LIMIT):
        page, more = visit.read(partial(scene_log.export_part, number=id, part=part, whole=whole))
        parts.append(markdown(page[bool(parts) :]))
        if not more:
            break
    headers = {"Content-Disposition": f'attachment; filename="scene-{id}.md"'}
    return HttpResponse("\n\n".join(parts) + "\n", content_type="text/markdown; charset=utf-8", headers=headers)


@view(public=True)
def public_index(visit: Visit) -> Any:
    page = visit.page_number
    found, more = in_game(lambda: sharing.published(page))
    return visit.show("logs", logs=found, paging=visit.paging(page, more))


@view(public=True)
def public_log(visit: Visit, id: int) -> Any:
    page = visit.page_number
    found, cast, passages, pages = in_game(lambda: sharing.read_published(id, page, LOG_PAGE))
    return visit.show("log", scene=found, cast=cast, passages=passages, paging=visit.paging(page, page < pages))


def search_ledger(visit: Visit) -> tuple[list[Passage], bool]:
    name, kind, page = visit.field("name"), fold(visit.field("kind")), visit.page_number
    about, scene, after = visit.number("character"), visit.number("scene"), visit.number("after", low=0)

    def search(actor: Character) -> tuple[list[Passage], bool]:
        who = ledger.subject_named(actor, name) if name else about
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

    return _show_entry(visit, id)


@view("POST")
def undo_entry(visit: Visit, id: int) -> Any:
    why, with_later = visit.field("why"), bool(visit.field("later"))
    try:
        if not why:
            return _show_entry(visit, id, preview=visit.act(lambda actor: unhinted(undo.preview(actor, id))))
        visit.act(lambda actor: undo.undo(actor, id, why, with_later=with_later))
    except Refusal as refusal:
        return _show_entry(visit, id, 403 if isinstance(refusal, NotAllowed) else 200, error=str(refusal), why=why)
    return redirect("changeling:entry", id)


def _show_entry(visit: Visit, id: int, status: int = 200, **values: Any) -> Any:
    def gather(actor: Character) -> tuple[Passage, str, bool]:
        passage, key = passage_with(*ledger.readable(actor, id)), ""
        with suppress(Refusal):
            key = proofs.issue(actor, id)
        return passage, key, undo.is_open_to(actor, id)

    passage, key, values["may_undo"] = visit.read(gather)
    link = visit.request.build_absolute_uri(f"{reverse('changeling:entry', args=[id])}?proof={key}") if key else ""
    return visit.show("entry", status, passage=passage, link=link, withdrawn=bool(visit.field("withdrawn")), **values)
