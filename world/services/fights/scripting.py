"""A fight as a game's own code sees it, and moves that such code chooses."""

from dataclasses import dataclass
from typing import Any

from evennia.utils import logger

from ...mechanics.errors import Refusal
from ...mechanics.fights import engine
from ...mechanics.fights.state import Intent
from ..kernel import outages, outcomes, people
from ..kernel.access import Right
from ..kernel.action import act
from ..kernel.people import Character
from . import finding, loading, turns
from .record import fight_of


@dataclass(frozen=True)
class Move:
    name: str
    targets: tuple[Character, ...] = ()
    options: str = ""


@dataclass(frozen=True, kw_only=True)
class Fight:
    """As it stood for one fighter, at one moment."""

    number: int
    round: int
    allies: tuple[Character, ...]
    enemies: tuple[Character, ...]
    """Those still in it, and on their feet."""
    awaited: tuple[Character, ...]
    moves: tuple[Move, ...]
    """Those that are legal now."""


def seen_by(character: Character) -> Fight | None:
    record = fight_of(character.id)
    if record is None:
        return None
    live = loading.read(record)
    side = live.arena.fighter(character.id).side
    others = [each for each in live.rules.active(live.arena) if each.id != character.id]
    legal = engine.legal(live.rules, live.arena, character.id)
    return Fight(
        number=record.id,
        round=live.arena.fight.round,
        allies=_characters(each.id for each in others if each.side == side),
        enemies=_characters(each.id for each in others if each.side != side),
        awaited=_characters(record.awaited),
        moves=tuple(Move(intent.move, _characters(intent.targets), intent.words) for intent in legal),
    )


def make(actor: Character | None, fighter: Character, move: Move) -> None:
    with act(actor, "combat/move", f"{move.name} {move.options}"[:200]) as action:
        sheet = action.sheet(fighter, Right.PLAY)
        with loading.editing(action, finding.own_fight(fighter)) as live:
            if not set(people.ids(move.targets)) <= set(live.record.fighters):
                raise Refusal(f"{sheet.name} can aim a move only at somebody who is in the fight.")
            intent = Intent(finding.move_named(live, move.name), people.ids(move.targets), move.options)
            turns.play(action, live, fighter, intent)


def let_choose(npc: Character) -> bool:
    """Whether its own code has moved for it. If that fails, its tactics keep the fight going."""
    choose = outcomes.hook_of(npc, "choose_move")
    try:
        move = choose(seen_by(npc)) if choose else None
        if move is not None:
            make(None, npc, move)
    except outages.Outage:
        raise
    except Exception:  # noqa: BLE001 - a host's code can raise anything
        logger.log_trace(f"choose_move of #{npc.id} failed, so it follows its tactics.")
        return False
    return move is not None


def _characters(ids: Any) -> tuple[Character, ...]:
    return tuple(filter(None, map(people.by_id, ids)))
