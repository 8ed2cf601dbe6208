"""Using a power. In a fight it is a move; outside one, a harmful power waits for its target's word."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import Audience, note
from ...mechanics.fights import engine
from ...mechanics.fights.state import Intent
from ...mechanics.pages import Page, Table, Text, Title, hint
from ...mechanics.powers import choices, describing, odds, planning, resolving
from ...mechanics.powers.chart import Outcomes
from ...mechanics.powers.planning import Planned
from ...mechanics.powers.use import Answer, Use
from ...mechanics.prose import listed
from ...mechanics.sheet import Sheet
from ...mechanics.words import POSE_LIMIT
from ...mechanics.writing import written
from ..fights import turns
from ..fights.record import FightRecord, fight_of
from ..kernel import fair_play, owed, people, records, requests, runtime, sheet_store, staging
from ..kernel.access import Right, Standing, look_at
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.waiting import Waiting

QUESTION_LIMIT = 10


@dataclass(frozen=True, kw_only=True)
class Order:
    """As its user asked for it."""

    power: str
    targets: Sequence[Character] = ()
    options: str = ""
    pose: str = ""


def show(actor: Character, user: Character) -> Page:
    sheet = look_at(actor, user)
    rules = runtime.rules_for(sheet)
    numbers = {key: str(at) for at, key in enumerate(planning.usable(sheet, rules), 1)}
    known = planning.known(sheet, rules).items()
    rows = [(f"{numbers.get(key, '-')} {each.title(key)}", describing.terms(each, rules)) for key, each in known]
    questions = requests.of(sheet.id, requests.QUESTION)
    advice = "invoke <power>[=<names>] uses one, invoke/odds previews it, and info <power> explains it."
    return [
        Title(f"{sheet.name}'s powers"),
        Table(rows) if rows else Text("None. 'info/list powers' shows this game's."),
        *owed.reminders(sheet),
        *(Text(f"Waiting: a storyteller's answer to {each.title}. {each.name}", "prompt") for each in questions),
        *[hint(advice)] * bool(rows),
    ]


def preview(actor: Character, user: Character, order: Order) -> Page:
    sheet = look_at(actor, user)
    others = sheet_store.read_many([_present(user, each) for each in order.targets])
    stage = staging.to_look_at(user.db_location_id, [sheet, *others])
    standing = Standing(actor)
    return odds.page(planning.plan(stage, _use(sheet, order)), [each.id for each in others if standing.runs(each)])


def invoke(actor: Character | None, user: Character, order: Order) -> None:
    with act(actor, "invoke", order.power) as action:
        sheet = action.sheet(user, Right.PLAY)
        use = _use(sheet, order)
        action.intent = use.power
        if sheet.in_fight:
            words = use.power + f" with {order.options}" * bool(order.options)
            turns.play_named(action, user, Intent("invoke", use.targets, words, use.pose))
            return
        action.room = user.location
        others = [bystander(action, user, each) for each in order.targets if each != user]
        with action.staging(user) as stage:
            planned = planning.plan(stage, use)
            _require_nothing_pending(sheet, planned)
            if planned.power.touches_the_place:
                require_no_fight_here(action, sheet)
            if actor not in (None, user) and not sheet.npc:
                action.tell(sheet.told(f"{action.actor_name} acts for {sheet.name}."))
            action.tell(*engine.posed(sheet.name, use.pose))
            _begin(action, planned, others)


def _begin(action: Action, planned: Planned, others: list[Sheet]) -> None:
    sheet, power = planned.user, planned.power
    is_risky = power.needs_consent(planned.rules.charts.scope)
    asked = [each for each in others if is_risky and fair_play.needs_consent(action, sheet, each)]
    willing: dict[int, Answer] = {each.id: "allow" for each in others if not (power.is_hostile or each in asked)}
    if asked:
        ids = (sheet.id, *(each.id for each in asked))
        ways = "invoke/accept (you still resist), invoke/allow (you do not)" if power.is_opposed else "invoke/accept"
        words = f"{sheet.name} would use {planned.title} on {listed(each.name for each in asked)}."
        advice = f"Answer with {ways} or invoke/decline. 'info {planned.use.power}' explains it."
        action.tell(note(Audience(people=ids, about=ids), f"{words} {advice}", "prompt"))
    resolving.begin(planned, [each.id for each in asked], willing)


def answer(actor: Character, given: Answer | None, user: Character | None = None) -> None:
    """With no answer, they decline."""
    with act(actor, "invoke/accept" if given else "invoke/decline") as action:
        sheet = action.sheet(actor, Right.PLAY if given else Right.OWN)
        asking = [each for each in records.involving(Waiting, sheet.id) if sheet.id in each.resolution.awaited]
        asking = [each for each in asking if user is None or each.user == user.id]
        if len(asking) != 1:
            raise Refusal("Several people have asked. Name one." if asking else "No power is waiting for your answer.")
        waiting, doer = asking[0], people.by_id(asking[0].user)
        action.close(waiting)
        if doer is None:
            return
        action.involve(doer.id)
        resolution, still_there = waiting.resolution, _still_in_reach(action, doer, waiting)
        if given and sheet.id not in still_there:
            raise Refusal(f"{sheet.name} is no longer within its reach. invoke/decline clears it.")
        power = runtime.rules_for(action.peek(doer.id)).charts.powers.get(resolution.use.power)
        if (
            power
            and power.as_chosen(resolution.use.choices).touches_the_place
            and records.in_room(FightRecord, doer.db_location_id)
        ):
            if given:
                raise Refusal("That would now reach into a fight from outside it. invoke/decline clears it.")
            still_there = []
        if not given:
            action.tell(note(Audience(people=waiting.parties()), f"{sheet.name} declines the power."))
        if still_there:
            use = replace(resolution.use, targets=tuple(still_there))
            awaited = tuple(id for id in resolution.awaited if id in still_there)
            with action.staging(doer) as stage:
                if given:
                    resolving.require_answerable(stage, use, sheet.id, given)
                resolving.answer(stage, replace(resolution, use=use, awaited=awaited), sheet.id, given)
        if given and not action.events:
            action.tell(note(Audience(people=waiting.parties()), f"{sheet.name} accepts. Others have yet to answer."))


def cancel(actor: Character, user: Character) -> None:
    with act(actor, "invoke/cancel") as action:
        sheet = action.sheet(user, Right.OWN)
        if not (offered := _offers_by(sheet)):
            raise Refusal(f"No power of {sheet.name}'s is waiting for anybody's answer.")
        action.close(offered[0])
        action.tell(note(Audience(people=offered[0].parties()), f"{sheet.name} thinks better of the power."))


def bystander(action: Action, doer: Character, other: Character) -> Any:
    """The sheet of somebody who can be reached without joining a fight."""
    sheet = action.involve(_present(doer, other).id)
    if sheet.in_fight:
        raise Refusal(f"{sheet.name} is in a fight, which nobody outside it can affect. combat/join brings you in.")
    fair_play.require_reach(action, action.peek(doer.id), sheet)
    return sheet


def require_no_fight_here(action: Action, user: Sheet) -> None:
    room = people.by_id(user.id).db_location_id
    if room is None:
        raise Refusal(f"{user.name} is nowhere, and that works on a place.")
    if people.is_locked_out(action.actor, people.by_id(user.id)):
        raise NotAllowed("This game keeps this place out of fights and powers.")
    if records.in_room(FightRecord, room):
        raise Refusal("That would reach into a fight from outside it. combat/join brings you in.")


def _present(doer: Character, other: Character) -> Character:
    if other.location != doer.location:
        raise Refusal(f"{people.name_of(other)} is not here.")
    return other


def _use(sheet: Sheet, order: Order) -> Use:
    rules = runtime.rules_for(sheet)
    key = planning.find(sheet, rules, order.power)
    pose = written(order.pose, "pose", POSE_LIMIT)
    use = Use(power=key, user=sheet.id, targets=people.ids(order.targets), pose=pose)
    return choices.amended(use, rules.charts.powers[key], order.options)


def _offers_by(sheet: Sheet) -> list[Waiting]:
    return [each for each in records.involving(Waiting, sheet.id) if each.user == sheet.id and each.resolution.awaited]


def _require_nothing_pending(sheet: Sheet, planned: Planned) -> None:
    if _offers_by(sheet):
        raise Refusal(f"{sheet.name}'s last power is still unanswered. invoke/cancel withdraws it.")
    require_room_to_ask(sheet, planned.power)


def require_room_to_ask(sheet: Sheet, power: Outcomes) -> None:
    asks = any(line.verb == "ask" for line in power.on_success)
    if asks and len(requests.of(sheet.id, requests.QUESTION)) >= QUESTION_LIMIT:
        raise Refusal(f"{sheet.name} has {QUESTION_LIMIT} questions waiting. A storyteller must answer some first.")


def _still_in_reach(action: Action, doer: Character, waiting: Waiting) -> list[int]:
    """The targets as things now stand, since people move and fights start while it waits."""
    user, found = action.peek(doer.id), []
    for target in filter(None, map(people.by_id, waiting.resolution.use.targets)):
        is_beside = target.location == doer.location and not (fight_of(target.id) or user.in_fight)
        if is_beside and not (user.is_draft and action.peek(target.id).is_approved_player):
            found.append(action.involve(target.id).id)
    return found
