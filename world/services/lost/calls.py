"""A storyteller's call for a breaking point, which waits until it is rolled or cancelled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import Audience, note, only
from ...mechanics.gauges import Owed
from ...mechanics.lost import breaking_point_pages as pages
from ...mechanics.lost.breaking_point import BreakingPoint, attack_pool
from ...mechanics.lost.breaking_point_draft import Draft, amended, build, names_exist, renamed, without_secrets
from ...mechanics.lost.events import TriggerMet
from ...mechanics.lost.ruleset import Lost
from ...mechanics.lost.sheet import LostSheet, clarity_reading, is_a
from ...mechanics.names import Names
from ...mechanics.pages import Heading, Page, Table, Text, Title, hint
from ...mechanics.prose import listed
from ..kernel import drafts, fair_play, people, records, runtime, sheet_store
from ..kernel.access import Right, Standing, look_at, rules_of
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.records import Record

QUEUE_LIMIT = 20
_STACKING = ("situational", "hidden")


@dataclass(frozen=True, kw_only=True)
class Call(Record):
    kind = "call"
    called = True

    target: int
    caller_name: str
    draft: Draft
    loan: int | None = None
    """The scene whose lent storyteller made it. Any other call is staff's."""

    def with_names(self, names: Mapping[str, Names]) -> Self:
        return replace(self, draft=renamed(self.draft, names[Lost.key]))

    def flaw(self) -> str:
        is_whole = names_exist(runtime.ruleset(Lost.key), self.draft)
        return "" if is_whole else "it names a trigger, a situation or a trait that the game no longer has"

    def is_open_to(self, standing: Standing) -> bool:
        """Whether a storyteller of its target may read its hidden terms, and change it."""
        return (
            standing.staff or people.is_npc(people.by_id(self.target)) or self.loan == getattr(standing.scene, "id", 0)
        )

    def parties(self) -> tuple[int, ...]:
        return (self.target,)

    @classmethod
    def arise_from(cls, action: Action) -> None:
        _raise_triggered(action)

    def owed_by(self, character: int) -> Owed | None:
        what = f"a breaking point from {self.caller_name} (call {self.id})"
        if flaw := self.flaw():
            return Owed(f"{what}, once a storyteller amends it, since {flaw}")
        return Owed(f"{what}: bp, then bp/roll", (f"bp/roll call={self.id}",))


@dataclass(frozen=True)
class Terms:
    """What a call asks of everyone, and of some alone. Their own modifiers add to everyone's."""

    shared: Mapping[str, str]
    personal: Mapping[int, Mapping[str, str]] = field(default_factory=dict)

    def laid_over(self, draft: Draft, target: int) -> Draft:
        fields = dict(self.shared)
        for key, value in self.personal.get(target, {}).items():
            stacks = key in _STACKING and value and fields.get(key)
            fields[key] = f"{fields[key]}+{value}" if stacks else value
        return amended(draft, fields)


def preview(actor: Character, targets: Sequence[Character], terms: Terms) -> Page:
    Standing(actor).require_storyteller("preview a call")
    page: Page = [Title("If you call this", "nothing has been sent")]
    sheets = [look_at(actor, target, Right.RUN) for target in targets]
    for sheet in (able := _changelings(sheets, terms)):
        rules = rules_of(Lost, sheet)
        point = _checked(sheet, rules, terms.laid_over(Draft(), sheet.id))
        page += [
            Heading(f"{sheet.name}, {clarity_reading(sheet, rules)}"),
            Text(pages.attack_line(sheet, rules, point)),
            pages.odds_facts(sheet, rules, point),
        ]
    if passed := [each.name for each in sheets if each not in able]:
        page.append(Text(_passed_over(passed), "prompt"))
    return [*page, hint("The same line with bp/call sends it.")]


def call(actor: Character | None, targets: Sequence[Character], terms: Terms) -> None:
    with act(actor, "bp/call") as action:
        action.standing.require_storyteller("call a breaking point")
        action.room = actor.location if actor else targets[0].location
        sheets = [action.peek(target.id) for target in targets]
        for sheet in sheets:
            action.standing.require(sheet, Right.RUN)
            fair_play.require_in_play(action, sheet)
        for sheet in _changelings(sheets, terms):
            if len(records.involving(Call, sheet.id)) >= QUEUE_LIMIT:
                raise Refusal(
                    f"{sheet.name} already owes {QUEUE_LIMIT} calls, which is the limit. Force or cancel some."
                )
            _put(action, action.involve(sheet.id), terms.laid_over(Draft(), sheet.id), action.actor_name)
        if passed := [each.name for each in sheets if each.id not in action.subjects]:
            action.tell(note(Audience(people=(actor.id,) if actor else ()), _passed_over(passed), "prompt"))


def _passed_over(names: Sequence[str]) -> str:
    return f"Passed over, as having no Clarity to lose: {listed(names)}."


def amend(actor: Character | None, calls: Sequence[Call], terms: Terms) -> None:
    with act(actor, "bp/amend") as action:
        for old in calls:
            sheet = _target_of(action, old)
            rules = rules_of(Lost, sheet)
            new = replace(old, draft=terms.laid_over(old.draft, sheet.id))
            point = _checked(sheet, rules, new.draft)
            if new == old:
                raise Refusal(f"Call {old.id} already says that.")
            action.save(replace(new, loan=_loan(action, sheet)))
            if replace(new.draft, hidden="") != replace(old.draft, hidden=""):
                # What the player added was measured against the old terms.
                if own := drafts.of(sheet.id).get("bp"):
                    action.use_draft(sheet.id, "bp", own)
                words = f"{action.actor_name} amends {sheet.name}'s call {old.id}{_terms_text(sheet, rules, point)}"
                action.tell(note(only(sheet.id), words, "prompt"))
            _tell_secrets(action, sheet, rules, point, always=new.draft.hidden != old.draft.hidden)


