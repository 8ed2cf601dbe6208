"""Skirmish, as the shared commands see it."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property
from typing import Any

from ..contest import NOBODY
from ..dice import Dice
from ..effects.active import Effect
from ..effects.in_force import require_free, without_state
from ..effects.working import Working
from ..errors import Refusal
from ..events import ROOM, Step, note
from ..gauges import Gauge
from ..names import Names
from ..pages import Page, Track
from ..powers.chart import Power
from ..powers.planning import Planned
from ..prose import titled
from ..rolls import Check, Request
from ..ruleset import Ruleset
from ..sheet import Sheet
from ..stage import Stage
from . import format_1, healing, health, pages, powers, rolls
from .charts import SHIFTED, SkirmishCharts
from .fight.rules import SkirmishFightRules
from .options import SkirmishOptions
from .sheet import SkirmishSheet, forbidden_by, form, full_health, hit_points, is_destroyed, known_powers


class Skirmish(Ruleset[SkirmishSheet]):
    key = "skirmish"
    title = "Skirmish"
    sheet_type = SkirmishSheet
    charts_type = SkirmishCharts
    options_type = SkirmishOptions
    resists_by_rolling = True
    charts: SkirmishCharts
    options: SkirmishOptions

    def after_edit(self, sheet: SkirmishSheet, before: SkirmishSheet, *, in_play: bool) -> Step[SkirmishSheet]:
        powers.check_choices(sheet, before, self, in_play=in_play)
        step = Step(health.within_bounds(sheet, self))
        shape = form(sheet, self)
        if shape and shape not in known_powers(sheet, self):
            ended = note(ROOM, f"{titled(shape)} ends for {sheet.name}.")
            return Step(without_state(step.state, self.charts, SHIFTED), (ended,))
        return step

    def sheet_page(self, sheet: SkirmishSheet) -> Page:
        return pages.sheet_page(sheet, self)

    def tracks(self, sheet: SkirmishSheet) -> list[Track]:
        return [pages.track(sheet, self)]

    def without_local_ids(self, sheet: SkirmishSheet) -> SkirmishSheet:
        return replace(super().without_local_ids(sheet), last_blow=None)

    def with_names(self, sheet: SkirmishSheet, names: Names) -> SkirmishSheet:
        return replace(
            super().with_names(sheet, names),
            clocks={names.followed("conditions", name): due for name, due in sheet.clocks.items()},
        )

    def readings(self, sheet: SkirmishSheet) -> list[Gauge | str]:
        return pages.readings(sheet, self)

    def health_levels(self, sheet: SkirmishSheet) -> tuple[int, int]:
        return hit_points(sheet, self), full_health(sheet, self)

    def health_page(self, sheet: SkirmishSheet, now: float) -> Page:
        return pages.health_page(sheet, self, now)

    def hurt(self, sheet: SkirmishSheet, amount: int, kind: str, dice: Dice) -> Step[SkirmishSheet]:
        return health.hurt(sheet, self, amount, kind)

    def heal(self, sheet: SkirmishSheet, amount: int | None, kind: str) -> Step[SkirmishSheet]:
        return health.heal(sheet, self, amount, kind)

    def care_for(self, sheet: SkirmishSheet, now: float) -> Step[SkirmishSheet]:
        return healing.admit_to_hospital(sheet, self)

    def wound(self, working: Working, who: int, amount: int, kind: str, tags: Collection[str]) -> Step[SkirmishSheet]:
        return health.wound(working.stage.sheets[who], self, amount, kind, tags)

    def treat(self, stage: Stage[SkirmishSheet], healer: SkirmishSheet, patient: SkirmishSheet) -> None:
        """There is no first aid roll: anyone can take the hurt to a hospital."""
        stage.apply(healing.admit_to_hospital(patient, self))

    def is_down(self, sheet: SkirmishSheet) -> bool:
        return not hit_points(sheet, self)

    def is_dead(self, sheet: SkirmishSheet) -> bool:
        return is_destroyed(sheet, self)

    def confirm_death(self, sheet: SkirmishSheet) -> Step[SkirmishSheet]:
        return health.finish_off(sheet, self)

    def prepare_roll(self, sheet: SkirmishSheet, request: Request, facing: Sheet | None = None) -> Check[SkirmishSheet]:
        return rolls.prepare(sheet, self, request, facing)

    def kept_successes(self, mine: int, theirs: int, they_botched: bool) -> int:
        return mine - theirs + they_botched

    def require_able(self, sheet: SkirmishSheet) -> None:
        health.require_standing(sheet, self)
        require_free(sheet, self.charts, "action")

    def can_resist(self, sheet: SkirmishSheet) -> bool:
        return not forbidden_by(sheet, self, "defense")

    def power_tags(self, sheet: SkirmishSheet, power: Power) -> tuple[str, ...]:
        """Here `magic` is the name of a roll."""
        return (power.kind, *power.tags)

    def require_receptive(self, user: SkirmishSheet, target: Sheet, power: str) -> None:
        powers.require_receptive(user, target, self, power)

    def pay_for(self, sheet: SkirmishSheet, planned: Planned) -> Step[SkirmishSheet]:
        for target in planned.use.targets if self.charts.powers[planned.use.power].attack == "mental" else ():
            sheet = powers.with_mental_attempt(sheet, target)
        return Step(sheet)

    def particulars(self, power: Any) -> list[str]:
        return powers.particulars(power)

    def choice_rows(self, label: str, choice: str) -> list[tuple[str, str]]:
        return [("Nature", pages.nature(self.charts.species[choice]))] if label == "species" else []

    def gaining(self, sheet: SkirmishSheet, effect: Effect) -> str:
        is_form = effect.key == form(replace(sheet, effects=(effect,)), self)
        return f"{sheet.name} shifts into {effect.title}" if is_form else super().gaining(sheet, effect)

    def from_format_1(self, stored: dict[str, Any]) -> dict[str, Any]:
        return format_1.upgraded(stored, self.charts)

    def opposing(self, sheet: SkirmishSheet, request: Request, opponent: SkirmishSheet) -> SkirmishSheet:
        for one, other in ((sheet, opponent), (opponent, sheet)):
            if one.mark(rolls.ON_THE_WAY) and other.in_fight:
                raise Refusal(f"{one.name} is still on the way, and is no part of the fight until they reach it.")
        if opponent.id == NOBODY or not rolls.names_roll(request, self, "mental"):
            return sheet
        powers.require_mental_attempt(sheet, opponent, self)
        return powers.with_mental_attempt(sheet, opponent.id)

    def answer_to(self, request: Request, answer: Request, opponent: SkirmishSheet) -> Request:
        return rolls.answer_to(request, answer, opponent, self)

    def fight_rules(self) -> SkirmishFightRules:
        return self._combat

    @cached_property
    def _combat(self) -> SkirmishFightRules:
        return SkirmishFightRules(self)

    def wind_clocks(self, sheet: SkirmishSheet, now: float) -> SkirmishSheet:
        return healing.wind(sheet, self, now)

    def restart_clocks(self, sheet: SkirmishSheet, now: float) -> SkirmishSheet:
        running = {name: due for name, due in sheet.clocks.items() if due > now}
        return healing.wind(replace(super().restart_clocks(sheet, now), clocks=running), self, now)

    def within_periods(self, sheet: SkirmishSheet, now: float) -> SkirmishSheet:
        return healing.within_periods(super().within_periods(sheet, now), self, now)

    def next_due(self, sheet: SkirmishSheet) -> float | None:
        return healing.next_due(sheet)

    def advance(self, sheet: SkirmishSheet, now: float, dice: Dice) -> Step[SkirmishSheet]:
        return healing.catch_up(sheet, self, now)

    def has_scene_effects(self, sheet: SkirmishSheet) -> bool:
        return super().has_scene_effects(sheet) or sheet.last_blow is not None

    def after_scene(self, sheet: SkirmishSheet) -> SkirmishSheet:
        return replace(sheet, last_blow=None)
