"""Building a breaking point from what a player types, or a storyteller calls."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from ..errors import Refusal, Unknown
from ..names import Names
from ..pool import POOL_LIMIT, Modifier, Pool, terms
from ..words import as_number, choose, fold, free_text, number, quoted, suggestion
from .breaking_point import BreakingPoint, attack_pool
from .sheet import LostSheet, Rules

PLAYER_FIELDS = ("pool", "situational", "armor", "reason")
CALL_FIELDS = (*PLAYER_FIELDS, "hidden")
ARMOR_LIMIT = 10
OWN_POOL_LIMIT = 15
_FORMULA_LIMIT = 200


@dataclass(frozen=True, kw_only=True)
class Draft:
    """Fields as typed, so that traits are read when the dice are rolled."""

    pool: str = ""
    situational: str = ""
    hidden: str = ""
    armor: str = ""
    reason: str = ""


def amended(draft: Draft, fields: Mapping[str, str]) -> Draft:
    """A blank value clears its field."""
    return replace(
        draft,
        **{
            key: free_text(value, key) if key == "reason" else free_text(value, key, _FORMULA_LIMIT)
            for key, value in fields.items()
        },
    )


def renamed(draft: Draft, names: Names) -> Draft:
    return replace(
        draft,
        pool=names.in_text(draft.pool, "triggers", "traits"),
        situational=names.in_text(draft.situational, "situations"),
        hidden=names.in_text(draft.hidden, "situations"),
    )


def names_exist(rules: Rules, draft: Draft) -> bool:
    """For a draft that was sound when it was written."""
    charts = rules.charts
    try:
        _situational(rules, draft.situational)
        _situational(rules, draft.hidden)
    except Refusal:
        return False
    words = [term.word for term in terms(draft.pool) if as_number(term.word) is None]
    with suppress(Refusal):
        return fold(draft.pool) in charts.triggers or all(_trait_named(rules, word) for word in words)
    with suppress(Refusal):
        return bool(_trigger_named(rules, draft.pool))
    return False


def build(sheet: LostSheet, rules: Rules, draft: Draft) -> BreakingPoint:
    """Check every field that is set. With no pool, the result has no severity."""
    severity, trigger_text = _severity(sheet, rules, draft.pool) if draft.pool else (Pool(), "")
    pool = severity.joined(*_situational(rules, draft.situational), *_situational(rules, draft.hidden, hidden=True))
    armor = number(draft.armor, "Mental armor", 0, ARMOR_LIMIT) if draft.armor else 0
    point = BreakingPoint(pool, armor, draft.reason or trigger_text)
    # Only the known part is held to the limit here, so that a refusal cannot betray a hidden modifier.
    attack_pool(sheet, rules, without_secrets(point))
    return point


def answering(sheet: LostSheet, rules: Rules, call: Draft, own: Draft) -> BreakingPoint:
    """A storyteller's call with the player's additions, which can only make it worse."""
    called = build(sheet, rules, call)
    if own.armor:
        raise Refusal("Only the storyteller can add armor to a call. Ask them to amend it.")
    pool = called.pool
    if own.pool:
        floor, wanted = (_severity(sheet, rules, text)[0].total for text in (call.pool, own.pool))
        if wanted < floor:
            raise Refusal(f"The storyteller set this severity at {floor}, and you cannot lower it. Ask them.")
        pool = pool.plus("raised", wanted - floor)
    added = _situational(rules, own.situational)
    if any(modifier.value < 0 for modifier in added):
        raise Refusal("You can add dice to a storyteller's call, but not lower it. Ask them to amend it.")
    point = replace(called, pool=pool.joined(*added), reason="; ".join(filter(None, (called.reason, own.reason))))
    attack_pool(sheet, rules, without_secrets(point))
    return point


def require_fair(sheet: LostSheet, rules: Rules, call: Draft | None, own: Draft) -> None:
    """A huge pool behind thick armor would be a sure Beat, at no risk."""
    if sheet.is_draft:
        return
    if own.armor and not call:
        raise Refusal("On an approved sheet, extra armor comes from a storyteller's call. Clear it: bp/set armor=")
    point = answering(sheet, rules, call, own) if call else build(sheet, rules, own)
    called = build(sheet, rules, call).pool.known().total if call else 0
    ceiling = max(OWN_POOL_LIMIT, called, sheet["wits"] + sheet["composure"])
    if point.pool.known().total > ceiling:
        raise Refusal(f"A pool above {ceiling} takes a storyteller's call. bp/guide shows the usual severities.")


def without_secrets(point: BreakingPoint) -> BreakingPoint:
    return replace(point, pool=point.pool.known())


def _severity(sheet: LostSheet, rules: Rules, text: str) -> tuple[Pool, str]:
    """A number, traits, or the name of a trigger; and that trigger's words."""
    charts = rules.charts
    if fold(text) in charts.triggers and not text.startswith("-"):
        return _triggered(sheet, rules, fold(text))
    modifiers = []
    for term in terms(text):
        if (value := as_number(term.word)) is not None:
            modifiers.append(Modifier("severity", term.sign * value))
            continue
        try:
            trait = _trait_named(rules, term.word)
        except Unknown:
            return _triggered(sheet, rules, _trigger_named(rules, text))
        modifiers.append(Modifier(charts.name_of(trait), term.sign * sheet[trait]))
    pool = Pool(tuple(modifiers))
    if pool.total < 0:
        raise Refusal(
            f"The pool is the severity, and cannot be negative ({quoted(text)}). "
            "Use 1 to 5, and put what eases it in situational=."
        )
    return pool.checked(), ""


