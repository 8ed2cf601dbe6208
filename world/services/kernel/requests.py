"""What waits for staff. A request can carry a change, which approving it applies. Its thread is its ledger entries."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from ...mechanics.errors import Refusal
from ...mechanics.events import Audience, note
from ...mechanics.pages import Page
from ...mechanics.sheet import Sheet
from ...models import RecordRow
from . import guises, pace, people, records, stirring
from .people import Character
from .ranks import is_staff
from .records import Record
from .scene_record import scene_in

if TYPE_CHECKING:
    from .action import Action

OPEN_LIMIT = 20
"""For one character."""
AN_HOUR = 20
QUESTION = "question"
Fate = Literal["", "approved", "denied", "withdrawn"]
_MATTERS: dict[str, "Matter"] = {}


@dataclass(frozen=True, kw_only=True)
class StaffRequest(Record):
    kind = "request"
    numbered = True

    owner: int
    topic: str
    name: str
    terms: dict[str, Any] = field(default_factory=dict)
    """Its matter's own."""
    filed_at: float
    assignee: int | None = None
    fate: Fate = ""
    messages: int = 0
    """Counting one makes its entry a change to this record, which is how the thread is found."""
    answered: bool = False
    """Staff had the last word."""

    def after_commit(self) -> None:
        stirring.stir([stirring.EVERYWHERE], set())

    @property
    def title(self) -> str:
        return f"request {self.number}" + f" ({self.name})" * (self.topic != QUESTION)

    @property
    def shelf(self) -> str:
        return str(self.owner)

    @property
    def matter(self) -> "Matter":
        records.all_kinds()
        return _MATTERS[self.topic]


class Matter:
    """What requests of one topic do. A subclass with a `topic` joins the queue."""

    topic: ClassVar[str]
    by_loan: ClassVar[bool] = False
    """A lent storyteller can judge it, for somebody in their scene."""

    def __init_subclass__(cls) -> None:
        _MATTERS[cls.topic] = cls()

    def apply(self, action: "Action", request: StaffRequest, words: str) -> None:
        """A refusal means that it has gone stale."""

    def drop(self, action: "Action", request: StaffRequest, why: str) -> None:
        """It is denied; or, with no reason, withdrawn."""

    def require_read(self, judge: Character, request: StaffRequest) -> None:
        """Before the action in which it is judged."""

    def details(self, reader: Character, request: StaffRequest) -> Page:
        return []


class Free(Matter):
    topic = "request"


def of(owner: int, topic: str = "") -> list[StaffRequest]:
    """Those that are open."""
    rows = RecordRow.objects.filter(kind=StaffRequest.kind, shelf=str(owner), open=True).order_by("pk")
    return [each for each in map(records.from_row, rows) if topic in ("", each.topic)]


def put(action: "Action", owner: int, topic: str, name: str, terms: dict[str, Any] | None = None) -> StaffRequest:
    """With no limit, and no word to anyone."""
    name = guises.as_of_now(name, [owner])
    return action.save(StaffRequest(owner=owner, topic=topic, name=name, terms=terms or {}, filed_at=action.now))


def file(
    action: "Action", sheet: Sheet, topic: str, name: str, terms: dict[str, Any] | None = None, words: str = ""
) -> StaffRequest:
    """`words` are the owner's own."""
    if len(of(sheet.id)) >= OPEN_LIMIT:
        raise Refusal(f"{sheet.name} has {OPEN_LIMIT} requests open, which is the limit. request/cancel one, or wait.")
    if action.actor is not None:
        pace.require_pace(action.actor, ("request/new",), AN_HOUR, "make a request")
    action.kind = "request/new"
    action.set_apart()
    action.involve(sheet.id)
    request = put(action, sheet.id, topic, name, terms)
    tell(action, request, f"{action.actor_name} asks staff: {name.rstrip('.')}. It is request {request.number}.", words)
    return request


def tell(action: "Action", request: StaffRequest, lead: str, words: str = "", *, privately: bool = False) -> None:
    """Its owner and whoever has it in hand; or, until somebody does, all the staff who are in the game."""
    staff = [people.by_id(request.assignee)] if request.assignee else people.online()
    hearers = [*people.ids(each for each in staff if each and is_staff(each)), *[request.owner] * (not privately)]
    if request.matter.by_loan and not privately and (owner := people.by_id(request.owner)):
        scene = scene_in(getattr(owner.location, "id", None))
        hearers += [scene.storyteller] if scene and scene.lent and scene.covers(owner.id) else []
    audience = Audience(people=(*hearers, *([action.actor.id] if action.actor else [])))
    action.tell(note(audience, lead, "prompt"), *[note(audience, words, "pose")] * bool(words))


def settle(action: "Action", owner: int, topic: str, fate: Fate) -> None:
    """For what has been dealt with by another command."""
    for request in of(owner, topic):
        action.save(replace(request, open=False, fate=fate))
