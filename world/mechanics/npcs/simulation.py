"""Playing many fights on the engine that the game uses, with no database."""

import gc
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..dice import Dice, seeded
from ..errors import Refusal
from ..fights import engine
from ..fights.protocol import Setup
from ..fights.state import Arena
from ..ruleset import Ruleset
from ..schema import ChartFault
from ..sheet import Sheet, with_fields
from . import forms, templates
from .deeds import Company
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

    @cached_property
    def players(self) -> frozenset[int]:
        return frozenset(sheet.id for side in self.sides for sheet in side if not sheet.template)

    @cached_property
    def _built(self) -> dict[str, Sheet]:
        return {}

    def form(self, key: str) -> Sheet:
        if key not in self._built:
            try:
                self._built[key] = templates.build(self.ruleset, self.catalogue, key, 0, "")
            except (ChartFault, KeyError):
                raise Refusal(f"There is no sound template called {key}.") from None
        return self._built[key]


@dataclass
class Tally:
    """Counts only, so that its size does not grow with the number of fights."""

    fights: int = 0
    winners: Counter[str] = field(default_factory=Counter)
    deaths: Counter[str] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    damage: Counter[tuple[str, int]] = field(default_factory=Counter)
    endings: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By the side that lost, and how."""
    health: Counter[tuple[str, int]] = field(default_factory=Counter)
    """By side and round: the sum of what each fight's percentage of Health moved by in it."""
    scars: Counter[tuple[str, str, int]] = field(default_factory=Counter)
    """By side, gauge and the amount lost."""
    moves: int = 0
    """The measure of the work done."""
    fired: set[tuple[int, str]] = field(default_factory=set)

    def add(self, other: "Tally") -> None:
        self.fights += other.fights
        self.moves += other.moves
        self.fired |= other.fired
        for name in ("winners", "deaths", "rounds", "damage", "endings", "health", "scars"):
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
                # Standing orders often cover only a few cases, and their player would see to the rest.
                tactics = (*member.tactics, *templates.DEFAULT_TACTICS) if not member.npc else member.tactics
                tactics = tactics or templates.DEFAULT_TACTICS
                made.append(replace(member, id=id, name=name, npc=True, in_fight=False, tactics=tactics))
    for sheet in made:
        if state := ruleset.fight_rules().unable(sheet):
            raise Refusal(f"{sheet.name} is {state}, and cannot fight.")
    return tuple(made[: len(sides[0])]), tuple(made[len(sides[0]) :])


def dice_for(seed: int, fight: int) -> Dice:
    """Each fight has its own dice, so the result does not depend on how the work is shared out."""
    return seeded(seed * 10_000_019 + fight)


def play(matchup: Matchup, dice: Dice, *, quiet: bool = True, tally: Tally | None = None) -> Pilot:
    rules = matchup.ruleset.fight_rules()
    arena: Arena[Any, Any, Any] = engine.empty_arena(rules, dice, quiet=quiet)
    arena.absent = arena.sheets

    def reinforce(key: str) -> Any:
        form, taken = matchup.form(key), [sheet.name for sheet in arena.sheets.values()]
        name = templates.unused_name(templates.flattened(matchup.catalogue, key).name, taken, one_of_many=True)
        return arena.put(with_fields(form, id=max(arena.sheets) + 1, name=name))

    pilot = Pilot(rules, arena, Company(reinforce, matchup.form, matchup.players))
    for side, sheets in zip(SIDES, matchup.sides, strict=True):
        for sheet in sheets:
            engine.enlist(rules, arena, sheet, side)
    scorer = _Scorer(matchup, arena, tally) if tally else None
    engine.begin(rules, arena, matchup.setup)
    while not arena.fight.over and (round := arena.fight.round) <= ROUND_LIMIT:
        pilot.play(engine.waiting(rules, arena)[0])
        if scorer:
            scorer.after_move(round)
    # Without this cycle, each fight is freed as soon as it is counted.
    arena.orders = arena.watch = arena.last_plan = None
    if scorer:
        scorer.at_the_end(pilot)
    return pilot


def collect_seldom() -> None:
    """For a process that only plays fights, each of which frees itself."""
    gc.freeze()
    gc.set_threshold(50_000)


def run(matchup: Matchup, seed: int, fights: Iterable[int]) -> Tally:
    tally = Tally()
    for number in fights:
        play(matchup, dice_for(seed, number), tally=tally)
    return tally


def health_of(ruleset: Ruleset[Any], sheets: Iterable[Sheet]) -> int:
    """With all of a mob's."""
    levels = ((ruleset.health_levels(sheet), forms.mob_size(sheet)) for sheet in sheets)
    return sum(left + full * (size - 1) for (left, full), size in levels)


class _Scorer:
    """Adds one fight to a tally. Reinforcements count towards who wins, but not towards a side's Health."""

    def __init__(self, matchup: Matchup, arena: Arena[Any, Any, Any], tally: Tally) -> None:
        self.ruleset, self.arena, self.tally = matchup.ruleset, arena, tally
        self.sides = dict(zip(SIDES, matchup.sides, strict=True))
        self.at_first = {side: max(1, health_of(self.ruleset, sheets)) for side, sheets in self.sides.items()}
        self.percent = dict.fromkeys(SIDES, 100)

    def _now(self, side: str) -> list[Sheet]:
        return [self.arena.sheets[sheet.id] for sheet in self.sides[side]]

    def after_move(self, round: int) -> None:
        self.tally.moves += 1
        for side in SIDES if self.arena.fight.over or self.arena.fight.round != round else ():
            percent = 100 * health_of(self.ruleset, self._now(side)) // self.at_first[side]
            self.tally.health[side, round] += percent - self.percent[side]
            self.percent[side] = percent

    def at_the_end(self, pilot: Pilot) -> None:
        tally, arena, rules = self.tally, self.arena, pilot.rules
        standing = arena.sides(rules.active(arena))
        winner = standing[0] if len(standing) == 1 else "draw"
        tally.fights += 1
        tally.fired |= pilot.fired
        tally.winners[winner] += 1
        tally.rounds[min(arena.fight.round, ROUND_LIMIT)] += 1
        for side in SIDES:
            tally.deaths[side] += any(map(rules.is_slain, self._now(side)))
            tally.damage[side, max(0, self.at_first[side] - health_of(self.ruleset, self._now(side)))] += 1
            if winner not in (side, "draw"):
                ways = [each.out for each in arena.fighters if each.side == side and each.out]
                tally.endings[side, max(ways, key=ways.count, default="fallen")] += 1
        if pilot.company.stand_ins:
            self.ruleset.face_what_is_owed(arena)
            self._count_scars(pilot.company.stand_ins)

    def _count_scars(self, players: Collection[int]) -> None:
        for side, sheets in self.sides.items():
            pairs = [
                [*map(self.ruleset.gauges, (each, self.arena.sheets[each.id]))] for each in sheets if each.id in players
            ]
            for key in self.ruleset.scars:
                if having := [(was[key], now[key]) for was, now in pairs if key in was and key in now]:
                    lost = sum(max(0, was.current - now.current) for was, now in having)
                    self.tally.scars[side, having[0][0].name, lost] += 1