def _trait_named(rules: Rules, word: str) -> str:
    """A Merit is spelt in full, so that `iron` or `mur` can be a trigger."""
    charts = rules.charts
    usual = [
        key for key in charts.traits if key == fold(word) or not (key in charts.powers or charts.kind_of(key).optional)
    ]
    return choose(word, usual, "trait", aliases=charts.aliases)


def _trigger_named(rules: Rules, text: str) -> str:
    try:
        return choose(text, rules.charts.triggers, "trigger")
    except Unknown:
        last_words = [term.word for term in terms(text) if as_number(term.word) is None]
        strange = next((word for word in last_words if fold(word) not in rules.charts.traits), text)
        advice = suggestion(strange, [*rules.charts.traits, *rules.charts.triggers])
        raise Refusal(
            f"The pool {quoted(text)} is not a number, traits or a trigger. {advice + ' ' if advice else ''}"
            "Try pool=4 or pool=wits+composure; bp/guide lists the triggers."
        ) from None


def _triggered(sheet: LostSheet, rules: Rules, key: str) -> tuple[Pool, str]:
    trigger = rules.charts.triggers[key]
    severity = -(-sheet["wyrd"] // 2) if trigger.severity is None else trigger.severity
    seeming = rules.charts.seemings.get(sheet.labels.get("seeming", "")) if key == "curse" else None
    return Pool((Modifier("severity", severity),)), seeming.curse if seeming else trigger.text


def _situational(rules: Rules, text: str, *, hidden: bool = False) -> list[Modifier]:
    """Numbers and the guide's names, which stack."""
    modifiers = []
    for term in terms(text.replace(",", "+")) if text else ():
        value = as_number(term.word)
        if value is not None:
            label, value = (
                "situational",
                number(str(term.sign * value), "A modifier", -POOL_LIMIT // 5, POOL_LIMIT // 5),
            )
        else:
            label = choose(term.word, rules.charts.situations, "situation", hint="A number works too: situational=-1.")
            value = rules.charts.situations[label].dice
            if term.sign < 0 < value:
                raise Refusal(f"{label} is {value:+}, and cannot be taken away. Join names with +, or use a number.")
        if value:
            modifiers.append(Modifier(label, value, hidden))
    return modifiers
