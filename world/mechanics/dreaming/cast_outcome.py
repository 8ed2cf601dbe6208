"""What a cantrip does, once it has been cast."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any

from ..difficulty import Difficulty
from ..effects.in_force import in_force, spent
from ..effects.lasting import Lasting
from ..effects.lines import Scope, any_holds
from ..effects.narration import Track
from ..effects.working import Working
from ..errors import Refusal
from ..events import ONLOOKERS, note
from ..powers import resolving
from ..prose import counted, sentence
from ..rolls import Request, Result, Secrecy, announce
from ..schema import InOrder
from ..stage import Stage
from ..words import choose
from . import health, pools
from .cantrip import Cantrip, Resistance
from .dice import manner_of, throw
from .sheet import CUT_OFF, DreamingSheet, Rules, glamour, is_a, is_wyrd
from .tempers import spend_glamour

RULED = "ruled"


@dataclass(frozen=True, kw_only=True)
class Cast:
    """A cantrip that has been rolled, and has yet to take effect."""

    cantrip: str
    caster: int
    targets: tuple[int, ...]
    successes: int
    botched: bool = False
    choices: InOrder[int] = field(default_factory=dict)
    aggravated: int = 0
    """The most aggravated levels that the caster will pay to heal."""
    threefold: bool = False
    """Time 1 makes it last three times as long."""
    thing: str = ""
    is_wyrd: bool = True


def tags_of(key: str, cantrip: Cantrip) -> tuple[str, ...]:
    return ("magic", "cantrip", key, cantrip.art, *cantrip.tags)


def is_hostile(cantrip: Cantrip, chosen: Collection[str]) -> bool:
    """A mode can say."""
    aims = [cantrip.choices[key].target for key in chosen if key in cantrip.choices]
    return next(filter(None, aims), cantrip.aim) in ("enemy", "anyone")


def needs_consent(cantrip: Cantrip, chosen: Collection[str], scope: Scope) -> bool:
    aims = {cantrip.choices[key].target for key in chosen if key in cantrip.choices} - {None}
    return is_hostile(cantrip, chosen) if aims else cantrip.needs_consent(scope)


def working_of(stage: Stage[DreamingSheet], cast: Cast) -> Working:
    rules = stage.rules_for(cast.caster)
    cantrip = rules.charts.cantrips[cast.cantrip]
    figures = {name: 0 for option in cantrip.choices.values() for name in option.values}
    figures |= {
        name: n for key in cast.choices if key in cantrip.choices for name, n in cantrip.choices[key].values.items()
    }
    working = Working(
        stage=stage,
        rules=rules,
        key=cast.cantrip,
        title=cantrip.title(cast.cantrip),
        me=cast.caster,
        source=cast.caster,
        values={**figures, "targets": len(cast.targets), "dots": cantrip.level, "successes": cast.successes},
        tags=tags_of(cast.cantrip, cantrip),
        stretch=3 if cast.threefold else 1,
        budget={"aggravated": cast.aggravated},
    )
    return replace(working, strength=working.amount(cantrip.strength))


def take_effect(stage: Stage[DreamingSheet], cast: Cast) -> None:
    rules = stage.rules_for(cast.caster)
    if (cantrip := rules.charts.cantrips.get(cast.cantrip)) is None:
        return
    working = working_of(stage, cast)
    own_span = next(filter(None, (cantrip.choices[key].lasts for key in cast.choices if key in cantrip.choices)), ())
    aim = "enemy" if is_hostile(cantrip, cast.choices) else "self" if cantrip.aim == "self" else "ally"
    cantrip = cantrip.as_cast(own_span or cantrip.lasts, aim)
    named = cast.targets or (cast.caster,) * (aim == "self")
    targets = [id for id in named if not cast.successes or _takes_hold(working, cantrip, cast, id)]
    if named and not targets:
        return
    if cast.successes and cantrip.buys:
        stage.say(f"{working.title}: {sentence(cantrip.buys[min(cast.successes, len(cantrip.buys)) - 1])}")
    verdict = resolving.verdict(rules, Result(successes=cast.successes, botched=cast.botched), None)
    if targets:
        resolving.take_effect(working, cantrip, cast.choices, dict.fromkeys(targets, verdict))
    if not targets or cast.thing:
        _on_a_thing(working, cantrip, cast, verdict, alone=not targets)


def _on_a_thing(working: Working, cantrip: Cantrip, cast: Cast, verdict: resolving.Verdict, *, alone: bool) -> None:
    """What has no sheet is kept track of on its caster's. With `alone`, nothing else of the cantrip has been done."""
    lines = cantrip.on_success
    kept = [each for each in lines if each.to not in (None, "target") or each.verb in ("say", "ask", "refer")] * alone
    on_it = [each for each in lines if each.to in (None, "target")]
    if cast.thing and (lasting := next((each for each in on_it if isinstance(each, Lasting)), None)):
        words = f"It is on {cast.thing}.".replace("{", "(").replace("}", ")")[:400]
        kept.append(Track(track=words, lasts=lasting.lasts))
    on_the_caster = cantrip.altered(effect=None, success=tuple(kept), target="self")
    thing = replace(working, about=f"on {cast.thing[:40]}", pose=cast.thing, stand_in=cast.thing or "its subject")
    resolving.take_effect(thing, on_the_caster, cast.choices, {cast.caster: verdict})


