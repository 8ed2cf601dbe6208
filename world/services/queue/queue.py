"""Making, discussing and judging requests."""

from contextlib import suppress
from dataclasses import replace

from ...mechanics.dice import Recorded
from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import Event, note
from ...mechanics.facts import Rolled
from ...mechanics.rolls import Request, Secrecy, announce
from ...mechanics.words import POSE_LIMIT, free_text
from ...mechanics.writing import written
from ..kernel import pace, people, records, requests, sheet_store
from ..kernel.access import Right, Standing
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.ranks import is_on_staff
from ..kernel.requests import Matter, StaffRequest
from ..ledger import ledger
from ..rolls import rolls

TITLE_LIMIT = 100
MESSAGE_LIMIT = 100


class Stale(Refusal):
    pass


class Question(Matter):
    topic = requests.QUESTION
    by_loan = True

    def apply(self, action: Action, request: StaffRequest, words: str) -> None:
        action.kind = "invoke/answer"


def ask(actor: Character, title: str, text: str) -> None:
    with act(actor, "request/new", title) as action:
        sheet = action.sheet(actor, Right.OWN)
        title, text = free_text(title, "title", TITLE_LIMIT), written(text, "request", POSE_LIMIT)
        if not (title and text) or sheet.npc:
            raise Refusal("A player gives a title and the request: request <title>=<text>")
        requests.file(action, sheet, requests.Free.topic, title, words=text)


def find(actor: Character, number: int) -> StaffRequest:
    """One that is not theirs to see gets the same answer as one that does not exist."""
    request = records.by_number(StaffRequest, number)
    if request is None or not (request.owner == actor.id or may_judge(Standing(actor), request)):
        raise Refusal(f"There is no request {number} that you may read. 'request' lists yours.")
    return request


def may_judge(standing: Standing, request: StaffRequest) -> bool:
    if standing.staff:
        return True
    owner = people.by_id(request.owner) if request.matter.by_loan and request.open else None
    return owner is not None and standing.runs(sheet_store.read(owner))


def reply(actor: Character, number: int, text: str, *, privately: bool = False) -> None:
    with act(actor, "request/comment" if privately else "request/reply") as action:
        if privately:
            action.standing.require_staff("comment where the player cannot read it")
        request = _added_to(action, number, privately=privately)
        if not (text := written(text, "message", POSE_LIMIT)):
            raise Refusal(f"Give the words too: request/{'comment' if privately else 'reply'} {number}=<text>")
        verb = "comments, for staff alone," if privately else "replies"
        requests.tell(action, request, f"{action.actor_name} {verb} on {request.title}:", text, privately=privately)


def attach(actor: Character, number: int, entry_number: int) -> None:
    with act(actor, "request/attach", f"#{entry_number}") as action:
        request = _added_to(action, number)
        entry, events = ledger.showable(actor, entry_number)
        undone = f", since undone by #{entry.undone_by_id}" if entry.undone_by_id else ""
        lead = f"{action.actor_name} attaches #{entry_number} of {ledger.when(entry.at)}{undone} to {request.title}:"
        requests.tell(action, request, lead)
        audience = action.events[-1].audience
        action.tell(*(note(audience, each.text, each.tone, facts=tuple(each.facts_of(Rolled))) for each in events))


def roll_for(actor: Character, number: int, asked: Request) -> None:
    """Staff see every roll that is made this way, so none can be passed over."""
    with act(actor, "request/roll", asked.pool) as action:
        request = _added_to(action, number)
        requests.tell(action, request, f"{action.actor_name} rolls for {request.title}.")
        check = rolls.prepare(action, action.sheet(actor, Right.PLAY), asked)
        secrecy = Secrecy(private=True, shared_with=action.events[0].audience.people)
        action.tell(*announce(check.sheet, check.roll(action.dice), asked.purpose, secrecy))


def assign(actor: Character, number: int, assignee: Character | None) -> None:
    with act(actor, "request/assign") as action:
        action.standing.require_staff("assign a request")
        request = _open(action, number)
        if assignee is not None and not is_on_staff(assignee):
            raise Refusal(f"{people.name_of(assignee)} is not on the staff.")
        if request.assignee == getattr(assignee, "id", None):
            raise Refusal(f"That is how {request.title} stands already.")
        request = action.save(replace(request, assignee=assignee.id if assignee else None))
        whom = people.name_of(assignee) if assignee else "nobody"
        requests.tell(action, request, f"{action.actor_name} assigns {request.title} to {whom}.", privately=True)


