"""A player's breaking point: the saved draft, and rolling it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...mechanics.effects.in_force import require_free
from ...mechanics.errors import Refusal
from ...mechanics.lost import breaking_point, breaking_point_pages
from ...mechanics.lost.breaking_point import BreakingPoint
from ...mechanics.lost.breaking_point_draft import (
    Draft,
    amended,
    answering,
    build,
    renamed,
    require_fair,
    without_secrets,
)
from ...mechanics.lost.breaking_point_odds import Chances, chances
from ...mechanics.lost.ruleset import Lost
from ...mechanics.lost.sheet import LostSheet, is_a
from ...mechanics.names import Names
from ...mechanics.pages import Page, Text, hint
from ...mechanics.prose import counted
from ...mechanics.rewards import Ration
from ...mechanics.words import fold, quoted
from ..kernel import drafts, fair_play, records, runtime
from ..kernel.access import Right, Standing, look_at, rules_of
from ..kernel.action import Action, act
from ..kernel.people import Character
from .calls import Call

KIND = "bp"
CALL = "call"
REPEAT_WINDOW = 0.3
"""Seconds within which a second bare `bp/roll` is taken for a double Enter."""


@dataclass(frozen=True)
class Saved:
    draft: Draft
    call: int | None = None
    """The call that these fields add to. They never carry over to another."""


@dataclass(frozen=True)
class Pending:
    """The next breaking point that a character would roll."""

    sheet: LostSheet
    rules: Lost
    calls: list[Call]
    own: Draft

    @property
    def call(self) -> Call | None:
        return self.calls[0] if self.calls else None

    @property
    def has_pool(self) -> bool:
        return bool(self.call or self.own.pool)

    def point(self) -> BreakingPoint:
        if self.call:
            return answering(self.sheet, self.rules, self.call.draft, self.own)
        return build(self.sheet, self.rules, self.own)

    def require_fair(self) -> None:
        require_fair(self.sheet, self.rules, self.call.draft if self.call else None, self.own)


@dataclass(frozen=True)
class Outlook:
    """The builder, for a client that draws its own."""

    own: Draft
    call: int
    """0 for one of their own."""
    called_by: str
    pools: Page
    chances: Chances | None
    triggers: Mapping[str, str]


def pending(sheet: LostSheet, fields: Mapping[str, str] | None = None) -> Pending:
    rules = rules_of(Lost, sheet)
    fields = dict(fields or {})
    calls = _with_first(_rollable(sheet.id), fields.pop(CALL, ""))
    saved = drafts.read(sheet.id, KIND, Saved)
    own = saved.draft if saved and saved.call == (calls[0].id if calls else None) else Draft()
    return Pending(sheet, rules, calls, amended(renamed(own, Names(rules.charts)), fields))


def _with_first(calls: list[Call], named: str) -> list[Call]:
    """`call=7` is that one or nothing; `call=none` is their own or nothing."""
    if fold(named) == "none" and calls:
        raise Refusal(f"{calls[0].caller_name} has just called a breaking point, which comes first. Yours is kept.")
    if fold(named) in ("", "none"):
        return calls
    if not any(str(each.id) == named.lstrip("#") for each in calls):
        raise Refusal(f"Call {quoted(named)} is not waiting for you. 'bp' shows the next.")
    return sorted(calls, key=lambda each: str(each.id) != named.lstrip("#"))


def show(actor: Character, target: Character) -> Page:
    actor.ndb.changeling_rolled_at = None
    waiting = pending(look_at(actor, target))
    with_secrets = actor != target and (waiting.call is None or waiting.call.is_open_to(Standing(actor)))
    return _page(waiting, with_secrets=with_secrets, whole=True)


def outlook(actor: Character) -> Outlook | None:
    """None for a character who has no Clarity to lose."""
    sheet = look_at(actor, actor)
    if not isinstance(sheet, LostSheet) or not is_a(sheet, rules_of(Lost, sheet), "clarity"):
        return None
    waiting = pending(sheet)
    rules, called_by = waiting.rules, waiting.call.caller_name if waiting.call else ""
    call = waiting.call.id if waiting.call else 0
    triggers = {key: trigger.text for key, trigger in rules.charts.triggers.items()}
    try:
        point = without_secrets(waiting.point())
    except Refusal as refusal:
        return Outlook(waiting.own, call, called_by, [Text(str(refusal), "prompt")], None, triggers)
    pools = breaking_point_pages.pools(sheet, rules, point, has_pool=waiting.has_pool)
    return Outlook(
        waiting.own, call, called_by, [pools], chances(sheet, rules, point) if waiting.has_pool else None, triggers
    )


def set_fields(actor: Character, fields: Mapping[str, str]) -> Page:
    waiting = pending(look_at(actor, actor), fields)
    if not Standing(actor).staff:
        waiting.require_fair()
    actor.ndb.changeling_rolled_at = None
    page = _page(waiting, with_secrets=False, whole=False)
    drafts.save(actor.id, KIND, Saved(waiting.own, waiting.call.id if waiting.call else None))
    return page


def clear(actor: Character) -> Page:
    waiting = pending(look_at(actor, actor))
    drafts.clear(actor.id, KIND)
    remains = " The storyteller's call remains; only they can cancel it." if waiting.call else ""
    return [Text(f"Your breaking point draft is cleared.{remains}")]


def roll(actor: Character | None, target: Character, fields: Mapping[str, str] | None = None) -> None:
    with act(actor, "bp/roll") as action:
        waiting = pending(action.sheet(target, Right.PLAY), fields)
        if not waiting.has_pool:
            raise Refusal("No pool is set, so there is nothing to roll. Set the severity first: bp/set pool=4")
        if not fields and 0 <= action.now - (target.ndb.changeling_rolled_at or 0) < REPEAT_WINDOW:
            raise Refusal("That looks like bp/roll sent twice. 'bp' shows the next breaking point.")
        if not action.standing.staff:
            waiting.require_fair()
        _resolve(action, waiting)
    target.ndb.changeling_rolled_at = action.now


def waive(actor: Character, target: Character) -> None:
    """The next call; or, with none, one that they would have rolled for themselves."""
    with act(actor, "bp/waive") as action:
        waiting = pending(action.sheet(target, Right.PLAY))
        if not waiting.has_pool:
            raise Refusal("No breaking point is waiting. Set one with bp/set, or wait for a call.")
        trigger = waiting.rules.charts.triggers.get(fold((waiting.call.draft if waiting.call else waiting.own).pool))
        action.apply(breaking_point.waive(waiting.sheet, waiting.rules, suffered=bool(trigger and trigger.suffered)))
        if waiting.call:
            action.close(waiting.call)
        else:
            action.use_draft(waiting.sheet.id, KIND, Saved(waiting.own))


def inflict(actor: Character | None, target: Character, fields: Mapping[str, str]) -> None:
    """Roll one that has no draft and no call behind it."""
    with act(actor, "bp/roll", fields["pool"]) as action:
        sheet = action.sheet(target, Right.PLAY)
        rules = rules_of(Lost, sheet)
        _suffer(action, sheet, build(sheet, rules, amended(Draft(), fields)), fair_play.ration_for(action, sheet))


def force(actor: Character | None, targets: Sequence[Character]) -> None:
    """Roll each target's next call for them, an entry each, so that one can be undone alone."""
    standing = Standing(actor)
    standing.require_storyteller("force a breaking point")
    owing = [target for target in targets if _rollable(look_at(actor, target, Right.RUN).id)]
    if not owing:
        raise Refusal(
            "No call is waiting for them that can be rolled. See bp/calls, or make one: bp/call <name>=pool=4"
        )
    for target in owing:
        with act(actor, "bp/force") as action:
            sheet = action.sheet(target, Right.RUN)
            action.tell(sheet.told(f"{action.actor_name} rolls for {sheet.name}."))
            _resolve(action, pending(sheet))


