"""The two health tracks: real, which aggravated damage shares, and chimerical."""

from collections.abc import Collection
from dataclasses import asdict, replace
from typing import Literal, cast

from .. import conditions
from ..effects import reactions
from ..effects.in_force import figure, is_granted
from ..errors import Refusal
from ..events import Step
from ..facts import Damaged
from ..gauges import Gauge
from ..pages import Track
from ..prose import DAY, counted, listed
from ..sheet import changed, marked
from ..words import choose
from .banality import harden
from .charts import HEALTH_LEVELS
from .sheet import BRUISED, Death, DreamingSheet, Rules, Wounds, born_levels, extra_levels, is_a, is_wyrd
from .tempers import drain_glamour

Harm = Literal["real", "chimerical", "aggravated", "iron"]
HARMS: tuple[Harm, ...] = ("real", "chimerical", "aggravated", "iron")
_ALIASES = {"cold iron": "iron", "normal": "real"}
_LIGHTEST_FIRST = ("chimerical", "real", "aggravated")
_DEATHS: dict[Death, str] = {
    "chimerical": "has died a chimerical death: the body lives, and the fae self sleeps.",
    "banal": "is dead.",
    "fae": "is dead by cold iron, and the fae soul will never return.",
}


def harm_named(word: str) -> Harm:
    return cast(Harm, choose(word, HARMS, "kind of damage", aliases=_ALIASES))


def worst(sheet: DreamingSheet) -> int:
    """The levels lost on the fuller track."""
    return max(sheet.wounds.bodily, sheet.wounds.chimerical)


def penalty(sheet: DreamingSheet, rules: Rules) -> int:
    """Zero or less."""
    worse = min(_penalty_at(lost, rules) for lost in (sheet.wounds.bodily, sheet.wounds.chimerical))
    return worse and min(0, figure(sheet, rules.charts, "wound penalty", worse))


def is_down(sheet: DreamingSheet) -> bool:
    return bool(sheet.death) or sheet.coma or worst(sheet) >= HEALTH_LEVELS


def plight(sheet: DreamingSheet) -> str:
    """Why the character cannot act, as a sentence; or nothing."""
    if sheet.death:
        return f"{sheet.name} {_DEATHS[sheet.death]}"
    if sheet.coma:
        return f"{sheet.name} is {'Incapacitated, and ' * (worst(sheet) >= HEALTH_LEVELS)}in a coma."
    return f"{sheet.name} is Incapacitated." if is_down(sheet) else ""


def tracks(sheet: DreamingSheet, rules: Rules) -> list[Track]:
    wounds = sheet.wounds
    real = _track("Health", "X" * wounds.aggravated + "/" * wounds.real, replace(wounds, chimerical=0), rules)
    if extra := extra_levels(sheet, rules):
        real = replace(real, summary=f"{real.summary}; {counted(extra, 'extra Bruised level')}")
    if not wounds.chimerical and not is_a(sheet, rules, "fae sight"):
        return [real]
    return [real, _track("Chimerical", "/" * wounds.chimerical, Wounds(chimerical=wounds.chimerical), rules)]


def hurt(
    sheet: DreamingSheet, rules: Rules, amount: int, harm: Harm, *, from_wyrd: bool = False, tags: Collection[str] = ()
) -> Step[DreamingSheet]:
    """Damage that is past soaking. `from_wyrd` says that whoever dealt it has invoked the Wyrd."""
    step = Step(sheet)
    if harm == "chimerical" and (from_wyrd or is_wyrd(sheet)):
        harm, step = "real", changed(sheet, "The Wyrd makes the chimerical damage real.")
    if harm == "chimerical" and not is_a(sheet, rules, "fae sight"):
        return changed(sheet, f"Chimerical damage cannot touch {sheet.name}, who is not enchanted.")
    left, softening = reactions.softened(sheet, rules.charts, amount, (harm, *tags))
    step = Step(softening.state, step.events + softening.events)
    if bruised := min(left, born_levels(step.state, rules)):
        # They heal in a day, as any Bruised level does.
        sheet, left = marked(step.state, BRUISED, count=bruised, unit="time", period=float(DAY)), left - bruised
        step = Step(sheet, step.events).telling(
            sheet.told(f"{sheet.name} loses {counted(bruised, 'extra Bruised level')}.")
        )
    return step.then(_mark, rules, left, harm) if left else step


