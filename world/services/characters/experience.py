"""Awarding and spending XP."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...mechanics import advancement, editing, rewards
from ...mechanics.charts import Kind
from ...mechanics.events import Step
from ...mechanics.pages import Facts, Heading, Page, Table, Title, hint
from ...mechanics.words import choose
from ..kernel import fair_play, runtime
from ..kernel.access import Right, look_at
from ..kernel.action import act
from ..kernel.people import Character
from . import groups
from .resources import positive


def show(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    rules = runtime.rules_for(sheet)
    prices = [(kind.title, _price(kind)) for kind in rules.charts.kinds.values() if kind.xp is not None]
    if rules.charts.specialty_xp is not None:
        prices.append(("Specialties", f"{rules.charts.specialty_xp} XP each"))
    page: Page = [
        Title(f"{sheet.name}'s experience"),
        Facts([*rules.earnings(sheet), f"Spent {sheet.xp_spent}"]),
    ]
    return page + ([Heading("Prices"), Table(prices), hint("xp/buy <trait> buys its next dot.")] if prices else [])


def award(actor: Character | None, targets: Sequence[Character], amounts: Mapping[str, int], reason: str = "") -> None:
    def pay(sheet: Any) -> Step[Any]:
        rules, step = runtime.rules_for(sheet), Step(sheet)
        for word, amount in amounts.items():
            what = choose(word, rules.awards, f"award for {sheet.name}", aliases={"experience": "xp"})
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
        rules = runtime.rules_for(sheet)
        for key, value in (
            editing.read_edits(text, rules.charts) if "=" in text else [(editing.find_key(text, rules.charts), "")]
        ):
            sheet = action.apply(advancement.buy(sheet, rules, key, value))
        action.follow_up()


def _price(kind: Kind) -> str:
    if kind.high == 1:
        return f"about {kind.xp} XP each. info <name> has its price"
    each = f"{kind.xp} XP times the current rating" if kind.xp_times_rating else f"{kind.xp} XP a dot"
    return each if kind.xp_new is None else f"{kind.xp_new} XP for the first dot, then {each}"
