"""Lost, as the shared commands see it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property

from ..advancement import earn
from ..dice import Dice
from ..editing import check_ratings
from ..effects.active import Effect
from ..effects.working import Working
from ..errors import Refusal
from ..events import Step, only
from ..gauges import Gauge, Owed
from ..pages import Page, Track
from ..pool import with_numbers
from ..prose import counted
from ..rewards import Ration
from ..rolls import Check, Request
from ..ruleset import Ruleset
from ..sheet import Sheet, changed, with_trait
from ..stage import Stage
from . import clarity, health, lasting_injuries, pages, recovery, resources, rolls, tallies, treatment
from .charts import LostCharts
from .combat.rules import LostCombat
from .events import TriggerMet
from .options import LostOptions
from .sheet import (
    LostSheet,
    clarity_reading,
    defense,
    is_a,
    max_health,
    max_willpower,
    size,
    speed,
    willpower,
    wyrd_level,
)
from .sheet import clarity as current_clarity
from .sheet import health as health_left


class Lost(Ruleset[LostSheet]):
    key = "lost"
    title = "Lost"
    sheet_type = LostSheet
    charts_type = LostCharts
    options_type = LostOptions
    roll_options = rolls.SWITCHES
    resources = ("willpower", "glamour")
    awards = ("xp", "beats", "icons")
    board_commands = ("bp/call", "bp/force", "touchstone/lose")
    contests_reroll_ties = True
    charts: LostCharts
    options: LostOptions

    def new_sheet(self, id: int, name: str) -> LostSheet:
        sheet = super().new_sheet(id, name)
        return replace(sheet, glamour=wyrd_level(sheet, self).glamour)

    def highest(self, sheet: LostSheet, trait: str) -> int:
        limited_by_wyrd = self.charts.traits[trait].kind in ("attribute", "skill") and not sheet.npc
        return wyrd_level(sheet, self).trait_maximum if limited_by_wyrd else super().highest(sheet, trait)

    def after_edit(self, sheet: LostSheet, before: LostSheet, *, in_play: bool) -> Step[LostSheet]:
        capacity = wyrd_level(sheet, self).glamour
        drafted_full = not in_play and before.glamour == wyrd_level(before, self).glamour
        sheet = replace(sheet, glamour=capacity if drafted_full else min(sheet.glamour, capacity))
        step = clarity.aftermath(sheet, before, self)
        if not in_play or not is_a(sheet, self, "clarity"):
            return step
        for level in range(before["wyrd"] + 1, sheet["wyrd"] + 1):
            if (trigger := f"wyrd {level}") in self.charts.triggers:
                words = f"Reaching Wyrd {level} is a breaking point."
                step = step.telling(TriggerMet(audience=only(sheet.id), who=sheet.id, trigger=trigger, words=words))
        return step

    def after_effects_end(self, sheet: LostSheet) -> Step[LostSheet]:
        return health.fitted(sheet, self)

    def sees_the_fae(self, sheet: LostSheet) -> bool:
        return is_a(sheet, self, "fae sight")

    def sheet_page(self, sheet: LostSheet) -> Page:
        return pages.sheet_page(sheet, self)

    def mien_guide(self, sheet: LostSheet) -> Page:
        return pages.mien_guide(sheet, self)

    def tracks(self, sheet: LostSheet) -> list[Track]:
        return pages.tracks(sheet, self)

    def readings(self, sheet: LostSheet) -> list[Gauge | str]:
        return pages.readings(sheet, self)

    def earnings(self, sheet: LostSheet) -> list[Gauge]:
        return [Gauge("Beats", sheet.beats), *super().earnings(sheet)]

    def owed(self, sheet: LostSheet) -> list[Owed]:
        return pages.owed(sheet, self)

    def tallies(self, sheet: LostSheet) -> dict[str, str]:
        return super().tallies(sheet) | tallies.of(sheet, self)

    def with_tally(self, sheet: LostSheet, key: str, text: str) -> LostSheet:
        return super().with_tally(sheet, key, text) if key == "xp" else tallies.with_tally(sheet, self, key, text)

    def can_push(self, sheet: LostSheet) -> bool:
        return resources.can_push(sheet)

    def push(self, sheet: LostSheet) -> Step[LostSheet]:
        return resources.push(sheet)

    def spend(self, sheet: LostSheet, resource: str, amount: int) -> Step[LostSheet]:
        clarity.require_alive(sheet)
        if resource == "willpower":
            return resources.spend_willpower(sheet, amount)
        return resources.spend_glamour(sheet, self, amount)

    def regain(self, sheet: LostSheet, resource: str, amount: int | None) -> Step[LostSheet]:
        if resource == "willpower":
            return resources.gain_willpower(sheet, amount or max_willpower(sheet) - willpower(sheet))
        return resources.gain_glamour(sheet, self, amount or wyrd_level(sheet, self).glamour - sheet.glamour)

    def award(self, sheet: LostSheet, what: str, amount: int) -> Step[LostSheet]:
        if what == "beats":
            return resources.gain_beats(sheet, amount)
        return self._recover_icons(sheet, amount) if what == "icons" else super().award(sheet, what, amount)

    def rationed(self, sheet: LostSheet, since: LostSheet) -> LostSheet:
        offers = since.rationed_offers + max(0, len(sheet.offers) - len(since.offers))
        return replace(super().rationed(sheet, since), rationed_offers=offers)

    def resolve_condition(
        self, sheet: LostSheet, condition: Effect, *, by_storyteller: bool, ration: Ration | None = None
    ) -> Step[LostSheet]:
        return clarity.resolve(sheet, self, condition, by_storyteller=by_storyteller, ration=ration)

    def is_down(self, sheet: LostSheet) -> bool:
        return bool(health.down(sheet, self))

    def is_dead(self, sheet: LostSheet) -> bool:
        return sheet.dead

    def health_levels(self, sheet: LostSheet) -> tuple[int, int]:
        return health_left(sheet, self), max_health(sheet, self)

    def health_page(self, sheet: LostSheet, now: float) -> Page:
        return pages.health_page(sheet, self, now)

    def hurt(self, sheet: LostSheet, amount: int, kind: str, dice: Dice) -> Step[LostSheet]:
        if health.last_box(sheet, self) == "aggravated":
            raise Refusal(f"{sheet.name}'s track is full of aggravated damage, and can take no more.")
        return health.hurt(sheet, self, (amount, health.harm_named(kind)))

    def heal(self, sheet: LostSheet, amount: int | None, kind: str) -> Step[LostSheet]:
        healed = health.heal(sheet, self, amount, health.harm_named(kind) if kind else None)
        return healed.then(lasting_injuries.healed)

    def wound(self, working: Working, who: int, amount: int, kind: str, tags: Collection[str]) -> Step[LostSheet]:
        return health.hurt(working.stage.sheets[who], self, (amount, health.harm_named(kind)), tags=tags)

    def treat(self, stage: Stage[LostSheet], healer: LostSheet, patient: LostSheet) -> None:
        treatment.treat(stage, self, healer, patient)

    def care_for(self, sheet: LostSheet, now: float) -> Step[LostSheet]:
        return treatment.care_for(sheet, self)

    def confirm_death(self, sheet: LostSheet) -> Step[LostSheet]:
        return health.confirm_death(sheet, self)

    def discount(self, sheet: LostSheet, trait: str, was: int, price: int) -> tuple[LostSheet, int]:
        return lasting_injuries.repurchase(sheet, trait, sheet[trait] - was, price)

    def fight_rules(self) -> LostCombat:
        return self._combat

    @cached_property
    def _combat(self) -> LostCombat:
        return LostCombat(self)

    def wind_clocks(self, sheet: LostSheet, now: float) -> LostSheet:
        return recovery.wind(sheet, self, now)

    def restart_clocks(self, sheet: LostSheet, now: float) -> LostSheet:
        return recovery.restart(super().restart_clocks(sheet, now), self, now)

    def within_periods(self, sheet: LostSheet, now: float) -> LostSheet:
        return recovery.within_periods(super().within_periods(sheet, now), now)

    def next_due(self, sheet: LostSheet) -> float | None:
        return recovery.next_due(sheet, self)

    def advance(self, sheet: LostSheet, now: float, dice: Dice) -> Step[LostSheet]:
        return recovery.advance(sheet, self, now, dice)

    def prepare_roll(self, sheet: LostSheet, request: Request, facing: Sheet | None = None) -> Check[LostSheet]:
        return rolls.prepare(sheet, self, request, facing)

    def resistance(self, sheet: LostSheet, trait: str, *, willpower: bool = False) -> int:
        return rolls.resistance(sheet, self, trait) + rolls.WILLPOWER_RESISTANCE * willpower

    def kept_successes(self, mine: int, theirs: int, they_botched: bool) -> int:
        return mine if mine > theirs else 0

    def resisting(self, sheet: LostSheet, request: Request) -> Request:
        """Those who are not fae have no Wyrd to add."""
        return (
            request if is_a(sheet, self, "glamour") else replace(request, pool=with_numbers(request.pool, {"wyrd": 0}))
        )

    def require_able(self, sheet: LostSheet) -> None:
        rolls.require_able(sheet, self)

    def figure(self, sheet: LostSheet, name: str) -> int:
        derived = {"size": size, "speed": speed, "defense": defense, "clarity": current_clarity}
        if name in derived:
            return derived[name](sheet, self)
        return self.resource_left(sheet, name) or 0 if name in self.resources else super().figure(sheet, name)

    def threats(self) -> Collection[str]:
        return self.charts.triggers

    def threat(self, who: str, victims: Sequence[str], what: str) -> str:
        return f"{who} threatens a breaking point. To confirm it: bp/call {','.join(victims)}={what}"

    def drain(self, sheet: LostSheet, resource: str, amount: int) -> Step[LostSheet]:
        return resources.drain(sheet, self, resource, amount)

    def _recover_icons(self, sheet: LostSheet, count: int) -> Step[LostSheet]:
        """Each adds a Clarity box, and Willpower comes back in full."""
        clarity.require_clarity(sheet, self)
        after = earn(with_trait(sheet, "icon", sheet["icon"] + count), "icon", count)
        check_ratings(after, self, sheet)
        words = f"{sheet.name} recovers {counted(count, 'Icon')}: {clarity_reading(after, self)}."
        step = changed(after, words, "good").then(clarity.aftermath, sheet, self)
        return step.then(self.regain, "willpower", None) if willpower(after) < max_willpower(after) else step
