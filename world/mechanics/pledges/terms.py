"""What the parties to a pledge agree to, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..charts import Charts
from ..effects.lines import Line, Voice
from ..errors import Refusal, Unknown
from ..prose import listed, titled
from ..words import choose, fold
from .chart import Clause, PledgeKind

_GONE = PledgeKind(released_by="maker")
"""For a kind that a game has dropped from its data. It does nothing more, and can be ended."""


@dataclass(frozen=True)
class Pick:
    clause: str = ""
    choice: str = ""

    def among(self, clauses: Mapping[str, Clause]) -> Clause:
        return clauses.get(self.clause) or Clause()


@dataclass(frozen=True, kw_only=True)
class Terms:
    form: str
    words: str = ""
    boon: Pick = Pick()
    sanction: Pick = Pick()
    joining: str = ""
    """What goes on the line of the sheet that it `joins`."""

    def kind(self, charts: Charts) -> PledgeKind:
        return charts.pledges.get(self.form, _GONE)

    def on_swearing(self, charts: Charts) -> tuple[Line, ...]:
        kind = self.kind(charts)
        return (*kind.sworn, *self.boon.among(kind.boons).lines(self.boon.choice))

    def on_breaking(self, charts: Charts) -> tuple[Line, ...]:
        kind = self.kind(charts)
        return (*self.sanction.among(kind.sanctions).lines(self.sanction.choice), *kind.broken)

    def cost(self, charts: Charts, *, is_maker: bool) -> dict[str, int]:
        kind, total = self.kind(charts), dict[str, int]()
        own = (kind.cost, self.boon.among(kind.boons).cost, self.sanction.among(kind.sanctions).cost)
        for resource, amount in (pair for each in (kind.each_pays, *own * is_maker) for pair in each.items()):
            total[resource] = total.get(resource, 0) + amount
        return total

    def rows(self, charts: Charts) -> list[tuple[str, str]]:
        kind, voice = self.kind(charts), Voice(charts.scope)
        own, each = (in_words(self.cost(charts, is_maker=is_maker)) for is_maker in (True, False))
        rows = [
            ("Costs", f"{each} each" if each and own == each else "; ".join(_payers(own, each))),
            (titled(kind.joins or "joins"), titled(self.joining)),
            ("Once sworn", voice.lines(self.on_swearing(charts))),
            ("If it is kept", voice.lines(kind.kept)),
            ("If it is broken", voice.lines(self.on_breaking(charts))),
            ("For the wronged", voice.lines(kind.wronged)),
        ]
        return [row for row in rows if row[1]]


def in_words(cost: Mapping[str, int]) -> str:
    return listed(f"{amount} {titled(resource)}" for resource, amount in cost.items())


def _payers(own: str, each: str) -> list[str]:
    return [f"{cost} for {who}" for cost, who in ((own, "its maker"), (each, "each other party")) if cost]


def find(charts: Charts, word: str) -> str:
    aliases = {alias: key for key, kind in charts.pledges.items() for alias in kind.aliases}
    return choose(word, charts.pledges, "kind of pledge", aliases=aliases, hint="pledge/kinds lists them.")


def read(charts: Charts, form: str, given: Mapping[str, str], words: str) -> Terms:
    kind = charts.pledges[form]
    joining = ""
    if kind.joins:
        label = charts.labels[kind.joins]
        joining = choose(
            given.get(kind.joins, ""), [key for key in label.choices if key not in blanks(charts, kind)], kind.joins
        )
    boon, sanction = (
        _pick(charts, form, name, given.get(name, ""), clauses)
        for name, clauses in (("boon", kind.boons), ("sanction", kind.sanctions))
    )
    return Terms(form=form, words=words, boon=boon, sanction=sanction, joining=joining)


def blanks(charts: Charts, kind: PledgeKind) -> tuple[str, ...]:
    """What that line of the sheet says of one who has joined nothing."""
    return "", "none", charts.labels[kind.joins].default


def _pick(charts: Charts, form: str, what: str, typed: str, clauses: Mapping[str, Clause]) -> Pick:
    """With nothing typed, the first, unless it is a boon."""
    if not clauses and typed:
        raise Refusal(f"A {form} takes no {what}. Leave it out.")
    if not clauses or (what == "boon" and not typed):
        return Pick()
    try:
        key, rest = choose(typed or next(iter(clauses)), clauses, what, hint=f"pledge/kinds {form} explains them."), ""
    except Unknown:
        head, _, rest = fold(typed).partition(" ")
        if head not in clauses or not clauses[head].among:
            raise
        key = head
    if not (among := clauses[key].among):
        return Pick(key)
    if not rest:
        raise Refusal(f"Say which {among}: {what}={key} {charts.of_kind(among)[0]}")
    return Pick(key, choose(rest, charts.of_kind(among), among, aliases=charts.aliases))
