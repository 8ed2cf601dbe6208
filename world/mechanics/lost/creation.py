"""What a whole changeling has, beyond the budgets: a court's Mantle, Contracts, a touchstone and frailties."""

from collections.abc import Iterator

from ..events import Step
from ..prose import counted
from ..sheet import changed, label_of, label_text, with_trait
from ..words import fold
from . import contracts, frailties, touchstones
from .charts import GOODWILL
from .sheet import LostSheet, Rules, is_a

_NO_COURT = ("", "none")


def with_mantle(sheet: LostSheet, before: LostSheet, rules: Rules) -> Step[LostSheet]:
    """Joining a court gives its first dot, and leaving takes that one back."""
    court, was = (label_of(each, rules.charts, "court") for each in (sheet, before))
    if court == was or "mantle" not in rules.charts.traits:
        return Step(sheet)
    if court not in _NO_COURT and not sheet["mantle"]:
        words = f"Joining {label_text(sheet, rules.charts, 'court')} gives Mantle 1."
        return changed(with_trait(sheet, "mantle", 1), words, "good")
    if court in _NO_COURT and sheet["mantle"] == before["mantle"] == 1:
        return changed(with_trait(sheet, "mantle", 0), "With no court, there is no Mantle.")
    return Step(sheet)


def unmet(sheet: LostSheet, rules: Rules, key: str) -> list[str]:
    (trait, label), court = rules.charts.parts_of(key), label_of(sheet, rules.charts, "court")
    if trait == "mantle" and court in _NO_COURT:
        return ["a court"]
    subject = rules.charts.traits.get(fold(label))
    if trait == "library" and label and not (subject and (subject.kind, subject.group) == ("skill", "mental")):
        return ["a Mental Skill as its label"]
    if trait == GOODWILL and fold(label) in (*_NO_COURT, fold(court)):
        return ["a court that is not one's own, as in Court Goodwill (Winter)"]
    return contracts.unmet(sheet, rules.charts, key) if contracts.is_contract(rules.charts, trait) else []


def has_picks(sheet: LostSheet, rules: Rules) -> bool:
    return is_a(sheet, rules, "clarity") and bool(rules.charts.of_kind(contracts.KIND))


def lacks(sheet: LostSheet, rules: Rules) -> Iterator[str]:
    if has_picks(sheet, rules) and sheet.is_draft:
        yield from contracts.faults_at_creation(sheet, rules.charts)
    elif has_picks(sheet, rules):
        owed = sum(line.allowed - line.spent for line in contracts.spending(sheet, rules.charts))
        yield from [f"Contracts: {owed} short of a new character's."] * (owed > 0)
    if is_a(sheet, rules, "clarity") and not any(stone.name for stone in touchstones.placed(sheet, rules)):
        yield "Touchstone: name one with touchstone/add <name>."
    if owed := frailties.unnamed(sheet, rules):
        yield f"Frailties: name {counted(owed, 'more', 'more')} with frailty/add."
