"""What the web client shows beside the scrollback. Each choice is a command that a telnet player could type."""

from dataclasses import dataclass

from ..mechanics.gauges import Owed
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


@dataclass(frozen=True)
class Panels:
    sheet: Sheet
    vitals: Page
    conditions: list[tuple[str, str]]
    waiting: list[Owed]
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
        waiting=owed.owed_among(sheet, besides_fights),
        breaking_point=breaking_points.outlook(actor),
        fights=controls.views(actor),
    )
