"""Lasting lines that change what their bearer has: a power lent, a Condition set aside, another kith."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..prose import listed, titled
from ..schema import ChartFault, Count, Key, Keys, unknown
from .amounts import Amount
from .lasting import Lasting
from .lines import Scope, Voice

if TYPE_CHECKING:
    from .working import Working


class Lend(Lasting):
    """This is how a helper that was summoned acts: through a power of its summoner's."""

    verb = "lend"
    checked = {"lend": "power"}
    counted = ("dots",)
    suits_a_place = False
    lend: Key
    dots: Amount = 1

    def words(self, voice: Voice) -> str:
        return self.qualified(f"can invoke {titled(self.lend)}" + f" at {voice.amount(self.dots)}" * (self.dots != 1))


class Suspend(Lasting):
    """It holds off Conditions that its bearer has when it begins."""

    verb = "suspend"
    checked = {"suspend": "Condition or kind of harm"}
    suits_a_place = False
    suspend: Keys
    most: Count = 0
    ordinary: bool = False
    """None that is Persistent."""

    def placed(self, working: "Working", who: int | None) -> Lasting:
        kinds, held = working.rules.charts.conditions, working.stage.sheets[who or working.me].conditions
        keys = [
            each.key
            for each in sorted(held, key=lambda each: not each.persistent)
            if each.key in kinds and {each.key, *kinds[each.key].tags} & {*self.suspend}
            if not (self.ordinary and each.persistent)
        ]
        return Suspend(suspend=tuple(keys[: self.most or None]))

    def words(self, voice: Voice) -> str:
        limit = f" ({self.most} at most{', not Persistent' * self.ordinary})" * bool(self.most)
        return f"sets aside {listed(self.suspend) or 'no Condition'}{limit}"


class Become(Lasting):
    """For the rules, a line of the sheet says something else; or, with no `as`, nothing."""

    verb = "become"
    checked = {"become": "line with choices"}
    suits_a_place = False
    become: Key
    as_: Key = ""

    def may_harm(self, scope: Scope) -> bool:
        return True

    def words(self, voice: Voice) -> str:
        return f"counts as {self.become} {titled(self.as_)}" if self.as_ else f"has nothing of their {self.become}"

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from super().mistakes(scope)
        if self.as_:
            yield from unknown(("as",), self.as_, scope.words["choice"], "choice")
