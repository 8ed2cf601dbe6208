"""A sheet as one row of a staff roster, in any ruleset."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from . import editing, labelled
from .errors import Refusal, Unknown
from .ruleset import Ruleset
from .sheet import SPECIALTY, AnySheet, Sheet, label_text, with_trait
from .words import fold, is_nearly, split_list

SPECIALTIES = "specialties"
OTHER_MERITS = "other merits"
Remarks = list[tuple[str, str]]
"""Each is a sentence that is the same for every row, and what this row adds."""


class BadCells(Refusal):
    def __init__(self, causes: Mapping[str, str]) -> None:
        super().__init__(" ".join(causes.values()))
        self.causes = causes


def columns(rules: Ruleset[Any]) -> dict[str, str]:
    """Every heading that means something under these rules, with the column that it stands for."""
    charts = rules.charts
    own = [*rules.tallies(rules.new_sheet(0, "")), *editing.list_names(charts), *_labels(rules), *_traits(rules)]
    found = {"experience": "xp", "touchstone names": "touchstones", **charts.aliases}
    found |= dict.fromkeys(("specialty", "speciality", "specialities", SPECIALTIES), SPECIALTIES)
    named = {fold(charts.name_of(key)): key for key in _traits(rules)} | {key: key for key in own}
    return {heading: key for heading, key in found.items() if key in (*own, SPECIALTIES)} | named


def cells(sheet: Sheet, rules: Ruleset[Any]) -> dict[str, str]:
    """A choice that the data has lost is left blank, which an import takes as no change."""
    charts, blank = rules.charts, ["", *rules.missing_from(sheet)]
    found = {
        key: label_text(sheet, charts, key) if sheet.labels.get(key, "") not in blank else "" for key in _labels(rules)
    }
    found |= {key: labelled.list_text(sheet, charts, key) for key in found if charts.labels[key].lists}
    found |= {key: str(sheet[key]) for key in _traits(rules)}
    for key in (key for key in sheet.traits if key not in charts.traits and charts.parts_of(key)[0] in found):
        column = fold(charts.kind_of(key).title)
        found[column] = "; ".join(filter(None, (found.get(column), f"{charts.name_of(key)} {sheet[key]}")))
    specialties = "; ".join(f"{charts.name_of(each.trait)} ({each.name})" for each in sheet.specialties)
    return {**found, SPECIALTIES: specialties, **rules.tallies(sheet)}


def filled(sheet: AnySheet, rules: Ruleset[AnySheet], given: Mapping[str, str], remarks: Remarks) -> AnySheet:
    """Ratings and labels go in first, since they bound the tallies. Nothing here counts as happening in play."""
    before, causes, charts = sheet, {}, rules.charts
    tallies = [key for key in rules.tallies(sheet) if key in given and key not in charts.traits]
    set_by: dict[str, str] = {}
    for column in sorted(
        (column for column in given if column not in tallies), key=lambda each: each not in charts.labels
    ):
        try:
            sheet = replace(sheet, specialties=()) if column == SPECIALTIES else sheet
            for key, value in _edits(rules, column, given[column], remarks):
                if key == OTHER_MERITS and key in set_by:
                    value = "; ".join(dict.fromkeys((sheet.labels[key], value)))
                elif set_by.setdefault(key, column) != column:
                    raise Refusal(f"{charts.name_of(key)} is also given under {set_by[key]}. Give it once.")
                sheet, _ = editing.with_edit(sheet, charts, key, value)
        except Refusal as refusal:
            causes[column] = str(refusal)
    for key in [key for key in sheet.traits if key in set_by]:
        try:
            editing.check_rating(sheet, rules, before, key)
        except Refusal as refusal:
            causes.setdefault(set_by[key], str(refusal))
    if not causes:
        stated, sheet = sheet, rules.after_edit(sheet, before, in_play=False).state
        for key in set_by.keys() & charts.traits.keys():
            sheet = with_trait(sheet, key, stated[key]) if sheet[key] != stated[key] else sheet
        remarks += labelled.remarks(sheet, before, charts)
        for key in tallies:
            text, remark = rules.eased_tally(sheet, key, labelled.as_digits(given[key]))
            remarks += [(remark, "")] * bool(remark)
            try:
                sheet = rules.with_tally(sheet, key, text)
            except Refusal as refusal:
                causes[key] = str(refusal)
    if causes:
        raise BadCells(causes)
    return sheet


def _labels(rules: Ruleset[Any]) -> list[str]:
    return [key for key in rules.charts.labels if key not in rules.derived_columns]


def _traits(rules: Ruleset[Any]) -> list[str]:
    """Those that have a column each."""
    listed = {label.lists for label in rules.charts.labels.values()}
    return [key for key, trait in rules.charts.traits.items() if trait.kind not in listed]


def _edits(rules: Ruleset[Any], column: str, text: str, remarks: Remarks) -> list[tuple[str, str]]:
    charts = rules.charts
    if column in charts.labels:
        return [(column, text)]
    if column in charts.traits:
        return [(column, labelled.as_digits(text))]
    if column == SPECIALTIES:
        return [(SPECIALTY, part) for part in split_list(text)]
    edits: list[tuple[str, str]] = []
    foreign = []
    for typed, dots in labelled.rated(text):
        typed = labelled.caught(charts, typed, column)
        name, label = labelled.parts(typed, charts)
        try:
            trait = charts.find_trait(name)
        except Unknown:
            if column != "merits" or OTHER_MERITS not in charts.labels or is_nearly(name, charts.of_kind("merit")):
                raise
            trait = ""
        if not trait or (column == "merits" and trait in charts.powers and fold(name) != trait):
            foreign.append(f"{typed} {dots}".strip())
            remarks.append(("This game has no such Merit, so it is kept as words under Other Merits", name))
            continue
        if label and not labelled.takes_a_label(charts, trait):
            remarks.append(("This takes no label, so its label is left out", typed))
            typed = name
        edits.append(labelled.listed_edit(charts, typed, dots, [key for key, _ in edits]))
    return edits + [(OTHER_MERITS, "; ".join(foreign))] * bool(foreign)
