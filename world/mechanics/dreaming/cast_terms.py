"""What a cantrip's own entry adds to a casting: its choices, limits and costs, and the successes that it gathers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..effects import amounts
from ..effects.in_force import in_force
from ..effects.lines import any_holds, tests_in_words
from ..errors import Refusal
from ..events import ROOM, Step, note
from ..powers import choices
from ..powers.planning import UNDER_WAY, USED, span_of_use
from ..prose import counted, successes, titled
from ..sheet import marked, unmarked
from .cantrip import GATHER, Cantrip
from .sheet import DreamingSheet, Rules, situation


@dataclass(frozen=True, kw_only=True)
class Terms:
    rules: Rules
    caster: DreamingSheet
    key: str
    cantrip: Cantrip
    targets: Sequence[DreamingSheet]
    chosen: Mapping[str, int]
    gathers: bool

    def read(self, name: str) -> int:
        if name in self.cantrip.choices:
            return self.chosen.get(name, 0)
        sheets = self.targets if name.startswith("target ") else [self.caster]
        return max(
            (in_force(each, self.rules.charts).rating(name.removeprefix("target ")) for each in sheets), default=0
        )

    @property
    def _undertaking(self) -> str:
        return f"{self.key} {[each.id for each in self.targets]}"

    @property
    def gathered(self) -> int | None:
        """None, unless an extended casting is under way."""
        mark = self.caster.mark(UNDER_WAY, self._undertaking)
        return mark.values["total"] if mark else None

    @property
    def _counted_as(self) -> list[str]:
        each_target = self.cantrip.recast is not None and self.cantrip.recast.each_target
        return [f"{self.key} on {each.id}" for each in self.targets] * each_target or [self.key]

    @property
    def recasts(self) -> int:
        return max(self.caster.marks(USED, about) for about in self._counted_as) if self.cantrip.recast else 0

    @property
    def harder(self) -> int:
        return self.recasts * self.cantrip.recast.difficulty if self.cantrip.recast else 0

    def cost(self, resource: str) -> int:
        cantrip, is_extended = self.cantrip, self.gathers or self.cantrip.goal or self.gathered is not None
        total = amounts.value((cantrip.extended or {}).get(resource, 0), self.read) if is_extended else 0
        if self.gathered is not None:
            return total
        total += amounts.value(cantrip.cost.get(resource, 0), self.read)
        total += sum(
            n * amounts.value(cantrip.choices[key].cost.get(resource, 0), self.read) for key, n in self.chosen.items()
        )
        return total + self.recasts * cantrip.recast.glamour if cantrip.recast and resource == "glamour" else total

    def require_met(self, name: str) -> None:
        cantrip, charts = self.cantrip, self.rules.charts
        theirs = (f"versus {state}" for each in self.targets for state in in_force(each, charts).states)
        holding = {*in_force(self.caster, charts).states, *situation(self.caster, self.rules), *theirs}
        choices.check(cantrip, name, self.chosen, holding, self.read)
        if cantrip.only_if and not any_holds(cantrip.only_if, holding):
            raise Refusal(cantrip.otherwise or f"{name} works only for {tests_in_words(cantrip.only_if)}.")
        for target in self.targets if cantrip.after else ():
            if not any((each.key, each.source) == (cantrip.after, self.caster.id) for each in target.effects):
                raise Refusal(f"{name} works only on one who is under your {titled(cantrip.after)}.")
        if (recast := cantrip.recast) and self.recasts >= (times := amounts.value(recast.times, self.read)):
            raise Refusal(
                f"{name} works {counted(times, 'time')} a {recast.per}{' on each' * recast.each_target}. It must wait."
            )

    def noted(self, sheet: DreamingSheet, now: float) -> DreamingSheet:
        """As having cast it."""
        for about in self._counted_as if self.cantrip.recast else ():
            assert self.cantrip.recast is not None
            sheet = marked(sheet, USED, about, **span_of_use(self.cantrip.recast, now))
        return sheet

    def gather(self, sheet: DreamingSheet, rolled: int, *, botched: bool) -> tuple[Step[DreamingSheet], int | None]:
        """With the successes that take effect; or None, while it goes on. A botch loses all."""
        total, goal = 0 if botched else rolled + (self.gathered or 0), amounts.value(self.cantrip.goal, self.read)
        sheet = unmarked(sheet, UNDER_WAY, self._undertaking) if self.gathered is not None else sheet
        if botched or not (total < goal or (self.gathers and not goal)):
            return Step(sheet), total
        sheet = marked(sheet, UNDER_WAY, self._undertaking, unit="scene", values={"total": total})
        onward = "Casting it again goes on" + f"; without {GATHER}, that is the last roll" * (not goal)
        return Step(
            sheet, (note(ROOM, f"{self.cantrip.title(self.key)} has {successes(total)} so far. {onward}."),)
        ), None


def read_choices(cantrip: Cantrip, text: str) -> tuple[dict[str, int], bool]:
    """With whether the caster would gather. With no mode named, it is the first."""
    chosen = choices.read(cantrip, text, [GATHER] * (cantrip.extended is not None))
    gathers = bool(chosen.pop(GATHER, 0))
    if cantrip.modes and chosen.keys().isdisjoint(cantrip.modes):
        chosen = {next(iter(cantrip.modes)): 1, **chosen}
    return chosen, gathers
