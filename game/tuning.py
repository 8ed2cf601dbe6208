"""Costs in the Server's process that the benchmarks found, and that no setting reaches."""

import gc
import sys
from importlib.metadata import version
from typing import Any

from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command


def _union(self: Any, higher: Any, lower: Any) -> Any:
    """The same result as Evennia 5's, in linear time: two commands clash if they share any name."""
    merged = higher._duplicate()
    keeps_both = higher.duplicates and higher.priority == lower.priority
    taken = set() if keeps_both else set().union(*[command._matchset for command in higher.commands])
    merged.commands = higher.commands + [each for each in lower.commands if taken.isdisjoint(each._matchset)]
    return merged


_add = CmdSet.add


def _add_in_linear_time(self: Any, cmd: Any, allow_duplicates: bool = False) -> None:
    """Evennia 5 compares every command with every other at each `add`, which takes 50 ms for a new character."""
    added = self._instantiate(cmd)
    new = added.commands if isinstance(added, CmdSet) else [added]
    if allow_duplicates or not all(isinstance(each, Command) for each in new):
        _add(self, added, allow_duplicates)
        return
    names = set().union(*[each._matchset for each in new])
    apart = [each for each in self.commands if names.isdisjoint(each._matchset)]
    self.commands = []
    _add(self, added, allow_duplicates=False)
    self.commands = apart + self.commands


def speed_up() -> None:
    # Evennia 5 merges a player's command sets afresh for every line, which takes 10 ms. Evennia 6 remembers.
    if version("evennia").startswith("5."):
        CmdSet._union, CmdSet.add = _union, _add_in_linear_time
    # Each query lets a web thread in, which would otherwise keep the game waiting for 5 ms.
    sys.setswitchinterval(0.0005)
    # Every player brings some hundreds of command objects, which a full collection must walk.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
