"""Harm and healing by command, in any ruleset."""

from ..mechanics.pages import Page
from . import runtime
from .access import Right, look_at
from .action import act
from .people import Character
from .resources import positive


def show(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    return runtime.rules_for(sheet).health_page(sheet, runtime.now())


def hurt(actor: Character | None, target: Character, amount: int, kind: str) -> None:
    with act(actor, "hurt", f"{amount} {kind}") as action:
        sheet = action.sheet(target, Right.PLAY)
        action.apply(runtime.rules_for(sheet).hurt(sheet, positive(amount), kind, action.dice))


def heal(actor: Character | None, target: Character, amount: int | None, kind: str = "") -> None:
    with act(actor, "heal", f"{amount or 'all'} {kind}") as action:
        sheet = action.sheet(target, Right.MEND)
        action.apply(runtime.rules_for(sheet).heal(sheet, None if amount is None else positive(amount), kind))
