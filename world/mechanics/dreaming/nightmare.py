"""Nightmare, and the Imbalances that it ends in."""

from ..errors import Refusal
from ..events import Step
from ..sheet import changed, marked, with_trait
from .sheet import DreamingSheet
from .tempers import gain_glamour

BREAKS_AT = 10
IMBALANCE_LIMIT = 10
_BROKE = "nightmare broke"


def gain(sheet: DreamingSheet, amount: int, cause: str = "", *, called: bool = False) -> Step[DreamingSheet]:
    """Free cantrips can be cast until it breaks, so unless staff `called` for it the Glamour is limited."""
    if not amount:
        return Step(sheet)
    total = sheet["nightmare"] + amount
    gains = f"{sheet.name} gains {amount} Nightmare{f' from {cause}' if cause else ''}"
    if total < BREAKS_AT:
        return changed(with_trait(sheet, "nightmare", total), f"{gains}: Nightmare {total}.", "bad")
    words = f"{gains}. It reaches {BREAKS_AT} and breaks: Nightmare 0."
    step = changed(with_trait(sheet, "nightmare", 0), words, "bad").then(gain_imbalance)
    if called or not sheet.is_approved_player:
        return step.then(gain_glamour)
    if sheet.mark(_BROKE) or sheet["imbalances"] >= IMBALANCE_LIMIT:
        why = "a break pays once a scene, and only with a new Imbalance"
        return step.telling(sheet.told(f"{sheet.name} gains no Glamour: {why}.", "quiet"))
    return Step(marked(step.state, _BROKE), step.events).then(gain_glamour)


def shed(sheet: DreamingSheet, amount: int) -> Step[DreamingSheet]:
    if amount > sheet["nightmare"]:
        raise Refusal(f"{sheet.name} has only Nightmare {sheet['nightmare']}, so cannot lose {amount}.")
    sheet = with_trait(sheet, "nightmare", sheet["nightmare"] - amount)
    return changed(sheet, f"{sheet.name} sheds {amount} Nightmare: Nightmare {sheet['nightmare']}.", "good")


def gain_imbalance(sheet: DreamingSheet) -> Step[DreamingSheet]:
    sheet = with_trait(sheet, "imbalances", min(IMBALANCE_LIMIT, sheet["imbalances"] + 1))
    words = f"{sheet.name} gains an Imbalance, which marks a Willpower box: Imbalances {sheet['imbalances']}."
    return changed(sheet, words, "bad")
