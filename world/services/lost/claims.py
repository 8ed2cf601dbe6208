"""What a player claims from the story: Beats, and Willpower for a grave risk."""

import re
from dataclasses import replace
from typing import Any

from ...mechanics import conditions, labelled
from ...mechanics.effects.in_force import forbidding
from ...mechanics.errors import Refusal
from ...mechanics.events import Step
from ...mechanics.facts import Rolled
from ...mechanics.lost import aspirations, beats
from ...mechanics.lost.resources import gain_beats
from ...mechanics.lost.ruleset import Lost
from ...mechanics.lost.sheet import LostSheet
from ...mechanics.pages import Page, Text, Title, hint
from ...mechanics.prose import MINUTE, in_quotes, titled
from ...mechanics.rewards import BEAT, Ration
from ...mechanics.sheet import marked, unmarked
from ...mechanics.words import POSE_LIMIT, free_text, one_line
from ...mechanics.writing import plain, written
from ...models import Entry, Reader
from ..kernel import people, requests, staging
from ..kernel.access import Right, look_at, rules_of
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.requests import Matter, StaffRequest
from ..kernel.stored_events import body_of

DRAMATIC_WINDOW = 30 * MINUTE
_RISKED = "risked all"


class BeatClaim(Matter):
    topic = "beat"

    def apply(self, action: Action, request: StaffRequest, words: str) -> None:
        action.kind, action.intent, action.staff_only = "beat", request.name, True
        _pay_beat(action, _approved(action.involve(request.owner)), request.terms)

    def drop(self, action: Action, request: StaffRequest, why: str) -> None:
        """It no longer counts against the limits."""
        sheet, claimed = action.peek(request.owner), (request.terms["source"], request.filed_at)
        action.put(replace(sheet, payments=tuple(each for each in sheet.payments if (each.source, each.at) != claimed)))


class WillpowerClaim(Matter):
    topic = "willpower"
    by_loan = True

    def apply(self, action: Action, request: StaffRequest, words: str) -> None:
        action.kind = "regain"
        sheet = _approved(action.involve(request.owner))
        if not sheet.willpower_spent:
            raise Refusal(f"{sheet.name}'s Willpower is full by now.")
        # What was spent after the deed is not given back for it.
        action.apply(rules_of(Lost, sheet).regain(sheet, "willpower", request.terms["amount"]))

    def drop(self, action: Action, request: StaffRequest, why: str) -> None:
        sheet, limit = action.peek(request.owner), request.terms["limit"]
        # A claim made in a later chapter has its own mark.
        if (mark := sheet.mark(_RISKED, limit)) and mark.values.get("at") == int(request.filed_at):
            action.put(unmarked(sheet, _RISKED, limit))


