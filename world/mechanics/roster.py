"""A sheet as one row of a staff roster, in any ruleset."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from . import editing
from .errors import Refusal
from .ruleset import Ruleset
from .sheet import AnySheet, Sheet, label_text
from .words import fold, straighten

SPECIALTIES = "specialties"
_DOTS = re.compile(r"([\u25cf\u2022\u2b24*]*)[\u25cb\u25ef\u25e6]*")
_RATED = re.compile(r"(.+?)[ :=(]*(\d+|[\u25cf\u2022\u2b24*]+[\u25cb\u25ef\u25e6]*)\)?")


class BadCells(Refusal):
    def __init__(self, causes: Mapping[str, str]) -> None:
        super().__init__(" ".join(causes.values()))
        self.causes = causes


def columns(rules: Ruleset[Any]) -> dict[str, str]:
    """Every heading that means something under these rules, with the column that it stands for."""
    charts = rules.charts
    own = [*rules.tallies(rules.new_sheet(0, "")), *_lists(rules), *charts.labels, *charts.traits]
    found = {"experience": "xp", "touchstone names": "touchstones", **charts.aliases}
    found |= dict.fromkeys(("specialty", "speciality", "specialities", SPECIALTIES), SPECIALTIES)
    named = {fold(charts.name_of(key)): key for key in charts.traits} | {key: key for key in own}
    return {heading: key for heading, key in found.items() if key in (*own, SPECIALTIES)} | named


def cells(sheet: Sheet, rules: Ruleset[Any]) -> dict[str, str]:
    """A choice that the data has lost is left blank, which an import takes as no change."""
    charts, blank = rules.charts, ["", *rules.missing_from(sheet)]
    return {
        **{
            key: label_text(sheet, charts, key) if sheet.labels.get(key, "") not in blank else ""
            for key in charts.labels
        },
        **{key: str(sheet[key]) for key in charts.traits},
        SPECIALTIES: "; ".join(f"{charts.name_of(each.trait)} ({each.name})" for each in sheet.specialties),
        **rules.tallies(sheet),
    }


def filled(sheet: AnySheet, rules: Ruleset[AnySheet], given: Mapping[str, str]) -> AnySheet:
    """Ratings and labels go in first, since they bound the tallies. Nothing here counts as happening in play."""
    before, causes = sheet, {}
    tallies = [key for key in rules.tallies(sheet) if key in given and key not in rules.charts.traits]
    set_by: dict[str, str] = {}
    for column in (column for column in given if column not in tallies):
        try:
            sheet = replace(sheet, specialties=()) if column == SPECIALTIES else sheet
            for key, value in _edits(rules, column, given[column]):
                if set_by.setdefault(key, column) != column:
                    raise Refusal(f"{rules.charts.name_of(key)} is also given under {set_by[key]}. Give it once.")
                sheet, _ = editing.with_edit(sheet, rules.charts, key, value)
        except Refusal as refusal:
            causes[column] = str(refusal)
    for key in [key for key in sheet.traits if key in set_by]:
        try:
            editing.check_rating(sheet, rules, before, key)
        except Refusal as refusal:
            causes.setdefault(set_by[key], str(refusal))
    if not causes:
        sheet = rules.after_edit(sheet, before, in_play=False).state
        for key in tallies:
            try:
                sheet = rules.with_tally(sheet, key, _as_digits(given[key]))
            except Refusal as refusal:
                causes[key] = str(refusal)
    if causes:
        raise BadCells(causes)
    return sheet


def _lists(rules: Ruleset[Any]) -> list[str]:
    """Columns such as Merits, whose cells name several traits."""
    titles = (fold(kind.title) for kind in rules.charts.kinds.values())
    return [title for title in titles if title not in (*rules.charts.traits, *rules.charts.labels)]


def _edits(rules: Ruleset[Any], column: str, text: str) -> list[tuple[str, str]]:
    charts = rules.charts
    if column in charts.labels:
        return [(column, text)]
    if column in charts.traits:
        return [(column, _as_digits(text))]
    parts = [part.strip() for part in re.split(r"[,;](?![^(]*\))", text) if part.strip()]
    if column == SPECIALTIES:
        return [(editing.SPECIALTY, part) for part in parts]
    rated = [_RATED.fullmatch(part) for part in parts]
    if None in rated:
        raise Refusal(f"Give '{parts[rated.index(None)]}' a rating, after its name.")
    return [(charts.find_trait(found[1]), _as_digits(found[2])) for found in rated if found]


def _as_digits(text: str) -> str:
    """Dots are counted, and `3.0` is 3."""
    if dots := _DOTS.fullmatch(text.replace(" ", "")):
        return str(len(dots[1]))
    return re.sub(r"^(\d+)[.,]00?$", r"\1", straighten(text))
