"""The reference of powers, Merits and Conditions, in Markdown, from the data."""

from collections.abc import Iterable, Iterator
from typing import Any

from ..mechanics.effects.lines import Voice
from ..mechanics.powers import describing
from ..mechanics.prerequisites import in_words
from ..mechanics.prose import listed, titled
from ..mechanics.ruleset import Ruleset
from .markdown import escaped


def reference(rules: Ruleset[Any]) -> str:
    return "\n".join(_parts(rules)) + "\n"


def _parts(rules: Ruleset[Any]) -> Iterator[str]:
    charts, voice = rules.charts, Voice(rules.charts.scope)
    yield f"# {rules.title}: powers, Merits and Conditions\n"
    yield f"`changeling reference {rules.key}` writes this page from the data."
    yield "In the game, `info <name>` has every result of each."
    yield "A name with (?) has provisional figures, which [a data file](data-files.md) can change."
    families: dict[str, list[str]] = {}
    for key, power in charts.powers.items():
        is_learned = key in charts.traits and power.tags
        family = f"{charts.kind_of(key).title}: {titled(power.tags[0])}" if is_learned else "Other powers"
        families.setdefault(family, []).append(key)
    for family, keys in sorted(families.items()):
        yield from _table(family, ("Name", "Takes", "Does", "Loophole"), (_power(rules, key) for key in keys))
    for section, rows_in_it in rules.reference().items():
        yield from _table(section, ("Name", "Takes", "Does"), rows_in_it)
    for kind, details in charts.kinds.items():
        if details.optional:
            rows = (_trait(rules, key) for key in sorted(charts.of_kind(kind)))
            yield from _table(details.title, ("Name", "Dots", "Needs", "Does"), rows)
    for label, line in charts.labels.items():
        rows = ((titled(key), _boon(rules, charts.chosen(label, key), voice)) for key in line.choices)
        yield from _table(titled(label), ("Name", "Does"), (row for row in rows if row[1]))
    yield from _table(
        "Pledges",
        ("Name", "Does"),
        ((_name(each.name or titled(key), each), each.note) for key, each in charts.pledges.items()),
    )
    held = sorted(charts.conditions.items())
    rows = ((_name(titled(key), kind), " ".join(["Persistent."] * kind.persistent + [kind.note])) for key, kind in held)
    yield from _table("Conditions and Tilts", ("Name", "Does"), rows)


def _table(title: str, headers: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Iterator[str]:
    if lines := [f"| {' | '.join(map(escaped, row))} |" for row in rows]:
        yield from (f"\n## {title}\n", f"| {' | '.join(headers)} |", "|---" * len(headers) + "|", *lines)


def _name(name: str, entry: Any) -> str:
    return name + " (?)" * entry.provisional


def _power(rules: Ruleset[Any], key: str) -> tuple[str, ...]:
    power = rules.charts.powers[key]
    does = [power.note or Voice(rules.charts.scope).lines(power.on_success) + "."]
    does += [f"{name}: {text}." for name, text in power.own_rows().items()]
    takes = [*power.tags[1:2] * (key in rules.charts.traits), describing.terms(power, rules)]
    takes += [f"typed as {power.command}"] * bool(power.command)
    return _name(power.title(key), power), "; ".join(takes), " ".join(does), power.loophole


def _trait(rules: Ruleset[Any], key: str) -> tuple[str, ...]:
    charts, trait = rules.charts, rules.charts.traits[key]
    dots = ", ".join(map(str, trait.ratings)) or f"1 to {charts.kind_of(key).high}"
    needs = "; ".join(in_words(need, charts) for need in trait.needs)
    return _name(charts.name_of(key), trait), dots, needs, _boon(rules, trait, Voice(charts.scope))


def _boon(rules: Ruleset[Any], boon: Any, voice: Voice) -> str:
    powers = listed(rules.charts.powers[key].title(key) for key in boon.powers if key in rules.charts.powers)
    lines = voice.lines(boon.lines)
    return " ".join(
        filter(None, (boon.note, lines and f"{lines[0].upper()}{lines[1:]}.", powers and f"Gives {powers}."))
    )
