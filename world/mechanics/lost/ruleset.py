"""Lost, as the shared commands see it."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from .. import labelled
from ..advancement import earn
from ..charts import Premade
from ..creation import Spending
from ..dice import Dice
from ..editing import check_ratings
from ..effects.active import Effect
from ..effects.in_force import figure
from ..effects.working import Working
from ..errors import Refusal
from ..events import ONLOOKERS, ROOM, Event, Step, note, only
from ..gauges import Gauge, Owed
from ..pages import Page, Track
from ..pool import with_numbers
from ..powers.planning import Planned
from ..prose import counted
from ..rewards import BEATS_PER_XP, Ration
from ..rolls import Check, Request
from ..ruleset import Ruleset
from ..sheet import Sheet, changed, with_trait
from ..stage import Stage
from ..words import fold
from . import (
    body_lines,
    clarity,
    contracts,
    creation,
    frailties,
    goblin_debt,
    health,
    hedge,
    lasting_injuries,
    looks,
    mind_lines,
    pages,
    paying,
    recovery,
    resources,
    rolls,
    tallies,
    treatment,
)
from .attempts import LostTurn
from .beats import for_a_wound
from .breaking_point_draft import Draft, build
from .charts import LostCharts
from .combat.rounds import initiative_pool
from .combat.rules import LostCombat
from .events import TriggerMet
from .options import LostOptions
from .sheet import (
    LostSheet,
    Rules,
    Touchstone,
    clarity_reading,
    defense,
    is_a,
    max_health,
    max_willpower,
    situation,
    size,
    speed,
    willpower,
    wound_penalty,
    wyrd_level,
)
from .sheet import clarity as current_clarity
from .sheet import health as health_left
from .tracks import HARMS

_DERIVED: dict[str, Callable[[LostSheet, Rules], int]] = {
    "size": size,
    "health": max_health,
    "speed": speed,
    "defense": defense,
    "clarity": current_clarity,
    "turmoil": hedge.turmoil,
    "trod rating": lambda sheet, rules: figure(sheet, rules.charts, "trod rating"),
}


class Lost(Ruleset[LostSheet]):
    key = "lost"
    title = "Lost"
    sheet_type = LostSheet
    charts_type = LostCharts
    options_type = LostOptions
    attempt_turn = LostTurn
    scars = ("clarity",)
    roll_options = rolls.SWITCHES
    resources = ("willpower", "glamour")
    awards = ("xp", "beats", "icons")
    board_commands = ("bp/call", "bp/force", "touchstone/lose")
    contests_reroll_ties = True
    derived_columns = ("health", "defense", "defence", "speed", "initiative", "armor", "armour", "perception")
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
        step = (
            creation.with_mantle(sheet, before, self).then(clarity.aftermath, before, self).then(resources.hunger, self)
        )
        if in_play and frailties.unnamed(sheet, self) > frailties.unnamed(before, self):
            step = step.telling(
                sheet.told(f"Wyrd {sheet['wyrd']} brings a frailty. Name it with frailty/add.", "prompt")
            )
        if not in_play or not is_a(sheet, self, "clarity"):
            return step
        for level in range(before["wyrd"] + 1, sheet["wyrd"] + 1):
            if (trigger := f"wyrd {level}") in self.charts.triggers:
                words = f"Reaching Wyrd {level} is a breaking point."
                step = step.telling(TriggerMet(audience=only(sheet.id), who=sheet.id, trigger=trigger, words=words))
        return step

    def after_effects_change(self, sheet: LostSheet) -> Step[LostSheet]:
        step = body_lines.without_faded_gear(sheet).then(health.fitted, self)
        return step.then(resources.hunger, self) if sheet.glamour < sheet["wyrd"] else step

    def looks(self, sheet: LostSheet, looker: Sheet | None, *, has_sight: bool) -> tuple[str, list[str]]:
        return looks.description(sheet, self, looker, has_sight=has_sight)

    def is_unseen(self, sheet: LostSheet, looker: Sheet | None) -> bool:
        return looks.is_unseen(sheet, self, looker)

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

    def eased_tally(self, sheet: LostSheet, key: str, text: str) -> tuple[str, str]:
        return tallies.eased(sheet, self, key, text)

    def with_tally(self, sheet: LostSheet, key: str, text: str) -> LostSheet:
        return super().with_tally(sheet, key, text) if key == "xp" else tallies.with_tally(sheet, self, key, text)

    def can_push(self, sheet: LostSheet) -> bool:
        return resources.can_push(sheet, self)

    def push(self, sheet: LostSheet) -> Step[LostSheet]:
        return resources.push(sheet, self)

    def spend(self, sheet: LostSheet, resource: str, amount: int) -> Step[LostSheet]:
        clarity.require_alive(sheet)
        if resource == "willpower":
            return resources.spend_willpower(sheet, self, amount)
        return (hedge.spend_fruit if resource == hedge.FRUIT else resources.spend_glamour)(sheet, self, amount)

    def regain(self, sheet: LostSheet, resource: str, amount: int | None) -> Step[LostSheet]:
        if resource == "willpower":
            return resources.gain_willpower(sheet, self, amount or max_willpower(sheet) - willpower(sheet))
        return resources.gain_glamour(sheet, self, amount or wyrd_level(sheet, self).glamour - sheet.glamour)

    def shift_resource(self, sheet: LostSheet, resource: str, amount: int) -> Step[LostSheet]:
        if resource == "goblin debt":
            return goblin_debt.shift(sheet, self, amount)
        if resource == hedge.FRUIT:
            return hedge.shift_fruit(sheet, self, amount)
        if resource == "beats":
            return resources.gain_beats(sheet, amount) if amount > 0 else Step(sheet)
        return super().shift_resource(sheet, resource, amount)

    def award(self, sheet: LostSheet, what: str, amount: int) -> Step[LostSheet]:
        if what == "beats":
            return resources.gain_beats(sheet, amount)
        return self._recover_icons(sheet, amount) if what == "icons" else super().award(sheet, what, amount)

    def with_unspent(self, sheet: LostSheet, beats: int) -> LostSheet:
        return replace(super().with_unspent(sheet, beats), beats=beats % BEATS_PER_XP)

    def after_harm(self, sheet: LostSheet, harms: Collection[str], ration: Ration) -> Step[LostSheet]:
        return for_a_wound(sheet, self, harms, ration)

    def at_chapters_end(self, sheet: LostSheet) -> Step[LostSheet]:
        count = self.options.chapter_beats
        return resources.gain_beats(sheet, count) if count and not sheet.dead else Step(sheet)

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
        sheet, harm = working.stage.sheets[who], health.harm_named(kind)
        if "weapon" in tags and (armor := figure(sheet, self.charts, "armor", 0, ("torso", *tags))) > 0:
            amount, harm = (amount - armor, harm) if amount > armor else (int(harm != "bashing"), "bashing")
            left = note(ROOM, f"Armor leaves {f'{amount} {harm}' if amount else 'nothing'}.")
            return Step(sheet, (left,)).then(health.hurt, self, (amount, harm), tags=tags)
        return health.hurt(sheet, self, (amount, harm), tags=tags)

    def mend(self, working: Working, who: int, amount: int, kind: str) -> None:
        wounds = health.healable(working.stage.sheets[who])
        for harm in (kind,) if kind in HARMS else HARMS:
            if healed := min(amount, getattr(wounds, harm)):
                super().mend(working, who, healed, harm)
                amount -= healed

    def damage_taken(self, sheet: LostSheet) -> int:
        return sheet.health.damage

    def treat(self, stage: Stage[LostSheet], healer: LostSheet, patient: LostSheet) -> None:
        treatment.treat(stage, self, healer, patient)

    def care_for(self, sheet: LostSheet, now: float) -> Step[LostSheet]:
        return treatment.care_for(sheet, self)

    def confirm_death(self, sheet: LostSheet) -> Step[LostSheet]:
        return health.confirm_death(sheet, self)

    def price(self, sheet: LostSheet, key: str, usual: int) -> int:
        is_contract = contracts.is_contract(self.charts, self.charts.parts_of(key)[0])
        return contracts.price(sheet, self.charts, key) if is_contract else usual

    def price_in_words(self, key: str) -> str:
        return contracts.price_in_words(self.charts, key) if contracts.is_contract(self.charts, key) else ""

    def unmet(self, sheet: LostSheet, key: str) -> list[str]:
        return [*super().unmet(sheet, key), *creation.unmet(sheet, self, key)]

    def requires(self, sheet: LostSheet, label: str) -> bool:
        return super().requires(sheet, label) and is_a(sheet, self, "clarity")

    def picks(self, sheet: LostSheet) -> list[Spending]:
        return contracts.spending(sheet, self.charts) if creation.has_picks(sheet, self) else []

    def lacks(self, sheet: LostSheet) -> Iterable[str]:
        return creation.lacks(sheet, self)

    def ready_made(self, sheet: LostSheet, premade: Premade) -> LostSheet:
        return replace(sheet, touchstones=tuple(map(Touchstone, premade.touchstones)))

    def choice_rows(self, label: str, choice: str) -> list[tuple[str, str]]:
        return pages.choice_rows(self, label, choice)

    def from_format_1(self, stored: dict[str, Any]) -> dict[str, Any]:
        """Contracts were a line of words."""
        labels = dict(stored.get("labels", {}))
        if getattr(self.charts.labels.get("contracts"), "lists", "") and "contracts" in labels:
            known, rest = labelled.named_in(self.charts, "contracts", labels["contracts"])
            if known:
                labels = {key: text for key, text in (labels | {"contracts": ", ".join(rest)}).items() if text}
                stored = {**stored, "labels": labels, "traits": stored["traits"] | dict.fromkeys(known, 1)}
        return super().from_format_1(stored)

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

    def initiative(self, sheet: LostSheet, dice: Dice, bonus: int) -> tuple[Event, ...]:
        pool = initiative_pool(self.fight_rules(), sheet, dice).plus("modifier", bonus)
        lead = f"{sheet.name}'s initiative"
        seen = note(ONLOOKERS, f"{lead} is {pool.total}" + (f", with a modifier of {bonus:+}." if bonus else "."))
        return sheet.told(f"{lead}: {pool.itemised()} = {pool.total}."), seen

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
        if name in _DERIVED:
            return _DERIVED[name](sheet, self)
        counts = {
            "wounds": sheet.health.damage,
            "pain": -wound_penalty(sheet, self),
            "clarity damage": sheet.clarity.damage,
            "goblin debt": sheet.goblin_debt,
            "glamour": sheet.glamour,
            "willpower": willpower(sheet),
        }
        return counts[name] if name in counts else super().figure(sheet, name)

    def situation(self, sheet: LostSheet) -> Collection[str]:
        return situation(sheet, self)

    def power_tags(self, sheet: LostSheet, power: Any) -> tuple[str, ...]:
        court = contracts.court_of(self.charts, power)
        courtly = ("court contract", *["own court"] * (court == sheet.labels.get("court"))) if court else ()
        return (*super().power_tags(sheet, power), *courtly)

    def power_values(self, sheet: LostSheet, key: str) -> dict[str, int]:
        return contracts.values(sheet, self.charts, key)

    def instalment(self, planned: Planned) -> Step[LostSheet] | None:
        return paying.instalment(planned.user, self, planned)

    def pay_for(self, sheet: LostSheet, planned: Planned) -> Step[LostSheet]:
        return paying.pay(sheet, self, planned)

    def threats(self) -> Collection[str]:
        return self.charts.triggers

    def threat(self, who: str, victims: Sequence[str], what: str) -> str:
        return f"{who} threatens a breaking point. To confirm it: bp/call {','.join(victims)}={what}"

    def carry_out_threat(self, who: str, victim: LostSheet, what: str) -> tuple[Event, ...]:
        if victim.dead or not is_a(victim, self, "clarity"):
            return ()
        words = f"{who} brings {victim.name} to a breaking point."
        return (TriggerMet(audience=only(victim.id), who=victim.id, trigger=fold(what), words=words),)

    def face_what_is_owed(self, stage: Stage[LostSheet]) -> None:
        for met in [each for each in stage.events if isinstance(each, TriggerMet)]:
            point = build(stage.sheets[met.who], self, Draft(pool=met.trigger))
            mind_lines.attack_clarity(stage, self, met.who, point)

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
