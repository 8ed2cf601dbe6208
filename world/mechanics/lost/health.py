"""Wounds, dying and death."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import cast

from .. import conditions
from ..effects import reactions
from ..effects.in_force import is_granted
from ..errors import Refusal
from ..events import ROOM, Step, kept_from, note
from ..facts import Damaged
from ..prose import counted
from ..sheet import changed, with_fields
from ..words import choose
from .sheet import LostSheet, Rules, health_reading, max_health, wound_penalty
from .tracks import HARMS, Harm, HealthTrack, in_words

UNCONSCIOUS = "unconscious"
HEALED_AT = "healed at"
"""On a Tilt: the damage that its bearer had before the wound that caused it."""


def harm_named(word: str) -> Harm:
    return cast(Harm, choose(word, HARMS, "kind of damage"))


def last_box(sheet: LostSheet, rules: Rules) -> Harm | None:
    return sheet.health.last_box(max_health(sheet, rules))


def is_dying(sheet: LostSheet, rules: Rules) -> bool:
    return last_box(sheet, rules) == "lethal" and not sheet.stable


def down(sheet: LostSheet, rules: Rules) -> str:
    """Why wounds keep this character from acting; or nothing."""
    last = last_box(sheet, rules)
    if last == "aggravated":
        return "dead" if sheet.dead else "at death's door"
    if last == "lethal":
        return "stable, but unconscious" if sheet.stable else "dying"
    return UNCONSCIOUS if is_granted(sheet, rules.charts, UNCONSCIOUS) else ""


def plight(sheet: LostSheet, rules: Rules) -> str:
    if state := down(sheet, rules):
        return f"{sheet.name} is {state}."
    return f"{sheet.name} must roll Stamina each turn to stay conscious." if last_box(sheet, rules) else ""


def summary(sheet: LostSheet, rules: Rules) -> str:
    penalty = wound_penalty(sheet, rules)
    return in_words(sheet.health) + (f"; wound penalty {penalty}" if penalty else "")


def reading(sheet: LostSheet, rules: Rules) -> str:
    return f"{health_reading(sheet, rules)} ({summary(sheet, rules)})"


def hurt(sheet: LostSheet, rules: Rules, *damage: tuple[int, Harm], tags: Collection[str] = ()) -> Step[LostSheet]:
    if "sacrifice" in tags:
        return mark(with_fields(sheet, sacrificed=sheet.sacrificed + sum(part[0] for part in damage)), rules, *damage)
    step, through = Step(sheet), []
    for amount, harm in damage:
        left, softening = reactions.softened(step.state, rules.charts, amount, (harm, *tags))
        step = Step(softening.state, step.events + softening.events)
        through += [(left, harm)] if left else []
    return step.then(mark, rules, *through) if through else step


def mark(sheet: LostSheet, rules: Rules, *damage: tuple[int, Harm], cause: str = "") -> Step[LostSheet]:
    """Damage that nothing can stop any more."""
    track, boxes = sheet.health, max_health(sheet, rules)
    for amount, harm in damage:
        track = track.hurt(amount, harm, boxes)
    after = with_fields(sheet, health=track, stable=False)
    if track.last_box(boxes) == "aggravated":
        after = with_fields(after, dead=sheet.dead or sheet.npc or not rules.options.confirm_death)
    taken = " and ".join(f"{amount} {harm}" for amount, harm in damage if amount)
    facts = tuple(Damaged(who=sheet.id, amount=amount, harm=harm) for amount, harm in damage if amount)
    step = changed(after, f"{sheet.name} takes {taken}{cause}: {reading(after, rules)}.", "bad", facts=facts)
    if track.damage < boxes or plight(after, rules) == plight(sheet, rules):
        return step
    if not down(after, rules):
        return step.telling(after.told(plight(after, rules), "bad"))
    step = step.telling(note(ROOM, plight(after, rules), "bad"))
    if last_box(after, rules) == "aggravated" and not after.dead:
        choice = f"{sheet.name} dies only on a storyteller's word: health/death {sheet.name}. Healing spares them."
        step = step.telling(note(replace(kept_from(sheet.id), people=(sheet.id,)), choice, "prompt"))
    return step


def fitted(sheet: LostSheet, rules: Rules) -> Step[LostSheet]:
    """Wounds in boxes that are gone wrap round."""
    excess = sheet.health.damage and sheet.health.damage - max_health(sheet, rules)
    if excess <= 0:
        return Step(sheet)
    kept = sheet.health.healed(excess, None)
    spilt = [(sheet.health[harm] - kept[harm], harm) for harm in HARMS]
    return mark(with_fields(sheet, health=kept), rules, *spilt, cause=" as borrowed Health fades")


def confirm_death(sheet: LostSheet, rules: Rules) -> Step[LostSheet]:
    if sheet.dead or last_box(sheet, rules) != "aggravated":
        state = "is already dead" if sheet.dead else "is not at death's door: that takes a track full of aggravated"
        raise Refusal(f"{sheet.name} {state}.")
    return Step(with_fields(sheet, dead=True), (note(ROOM, f"{sheet.name} is dead.", "bad"),))


def worsen(sheet: LostSheet, rules: Rules, *, bleed: bool, sink: bool) -> Step[LostSheet]:
    """A turn of bleeding: 1 bashing a wound. A spell of dying: one lethal becomes aggravated."""
    step = Step(sheet)
    if sink and is_dying(sheet, rules):
        step = mark(sheet, rules, (1, "lethal"), cause=" while dying")
    bleed = bleed and not is_granted(sheet, rules.charts, "staunched")
    if bleed and sheet.bleeding and last_box(step.state, rules) != "aggravated":
        wounds = len(sheet.bleeding)
        step = step.then(mark, rules, (wounds, "bashing"), cause=f" from {counted(wounds, 'bleeding wound')}")
    return step


def pass_turns(sheet: LostSheet, rules: Rules, turns: int) -> Step[LostSheet]:
    """Outside a fight, only a storyteller moves time on, so nobody dies offline by a clock."""
    if not (sheet.bleeding or is_dying(sheet, rules)) or last_box(sheet, rules) == "aggravated":
        raise Refusal(f"{sheet.name} is neither bleeding nor dying, so time changes nothing.")
    step = Step(sheet)
    for _ in range(turns):
        step = step.then(worsen, rules, bleed=True, sink=True)
    return step


def heal(sheet: LostSheet, rules: Rules, amount: int | None, harm: Harm | None, how: str = "") -> Step[LostSheet]:
    track = sheet.health.healed(sheet.health.damage if amount is None else amount, harm)
    if track == sheet.health:
        raise Refusal(f"{sheet.name} has no {harm + ' ' if harm else ''}damage to heal ({in_words(track)}).")
    healed = in_words(HealthTrack(*(sheet.health[kind] - track[kind] for kind in HARMS)))
    return _mended(sheet, rules, track, f"heals {healed}{how}")


def healable(sheet: LostSheet) -> HealthTrack:
    """The wounds that magic can reach."""
    return replace(sheet.health, lethal=max(0, sheet.health.lethal - sheet.sacrificed))


def eased(sheet: LostSheet, rules: Rules, amount: int, harms: Sequence[Harm]) -> Step[LostSheet]:
    """A step at a time: the worst box becomes lighter; or, below 0, the lightest becomes worse."""
    boxes = dict(vars(healable(sheet) if amount > 0 else sheet.health))
    beyond_reach = sheet.health.lethal - boxes["lethal"]
    order = HARMS[::-1] if amount > 0 else HARMS
    for _ in range(abs(amount)):
        if harm := next(
            (each for each in (order if amount > 0 else order[:-1]) if boxes[each] and each in harms), None
        ):
            boxes[harm] -= 1
            boxes |= {after: boxes[after] + 1 for after in order[order.index(harm) + 1 :][:1]}
    track = HealthTrack(boxes["bashing"], boxes["lethal"] + beyond_reach, boxes["aggravated"])
    if track == sheet.health:
        return changed(sheet, f"{sheet.name} has no wound that this could change.")
    if amount > 0:
        return _mended(sheet, rules, track, "is eased")
    after = with_fields(sheet, health=track)
    return changed(
        after, f"A wound of {sheet.name}'s worsens: {reading(after, rules)}. {plight(after, rules)}".strip(), "bad"
    )


def _mended(sheet: LostSheet, rules: Rules, track: HealthTrack, words: str) -> Step[LostSheet]:
    after = with_fields(sheet, health=track, sacrificed=min(sheet.sacrificed, track.lethal))
    last = last_box(after, rules)
    after = replace(after, dead=after.dead and last == "aggravated", stable=last == "lethal")
    step = changed(after, f"{sheet.name} {words}: {reading(after, rules)}.", "good")
    if after.bleeding and not track.lethal + track.aggravated:
        step = step.then(lambda now: changed(replace(now, bleeding=()), f"{sheet.name} stops bleeding.", "good"))
    if after.condition(UNCONSCIOUS) and last is None:
        step = step.then(lambda now: changed(conditions.without(now, UNCONSCIOUS), f"{sheet.name} comes to.", "good"))
    for tilt in after.conditions:
        mends = "mends" in conditions.kind_of(rules.charts, tilt.key).tags and not tilt.cause
        if mends and track.damage <= tilt.values.get(HEALED_AT, 0):
            step = step.then(conditions.lose, tilt)
    return step
