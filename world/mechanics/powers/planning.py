"""A use of a power, checked and worked out. Its preview, the menu, tactics and the roll all read this."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from .. import bans
from ..effects import amounts
from ..effects.active import require_room
from ..effects.in_force import in_force
from ..effects.working import Working
from ..errors import Refusal
from ..events import Step
from ..names import Names
from ..pool import Modifier, with_numbers
from ..prose import counted, listed
from ..rolls import Check, Request
from ..sheet import Sheet, marked
from ..stage import Stage
from ..words import as_number, choose
from . import choices
from .chart import TARGET_LIMIT, Power
from .use import Use

if TYPE_CHECKING:
    from ..ruleset import Ruleset

USED = "used"


def known(sheet: Sheet, rules: Any) -> dict[str, Any]:
    return {key: rules.charts.powers[key] for key in in_force(sheet, rules.charts).powers}


def usable(sheet: Sheet, rules: Any) -> list[str]:
    """In the order in which they are numbered."""
    return [key for key, power in known(sheet, rules).items() if power.is_usable]


def find(sheet: Sheet, rules: Any, word: str) -> str:
    ready, position = usable(sheet, rules), as_number(word)
    if position is not None and 0 < position <= len(ready):
        return ready[position - 1]
    if not (own := known(sheet, rules)):
        raise Refusal(f"{sheet.name} has no powers. 'info/list powers' shows this game's.")
    key = choose(word, own, f"power of {sheet.name}'s", hint="'invoke' lists them.")
    if key not in ready:
        raise Refusal(f"{own[key].title(key)} is always on, and needs no using.")
    return key


@dataclass(frozen=True)
class Planned:
    stage: Stage[Any]
    use: Use

    @property
    def user(self) -> Any:
        return self.stage.sheets[self.use.user]

    @property
    def rules(self) -> "Ruleset[Any]":
        return self.stage.rules_for(self.use.user)

    @property
    def power(self) -> Power:
        power: Power = self.rules.charts.powers[self.use.power]
        return power

    @property
    def title(self) -> str:
        return self.power.title(self.use.power)

    @property
    def others(self) -> list[Any]:
        return [self.stage.sheets[id] for id in self.use.targets if id != self.use.user]

    @property
    def resisters(self) -> list[Any]:
        """A sheet of another ruleset has nothing to resist with."""
        return [other for other in self.others if other.ruleset == self.user.ruleset]

    @cached_property
    def tags(self) -> tuple[str, ...]:
        return (*self.rules.power_tags(self.power), self.use.power, *self.use.choices)

    @cached_property
    def working(self) -> Working:
        dots = in_force(self.user, self.rules.charts).powers.get(self.use.power, 1)
        chosen = {key: self.use.choices.get(key, 0) for key in self.power.choices}
        return Working(
            stage=self.stage,
            rules=self.rules,
            key=self.use.power,
            title=self.title,
            me=self.use.user,
            source=self.use.user,
            values={**chosen, "targets": max(1, len(self.use.targets)), "dots": dots},
            tags=self.tags,
        )

    @property
    def cost(self) -> dict[str, int]:
        force, read = in_force(self.user, self.rules.charts), self.working.amount
        total = {resource: read(amount) for resource, amount in self.power.cost.items()}
        for key, count in self.use.choices.items():
            for resource, amount in self.power.choices[key].cost.items():
                total[resource] = total.get(resource, 0) + count * read(amount)
        total = {resource: force.figure(f"{resource} cost", amount, self.tags) for resource, amount in total.items()}
        waived = ("glamour",) if self.use.loophole else ()
        return {resource: amount for resource, amount in total.items() if amount > 0 and resource not in waived}

    def pay(self) -> Step[Any]:
        step = Step(self.user)
        deeds = ("powers", *["violence"] * self.power.is_violent)
        if toll := bans.toll(self.stage, self.use.user, deeds, self.use.targets, self.tags):
            step = step.then(bans.pay, self.rules, toll)
        step = step.then(self.rules.pay_for, self)
        if uses := self.power.uses:
            for about in self._counted_as():
                step = Step(marked(step.state, USED, about, unit=uses.per), step.events)
        return step

    def request(self, pool: str) -> Request:
        difficulty = self.power.contest.difficulty if self.power.contest else None
        text = Names(self.rules.charts).in_text(with_numbers(pool, self.working.values), "traits")
        return Request(pool=text, against=str(difficulty or ""), tags=self.tags)

    def check(self, sheet: Any, resistance: int | None, facing: Sheet | None) -> Check[Any] | None:
        """The user's own roll. A resistance is one modifier, since the room is shown the dice."""
        if self.power.contest is None:
            return None
        chosen = (self.power.choices[key].pool for key in self.use.choices)
        extra = (Modifier("storyteller", self.use.modifier), Modifier("resistance", -(resistance or 0)))
        request = replace(
            self.request(next(filter(None, chosen), self.power.contest.pool)),
            options=("willpower",) * self.use.willpower,
            extra=tuple(modifier for modifier in extra if modifier.value),
        )
        return self.rules.prepare_roll(sheet, request, facing)

    def answer(self, target: Any, *, willpower: bool = False) -> Check[Any]:
        assert self.power.contest is not None
        request = self.request(self.power.contest.versus)
        request = replace(request, options=("willpower",) * willpower, involuntary=True, tags=("resisting", *self.tags))
        return self.rules.prepare_roll(target, self.rules.resisting(target, request), self.user)

    def _counted_as(self) -> list[str]:
        each_target = self.power.uses is not None and self.power.uses.each_target
        return [f"{self.use.power} on {id}" for id in self.use.targets] if each_target else [self.use.power]

    def require_legal(self) -> None:
        user, power, use, title = self.user, self.power, self.use, self.title
        self.rules.require_able(user)
        _require_targets(self)
        choices.check(power, title, use.choices, in_force(user, self.rules.charts).states, self.working.read)
        if use.loophole and not power.loophole:
            raise Refusal(f"{title} has no loophole.")
        if use.willpower and not (power.contest and "willpower" in self.rules.resources):
            raise Refusal(f"{title} has no roll that Willpower could help.")
        if power.action == "long" and user.in_fight:
            raise Refusal(f"{title} takes too long for a fight.")
        if power.uses:
            times = self.working.amount(power.uses.times)
            if any(user.marks(USED, about) >= times for about in self._counted_as()):
                whom = " on each target" * power.uses.each_target
                raise Refusal(f"{title} can be used {counted(times, 'time')} a {power.uses.per}{whom}. It must wait.")
        for id in use.targets:
            self.rules.require_receptive(user, self.stage.sheets[id], use.power)
            require_room(self.stage.sheets[id].effects, self.stage.sheets[id].name)
        self.check(self.pay().state, None, None)


