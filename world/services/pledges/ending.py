"""How a pledge ends: released, fulfilled or broken. The last two take a storyteller's word."""

from dataclasses import dataclass, replace

from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.prose import MINUTE, sentence
from ...mechanics.words import POSE_LIMIT
from ...mechanics.writing import written
from ..kernel import people, records, requests, runtime
from ..kernel.access import Right
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.records import Record
from ..kernel.requests import Matter, StaffRequest
from . import fellowships, reading
from .record import Pledge, among, standing, tell


class Breach(Matter):
    topic = "breach"

    def apply(self, action: Action, request: StaffRequest, words: str) -> None:
        action.kind = "pledge/breach"
        _break(action, _still_standing(request), request.terms["breaker"])


class Fulfilment(Matter):
    topic = "pledge kept"

    def apply(self, action: Action, request: StaffRequest, words: str) -> None:
        action.kind = "pledge/kept"
        _fulfil(action, _still_standing(request))


@dataclass(frozen=True, kw_only=True)
class Reckoning(Record):
    """A sanction that waits for its breaker to log in, since one that lasts a scene would lapse before they did."""

    kind = "reckoning"
    pledge: int
    breaker: int

    def parties(self) -> tuple[int, ...]:
        return (self.breaker,)

    def due(self, now: float) -> float:
        return now + MINUTE

    def on_due(self, now: float) -> None:
        breaker, pledge = people.by_id(self.breaker), records.get(Pledge, self.pledge)
        if breaker is not None and breaker.location is None:
            return
        with act(None, "pledge/sanction") as action:
            action.set_apart()
            action.close(self)
            if breaker is not None and pledge is not None:
                tell(
                    action, replace(pledge, members=(self.breaker,), awaited=()), f"The breach of {pledge.title} tells."
                )
                _punish(action, pledge, self.breaker)


def allege(actor: Character, number: int, breaker: Character | None, how: str) -> None:
    """With no breaker, it is the party who has no sheet. From staff, it needs nobody else's word."""
    with act(actor, "pledge/breach") as action:
        pledge, how = _in_hand(action, number, or_disbanded=True), written(how, "account", POSE_LIMIT)
        accused = breaker.id if breaker else None
        _require_bound(pledge, accused)
        if not how:
            raise Refusal(f"Say what happened: pledge/breach {number}=<name>:<what they did>")
        if action.standing.staff:
            tell(action, pledge, f"{action.actor_name} finds {pledge.title} broken:", how)
            _break(action, pledge, accused)
            return
        whom = pledge.names([accused]) if accused else pledge.stranger
        _ask(
            action,
            Breach.topic,
            f"to find that {whom} broke {pledge.title}",
            {"pledge": pledge.id, "breaker": accused},
            how,
        )


def claim_kept(actor: Character, number: int, how: str) -> None:
    with act(actor, "pledge/kept") as action:
        pledge, how = _in_hand(action, number), written(how, "account", POSE_LIMIT)
        if not pledge.form.kept:
            raise Refusal(
                f"Keeping a {pledge.terms.form} brings nothing more. pledge/release {number} ends it in peace."
            )
        if action.standing.staff:
            _fulfil(action, pledge)
        elif not how:
            raise Refusal(f"Say how: pledge/kept {number}=<what happened>")
        else:
            _ask(action, Fulfilment.topic, f"to find {pledge.title} fulfilled", {"pledge": pledge.id}, how)


def release(actor: Character, number: int) -> None:
    """From a member of a fellowship, it is leaving."""
    with act(actor, "pledge/release") as action:
        pledge = _in_hand(action, number)
        by, is_party = pledge.form.released_by, actor.id in pledge.members
        if pledge.name and is_party:
            tell(action, pledge, f"{action.actor_name} leaves {pledge.title}.")
            part(action, replace(pledge, former=(*pledge.former, actor.id)), actor.id, "disbanded")
            return
        lacking = [id for id in pledge.living() if id not in (*pledge.releasing, actor.id)]
        if action.standing.staff or (by == "maker" and actor.id == pledge.maker) or (by == "all" and not lacking):
            tell(action, pledge, f"By {action.actor_name}'s word, {pledge.title} is at an end, and nobody broke it.")
            close(action, pledge, "released")
        elif by != "all":
            raise NotAllowed(
                f"Only {pledge.names([pledge.maker]) if by == 'maker' else 'staff'} can end that. 'request' asks staff."
            )
        elif actor.id in pledge.releasing:
            raise Refusal(f"You have asked already. It needs the word of {pledge.names(lacking)} too, or staff's.")
        else:
            action.save(replace(pledge, releasing=(*pledge.releasing, actor.id)))
            for id in pledge.living():
                action.involve(id)
            ask = f"It ends in peace if {pledge.names(lacking)} types pledge/release {number}."
            tell(action, pledge, f"{action.actor_name} asks to end {pledge.title}. {ask}")


def expel(actor: Character, number: int, member: Character) -> None:
    with act(actor, "pledge/expel") as action:
        action.standing.require_staff("put somebody out, with no breach")
        pledge = _in_hand(action, number)
        if not pledge.name or member.id not in pledge.members:
            raise Refusal(f"{people.name_of(member)} is no member of {pledge.title}.")
        tell(action, pledge, f"{action.actor_name} takes {people.name_of(member)} out of {pledge.title}.")
        part(action, pledge, member.id, "disbanded")


