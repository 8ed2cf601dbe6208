"""Plain rolls, and their odds."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ...mechanics.errors import Refusal
from ...mechanics.pages import Page
from ...mechanics.rolls import Check, Request, Secrecy, announce
from ...mechanics.sheet import Sheet
from ..kernel import runtime, sheet_store
from ..kernel.access import Right, look_at
from ..kernel.action import Action, act
from ..kernel.people import Character, Room


def options_for(character: Character) -> dict[str, str]:
    """The switches of `roll` that belong to this character's ruleset."""
    return sheet_store.rules_of(character).roll_options


def odds(actor: Character, target: Character, request: Request) -> Page:
    sheet = look_at(actor, target)
    return runtime.rules_for(sheet).prepare_roll(sheet, replace(request, involuntary=True)).odds()


def roll(
    actor: Character | None, target: Character, request: Request, secrecy: Secrecy | None = None, room: Room = None
) -> int:
    """Returns the successes. `room` is that of a scene that they are in from afar."""
    with act(actor, "roll", request.pool) as action:
        if room is not None:
            action.room = room
        check = prepare(action, action.sheet(target, Right.PLAY), request)
        result = check.roll(action.dice)
        action.tell(*announce(check.sheet, result, request.purpose, secrecy or Secrecy()))
        action.tell(*(check.sheet.told(words, "quiet") for words in [check.on_offer()] if words))
        return result.successes


def initiative(actor: Character, targets: Sequence[Character], bonus: int = 0) -> None:
    with act(actor, "roll/init") as action:
        for target in targets:
            sheet = action.sheet(target, Right.PLAY)
            if sheet.in_fight:
                raise Refusal(f"{sheet.name} is in a fight, which has rolled it already. 'combat' shows the order.")
            action.tell(*runtime.rules_for(sheet).initiative(sheet, action.dice, bonus))


def prepare(
    action: Action, sheet: Sheet, request: Request, *, consented: bool = False, facing: Sheet | None = None
) -> Check[Any]:
    """Check the roll and pay for it."""
    on_behalf = not consented and not action.standing.is_owner(sheet)
    if on_behalf and action.actor and not sheet.npc:
        action.tell(sheet.told(f"{action.actor_name} rolls for {sheet.name}."))
    check = runtime.rules_for(sheet).prepare_roll(sheet, replace(request, involuntary=on_behalf), facing)
    action.apply(check.pay())
    return check
