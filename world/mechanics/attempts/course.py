"""Where an attempt stands between rolls."""

from dataclasses import dataclass, field
from typing import Literal

from ..extended import Progress
from ..prose import counted, successes
from .chart import Roll, System

Side = Literal["", "roller", "target"]


@dataclass(frozen=True, kw_only=True)
class Course:
    system: str
    settings: dict[str, str] = field(default_factory=dict)
    """As typed. They are read afresh for each roll."""
    reason: str = ""
    trusted: bool = False
    """A storyteller gave the settings, so they may go beyond what the system offers."""
    granted: bool = False
    """A storyteller set it for the player."""
    hidden: bool = False
    goal_known: bool = False
    progress: Progress = field(default_factory=lambda: Progress(target=0))
    theirs: Progress = field(default_factory=lambda: Progress(target=0))
    """A rival's successes, or a watcher's suspicion."""
    failures: int = 0
    shift: int = 0
    """What the last roll on a trail does to this one's difficulty."""
    carried: int = 0
    lead: int = 0
    looking: bool = True
    swapped_after: int = 0
    """The rolls that had been made when partners last traded places."""
    rolled_at: float | None = None
    allowance: int | None = None
    """The Willpower that the target will spend unasked. With None, a player is asked each time."""
    beaten: Side = ""
    """Who must now spend Willpower or give way."""

    def next_roll(self, system: System) -> Roll:
        stages = list(system.stages.values())
        return stages[min(self.progress.rolls, len(stages) - 1)] if stages else system

    def tally(self, system: System, *, openly: bool = False) -> str:
        """`openly` is for those who may know a hidden goal."""
        progress = self.progress
        if system.stages:
            at = min(progress.rolls, len(system.stages) - 1)
            return f"next is the {list(system.stages)[at]}, stage {at + 1} of {len(system.stages)}"
        if not progress.rolls:
            return "not yet rolled"
        if system.seen == "secret" and not openly:
            return f"{counted(progress.rolls, 'roll')} made in secret"
        shown = bool(progress.target) and (openly or self.goal_known or not self.hidden)
        if shown and not system.trail:
            return progress.describe()
        if shown:
            gathered = f"{progress.total} of {counted(progress.target, 'turn')}"
        else:
            gathered = counted(progress.total, "turn") if system.trail else successes(progress.total)
        return f"{gathered} after {counted(progress.rolls, 'roll')}"