def cancel(actor: Character | None, calls: Sequence[Call]) -> None:
    with act(actor, "bp/cancel") as action:
        for each in calls:
            sheet = _target_of(action, each)
            action.close(each)
            action.tell(sheet.told(f"{action.actor_name} cancels {sheet.name}'s breaking point (call {each.id})."))


def numbered(actor: Character, number: int) -> Call:
    Standing(actor).require_storyteller("change a call")
    found = records.get(Call, number)
    if found is None or not found.open:
        raise Refusal(f"There is no call {number} waiting. bp/calls lists them.")
    if target := people.by_id(found.target):
        look_at(actor, target, Right.RUN)
    return found


def sole_calls(actor: Character, targets: Sequence[Character]) -> list[Call]:
    """The one call that each of them owes, if any."""
    found = []
    for target in targets:
        sheet = look_at(actor, target, Right.RUN)
        owed = records.involving(Call, sheet.id)
        if len(owed) > 1:
            raise Refusal(
                f"{sheet.name} owes calls {listed(str(each.id) for each in owed)}. Give the call's number instead."
            )
        found += owed
    if not found:
        raise Refusal("No call is waiting for them. bp/calls lists those that are.")
    return found


def show_waiting(actor: Character) -> Page:
    standing = Standing(actor)
    standing.require_storyteller("list the waiting calls")
    rows = []
    for each in records.all_open(Call):
        character = people.by_id(each.target)
        if character and standing.runs(sheet := sheet_store.read(character)):
            known = each.draft if each.is_open_to(standing) else replace(each.draft, hidden="")
            terms = " ".join(f"{key}={value}" for key, value in vars(known).items() if value)
            flaw = f" (amend or cancel it: {each.flaw()})" * bool(each.flaw())
            rows.append((str(each.id), sheet.name, each.caller_name, terms + flaw))
    if not rows:
        return [Text("No calls are waiting.")]
    return [
        Title("Waiting calls"),
        Table(rows, ("Call", "For", "From", "Terms")),
        hint("bp/force, bp/amend or bp/cancel."),
    ]


def _raise_triggered(action: Action) -> None:
    """Call the breaking points that the action's own events amount to."""
    for at, event in [(at, event) for at, event in enumerate(action.events) if isinstance(event, TriggerMet)]:
        action.events[at] = note(event.audience, event.words)
        sheet = action.involve(event.who)
        is_known = event.trigger.isdecimal() or event.trigger in rules_of(Lost, sheet).charts.triggers
        if is_known:
            _put(action, sheet, Draft(pool=event.trigger), "the Wyrd")


def _put(action: Action, sheet: LostSheet, draft: Draft, caller_name: str) -> None:
    rules = rules_of(Lost, sheet)
    point = _checked(sheet, rules, draft)
    saved = action.save(Call(target=sheet.id, caller_name=caller_name, draft=draft, loan=_loan(action, sheet)))
    words = f"{sheet.name} owes a breaking point, called by {caller_name} (call {saved.id})"
    action.tell(note(only(sheet.id), f"{words}{_terms_text(sheet, rules, point)} See bp, then bp/roll.", "prompt"))
    _tell_secrets(action, sheet, rules, point)


def _terms_text(sheet: LostSheet, rules: Lost, point: BreakingPoint) -> str:
    reason = f": {point.reason.rstrip('.')}" if point.reason else ""
    return f"{reason}. Clarity attack: {pages.attack_line(sheet, rules, without_secrets(point))}."


def _tell_secrets(action: Action, sheet: LostSheet, rules: Lost, point: BreakingPoint, *, always: bool = False) -> None:
    if always or point.pool.has_secrets:
        words = f"Unknown to {sheet.name}, it is {pages.attack_line(sheet, rules, point)}."
        action.tell(note(Audience(about=(sheet.id,)), words, "quiet"))


def _checked(sheet: LostSheet, rules: Lost, draft: Draft) -> BreakingPoint:
    if not draft.pool:
        raise Refusal("A call needs a severity, such as pool=4 or a trigger from bp/guide.")
    point = build(sheet, rules, draft)
    attack_pool(sheet, rules, point)
    return point


def _target_of(action: Action, call: Call) -> LostSheet:
    action.standing.require(action.peek(call.target), Right.RUN)
    if not call.is_open_to(action.standing):
        raise NotAllowed(f"Call {call.id} is from {call.caller_name}, so only staff can change it. bp/force rolls it.")
    return action.involve(call.target)


def _loan(action: Action, sheet: LostSheet) -> int | None:
    scene = action.standing.scene
    return scene.id if scene and action.standing.borrows(sheet) else None


def _changelings(sheets: Sequence[LostSheet], terms: Terms) -> Sequence[LostSheet]:
    """A call to a group passes over those with no Clarity to lose."""
    if terms.personal.keys() - {sheet.id for sheet in sheets}:
        raise Refusal("You gave terms for somebody who is not in the call. Add them before the first =.")
    rules = runtime.ruleset(Lost.key)
    able = [sheet for sheet in sheets if isinstance(sheet, LostSheet) and is_a(sheet, rules, "clarity")]
    return able or sheets
