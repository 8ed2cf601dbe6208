"""What the web client shows beside the scrollback. Each choice is a command that a telnet player could type."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...world.mechanics.effects.active import Effect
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
from . import extras, power_panel
from .power_panel import PowerPanel


@dataclass(frozen=True)
class Panels:
    sheet: Sheet
    vitals: Page
    conditions: list[tuple[str, str, bool]]
    """Each with its words, and whether the clock runs it out."""
    powers: PowerPanel | None
    waiting: list[Owed]
    extras: dict[str, Any]
    fights: list[FightView]


def of(actor: Character, chosen: Mapping[str, str]) -> Panels:
    sheet = look_at(actor, actor)
    rules = runtime.rules_for(sheet)
    known = rules.charts.conditions
    others = [each for each in sheet.effects if each.kind in ("power", "improvised")]
    besides_fights = [each for each in records.involving(Record, sheet.id) if not isinstance(each, FightRecord)]
    powers, now = power_panel.of(actor, sheet, chosen), runtime.now()

    def words(effect: Effect) -> str:
        is_condition = effect in sheet.conditions and effect.key in known
        lasts = effect.until(now).capitalize() + "." if effect.unit or not is_condition else ""
        return f"{known[effect.key].note if is_condition else ''} {lasts}".strip()

    return Panels(
        sheet=sheet,
        vitals=[*rules.tracks(sheet), Facts([*rules.readings(sheet), *rules.earnings(sheet)])],
        conditions=[
            (each.title, words(each), each.ends_at is not None)
            for each in (*sheet.conditions, *others, *sheet.surroundings)
        ],
        powers=extras.gathered("powers", actor, sheet, chosen, powers).get("powers", powers),
        waiting=owed.owed_among(sheet, besides_fights),
        extras=extras.gathered("panels", actor),
        fights=controls.views(actor),
    )
