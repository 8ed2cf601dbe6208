"""The Dreaming, as the shared commands see it."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from ..dice import Dice
from ..effects.active import Effect
from ..effects.in_force import figure, forbidding, in_force
from ..effects.working import Working
from ..errors import Refusal
from ..events import Event, Step
from ..gauges import Gauge
from ..names import Names
from ..pages import Page, Track
from ..prose import titled
from ..rolls import Check, Request
from ..ruleset import Ruleset
from ..sheet import Sheet, changed
from . import (
    banality,
    birthrights,
    cast_outcome,
    cast_pages,
    format_1,
    hazards,
    health,
    pages,
    pools,
    recovery,
    rolls,
    tempers,
    time_passing,
)
from . import lines as lines
from .attempts.turn import DreamingTurn
from .cantrip import DOTS
from .charts import HEALTH_LEVELS, DreamingCharts
from .combat.rounds import INITIATIVE
from .combat.rules import DreamingCombat
from .options import DreamingOptions
from .sheet import DreamingSheet, is_a, is_undone, is_wyrd, situation, willpower
from .tempers import buy_success


class Dreaming(Ruleset[DreamingSheet]):
    key = "dreaming"
    title = "Dreaming"
    initiative_roll = Request(pool="wits+alertness", against=str(INITIATIVE.value), tags=("initiative",))
    sheet_type = DreamingSheet
    charts_type = DreamingCharts
    options_type = DreamingOptions
    attempt_turn = DreamingTurn
    roll_options = rolls.SWITCHES
    resources = ("willpower", "glamour")
    awards = ("xp", "dross")
    botch_loses_progress = True
    resists_by_rolling = True
    charts: DreamingCharts
    options: DreamingOptions

    def highest(self, sheet: DreamingSheet, trait: str) -> int:
        most = super().highest(sheet, trait)
        kind = self.charts.traits[trait].kind
        is_human = kind in ("attribute", "ability") and not sheet.npc
        # Only Title has a sixth dot, for a monarch.
        return min(most, DOTS) if is_human or (kind == "background" and trait != "title") else most

    def after_edit(self, sheet: DreamingSheet, before: DreamingSheet, *, in_play: bool) -> Step[DreamingSheet]:
        return Step(
            replace(
                sheet,
                glamour_spent=min(sheet.glamour_spent, sheet["glamour"]),
                willpower_spent=min(sheet.willpower_spent, sheet["willpower"]),
            )
        )

    def sees_the_fae(self, sheet: DreamingSheet) -> bool:
        return is_a(sheet, self, "fae sight")

    def is_unmasked(self, sheet: DreamingSheet) -> bool:
        return is_wyrd(sheet)

    def sheet_page(self, sheet: DreamingSheet) -> Page:
        return pages.sheet_page(sheet, self)

    def tracks(self, sheet: DreamingSheet) -> list[Track]:
        return health.tracks(sheet, self)

    def without_local_ids(self, sheet: DreamingSheet) -> DreamingSheet:
        return replace(super().without_local_ids(sheet), haven="mundane", haven_room=None)

    def with_names(self, sheet: DreamingSheet, names: Names) -> DreamingSheet:
        return replace(super().with_names(sheet, names), havoc=names.followed("traits", sheet.havoc))

    def readings(self, sheet: DreamingSheet) -> list[Gauge | str]:
        return pages.readings(sheet, self)

    def can_push(self, sheet: DreamingSheet) -> bool:
        is_barred = (sheet.in_fight and sheet.willed) or forbidding(sheet, self.charts, "willpower")
        return bool(willpower(sheet)) and not is_barred

    def push(self, sheet: DreamingSheet) -> Step[DreamingSheet]:
        return buy_success(sheet, self)

    def spend(self, sheet: DreamingSheet, resource: str, amount: int) -> Step[DreamingSheet]:
        if resource == "willpower":
            return tempers.spend_willpower(sheet, self, amount)
        if resource == "dross":
            return tempers.spend_dross(sheet, amount)
        return tempers.spend_glamour(sheet, self, amount)

    def regain(self, sheet: DreamingSheet, resource: str, amount: int | None) -> Step[DreamingSheet]:
        if resource == "willpower":
            return tempers.gain_willpower(sheet, amount or sheet.willpower_spent or 1)
        tempers.require_fae(sheet, self)
        return tempers.gain_glamour(sheet, amount or sheet.glamour_spent or 1)

    def shift_resource(self, sheet: DreamingSheet, resource: str, amount: int) -> Step[DreamingSheet]:
        if resource == "banality":
            return banality.shift(sheet, self, amount)
        if resource == "dross":
            return tempers.shift_dross(sheet, amount)
        if resource == "willpower" and amount > 0 and (ban := forbidding(sheet, self.charts, "regaining willpower")):
            return changed(sheet, f"{sheet.name} regains no Willpower, for {ban.title}.", "quiet")
        return super().shift_resource(sheet, resource, amount)

    def award(self, sheet: DreamingSheet, what: str, amount: int) -> Step[DreamingSheet]:
        return tempers.shift_dross(sheet, amount) if what == "dross" else super().award(sheet, what, amount)

    def situation(self, sheet: DreamingSheet) -> Collection[str]:
        return situation(sheet, self)

    def is_unseen(self, sheet: DreamingSheet, looker: Sheet | None) -> bool:
        is_ours = isinstance(looker, DreamingSheet)
        sight = figure(looker, self.charts, "piercing") if looker and is_ours else 0
        veils = (source.effect for source in in_force(sheet, self.charts).granting("unseen"))
        return (looker is None or looker.id != sheet.id) and any(
            each is None or (sight < max(1, each.strength) and each.source != getattr(looker, "id", None))
            for each in veils
        )

    def looks(self, sheet: DreamingSheet, looker: Sheet | None, *, has_sight: bool) -> tuple[str, list[str]]:
        if self.is_unseen(sheet, looker):
            return "Your attention slides away. There is nobody there to notice.", []
        return super().looks(sheet, looker, has_sight=has_sight)

    def requires(self, sheet: DreamingSheet, label: str) -> bool:
        return super().requires(sheet, label) and (label in ("kith", "seeming") or is_a(sheet, self, "kithain"))

    def lacks(self, sheet: DreamingSheet) -> Iterable[str]:
        return birthrights.lacks(sheet, self)

    def price(self, sheet: DreamingSheet, key: str, usual: int) -> int:
        birthrights.require_allowed(sheet, self, key)
        return usual

    def health_levels(self, sheet: DreamingSheet) -> tuple[int, int]:
        return HEALTH_LEVELS - health.worst(sheet), HEALTH_LEVELS

    def health_page(self, sheet: DreamingSheet, now: float) -> Page:
        return pages.health_page(sheet, self, now)

    def hurt(self, sheet: DreamingSheet, amount: int, kind: str, dice: Dice) -> Step[DreamingSheet]:
        if sheet.death in ("banal", "fae"):
            raise Refusal(f"{health.plight(sheet)} They can take no more damage.")
        return health.hurt(sheet, self, amount, health.harm_named(kind))

    def heal(self, sheet: DreamingSheet, amount: int | None, kind: str) -> Step[DreamingSheet]:
        return recovery.by_fiat(health.heal(sheet, self, amount, health.harm_named(kind) if kind else None))

    def is_down(self, sheet: DreamingSheet) -> bool:
        return health.is_down(sheet)

    def is_dead(self, sheet: DreamingSheet) -> bool:
        return bool(sheet.death) or is_undone(sheet, self)

    def care_for(self, sheet: DreamingSheet, now: float) -> Step[DreamingSheet]:
        return recovery.care_for(sheet)

    def fight_rules(self) -> DreamingCombat:
        return self._combat

    @cached_property
    def _combat(self) -> DreamingCombat:
        return DreamingCombat(self)

    def wind_clocks(self, sheet: DreamingSheet, now: float) -> DreamingSheet:
        return recovery.wind(sheet, self, now)

    def restart_clocks(self, sheet: DreamingSheet, now: float) -> DreamingSheet:
        return recovery.restart(super().restart_clocks(sheet, now), self, now)

    def within_periods(self, sheet: DreamingSheet, now: float) -> DreamingSheet:
        return recovery.within_periods(super().within_periods(sheet, now), self, now)

    def next_due(self, sheet: DreamingSheet) -> float | None:
        return recovery.next_due(sheet)

    def advance(self, sheet: DreamingSheet, now: float, dice: Dice) -> Step[DreamingSheet]:
        return recovery.advance(sheet, self, now, dice)

    def prepare_roll(self, sheet: DreamingSheet, request: Request, facing: Sheet | None = None) -> Check[DreamingSheet]:
        return rolls.prepare(sheet, self, request, facing)

    def require_able(self, sheet: DreamingSheet) -> None:
        pools.require_able(sheet, self)

    def drain(self, sheet: DreamingSheet, resource: str, amount: int) -> Step[DreamingSheet]:
        return (tempers.drain_willpower if resource == "willpower" else tempers.drain_glamour)(sheet, amount)

    def wound(self, working: Working, who: int, amount: int, kind: str, tags: Collection[str]) -> Step[DreamingSheet]:
        sheet, from_wyrd = working.stage.sheets[who], is_wyrd(working.stage.sheets[working.me])
        return health.hurt(sheet, self, amount, health.harm_named(kind), from_wyrd=from_wyrd, tags=tags)

    def strike(self, working: Working, who: int, amount: int, kind: str, tags: Collection[str]) -> None:
        if left := cast_outcome.soaked(working, self, who, amount, self.harm_kind(kind), tags):
            super().strike(working, who, left, kind, tags)

    def mend(self, working: Working, who: int, amount: int, kind: str) -> None:
        if working.stage.sheets[who].mark(hazards.AIRLESS):
            working.stage.say(f"Nothing can heal {working.stage.sheets[who].name} until they reach air.")
        elif kind in health.HARMS:
            super().mend(working, who, amount, kind)
        elif not working.stage.sheets[who].death:
            cast_outcome.mend(working, self, who, amount)

    def ending(self, sheet: DreamingSheet, effect: Effect) -> tuple[Event, ...]:
        return time_passing.ending(sheet, effect) if effect.kind == "mark" else super().ending(sheet, effect)

    def choice_rows(self, label: str, choice: str) -> list[tuple[str, str]]:
        return [("Affinity", titled(self.charts.affinities.get(choice, "")))] if label == "kith" else []

    def explanations(self) -> dict[str, dict[str, Callable[[], Page]]]:
        return {"cantrips": {key: partial(cast_pages.explanation, self, key) for key in self.charts.cantrips}}

    def trait_rows(self, key: str) -> list[tuple[str, str]]:
        cantrips = {each.level: name for name, each in self.charts.cantrips.items() if each.art == key}
        levels = {level: each.reach for level, each in self.charts.realms.get(key, {}).items()}
        levels |= {level: f"{titled(name)}. {self.charts.cantrips[name].note}" for level, name in cantrips.items()}
        return [(f"At {level}", words) for level, words in sorted(levels.items())]

    def reference(self) -> dict[str, list[tuple[str, str, str]]]:
        return {
            f"Cantrips: {self.charts.name_of(art)}": cast_pages.reference(self, art)
            for art in self.charts.of_kind("art")
        }

    def from_format_1(self, stored: dict[str, Any]) -> dict[str, Any]:
        return format_1.upgraded(stored, getattr(self.charts.labels.get("house"), "choices", ()))

    def has_scene_effects(self, sheet: DreamingSheet) -> bool:
        return super().has_scene_effects(sheet) or bool(sheet.havoc)
