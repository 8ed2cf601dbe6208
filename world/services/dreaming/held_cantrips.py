"""Bringing a cantrip's effect onto sheets: at once, or when the Time Realm lets it go."""

from dataclasses import dataclass

from ...mechanics.dreaming.effects import Working, take_effect
from ...mechanics.dreaming.ruleset import Dreaming
from ...mechanics.dreaming.sheet import DreamingSheet
from ...mechanics.errors import Refusal
from ...mechanics.events import ROOM, note
from ...mechanics.prose import DAY, successes
from .. import people, records
from ..access import Right, rules_of
from ..action import Action, act
from ..people import Character
from ..records import Record

YEAR_AND_A_DAY = 366 * DAY


@dataclass(frozen=True, kw_only=True)
class Held(Record):
    kind = "held cantrip"

    name: str
    working: Working

    @property
    def title(self) -> str:
        return "a held cantrip (cast/dismiss drops it)"

    def parties(self) -> tuple[int, ...]:
        return (self.working.caster,)

    def owed_by(self, character: int) -> str:
        return f"{self.name}, held at {successes(self.working.successes)}: cast/release, or cast/dismiss"

    def due(self, now: float) -> float:
        return now + YEAR_AND_A_DAY

    def on_due(self, now: float) -> None:
        with act(None, "cast/lapse") as action:
            action.close(self)


def bring_about(action: Action, rules: Dreaming, working: Working) -> None:
    step = take_effect(working, {id: action.involve(id) for id in (working.caster, *working.targets)}, rules)
    for sheet in step.state.values():
        action.put(sheet)
    action.tell(*step.events)


def hold(action: Action, name: str, working: Working) -> None:
    action.save(Held(name=name, working=working))
    action.tell(note(ROOM, f"{name} waits for its time. cast/release lets it take effect."))


def release(actor: Character | None, caster: Character, *, dismiss: bool = False) -> None:
    """The oldest that the caster holds."""
    with act(actor, "cast/dismiss" if dismiss else "cast/release") as action:
        sheet = action.sheet(caster, Right.PLAY)
        rules = rules_of(Dreaming, sheet)
        if not (waiting := records.involving(Held, sheet.id)):
            raise Refusal(f"{sheet.name} holds no cantrip. One that changes a sheet is held by Time 2 or 3.")
        held = waiting[0]
        action.close(held)
        if dismiss:
            action.tell(sheet.told(f"{sheet.name} lets {held.name} fade."))
            return
        for id in held.working.targets:
            if people.by_id(id) is None or not isinstance(action.peek(id), DreamingSheet):
                raise Refusal(f"A target of {held.name} is gone. cast/dismiss drops it.")
        action.tell(note(ROOM, f"The time has come for {sheet.name}'s {held.name}."))
        bring_about(action, rules, held.working)
