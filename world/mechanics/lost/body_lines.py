"""Lost's own lines that reach the body, and what it holds."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from .. import gear
from ..effects import amounts, expiry
from ..effects.amounts import Amount
from ..effects.in_force import in_force, is_granted
from ..effects.lasting import Lasting
from ..effects.lines import Line, Scope, Voice
from ..effects.working import Working
from ..events import Step
from ..fights.state import Arena
from ..schema import ChartFault, Key
from ..sheet import changed
from . import health, lasting_injuries
from .combat import grapple
from .sheet import LostSheet
from .tracks import HARMS

COPY = "target"


class Ease(Line):
    """Each point makes one box a step lighter, the worst first. With a negative amount, one is made worse."""

    verb = "ease"
    counted = ("ease",)
    checked = {"kind": "kind of damage"}
    ease: Amount
    kind: Key = ""

    @property
    def harms(self) -> bool:
        return amounts.is_negative(self.ease)

    def apply(self, working: Working, who: int) -> None:
        stage, sheet, amount = working.stage, working.stage.sheets[who], working.amount(self.ease)
        if not sheet.dead:
            step = health.eased(sheet, working.rules, amount, [harm for harm in HARMS if self.kind in ("", harm)])
            stage.apply(step.then(lasting_injuries.healed) if amount > 0 else step)

    def words(self, voice: Voice) -> str:
        return (
            "one wound is a step worse"
            if self.harms
            else f"{voice.amount(self.ease)} {self.kind or 'of the'} boxes ease a step"
        )


class Wield(Lasting):
    """The weapon is in hand, and goes with the effect. `target` copies what the target holds."""

    verb = "wield"
    suits_a_place = False
    wield: Key

    def placed(self, working: Working, who: int | None) -> Lasting:
        if self.wield != COPY or working.target is None:
            return super().placed(working, who)
        charts = working.rules.charts
        held = (item.key for item in gear.wielded(working.stage.sheets[working.target], charts))
        fit = (key for key in held if charts.weapons[key].hands and "iron" not in charts.weapons[key].material)
        return Wield(wield=next(fit, "nothing"))

    def begin(self, working: Working, who: int) -> None:
        charts, sheet = working.rules.charts, working.stage.sheets[who]
        sheet = replace(sheet, gear=tuple(item for item in sheet.gear if item.conjured_by != working.key))
        placed = self.placed(working, who)
        if isinstance(placed, Wield) and placed.wield in charts.weapons and len(sheet.gear) < gear.CARRY_LIMIT:
            for held in (item for item in gear.wielded(sheet, charts) if charts.weapons[item.key].hands):
                sheet = gear.with_item(sheet, replace(held, ready=False))
            sheet = gear.carrying(sheet, charts, placed.wield, conjured_by=working.key)
            working.stage.apply(gear.make_ready(sheet, charts, sheet.gear[-1]))

    def words(self, voice: Voice) -> str:
        return "holds a copy of the target's weapon" if self.wield == COPY else f"holds: {self.wield}"

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from super().mistakes(scope)
        yield from scope.adding("weapon", COPY).check(("wield",), self.wield, "weapon")


def without_faded_gear(sheet: LostSheet) -> Step[LostSheet]:
    if not any(item.conjured_by for item in sheet.gear):
        return Step(sheet)
    lines = ((effect.key, line) for effect in sheet.effects for line in effect.does)
    held = {(key, line.wield) for key, line in lines if isinstance(line, Wield)}
    kept = tuple(item for item in sheet.gear if not item.conjured_by or (item.conjured_by, item.key) in held)
    return (
        Step(sheet)
        if kept == sheet.gear
        else changed(replace(sheet, gear=kept), f"{sheet.name}'s conjured weapon fades.")
    )


class Batter(Line):
    """Damage to the weapon in hand, or else to the armor. A negative amount mends the most worn piece."""

    verb = "batter"
    counted = ("batter",)
    batter: Amount
    piercing: bool = False
    """Durability is no help."""

    @property
    def harms(self) -> bool:
        return not amounts.is_negative(self.batter)

    def apply(self, working: Working, who: int) -> None:
        stage, charts, amount = working.stage, working.rules.charts, working.amount(self.batter)
        sheet = stage.sheets[who]
        exposed = [item for item in gear.wielded(sheet, charts) if charts.weapons[item.key].hands] + gear.worn(
            sheet, charts
        )
        damaged = sorted(
            (each for each in sheet.gear if each.wear and gear.kind_of(charts, each)), key=lambda each: -each.wear
        )
        item = next(iter(exposed if amount > 0 else damaged), None)
        kind: Any = gear.kind_of(charts, item) if item else None
        is_proof = amount > 0 and is_granted(sheet, charts, "unbreakable gear")
        if item is None or is_proof or "iron" in getattr(kind, "material", ""):
            stage.say(f"{working.title} finds nothing of {sheet.name}'s to work on.")
            return
        change = amount if amount < 0 or self.piercing else max(0, amount - kind.durability)
        item = replace(item, wear=max(0, min(kind.structure, item.wear + change)))
        is_broken = gear.is_broken(charts, item)
        stage.put(gear.with_item(sheet, replace(item, ready=item.ready and not is_broken)))
        state = "breaks" if is_broken else f"has Structure {kind.structure - item.wear}/{kind.structure}"
        stage.say(f"{working.title}: {sheet.name}'s {item.key} {state}.")

    def words(self, voice: Voice) -> str:
        if not self.harms:
            return f"mends a piece of gear: wear {voice.amount(self.batter)}"
        how = "past" if self.piercing else "less"
        return f"their weapon or armor takes {voice.amount(self.batter)} damage, {how} Durability"


class Slip(Line):
    """Out of a grapple, and of any bonds but iron. Magical ones hold until their maker is beaten in a Clash."""

    verb = "slip"
    slip: bool

    def apply(self, working: Working, who: int) -> None:
        stage, charts = working.stage, working.rules.charts
        force, name = in_force(stage.sheets[who], charts), stage.sheets[who].name
        if isinstance(stage, Arena) and stage.fighter(who).grappling is not None:
            grapple.let_go(stage, stage.fighter(who))
            stage.say(f"{name} slips out of the grapple.", "good")
        for bond in (source.effect for source in force.granting("bound") if source.effect):
            if "iron" in getattr(charts.conditions.get(bond.key), "tags", ()):
                stage.say(f"Iron holds {name}.", "bad")
            elif (bond.cause or bond.kind == "power") and str(bond.source) not in force.overruled:
                stage.say(f"Magic holds {name}. It takes a won Clash of Wills first.", "bad")
            else:
                expiry.end(stage, who, bond)
                stage.say(f"{name} slips free.", "good")

    def words(self, voice: Voice) -> str:
        return "slips a grapple, and any bonds but iron; magical ones only after a won Clash"
