"""What magic leaves on a sheet, for tests that start with it there."""

from evennia_changeling.world.mechanics.effects.active import Effect
from evennia_changeling.world.mechanics.effects.lasting import Absorb, Modify


def quickened(actions):
    return Effect(kind="power", key="quicksilver", unit="turn", delay=1, does=(Modify(modify="actions", by=actions),))


def shielded(levels):
    return Effect(kind="power", key="oakenshield", unit="scene", level=levels, does=(Absorb(absorb=levels),))


def mark(key, level=1):
    return Effect(kind="mark", key=key, unit="scene", level=level)
