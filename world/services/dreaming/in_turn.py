"""Turning a cantrip or an Unleashing into a fighter's declared action."""

from dataclasses import replace

from ...mechanics.dreaming.cast_draft import Bunk
from ...mechanics.dreaming.combat import declaring, magic
from ...mechanics.dreaming.combat.combatant import Combatant
from ...mechanics.dreaming.combat.rules import DreamingCombat
from ...mechanics.dreaming.combat.state import Action as Declared
from ...mechanics.dreaming.combat.state import Terms
from ..fights import loading, turns
from ..fights.record import fight_of
from ..kernel.action import Action


def is_fighting(character: int) -> bool:
    record = fight_of(character)
    return record is not None and bool(record.state.get("round"))


def duel_terms(character: int) -> Terms | None:
    record = fight_of(character)
    duel = getattr(loading.read(record).arena.fight, "duel", None) if record else None
    return duel.terms if duel else None


def require_turn(character: int, what: str) -> None:
    """For whatever must know before it rolls."""
    if record := fight_of(character):
        turns.require_turn(loading.read(record), character, f"you {what} on your turn")


def declare(action: Action, character: int, declared: Declared, what: str = "") -> None:
    require_turn(character, what or declared.move)
    record = fight_of(character)
    assert record is not None
    with loading.editing(action, record) as live:
        assert isinstance(live.rules, DreamingCombat)
        declaring.declare(Combatant(live.rules, live.arena, live.arena.fighter(character)), declared).perform()
        live.record = replace(live.record, timeouts=0, dormant=False, stop_votes=(), last_move="")


def rule_on_bunk(action: Action, character: int, level: int) -> Bunk | None:
    """The declared bunk as it was, if there is one."""
    record = fight_of(character)
    if record is None or not magic.rule_on_bunk(loading.read(record).arena.fighter(character), level):
        return None
    with loading.editing(action, record) as live:
        return magic.rule_on_bunk(live.arena.fighter(character), level)