def heal(sheet: DreamingSheet, rules: Rules, amount: int | None, harm: Harm | None) -> Step[DreamingSheet]:
    """With no kind, the lightest goes first. Iron heals both of the tracks that it marks."""
    kinds = _LIGHTEST_FIRST if harm is None else ("aggravated", "chimerical") if harm == "iron" else (harm,)
    had = asdict(sheet.wounds)
    healed: dict[str, int] = {}
    for kind in kinds:
        used = 0 if harm == "iron" else sum(healed.values())
        healed[kind] = had[kind] if amount is None else min(had[kind], amount - used)
    if not any(healed.values()):
        raise Refusal(f"{sheet.name} has no {harm + ' ' if harm else ''}damage to heal ({in_words(sheet.wounds)}).")
    wounds = Wounds(**{kind: count - healed.get(kind, 0) for kind, count in had.items()})
    fatal = wounds.chimerical if sheet.death == "chimerical" else wounds.bodily
    after = replace(sheet, wounds=wounds, death=sheet.death if fatal >= HEALTH_LEVELS else "")
    step = changed(after, f"{sheet.name} heals {in_words(Wounds(**healed))}: {readings(after, rules)}.", "good")
    for injury in () if worst(after) else after.conditions:
        if "mends" in conditions.kind_of(rules.charts, injury.key).tags:
            step = step.then(conditions.lose, injury)
    return step


def in_words(wounds: Wounds) -> str:
    return listed(f"{count} {kind}" for kind, count in asdict(wounds).items() if count) or "unhurt"


def readings(sheet: DreamingSheet, rules: Rules) -> str:
    return ", ".join(f"{track.reading} ({track.summary})" for track in tracks(sheet, rules))


def _mark(sheet: DreamingSheet, rules: Rules, amount: int, harm: Harm) -> Step[DreamingSheet]:
    was = sheet.wounds
    burns_the_fae = harm == "iron" and is_a(sheet, rules, "glamour")
    aggravated = was.aggravated + (amount if harm == "aggravated" or burns_the_fae else 0)
    real = was.real + (amount if harm == "real" or (harm == "iron" and not burns_the_fae) else 0)
    chimerical = was.chimerical + (amount if harm == "chimerical" or burns_the_fae else 0)
    death = sheet.death
    if death in ("", "chimerical") and real + aggravated > HEALTH_LEVELS:
        death = "fae" if burns_the_fae else "banal"
    elif death in ("", "chimerical") and chimerical > HEALTH_LEVELS:
        death = "fae" if burns_the_fae else "chimerical"
    aggravated = min(aggravated, HEALTH_LEVELS)
    wounds = Wounds(min(real, HEALTH_LEVELS - aggravated), aggravated, min(chimerical, HEALTH_LEVELS))
    after = replace(sheet, wounds=wounds, death=death, coma=sheet.coma or chimerical >= HEALTH_LEVELS)
    named = "from cold iron" if harm == "iron" else harm
    facts = (Damaged(who=sheet.id, amount=amount, harm=harm),)
    step = changed(after, f"{sheet.name} takes {amount} {named}: {readings(after, rules)}.", "bad", facts=facts)
    if burns_the_fae and not is_granted(sheet, rules.charts, "iron proof"):
        step = step.then(drain_glamour, amount)
    if plight(after) != plight(sheet):
        step = step.telling(after.told(plight(after), "bad"))
    slain = death == "chimerical" and not sheet.death and is_a(sheet, rules, "glamour")
    return step.then(harden, rules) if slain else step


def _penalty_at(lost: int, rules: Rules) -> int:
    return rules.charts.health_levels[min(lost, HEALTH_LEVELS)].dice if lost else 0


def _track(name: str, marks: str, wounds: Wounds, rules: Rules) -> Track:
    lost, summary = len(marks), in_words(wounds)
    if lost:
        dice = _penalty_at(lost, rules) if lost < HEALTH_LEVELS else 0
        summary += f"; {rules.charts.health_levels[lost].name}" + (f" {dice}" if dice else "")
    return Track(Gauge(name, HEALTH_LEVELS - lost, HEALTH_LEVELS), marks.ljust(HEALTH_LEVELS), summary)