def _takes_hold(working: Working, cantrip: Cantrip, cast: Cast, who: int) -> bool:
    stage, sheet, title = working.stage, working.stage.sheets[who], working.title
    force = in_force(sheet, working.rules.charts)
    stronger = (each for each in sheet.effects if each.key == cast.cantrip and each.strength >= working.strength)
    if sheet.death and not cantrip.for_the_dead:
        stage.say(f"{title} can do nothing to {sheet.name}, who is past its reach.")
    elif "autumnal" in force.states and not cast.is_wyrd:
        stage.say(f"{title} is chimerical, and misses {sheet.name}, who has invoked the Autumn.")
    elif cantrip.is_hostile and (immunity := force.immunity(cantrip.tags)):
        stage.say(f"{immunity.title} keeps {title} from {sheet.name}.", "good")
    elif cantrip.must_beat and next(stronger, None):
        stage.say(f"{sheet.name} is under as strong a {title} already.")
    elif who != cast.caster and cantrip.is_hostile and any(_resists(working, each, who) for each in cantrip.resisted):
        stage.say(f"{sheet.name} throws off {title}.", "good")
    else:
        return True
    return False


def _resists(working: Working, how: Resistance, who: int) -> bool:
    """A roll must match the caster's successes."""
    stage, rules = working.stage, working.rules
    sheet, caster = stage.sheets[who], stage.sheets[working.me]
    tags = {*replace(working, target=who).holding(), *["peer"] * (sheet["title"] >= max(1, caster["title"]))}
    if (how.if_ and not any_holds(how.if_, tags)) or rules.is_down(sheet):
        return False
    try:
        if how.willpower:
            stage.apply(rules.spend(sheet, "willpower", how.willpower))
        if not how.pool:
            return True
        request = Request(
            pool=how.pool, against=str(how.difficulty), involuntary=True, tags=("resisting", *working.tags)
        )
        check = rules.prepare_roll(stage.sheets[who], request, caster)
    except Refusal:
        return False
    stage.apply(check.pay())
    result = check.roll(stage.dice)
    stage.tell(*announce(sheet, result, f"resisting {working.title}", Secrecy()))
    return bool(result.successes >= working.values["successes"])


def enforce(stage: Stage[DreamingSheet], rules: Any, who: int, word: str, bearer: int) -> None:
    """Switch on what a storyteller rules of a cantrip that `bearer` is under. It falls on `who`."""
    cantrips = rules.charts.cantrips
    found = {each.title: each for each in stage.sheets[bearer].effects if each.kind == "power" and each.key in cantrips}
    found = {title: each for title, each in found.items() if cantrips[each.key].ruled and each.about != RULED}
    if not found:
        raise Refusal(f"{stage.sheets[bearer].name} is under no cantrip that has parts to switch on. See 'effects'.")
    effect = found[choose(word, found, "such cantrip") if word or len(found) > 1 else next(iter(found))]
    cantrip = cantrips[effect.key]
    Working(
        stage=stage,
        rules=rules,
        key=effect.key,
        title=effect.title,
        me=who,
        source=effect.source,
        target=who,
        values=effect.values,
        tags=(*tags_of(effect.key, cantrip), *filter(effect.values.get, effect.values)),
        hostile=effect.hostile,
        about=RULED,
        strength=effect.strength,
        span_of=effect,
    ).run(cantrip.spelt_out(cantrip.ruled))


def soaked(working: Working, rules: Rules, who: int, amount: int, harm: str, tags: Collection[str]) -> int:
    """What is left of a power's damage."""
    stage, sheet = working.stage, working.stage.sheets[who]
    harm = "real" if harm == "chimerical" and is_wyrd(stage.sheets[working.me]) else harm
    if sheet.death or (harm == "chimerical" and not is_a(sheet, rules, "fae sight")):
        return amount
    pool = pools.soak(sheet, rules, ("stamina",), (*tags, harm))
    thrown = throw(max(0, pool.total), Difficulty(), stage.dice, manner_of(rules, damage=True))
    words, facts, lead = thrown.describe(), thrown.facts(who), f"{sheet.name} soaks {working.title}"
    stage.put(spent(sheet, pool))
    stage.tell(
        sheet.told(f"{lead}: {pool.itemised()} = {words}", facts=facts),
        note(ONLOOKERS, f"{lead}: {words}", facts=facts),
    )
    if thrown.successes >= amount:
        stage.say(f"{sheet.name} is unharmed.")
    return max(0, amount - thrown.successes)


def mend(working: Working, rules: Rules, who: int, amount: int) -> None:
    """Aggravated levels first, as far as the healer will pay for them; then real, and then chimerical."""
    stage, healer, target = working.stage, working.stage.sheets[working.me], working.stage.sheets[who]
    affordable = glamour(healer) if isinstance(healer, DreamingSheet) and not healer.mark(CUT_OFF) else 0
    paid = min(working.budget.get("aggravated", 0), amount, target.wounds.aggravated, affordable)
    real = min(amount - paid, target.wounds.real)
    chimerical = min(amount - paid - real, target.wounds.chimerical)
    stage.say(f"{working.title} heals {counted(paid + real + chimerical, 'level')} for {target.name}.")
    order: tuple[tuple[health.Harm, int], ...] = (("aggravated", paid), ("real", real), ("chimerical", chimerical))
    for harm, count in order:
        if count:
            stage.apply(health.heal(stage.sheets[who], rules, count, harm))
    if paid:
        working.budget["aggravated"] -= paid
        stage.apply(spend_glamour(stage.sheets[working.me], rules, paid))
    elif target.wounds.aggravated and "aggravated" in working.budget:
        stage.tell(
            healer.told("Aggravated levels cost 1 Glamour each to heal: cast with aggravated=<levels>.", "quiet")
        )
