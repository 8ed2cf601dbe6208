"""The one way that a power resolves: it waits for any answers, and then is paid for, rolled and applied."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from ..contest import TIE_LIMIT
from ..effects import reactions
from ..effects.in_force import spent
from ..effects.working import Working
from ..errors import Refusal
from ..events import ROOM, note
from ..facts import PowerUsed
from ..prose import listed
from ..prose import successes as in_successes
from ..rolls import Result as Rolled
from ..rolls import Secrecy, announce
from ..sheet import marked, unmarked
from ..stage import Stage, Trigger
from . import choices
from .chart import Outcomes, Result
from .planning import UNDER_WAY, Planned, plan
from .use import Answer, Resolution, Use

Verdict = tuple[Result, int]
"""A result, and the successes that count."""

ROLL_LIMIT = 20
"""For an extended roll, in a ruleset that sets none."""
_BEST_LAST: tuple[Result, ...] = ("dramatic failure", "failure", "success", "exceptional")


def begin(planned: Planned, asked: Collection[int] = (), answers: Mapping[int, Answer] | None = None) -> None:
    """Nothing is paid until all who are asked have answered."""
    _go_on(planned.stage, Resolution(use=planned.use, awaited=tuple(asked), answers=dict(answers or {})))


def answer(stage: Stage[Any], resolution: Resolution, who: int, given: Answer | None) -> None:
    """With no answer, they are no longer a target."""
    awaited, use = tuple(id for id in resolution.awaited if id != who), resolution.use
    if given:
        _go_on(stage, replace(resolution, awaited=awaited, answers={**resolution.answers, who: given}))
    elif targets := tuple(id for id in use.targets if id != who):
        _go_on(stage, replace(resolution, awaited=awaited, use=replace(use, targets=targets)))


def require_answerable(stage: Stage[Any], use: Use, who: int, given: Answer) -> None:
    if given == "willpower":
        rules, power = stage.rules_for(who), stage.rules_for(use.user).charts.powers.get(use.power)
        if not (power and power.is_opposed and "willpower" in rules.resources):
            raise Refusal("Nothing is rolled or subtracted against that power, so Willpower cannot help.")
        rules.push(stage.sheets[who])


def _go_on(stage: Stage[Any], resolution: Resolution) -> None:
    if resolution.awaited:
        stage.wait(resolution)
        return
    try:
        planned = plan(stage, resolution.use)
    except Refusal as refusal:
        # Things can change while it waits.
        stage.say(f"{stage.sheets[resolution.use.user].name}'s power comes to nothing.")
        stage.tell(stage.sheets[resolution.use.user].told(str(refusal), "prompt"))
    else:
        _carry_out(planned, resolution.answers)


def declare(planned: Planned) -> None:
    """Tell the room, and pay."""
    use, stage = planned.use, planned.stage
    whom = f" on {listed(other.name for other in planned.others)}" if planned.others else ""
    chosen = [key if count == 1 else f"{key} {count}" for key, count in use.choices.items()]
    claim = f" They claim its loophole: {planned.power.loophole}" * use.loophole
    words = f"{planned.user.name} uses {planned.title}{whom}{f', with {listed(chosen)}' * bool(chosen)}.{claim}"
    stage.tell(note(ROOM, words, facts=(PowerUsed(who=use.user, power=use.power, loophole=use.loophole),)))
    stage.apply(planned.pay())
    reaches_others = planned.power.touches_the_place
    reactions.fire(
        stage,
        Trigger(point="power", who=use.user, tags=(*planned.tags, *["on another"] * reaches_others), depth=stage.depth),
    )


def _carry_out(planned: Planned, answers: Mapping[int, Answer]) -> None:
    use, roll = planned.use, planned.power.contest
    declare(planned)
    resisters = [
        each.id for each in planned.resisters if answers.get(each.id) != "allow" and planned.rules.can_resist(each)
    ]
    less = max((_resistance(planned, id, answers) for id in resisters), default=0) if roll and roll.less else None
    verdicts: dict[int, Verdict] = dict.fromkeys(use.targets, ("success", 1))
    if roll and (resisters or not roll.if_unwilling):
        mine = _roll(planned, lambda: planned.check(planned.user, less, planned.facing))
        for id in use.targets:
            is_contested = bool(roll.versus) and id in resisters
            verdicts[id] = _contest(planned, mine, id, answers) if is_contested else verdict(planned.rules, mine, None)
        if roll.goal:
            if (gathered := _gathered(planned, mine, less)) is None:
                return
            verdicts = dict.fromkeys(use.targets, gathered)
        for id in (id for id in use.targets if not verdicts[id][1]):
            whom = f" against {planned.stage.sheets[id].name}" * (len(use.targets) > 1)
            planned.stage.say(f"{planned.title} fails{whom}.")
    take_effect(planned.working, planned.power, use.choices, verdicts)


def _contest(planned: Planned, mine: Rolled, id: int, answers: Mapping[int, Answer]) -> Verdict:
    assert planned.power.contest is not None
    again = planned.power.contest.ties_again
    theirs = _answer(planned, id, answers) if mine.successes or again else None
    for _ in range(TIE_LIMIT * again):
        if theirs is None or theirs.successes != mine.successes:
            break
        planned.stage.say("A tie, so both roll again.")
        unpushed = Planned(planned.stage, replace(planned.use, willpower=False))
        mine = _roll(planned, partial(unpushed.check, planned.user, None, planned.facing))
        theirs = _answer(planned, id, {})
    return verdict(planned.rules, mine, theirs)


def _gathered(planned: Planned, mine: Rolled, resistance: int | None) -> Verdict | None:
    """Nothing, while an extended roll can still go on."""
    stage, mark, about = planned.stage, planned.progress, planned.undertaking
    total, rolls = mine.successes + (mark.values["total"] if mark else 0), 1 + (mark.level if mark else 0)
    result, _ = extended_verdict(mine, planned.goal(resistance))
    if result == "failure" and rolls < mine.roll_limit:
        stage.put(marked(planned.user, UNDER_WAY, about, unit="scene", values={"total": total}))
        stage.say(
            f"{planned.title} has {in_successes(total)} so far. Invoking it again makes the next roll, at no cost."
        )
        return None
    stage.put(unmarked(planned.user, UNDER_WAY, about))
    return result, total * (result in ("success", "exceptional"))


def extended_verdict(mine: Rolled, needed: int) -> Verdict:
    if mine.botched or mine.successes < needed:
        return "dramatic failure" if mine.botched else "failure", 0
    return "exceptional" if mine.successes >= mine.exceptional_at else "success", mine.successes


def _roll(planned: Planned, prepare: Callable[[], Any]) -> Rolled:
    stage = planned.stage
    try:
        check = prepare()
    except Refusal:
        # A pool that has no dice left is a plain failure.
        return Rolled(successes=0)
    stage.apply(check.pay())
    rolled: Rolled = replace(check.roll(stage.dice), roll_limit=check.roll_limit or ROLL_LIMIT)
    if not stage.quiet:
        stage.tell(*announce(check.sheet, rolled, "", Secrecy()))
    return rolled


def _spends_willpower(planned: Planned, id: int, answers: Mapping[int, Answer]) -> bool:
    return answers.get(id) == "willpower" and bool(planned.rules.can_push(planned.stage.sheets[id]))


def _answer(planned: Planned, id: int, answers: Mapping[int, Answer]) -> Rolled:
    willpower = _spends_willpower(planned, id, answers)
    return _roll(planned, lambda: planned.answer(planned.stage.sheets[id], willpower=willpower))


def _resistance(planned: Planned, id: int, answers: Mapping[int, Answer]) -> int:
    stage, rules = planned.stage, planned.rules
    if willpower := _spends_willpower(planned, id, answers):
        stage.apply(rules.push(stage.sheets[id]))
    total = planned.resistance(stage.sheets[id], willpower=willpower)
    stage.put(spent(stage.sheets[id], planned.resistance_bonus(stage.sheets[id])))
    return total


def verdict(rules: Any, mine: Rolled, theirs: Rolled | None) -> Verdict:
    if mine.botched:
        return "dramatic failure", 0
    kept = rules.kept_successes(mine.successes, theirs.successes, theirs.botched) if theirs else mine.successes
    return ("failure" if kept < 1 else "exceptional" if kept >= mine.exceptional_at else "success"), max(0, kept)


def take_effect(working: Working, power: Outcomes, chosen: Mapping[str, int], verdicts: Mapping[Any, Verdict]) -> None:
    """Each target's lines by their own result; then the rest once, by the best. A target with no sheet is None."""
    best = max(verdicts.values(), key=lambda each: (_BEST_LAST.index(each[0]), each[1]))
    states, first = working.holding(), next(iter(verdicts))

    def run(target: int | None, result: Result, successes: int, *, aimed: bool) -> None:
        usual = "target" if successes else "self"
        lines = [line for line in power.lines_for(result) if ((line.to or usual) == "target") == aimed]
        values = choices.as_values(
            power, chosen, successes + power.exceptional_split * (result == "exceptional"), states, working.read
        )
        holds = {"exceptional": result == "exceptional", "further target": aimed and target != first, **values}
        replace(
            working,
            target=target,
            usual=usual,
            values={**working.values, **values, "successes": successes},
            tags={*working.tags, *holds} - {key for key in holds if not holds[key]},
            lasts=power.span if successes else (),
            once=power.once and bool(successes),
            hostile=power.is_hostile,
            binding=power.binding or not successes,
        ).run(lines)

    for target, (result, successes) in verdicts.items():
        run(target, result, successes, aimed=True)
    run(next(id for id, each in verdicts.items() if each == best), *best, aimed=False)
    if best[1] and power.note and not power.success:
        working.stage.say(power.note)
