"""Awarding and spending XP."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.db.models import Sum
from django.utils import timezone

from ...mechanics import advancement, allowances, editing, rewards
from ...mechanics.allowances import in_beats
from ...mechanics.charts import Kind
from ...mechanics.errors import Refusal
from ...mechanics.events import Step
from ...mechanics.pages import Facts, Heading, Page, Table, Text, Title, hint
from ...mechanics.prose import listed
from ...mechanics.sheet import Sheet
from ...mechanics.words import choose
from ...models import XpChange
from ..kernel import fair_play, people, requests, runtime
from ..kernel.access import Right, look_at
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.requests import Matter, StaffRequest
from . import groups
from .resources import positive

STATEMENT_SIZE = 10
_OWN_WORDS = ("xp/award", "xp/buy", "xp/refund", "beat", "undo", "time/round", "condition/resolve")
"""Entries whose intent is no secret from the sheet's owner."""


class Spend(Matter):
    topic = "xp spend"

    def apply(self, action: Action, request: StaffRequest, words: str) -> None:
        action.kind, action.intent, action.staff_only = "xp/buy", request.terms["text"], True
        sheet = action.involve(request.owner)
        step = _purchase(sheet, request.terms["text"], action.now)
        if (now := _in_words(sheet, step.state)) != request.name:
            raise Refusal(f"It asked for {request.name}, and would now be {now}.")
        action.apply(step)
        action.follow_up()


def show(actor: Character, target: Character, page: int = 0) -> Page:
    """With a page, only that of the statement."""
    sheet = look_at(actor, target)
    rules = runtime.rules_for(sheet)
    prices = [(kind.title, _price(kind)) for kind in rules.charts.kinds.values() if kind.xp is not None]
    if rules.charts.specialty_xp is not None:
        prices.append(("Specialties", f"{rules.charts.specialty_xp} XP each"))
    blocks: Page = [
        Title(f"{sheet.name}'s experience"),
        Facts([*rules.earnings(sheet), f"Spent {sheet.xp_spent}", f"Earned {sheet.xp + sheet.xp_spent}"]),
        *(Text(f"Waiting for staff: {each.title}.", "prompt") for each in requests.of(sheet.id, Spend.topic)),
        *_statement(sheet, page or 1),
    ]
    return blocks + [Heading("Prices"), Table(prices), hint("xp/buy <trait> buys its next dot.")] * (
        bool(prices) and not page
    )


def _statement(sheet: Sheet, page: int) -> Page:
    lines = XpChange.objects.filter(character=sheet.id).select_related("entry").defer("entry__body").order_by("-pk")
    shown = list(lines[(page - 1) * STATEMENT_SIZE : page * STATEMENT_SIZE])[::-1]
    if not shown:
        return [Text(f"The statement has no page {page}.")] * (page > 1)
    earlier = lines.filter(pk__lt=shown[0].pk)
    balance = earlier.aggregate(total=Sum("beats"))["total"]
    rows = [("", "", "", in_beats(balance), "brought forward")] if balance is not None else []
    for line in shown:
        balance, entry = (balance or 0) + line.beats, line.entry
        why = f"{entry.kind}: {entry.intent[:80]}" if entry.kind in _OWN_WORDS and entry.intent else entry.kind
        change = ("+" if line.beats > 0 else "-") + in_beats(line.beats)
        rows.append((f"#{entry.pk}", f"{timezone.localtime(entry.at):%Y-%m-%d}", change, in_beats(balance), why))
    older = [hint(f"xp/log {page + 1} has older lines.")] * (len(rows) > len(shown))
    return [Heading("Statement"), Table(rows, ("Entry", "On", "Change", "Unspent", "For")), *older]


