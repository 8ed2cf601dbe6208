"""A use of a power, checked and worked out. Its preview, the menu, tactics and the roll all read this."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from .. import bans
from ..effects import amounts
from ..effects.active import Effect, require_room
from ..effects.in_force import in_force
from ..effects.lines import any_holds
from ..effects.overrides import Lend
from ..effects.working import Working
from ..errors import Refusal
from ..events import Step
from ..names import Names
from ..pages import Line
from ..pool import Modifier, Pool, terms, with_numbers
from ..prose import DAY, HOUR, counted, listed
from ..rolls import Check, Request
from ..sheet import Sheet, marked
from ..stage import Stage
from ..words import as_number, choose, fold
from . import choices
from .chart import TARGET_LIMIT, Power, Uses
from .use import Use

if TYPE_CHECKING:
    from ..ruleset import Ruleset

USED = "used"
_AIMED_AWAY = ("enemy", "other")
_SECONDS_PER = {"day": 20 * HOUR, "week": 7 * DAY, "month": 30 * DAY}
"""A day is short, so that a habit need not slip later each time."""
MODE_KNOWN = "fixed choice"
UNDER_WAY = "under way"
"""The mark of an extended roll that is paid for. Its level is the rolls made."""


def known(sheet: Sheet, rules: Any) -> dict[str, Any]:
    """Those that are listed, which leaves out any that has a command of its own."""
    powers = rules.charts.powers
    return {key: powers[key] for key in in_force(sheet, rules.charts).powers if not powers[key].command}


def usable(sheet: Sheet, rules: Any) -> list[str]:
    """In the order in which they are numbered."""
    return [key for key, power in known(sheet, rules).items() if power.is_usable]


def find(sheet: Sheet, rules: Any, word: str) -> str:
    ready, position = usable(sheet, rules), as_number(word)
    if position is not None and 0 < position <= len(ready):
        return ready[position - 1]
    if fold(word) in in_force(sheet, rules.charts).powers and rules.charts.powers[fold(word)].command:
        return fold(word)
    if not (own := known(sheet, rules)):
        raise Refusal(f"{sheet.name} has no powers. 'info/list powers' shows this game's.")
    names = {fold(power.name): key for key, power in own.items()}
    key = choose(word, own, f"power of {sheet.name}'s", aliases=names, hint="'invoke' lists them.")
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

    @cached_property
    def power(self) -> Power:
        power: Power = self.rules.charts.powers[self.use.power].as_chosen(self.use.choices)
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
        own = self.rules.power_tags(self.user, self.power)
        lenders = [each.source for each in self.user.effects if self.use.power in map(_lent_by, each.does)]
        holds = {
            "on another": self.others,
            "its giver": self.others and all(each.id in lenders for each in self.others),
        }
        return (*own, self.use.power, *self.use.choices, *filter(holds.get, holds))

    @cached_property
    def working(self) -> Working:
        dots = in_force(self.user, self.rules.charts).powers.get(self.use.power, 1)
        chosen = {key: self.use.choices.get(key, 0) for key in self.power.choices}
        own = self.rules.power_values(self.user, self.use.power)
        figures = {
            name: n for key in self.use.choices if key in chosen for name, n in self.power.choices[key].values.items()
        }
        blank = {name: 0 for option in self.power.choices.values() for name in option.values}
        working = Working(
            stage=self.stage,
            rules=self.rules,
            key=self.use.power,
            title=self.title,
            me=self.use.user,
            source=self.use.user,
            values={**own, **chosen, **blank, **figures, "targets": max(1, len(self.use.targets)), "dots": dots},
            tags=(*self.tags, *filter(own.get, own)),
            pose=self.use.pose,
        )
        return replace(working, radius=working.amount(self.power.radius))

    @property
    def facing(self) -> Any:
        """The sheet that it is rolled against: of several, the one whose effects leave it the fewest dice."""
        charts, force = self.rules.charts, in_force(self.user, self.rules.charts)
        tags = (*self.tags, *self._rolled)
        return min(self.resisters, key=lambda each: force.on_roll(tags, in_force(each, charts)).total, default=None)

    @property
    def _rolled(self) -> list[str]:
        return [fold(term.word) for term in terms(self.power.contest.pool)] if self.power.contest else []

    @property
    def undertaking(self) -> str:
        """Tells an extended roll from another of the same power."""
        return f"{self.use.power} {self.use.targets} {sorted(self.use.choices.items())}"

    @property
    def progress(self) -> Effect | None:
        mark: Effect | None = self.user.mark(UNDER_WAY, self.undertaking)
        return mark

    def goal(self, resistance: int | None) -> int:
        """The successes that this roll must bring, if it is an extended one."""
        if not (self.power.contest and self.power.contest.goal):
            return 0
        working = replace(self.working, values={**self.working.values, "resistance": resistance or 0})
        return max(1, working.amount(self.power.contest.goal) - (self.progress.values["total"] if self.progress else 0))

    @property
    def cost(self) -> dict[str, int]:
        if self.progress:
            return {}
        force, read = in_force(self.user, self.rules.charts), self.working.amount
        other = in_force(self.resisters[0], self.rules.charts) if len(self.resisters) == 1 else None
        total = {resource: read(amount) for resource, amount in self.power.cost.items()}
        for key, count in self.use.choices.items():
            for resource, amount in self.power.choices[key].cost.items():
                total[resource] = total.get(resource, 0) + count * read(amount)
        total = {each: force.figure(f"{each} cost", amount, self.tags, other) for each, amount in total.items()}
        waived = ("glamour",) if self.use.loophole else ()
        return {resource: amount for resource, amount in total.items() if amount > 0 and resource not in waived}

    def pay(self) -> Step[Any]:
        step = Step(self.user)
        deeds = ("powers", *["violence"] * self.power.is_violent)
        if toll := bans.toll(self.stage, self.use.user, deeds, self.use.targets, (*self.tags, *self._rolled)):
            step = step.then(bans.pay, self.rules, toll)
        step = step.then(self.rules.pay_for, self)
        sheet = step.state
        if (uses := self.power.uses) and not self.progress:
            for about in self._counted_as():
                sheet = marked(sheet, USED, about, **span_of_use(uses, self.stage.now))
        if self.power.repertoire and not sheet.mark(MODE_KNOWN, self._mode):
            sheet = marked(sheet, MODE_KNOWN, self._mode, unit="")
        return Step(sheet, step.events)

    @property
    def _mode(self) -> str:
        return f"{self.use.power}: {next((key for key in self.use.choices if key in self.power.modes), '')}"

    def request(self, pool: str) -> Request:
        difficulty = self.power.contest.difficulty if self.power.contest else None
        text = Names(self.rules.charts).in_text(with_numbers(pool, self.working.values), "traits")
        return Request(pool=text, against=str(difficulty or ""), tags=self.tags)

    def check(self, sheet: Any, resistance: int | None, facing: Sheet | None) -> Check[Any] | None:
        """The user's own roll. A resistance is one modifier, since the room is shown the dice."""
        if self.power.contest is None:
            return None
        chosen = (self.power.choices[key].pool for key in self.use.choices)
        extra = (
            Modifier(self.title, self.working.amount(self.power.contest.bonus)),
            Modifier("storyteller", self.use.modifier),
            Modifier("resistance", -(resistance or 0)),
        )
        request = replace(
            self.request(next(filter(None, chosen), self.power.contest.pool)),
            options=("willpower",) * self.use.willpower,
            extended=bool(self.power.contest.goal),
            extra=tuple(modifier for modifier in extra if modifier.value),
        )
        return self.rules.prepare_roll(sheet, request, facing)

    def resistance_bonus(self, target: Any) -> Pool:
        assert self.power.contest is not None
        tags = ("resisting", *self.tags, *(fold(term.word) for term in terms(self.power.contest.less)))
        return in_force(target, self.rules.charts).pool("resistance", tags, in_force(self.user, self.rules.charts))

    def resistance(self, target: Any, *, willpower: bool = False) -> int:
        assert self.power.contest is not None
        own = self.rules.resistance(target, self.power.contest.less, willpower=willpower)
        return max(0, own + self.resistance_bonus(target).total)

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
        choices.check(power, title, use.choices, self.working.holding(), self.working.read)
        if power.only_if and not any_holds(power.only_if, self.working.holding()):
            raise Refusal(power.otherwise or f"{title} works only for {listed(power.only_if, 'or')}.")
        if power.repertoire and not user.mark(MODE_KNOWN, self._mode):
            fixed = [key for key in power.modes if user.mark(MODE_KNOWN, f"{use.power}: {key}")]
            if len(fixed) >= self.working.amount(power.repertoire):
                raise Refusal(f"{user.name}'s {title} is fixed as {listed(fixed, 'or')}. Only staff can change that.")
        if use.loophole and not power.loophole:
            raise Refusal(f"{title} has no loophole.")
        if use.willpower and not (power.contest and "willpower" in self.rules.resources):
            raise Refusal(f"{title} has no roll that Willpower could help.")
        if power.action == "long" and user.in_fight:
            raise Refusal(f"{title} takes too long for a fight.")
        if power.uses and not self.progress:
            times = self.working.amount(power.uses.times)
            if any(user.marks(USED, about) >= times for about in self._counted_as()):
                whom = " on each target" * power.uses.each_target
                raise Refusal(f"{title} can be used {counted(times, 'time')} a {power.uses.per}{whom}. It must wait.")
        for id in use.targets:
            self.rules.require_receptive(user, self.stage.sheets[id], use.power)
            require_room(self.stage.sheets[id].effects, self.stage.sheets[id].name)
        self.check(self.pay().state, None, None)


