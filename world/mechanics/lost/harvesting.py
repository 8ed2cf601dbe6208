"""Taking Glamour from mortals: harvesting, and reaping."""

from dataclasses import replace

from .. import conditions
from ..effects.active import Effect
from ..errors import Refusal
from ..pool import pool_of, terms_with_specialties
from ..rewards import Ration
from ..rolls import Request, Secrecy, announce
from ..stage import Stage
from ..words import fold
from . import resources, rolls
from .breaking_point import BreakingPoint
from .mind_lines import attack_clarity
from .sheet import LostSheet, Rules, glamour_reading, is_a, willpower, wyrd_level

_SOURCE, _REWARD = "the Wyrd", "harvest"
RAVAGED = "ravaged"


def _begin(stage: Stage[LostSheet], rules: Rules, who: int, source: int | None, ration: Ration | None) -> LostSheet:
    """Each try counts against the limit, or a poor roll would just be made again."""
    sheet = stage.sheets[who]
    rolls.require_able(sheet, rules)
    if not is_a(sheet, rules, "glamour"):
        raise Refusal(f"{sheet.name} is not fae, and holds no Glamour.")
    if sheet.in_fight:
        raise Refusal("There is no time for that in a fight.")
    if sheet.glamour >= wyrd_level(sheet, rules).glamour:
        raise Refusal(f"{sheet.name} is full: {glamour_reading(sheet, rules)}.")
    if source is not None and (
        stage.sheets[source].ruleset != sheet.ruleset or is_a(stage.sheets[source], rules, "glamour")
    ):
        raise Refusal(f"{stage.sheets[source].name} has nothing to give. Only a mortal's feelings yield Glamour.")
    if ration and (why := ration.withheld(_SOURCE, _REWARD)):
        raise Refusal(f"{sheet.name} cannot harvest yet: {why}.")
    return stage.put(ration.noted(sheet, _SOURCE, _REWARD) if ration else sheet)


def _lose_willpower(stage: Stage[LostSheet], rules: Rules, source: int, amount: int) -> None:
    if lost := min(amount, willpower(stage.sheets[source])):
        stage.apply(resources.drain(stage.sheets[source], rules, "willpower", lost))


def harvest(
    stage: Stage[LostSheet], rules: Rules, who: int, request: Request, source: int | None, ration: Ration | None
) -> None:
    """The request's purpose is the emotion."""
    sheet, emotion = _begin(stage, rules, who, source, ration), fold(request.purpose)
    feeling = (emotion,) if emotion not in rules.charts.scope.words["tag"] or _is_a_courts(rules, emotion) else ()
    facing = None if source is None else stage.sheets[source]
    check = rolls.prepare(sheet, rules, replace(request, tags=("harvest", *feeling)), facing)
    kinds = sorted(getattr(rules.charts.trait(key), "kind", "") for key in check.traits)
    typed = terms_with_specialties(rolls.split_claims(request.pool)[0])
    if kinds != ["attribute", "skill"] or any(term.sign > 0 and term.word[0].isdigit() for term in typed):
        raise Refusal("A harvest is one Attribute and one Skill, such as presence+empathy. It takes no other dice.")
    stage.apply(check.pay())
    result = check.roll(stage.dice)
    stage.tell(*announce(sheet, result, " of ".join(filter(None, ("a harvest", request.purpose))), Secrecy()))
    if result.successes:
        mantle = rules.charts.mantles.get(sheet.labels.get("court", ""))
        bonus = rules.charts.fae.court_emotion if mantle and emotion and mantle.emotion == emotion else 0
        stage.apply(resources.gain_glamour(stage.sheets[who], rules, result.successes + bonus))
        if source is not None:
            _lose_willpower(stage, rules, source, 1)


def _is_a_courts(rules: Rules, emotion: str) -> bool:
    return any(mantle.emotion == emotion for mantle in rules.charts.mantles.values())


def reap(stage: Stage[LostSheet], rules: Rules, who: int, source: int | None, ration: Ration | None) -> None:
    sheet = _begin(stage, rules, who, source, ration)
    stage.say(
        f"{sheet.name} reaps {'a mortal' if source is None else stage.sheets[source].name}, and leaves nothing.", "bad"
    )
    stage.apply(resources.gain_glamour(sheet, rules, wyrd_level(sheet, rules).glamour - sheet.glamour))
    if source is not None:
        _lose_willpower(stage, rules, source, sheet["wyrd"])
        conditions.impose(stage, source, Effect(key=RAVAGED, cause="reaping", source=who, rationed=True))
    if is_a(sheet, rules, "clarity") and (trigger := rules.charts.triggers.get("reaping")):
        severity = -(-sheet["wyrd"] // 2) if trigger.severity is None else trigger.severity
        attack_clarity(stage, rules, who, BreakingPoint(pool_of("severity", severity), reason=trigger.text), own=True)
