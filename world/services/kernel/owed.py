"""What the game is waiting for from a character."""

from ...mechanics.gauges import Owed
from ...mechanics.pages import Page, Text
from ...mechanics.sheet import Sheet
from . import records, runtime
from .records import Record


def owed_by(sheet: Sheet) -> list[Owed]:
    return owed_among(sheet, records.involving(Record, sheet.id))


def owed_among(sheet: Sheet, involved: list[Record]) -> list[Owed]:
    waiting = [record.owed_by(sheet.id) for record in involved]
    return [*filter(None, waiting), *runtime.rules_for(sheet).owed(sheet)]


def reminders(sheet: Sheet) -> Page:
    return [Text(f"Waiting: {what}.", "prompt") for what in owed_by(sheet)]