def guide(word: str = "") -> Page:
    return breaking_point_pages.guide_page(runtime.ruleset(Lost.key), fold(word))


def _rollable(character: int) -> list[Call]:
    """One that the game's data has spoilt waits to be amended, and holds up no other."""
    return [call for call in records.involving(Call, character) if not call.flaw()]


def _suffer(action: Action, sheet: LostSheet, point: BreakingPoint, ration: Ration | None) -> None:
    action.apply(breaking_point.suffer(sheet, rules_of(Lost, sheet), point, action.dice, ration))
    if ration:
        fair_play.ration_gains(action, sheet)


def _resolve(action: Action, waiting: Pending) -> None:
    sheet, call, point = waiting.sheet, waiting.call, waiting.point()
    require_free(sheet, waiting.rules.charts, "breaking points")
    action.intent = point.pool.itemised()
    by_staff = call is not None and call.loan is None
    action.staff_secrets = by_staff and not sheet.npc
    _suffer(
        action, sheet, point, None if by_staff else fair_play.ration_for(action, sheet, call.loan if call else None)
    )
    if not call or waiting.own != Draft():
        action.use_draft(sheet.id, KIND, Saved(waiting.own, call.id if call else None))
    if call:
        action.close(call)
    if others := len(waiting.calls[1:]):
        action.tell(
            sheet.told(f"{sheet.name} still owes {counted(others, 'breaking point')}: bp shows the next.", "prompt")
        )


def _page(waiting: Pending, *, with_secrets: bool, whole: bool) -> Page:
    point = waiting.point() if with_secrets else without_secrets(waiting.point())
    sheet, rules, call = waiting.sheet, waiting.rules, waiting.call
    aside = f"call {call.id}, from {call.caller_name}" if call else "draft"
    page = breaking_point_pages.standing(sheet, rules, aside) if whole else []
    page += breaking_point_pages.pools_and_chances(sheet, rules, point, has_pool=waiting.has_pool)
    if others := len(waiting.calls[1:]):
        page.append(Text(f"After this, {counted(others, 'more call')} will be waiting.", "prompt"))
    if not waiting.has_pool:
        return [*page, hint("Set the severity with bp/set pool=4. bp/guide helps you choose it.")]
    return [
        *page,
        hint("bp/roll rolls it. bp/set situational=1 adds a modifier" + ("." if call else "; bp/clear starts again.")),
    ]
