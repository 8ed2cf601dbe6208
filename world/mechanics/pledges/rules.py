"""Swearing, keeping and breaking a pledge."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from .. import editing
from ..effects import expiry
from ..effects.active import excluding
from ..effects.in_force import in_force
from ..effects.lasting import Lasting
from ..effects.lines import Line, any_holds, tests_in_words
from ..effects.outcomes import Give
from ..effects.working import Working
from ..errors import Refusal
from ..events import Step
from ..prose import counted
from ..ruleset import Ruleset
from ..sheet import AnySheet, Sheet, label_of, label_text, with_fields
from ..stage import Stage
from .chart import MAKER, PledgeKind
from .sharing import POOLED
from .terms import Terms, blanks, in_words

KEY = "pledge "
"""With its number, that of the effects that a pledge keeps on its parties."""
WITNESSING = "witnessing"
"""The state of one whose presence makes the next pledge cost no Glamour."""


@dataclass(frozen=True, kw_only=True)
class Bond:
    """A pledge, as the rules need to know it."""

    rules: Ruleset[Any]
    terms: Terms
    key: str
    title: str
    maker: int
    members: tuple[int, ...]
    witnessed: bool = False

    @property
    def kind(self) -> PledgeKind:
        return self.terms.kind(self.rules.charts)

    def binds(self, who: int) -> bool:
        return self.kind.binds == "all" or (self.kind.binds == "maker") == (who == self.maker)

    def goes_on_with(self, members: int) -> bool:
        """One that staff founded stands though it is empty."""
        return self.kind.fellowship and (self.kind.reviewed or members > self.kind.others[0])

    def require_count(self, others: int) -> None:
        fewest, most = self.kind.others
        if not fewest <= others <= most:
            wanted = counted(most, "other party", "other parties") if fewest == most else f"{fewest} to {most} others"
            raise Refusal(f"A {self.terms.form} is made with {wanted if most else 'nobody else'}.")

    def require_fit(self, sheet: Sheet) -> None:
        kind, rules = self.kind, self.rules
        if sheet.ruleset != rules.key or rules.is_dead(sheet):
            raise Refusal(f"Only the living, with {rules.title} sheets, can be party to that. {sheet.name} cannot.")
        tests = kind.maker if sheet.id == self.maker else kind.party
        if tests and not any_holds(tests, in_force(sheet, rules.charts).states):
            raise Refusal(
                f"{sheet.name} cannot be party to it. {kind.otherwise or f'It is for {tests_in_words(tests)}.'}"
            )
        if (
            kind.joins
            and sheet.id == self.maker
            and label_of(sheet, rules.charts, kind.joins) not in blanks(rules.charts, kind)
        ):
            own = label_text(sheet, rules.charts, kind.joins)
            raise Refusal(f"{sheet.name}'s {kind.joins} is {own} already. To leave it, ask staff.")

    def pay(self, sheet: Any) -> Step[Any]:
        cost = self.terms.cost(self.rules.charts, is_maker=sheet.id == self.maker)
        step, cost = (
            Step(sheet),
            {each: amount for each, amount in cost.items() if not (self.witnessed and each == "glamour")},
        )
        try:
            for resource, amount in cost.items():
                step = step.then(self.rules.spend, resource, amount)
        except Refusal:
            # The others are not told what they have left.
            raise Refusal(f"{sheet.name} cannot pay the {in_words(cost)} that it costs them.") from None
        return step

    def swear(self, stage: Stage[Any], newcomers: Sequence[int]) -> None:
        for who in newcomers:
            self.require_fit(stage.sheets[who])
            stage.apply(self.pay(stage.sheets[who]))
        for who in newcomers:
            if self.kind.joins and who == self.maker:
                stage.apply(editing.edit(stage.sheets[who], self.rules, [(self.kind.joins, self.terms.joining)]))
            self.bestow(stage, who, self.terms.on_swearing(self.rules.charts))

    def bestow(self, stage: Stage[Any], who: int, lines: Iterable[Line]) -> None:
        self._run(stage, who, lines, self.key, self.title, ("ended",))

    def renew(self, stage: Stage[Any], who: int) -> None:
        """Only what lasts."""
        self.bestow(
            stage, who, (each for each in self.terms.on_swearing(self.rules.charts) if isinstance(each, Lasting | Give))
        )

    def keep(self, stage: Stage[Any], who: int) -> None:
        self._run(stage, who, self.kind.kept, f"kept {self.key}", f"Fulfilment of {self.title}")

    def punish(self, stage: Stage[Any], breaker: int) -> None:
        stage.trigger("forsworn", breaker, None)
        self._run(
            stage, breaker, self.terms.on_breaking(self.rules.charts), f"broken {self.key}", f"Breach of {self.title}"
        )

    def wrong(self, stage: Stage[Any], who: int, breaker: int | None) -> None:
        stage.trigger("betrayed", who, breaker)
        self._run(stage, who, self.kind.wronged, f"broken {self.key}", f"Breach of {self.title}")

    def conditions(self, who: int) -> set[str]:
        """Those that it keeps on them."""
        lines = self.terms.on_swearing(self.rules.charts)
        tags = [MAKER] * (who == self.maker)
        return {each.give for each in lines if isinstance(each, Give) and (not each.if_ or any_holds(each.if_, tags))}

    def unbind(self, stage: Stage[Any], who: int, kept_by_others: Collection[str]) -> None:
        gone = self.conditions(who) - {*kept_by_others}
        held = stage.sheets[who].effects
        expiry.end(
            stage,
            who,
            *(each for each in held if each.key == self.key or (each.kind == "condition" and each.key in gone)),
        )

    def _run(
        self, stage: Stage[Any], who: int, lines: Iterable[Line], key: str, title: str, lasts: tuple[str, ...] = ()
    ) -> None:
        other = next((id for id in (self.maker, *self.members) if id != who), None)
        Working(
            stage=stage,
            rules=self.rules,
            key=key,
            title=title,
            kind="improvised",
            me=who,
            source=other,
            target=other,
            tags=[MAKER] * (who == self.maker),
            lasts=lasts,
            binding=True,
        ).run(lines)


def witness_among(stage: Stage[Any], sheets: Iterable[Any]) -> bool:
    """The first who is ready to does so, which uses it up."""
    for sheet in sheets:
        for source in in_force(sheet, stage.rulesets[sheet.ruleset].charts).granting(WITNESSING):
            expiry.end(stage, sheet.id, *filter(None, [source.effect]))
            stage.say(f"{sheet.name} witnesses it, so it costs no Glamour.", "good")
            return True
    return False


def without_bonds(sheet: AnySheet) -> AnySheet:
    bonds = (each for each in sheet.effects if each.kind == "improvised" and each.binding)
    return with_fields(
        sheet,
        effects=excluding(sheet.effects, *(e for e in bonds if e.key.startswith(KEY) or e.about.startswith(POOLED))),
    )
