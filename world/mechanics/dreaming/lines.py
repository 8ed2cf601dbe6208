"""The Dreaming's own lines."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BeforeValidator

from ..advancement import earn
from ..difficulty import USUAL, Difficulty
from ..effects import amounts, expiry, reactions
from ..effects.active import Effect, including
from ..effects.amounts import Amount
from ..effects.in_force import in_force
from ..effects.lines import Line, Scope, Voice, Words
from ..effects.overrides import Suspend
from ..effects.working import Working
from ..events import ONLOOKERS, note
from ..pool import pool_of
from ..prose import DAY, duration, listed, titled
from ..schema import Key, Keys, folded
from ..sheet import changed, marked, unmarked, with_fields, with_trait
from . import banality, health
from .dice import manner_of, throw
from .pools import harder_damage
from .sheet import ENCHANTED, Wounds, is_a

CURSES_SHOW_AT = 3


class DamageDice(Line):
    verb = "damage dice"
    checked = {"kind": "kind of damage"}
    counted = ("damage_dice", "difficulty")
    damage_dice: Amount
    kind: Key = "real"
    difficulty: Amount = USUAL

    @property
    def harms(self) -> bool:
        return True

    def apply(self, working: Working, who: int) -> None:
        stage, tags = working.stage, ("magic", self.kind)
        who = reactions.redirected(stage, who, tags) if who != working.me else who
        mine, theirs = (in_force(stage.sheets[id], working.rules.charts) for id in (working.me, who))
        pool = pool_of(working.title, working.amount(self.damage_dice))
        against = Difficulty(working.amount(self.difficulty)).bent_by(harder_damage(mine, theirs, tags))
        thrown = throw(max(0, pool.total), against, stage.dice, manner_of(working.rules, damage=True))
        stage.say(f"{working.title} rolls damage: {thrown.describe()}", facts=thrown.facts(working.me))
        if thrown.successes:
            working.rules.strike(working, who, thrown.successes, self.kind, ("magic",))

    def words(self, voice: Voice) -> str:
        against = f", at difficulty {voice.amount(self.difficulty)}" * (self.difficulty != USUAL)
        return f"{voice.amount(self.damage_dice)} dice of {self.kind} damage{against}"


class Dispel(Line):
    """It undoes what is no stronger than itself."""

    verb = "dispel"
    checked = {"dispel": "thing to end"}
    counted = ("strength",)
    dispel: Keys
    strength: Amount = "successes"
    only: Annotated[Literal["", "harmful", "helpful"], BeforeValidator(folded)] = ""
    one: bool = False
    """The strongest that it can."""
    weaker: Annotated[Literal["end", "suspend"], BeforeValidator(folded)] = "end"
    stronger: Annotated[Literal["stay", "suspend"], BeforeValidator(folded)] = "stay"
    """What is suspended is set aside for the scene."""

    def may_harm(self, scope: Scope) -> bool:
        return self.only != "harmful"

    def apply(self, working: Working, who: int) -> None:
        stage, strength = working.stage, working.amount(self.strength)
        found = [each for each in stage.sheets[who].effects if self._is_meant(working, each)]
        beaten = {each.key: each.strength for each in found if each.strength <= strength}
        keys = sorted(beaten, key=beaten.__getitem__)[-1:] if self.one else list(beaten)
        held = [each.key for each in found if each.key not in beaten]
        if self.weaker == "end":
            expiry.end(stage, who, *(each for each in found if each.key in keys))
        aside = [*keys * (self.weaker == "suspend"), *held * (self.stronger == "suspend")]
        if aside:
            lines = (Suspend(suspend=tuple(dict.fromkeys(aside))),)
            fresh = Effect(key=working.key, kind="power", about="aside", name=working.title, unit="scene", does=lines)
            sheet = stage.sheets[who]
            stage.put(with_fields(sheet, effects=including(sheet.effects, replace(fresh, source=working.source))))
            stage.say(f"For the scene, {working.title} sets aside {listed(map(titled, lines[0].suspend))}.")
        elif not keys:
            stage.say(f"{working.title} finds nothing on {stage.sheets[who].name} that it is strong enough to undo.")

    def _is_meant(self, working: Working, effect: Effect) -> bool:
        charts = working.rules.charts
        entry = charts.conditions.get(effect.key) if effect.kind == "condition" else charts.cantrips.get(effect.key)
        names = {effect.key, *getattr(entry, "tags", ()), *["cantrip"] * bool(entry and effect.kind == "power")}
        is_its_sort = not self.only or (self.only == "harmful") == (effect.kind == "condition" or effect.hostile)
        return effect.kind in ("power", "condition") and is_its_sort and not names.isdisjoint(self.dispel)

    def words(self, voice: Voice) -> str:
        what = f"{'one' if self.one else 'any'} {self.only + ' ' if self.only else ''}{listed(self.dispel, 'or')}"
        verb, rest = "ends" if self.weaker == "end" else "sets aside", self.stronger == "suspend"
        return f"{verb} {what} of strength {voice.amount(self.strength)} or less" + ", and sets aside a stronger" * rest


class Revive(Line):
    """Nothing brings back one whom cold iron slew."""

    verb = "revive"
    revive: bool

    def apply(self, working: Working, who: int) -> None:
        stage, sheet = working.stage, working.stage.sheets[who]
        if sheet.death == "fae":
            stage.say(f"Cold iron slew {sheet.name}, and {working.title} can do nothing.", "bad")
        elif sheet.death:
            whole = replace(sheet, death="", coma=False, wounds=Wounds(), glamour_spent=0, willpower_spent=0)
            stage.put(whole)
            stage.say(f"{sheet.name} rises, whole in body, will and Glamour.", "good")

    def words(self, voice: Voice) -> str:
        return "the dead rise, whole"


class Temper(Line):
    """A permanent rating changes."""

    verb = "temper"
    counted = ("by",)
    temper: Annotated[Literal["glamour", "willpower", "banality", "imbalances"], BeforeValidator(folded)]
    by: Amount = 1

    @property
    def harms(self) -> bool:
        return amounts.is_negative(self.by) != (self.temper in ("banality", "imbalances"))

    def apply(self, working: Working, who: int) -> None:
        stage, rules, key = working.stage, working.rules, self.temper
        before, kind = stage.sheets[who], working.rules.charts.kind_of(key)
        rating = max(kind.low, min(kind.high, before[key] + working.amount(self.by)))
        if key == "banality" and rating > before[key]:
            for _ in range(rating - before[key]):
                stage.apply(banality.harden(stage.sheets[who], rules))
        elif rating != before[key]:
            after = with_trait(before, key, rating)
            after = earn(after, key, rating - before[key]) if key != "imbalances" else after
            words = f"{after.name}'s permanent {titled(key)} is now {rating}."
            stage.apply(
                changed(after, words, "bad" if self.harms else "good").then(rules.after_edit, before, in_play=True)
            )

    def words(self, voice: Voice) -> str:
        return f"permanent {titled(self.temper)} {voice.amount(self.by, signed=True)}"


class BanalityTrigger(Line):
    verb = "banality trigger"
    banality_trigger: Words

    @property
    def harms(self) -> bool:
        return True

    def apply(self, working: Working, who: int) -> None:
        stage = working.stage
        if is_a(stage.sheets[who], working.rules, "glamour"):
            stage.apply(banality.trigger(stage.sheets[who], working.rules, stage.dice, self.banality_trigger))

    def words(self, voice: Voice) -> str:
        return "a Banality trigger"


class Enchant(Line):
    """For that many days. It never shortens an enchantment."""

    verb = "enchant"
    counted = ("enchant",)
    enchant: Amount

    def may_harm(self, scope: Scope) -> bool:
        return True

    def apply(self, working: Working, who: int) -> None:
        stage, sheet, days = working.stage, working.stage.sheets[who], working.amount(self.enchant)
        ends_at = max(stage.now + days * DAY, getattr(sheet.mark(ENCHANTED), "ends_at", None) or 0)
        stage.put(
            marked(unmarked(sheet, ENCHANTED), ENCHANTED, unit="time", ends_at=ends_at, period=ends_at - stage.now)
        )
        stage.tell(sheet.told(f"{sheet.name} is enchanted for {duration(ends_at - stage.now)}, and sees the fae."))
        stage.tell(note(ONLOOKERS, f"{sheet.name} is enchanted."))

    def words(self, voice: Voice) -> str:
        return f"enchanted for {voice.amount(self.enchant)} days"


class Diagnose(Line):
    """The user alone is told their health; and from 3, what curses them."""

    verb = "diagnose"
    counted = ("diagnose",)
    diagnose: Amount

    def may_harm(self, scope: Scope) -> bool:
        return True

    def apply(self, working: Working, who: int) -> None:
        sheet, rules = working.stage.sheets[who], working.rules
        words = f"{working.title}: {sheet.name} has {health.readings(sheet, rules)}."
        if working.amount(self.diagnose) >= CURSES_SHOW_AT:
            curses = (each.title for each in sheet.effects if each.kind == "power" and each.hostile)
            words += f" They are under {listed(dict.fromkeys(curses)) or 'no curse'}."
        working.stage.tell(working.stage.sheets[working.me].told(words, "prompt"))

    def words(self, voice: Voice) -> str:
        return f"shows their health, and from {CURSES_SHOW_AT} successes what curses them"
