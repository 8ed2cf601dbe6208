"""An extended roll, which keeps its total from one roll to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from ...mechanics.errors import Refusal
from ...mechanics.events import note
from ...mechanics.extended import Progress
from ...mechanics.gauges import Owed, owed
from ...mechanics.names import Names
from ...mechanics.rolls import Request, Secrecy, announce
from ...mechanics.sheet import Sheet
from ..kernel import records, runtime
from ..kernel.access import Right
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.records import Record
from . import rolls

TARGET_LIMIT = 200


@dataclass(frozen=True, kw_only=True)
class ExtendedRoll(Record):
    kind = "extended roll"
    one_per_party = True

    roller: int
    request: Request
    secrecy: Secrecy
    progress: Progress

    def parties(self) -> tuple[int, ...]:
        return (self.roller,)

    def with_names(self, names: Mapping[str, Names]) -> Self:
        pool = self.request.pool
        for each in names.values():
            pool = each.in_text(pool, "traits")
        return replace(self, request=replace(self.request, pool=pool))

    def owed_by(self, character: int) -> Owed | None:
        tally = "blind" if self.secrecy.blind else self.progress.describe()
        return owed(f"an extended roll of {self.request.pool} ({tally})", "roll/extended", "roll/cancel")


def start(actor: Character | None, roller: Character, request: Request, target: int, secrecy: Secrecy) -> None:
    with act(actor, "roll/extended", f"{request.pool} to {target}") as action:
        sheet = action.sheet(roller, Right.PLAY)
        if records.involving(ExtendedRoll, sheet.id):
            raise Refusal("An extended roll is already under way. roll/extended goes on; roll/cancel drops it.")
        # Willpower is spent roll by roll, never as a standing cost.
        lasting = tuple(option for option in request.options if option != "willpower")
        kept = replace(request, options=lasting, extended=True)
        _roll(
            action,
            sheet,
            ExtendedRoll(roller=sheet.id, request=kept, secrecy=secrecy, progress=Progress(target=target)),
            request.options,
        )


def go_on(actor: Character | None, roller: Character, options: tuple[str, ...] = ()) -> None:
    with act(actor, "roll/extended") as action:
        sheet = action.sheet(roller, Right.PLAY)
        under_way = records.involving(ExtendedRoll, sheet.id)
        if not under_way:
            raise Refusal(
                "No extended roll is under way. Start one with a pool and a target: roll/extended wits+occult=10"
            )
        _roll(action, sheet, under_way[0], options)


def _roll(action: Action, sheet: Sheet, record: ExtendedRoll, options: tuple[str, ...]) -> None:
    request = replace(record.request, options=tuple(dict.fromkeys(record.request.options + options)))
    check = rolls.prepare(action, sheet, request)
    result = check.roll(action.dice)
    progress = record.progress if record.progress.rolls else replace(record.progress, limit=check.roll_limit)
    progress = progress.after(
        result.successes, botched=result.botched and runtime.rules_for(sheet).botch_loses_progress
    )
    action.save(replace(record, progress=progress, open=not progress.over))
    action.tell(*announce(sheet, result, request.purpose, record.secrecy))
    again = "" if progress.over else " roll/extended rolls again."
    action.tell(note(record.secrecy.outcome_audience(sheet.id), f"{sheet.name} has {progress.describe()}.{again}"))
