"""Offering a pledge, and giving one's word. Nothing is paid until all have, and staff too where they must."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from evennia.objects.models import ObjectDB

from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import Audience, note
from ...mechanics.pledges import rules, terms
from ...mechanics.prose import sentence
from ...mechanics.sheet import Sheet
from ...mechanics.words import NAME_LIMIT, free_text
from ...mechanics.writing import written
from ..kernel import blocking, pace, people, records, requests, runtime, sheet_store
from ..kernel.access import Right
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.requests import Matter, StaffRequest
from .record import Pledge, among, standing, tell

WORDS_LIMIT = 2000
STANDING_LIMIT = 30
AN_HOUR = 20


@dataclass(frozen=True, kw_only=True)
class Offer:
    form: str
    words: str
    parties: Sequence[Character] = ()
    stranger: str = ""
    settings: Mapping[str, str] = field(default_factory=dict)
    name: str = ""


class Approval(Matter):
    topic = "pledge"

    def apply(self, action: Action, request: StaffRequest, words: str) -> None:
        action.kind, action.staff_only = "pledge/swear", True
        pledge = records.get(Pledge, request.terms["pledge"])
        if pledge is None or not pledge.open or request.owner in pledge.group():
            raise Refusal("That pledge no longer waits for staff.")
        swear(action, pledge, (request.owner,) if pledge.sworn_at else pledge.members)

    def drop(self, action: Action, request: StaffRequest, why: str) -> None:
        if (pledge := records.get(Pledge, request.terms["pledge"])) and pledge.open and not pledge.sworn_at:
            action.save(replace(pledge, open=False, fate="denied" if why else "withdrawn"))
            tell(action, pledge, sentence(f"{pledge.title} is not sworn, and costs nothing"))


def offer(actor: Character, order: Offer) -> None:
    with act(actor, "pledge/offer", order.form) as action:
        sheet = action.sheet(actor, Right.PLAY)
        charts = runtime.rules_for(sheet).charts
        agreed = terms.read(charts, order.form, order.settings, written(order.words, "pledge", WORDS_LIMIT))
        if agreed.kind(charts).fellowship != bool(order.name):
            raise Refusal(f"A {order.form} has a name, and is made with {order.form}/found. See help motley.")
        if not agreed.words:
            raise Refusal("A pledge needs its words, after a colon: pledge/offer Bob=oath:I will guard your door.")
        if any(
            each.maker == sheet.id and each.awaited and not each.sworn_at
            for each in records.involving(Pledge, sheet.id)
        ):
            raise Refusal("Your last offer is still unanswered. 'pledge' shows it, and pledge/decline withdraws it.")
        pace.require_pace(actor, ("pledge/offer",), AN_HOUR, "offer a pledge")
        pledge = Pledge(
            ruleset=sheet.ruleset,
            terms=agreed,
            maker=sheet.id,
            members=(sheet.id,),
            stranger=free_text(order.stranger, "name", NAME_LIMIT),
            name=order.name,
        )
        if pledge.stranger and is_somebodys_name(pledge.stranger):
            raise Refusal(f"{pledge.stranger} is a character here. Name them with no quotes, and they will be asked.")
        runtime.rules_for(sheet).require_able(sheet)
        pledge.bond.require_count(len(order.parties) + bool(pledge.stranger))
        require_able(pledge, sheet)
        pledge = with_parties(action, pledge, order.parties)
        if any("glamour" in agreed.cost(charts, is_maker=is_maker) for is_maker in (True, False)):
            with action.staging(actor) as stage:
                witnessed = rules.witness_among(stage, sheet_store.read_many(people.present(actor.location)))
            pledge = replace(pledge, witnessed=witnessed)
        pledge.bond.pay(action.peek(sheet.id))
        pledge = action.save(pledge)
        whom = pledge.names([each for each in pledge.parties() if each != sheet.id]) or pledge.stranger
        put_to(action, pledge, f"{sheet.name} offers {pledge.title}{f' to {whom}' * bool(whom)}, in these words:")
        _go_on(action, pledge)


def is_somebodys_name(name: str) -> bool:
    return any(map(people.is_character, ObjectDB.objects.filter(db_key__iexact=name)))


def with_parties(action: Action, pledge: Pledge, parties: Sequence[Character]) -> Pledge:
    """An NPC has no word to give, so staff give it."""
    for party in parties:
        sheet = action.involve(party.id)
        if party.id in pledge.parties():
            raise Refusal(f"{sheet.name} is in it already. Name the others.")
        if party.location != action.actor.location:
            raise Refusal(f"A pledge is made face to face, and {sheet.name} is not here.")
        if not sheet.npc:
            blocking.require_heard(action.actor, party)
        require_able(pledge, sheet)
        side = "members" if sheet.npc else "awaited"
        pledge = replace(pledge, **{side: (*getattr(pledge, side), sheet.id)})  # type: ignore[arg-type]
    return pledge.knowing([id for id in pledge.parties() if id not in pledge.known_as])


def put_to(action: Action, pledge: Pledge, lead: str) -> None:
    """With all that they would be agreeing to."""
    tell(action, pledge, lead, pledge.terms.words)
    rows = pledge.terms.rows(pledge.bond.rules.charts)
    action.tell(*(note(action.events[-1].audience, sentence(f"{name}: {text}"), "quiet") for name, text in rows))
    advice = f"pledge/accept {pledge.number} gives your word, and pledge/decline {pledge.number} says no."
    action.tell(*[note(Audience(people=pledge.awaited), advice, "prompt")] * bool(pledge.awaited))


def accept(actor: Character, number: int | None) -> None:
    with act(actor, "pledge/accept") as action:
        sheet = action.sheet(actor, Right.PLAY)
        pledge = _one([each for each in records.involving(Pledge, sheet.id) if sheet.id in each.awaited], number)
        require_able(pledge, sheet)
        runtime.rules_for(sheet).require_able(sheet)
        pledge.bond.pay(sheet)
        tell(action, pledge, f"{sheet.name} agrees to {pledge.title}.")
        pledge = replace(pledge, awaited=tuple(id for id in pledge.awaited if id != sheet.id))
        if pledge.sworn_at:
            join(action, action.save(pledge), sheet)
        else:
            _go_on(action, action.save(replace(pledge, members=(*pledge.members, sheet.id))))


def decline(actor: Character, number: int | None) -> None:
    """Until it is sworn, any party can take back their word."""
    with act(actor, "pledge/decline") as action:
        sheet = action.sheet(actor, Right.OWN)
        offered = [each for each in records.involving(Pledge, sheet.id) if sheet.id not in each.group()]
        pledge = _one(offered, number)
        tell(action, pledge, f"{sheet.name} {'withdraws' if sheet.id == pledge.maker else 'declines'} {pledge.title}.")
        if pledge.sworn_at:
            action.save(replace(pledge, awaited=tuple(id for id in pledge.awaited if id != sheet.id)))
            return
        action.save(replace(pledge, open=False, fate="declined"))
        for request in requests.of(pledge.maker, Approval.topic):
            if request.terms["pledge"] == pledge.id:
                action.save(replace(request, open=False, fate="withdrawn"))


def join(action: Action, pledge: Pledge, sheet: Sheet) -> None:
    """A fellowship that stands already."""
    if not pledge.form.reviewed or action.standing.staff:
        swear(action, pledge, (sheet.id,))
    elif any(each.terms["pledge"] == pledge.id for each in requests.of(sheet.id, Approval.topic)):
        raise Refusal("You have asked already, and it waits for staff.")
    else:
        requests.file(action, sheet, Approval.topic, f"to join {pledge.title}", {"pledge": pledge.id})


def swear(action: Action, pledge: Pledge, newcomers: Sequence[int]) -> None:
    if not all(map(people.by_id, newcomers)):
        raise Refusal("One of its parties has left the game.")
    for id in newcomers:
        require_able(pledge, action.involve(id))
    members = tuple(dict.fromkeys((*pledge.members, *newcomers)))
    if pledge.sworn_at and len(members) > pledge.form.others[1] + 1:
        raise Refusal(f"A {pledge.terms.form} has {pledge.form.others[1] + 1} members at most.")
    former = tuple(id for id in pledge.former if id not in members)
    broke = tuple(id for id in pledge.broke if id not in members)
    pledge = replace(pledge, members=members, former=former, broke=broke, sworn_at=pledge.sworn_at or action.now)
    pledge = pledge.knowing([id for id in newcomers if id not in pledge.known_as])
    # A witness is for this swearing, and not for whoever joins later.
    bond, pledge = pledge.bond, action.save(replace(pledge, witnessed=False))
    tell(
        action,
        pledge,
        f"{pledge.names(list(newcomers))} {'is' if len(newcomers) == 1 else 'are'} sworn to {pledge.title}.",
    )
    with among(action, pledge, *newcomers) as stage:
        replace(pledge.bond, witnessed=bond.witnessed).swear(stage, newcomers)
    if pledge.pooled:
        from . import fellowships

        fellowships.refresh_pools(action, pledge)


def require_able(pledge: Pledge, sheet: Sheet) -> None:
    if sheet.is_draft:
        raise NotAllowed(f"A pledge lasts, so it is for approved sheets, and {sheet.name}'s is a draft. See 'chargen'.")
    if sheet.in_fight:
        raise Refusal(f"{sheet.name} is in a fight, which must end first.")
    pledge.bond.require_fit(sheet)
    held = [each for each in standing(sheet.id) if each.id != pledge.id]
    if len(held) >= STANDING_LIMIT:
        raise Refusal(f"{sheet.name} is party to {STANDING_LIMIT} pledges, which is the limit. One must end first.")
    if pledge.name and any(each.terms.form == pledge.terms.form for each in held):
        raise Refusal(f"{sheet.name} is in a {pledge.terms.form} already, and can be in only one.")


def _go_on(action: Action, pledge: Pledge) -> None:
    if pledge.awaited:
        return
    has_a_stranger = pledge.stranger or any(action.peek(id).npc for id in pledge.living())
    if action.standing.staff or not (pledge.form.reviewed or has_a_stranger):
        swear(action, pledge, pledge.members)
        return
    whom = (
        pledge.names([id for id in pledge.members if id != pledge.maker])
        or pledge.stranger
        or pledge.terms.joining.title()
    )
    name = pledge.title + f", with {whom}" * bool(whom)
    requests.file(action, action.peek(pledge.maker), Approval.topic, name, {"pledge": pledge.id}, pledge.terms.words)


def _one(found: Sequence[Pledge], number: int | None) -> Pledge:
    found = [each for each in found if number in (None, each.number)]
    if len(found) != 1:
        raise Refusal(
            "Several wait. Give its number." if found else "No such offer waits for you. 'pledge' lists yours."
        )
    return found[0]
