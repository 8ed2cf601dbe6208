"""Playing many fights on the engine that the game uses, with no database."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..dice import Dice, seeded
from ..errors import Refusal
from ..fights import engine
from ..fights.protocol import Setup
from ..fights.state import Arena
from ..ruleset import Ruleset
from ..sheet import Sheet
from . import templates
from .tactics import Pilot

ROUND_LIMIT = 100
"""A fight that lasts longer is a draw."""
SIDES = ("A", "B")


@dataclass(frozen=True)
class Matchup:
    ruleset: Ruleset[Any]
    catalogue: templates.Catalogue
    labels: tuple[str, str]
    sides: tuple[tuple[Sheet, ...], tuple[Sheet, ...]]
    setup: Setup = field(default_factory=Setup)


@dataclass
class Tally:
    """Counts only, so that its size does not grow with the number of fights."""

    fights: int = 0
    winners: Counter[str] = field(default_factory=Counter)
    deaths: Counter[str] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    damage: Counter[tuple[str, int]] = field(default_factory=Counter)
    fired: set[tuple[int, int]] = field(default_factory=set)

    def add(self, other: "Tally") -> None:
        self.fights += other.fights
        self.fired |= other.fired
        for name in ("winners", "deaths", "rounds", "damage"):
            getattr(self, name).update(getattr(other, name))


def line_up(ruleset: Ruleset[Any], catalogue: templates.Catalogue, sides: Sequence[Sequence[str | Sheet]]) -> Any:
    """Sheets for two sides, each a list of template names and copies of real sheets."""
    if sum(map(len, sides)) > engine.FIGHTER_LIMIT:
        raise Refusal(f"A fight holds {engine.FIGHTER_LIMIT} fighters at most.")
    made: list[Sheet] = []
    for side in sides:
        for member in side:
            taken, id = [sheet.name for sheet in made], len(made) + 1
            if isinstance(member, str):
                title = templates.flattened(catalogue, member).name
                name = templates.unused_name(title, taken, one_of_many=side.count(member) > 1)
                made.append(templates.build(ruleset, catalogue, member, id, name))
            else:
                name = templates.unused_name(member.name, taken, one_of_many=False)
                tactics = member.tactics or templates.DEFAULT_TACTICS
                made.append(replace(member, id=id, name=name, npc=True, in_fight=False, tactics=tactics))
    for sheet in made:
        if state := ruleset.fight_rules().unable(sheet):
            raise Refusal(f"{sheet.name} is {state}, and cannot fight.")
    return tuple(made[: len(sides[0])]), tuple(made[len(sides[0]) :])


def dice_for(seed: int, fight: int) -> Dice:
    """Each fight has its own dice, so the result does not depend on how the work is shared out."""
    return seeded(seed * 10_000_019 + fight)


def play(matchup: Matchup, dice: Dice, *, quiet: bool = True) -> Pilot:
    rules = matchup.ruleset.fight_rules()
    arena: Arena[Any, Any, Any] = engine.empty_arena(rules, dice, quiet=quiet)
    arena.absent = arena.sheets

    def reinforce(key: str) -> Any:
        title = templates.flattened(matchup.catalogue, key).name
        name = templates.unused_name(title, [sheet.name for sheet in arena.sheets.values()], one_of_many=True)
        return arena.put(templates.build(matchup.ruleset, matchup.catalogue, key, max(arena.sheets) + 1, name))

    pilot = Pilot(rules, arena, reinforce)
    for side, sheets in zip(SIDES, matchup.sides, strict=True):
        for sheet in sheets:
            engine.enlist(rules, arena, sheet, side)
    engine.begin(rules, arena, matchup.setup)
    while not arena.fight.over and arena.fight.round <= ROUND_LIMIT:
        pilot.play(engine.waiting(rules, arena)[0])
    # Without this cycle, each fight is freed as soon as it is counted.
    arena.orders = None
    return pilot


def run(matchup: Matchup, seed: int, fights: Iterable[int]) -> Tally:
    tally, levels = Tally(), matchup.ruleset.health_levels
    for number in fights:
        pilot = play(matchup, dice_for(seed, number))
        rules, arena = pilot.rules, pilot.arena
        standing = arena.sides(rules.active(arena))
        tally.fights += 1
        tally.fired |= pilot.fired
        tally.winners[standing[0] if len(standing) == 1 else "draw"] += 1
        tally.rounds[min(arena.fight.round, ROUND_LIMIT)] += 1
        for side, sheets in zip(SIDES, matchup.sides, strict=True):
            tally.deaths[side] += any(rules.is_slain(arena.sheets[sheet.id]) for sheet in sheets)
            tally.damage[side, sum(max(0, levels(s)[0] - levels(arena.sheets[s.id])[0]) for s in sheets)] += 1
    return tally
