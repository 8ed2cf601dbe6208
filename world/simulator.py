"""The simulator's own process, for the game. It reads a pickled request, and writes its progress and its findings."""

import os
import pickle
import sys
from typing import Any

from .mechanics.npcs import simulation, study, tuning, tuning_report
from .mechanics.npcs.simulation import Matchup, Tally

BATCH = 50


def _send(message: Any) -> None:
    """With the game gone, this fails, and so ends the process."""
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _in_batches(matchup: Matchup, seed: int, fights: int) -> Tally:
    total = Tally()
    for start in range(0, fights, BATCH):
        total.add(simulation.run(matchup, seed, range(start, min(start + BATCH, fights))))
        _send(total.fights / fights)
    return total


if __name__ == "__main__":
    os.nice(10)
    request = pickle.load(sys.stdin.buffer)
    simulation.collect_seldom()
    if isinstance(request, tuning.Tune):
        found = tuning.conduct(request, _send)
        _send((found, tuning_report.page(found)))
    else:
        _send(study.conduct(request, _in_batches))
