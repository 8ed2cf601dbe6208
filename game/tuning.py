"""Costs in the Server's process that the benchmarks found, and that no setting reaches."""

import copy
import gc
import sys
from collections import OrderedDict
from importlib.metadata import version
from typing import Any

from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command

from .parser import identity

MERGES_KEPT = 6000


def _union(self: Any, higher: Any, lower: Any) -> Any:
    """The same result as Evennia 5's, in linear time: two commands clash if they share any name."""
    merged = higher._duplicate()
    keeps_both = higher.duplicates and higher.priority == lower.priority
    taken = set() if keeps_both else set().union(*[command._matchset for command in higher.commands])
    merged.commands = higher.commands + [each for each in lower.commands if taken.isdisjoint(each._matchset)]
    return merged


_add, _merge = CmdSet.add, CmdSet.__add__
_merged: OrderedDict[tuple[Any, ...], tuple[Any, list[Any]]] = OrderedDict()
"""Each result, with the commands that went into it, so that none of their ids can come to mean another."""


def _add_in_linear_time(self: Any, cmd: Any, allow_duplicates: bool = False) -> None:
    """Evennia 5 compares every command with every other at each `add`, which takes 50 ms for a new character."""
    added = list(map(self._instantiate, cmd)) if isinstance(cmd, list) else self._instantiate(cmd)
    new = added.commands if isinstance(added, CmdSet) else added if isinstance(added, list) else [added]
    if allow_duplicates or not all(isinstance(each, Command) for each in new):
        _add(self, added, allow_duplicates)
        return
    names = set().union(*[each._matchset for each in new])
    apart = [each for each in self.commands if names.isdisjoint(each._matchset)]
    if len(names) == sum(len(each._matchset) for each in new) and not any(each.key.startswith("__") for each in new):
        for each in new:
            each.cmdset_source = self
            each.obj = self.cmdsetobj if getattr(each, "obj", None) is None else each.obj
        self.commands = apart + new
        return
    self.commands = []
    _add(self, added, allow_duplicates=False)
    self.commands = apart + self.commands


def _fingerprint(cmdset: Any) -> tuple[Any, ...]:
    terms = (cmdset.key, cmdset.priority, cmdset.mergetype, cmdset.duplicates, *cmdset.key_mergetypes.items())
    bars = (cmdset.no_exits, cmdset.no_objs, cmdset.no_channels)
    return type(cmdset), terms, bars, identity(cmdset.commands), identity(cmdset.system_commands)


def _merge_once(self: Any, other: Any) -> Any:
    """As Evennia 6 does, remember what the same two sets came to."""
    if not other:
        return self
    if (key := (_fingerprint(self), _fingerprint(other))) not in _merged:
        inputs = [*self.commands, *other.commands, *self.system_commands, *other.system_commands]
        _merged[key] = _merge(self, other), inputs
        if len(_merged) > MERGES_KEPT:
            _merged.popitem(last=False)
    _merged.move_to_end(key)
    merged = copy.copy(_merged[key][0])
    merged.commands, merged.system_commands = merged.commands[:], merged.system_commands[:]
    return merged


def speed_up() -> None:
    # Evennia 5 merges a player's command sets afresh for every line, which takes 10 ms. Evennia 6 remembers.
    if version("evennia").startswith("5."):
        CmdSet._union, CmdSet.add, CmdSet.__add__ = _union, _add_in_linear_time, _merge_once
    # Each query lets a web thread in, which would otherwise keep the game waiting for 5 ms.
    sys.setswitchinterval(0.0005)
    # Every player brings some hundreds of command objects, which a full collection must walk.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
