"""Powers as moves. A fight says only whose turn it is, and who must be asked."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..effects import ending
from ..errors import Refusal
from ..events import Step
from ..powers import choices, odds, planning, resolving
from ..powers.planning import Planned
from ..powers.use import Answer, Use
from ..words import choose
from .protocol import FightRules, Move, Plan, Stance
from .state import Arena, Fighter, Intent, Prompt

Rules = FightRules[Any, Any, Any]
AnyArena = Arena[Any, Any, Any]
PROMPT = "power"
STANCES = {"powers": Stance(("withstand", "willpower", "ask"), "Against a power that can be resisted.")}


def split_options(text: str) -> tuple[str, str]:
    """`<power> with <options>`"""
    name, *options = re.split(r"(?i)\s+with\s+", text, maxsplit=1)
    return name.strip(), "".join(options)


def read(rules: Rules, arena: AnyArena, me: Fighter, intent: Intent) -> Use:
    name, options = split_options(intent.words)
    key = planning.find(arena.sheets[me.id], rules, name)
    power, enemies = rules.charts.powers[key], rules.enemies(arena, me)
    use = choices.amended(Use(power=key, user=me.id, targets=intent.targets, pose=intent.pose), power, options)
    is_plain = not use.targets and len(enemies) == 1 and power.as_chosen(use.choices).aim == "enemy"
    return replace(use, targets=(enemies[0].id,)) if is_plain else use


def is_reflexive(rules: Rules, arena: AnyArena, me: Fighter, intent: Intent) -> bool:
    name, options = split_options(intent.words.partition("=")[0])
    power = rules.charts.powers[planning.find(arena.sheets[me.id], rules, name)]
    chosen = choices.read(power, options, choices.SWITCHES) if power.choices else {}
    return bool(power.as_chosen(chosen).action == "reflexive")


def plan_use(rules: Rules, arena: AnyArena, me: Fighter, use: Use) -> Plan:
    """All of it but its cost in time."""
    planned = planning.plan(arena, replace(use, modifier=me.modifier))
    is_reflex = planned.power.action == "reflexive"
    if is_reflex and me.reflexes.get(use.power) == arena.fight.round:
        raise Refusal(f"{planned.title} can be used once a turn.")
    for target in map(arena.fighter, planned.use.targets):
        if target.out or not (
            rules.notices(arena, me, target) or "seeking" in planned.power.tags or target.side == me.side
        ):
            raise Refusal(f"{target.name} is out of {me.name}'s reach.")
        is_unresisted = not (planned.power.is_hostile or planned.power.is_opposed)
        if target.side != me.side and is_unresisted and planned.power.is_unwelcome(rules.charts.scope):
            raise Refusal(f"{planned.title} is for the willing, and {target.name} is on another side.")

    if instalment := rules.ruleset.instalment(planned):
        return Plan(lambda: _pay_part(arena, instalment), lambda: odds.page(planned))

    def perform() -> None:
        me.casts, me.modifier = True, 0 if planned.power.roll else me.modifier
        me.note_power(use.power)
        me.reflexes |= {use.power: arena.fight.round} if is_reflex else {}
        for other in planned.others if planned.power.is_hostile else ():
            arena.fighter(other.id).struck_by = me.id
        resolving.begin(planned, _resisters(arena, me, planned), _willing(arena, me, planned))

    return Plan(perform, lambda: odds.page(planned))


def _pay_part(arena: AnyArena, instalment: Step[Any]) -> None:
    arena.apply(instalment)


def _willing(arena: AnyArena, me: Fighter, planned: Planned) -> dict[int, Answer]:
    allies = (each.id for each in planned.others if arena.fighter(each.id).side == me.side)
    roll = planned.power.contest
    is_welcome = planned.power.aim in ("ally", "other") or (roll is not None and roll.if_unwilling)
    return dict.fromkeys(allies, "allow") if is_welcome else {}


def _resisters(arena: AnyArena, me: Fighter, planned: Planned) -> list[int]:
    willing = _willing(arena, me, planned)
    return [each.id for each in planned.resisters if planned.power.is_opposed and each.id not in willing]


def plan_invoke(rules: Rules, arena: AnyArena, me: Fighter, intent: Intent) -> Plan:
    use = read(rules, arena, me, intent)
    working = plan_use(rules, arena, me, use)
    if rules.charts.powers[use.power].as_chosen(use.choices).action == "reflexive":
        return working
    spend_action = rules.occupy(arena, me)

    def perform() -> None:
        spend_action.perform()
        working.perform()

    return Plan(perform, working.odds)


def prompts(rules: Rules, arena: AnyArena) -> tuple[Prompt, ...]:
    if not arena.fight.resolutions:
        return ()
    resolution = arena.fight.resolutions[0]
    who, power = resolution.awaited[0], rules.charts.powers.get(resolution.use.power)
    sheet, title = arena.sheets[who], power.title(resolution.use.power) if power else "power"
    order = rules.stance(sheet, "powers")
    can_spend = bool(power and power.is_opposed and rules.ruleset.can_push(sheet))
    is_able = not (arena.fighter(who).out or rules.unable(sheet))
    default = Intent("withstand", words="wp" * (order == "willpower" and can_spend and is_able))
    text = f"to answer {arena.fighter(resolution.use.user).name}'s {title}"
    return (Prompt(who=who, kind=PROMPT, text=text, default=default, reaction=True, ask=order == "ask" and is_able),)


def plan_answer(rules: Rules, arena: AnyArena, me: Fighter, intent: Intent) -> Plan:
    if not arena.fight.resolutions or arena.fight.resolutions[0].awaited[0] != me.id:
        raise Refusal(f"No power is waiting for {me.name}'s answer.")
    given: Answer = "allow" if intent.move == "allow" else "resist"
    if intent.words and choose(intent.words, ["wp"] * (given == "resist"), "option", aliases={"willpower": "wp"}):
        given = "willpower"
    resolving.require_answerable(arena, arena.fight.resolutions[0].use, me.id, given)
    return Plan(lambda: resolving.answer(arena, arena.fight.resolutions.pop(0), me.id, given))


def drop_out(arena: AnyArena, who: int) -> None:
    """No power waits on, or comes from, one who has left."""
    waiting, arena.fight.resolutions = arena.fight.resolutions, []
    for resolution in waiting:
        if who in resolution.use.targets and who != resolution.use.user:
            resolving.answer(arena, resolution, who, None)
        elif who != resolution.use.user:
            arena.wait(resolution)


def plan_release(rules: Rules, arena: AnyArena, me: Fighter, intent: Intent) -> Plan:
    found = ending.named(arena, me.id, intent.words, [each.id for each in arena.fighters if not each.out])
    return Plan(lambda: ending.carry_out(arena, found, me.id))


def offers(rules: Rules, arena: AnyArena, me: Fighter, targets: tuple[int, ...]) -> Iterator[str]:
    target = arena.fighter(targets[0])
    aims = ("ally", "other") if target.side == me.side else ("enemy", "anyone")
    for key, power in planning.known(arena.sheets[me.id], rules).items():
        for mode in (power.modes or [""]) if power.is_usable else ():
            if power.as_chosen([mode]).aim in (("self", "ally", "anyone") if target is me else aims):
                yield key + f" with {mode}" * bool(mode)


def endings(rules: Rules, arena: AnyArena, me: Fighter, targets: tuple[int, ...]) -> list[str]:
    found = ending.endable(arena, me.id, [each.id for each in arena.fighters if not each.out])
    return list(dict.fromkeys(effect.key for _, effect in found))


def moves(**invoke: Any) -> dict[str, Move]:
    """`invoke` changes how that move is planned."""
    usual: dict[str, Any] = {
        "plan": plan_invoke,
        "samples": (),
        "offers": offers,
        "is_free": is_reflexive,
        "options_first": True,
    }
    return {
        "invoke": Move(summary="Use a power of yours.", usage="<power>[=names]", aim="anyone", **usual | invoke),
        "release": Move(
            plan=plan_release, summary="Free: end a power of yours.", usage="<power>", samples=(), offers=endings
        ),
        "withstand": Move(
            plan=plan_answer, summary="Resist the power.", usage="[wp]", answers=(PROMPT,), samples=("", "wp")
        ),
        "allow": Move(plan=plan_answer, summary="Let the power work, unresisted.", answers=(PROMPT,)),
    }
