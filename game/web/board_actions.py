"""What each of the board's buttons asks of the services."""

from collections.abc import Callable
from functools import partial

from ...commands.combat import first_word
from ...commands.parsing import serial, signed_counts
from ...world.mechanics.errors import Refusal
from ...world.mechanics.pages import Page, hint
from ...world.services.characters import experience
from ...world.services.fights import leaving, roster, turns
from ...world.services.kernel import lookup
from ...world.services.kernel.people import Character
from ...world.services.ledger import undo
from ...world.services.queue import queue, queue_pages
from ...world.services.scenes import ending, scenes
from .visiting import Visit

Button = Callable[[Character, Visit, str], Page | None]
UNDO_PREVIEW = "undo-preview"


def character(actor: Character, id: str) -> Character:
    return lookup.numbered(actor, serial(id, "character"))


def selected(actor: Character, visit: Visit) -> list[Character]:
    ids = list(dict.fromkeys(visit.request.POST.getlist("who")))
    if not 0 < len(ids) <= lookup.GROUP_LIMIT:
        raise Refusal(f"Tick the people that this is for: at least one, and at most {lookup.GROUP_LIMIT}.")
    return [character(actor, id) for id in ids]


def _award(actor: Character, visit: Visit, _: str) -> None:
    if not visit.field("award"):
        raise Refusal("Fill in Award, as in 1 beat or 2 xp.")
    amounts = signed_counts(visit.field("award"), "1 beat")
    experience.award(actor, selected(actor, visit), amounts)


def _start_fight(actor: Character, visit: Visit, _: str) -> None:
    fighters, sides = selected(actor, visit), dict[str, list[Character]]()
    for each in fighters:
        sides.setdefault(visit.field(f"side-{each.id}"), []).append(each)
    if len(sides) < 2 and "" not in sides:
        raise Refusal("They are all on one side. Choose another side for somebody.")
    # Those with no side chosen stand together, against the rest.
    chosen = list(sides.values()) if len(sides) > 1 else roster.default_sides(fighters)
    roster.start(actor, chosen, visit.field("terms"))


def _move(actor: Character, visit: Visit, subject: str) -> None:
    fighter, _, line = subject.partition(" ")
    turns.move(actor, character(actor, fighter), *first_word(line or visit.field(f"move-{fighter}")))


def _undo(actor: Character, visit: Visit, entry: str) -> None:
    if not visit.field("why"):
        raise Refusal("Give a reason, which those affected will see.")
    undo.undo(actor, serial(entry, "entry"), visit.field("why"), with_later=bool(visit.field("later")))


def _on_a_request(service: Callable[[Character, int, str], None]) -> Button:
    return lambda actor, visit, number: service(actor, serial(number, "request"), visit.prose("why"))


def unhinted(page: Page) -> Page:
    """Without its closing advice on what to type."""
    return page[:-1] if page[-1] == hint(getattr(page[-1], "text", "")) else page


ACTIONS: dict[str, Button] = {
    "award": _award,
    UNDO_PREVIEW: lambda actor, _, entry: unhinted(undo.preview(actor, serial(entry, "entry"))),
    "undo": _undo,
    "start-scene": lambda actor, visit, _: scenes.start(actor, visit.field("title")),
    "stop-scene": lambda actor, _, scene: ending.stop(actor, serial(scene, "scene")),
    "start-fight": _start_fight,
    "move": _move,
    "skip": lambda actor, _, id: turns.skip(actor, f"#{id}"),
    "pause": lambda actor, _, id: turns.pause(actor, f"#{id}", paused=True),
    "resume": lambda actor, _, id: turns.pause(actor, f"#{id}", paused=False),
    "stop-fight": lambda actor, _, id: leaving.stop(actor, f"#{id}"),
    "request-read": lambda actor, _, number: unhinted(queue_pages.show(actor, serial(number, "request"))),
    "request-approve": _on_a_request(queue.approve),
    "request-deny": _on_a_request(queue.deny),
    "request-reply": _on_a_request(queue.reply),
    "request-comment": _on_a_request(partial(queue.reply, privately=True)),
    "request-take": lambda actor, _, number: queue.assign(actor, serial(number, "request"), actor),
}
