"""What the web client shows beside the scrollback. Each choice is a command that a telnet player could type."""

import re
from dataclasses import dataclass

from ..mechanics.pages import Facts, Page
from ..mechanics.sheet import Sheet
from . import breaking_points, owed, records, runtime
from .access import look_at
from .breaking_points import Outlook
from .fights import controls
from .fights.controls import FightView
from .fights.record import FightRecord
from .people import Character
from .records import Record

_COMMAND = re.compile(r"[a-z]+/[a-z]+")
_BRACKETED = re.compile(r"\(([a-z]+/[a-z]+[^()]*)\)")
_BETWEEN = re.compile(r",? (?:or|then) |, ")


@dataclass(frozen=True)
class Waiting:
    words: str
    commands: list[str]


@dataclass(frozen=True)
class Panels:
    sheet: Sheet
    vitals: Page
    conditions: list[tuple[str, str]]
    waiting: list[Waiting]
    breaking_point: Outlook | None
    fights: list[FightView]


def of(actor: Character) -> Panels:
    sheet = look_at(actor, actor)
    rules = runtime.rules_for(sheet)
    known = rules.charts.conditions
    besides_fights = [each for each in records.involving(Record, sheet.id) if not isinstance(each, FightRecord)]
    return Panels(
        sheet=sheet,
        vitals=[*rules.tracks(sheet), Facts([*rules.readings(sheet), *rules.earnings(sheet)])],
        conditions=[(held.title, known[held.key].note if held.key in known else "") for held in sheet.conditions],
        waiting=[Waiting(words, answers_in(words)) for words in owed.owed_among(sheet, besides_fights)],
        breaking_point=breaking_points.outlook(actor),
        fights=controls.views(actor),
    )


def answers_in(reminder: str) -> list[str]:
    """A reminder ends with its commands, after a colon. A bare word there is another argument for the last one."""
    if ": " not in reminder:
        return []
    advice = reminder.rpartition(": ")[2]
    commands: list[str] = _BRACKETED.findall(advice)
    for part in [] if commands else _BETWEEN.split(advice):
        if _COMMAND.match(part):
            commands.append(part)
        elif commands and " " in commands[-1]:
            commands.append(f"{commands[-1].split()[0]} {part}")
    return commands
