"""What the web client shows beside the scrollback. Each choice is a command that a telnet player could type."""

from dataclasses import dataclass
from typing import Any

from ...world.mechanics.gauges import Owed
from ...world.mechanics.pages import Facts, Page
from ...world.mechanics.sheet import Sheet
from ...world.services.fights import controls
from ...world.services.fights.controls import FightView
from ...world.services.fights.record import FightRecord
from ...world.services.kernel import owed, records, runtime
from ...world.services.kernel.access import look_at
from ...world.services.kernel.people import Character
from ...world.services.kernel.records import Record
from . import extras


@dataclass(frozen=True)
class Panels:
    sheet: Sheet
    vitals: Page
    conditions: list[tuple[str, str]]
    waiting: list[Owed]
    extras: dict[str, Any]
    fights: list[FightView]


def of(actor: Character) -> Panels:
    sheet = look_at(actor, actor)
    rules = runtime.rules_for(sheet)
    known = rules.charts.conditions
    others = [each for each in sheet.effects if each.kind in ("power", "improvised")]
    besides_fights = [each for each in records.involving(Record, sheet.id) if not isinstance(each, FightRecord)]
    return Panels(
        sheet=sheet,
        vitals=[*rules.tracks(sheet), Facts([*rules.readings(sheet), *rules.earnings(sheet)])],
        conditions=[
            *((held.title, known[held.key].note if held.key in known else "") for held in sheet.conditions),
            *((each.title, each.until(runtime.now())) for each in (*others, *sheet.surroundings)),
        ],
        waiting=owed.owed_among(sheet, besides_fights),
        extras=extras.gathered("panels", actor),
        fights=controls.views(actor),
    )