def approve(actor: Character, number: int, words: str = "") -> None:
    """The change and the approval are one entry, so one undo takes back both."""
    found = _to_judge(actor, number)
    with act(actor, "request/approve", found.name) as action:
        words = written(words, "answer", POSE_LIMIT)
        if found.topic == requests.QUESTION and not words:
            raise Refusal(f"A question needs its answer: request/approve {number}=<answer>")
        verb = {requests.QUESTION: "answers", requests.Free.topic: "grants"}.get(found.topic, "approves")
        request = _close(action, found, "approved", verb, words)
        try:
            _carry_out(action, request, words)
        except Refusal as refusal:
            cure = f"request/deny {number}=<why> closes it."
            raise Stale(f"Request {number} has gone stale, and nothing was applied. {refusal} {cure}") from None


def deny(actor: Character, number: int, why: str) -> None:
    found = _to_judge(actor, number)
    with act(actor, "request/deny", found.name) as action:
        if not (why := written(why, "reason", POSE_LIMIT)):
            raise Refusal(f"Say why, so that they know: request/deny {number}=<reason>")
        request = _close(action, found, "denied", "denies", why)
        if people.by_id(request.owner):
            request.matter.drop(action, request, why)


def cancel(actor: Character, number: int) -> None:
    with act(actor, "request/cancel") as action:
        if (request := _open(action, number)).owner != actor.id:
            raise NotAllowed(f"Only its owner can withdraw it. request/deny {number}=<why> closes it.")
        request.matter.drop(action, _close(action, request, "withdrawn", "withdraws", ""), "")


class _Rehearsed(Exception):
    pass


def rehearse(request: StaffRequest) -> list[Event]:
    """What approving it would tell. It is done in full and rolled back, so the preview cannot differ from the deed."""
    with suppress(_Rehearsed), act(None, "request/preview") as action:
        action.dice = Recorded(lambda sides: sides // 2)
        _carry_out(action, request, "")
        raise _Rehearsed
    return action.events


def _carry_out(action: Action, request: StaffRequest, words: str) -> None:
    if request.topic not in (requests.QUESTION, requests.Free.topic) and people.by_id(request.owner) is None:
        raise Refusal("Whoever made it has left the game.")
    request.matter.apply(action, request, words)


def _to_judge(actor: Character, number: int) -> StaffRequest:
    standing = Standing(actor)
    standing.require_storyteller("judge a request")
    request = find(actor, number)
    _require_open(request)
    if not may_judge(standing, request):
        raise NotAllowed("Only staff can judge that.")
    request.matter.require_read(actor, request)
    return request


def _close(action: Action, request: StaffRequest, fate: requests.Fate, verb: str, words: str) -> StaffRequest:
    action.set_apart()
    request = action.save(replace(request, open=False, fate=fate))
    if people.by_id(request.owner):
        action.involve(request.owner)
    asked = f" {request.name}" * (request.topic == requests.QUESTION)
    requests.tell(action, request, f"{action.actor_name} {verb} {request.title}.{asked}", words)
    return request


def _added_to(action: Action, number: int, *, privately: bool = False) -> StaffRequest:
    request = _open(action, number)
    if request.messages >= MESSAGE_LIMIT:
        raise Refusal(f"A request holds {MESSAGE_LIMIT} messages. Begin another.")
    pace.require_pace(action.actor, ("request/reply", "request/attach", "request/roll"), 60, "add to requests")
    if not privately and people.by_id(request.owner):
        action.involve(request.owner)
    answered = request.answered if privately else action.actor.id != request.owner
    return action.save(replace(request, messages=request.messages + 1, answered=answered))


def _open(action: Action, number: int) -> StaffRequest:
    action.set_apart()
    _require_open(request := find(action.actor, number))
    return request


def _require_open(request: StaffRequest) -> None:
    if not request.open:
        raise Refusal(
            f"Request {request.number} is closed: it was {request.fate}. 'request {request.number}' reads it."
        )
