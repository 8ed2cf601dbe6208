"""The storyteller's board. Its script asks for the sections again when `watching` says that they have changed."""

from typing import Any

from ...world.mechanics.errors import Unknown
from ...world.mechanics.pages import Page
from ...world.services import board
from ...world.services.characters import chargen
from ...world.services.kernel.people import Character
from ...world.services.ledger import ledger
from ...world.services.ledger.ledger import Filter
from . import extras, presses, watching
from .board_actions import ACTIONS, UNDO_PREVIEW
from .game_thread import in_game
from .rendering import fragment
from .visiting import Visit, view

BUTTONS = ACTIONS | extras.BUTTONS
SECTIONS = ("scene", "seats", "fights", "feed", "queue")


@view()
def page(visit: Visit) -> Any:
    in_game(chargen.queue_strays)
    overview, ticket = visit.act(_overview)
    return visit.show("board", board=overview, ticket=ticket, **extras.gathered("board"))


@view(data=True)
def live(visit: Visit) -> dict[str, Any]:
    overview, ticket = visit.act(_overview)
    return {"ticket": ticket, "sections": {name: fragment(f"_board_{name}", board=overview) for name in SECTIONS}}


def _overview(actor: Character) -> tuple[board.Overview, str]:
    return board.overview(actor), watching.ticket(actor.id)


@view("POST", data=True)
def act(visit: Visit) -> dict[str, Any]:
    """A button's value is its action, and then what it acts on."""
    visit.request.POST  # noqa: B018 - read the body here, and not in the game's thread
    name, _, subject = visit.field("do").partition(" ")

    def perform(actor: Character) -> Page:
        board.require_storyteller(actor)
        if name not in BUTTONS:
            raise Unknown("The board has no such button. Load the page again.")
        before = ledger.newest()
        if shown := BUTTONS[name](actor, visit, subject):
            return shown
        told, _ = ledger.passages(actor, Filter(after=before))
        return [block for passage in reversed(told) for block in passage.page]

    answer = presses.once(visit, perform)
    return {"html": fragment("_answer", page=answer, undo=subject if name == UNDO_PREVIEW else "")}
