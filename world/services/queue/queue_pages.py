"""Reading the queue."""

from dataclasses import dataclass

from ...mechanics.errors import Refusal
from ...mechanics.pages import Heading, Page, Table, Text, Title, hint
from ...mechanics.prose import counted, duration, listed, titled
from ...models import Change, Entry, RecordRow
from ..characters import chargen
from ..kernel import people, records, requests, runtime
from ..kernel.access import Standing
from ..kernel.journal import RECORD
from ..kernel.people import Character
from ..kernel.ranks import is_staff
from ..kernel.requests import StaffRequest
from ..kernel.stored_events import Viewer, passage_of
from . import queue

PAGE_SIZE = 20
SHELVES = ("open", "mine", "closed")
_GIST = 200


@dataclass(frozen=True)
class Row:
    number: int
    owner: int
    owner_name: str
    topic: str
    name: str
    state: str


def rows(
    actor: Character, shelf: str = "open", page: int = 1, about: Character | None = None
) -> tuple[list[Row], bool]:
    """Open ones oldest first, and closed ones newest first. `shelf` can also be a topic."""
    standing = Standing(actor)
    found = RecordRow.objects.filter(kind=StaffRequest.kind, open=shelf != "closed")
    found = found.order_by("-changed_at", "-pk") if shelf == "closed" else found.order_by("pk")
    if about is not None:
        standing.require_staff("list another's requests")
        found = found.filter(shelf=str(about.id))
    if not standing.staff:
        near = [actor, *people.present(actor.location)] if shelf != "closed" else [actor]
        found = found.filter(shelf__in=[str(each.id) for each in near])
    elif shelf == "mine":
        found = found.filter(state__assignee=actor.id)
    if shelf not in SHELVES:
        found = found.filter(state__topic=shelf)
    if standing.staff:
        shown, more = records.page_of(found, page, PAGE_SIZE)
    else:
        own, _ = records.page_of(found, 1, 50 * PAGE_SIZE if shelf != "closed" else page * PAGE_SIZE + 1)
        own = [each for each in own if each.owner == actor.id or queue.may_judge(standing, each)][
            (page - 1) * PAGE_SIZE :
        ]
        shown, more = own[:PAGE_SIZE], len(own) > PAGE_SIZE
    return [_row(each, for_staff=standing.staff) for each in shown], more


def show_list(actor: Character, shelf: str = "open", page: int = 1, about: Character | None = None) -> Page:
    staff = Standing(actor).staff
    if staff:
        chargen.queue_strays()
    found, more = rows(actor, shelf, page, about)
    if not found:
        words = "No question is waiting for you." if shelf == requests.QUESTION else "There are no such requests."
        return [Text(words), hint("request <title>=<text> asks staff for something. request/list closed has old ones.")]
    table = [(str(each.number), each.owner_name, each.state, f"{titled(each.topic)}: {each.name}") for each in found]
    advice = "request <number> reads one" + "; then /approve, /deny, /reply, /comment or /assign" * staff
    return [
        Title("Requests", shelf),
        Table(table, ("No.", "From", "State", "What")),
        hint(f"{advice}." + f" request/list {shelf} {page + 1} has more." * more),
    ]


def show(actor: Character, number: int) -> Page:
    request, standing = queue.find(actor, number), Standing(actor)
    row, viewer = _row(request, for_staff=standing.staff), Viewer(actor.id, sees_all=standing.staff)
    changes = Change.objects.filter(table=RECORD, row=request.id).values("entry")
    thread = Entry.objects.filter(pk__in=changes, undone_by=None).exclude(kind="undo").select_related("scene")
    page: Page = [
        Title(f"Request {number}, from {row.owner_name}", row.state),
        Text(f"{titled(row.topic)}: {request.name}"),
    ]
    page += [block for entry in thread.order_by("pk") for block in passage_of(entry, viewer).page]
    if not request.open:
        return page
    page += request.matter.details(actor, request) + _preview(
        actor, request, sees_all=queue.may_judge(standing, request)
    )
    own = f"request/reply {number}=<text>, request/roll {number}=<pool>, or request/cancel {number}"
    judges = f"request/approve {number}[=<words>], or request/deny {number}=<why>"
    return [*page, hint(judges if queue.may_judge(standing, request) else own)]


def at_login(character: Character) -> Page:
    waiting = RecordRow.objects.filter(kind=StaffRequest.kind, open=True)
    if is_staff(character) and (count := waiting.count()):
        mine = waiting.filter(state__assignee=character.id).count()
        return [
            Text(
                f"The queue has {counted(count, 'request')}{f', {mine} of them yours' * bool(mine)}: 'request'.",
                "prompt",
            )
        ]
    answered = [str(each.number) for each in requests.of(character.id) if each.answered]
    return [Text(f"Staff have replied, and wait for you: request {listed(answered)}.", "prompt")] if answered else []


def _preview(reader: Character, request: StaffRequest, *, sees_all: bool) -> Page:
    try:
        events = queue.rehearse(request)
    except Refusal as refusal:
        return [Text(f"It has gone stale, and approving it would apply nothing. {refusal}", "bad")]
    told = [each for each in events if not each.audience.redacted and (sees_all or reader.id in each.audience.people)]
    return [Heading("If it is approved"), *(Text(each.text(), each.tone) for each in told)] if told else []


def _row(request: StaffRequest, *, for_staff: bool) -> Row:
    owner, assignee = people.by_id(request.owner), people.by_id(request.assignee)
    state = request.fate or ("answered" if request.answered else duration(runtime.now() - request.filed_at))
    state += f", with {people.name_of(assignee)}" if assignee and for_staff and request.open else ""
    name = request.name if len(request.name) <= _GIST else f"{request.name[: _GIST - 3]}..."
    return Row(request.number, request.owner, people.name_of(owner) if owner else "(gone)", request.topic, name, state)
