"""Healing over real time. Each clock is the moment at which it is next due."""

from dataclasses import replace

from .. import conditions
from ..errors import Refusal
from ..events import ROOM, Step, note
from ..prose import DAY, HOUR, counted, duration, titled
from .health import require_a_body
from .sheet import Rules, SkirmishSheet, harm, health_reading, hit_points, is_destroyed, species

WOUNDS, BANE_WOUNDS, HOSPITAL = "wounds", "bane wounds", "hospital"


def periods(sheet: SkirmishSheet, rules: Rules) -> dict[str, float]:
    """The clocks that should be running, and how long each takes. A lost limb's is named for its Condition."""
    kind, human = species(sheet, rules), rules.charts.species["human"]
    if is_destroyed(sheet, rules) or awaits_blood(sheet, rules):
        return {}
    running = {}
    if sheet.wounds:
        running[WOUNDS] = kind.heal_hours * HOUR
    # Those who never regenerate heal one point at a time, whatever caused it.
    if sheet.bane_wounds and (not sheet.wounds or kind.heal_hours < human.heal_hours):
        running[BANE_WOUNDS] = human.heal_hours * HOUR
    if sheet.in_hospital and _treatable(sheet, rules):
        running[HOSPITAL] = rules.charts.body.hospital_hours * HOUR
    for held in sheet.conditions:
        if kind.limb_days and "limb" in conditions.kind_of(rules.charts, held.key).tags:
            running[held.key] = kind.limb_days * DAY
    return running


def awaits_blood(sheet: SkirmishSheet, rules: Rules) -> bool:
    return species(sheet, rules).feeds and not hit_points(sheet, rules) and not is_destroyed(sheet, rules)


def wind(sheet: SkirmishSheet, rules: Rules, now: float) -> SkirmishSheet:
    stopped_at = now if sheet.clocks_stopped_at is None else sheet.clocks_stopped_at
    start = stopped_at if sheet.in_fight else now
    clocks = {
        name: min(sheet.clocks[name] + start - stopped_at, start + period) if name in sheet.clocks else start + period
        for name, period in periods(sheet, rules).items()
    }
    stopped = stopped_at if sheet.in_fight else None
    return replace(sheet, clocks=clocks, clocks_stopped_at=stopped, in_hospital=HOSPITAL in clocks)


def within_periods(sheet: SkirmishSheet, rules: Rules, now: float) -> SkirmishSheet:
    stopped_at = sheet.clocks_stopped_at and min(sheet.clocks_stopped_at, now)
    longest = periods(sheet, rules) if sheet.clocks else {}
    clocks = {name: min(due, (stopped_at or now) + longest.get(name, 0)) for name, due in sheet.clocks.items()}
    return replace(sheet, clocks=clocks, clocks_stopped_at=stopped_at, fed_at=sheet.fed_at and min(sheet.fed_at, now))


def next_due(sheet: SkirmishSheet) -> float | None:
    return None if sheet.in_fight else min(sheet.clocks.values(), default=None)


def catch_up(sheet: SkirmishSheet, rules: Rules, now: float) -> Step[SkirmishSheet]:
    """Meet each deadline at its own time, so that a week in one step is the same as a week hour by hour."""
    before, events = sheet, []
    while (due := next_due(sheet)) is not None and due <= now:
        name = min(sheet.clocks, key=sheet.clocks.__getitem__)
        is_running = name in periods(sheet, rules)
        sheet = replace(sheet, clocks={other: at for other, at in sheet.clocks.items() if other != name})
        if is_running and name == WOUNDS:
            sheet = replace(sheet, wounds=sheet.wounds - 1)
        elif is_running and name == BANE_WOUNDS:
            sheet = replace(sheet, bane_wounds=sheet.bane_wounds - 1)
        elif is_running and name == HOSPITAL:
            sheet = replace(sheet, bane_wounds=0, wounds=0 if species(sheet, rules).hospital else sheet.wounds)
            events.append(sheet.told(f"{sheet.name} leaves the hospital.", "good"))
        elif is_running:
            sheet = conditions.without(sheet, name)
            events.append(sheet.told(f"{sheet.name}'s {name} has grown back.", "good"))
        sheet = wind(sheet, rules, due)
    if gained := harm(before) - harm(sheet):
        words = f"{sheet.name} has healed {counted(gained, 'hit point')}: {health_reading(sheet, rules)}."
        events.append(sheet.told(words, "good"))
    return Step(sheet, tuple(events))


def admit_to_hospital(sheet: SkirmishSheet, rules: Rules) -> Step[SkirmishSheet]:
    require_a_body(sheet, rules)
    if sheet.in_fight:
        raise Refusal(f"{sheet.name} is in a fight. The hospital must wait until it is over.")
    if awaits_blood(sheet, rules):
        raise Refusal(f"{sheet.name} needs blood before any doctor. See help feed.")
    if sheet.in_hospital:
        raise Refusal(f"{sheet.name} is in the hospital already. 'health' says for how long.")
    if not _treatable(sheet, rules):
        raise Refusal(f"{sheet.name} has no wound that a hospital can mend. 'health' says how they heal.")
    stay = duration(rules.charts.body.hospital_hours * HOUR)
    words = f"{sheet.name} goes into the hospital for {stay}. A new wound would cut the stay short."
    return Step(replace(sheet, in_hospital=True), (note(ROOM, words, "good"),))


def every(seconds: float) -> str:
    return f"every {duration(seconds).removeprefix('1 ')}"


def outlook(sheet: SkirmishSheet, rules: Rules, now: float) -> list[str]:
    if awaits_blood(sheet, rules):
        return [f"Only blood will raise {sheet.name}: somebody types feed/offer {sheet.name}."]
    if sheet.in_fight:
        return ["Nothing heals by itself during a fight."] if sheet.clocks else []
    lines = []
    for name, period in periods(sheet, rules).items():
        left = duration(sheet.clocks.get(name, now + period) - now)
        if name == HOSPITAL:
            lines.append(f"The hospital stay ends in {left}.")
        elif name in (WOUNDS, BANE_WOUNDS):
            lines.append(f"{name.capitalize()} heal 1 {every(period)}, the next in {left}.")
        else:
            lines.append(f"{titled(name)}: it grows back in {left}.")
    if lines and _treatable(sheet, rules) and not sheet.in_hospital:
        stay = duration(rules.charts.body.hospital_hours * HOUR)
        mends = "everything" if species(sheet, rules).hospital else "the bane wounds"
        lines.append(f"'treat' begins a hospital stay, which mends {mends} in {stay}.")
    return lines


def _treatable(sheet: SkirmishSheet, rules: Rules) -> int:
    return harm(sheet) if species(sheet, rules).hospital else sheet.bane_wounds
