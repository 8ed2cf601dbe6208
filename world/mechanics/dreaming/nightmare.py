"""Nightmare, and the Imbalances that it ends in."""

from ..errors import Refusal
from ..events import Step
from ..sheet import changed, with_trait
from .sheet import DreamingSheet
from .tempers import gain_glamour

BREAKS_AT = 10
IMBALANCE_LIMIT = 10


def gain(sheet: DreamingSheet, amount: int, cause: str = "") -> Step[DreamingSheet]:
    if not amount:
        return Step(sheet)
    total = sheet["nightmare"] + amount
    gains = f"{sheet.name} gains {amount} Nightmare{f' from {cause}' if cause else ''}"
    if total < BREAKS_AT:
        return changed(with_trait(sheet, "nightmare", total), f"{gains}: Nightmare {total}.", "bad")
    words = f"{gains}. It reaches {BREAKS_AT} and breaks: Nightmare 0."
    return changed(with_trait(sheet, "nightmare", 0), words, "bad").then(gain_imbalance).then(gain_glamour)


def shed(sheet: DreamingSheet, amount: int) -> Step[DreamingSheet]:
    if amount > sheet["nightmare"]:
        raise Refusal(f"{sheet.name} has only Nightmare {sheet['nightmare']}, so cannot lose {amount}.")
    sheet = with_trait(sheet, "nightmare", sheet["nightmare"] - amount)
    return changed(sheet, f"{sheet.name} sheds {amount} Nightmare: Nightmare {sheet['nightmare']}.", "good")


def gain_imbalance(sheet: DreamingSheet) -> Step[DreamingSheet]:
    sheet = with_trait(sheet, "imbalances", min(IMBALANCE_LIMIT, sheet["imbalances"] + 1))
    words = f"{sheet.name} gains an Imbalance, which marks a Willpower box: Imbalances {sheet['imbalances']}."
    return changed(sheet, words, "bad")
