"""What a ruleset offers, so that the shared commands and services need not know which one it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self

from pydantic import ValidationError

from . import conditions, format_1, prerequisites
from .charts import Charts, Premade
from .creation import Spending
from .dice import Dice
from .effects import expiry, narration, outcomes  # noqa: F401 - two of them only add their verbs
from .effects.active import Effect
from .effects.in_force import rating
from .effects.working import Working
from .errors import Refusal
from .events import ROOM, Event, Step, damage_in, note
from .fights.protocol import FightRules
from .gauges import Gauge, Owed
from .names import GEAR, Names
from .pages import Page, Track
from .pool import Modifier
from .powers.chart import Power
from .powers.planning import Planned
from .prose import listed
from .rewards import BEATS_PER_XP, Ration
from .rolls import Check, Request, Secrecy, announce
from .schema import Chart
from .sheet import AnySheet, Sheet, changed
from .stage import Stage
from .words import fold, number, quoted, yes_or_no

if TYPE_CHECKING:
    from .attempts.turn import Turn


class Ruleset(ABC, Generic[AnySheet]):
    """One game's charts and house rules, and the rules that read them."""

    key: ClassVar[str]
    title: ClassVar[str]
    sheet_type: type[AnySheet]
    charts_type: ClassVar[type[Charts]]
    options_type: ClassVar[type[Chart]]
    attempt_turn: ClassVar[type["Turn"]]
    """For one that has attempts."""
    roll_options: ClassVar[dict[str, str]] = {}
    """Switches of `roll`, each with the option that it sets."""
    resources: ClassVar[tuple[str, ...]] = ()
    awards: ClassVar[tuple[str, ...]] = ("xp",)
    board_commands: ClassVar[tuple[str, ...]] = ()
    scars: ClassVar[tuple[str, ...]] = ()
    """Gauges besides Health whose loss in a fight the simulator reports."""
    derived_columns: ClassVar[tuple[str, ...]] = ()
    """A roster's headings for what the rules work out."""
    initiative_roll: ClassVar[Request] = Request(pool="initiative")
    contests_reroll_ties: ClassVar[bool] = False
    resists_by_rolling: ClassVar[bool] = False
    botch_loses_progress: ClassVar[bool] = False

    def __init__(self, charts: Any, options: Any) -> None:
        self.charts = charts
        self.options = options

    def with_options(self, typed: Mapping[str, Any]) -> Self:
        """The same charts, with some house rules changed."""
        options = self.options
        for key, value in typed.items():
            if isinstance(value, str):
                value = yes_or_no(value, key) if isinstance(getattr(options, key), bool) else fold(value)
            try:
                options = self.options_type.model_validate({**dict(options), key: value})
            except ValidationError as error:
                wanted = error.errors()[0]["msg"].removeprefix("Input ")
                raise Refusal(f"{key} {wanted}, not {quoted(str(value))}.") from None
        return type(self)(self.charts, options) if typed else self

    # The sheet

    def new_sheet(self, id: int, name: str) -> AnySheet:
        return self.sheet_type(id=id, name=name, ruleset=self.key, traits=dict(self.charts.starting_traits))

    def highest(self, sheet: AnySheet, trait: str) -> int:
        """The most dots that this sheet may have in a trait."""
        return int(self.charts.kind_of(trait).high)

    def after_edit(self, sheet: AnySheet, before: AnySheet, *, in_play: bool) -> Step[AnySheet]:
        """What follows from a change of traits. `in_play` is false while a character is being drafted."""
        return Step(sheet)

    def sees_the_fae(self, sheet: AnySheet) -> bool:
        return False

    def is_unmasked(self, sheet: AnySheet) -> bool:
        """Whether even mortals see the mien just now."""
        return False

    def looks(self, sheet: AnySheet, looker: Sheet | None, *, has_sight: bool) -> tuple[str, list[str]]:
        """What stands in for their ordinary description, if anything; and what this looker sees besides."""
        shows_mien = has_sight or self.is_unmasked(sheet)
        return sheet.labels.get("mask") or sheet.look, [sheet.labels["mien"]] if shows_mien and sheet.labels.get(
            "mien"
        ) else []

    def is_unseen(self, sheet: AnySheet, looker: Sheet | None) -> bool:
        return False

    @abstractmethod
    def sheet_page(self, sheet: AnySheet) -> Page: ...

    @abstractmethod
    def tracks(self, sheet: AnySheet) -> list[Track]:
        """The damage tracks, for the storyteller's board."""

    @abstractmethod
    def readings(self, sheet: AnySheet) -> list[Gauge | str]:
        """The resources that are not tracks, such as Willpower, and states that have no figure."""

    def earnings(self, sheet: AnySheet) -> list[Gauge]:
        return [Gauge("XP", sheet.xp)]

    def gauges(self, sheet: AnySheet) -> dict[str, Gauge]:
        shown = [*(track.gauge for track in self.tracks(sheet)), *self.readings(sheet), *self.earnings(sheet)]
        return {each.key: each for each in shown if isinstance(each, Gauge)}

    def mien_guide(self, sheet: AnySheet) -> Page:
        return []

    def owed(self, sheet: AnySheet) -> list[Owed]:
        """Choices that wait on this sheet."""
        return []

    def tallies(self, sheet: AnySheet) -> dict[str, str]:
        """A roster's columns that are neither traits nor labels, in the order that they are set."""
        return {"xp": str(sheet.xp)}

    def eased_tally(self, sheet: AnySheet, key: str, text: str) -> tuple[str, str]:
        """A figure from another edition as these rules can hold it, and a notice if it had to change."""
        return text, ""

    def with_tally(self, sheet: AnySheet, key: str, text: str) -> AnySheet:
        return replace(sheet, xp=number(text, "XP", 0, 100_000))

    def without_local_ids(self, sheet: AnySheet) -> AnySheet:
        """Without the ids of rooms and characters, which mean others in another game."""
        kept = (each for each in sheet.effects if each.kind != "mark" or each.key in self.charts.marks)
        return replace(sheet, effects=tuple(replace(each, source=None) for each in kept))

    def with_names(self, sheet: AnySheet, names: Names) -> AnySheet:
        """With every name from the data that the sheet holds passed through `names`."""
        return replace(
            sheet,
            traits=names.keys("traits", sheet.traits),
            earned={names.followed("traits", key): dots for key, dots in sheet.earned.items()},
            labels=names.labels(sheet.labels),
            specialties=tuple(replace(each, trait=names("traits", each.trait)) for each in sheet.specialties),
            effects=names.effects(sheet.effects),
            gear=tuple(replace(each, key=names(GEAR, each.key)) for each in sheet.gear),
            template=names.followed("npcs", sheet.template),
            tactics=names.in_tactics(sheet.tactics),
        )

    def missing_from(self, sheet: AnySheet) -> list[str]:
        """What the sheet has that the game's data no longer does."""
        self.with_names(sheet, names := Names(self.charts))
        return names.missing

    # Resources and rewards

    def resource_left(self, sheet: AnySheet, resource: str) -> int | None:
        gauges = (each for each in self.readings(sheet) if isinstance(each, Gauge))
        return next((each.current for each in gauges if each.key == resource), None)

    def can_push(self, sheet: AnySheet) -> bool:
        """Whether they could put Willpower into a roll now."""
        return False

    def push(self, sheet: AnySheet) -> Step[AnySheet]:
        return self.spend(sheet, "willpower", 1)

    def spend(self, sheet: AnySheet, resource: str, amount: int) -> Step[AnySheet]:
        raise Refusal(f"A {self.title} sheet has nothing to spend.")

    def regain(self, sheet: AnySheet, resource: str, amount: int | None) -> Step[AnySheet]:
        """With no amount, all of it."""
        raise Refusal(f"A {self.title} sheet has nothing to regain.")

    def shift_resource(self, sheet: AnySheet, resource: str, amount: int) -> Step[AnySheet]:
        """By a power: a gain, or the loss of as much as they have."""
        left = self.resource_left(sheet, resource)
        if left is None or (amount < 0 and not left):
            return Step(sheet)
        return self.regain(sheet, resource, amount) if amount > 0 else self.drain(sheet, resource, min(left, -amount))

    def drain(self, sheet: AnySheet, resource: str, amount: int) -> Step[AnySheet]:
        raise NotImplementedError

    def award(self, sheet: AnySheet, what: str, amount: int) -> Step[AnySheet]:
        sheet = replace(sheet, xp=sheet.xp + amount)
        return changed(sheet, f"{sheet.name} gains {amount} XP: XP {sheet.xp}.", "good")

    def with_unspent(self, sheet: AnySheet, beats: int) -> AnySheet:
        return replace(sheet, xp=beats // BEATS_PER_XP)

    def after_harm(self, sheet: AnySheet, harms: Collection[str], ration: Ration) -> Step[AnySheet]:
        """What an approved player earns by having been hurt."""
        return Step(sheet)

    def at_chapters_end(self, sheet: AnySheet) -> Step[AnySheet]:
        """For an approved player who played in it."""
        return Step(sheet)

    def price(self, sheet: AnySheet, key: str, usual: int) -> int:
        """What raising that trait costs this character. `usual` is by its kind."""
        return usual

    def price_in_words(self, key: str) -> str:
        """For `info`, where the trait's kind does not tell it."""
        return ""

    def unmet(self, sheet: AnySheet, key: str) -> list[str]:
        """The prerequisites that the sheet lacks for a trait that it has."""
        return prerequisites.unmet(sheet, self.charts, key)

    def requires(self, sheet: AnySheet, label: str) -> bool:
        return bool(self.charts.labels[label].required)

    def picks(self, sheet: AnySheet) -> list[Spending]:
        """What a new character chooses, besides the budgets."""
        return []

    def lacks(self, sheet: AnySheet) -> Iterable[str]:
        """What else keeps the sheet from being whole."""
        return ()

    def ready_made(self, sheet: AnySheet, premade: Premade) -> AnySheet:
        """With what is the ruleset's own."""
        return sheet

    def discount(self, sheet: AnySheet, trait: str, was: int, price: int) -> tuple[AnySheet, int]:
        """The sheet and the price, once a trait has been raised from `was` with XP."""
        return sheet, price

    def rationed(self, sheet: AnySheet, since: AnySheet) -> AnySheet:
        """Mark what is new on the sheet, and will pay a reward later, as none of staff's doing."""
        new = [each for each in sheet.conditions if each not in since.effects]
        return replace(sheet, effects=tuple(replace(e, rationed=True) if e in new else e for e in sheet.effects))

    def resolve_condition(
        self, sheet: AnySheet, condition: Effect, *, by_storyteller: bool, ration: Ration | None = None
    ) -> Step[AnySheet]:
        if not by_storyteller:
            raise Refusal(f"Only a storyteller can end {condition.title}.")
        return conditions.lose(sheet, condition)

    # Health

    @abstractmethod
    def health_levels(self, sheet: AnySheet) -> tuple[int, int]:
        """Left, and in all."""

    def damage_taken(self, sheet: AnySheet) -> int:
        left, in_all = self.health_levels(sheet)
        return in_all - left

    @abstractmethod
    def health_page(self, sheet: AnySheet, now: float) -> Page: ...

    @abstractmethod
    def hurt(self, sheet: AnySheet, amount: int, kind: str, dice: Dice) -> Step[AnySheet]:
        """`kind` is as typed, and may be empty."""

    @abstractmethod
    def heal(self, sheet: AnySheet, amount: int | None, kind: str) -> Step[AnySheet]:
        """With no amount, all of that kind; with no kind either, everything."""

    def treat(self, stage: Stage[AnySheet], healer: AnySheet, patient: AnySheet) -> None:
        """First aid outside a fight. The two may be one character."""
        raise Refusal(f"{self.title} has no first aid roll. 'health' says how wounds heal.")

    def care_for(self, sheet: AnySheet, now: float) -> Step[AnySheet]:
        """Proper medical care, on a storyteller's word."""
        raise Refusal(f"{self.title} has no rules for medical care. 'health' says how wounds heal.")

    @abstractmethod
    def is_dead(self, sheet: AnySheet) -> bool:
        """Or otherwise lost to their player."""

    @abstractmethod
    def is_down(self, sheet: AnySheet) -> bool:
        """Wounds keep them from acting."""

    def confirm_death(self, sheet: AnySheet) -> Step[AnySheet]:
        raise Refusal(f"No death waits for confirmation under the {self.title} rules.")

    # Dice

    @abstractmethod
    def prepare_roll(self, sheet: AnySheet, request: Request, facing: Sheet | None = None) -> Check[AnySheet]:
        """`facing` is whoever it is made against, whose effects may bend it."""

    def initiative(self, sheet: AnySheet, dice: Dice, bonus: int) -> tuple[Event, ...]:
        """As a fight would roll it, for a table that keeps its own order."""
        check = self.prepare_roll(sheet, replace(self.initiative_roll, extra=(Modifier("", bonus),) * bool(bonus)))
        return announce(sheet, check.roll(dice), "initiative", Secrecy())

    def opposing(self, sheet: AnySheet, request: Request, opponent: AnySheet) -> AnySheet:
        """Their sheet, once they have rolled that against somebody. It refuses what the rules bar."""
        return sheet

    def answer_to(self, request: Request, answer: Request, opponent: AnySheet) -> Request:
        """What the other side of a contest rolls. If nothing was named for them, `answer` has the same pool."""
        return answer

    def resistance(self, sheet: AnySheet, trait: str, *, willpower: bool = False) -> int:
        """What a resisted roll against this sheet loses."""
        raise Refusal(f"{self.title} has no rolls that subtract a trait. Use roll/contest.")

    def kept_successes(self, mine: int, theirs: int, they_botched: bool) -> int:
        """What a contested power is left with."""
        return mine - theirs

    # Powers and effects

    @abstractmethod
    def require_able(self, sheet: AnySheet) -> None:
        """Refuse one who can take no action."""

    def figure(self, sheet: AnySheet, name: str) -> int:
        """What a name in an amount stands for."""
        return rating(sheet, self.charts, name)

    def situation(self, sheet: AnySheet) -> Collection[str]:
        """Which of its vocabulary's `situations` hold."""
        return ()

    def power_tags(self, sheet: AnySheet, power: Power) -> tuple[str, ...]:
        return (*["magic"] * ("mundane" not in power.tags), power.kind, *power.tags)

    def power_values(self, sheet: AnySheet, key: str) -> dict[str, int]:
        """Names that have a figure of their own when this character uses that power."""
        return {}

    def instalment(self, planned: Planned) -> Step[AnySheet] | None:
        """This turn's part of the cost, if that is all that a fighter can do about it now."""
        return None

    def resisting(self, sheet: AnySheet, request: Request) -> Request:
        """What that sheet really rolls against a power."""
        return request

    def require_receptive(self, user: AnySheet, target: Sheet, power: str) -> None:
        """Refuse a target that the power could do nothing to."""

    def can_resist(self, sheet: AnySheet) -> bool:
        return True

    def pay_for(self, sheet: AnySheet, planned: Planned) -> Step[AnySheet]:
        step = Step(sheet)
        for resource, amount in planned.cost.items():
            step = step.then(self.spend, resource, amount)
        return step

    def particulars(self, power: Any) -> list[str]:
        """What the ruleset's own fields of a power say."""
        return []

    def harm_kind(self, kind: str) -> str:
        """Its own word for a kind of damage, which may be another ruleset's."""
        return kind if kind in self.charts.scope.words["kind of damage"] else self.charts.vocabulary.harms[0]

    @abstractmethod
    def wound(self, working: Working, who: int, amount: int, kind: str, tags: Collection[str]) -> Step[AnySheet]:
        """A power's damage, past any soaking."""

    def strike(self, working: Working, who: int, amount: int, kind: str, tags: Collection[str]) -> None:
        stage, before, kind = working.stage, working.stage.sheets[who], self.harm_kind(kind)
        if not self.is_dead(before):
            step = self.wound(working, who, amount, kind, tags)
            stage.say(f"{working.title} deals {before.name} {amount} {kind} damage.", "bad")
            stage.apply(step, by=working.me if working.me != who else None)
            stage.note_harm(who, sum(fact.amount for fact in damage_in(step.events)))

    def mend(self, working: Working, who: int, amount: int, kind: str) -> None:
        stage, before = working.stage, working.stage.sheets[who]
        own = kind if kind == self.harm_kind(kind) else ""
        with suppress(Refusal):
            if not self.is_dead(before):
                step = self.heal(before, amount, own)
                stage.say(f"{working.title} heals {before.name}.", "good")
                stage.apply(step)

    def gaining(self, sheet: AnySheet, effect: Effect) -> str:
        return f"{sheet.name} {'is under' if effect.hostile else 'gains'} {effect.title}"

    def ending(self, sheet: AnySheet, effect: Effect) -> tuple[Event, ...]:
        if effect.kind == "mark":
            return ()
        if effect.kind == "condition":
            return (sheet.told(f"{sheet.name} is rid of {effect.title}.", "good"),)
        return (note(ROOM, f"{effect.title} ends for {sheet.name}."),)

    def after_effects_change(self, sheet: AnySheet) -> Step[AnySheet]:
        return Step(sheet)

    def explanations(self) -> dict[str, dict[str, Callable[[], Page]]]:
        """For `info`: the things of its own charts, by section and name."""
        return {}

    def reference(self) -> dict[str, list[tuple[str, str, str]]]:
        """Its own tables for the manual, by title: each row a name, what it takes and what it does."""
        return {}

    def threats(self) -> Collection[str]:
        """What an NPC's tactics can threaten by name."""
        return ()

    def threat(self, who: str, victims: Sequence[str], what: str) -> str:
        """For the storyteller."""
        return f"{who} threatens {listed(victims)} ({what}). What comes of it is yours to say."

    def carry_out_threat(self, who: str, victim: AnySheet, what: str) -> tuple[Event, ...]:
        """For an NPC that the storyteller has allowed to. With nothing, it is only offered."""
        return ()

    def face_what_is_owed(self, stage: Stage[AnySheet]) -> None:
        """For the simulator: roll at once what the events so far would leave for players to roll."""

    def trait_rows(self, key: str) -> list[tuple[str, str]]:
        """For `info`: what its own charts say that each dot gives."""
        return []

    def choice_rows(self, label: str, choice: str) -> list[tuple[str, str]]:
        """For `info`: what its own charts say of a species or a kith."""
        return []

    def from_format_1(self, stored: dict[str, Any]) -> dict[str, Any]:
        """A sheet as an older version stored it. Each ruleset adds the effects that it kept in its own fields."""
        return format_1.upgraded(stored)

    # Fights

    def fight_rules(self) -> FightRules[Any, Any, AnySheet]:
        raise Refusal(f"{self.title} has no rules for fights.")

    # Time

    def wind_clocks(self, sheet: AnySheet, now: float) -> AnySheet:
        """Start and stop the sheet's clocks to match its state. Runs before every save."""
        return sheet

    def restart_clocks(self, sheet: AnySheet, now: float) -> AnySheet:
        """Each clock that has run out begins again, so that what it brought about can stay undone."""
        return replace(sheet, effects=expiry.restarted(sheet.effects, now))

    def within_periods(self, sheet: AnySheet, now: float) -> AnySheet:
        """With no wait longer than its own period, as one would be after the machine's clock was put back."""
        payments = tuple(replace(each, at=min(each.at, now)) for each in sheet.payments)
        return replace(sheet, payments=payments, effects=expiry.within_periods(sheet.effects, now))

    def next_due(self, sheet: AnySheet) -> float | None:
        """When `advance` next has something to do."""
        return None

    def advance(self, sheet: AnySheet, now: float, dice: Dice) -> Step[AnySheet]:
        """Catch up with the clock, however long it has been."""
        return Step(sheet)

    def has_scene_effects(self, sheet: AnySheet) -> bool:
        return expiry.lasts_for_the_scene(sheet.effects)

    def after_scene(self, sheet: AnySheet) -> AnySheet:
        """Without whatever else, besides effects, lasts for a scene."""
        return sheet
