"""Skirmish, as the shared commands see it."""

from dataclasses import replace

from ..dice import Dice
from ..events import Step
from ..gauges import Gauge
from ..names import Names
from ..pages import Page, Track
from ..rolls import Check, Request
from ..ruleset import Ruleset
from . import healing, health, pages, powers, rolls
from .charts import DESTROYED, SkirmishCharts
from .fight.rules import SkirmishFightRules
from .options import SkirmishOptions
from .sheet import SkirmishSheet, form, full_health, hit_points, known_powers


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
        return step.then(powers.end, shape) if shape and shape not in known_powers(sheet, self) else step

    def sheet_page(self, sheet: SkirmishSheet) -> Page:
        return pages.sheet_page(sheet, self)

    def tracks(self, sheet: SkirmishSheet) -> list[Track]:
        return [pages.track(sheet, self)]

    def without_local_ids(self, sheet: SkirmishSheet) -> SkirmishSheet:
        return replace(sheet, last_blow=None)

    def with_names(self, sheet: SkirmishSheet, names: Names) -> SkirmishSheet:
        return replace(
            super().with_names(sheet, names),
            effects=tuple(replace(each, power=names("traits", each.power)) for each in sheet.effects),
            summoned=sheet.summoned and replace(sheet.summoned, power=names("traits", sheet.summoned.power)),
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

    def treat(
        self, healer: SkirmishSheet, patient: SkirmishSheet, dice: Dice
    ) -> Step[tuple[SkirmishSheet, SkirmishSheet]]:
        """There is no first aid roll: anyone can take the hurt to a hospital."""
        admitted = healing.admit_to_hospital(patient, self)
        return Step((healer, admitted.state), admitted.events)

    def is_down(self, sheet: SkirmishSheet) -> bool:
        return not hit_points(sheet, self)

    def is_dead(self, sheet: SkirmishSheet) -> bool:
        return sheet.has(DESTROYED)

    def confirm_death(self, sheet: SkirmishSheet) -> Step[SkirmishSheet]:
        return health.finish_off(sheet, self)

    def prepare_roll(self, sheet: SkirmishSheet, request: Request) -> Check[SkirmishSheet]:
        return rolls.prepare(sheet, self, request)

    def answer_to(self, request: Request, answer: Request, opponent: SkirmishSheet) -> Request:
        return rolls.answer_to(request, answer, opponent, self)

    def fight_rules(self) -> SkirmishFightRules:
        return SkirmishFightRules(self)

    def wind_clocks(self, sheet: SkirmishSheet, now: float) -> SkirmishSheet:
        return healing.wind(sheet, self, now)

    def restart_clocks(self, sheet: SkirmishSheet, now: float) -> SkirmishSheet:
        running = {name: due for name, due in sheet.clocks.items() if due > now}
        return healing.wind(replace(sheet, clocks=running), self, now)

    def within_periods(self, sheet: SkirmishSheet, now: float) -> SkirmishSheet:
        return healing.within_periods(super().within_periods(sheet, now), self, now)

    def next_due(self, sheet: SkirmishSheet) -> float | None:
        return healing.next_due(sheet)

    def advance(self, sheet: SkirmishSheet, now: float, dice: Dice) -> Step[SkirmishSheet]:
        return healing.catch_up(sheet, self, now)

    def has_scene_effects(self, sheet: SkirmishSheet) -> bool:
        return super().has_scene_effects(sheet) or bool(sheet.effects or sheet.summoned or sheet.last_blow)

    def end_scene(self, sheet: SkirmishSheet) -> Step[SkirmishSheet]:
        return super().end_scene(replace(sheet, effects=(), summoned=None, last_blow=None))