def plan(stage: Stage[Any], use: Use) -> Planned:
    """It changes nothing and rolls nothing."""
    sheet, rules = stage.sheets[use.user], stage.rules_for(use.user)
    if use.power not in known(sheet, rules):
        raise Refusal(f"{sheet.name} no longer has that power.")
    is_for_self = not use.targets and rules.charts.powers[use.power].aim != "enemy"
    planned = Planned(stage, replace(use, targets=(use.user,)) if is_for_self else use)
    planned.require_legal()
    return planned


def _require_targets(planned: Planned) -> None:
    power, use, title = planned.power, planned.use, planned.title
    if power.aim == "self" and use.targets != (use.user,):
        raise Refusal(f"{title} works only on its user. Name no target.")
    if power.aim == "enemy" and (not use.targets or use.user in use.targets):
        raise Refusal(f"{title} is aimed at somebody else. Name them after =.")
    most = min(TARGET_LIMIT, amounts.value(power.targets, planned.working.read))
    if len(use.targets) > max(1, most):
        raise Refusal(f"{title} reaches {counted(max(1, most), 'target')} at most.")
    if gone := [each.name for each in planned.others if planned.stage.rules_for(each.id).is_dead(each)]:
        raise Refusal(f"{listed(gone)} is past the reach of {title}.")
