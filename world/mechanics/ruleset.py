"""What a ruleset offers, so that the shared commands and services need not know which one it is."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar, Generic, Self

from pydantic import ValidationError

from . import conditions
from .charts import Chart, Charts
from .dice import Dice
from .errors import Refusal
from .events import Step
from .fights.protocol import FightRules
from .gauges import Gauge, Owed
from .names import GEAR, Names
from .pages import Page, Track
from .rewards import Ration
from .rolls import Check, Request
from .sheet import AnySheet, Condition, changed
from .words import fold, number, quoted, yes_or_no


class Ruleset(ABC, Generic[AnySheet]):
    """One game's charts and house rules, and the rules that read them."""

    key: ClassVar[str]
    title: ClassVar[str]
    sheet_type: type[AnySheet]
    charts_type: ClassVar[type[Charts]]
    options_type: ClassVar[type[Chart]]
    roll_options: ClassVar[dict[str, str]] = {}
    """Switches of `roll`, each with the option that it sets."""
    resources: ClassVar[tuple[str, ...]] = ()
    awards: ClassVar[tuple[str, ...]] = ("xp",)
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
        ratings = {key: self.charts.start_of(key) for key in self.charts.traits}
        traits = {key: rating for key, rating in ratings.items() if rating}
        return self.sheet_type(id=id, name=name, ruleset=self.key, traits=traits)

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

    def with_tally(self, sheet: AnySheet, key: str, text: str) -> AnySheet:
        return replace(sheet, xp=number(text, "XP", 0, 100_000))

    def without_local_ids(self, sheet: AnySheet) -> AnySheet:
        """Without the ids of rooms and characters, which mean others in another game."""
        return sheet

    def with_names(self, sheet: AnySheet, names: Names) -> AnySheet:
        """With every name from the data that the sheet holds passed through `names`."""
        return replace(
            sheet,
            traits=names.keys("traits", sheet.traits),
            earned={names.followed("traits", key): dots for key, dots in sheet.earned.items()},
            labels=names.labels(sheet.labels),
            specialties=tuple(replace(each, trait=names("traits", each.trait)) for each in sheet.specialties),
            conditions=tuple(replace(each, key=names("conditions", each.key)) for each in sheet.conditions),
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

    def spend(self, sheet: AnySheet, resource: str, amount: int) -> Step[AnySheet]:
        raise Refusal(f"A {self.title} sheet has nothing to spend.")

    def regain(self, sheet: AnySheet, resource: str, amount: int | None) -> Step[AnySheet]:
        """With no amount, all of it."""
        raise Refusal(f"A {self.title} sheet has nothing to regain.")

    def award(self, sheet: AnySheet, what: str, amount: int) -> Step[AnySheet]:
        sheet = replace(sheet, xp=sheet.xp + amount)
        return changed(sheet, f"{sheet.name} gains {amount} XP: XP {sheet.xp}.", "good")

    def discount(self, sheet: AnySheet, trait: str, was: int, price: int) -> tuple[AnySheet, int]:
        """The sheet and the price, once a trait has been raised from `was` with XP."""
        return sheet, price

    def rationed(self, sheet: AnySheet, since: AnySheet) -> AnySheet:
        """Mark what is new on the sheet, and will pay a reward later, as none of staff's doing."""
        held = (each if each in since.conditions else replace(each, rationed=True) for each in sheet.conditions)
        return replace(sheet, conditions=tuple(held))

    def resolve_condition(
        self, sheet: AnySheet, condition: Condition, *, by_storyteller: bool, ration: Ration | None = None
    ) -> Step[AnySheet]:
        if not by_storyteller:
            raise Refusal(f"Only a storyteller can end {condition.title}.")
        return conditions.lose(sheet, condition)

    # Health

    @abstractmethod
    def health_levels(self, sheet: AnySheet) -> tuple[int, int]:
        """Left, and in all."""

    @abstractmethod
    def health_page(self, sheet: AnySheet, now: float) -> Page: ...

    @abstractmethod
    def hurt(self, sheet: AnySheet, amount: int, kind: str, dice: Dice) -> Step[AnySheet]:
        """`kind` is as typed, and may be empty."""

    @abstractmethod
    def heal(self, sheet: AnySheet, amount: int | None, kind: str) -> Step[AnySheet]:
        """With no amount, all of that kind; with no kind either, everything."""

    def treat(self, healer: AnySheet, patient: AnySheet, dice: Dice) -> Step[tuple[AnySheet, AnySheet]]:
        """First aid outside a fight. The two may be one character; then the patient's new sheet is kept."""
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
    def prepare_roll(self, sheet: AnySheet, request: Request) -> Check[AnySheet]: ...

    def answer_to(self, request: Request, answer: Request, opponent: AnySheet) -> Request:
        """What the other side of a contest rolls. If nothing was named for them, `answer` has the same pool."""
        return answer

    def resistance(self, sheet: AnySheet, trait: str) -> int:
        """What a resisted roll against this sheet loses."""
        raise Refusal(f"{self.title} has no rolls that subtract a trait. Use roll/contest.")

    # Fights

    def fight_rules(self) -> FightRules[Any, Any, AnySheet]:
        raise Refusal(f"{self.title} has no rules for fights.")

    # Time

    def wind_clocks(self, sheet: AnySheet, now: float) -> AnySheet:
        """Start and stop the sheet's clocks to match its state. Runs before every save."""
        return sheet

    @abstractmethod
    def restart_clocks(self, sheet: AnySheet, now: float) -> AnySheet:
        """Each clock that has run out begins again, so that what it brought about can stay undone."""

    def within_periods(self, sheet: AnySheet, now: float) -> AnySheet:
        """With no wait longer than its own period, as one would be after the machine's clock was put back."""
        return replace(sheet, payments=tuple(replace(each, at=min(each.at, now)) for each in sheet.payments))

    def next_due(self, sheet: AnySheet) -> float | None:
        """When `advance` next has something to do."""
        return None

    def advance(self, sheet: AnySheet, now: float, dice: Dice) -> Step[AnySheet]:
        """Catch up with the clock, however long it has been."""
        return Step(sheet)

    def has_scene_effects(self, sheet: AnySheet) -> bool:
        return bool(sheet.scene_marks) or any(condition.for_scene for condition in sheet.conditions)

    def end_scene(self, sheet: AnySheet) -> Step[AnySheet]:
        step = Step(replace(sheet, scene_marks={}))
        for condition in sheet.conditions:
            if condition.for_scene:
                step = step.then(conditions.lose, condition)
        return step