def award(actor: Character | None, targets: Sequence[Character], amounts: Mapping[str, int], reason: str = "") -> None:
    def pay(sheet: Any) -> Step[Any]:
        rules, step = runtime.rules_for(sheet), Step(sheet)
        for word, amount in amounts.items():
            what = choose(word, rules.awards, f"award for {sheet.name}", aliases={"experience": "xp"})
            if amount < 0:
                action.sheet(people.by_id(sheet.id), Right.STAFF)
                step = step.then(allowances.deduct, rules, what, -amount)
                continue
            if ration := fair_play.ration_for(action, step.state):
                step = replace(step, state=rewards.charge_loan(step.state, ration, what, positive(amount)))
            step = step.then(rules.award, what, positive(amount))
        return step.telling(sheet.told(f"{action.actor_name}'s reason: {reason}")) if reason else step

    with act(actor, "xp/award", reason) as action:
        groups.apply_to_each(action, targets, Right.RUN, pay)


def buy(actor: Character | None, target: Character, text: str) -> None:
    with act(actor, "xp/buy", text) as action:
        sheet = action.sheet(target, Right.PLAY)
        if actor != target:
            action.sheet(target, Right.STAFF)
        is_own_word = action.standing.staff or not sheet.is_approved_player
        step = _purchase(sheet, text, None if is_own_word else action.now)
        charts, reviewed = runtime.rules_for(sheet).charts, runtime.rulebook().game.reviewed_spends
        if is_own_word or not any(advancement.needs_review(charts, key, reviewed) for key, _ in _edits(sheet, text)):
            action.apply(step)
            action.follow_up()
        else:
            _ask_to_buy(action, sheet, step.state, text)


def refund(actor: Character | None, target: Character, text: str) -> None:
    with act(actor, "xp/refund", text) as action:
        sheet = action.sheet(target, Right.STAFF)
        for key, value in _edits(sheet, text):
            sheet = action.apply(advancement.refund(sheet, runtime.rules_for(sheet), key, value))
        action.follow_up()


def _ask_to_buy(action: Action, sheet: Sheet, bought: Sheet, text: str) -> None:
    waiting, name, cost = requests.of(sheet.id, Spend.topic), _in_words(sheet, bought), sheet.xp - bought.xp
    if same := next((each for each in waiting if each.name == name), None):
        raise Refusal(f"That is request {same.number} already.")
    if (promised := sum(each.terms["cost"] for each in waiting)) + cost > sheet.xp:
        raise Refusal(f"That takes {cost} XP, and {promised} of your XP {sheet.xp} is in requests that are waiting.")
    requests.file(action, sheet, Spend.topic, name, {"text": text, "cost": cost})
    action.tell(sheet.told("This game has staff approve that. Nothing is spent until they do.", "quiet"))


def _edits(sheet: Sheet, text: str) -> list[tuple[str, str]]:
    charts = runtime.rules_for(sheet).charts
    return editing.read_edits(text, charts) if "=" in text else [(editing.find_key(text, charts), "")]


def _purchase(sheet: Sheet, text: str, now: float | None) -> Step[Any]:
    """With no time, there is no wait between raises."""
    rules, step = runtime.rules_for(sheet), Step(sheet)
    for key, value in _edits(sheet, text):
        step = step.then(advancement.buy, rules, key, value)
    return (
        step if now is None else advancement.paced(step, sheet, rules.charts, runtime.rulebook().game.raise_days, now)
    )


def _in_words(before: Sheet, after: Sheet) -> str:
    charts = runtime.rules_for(before).charts
    raised = [
        f"{charts.name_of(key)} {before[key]} to {after[key]}" for key in after.traits if after[key] != before[key]
    ]
    raised += [f"the Specialty {each.name}" for each in after.specialties if each not in before.specialties]
    return f"{listed(raised)}, for {before.xp - after.xp} XP"


def _price(kind: Kind) -> str:
    if kind.high == 1:
        return f"about {kind.xp} XP each. info <name> has its price"
    each = f"{kind.xp} XP times the current rating" if kind.xp_times_rating else f"{kind.xp} XP a dot"
    return each if kind.xp_new is None else f"{kind.xp_new} XP for the first dot, then {each}"
