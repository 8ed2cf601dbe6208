"""A storyteller's veto of an attack whose pose makes no sense."""

from ...mechanics.errors import Refusal
from ...mechanics.events import ROOM, note
from ...mechanics.skirmish.fight import veto
from ...mechanics.skirmish.ruleset import Skirmish
from ...mechanics.skirmish.sheet import plight
from ...mechanics.words import free_text
from ..fights import loading
from ..fights.record import fight_of
from ..kernel.access import Right, rules_of
from ..kernel.action import Action, act
from ..kernel.people import Character


def veto_attack(actor: Character | None, attacker: Character, reason: str = "") -> None:
    with act(actor, "veto", reason) as action:
        sheet = action.sheet(attacker, Right.RUN)
        rules = rules_of(Skirmish, sheet)
        reason = free_text(reason, "reason")
        ending = f": {reason}" if reason else "."
        action.tell(note(ROOM, f"{action.actor_name} vetoes {sheet.name}'s attack{ending}", "prompt"))
        if record := fight_of(sheet.id):
            with loading.editing(action, record) as live:
                is_void = veto.void_pending(live.arena, sheet.id)
            if is_void:
                return
        _take_back(action, rules, sheet.id)


def _take_back(action: Action, rules: Skirmish, attacker: int) -> None:
    target = action.involve(veto.last_blow(action.peek(attacker)).target)
    if target.ruleset != rules.key:
        raise Refusal(f"{target.name} no longer has a Skirmish sheet, so there is no wound to take back.")
    with action.staging() as stage:
        veto.take_back(stage, rules, action.peek(attacker))
    if record := fight_of(target.id):
        with loading.editing(action, record) as live:
            veto.restore_progress(live.arena, attacker, target.id)
    elif plight(target, rules) and not plight(action.peek(target.id), rules):
        action.tell(note(ROOM, f"{target.name} is up again. combat/start takes the fight up anew.", "prompt"))