def part(action: Action, pledge: Pledge, who: int, fate: str) -> None:
    """A fellowship goes on without them, if enough are left."""
    members = tuple(id for id in pledge.members if id != who)
    if not pledge.bond.goes_on_with(len(members)):
        close(action, pledge, fate)
        return
    _unbind(action, pledge, who)
    pooled = {trait: rest for trait, ids in pledge.pooled.items() if (rest := tuple(id for id in ids if id != who))}
    fellowships.refresh_pools(action, action.save(replace(pledge, members=members, pooled=pooled)))


def close(action: Action, pledge: Pledge, fate: str) -> None:
    for id in pledge.living():
        _unbind(action, pledge, id)
    action.save(replace(pledge, open=False, fate=fate))
    if pledge.name:
        tell(action, pledge, sentence(f"{pledge.title} is no more"))


def _unbind(action: Action, pledge: Pledge, who: int) -> None:
    if people.by_id(who) is None:
        return
    others = {key for each in standing(who) if each.id != pledge.id for key in each.bond.conditions(who)}
    with among(action, pledge, who) as stage:
        pledge.bond.unbind(stage, who, others)
    fellowships.leave_pools(action, pledge, who)


def _break(action: Action, pledge: Pledge, breaker: int | None) -> None:
    _require_bound(pledge, breaker)
    action.staff_only = True
    whom = pledge.names([breaker]) if breaker else pledge.stranger
    told = replace(pledge, members=(*pledge.members, *filter(None, [breaker])))
    tell(action, told, f"{whom} has broken {pledge.title}.")
    for id in pledge.living() if pledge.form.wronged or not pledge.name else ():
        if id != breaker:
            with among(action, pledge, id, *filter(people.by_id, [breaker or 0])) as stage:
                pledge.bond.wrong(stage, id, breaker)
    pledge = replace(pledge, broke=(*pledge.broke, breaker or 0))
    if breaker in pledge.former or not pledge.open:
        action.save(replace(pledge, former=tuple(id for id in pledge.former if id != breaker)))
    else:
        part(action, pledge, breaker or 0, "broken")
    if (character := people.by_id(breaker)) is None:
        return
    if character.location is not None or action.involve(character.id).npc:
        _punish(action, pledge, character.id)
    else:
        action.save(Reckoning(pledge=pledge.id, breaker=character.id))
        tell(action, told, f"Its sanction falls when {whom} is next in the game.")


def _punish(action: Action, pledge: Pledge, breaker: int) -> None:
    if runtime.rules_for(action.involve(breaker)).key == pledge.ruleset:
        with among(action, pledge, breaker) as stage:
            pledge.bond.punish(stage, breaker)


def _fulfil(action: Action, pledge: Pledge) -> None:
    action.staff_only = True
    tell(action, pledge, sentence(f"{pledge.title} is fulfilled"))
    close(action, pledge, "kept")
    for id in pledge.living():
        with among(action, pledge, id) as stage:
            pledge.bond.keep(stage, id)


def _ask(action: Action, topic: str, name: str, terms: dict[str, int | None], how: str) -> None:
    sheet = action.sheet(action.actor, Right.OWN)
    if same := next((each for each in requests.of(sheet.id, topic) if each.terms == terms), None):
        raise Refusal(f"That is request {same.number} already.")
    requests.file(action, sheet, topic, name, terms, how)


def _require_bound(pledge: Pledge, who: int | None) -> None:
    if (who or 0) in pledge.broke:
        raise Refusal(f"That breach of {pledge.title} has been judged already.")
    is_party = who in (*pledge.members, *pledge.former) if who else bool(pledge.stranger)
    if not (is_party and pledge.bond.binds(who or 0)):
        bound = pledge.names([id for id in pledge.members if pledge.bond.binds(id)]) or pledge.stranger
        raise Refusal(f"{sentence(pledge.title)[:-1]} binds {bound}. Name who broke it.")


def _in_hand(action: Action, number: int, *, or_disbanded: bool = False) -> Pledge:
    action.set_apart()
    pledge = reading.find(action.actor, number)
    if not (pledge.open and pledge.sworn_at) and not (or_disbanded and pledge.fate == "disbanded"):
        cure = f"pledge/decline {number} withdraws from it." if pledge.open else f"'pledge {number}' reads it."
        raise Refusal(f"{sentence(pledge.title)[:-1]} is {'not yet sworn' if pledge.open else 'over'}. {cure}")
    if action.actor.id not in pledge.members and not action.standing.staff:
        raise NotAllowed("Only its parties and staff can do that.")
    return pledge


def _still_standing(request: StaffRequest) -> Pledge:
    """Ending it in peace, once a breach is alleged, does not get round the breach."""
    pledge = records.get(Pledge, request.terms["pledge"])
    if pledge is None or not (pledge.open or (request.topic == Breach.topic and pledge.fate != "kept")):
        raise Refusal("That pledge has ended since.")
    return pledge
