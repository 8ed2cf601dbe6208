"""Harvesting, frailties, Goblin Debt and Bedlam that gets loose. The rest of being fae is powers."""

from collections.abc import Sequence
from dataclasses import replace

from ...mechanics.effects.active import Effect, including
from ...mechanics.effects.overrides import Lend
from ...mechanics.errors import Refusal
from ...mechanics.lost import frailties, goblin_debt, harvesting
from ...mechanics.lost.resources import gain_beats
from ...mechanics.lost.ruleset import Lost
from ...mechanics.pages import Facts, Page, hint
from ...mechanics.rewards import BEAT, pay
from ...mechanics.rolls import Request
from ..fights.finding import fight_of
from ..kernel import fair_play, people, staging
from ..kernel.access import Right, look_at, rules_of
from ..kernel.action import act
from ..kernel.people import Character
from ..powers import invoking

WILD_BEDLAM = "wild bedlam"


def harvest(actor: Character, source: Character | None, request: Request | None) -> None:
    """With no request, it is a reaping."""
    with act(actor, "harvest" if request else "harvest/reap", request.pool if request else "") as action:
        sheet = action.sheet(actor, Right.PLAY)
        rules, ration = rules_of(Lost, sheet), fair_play.ration_for(action, sheet)
        if source is not None:
            fair_play.require_consent(action, sheet, invoking.bystander(action, actor, source), "invoke")
        with action.staging(actor) as stage:
            if request:
                harvesting.harvest(stage, rules, sheet.id, request, source.id if source else None, ration)
            else:
                harvesting.reap(stage, rules, sheet.id, source.id if source else None, ration)


def show_frailties(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    return frailties.page(sheet, rules_of(Lost, sheet))


def add_frailty(actor: Character, target: Character, text: str) -> None:
    with act(actor, "frailty/add", text) as action:
        sheet = action.sheet(target, Right.OWN if actor == target else Right.STAFF)
        action.apply(frailties.add(sheet, rules_of(Lost, sheet), text))


def defy_frailty(actor: Character, target: Character, word: str) -> None:
    with act(actor, "frailty/defy", word) as action:
        sheet = action.sheet(target, Right.PLAY)
        action.apply(frailties.defy(sheet, rules_of(Lost, sheet), word))


def show_debt(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    prices = rules_of(Lost, sheet).charts.fae.debt
    return [
        Facts([goblin_debt.reading(sheet)]),
        hint(
            f"The storyteller spends it: {prices.die} for a die, {prices.condition} for a Condition or a Tilt, and "
            f"{prices.persistent} for a Persistent one. At {prices.limit}, you are a Hedge Denizen."
        ),
    ]


def shift_debt(actor: Character, targets: Sequence[Character], amount: int) -> None:
    with act(actor, "debt/add", str(amount)) as action:
        for target in targets:
            sheet = action.sheet(target, Right.GRANT)
            if not amount or (amount < 0 and not getattr(sheet, "goblin_debt", 0)):
                raise Refusal(f"That would change nothing for {sheet.name}.")
            action.apply(goblin_debt.shift(sheet, rules_of(Lost, sheet), amount))


def spend_debt(actor: Character, target: Character, on: int | str) -> None:
    """On dice, or on a Condition."""
    with act(actor, "debt/spend", str(on)) as action:
        sheet = action.sheet(target, Right.RUN)
        rules = rules_of(Lost, sheet)
        action.apply(
            goblin_debt.take_dice(sheet, rules, on)
            if isinstance(on, int)
            else goblin_debt.take_condition(sheet, rules, on)
        )


def bedlam(actor: Character, user: Character, order: invoking.Order) -> None:
    """On all who are there, unless the order names some."""
    with act(actor, "bedlam", order.options) as action:
        sheet = action.sheet(user, Right.RUN if order.power == WILD_BEDLAM else Right.PLAY)
        rules_of(Lost, sheet)
        if fight := fight_of(sheet.id):
            ids = [id for id in fight.parties() if id != sheet.id and action.peek(id).in_fight]
        else:
            ids = [id for id in staging.company(action, sheet.id, to_harm=False) if not action.peek(id).in_fight]
        targets = order.targets or [*filter(None, map(people.by_id, ids))]
        if not targets:
            raise Refusal("Nobody is here for Bedlam to reach.")
        if order.power == WILD_BEDLAM:
            loosed = Effect(key=WILD_BEDLAM, kind="power", unit="scene", hostile=True, does=(Lend(lend=WILD_BEDLAM),))
            action.put(replace(sheet, effects=including(sheet.effects, loosed)))
        invoking.invoke(actor, user, replace(order, targets=targets))
        if order.power == WILD_BEDLAM:
            sheet = action.peek(sheet.id)
            action.apply(pay(sheet, fair_play.ration_for(action, sheet), "Bedlam", BEAT, gain_beats))
