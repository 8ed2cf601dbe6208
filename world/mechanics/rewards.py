"""Repeating a command earns nothing: the limits on rewards that staff did not call for."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from .errors import NotAllowed
from .events import Step
from .options import GameOptions
from .prose import DAY, MINUTE, counted, duration
from .sheet import AnySheet, Payment, changed

WEEK = 7 * DAY
BEAT = "Beat"
BEATS_PER_XP = 5
_LOAN = "a lent storyteller"
WORTH_IN_BEATS = {"xp": BEATS_PER_XP, "beats": 1}


@dataclass(frozen=True, kw_only=True)
class Ration:
    """Where a character stands as an action begins. One roll that pays twice is so paid in full."""

    past: tuple[Payment, ...]
    options: GameOptions
    now: float
    scene: int | None
    lent: bool = False
    """That scene's lent storyteller called for it, so their budget is the limit."""

    def withheld(self, source: str, reward: str) -> str:
        """Why it does not pay now; or nothing."""
        if self.lent:
            return "this storyteller's budget for the scene is spent" * (reward == BEAT and self.budget_left < 1)
        this_week = [each for each in self._recent() if each.reward == reward and each.source != _LOAN]
        alike = [each for each in this_week if each.source == source]
        if self.scene is not None and any(each.scene == self.scene for each in alike):
            return f"{source} pays that once a scene, unless staff call for it"
        quiet = self.options.quiet_minutes * MINUTE
        if self.scene is None and (waits := [left for each in alike if (left := each.at + quiet - self.now) > 0]):
            return f"outside a scene, {source} pays that again in {duration(min(quiet, max(waits)))}"
        if len(this_week) >= self.options.weekly_rewards:
            return (
                f"this game pays that {counted(self.options.weekly_rewards, 'time')} a week, unless staff call for it"
            )
        return ""

    @property
    def budget_left(self) -> int:
        """In Beats."""
        spent = sum(each.amount for each in self._recent() if (each.source, each.scene) == (_LOAN, self.scene))
        return self.options.lent_xp * BEATS_PER_XP - spent

    def noted(self, sheet: AnySheet, source: str, reward: str, amount: int = 1) -> AnySheet:
        if self.lent and reward != BEAT:
            return sheet
        payment = Payment(_LOAN if self.lent else source, reward, self.now, self.scene, amount)
        if payment in sheet.payments and not self.lent:
            return sheet
        return replace(sheet, payments=(*(each for each in sheet.payments if each.at > self.now - WEEK), payment))

    def _recent(self) -> list[Payment]:
        return [each for each in self.past if each.at > self.now - WEEK]


def pay(
    sheet: AnySheet, ration: Ration | None, source: str, reward: str, gain: Callable[[AnySheet], Step[AnySheet]]
) -> Step[AnySheet]:
    """With no ration there is no limit. A gain that the sheet has no room for uses none of it."""
    if ration is None:
        return gain(sheet)
    if why := ration.withheld(source, reward):
        return changed(sheet, f"{sheet.name} gains no {reward}: {why}.", "quiet")
    step = gain(sheet)
    return step if step.state == sheet else Step(ration.noted(step.state, source, reward), step.events)


def charge_loan(sheet: AnySheet, ration: Ration, what: str, amount: int) -> AnySheet:
    """Take an award out of a lent storyteller's budget."""
    if what not in WORTH_IN_BEATS:
        raise NotAllowed(f"Only staff can award {what}.")
    if (worth := amount * WORTH_IN_BEATS[what]) > ration.budget_left:
        left = max(0, ration.budget_left) / BEATS_PER_XP
        raise NotAllowed(
            f"A lent storyteller can give each person {ration.options.lent_xp} XP in a scene, and you have "
            f"{left:g} left for {sheet.name}. Ask staff for more."
        )
    return ration.noted(sheet, _LOAN, BEAT, worth)
