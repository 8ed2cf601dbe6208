"""What `cast` shows: the draft with its odds, and the guides."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING

from ..effects import amounts, spans
from ..effects.in_force import in_force
from ..effects.lines import Voice, could_hold, tests_in_words
from ..errors import Refusal
from ..pages import Heading, Page, Table, Text, Title, hint
from ..powers import choices, describing
from ..prose import dice, listed, percent, successes, titled
from . import casting as steps
from . import reach
from .cantrip import WORDS, Cantrip, Resistance
from .cast_draft import Draft, cantrip_name
from .casting import THREEFOLD, Casting
from .charts import REALMS
from .dice import SIDES, manner_of
from .odds import SHOWN, chances
from .sheet import DreamingSheet, Rules

if TYPE_CHECKING:
    from .ruleset import Dreaming

_TYPES = {"chimerical": "chimerical", "wyrd": "Wyrd", "either": "chimerical or Wyrd"}


def preview(casting: Casting, rules: "Dreaming") -> Page:
    draft, caster, cost = casting.draft, casting.caster, casting.cost
    realms = [
        reach.named(rules, realm, level) + (", cheated" if level > caster[realm] else "")
        for realm, level in casting.realms.items()
    ]
    willpower = draft.willpower + casting.terms.cost("willpower")
    price = f"{cost.total} Glamour" + (f" ({cost.itemised()})" if cost.total else "")
    rows = [
        ("Cantrip", casting.title),
        *rows_of(casting.cantrip, rules),
        ("Gathered", str(casting.terms.gathered or "")),
        ("Options", draft.options),
        ("Aggravated", "aggravated=<levels> pays 1 Glamour to heal each" * casting.cantrip.heals),
        ("Realms", "; ".join(realms)),
        ("Target", casting.aim or "nobody named"),
        ("Reach", _reach(casting, rules)),
        ("Cost", price + f", and {willpower} Willpower" * bool(willpower)),
    ]
    rolling = [
        ("Pool", f"{casting.pool.itemised()} = {dice(casting.pool.total)}"),
        ("Nightmare", _nightmare(casting)),
        ("Bunk", _bunk(draft) or "none"),
        ("Roll at", casting.difficulty.itemised()),
    ]
    odds = chances(
        casting.pool.total, casting.difficulty.value, manner_of(rules, casting.pool, willpower=draft.willpower)
    )
    rows += [("Roll", f"none: {successes(casting.automatic)}")] if casting.automatic else rolling
    page: Page = [
        Table([row for row in rows if row[1]]),
        *odds.page() * (not casting.automatic),
        *_ladder(casting, rules),
    ]
    try:
        steps.pay(casting, rules)
    except Refusal as refusal:
        page.append(Text(f"It cannot be cast yet. {refusal}", "prompt"))
    return page


def rows_of(cantrip: Cantrip, rules: Rules) -> list[tuple[str, str]]:
    voice, recast = Voice(rules.charts.scope), cantrip.recast
    again = [f"+{amount} {name}" for name in ("difficulty", "glamour") if (amount := getattr(recast, name, 0))]
    rows = {
        "Also costs": _costs(cantrip.cost),
        "Extended": f"{_costs(cantrip.extended)} a roll, "
        + (f"to {cantrip.goal}" if cantrip.goal else "with options=gather")
        if cantrip.extended
        else "",
        "Resisted": "; ".join(map(_resistance, cantrip.resisted)),
        "Recast": f"{listed(again) or f'{recast.times} at most'} in a {recast.per}" if recast else "",
        "By successes": "; ".join(cantrip.buys),
        "If ruled": voice.lines(cantrip.ruled),
    }
    return [*describing.outcome_rows(cantrip, voice), *(row for row in rows.items() if row[1])]


def _resistance(how: Resistance) -> str:
    parts = [f"{how.willpower} Willpower"] * bool(how.willpower) + [f"{how.pool} at {how.difficulty}"] * bool(how.pool)
    return f"if {tests_in_words(how.if_)}, " * bool(how.if_) + listed(parts)


def _costs(cost: Mapping[str, int | str]) -> str:
    return listed(f"{amount} {resource.title()}" for resource, amount in cost.items())


def _ladder(casting: Casting, rules: "Dreaming") -> Page:
    """What each number of successes would buy, as it has been chosen."""
    counts = [casting.automatic] if casting.automatic else range(1, min(SHOWN, casting.pool.total + 1) + 1)
    rows = [(str(count), _bought(casting, rules, count + (casting.terms.gathered or 0))) for count in counts]
    return [Heading("Successes"), Table(rows)] if any(words for _, words in rows) and not casting.cantrip.goal else []


def _bought(casting: Casting, rules: "Dreaming", count: int) -> str:
    cantrip, terms = casting.cantrip, casting.terms
    holding = {*in_force(casting.caster, rules.charts).states, *rules.situation(casting.caster)}
    values = {"successes": count, **choices.as_values(cantrip, terms.chosen, count, holding, terms.read)}
    values |= {name: n for key in terms.chosen for name, n in cantrip.choices[key].values.items()}
    holding |= {key for key in cantrip.choices if values[key]}

    def read(name: str) -> int:
        return values[name] if name in values else terms.read(name)

    def lasting(lasts: tuple[str, ...]) -> str:
        span = spans.parse(lasts[min(len(lasts), values.get("longer", count - 1) + 1) - 1])
        return spans.in_words(
            replace(span, count=amounts.value(span.count, read) * (3 if casting.time == THREEFOLD else 1))
        )

    unmade = {*cantrip.choices, *rules.charts.vocabulary.situations} - holding
    lines = [each for each in cantrip.lines_for("success") if could_hold(each.if_, holding, unmade)]
    voice = Voice(
        rules.charts.scope,
        read,
        tuple(name for each in lines for name in each.names_read() if name.startswith("target ")),
    )
    parts = [cantrip.buys[min(count, len(cantrip.buys)) - 1]] if cantrip.buys else []
    parts += [
        each.words(voice) + (f", {lasting(each.lasts)}" if getattr(each, "lasts", ()) else "")  # type: ignore[attr-defined]
        for each in lines
        if each.verb not in WORDS or not cantrip.buys
    ]
    own_span = next(filter(None, (cantrip.choices[key].lasts for key in terms.chosen)), cantrip.lasts)
    return "; ".join([*parts, *([lasting(own_span)] if own_span else [])])


def unfinished(draft: Draft, rules: Rules, aim: str, cause: str) -> Page:
    rows = [
        ("Cantrip", cantrip_name(rules.charts, draft.cantrip) if draft.cantrip in rules.charts.cantrips else ""),
        ("Realms", listed(f"{titled(realm)} {level or ''}".strip() for realm, level in draft.realms)),
        ("Target", aim),
        ("Bunk", _bunk(draft)),
    ]
    chosen = [row for row in rows if row[1]]
    return [*([Table(chosen)] if chosen else []), Text(cause, "prompt")]


def repertoire(sheet: DreamingSheet, rules: Rules) -> Page:
    known = [key for key, each in rules.charts.cantrips.items() if sheet[each.art] >= each.level]
    realms = [
        (reach.named(rules, realm, level), rules.charts.realms[realm][level].reach)
        for realm in REALMS
        for level in sorted(rules.charts.realms[realm])[: sheet[realm]]
    ]
    return [
        Title(f"{sheet.name}'s cantrips"),
        _cantrips(rules, known) if known else Text("No Arts yet. On a draft, try stat wayfare=1 fae=1."),
        Heading("Realms"),
        Table(realms) if realms else Text("No Realms yet."),
        hint("cast/list all, cast/list <Art> and cast/list realms show the rest."),
    ]


def explanation(rules: Rules, key: str) -> Page:
    cantrip = rules.charts.cantrips[key]
    kind = f"a cantrip: {rules.charts.name_of(cantrip.art)} {cantrip.level}, {_TYPES[cantrip.type]}"
    rows = rows_of(cantrip, rules)
    page: Page = [Title(cantrip.title(key), kind), *([Text(cantrip.note)] if cantrip.note else [])]
    page.append(Table(rows) if rows else Text("The storyteller narrates it from its successes."))
    return page + describing.provisional(cantrip)


def reference(rules: Rules, art: str) -> list[tuple[str, str, str]]:
    return [
        (
            each.title(key) + " (?)" * each.provisional,
            f"{each.level}, {_TYPES[each.type]}",
            " ".join(
                [
                    each.note,
                    *(f"{name}: {text}." for name, text in rows_of(each, rules) if each.acts or name != "Success"),
                ]
            ),
        )
        for key, each in rules.charts.cantrips.items()
        if each.art == art
    ]


def art_page(rules: Rules, art: str) -> Page:
    keys = [key for key, each in rules.charts.cantrips.items() if each.art == art]
    return [Title(rules.charts.name_of(art)), _cantrips(rules, keys)]


def all_arts(rules: Rules) -> Page:
    charts = rules.charts
    rows = [
        (
            charts.name_of(art),
            ", ".join(f"{c.level} {cantrip_name(charts, key)}" for key, c in charts.cantrips.items() if c.art == art),
        )
        for art in charts.of_kind("art")
    ]
    return [Title("The Arts"), Table(rows)]


def realm_page(rules: Rules, realms: Sequence[str]) -> Page:
    rows = [
        (reach.named(rules, realm, level), row.reach)
        for realm in realms
        for level, row in sorted(rules.charts.realms[realm].items())
    ]
    return [Title("Realms"), Table(rows), hint("A level that you lack can be cheated, for 1 Glamour.")]


def bunk_guide(rules: Rules) -> Page:
    return [
        Title("Bunks", "each level is 1 off the difficulty"),
        Table([(str(level), words) for level, words in sorted(rules.charts.bunks.items())], ("Level", "Such as")),
        hint("Add one with bunk=2:<what you do>. Your storyteller may change its level before you roll."),
    ]


def _cantrips(rules: Rules, keys: Sequence[str]) -> Table:
    charts = rules.charts
    rows = [
        (cantrip_name(charts, key), f"{charts.name_of(each.art)} {each.level}", _TYPES[each.type])
        for key, each in charts.cantrips.items()
        if key in keys
    ]
    return Table(rows, ("Cantrip", "Art", "Type"))


def _reach(casting: Casting, rules: Rules) -> str:
    """What the game cannot judge from the sheets, so that the player and the storyteller can."""
    needs = (reach.needed_for(target, rules) for target in casting.targets)
    judged = set() if casting.draft.thing else {need.realm for need in needs if need and need.realm != "actor"}
    left = [(realm, level) for realm, level in casting.realms.items() if realm not in judged]
    return "; ".join(rules.charts.realms[realm][level].reach for realm, level in left)


def _bunk(draft: Draft) -> str:
    if draft.bunk is None:
        return ""
    timing = "in the same turn, on a split pool" if draft.split else "done first, for the whole pool"
    return f"level {draft.bunk.level}, {timing}: {draft.bunk.words}"


def _nightmare(casting: Casting) -> str:
    if not (count := casting.nightmare_dice):
        return ""
    risk = percent(1 - Fraction(SIDES - 1, SIDES) ** count)
    return f"{dice(count)} ({casting.forced} forced, {casting.draft.nightmare} volunteered); {risk} to show a 10"
