"""Losing and regaining Clarity, and the Conditions that come with it."""

from dataclasses import replace

from .. import conditions
from ..effects.active import Effect
from ..effects.in_force import forbidding, require_free
from ..errors import Refusal
from ..events import Step, only
from ..prose import HOUR, duration, listed, titled
from ..rewards import BEAT, Ration, pay
from ..sheet import changed
from ..words import choose
from . import touchstones
from .events import ClarityChanged, ConditionOffered
from .resources import gain_beats
from .sheet import LostSheet, Rules, clarity, clarity_reading, is_a, max_clarity
from .tracks import ClarityTrack, Severity

DANGER_BOXES = 3
COMATOSE = "comatose"
_RESOLVING = "resolving a Condition"


def require_clarity(sheet: LostSheet, rules: Rules) -> None:
    if not is_a(sheet, rules, "clarity"):
        raise Refusal(f"{sheet.name} is no changeling, and has no Clarity.")


def require_alive(sheet: LostSheet) -> None:
    if sheet.dead:
        raise Refusal(f"{sheet.name} is dead.")


def modifier(sheet: LostSheet, rules: Rules) -> int:
    current = clarity(sheet, rules)
    if current == max_clarity(sheet, rules):
        return +2
    if current >= 5:
        return 0
    return -1 if current >= 3 else -2


def damaged(sheet: LostSheet, rules: Rules, amount: int, severity: Severity) -> LostSheet:
    """Only the marks on the track; `hurt` adds what follows from them."""
    overwrite = rules.options.severe_on_mild == "overwrite"
    return replace(sheet, clarity=sheet.clarity.hurt(amount, severity, max_clarity(sheet, rules), overwrite=overwrite))


def brings_condition(before: LostSheet, after: LostSheet, rules: Rules) -> bool:
    """Whether an attack marked one of the last three boxes, or deepened the damage at Clarity 0."""
    maximum = max_clarity(after, rules)
    last_three = [sheet.clarity.boxes(maximum)[-DANGER_BOXES:] for sheet in (before, after)]
    return last_three[0] != last_three[1] or (after.clarity != before.clarity and not clarity(after, rules))


def hurt(sheet: LostSheet, rules: Rules, amount: int, severity: Severity) -> Step[LostSheet]:
    require_clarity(sheet, rules)
    after = damaged(sheet, rules, amount, severity)
    taken = getattr(after.clarity, severity) - getattr(sheet.clarity, severity)
    step = Step(after)
    if taken:
        step = step.telling(_changed(after, rules, "takes", ClarityTrack(**{severity: taken})))
    if taken < amount:
        reading = "" if taken else f": {clarity_reading(after, rules)}"
        step = step.telling(after.told(f"The track is full, so {amount - taken} {severity} damage is lost{reading}."))
    step = step.telling(*touchstones.movements(sheet, after, rules))
    if not brings_condition(sheet, after, rules):
        return step
    return step.then(_offer if clarity(after, rules) else _fall_comatose, rules, severity)


def heal(sheet: LostSheet, rules: Rules, amount: int | None, severity: Severity | None) -> Step[LostSheet]:
    require_free(sheet, rules.charts, "clarity healing")
    track = sheet.clarity.healed(sheet.clarity.damage if amount is None else amount, severity)
    if track == sheet.clarity:
        raise Refusal(f"{sheet.name} has no {severity + ' ' if severity else ''}Clarity damage to heal.")
    after = replace(sheet, clarity=track)
    healed = ClarityTrack(sheet.clarity.mild - track.mild, sheet.clarity.severe - track.severe)
    return Step(after, (_changed(after, rules, "heals", healed),)).then(aftermath, sheet, rules)


def aftermath(sheet: LostSheet, before: LostSheet, rules: Rules) -> Step[LostSheet]:
    """Name the touchstones that moved, and wake a character who has regained Clarity."""
    step = Step(sheet, touchstones.movements(before, sheet, rules))
    coma = sheet.condition(COMATOSE)
    if coma and _lifts_by_itself(coma) and clarity(sheet, rules) > clarity(before, rules):
        return step.then(conditions.lose, coma)
    return step


def visit(sheet: LostSheet, rules: Rules, word: str, severity: Severity | None, now: float) -> Step[LostSheet]:
    """A meaningful scene with a touchstone heals all mild damage, or one severe."""
    require_clarity(sheet, rules)
    require_alive(sheet)
    stone = touchstones.find(sheet, rules, word)
    if stone.lost:
        raise Refusal(f"{stone.title} is lost, and can no longer help.")
    if not sheet.clarity.damage:
        raise Refusal(f"{sheet.name} has no Clarity damage to heal, so the visit needs no command.")
    if wait := visit_wait(sheet, rules, now):
        raise Refusal(f"The next visit can heal in {duration(wait)}. Staff can lift the wait with touchstone/waive.")
    severity = severity or ("mild" if sheet.clarity.mild else "severe")
    step = changed(replace(sheet, visited_at=now), f"{sheet.name} spends a scene with {stone.name or 'a touchstone'}.")
    return step.then(heal, rules, None if severity == "mild" else 1, severity)


