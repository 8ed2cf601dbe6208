"""In a fight, what lies on the place can reach only so far, and can answer those who move."""

from typing import Any

from ..effects import reactions
from ..effects.active import Effects
from ..sheet import with_fields
from ..stage import Trigger
from .state import Arena, Fighter

AnyArena = Arena[Any, Any, Any]


def follow(arena: AnyArena) -> None:
    """Give each fighter what reaches them where they now stand. One who has moved meets all that they crossed."""
    for fighter in arena.fighters:
        was = fighter.position if fighter.stood is None else fighter.stood
        fighter.stood = fighter.position
        if arena.place and not fighter.out:
            if was != fighter.position:
                _surround(arena, fighter, _reaching(arena, *sorted((was, fighter.position))))
                reactions.fire(arena, Trigger(point="move", who=fighter.id, damage=abs(fighter.position - was)))
            _surround(arena, fighter, _reaching(arena, fighter.position, fighter.position))


def _reaching(arena: AnyArena, near: int, far: int) -> Effects:
    """A circle goes with its source. One whose source is not in the fight covers all of it."""
    centres = {each.id: each.position for each in arena.fighters}
    return tuple(
        effect
        for effect in arena.place
        if not effect.radius
        or effect.source not in centres
        or near - effect.radius <= centres[effect.source] <= far + effect.radius
    )


def _surround(arena: AnyArena, fighter: Fighter, effects: Effects) -> None:
    if arena.sheets[fighter.id].surroundings != effects:
        arena.put(with_fields(arena.sheets[fighter.id], surroundings=effects))