def show_aspirations(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    rules_of(Lost, sheet)
    advice = hint("aspiration/add <text> sets one of three, and aspiration/fulfil <number> claims its Beat.")
    return [Title(f"{sheet.name}'s Aspirations"), *(aspirations.lines(sheet) or [Text("None yet.")]), advice]


def add_aspiration(actor: Character, target: Character, text: str, *, long_term: bool) -> None:
    with act(actor, "aspiration/add", text) as action:
        action.apply(aspirations.add(_own(action, target), text, long_term=long_term))


def remove_aspiration(actor: Character, target: Character, word: str) -> None:
    with act(actor, "aspiration/remove", word) as action:
        sheet = _own(action, target)
        action.apply(aspirations.remove(sheet, aspirations.find(sheet, word)))


def claim_aspiration(actor: Character, word: str, how: str, *, fulfilled: bool) -> None:
    with act(actor, "beat") as action:
        sheet = _approved(action.sheet(actor, Right.PLAY))
        hoped = aspirations.find(sheet, word)
        if not (fulfilled or (hoped.long_term and how)):
            raise Refusal(
                "Progress earns a Beat on a long-term Aspiration, if you say how: aspiration/progress 1=<how>"
            )
        if any(each.terms.get("fulfils") == hoped.text for each in requests.of(sheet.id, BeatClaim.topic)):
            raise Refusal("That one is claimed already, and waits for staff.")
        name = f"{'fulfilling' if fulfilled else 'progress on'} {in_quotes(hoped.text)}"
        _claim(action, sheet, name, how, {"source": "an Aspiration", **({"fulfils": hoped.text} if fulfilled else {})})


def claim_beat(actor: Character, why: str, *, condition: str = "", merit: str = "") -> None:
    with act(actor, "beat") as action:
        sheet = _approved(action.sheet(actor, Right.PLAY))
        name, source, charts = one_line(plain(why))[:80], "a claim", rules_of(Lost, sheet).charts
        if not name:
            raise Refusal("Say what happened. See help beat.")
        if condition:
            if not (held := conditions.held(sheet, condition)).persistent:
                raise Refusal(f"Only a Persistent Condition pays for its trouble. condition/resolve ends {held.title}.")
            name, source = held.title, "a Persistent Condition"
        if merit:
            key = labelled.held_as(sheet, labelled.find(charts, merit))
            if not sheet[key] or getattr(charts.trait(key), "kind", "") != "merit":
                raise Refusal(f"{sheet.name} has no Merit called {charts.name_of(key)}.")
            name, source = charts.name_of(key), "a Merit"
        _claim(action, sheet, free_text(name, "reason"), why * (why != name), {"source": source})


def make_dramatic(actor: Character) -> None:
    """Of the roll that they have just made, which others saw."""
    with act(actor, "beat", beats.DRAMATIC) as action:
        sheet = _approved(action.sheet(actor, Right.PLAY))
        own = Reader.objects.filter(character=sheet.id, involved=True, entry__kind__in=("roll", "beat"))
        last = Entry.objects.filter(pk__in=list(own.order_by("-entry").values_list("entry", flat=True)[:1])).first()
        if (
            last is None
            or last.kind != "roll"
            or last.undone_by_id
            or last.at.timestamp() < action.now - DRAMATIC_WINDOW
        ):
            raise Refusal("You have no fresh roll to make dramatic. It must be a plain 'roll', in the last half hour.")
        seen = [
            each for each in body_of(last).events if each.public and each.facts_of(Rolled) and {*each.to} - {sheet.id}
        ]
        witnesses = (people.by_id(id) for each in seen for id in each.to)
        if not any(each and not people.is_npc(each) and each not in people.same_player(actor) for each in witnesses):
            raise Refusal("A dramatic failure is for the story, so another player must have seen the roll.")
        if not re.search(r"[^\W\d]", last.intent):
            raise Refusal("A roll of numbers alone is no action of your character's. Roll traits.")
        action.apply(beats.for_a_dramatic_failure(sheet, seen[0].facts_of(Rolled)[0], last.pk, _ration(action, sheet)))


def claim_willpower(actor: Character, anchor: str, how: str, *, grave: bool) -> None:
    """For a grave risk, all of it, once a chapter for each anchor. Defending a touchstone otherwise gives one."""
    with act(actor, "request/new") as action:
        sheet, limit = _approved(action.sheet(actor, Right.PLAY)), anchor + " a little" * (not grave)
        if not (how := written(how, "account", POSE_LIMIT)):
            raise Refusal(f"Say what you did: regain/{anchor} {'all=' * grave}<what happened>")
        if not sheet.willpower_spent:
            raise Refusal("Your Willpower is full.")
        if anchor != "touchstone" and (ban := forbidding(sheet, rules_of(Lost, sheet).charts, "powers", ("anchor",))):
            raise Refusal(f"While {ban.title} lasts, your anchors give no Willpower.")
        if sheet.mark(_RISKED, limit):
            raise Refusal(f"That is claimed once a {'chapter' if grave else 'scene'}, and you have.")
        action.put(marked(sheet, _RISKED, limit, unit="chapter" if grave else "scene", values={"at": int(action.now)}))
        amount = sheet.willpower_spent if grave else 1
        name = f"{amount} Willpower, for {'a grave risk for' if grave else 'defending'} their {titled(anchor)}"
        requests.file(action, sheet, WillpowerClaim.topic, name, {"amount": amount, "limit": limit}, how)


def _claim(action: Action, sheet: LostSheet, name: str, words: str, terms: dict[str, str]) -> None:
    """It takes its place under the limits at once, so that the wait for staff costs nothing."""
    ration, words = _ration(action, sheet), written(words, "account", POSE_LIMIT)
    if why := ration.withheld(terms["source"], BEAT):
        raise Refusal(f"No Beat can be claimed just now: {why}.")
    sheet = action.put(ration.noted(sheet, terms["source"], BEAT))
    if rules_of(Lost, sheet).options.review_beats:
        requests.file(action, sheet, BeatClaim.topic, f"a Beat for {name}", terms, words)
        return
    action.intent = name
    action.tell(
        sheet.told(f"{sheet.name} claims a Beat for {name.rstrip('.')}."), *[sheet.told(words, "pose")] * bool(words)
    )
    _pay_beat(action, sheet, terms)


def _pay_beat(action: Action, sheet: LostSheet, terms: dict[str, str]) -> None:
    step = aspirations.fulfil(sheet, terms["fulfils"]) if "fulfils" in terms else Step(sheet)
    action.apply(step.then(gain_beats))


def _ration(action: Action, sheet: LostSheet) -> Ration:
    ration = staging.ration_in(action.actor.db_location_id, sheet)
    assert ration is not None
    return ration


def _own(action: Action, target: Character) -> LostSheet:
    sheet: LostSheet = action.sheet(target, Right.OWN if action.actor == target else Right.STAFF)
    rules_of(Lost, sheet)
    return sheet


def _approved(sheet: Any) -> LostSheet:
    if not isinstance(sheet, LostSheet):
        raise Refusal(f"Only a Lost sheet has that, and {sheet.name}'s is not one. 'request' asks staff for anything.")
    if not sheet.is_approved_player or sheet.dead:
        raise Refusal(f"Only a living, approved character can claim that, and {sheet.name} is not one.")
    return sheet
