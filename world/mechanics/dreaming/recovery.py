"""What real time does: healing by kind of wound and by place, comas, and the Mists."""

from dataclasses import replace

from .. import conditions
from ..dice import Dice
from ..effects.active import swapping
from ..effects.in_force import forbidding
from ..errors import Refusal
from ..events import ROOM, Step, note
from ..prose import DAY, HOUR, MINUTE, duration
from ..sheet import changed, label_of
from . import hazards, health, unleashing
from .charts import HEALTH_LEVELS
from .sheet import BRUISED, ENCHANTED, DreamingSheet, Mending, Rules, is_a

BROKEN_NECK = "broken neck"


def regenerates(sheet: DreamingSheet, rules: Rules) -> bool:
    """Whether a place of Glamour hastens their body's healing."""
    return is_a(sheet, rules, "glamour") or label_of(sheet, rules.charts, "kind") == "chimera"


def body_time(sheet: DreamingSheet, rules: Rules) -> float | None:
    """Seconds to heal the next level of the real track, where ordinary wounds go first."""
    if not sheet.wounds.bodily or sheet.death in ("banal", "fae") or forbidding(sheet, rules.charts, "natural healing"):
        return None
    days = rules.charts.healing_days[sheet.wounds.bodily]
    if not regenerates(sheet, rules):
        return DAY * days
    if sheet.wounds.real:
        return DAY * (days if sheet.haven == "mundane" else 1)
    return DAY * (-(-days // 2) if sheet.haven in ("freehold", "dreaming") else days)


def chimerical_time(sheet: DreamingSheet, rules: Rules) -> float | None:
    if not sheet.wounds.chimerical or sheet.death or (sheet.coma and sheet.haven == "mundane"):
        return None
    if sheet.haven == "mundane":
        return DAY * rules.charts.healing_days[sheet.wounds.chimerical]
    return HOUR if sheet.haven == "dreaming" else DAY


def wind(sheet: DreamingSheet, rules: Rules, now: float) -> DreamingSheet:
    in_mists = sheet.death == "chimerical" and label_of(sheet, rules.charts, "kind") != "chimera"
    mists = now + MINUTE * rules.charts.mists_minutes[min(10, sheet["banality"])]
    stirs = sheet.coma and not sheet.wounds.chimerical and label_of(sheet, rules.charts, "seeming") != "grump"
    if (bruises := sheet.mark(BRUISED)) and bruises.ends_at is None:
        sheet = replace(sheet, effects=swapping(sheet.effects, replace(bruises, ends_at=now + bruises.period)))
    if not health.worst(sheet):
        sheet = replace(sheet, haven="mundane", haven_room=None)
    return replace(
        sheet,
        body_mending=_clock(sheet.body_mending, sheet.wounds.bodily, body_time(sheet, rules), rules, now),
        mien_mending=_clock(sheet.mien_mending, sheet.wounds.chimerical, chimerical_time(sheet, rules), rules, now),
        mists_until=(sheet.mists_until or mists) if in_mists else None,
        wakes_at=(sheet.wakes_at or now + DAY) if stirs else None,
    )


def restart(sheet: DreamingSheet, rules: Rules, now: float) -> DreamingSheet:
    def running(moment: float | None) -> bool:
        return moment is None or moment > now

    stopped = replace(
        sheet,
        body_mending=sheet.body_mending if sheet.body_mending and running(sheet.body_mending.due) else None,
        mien_mending=sheet.mien_mending if sheet.mien_mending and running(sheet.mien_mending.due) else None,
        mists_until=sheet.mists_until if running(sheet.mists_until) else None,
        wakes_at=sheet.wakes_at if running(sheet.wakes_at) else None,
    )
    return wind(stopped, rules, now)


def within_periods(sheet: DreamingSheet, rules: Rules, now: float) -> DreamingSheet:
    def in_time(clock: Mending | None) -> Mending | None:
        return clock and replace(clock, due=min(clock.due, now + clock.span))

    return replace(
        sheet,
        body_mending=in_time(sheet.body_mending),
        mien_mending=in_time(sheet.mien_mending),
        mists_until=sheet.mists_until
        and min(sheet.mists_until, now + MINUTE * max(rules.charts.mists_minutes.values())),
        wakes_at=sheet.wakes_at and min(sheet.wakes_at, now + DAY),
        rested_at=sheet.rested_at and min(sheet.rested_at, now),
    )


def _clock(was: Mending | None, level: int, seconds: float | None, rules: Rules, now: float) -> Mending | None:
    """A new wound starts it again. A new place keeps the share of the time that has passed."""
    if seconds is None or not rules.options.healing_rate:
        return None
    span = seconds / rules.options.healing_rate
    if was is None or was.level != level:
        return Mending(level, span, now + span)
    return was if was.span == span else Mending(level, span, now + span * max(0, was.due - now) / was.span)


def next_due(sheet: DreamingSheet) -> float | None:
    if sheet.in_fight:
        return None
    clocks = [clock.due for clock in (sheet.body_mending, sheet.mien_mending) if clock]
    times = [*clocks, sheet.mists_until, sheet.wakes_at]
    return min((time for time in times if time is not None), default=None)


def advance(sheet: DreamingSheet, rules: Rules, now: float, dice: Dice) -> Step[DreamingSheet]:
    """Everything that has come due, in the order that it did."""
    step = unleashing.backlash(sheet, rules, dice) if sheet.havoc and not sheet.in_fight else Step(sheet)
    while (when := next_due(step.state)) is not None and when <= now:
        step = step.then(_happen, rules, when)
        step = Step(wind(step.state, rules, when), step.events)
    return step


def _happen(sheet: DreamingSheet, rules: Rules, when: float) -> Step[DreamingSheet]:
    if sheet.wakes_at == when:
        return changed(replace(sheet, coma=False), f"{sheet.name} wakes from the coma.", "good")
    if sheet.mists_until == when:
        forgets = is_a(sheet, rules, "glamour")
        sheet = replace(sheet, death="", coma=False, forgotten=forgets, wounds=replace(sheet.wounds, chimerical=0))
        cure = f", believing they are mortal. Another of the fae can use glamour/restore {sheet.name}" * forgets
        return changed(sheet, f"{sheet.name} wakes out of the Mists{cure}.")
    sheet = replace(sheet, mended_at=when)
    if sheet.body_mending and sheet.body_mending.due == when:
        return health.heal(sheet, rules, 1, "real" if sheet.wounds.real else "aggravated")
    return health.heal(sheet, rules, 1, "chimerical")


def care_for(sheet: DreamingSheet) -> Step[DreamingSheet]:
    """The special aid that a storyteller rules on."""
    if sheet.condition(BROKEN_NECK) and sheet.haven == "freehold":
        return changed(conditions.without(sheet, BROKEN_NECK), f"{sheet.name}'s neck is set, and can heal.", "good")
    if sheet.coma and not sheet.wounds.chimerical:
        return changed(replace(sheet, coma=False), f"{sheet.name} is woken from the coma.", "good")
    raise Refusal("Care sets a broken neck in a freehold, or ends a coma once its wounds are healed. See 'health'.")


def remember(sheet: DreamingSheet, giver: str) -> Step[DreamingSheet]:
    if not sheet.forgotten:
        wait = "is still in the Mists, and must wake first" if sheet.death == "chimerical" else "has forgotten nothing"
        raise Refusal(f"{sheet.name} {wait}.")
    return Step(
        replace(sheet, forgotten=False), (note(ROOM, f"{giver}'s Glamour wakes {sheet.name}'s fae self.", "good"),)
    )


def outlook(sheet: DreamingSheet, now: float) -> list[str]:
    """What time will do next, in sentences."""
    enchantment = sheet.mark(ENCHANTED)
    times = {
        "The next real level heals": sheet.body_mending and sheet.body_mending.due,
        "The next chimerical level heals": sheet.mien_mending and sheet.mien_mending.due,
        "The Mists lift": sheet.mists_until,
        "The coma ends": sheet.wakes_at,
        "The enchantment fades": enchantment and enchantment.ends_at,
    }
    lines = [f"{what} in {duration(when - now)}." for what, when in times.items() if isinstance(when, float | int)]
    if sheet.coma and not sheet.death and not sheet.wakes_at and not sheet.mien_mending:
        needs = "a freehold, a glade or the Dreaming" if sheet.wounds.chimerical else "a storyteller's treat/care"
        lines.append(f"Recovery needs {needs}.")
    if sheet.mark(hazards.AIRLESS):
        lines.append("Nothing heals without air.")
    if sheet.forgotten:
        lines.append(f"The fae self sleeps, until another of the fae uses glamour/restore {sheet.name}.")
    return ["Nothing heals until the fight ends."] if sheet.in_fight and lines else lines


def by_fiat(step: Step[DreamingSheet]) -> Step[DreamingSheet]:
    """A storyteller's healing also ends the coma that the wound began."""
    sheet = step.state
    return Step(replace(sheet, coma=sheet.coma and sheet.wounds.chimerical >= HEALTH_LEVELS), step.events)
