"""Looking things up. The reader's own ruleset answers first."""

from typing import Any

from ...mechanics import explaining
from ...mechanics.errors import Unknown
from ...mechanics.pages import Page, Table, Text, Title, hint
from ...mechanics.prose import listed, titled
from ...mechanics.ruleset import Ruleset
from ...mechanics.words import choose, fold
from ..kernel import runtime, sheet_store
from ..kernel.people import Character


def explain(reader: Character, word: str) -> Page:
    own = sheet_store.rules_of(reader)
    if page := exactly(reader, word):
        return page
    names = {name for named in explaining.topics(own).values() for name in named}
    return _about(own, choose(word, sorted(names), "thing in the rules", aliases=own.charts.aliases, hint=_LISTS))


def exactly(reader: Character, word: str) -> Page:
    """Nothing, unless that is its whole name."""
    own = sheet_store.rules_of(reader)
    for rules in (own, *runtime.rulebook().rulesets.values()):
        if page := _about(rules, fold(word)):
            return page if rules is own else [*page, hint(f"That is of the {rules.title} rules.")]
    return []


def catalogue(reader: Character, word: str = "") -> Page:
    rules = sheet_store.rules_of(reader)
    lists = {
        **explaining.tagged(rules),
        **{section: list(named) for section, named in explaining.topics(rules).items()},
    }
    if not word:
        rows = [(section, str(len(named))) for section, named in explaining.topics(rules).items()]
        tags = [Text(f"Or by tag: {listed(sorted(explaining.tagged(rules)), 'or')}.")] * bool(explaining.tagged(rules))
        return [Title(f"The {rules.title} rules"), Table(rows), *tags, hint("info/list <list>, or info <name>")]
    if fold(word) in ("power", "powers") and not rules.charts.powers:
        raise Unknown(f"This game has no {rules.title} powers to invoke. A builder writes them in a data file.")
    name = choose(word, lists, "list", hint=_LISTS)
    return [
        Title(titled(name), rules.title),
        Text(", ".join(map(rules.charts.name_of, sorted(set(lists[name]))))),
        hint("info <name>"),
    ]


def _about(rules: Ruleset[Any], name: str) -> Page:
    """Several things can share a name, as a court and an Art do."""
    pages = dict.fromkeys(named[name] for named in explaining.topics(rules).values() if name in named)
    return [block for page in pages for block in page()]


_LISTS = "info/list shows what there is."