def span_of_use(uses: Uses, now: float) -> dict[str, Any]:
    """Of the mark that counts them."""
    seconds = _SECONDS_PER.get(uses.per)
    return {"unit": "time", "ends_at": now + seconds, "period": float(seconds)} if seconds else {"unit": uses.per}


def _lent_by(line: Line) -> str:
    return line.lend if isinstance(line, Lend) else ""


def plan(stage: Stage[Any], use: Use) -> Planned:
    """It changes nothing and rolls nothing."""
    sheet, rules = stage.sheets[use.user], stage.rules_for(use.user)
    if stage.last_plan and stage.last_plan[0] == _grounds(stage, use):
        same: Planned = stage.last_plan[1]
        return same
    if use.power not in in_force(sheet, rules.charts).powers:
        raise Refusal(f"{sheet.name} no longer has that power.")
    is_for_self = not use.targets and Planned(stage, use).power.aim not in _AIMED_AWAY
    planned = Planned(stage, replace(use, targets=(use.user,)) if is_for_self else use)
    planned.require_legal()
    stage.last_plan = _grounds(stage, planned.use), planned
    return planned


def _grounds(stage: Stage[Any], use: Use) -> tuple[Any, ...]:
    return use, tuple(use.choices), stage.now, stage.place, *(stage.sheets[id] for id in (use.user, *use.targets))


def _require_targets(planned: Planned) -> None:
    power, use, title = planned.power, planned.use, planned.title
    if power.aim == "self" and use.targets != (use.user,):
        raise Refusal(f"{title} works only on its user. Name no target.")
    if power.aim in _AIMED_AWAY and (not use.targets or use.user in use.targets):
        raise Refusal(f"{title} is aimed at somebody else. Name them after =.")
    most = min(TARGET_LIMIT, amounts.value(power.targets, planned.working.read))
    if len(use.targets) > max(1, most):
        raise Refusal(f"{title} reaches {counted(max(1, most), 'target')} at most.")
    if gone := [each.name for each in planned.others if planned.stage.rules_for(each.id).is_dead(each)]:
        raise Refusal(f"{listed(gone)} is past the reach of {title}.")
