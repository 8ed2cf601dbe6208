"""Seeded fights between all the shipped NPCs. `python -m tests.npcs.baselines` records them after a change of rule."""

import json
from itertools import combinations
from pathlib import Path

from evennia_changeling.world.data.rulebook import assemble
from evennia_changeling.world.mechanics.dice import Recorded
from evennia_changeling.world.mechanics.npcs import simulation, study

KEPT = Path(__file__).parents[1] / "fixtures/seeded-fights.json"
SEEDS = 4
RULESETS = assemble().rulesets
CATALOGUES = {key: rules.charts.npcs for key, rules in RULESETS.items()}
PAIRS = [pair for catalogue in CATALOGUES.values() for pair in combinations(catalogue, 2)]


def matchup(*names):
    return study.match([[study.side_named(name, RULESETS, CATALOGUES)] for name in names], RULESETS, CATALOGUES)


def outcomes(pair):
    """For each seed: the rounds, the dice thrown, and everyone's Health at the end."""
    found, sides = [], matchup(*pair)
    for seed in range(SEEDS):
        dice = Recorded(simulation.dice_for(seed, 0))
        arena = simulation.play(sides, dice).arena
        health = [sides.ruleset.health_levels(sheet)[0] for sheet in arena.sheets.values()]
        found.append([arena.fight.round, len(dice.thrown), *health])
    return found


if __name__ == "__main__":
    lines = [f"{json.dumps(' vs '.join(pair))}: {json.dumps(outcomes(pair))}" for pair in PAIRS]
    KEPT.write_text("{\n" + ",\n".join(lines) + "\n}\n")
