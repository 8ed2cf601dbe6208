"""The kinds of pledge, explained from their data."""

from ..charts import Charts
from ..effects.lines import Voice
from ..pages import Heading, Page, Table, Text, Title, hint
from ..powers import describing
from ..prose import listed, titled
from .terms import Terms, in_words


def catalogue(charts: Charts) -> Page:
    rows = [(key, kind.note) for key, kind in charts.pledges.items()]
    return [Title("Kinds of pledge"), Table(rows) if rows else Text("None."), hint("pledge/kinds <kind> explains one.")]


def explain(charts: Charts, key: str) -> Page:
    kind, voice = charts.pledges[key], Voice(charts.scope)
    ends = {"all": "all of its parties", "maker": "its maker", "staff": "staff"}[kind.released_by]
    rows = [
        *Terms(form=key).rows(charts),
        ("Pools", listed(f"{charts.name_of(trait)}, up to {most}" for trait, most in kind.pools.items())),
        ("Ends", "when a member leaves, for them" if kind.fellowship else f"by the word of {ends}"),
        ("Needs", "staff's approval" * kind.reviewed),
    ]
    page: Page = [Title(kind.name or titled(key), "a pledge"), Text(kind.note), Table([row for row in rows if row[1]])]
    for heading, clauses in (("boon=", kind.boons), ("sanction=", kind.sanctions)):
        table = [
            (
                name + f" <{each.among}>" * bool(each.among),
                (each.note or voice.lines(each.does)) + f" (+{in_words(each.cost)})" * bool(each.cost),
            )
            for name, each in clauses.items()
        ]
        page += [Heading(heading), Table(table)] * bool(table)
    return page + describing.provisional(kind)
