"""Frailties: the taboos and banes that come with Wyrd. The sheet keeps them as one line, parted by semicolons."""

import re
from dataclasses import dataclass, replace

from ..effects.active import Effect, including
from ..effects.lasting import DICE, Modify
from ..errors import Refusal
from ..events import ROOM, Step, note
from ..pages import Page, Table, Text, Title, hint
from ..prose import counted
from ..sheet import changed, with_fields
from ..words import NAME_LIMIT, as_number, choose, fold, free_text
from .resources import spend_willpower
from .sheet import LostSheet, Rules, is_a

LABEL = "frailties"
COLD_IRON = "cold iron"
_WRITTEN = re.compile(r"(?i)(?:(bane|taboo) ?: ?)?(.*)")


@dataclass(frozen=True)
class Frailty:
    name: str
    is_bane: bool
    weight: str


def _weights(sheet: LostSheet, rules: Rules) -> list[str]:
    """Of those that their Wyrd has brought."""
    chart = sorted(rules.charts.fae.frailties.items())
    return [weight for wyrd, weight in chart if wyrd <= sheet["wyrd"] and is_a(sheet, rules, "clarity")]


def of(sheet: LostSheet, rules: Rules) -> list[Frailty]:
    weights, texts = _weights(sheet, rules), filter(None, map(str.strip, sheet.labels.get(LABEL, "").split(";")))
    return [
        Frailty(found[2], fold(found[1] or "") == "bane", weights[at] if at < len(weights) else "minor")
        for at, found in enumerate(filter(None, map(_WRITTEN.fullmatch, texts)))
    ]


def unnamed(sheet: LostSheet, rules: Rules) -> int:
    return max(0, len(_weights(sheet, rules)) - len(of(sheet, rules)))


def is_bane(sheet: LostSheet, rules: Rules, material: str) -> bool:
    if material == COLD_IRON and is_a(sheet, rules, "glamour"):
        return True
    return bool(material) and any(each.is_bane and fold(each.name) == material for each in of(sheet, rules))


def add(sheet: LostSheet, rules: Rules, text: str) -> Step[LostSheet]:
    if not unnamed(sheet, rules):
        raise Refusal(f"{sheet.name} has all the frailties of Wyrd {sheet['wyrd']}. Staff change them with stat.")
    text = free_text(text.replace(";", ","), "frailty", 2 * NAME_LIMIT)
    if not re.fullmatch(r"(?i)(bane|taboo) ?: ?\w.*", text):
        raise Refusal("Say which kind it is: frailty/add bane: silver, or frailty/add taboo: must count spilt salt")
    after = replace(sheet, labels={**sheet.labels, LABEL: "; ".join(filter(None, (sheet.labels.get(LABEL), text)))})
    return changed(after, f"{sheet.name} has a {of(after, rules)[-1].weight} frailty, {text}.")


def defy(sheet: LostSheet, rules: Rules, word: str) -> Step[LostSheet]:
    """Willpower for one action against it, at a penalty."""
    own = {each.name: each for each in of(sheet, rules)}
    if not own:
        raise Refusal(f"{sheet.name} has no frailties.")
    position = 1 if not word and len(own) == 1 else as_number(word)
    frailty = (
        [*own.values()][position - 1] if position and 0 < position <= len(own) else own[choose(word, own, "frailty")]
    )
    penalty = rules.charts.fae.frailty_dice.get(frailty.weight, 0)
    line = Modify(modify=DICE, by=penalty)
    effect = Effect(key="frailty", kind="improvised", unit="scene", once=True, hostile=True, does=(line,))
    step = spend_willpower(sheet, rules)
    told = (
        sheet.told(f"Against {frailty.name}, the next roll is at {penalty}."),
        note(ROOM, f"{sheet.name} defies a frailty."),
    )
    return Step(with_fields(step.state, effects=including(step.state.effects, effect)), (*step.events, *told))


def page(sheet: LostSheet, rules: Rules) -> Page:
    rows = [
        (str(at), each.weight, "bane" if each.is_bane else "taboo", each.name)
        for at, each in enumerate(of(sheet, rules), 1)
    ]
    rows += [("-", "all fae", "bane", COLD_IRON)] * is_a(sheet, rules, "glamour")
    owed = unnamed(sheet, rules)
    return [
        Title(f"{sheet.name}'s frailties"),
        Table(rows) if rows else Text("None."),
        *[Text(f"Still to name: {counted(owed, 'frailty', 'frailties')}. frailty/add bane: silver", "prompt")]
        * bool(owed),
        hint("frailty/defy <number> spends Willpower to act against one. A bane's blow is aggravated."),
    ]
