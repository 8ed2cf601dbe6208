"""Clarity and touchstones, outside a breaking point."""

from collections.abc import Callable
from typing import Any

from ...mechanics.events import Step
from ...mechanics.lost import clarity, pages, touchstones
from ...mechanics.lost.ruleset import Lost
from ...mechanics.lost.sheet import LostSheet
from ...mechanics.lost.tracks import Severity
from ...mechanics.pages import Page
from ..characters.resources import positive
from ..kernel import fair_play, runtime
from ..kernel.access import Right, look_at, rules_of
from ..kernel.action import act
from ..kernel.people import Character


def show(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    return pages.clarity_page(sheet, rules_of(Lost, sheet), runtime.now())


def show_touchstones(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    return pages.touchstone_page(sheet, rules_of(Lost, sheet), runtime.now())


def hurt(actor: Character | None, target: Character, amount: int, severity: Severity) -> None:
    _change(actor, "clarity/hurt", target, Right.PLAY, clarity.hurt, positive(amount), severity)


def heal(actor: Character | None, target: Character, amount: int | None, severity: Severity | None) -> None:
    _change(
        actor,
        "clarity/heal",
        target,
        Right.MEND,
        clarity.heal,
        None if amount is None else positive(amount),
        severity,
    )


def add_touchstone(actor: Character | None, target: Character, name: str) -> None:
    _change(actor, "touchstone/add", target, Right.OWN, touchstones.add, name)


def rename_touchstone(actor: Character | None, target: Character, which: str, name: str) -> None:
    _change(actor, "touchstone/rename", target, Right.OWN, touchstones.rename, which, name)


def lose_touchstone(actor: Character | None, target: Character, which: str) -> None:
    _change(actor, "touchstone/lose", target, Right.RUN, touchstones.lose, which)


def replace_touchstone(actor: Character | None, target: Character, which: str, name: str) -> None:
    _change(actor, "touchstone/replace", target, Right.RUN, touchstones.replace_with, which, name)


def visit(actor: Character | None, target: Character, which: str, severity: Severity | None = None) -> None:
    _change(actor, "touchstone/visit", target, Right.PLAY, clarity.visit, which, severity, runtime.now())


def waive_wait(actor: Character | None, target: Character) -> None:
    _change(actor, "touchstone/waive", target, Right.RUN, clarity.waive_wait, runtime.now())


def _change(
    actor: Character | None,
    kind: str,
    target: Character,
    right: Right,
    rule: Callable[..., Step[LostSheet]],
    *args: Any,
) -> None:
    with act(actor, kind, " ".join(str(arg) for arg in args if isinstance(arg, int | str))) as action:
        sheet = action.sheet(target, right)
        rules = rules_of(Lost, sheet)
        clarity.require_clarity(sheet, rules)
        action.apply(rule(sheet, rules, *args))
        if not action.standing.staff:
            fair_play.ration_gains(action, sheet)


def accept_condition(actor: Character | None, target: Character, name: str) -> None:
    with act(actor, "condition/accept", name) as action:
        sheet = action.sheet(target, Right.PLAY)
        overriding = actor != target and action.standing.runs(sheet)
        action.apply(clarity.accept(sheet, rules_of(Lost, sheet), name, overriding=overriding))


def dismiss_condition(actor: Character | None, target: Character) -> None:
    with act(actor, "condition/dismiss") as action:
        sheet = action.sheet(target, Right.MEND)
        rules_of(Lost, sheet)
        action.apply(clarity.dismiss_offer(sheet))
