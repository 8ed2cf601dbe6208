"""What `combat` shows."""

from collections.abc import Collection

from ..npcs import forms
from ..pages import Heading, Page, Table, Text, hint
from ..prose import counted
from . import engine
from .engine import AnyArena, Rules
from .state import Fighter, distance


def roster(
    rules: Rules, arena: AnyArena, viewer: int | None, overseen: Collection[int], sees_the_fae: bool = False
) -> Page:
    """`overseen` are those whose sheets the viewer may see."""
    me = next((fighter for fighter in arena.fighters if fighter.id == viewer and not fighter.out), None)
    awaited = {prompt.who for prompt in engine.waiting(rules, arena)}
    order = dict(rules.order(arena)) if arena.fight.round else {}
    order |= {fighter.id: "" for fighter in arena.fighters if fighter.id not in order}
    rows = []
    for id, initiative in order.items():
        fighter = arena.fighter(id)
        state = _state(rules, arena, fighter, me, id in overseen, sees_the_fae)
        # A long name, twice over, leaves no room for the state.
        is_alone = all(other is fighter or other.side != fighter.side for other in arena.fighters)
        side = "own" if is_alone and fighter.side == fighter.name else fighter.side
        rows.append(("now" if id in awaited else "", initiative, fighter.name, side, ", ".join(state)))
    return [Table(rows, ("Turn", "Init", "Name", "Side", "State"))]


def _state(
    rules: Rules, arena: AnyArena, fighter: Fighter, me: Fighter | None, overseen: bool, sees_the_fae: bool
) -> list[str]:
    if fighter.out:
        return [fighter.out]
    if me and me is not fighter and not overseen and not rules.notices(arena, me, fighter):
        return ["unseen"]
    state = rules.visible_state(arena, fighter)
    if sees_the_fae or overseen:
        state += rules.fae_state(arena, fighter)
    if me and distance(me, fighter):
        state.append(f"{counted(distance(me, fighter), rules.unit.removesuffix('s'), rules.unit)} off")
    elif not me and any(other.position != fighter.position for other in arena.fighters):
        state.append(f"at {fighter.position} {rules.unit}")
    if (size := forms.mob_size(arena.sheets[fighter.id])) > 1:
        state.append(f"{size} of them")
    if fighter.leaving:
        state.append("surrendering" if fighter.leaving == "surrender" else "trying to leave")
    if fighter.modifier:
        state.append(f"next roll {fighter.modifier:+}")
    return state + (rules.private_state(arena, fighter) if overseen else [])


def menu(rules: Rules, arena: AnyArena, who: int, prefix: str = "combat/") -> Page:
    """What that fighter can type now."""
    names = dict.fromkeys(intent.move for intent in engine.legal(rules, arena, who))
    if not names:
        return []
    rows = [(f"{prefix}{name} {rules.moves[name].usage}".strip(), rules.moves[name].summary) for name in names]
    return [Heading(f"{arena.fighter(who).name} can"), Table(rows)]


def all_moves(rules: Rules) -> Page:
    rows = [(f"combat/{name} {move.usage}".strip(), move.summary) for name, move in rules.moves.items()]
    return [Table(rows), hint("Add a pose to any move after a colon. combat/odds <move> previews one.")]


def awaiting(rules: Rules, arena: AnyArena) -> Page:
    if not arena.fight.round:
        return [Text("It begins when a second side arrives: combat/join.", "prompt")]
    return [Text(engine.describe_waiting(rules, arena), "prompt")]