def visit_wait(sheet: LostSheet, rules: Rules, now: float) -> float:
    if sheet.visited_at is None:
        return 0
    return max(0, sheet.visited_at + rules.options.visit_hours * HOUR - now)


def waive_wait(sheet: LostSheet, rules: Rules, now: float) -> Step[LostSheet]:
    if not visit_wait(sheet, rules, now):
        raise Refusal(f"{sheet.name} can already visit a touchstone.")
    return changed(replace(sheet, visited_at=None), f"{sheet.name} may visit a touchstone again now.", "good")


def choices(sheet: LostSheet, rules: Rules, severity: Severity) -> list[str]:
    return [
        key
        for key, kind in rules.charts.conditions.items()
        if "clarity" in kind.tags
        and key != COMATOSE
        and kind.persistent == (severity == "severe")
        and not sheet.condition(key)
    ]


def accept(sheet: LostSheet, rules: Rules, word: str, *, overriding: bool) -> Step[LostSheet]:
    """Answer an offer. A storyteller who is `overriding` may answer it with any Condition."""
    if not sheet.offers:
        raise Refusal(f"No Condition is waiting for {sheet.name}.")
    offered = {key: severity for severity in sheet.offers for key in choices(sheet, rules, severity)}
    key = conditions.find(rules.charts, word) if word else choose(word, map(titled, offered), "Condition")
    if key not in offered and not overriding:
        waiting = listed(map(titled, offered), "or") or "nothing, until you resolve one that you have"
        raise Refusal(f"{titled(key)} is not on offer. Choose {waiting}.")
    severity = offered.get(key, sheet.offers[0])
    condition = Effect(key=key, persistent=rules.charts.conditions[key].persistent, rationed=sheet.rationed_offers > 0)
    return conditions.gain(_without_offer(sheet, severity), rules.charts, condition)


def dismiss_offer(sheet: LostSheet) -> Step[LostSheet]:
    if not sheet.offers:
        raise Refusal(f"No Condition is waiting for {sheet.name}.")
    return changed(_without_offer(sheet, sheet.offers[0]), f"{sheet.name} is spared a Clarity Condition.", "good")


def resolve(
    sheet: LostSheet, rules: Rules, condition: Effect, *, by_storyteller: bool, ration: Ration | None = None
) -> Step[LostSheet]:
    """Resolving gives a Beat. A Clarity Condition that no power gave also heals a box, or two if Persistent."""
    tags = conditions.kind_of(rules.charts, condition.key).tags
    is_rested = "until rested" in tags and not sheet.willpower_spent
    if "imposed" in tags and not (by_storyteller or is_rested):
        own_end = " or regaining Clarity" * _lifts_by_itself(condition) + " or full Willpower" * (
            "until rested" in tags
        )
        raise Refusal(f"Only a storyteller{own_end} can end {condition.title}.")
    step = changed(conditions.without(sheet, condition.key), f"{sheet.name} resolves {condition.title}.", "good")
    can_heal = sheet.clarity.damage and not forbidding(sheet, rules.charts, "clarity healing")
    if "clarity" in tags and can_heal and not condition.cause:
        # One box of damage can bring a Persistent Condition, so the second box is a reward too.
        pays = not (ration and ration.withheld(_RESOLVING, BEAT))
        step = step.then(heal, rules, 2 if condition.persistent and pays else 1, None)
    return step if "no beat" in tags else step.then(pay, ration, _RESOLVING, BEAT, gain_beats)


def _offer(sheet: LostSheet, rules: Rules, severity: Severity) -> Step[LostSheet]:
    open_choices = choices(sheet, rules, severity)
    if sheet.offers.count(severity) >= len(open_choices):
        return changed(sheet, f"{sheet.name} already has, or is owed, every Condition that this could bring.")
    names = listed(map(titled, open_choices), "or")
    offer = ConditionOffered(audience=only(sheet.id), name=sheet.name, severity=severity, choices=names)
    return Step(replace(sheet, offers=(*sheet.offers, severity)), (offer,))


def _fall_comatose(sheet: LostSheet, rules: Rules, severity: Severity) -> Step[LostSheet]:
    coma, had = Effect(key=COMATOSE, persistent=severity == "severe"), sheet.condition(COMATOSE)
    if had and (had.persistent or had == coma):
        return Step(sheet)
    return conditions.gain(sheet, rules.charts, coma)


def _lifts_by_itself(condition: Effect) -> bool:
    return condition.key == COMATOSE and not condition.persistent and not condition.unit


def _without_offer(sheet: LostSheet, severity: Severity) -> LostSheet:
    offers = list(sheet.offers)
    offers.remove(severity)
    return replace(sheet, offers=tuple(offers), rationed_offers=max(0, sheet.rationed_offers - 1))


def _changed(sheet: LostSheet, rules: Rules, verb: str, by: ClarityTrack) -> ClarityChanged:
    return ClarityChanged(
        audience=only(sheet.id),
        tone="good" if verb == "heals" else "bad",
        who=sheet.id,
        name=sheet.name,
        verb=verb,
        mild=by.mild,
        severe=by.severe,
        current=clarity(sheet, rules),
        maximum=max_clarity(sheet, rules),
    )
