"""Lost's own lines that reach the mind: harming and healing Clarity, reading it, and the Clash of Wills."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from .. import conditions
from ..effects import amounts, expiry
from ..effects.amounts import Amount
from ..effects.in_force import PREVAILS, in_force
from ..effects.lines import Line, Lines, Scope, Voice
from ..effects.working import Working
from ..errors import Refusal
from ..events import Step, only
from ..pool import pool_of
from ..prose import listed
from ..schema import Key, Keys, folded
from ..sheet import label_text, marked
from ..stage import Stage
from . import breaking_point, clarity
from .breaking_point import BreakingPoint
from .events import TriggerMet
from .sheet import LostSheet, Rules, clarity_reading, is_a
from .tracks import Severity


def attack_clarity(stage: Stage[Any], rules: Rules, who: int, point: BreakingPoint, *, own: bool = False) -> bool:
    """Rolled at once, with its rewards limited. Whether it did harm."""
    sheet = stage.sheets[who]
    if sheet.dead or not is_a(sheet, rules, "clarity"):
        stage.say(
            f"{sheet.name} has no Clarity to lose. What it does to them for the scene is the storyteller's to say."
        )
    elif breaking_point.can_waive(sheet, rules, suffered=not own):
        stage.apply(breaking_point.waive(sheet, rules, suffered=not own))
    else:
        step = breaking_point.suffer(sheet, rules, point, stage.dice, stage.ration(sheet))
        stage.apply(Step(stage.rules_for(who).rationed(step.state, sheet), step.events))
    return bool(stage.sheets[who].clarity != sheet.clarity)


class ClarityAttack(Line):
    verb = "clarity attack"
    counted = ("clarity_attack", "deeper")
    nested = ("harmed",)
    clarity_attack: Amount
    deeper: Amount = 0
    """Dice added to its damage roll."""
    harmed: Lines = ()

    @property
    def harms(self) -> bool:
        return True

    def apply(self, working: Working, who: int) -> None:
        pool = pool_of(working.title, working.amount(self.clarity_attack))
        point = BreakingPoint(pool, reason=working.title, deeper=working.amount(self.deeper))
        if attack_clarity(working.stage, working.rules, who, point, own=who == working.source):
            working.falling_on(who, self.to).run(self.harmed)

    def words(self, voice: Voice) -> str:
        deeper = f", {voice.amount(self.deeper, signed=True)} on its damage roll" * bool(self.deeper)
        harmed = f", and if it does harm ({voice.lines(self.harmed)})" * bool(self.harmed)
        return f"a Clarity attack of {voice.amount(self.clarity_attack)} dice{deeper}{harmed}"


class OwedBreakingPoint(Line):
    """It is called, and its player rolls it when they are ready."""

    verb = "breaking point"
    checked = {"breaking_point": "trigger"}
    breaking_point: Key

    @property
    def harms(self) -> bool:
        return True

    def apply(self, working: Working, who: int) -> None:
        sheet, words = working.stage.sheets[who], f"{working.title} is a breaking point."
        if is_a(sheet, working.rules, "clarity") and not sheet.dead:
            working.stage.tell(TriggerMet(audience=only(who), who=who, trigger=self.breaking_point, words=words))

    def words(self, voice: Voice) -> str:
        return f"a breaking point ({self.breaking_point})"


class Clarity(Line):
    """It heals; or, with a negative amount, marks damage with no roll."""

    verb = "clarity"
    counted = ("clarity",)
    clarity: Amount
    kind: Annotated[Severity | None, BeforeValidator(folded)] = None

    @property
    def harms(self) -> bool:
        return amounts.is_negative(self.clarity)

    def apply(self, working: Working, who: int) -> None:
        stage, rules, amount = working.stage, working.rules, working.amount(self.clarity)
        sheet = stage.sheets[who]
        try:
            if amount > 0:
                stage.apply(clarity.heal(sheet, rules, amount, self.kind))
            elif amount:
                step = clarity.hurt(sheet, rules, -amount, self.kind or "mild")
                stage.apply(Step(rules.rationed(step.state, sheet), step.events))
        except Refusal as refusal:
            stage.tell(sheet.told(str(refusal)))

    def words(self, voice: Voice) -> str:
        return f"Clarity {voice.amount(self.clarity, signed=True)}" + f" ({self.kind})" * bool(self.kind)


class Reveal(Line):
    """It answers from the sheet of whoever it falls on, and tells the other party alone."""

    verb = "reveal"
    counted = ("most",)
    checked = {"among": "Condition"}
    reveal: Annotated[Literal["anchors", "clarity", "conditions", "the supernatural"], BeforeValidator(folded)]
    among: Keys = ()
    most: Amount = 1

    def may_harm(self, scope: Scope) -> bool:
        return True

    def apply(self, working: Working, who: int) -> None:
        stage = working.stage
        reader = working.target if who == working.me and self.reveal != "the supernatural" else working.me
        if reader is not None and stage.is_in_reach(reader):
            stage.tell(
                stage.sheets[reader].told(f"{working.title}: {self._answer(working, stage.sheets[who])}.", "prompt")
            )

    def _answer(self, working: Working, sheet: LostSheet) -> str:
        rules, charts = working.rules, working.rules.charts
        if self.reveal == "anchors":
            anchors = (f"{key.title()} {label_text(sheet, charts, key) or 'unset'}" for key in ("needle", "thread"))
            return f"{sheet.name} has {listed(anchors)}"
        if self.reveal == "the supernatural":
            found = list(_uncanny(working, sheet))[: working.amount(self.most)]
            return f"there is something uncanny about {listed(found)}" if found else "nobody here shows as uncanny"
        if self.reveal == "clarity" and not is_a(sheet, rules, "clarity"):
            return f"{sheet.name} has no Clarity to read"
        keys = self.among or conditions.tagged(sheet, charts, "clarity")
        held = (
            listed(each.title for each in sheet.conditions if each.key in keys)
            or "none of the Conditions that it reads"
        )
        return f"{sheet.name} has {f'{clarity_reading(sheet, rules)}, and ' * (self.reveal == 'clarity')}{held}"

    def words(self, voice: Voice) -> str:
        return f"reveals {listed(self.among) or self.reveal}" + f", up to {voice.amount(self.most)}" * (self.most != 1)


def _uncanny(working: Working, seer: LostSheet) -> Iterator[str]:
    """Presence, and not nature. Whatever magic hides is missed."""
    stage, eyes = working.stage, in_force(seer, working.rules.charts)
    for other in map(stage.sheets.__getitem__, stage.around(seer.id)):
        force = in_force(other, stage.rules_for(other.id).charts)
        veils = (source.effect for state in ("masked", "unseen") for source in force.granting(state))
        is_mundane = "mundane" in force.states and not any(each.kind == "power" for each in other.effects)
        if not is_mundane and all(map(eyes.sees_through, veils)):
            yield other.name
    yield from ["this place"] * any(each.kind == "power" or each.cause for each in stage.place)


class Prevail(Line):
    """For the scene, the user is not held by whatever the other has that can be contested."""

    verb = "prevail"
    prevail: bool

    @property
    def harms(self) -> bool:
        return True

    def apply(self, working: Working, who: int) -> None:
        stage = working.stage
        winner = stage.put(marked(stage.sheets[working.me], PREVAILS, who))
        stage.say(f"{winner.name}'s power prevails over {stage.sheets[who].name}'s, for the scene.", "good")
        force = in_force(winner, working.rules.charts)
        expiry.end(stage, winner.id, *filter(force.sees_through, winner.effects))

    def words(self, voice: Voice) -> str:
        return "for the scene, no contestable power of theirs holds against the user"
