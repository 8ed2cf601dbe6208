"""A bunk that the room has seen, and that waits for its cantrip."""

from dataclasses import dataclass, replace

from ...mechanics.dreaming import casting
from ...mechanics.dreaming.cantrip import DOTS
from ...mechanics.dreaming.cast_draft import Bunk, Draft, read_bunk
from ...mechanics.dreaming.pools import require_able
from ...mechanics.dreaming.ruleset import Dreaming
from ...mechanics.dreaming.sheet import DreamingSheet
from ...mechanics.dreaming.tempers import require_dreaming
from ...mechanics.errors import Refusal
from ...mechanics.events import ROOM, note
from ...mechanics.gauges import Owed, owed
from ...mechanics.words import number, quoted
from ..fights import turns
from ..kernel import drafts, people, records, runtime
from ..kernel.access import Right, rules_of
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.records import Record
from . import in_turn

DRAFT = "cast"


@dataclass(frozen=True, kw_only=True)
class Performed(Record):
    kind = "bunk"
    one_per_party = True

    caster: int
    bunk: Bunk
    ruled: bool = False
    """The level is the storyteller's, and holds for the next cantrip whatever its bunk."""

    @property
    def title(self) -> str:
        return "a bunk (cast/clear drops it)"

    def parties(self) -> tuple[int, ...]:
        return (self.caster,)

    def owed_by(self, character: int) -> Owed | None:
        what = f"a cantrip, after a level {self.bunk.level} bunk {quoted(self.bunk.words)}"
        return owed(what, "cast/roll", "cast/clear")

    def due(self, now: float) -> float:
        return now + runtime.quiet_time()

    def on_due(self, now: float) -> None:
        with act(None, "cast/lapse") as action:
            action.close(self)
            if people.by_id(self.caster):
                sheet = action.involve(self.caster)
                action.tell(sheet.told(f"{sheet.name}'s bunk lapses with no cantrip.", "quiet"))


def saved_draft(caster: int) -> Draft:
    return drafts.read(caster, DRAFT, Draft) or Draft()


def performed_by(caster: int) -> Performed | None:
    return next(iter(records.involving(Performed, caster)), None)


def in_force(caster: int, chosen: Bunk | None) -> Bunk | None:
    """The bunk that the caster's next cantrip would have."""
    done = performed_by(caster)
    if done is None or chosen is None:
        return done.bunk if done else chosen
    return replace(chosen, level=done.bunk.level) if done.ruled else chosen


def use(action: Action, sheet: DreamingSheet, bunk: Bunk | None) -> None:
    """Spend the bunk on a cantrip, and show it to the room unless they have seen it."""
    done = performed_by(sheet.id)
    if done:
        action.close(done)
    if bunk and (done is None or done.bunk != bunk):
        action.tell(casting.posed(sheet, bunk))


def perform(actor: Character | None, caster: Character, text: str = "") -> None:
    with act(actor, "cast/bunk") as action:
        sheet = action.sheet(caster, Right.PLAY)
        rules = rules_of(Dreaming, sheet)
        require_able(sheet, rules)
        require_dreaming(sheet, rules)
        draft, done = saved_draft(sheet.id), performed_by(sheet.id)
        bunk = in_force(sheet.id, read_bunk(text) if text else draft.bunk)
        if bunk is None:
            raise Refusal("Give the bunk a level and say what you do: cast/bunk 2:I hop on one foot")
        if done and done.bunk == bunk:
            raise Refusal("The room has seen that bunk. cast/roll casts the cantrip.")
        action.save(replace(done, bunk=bunk) if done else Performed(caster=sheet.id, bunk=bunk))
        drafts.save(sheet.id, DRAFT, replace(draft, bunk=None))
        advice = f"cast/roll completes it. Until then, a storyteller can use cast/level {sheet.name}=<level>."
        action.tell(casting.posed(sheet, bunk), sheet.told(advice, "quiet"))
        turns.take_turn(action, sheet.id, "a bunk")


def set_level(actor: Character | None, caster: Character, typed: str) -> None:
    with act(actor, "cast/level", typed) as action:
        sheet = action.sheet(caster, Right.RUN)
        level = number(typed, "A bunk's level", 0, DOTS)
        rules_of(Dreaming, sheet)
        bunk = in_turn.rule_on_bunk(action, sheet.id, level) or _rule_on_saved(action, sheet, level)
        action.tell(note(ROOM, f"{action.actor_name} makes {sheet.name}'s bunk level {level} (it was {bunk.level})."))


def _rule_on_saved(action: Action, sheet: DreamingSheet, level: int) -> Bunk:
    done, bunk = performed_by(sheet.id), in_force(sheet.id, saved_draft(sheet.id).bunk)
    if bunk is None:
        raise Refusal(f"{sheet.name} has no bunk waiting. They add one with cast/bunk, or cast/set bunk=.")
    if done is None or done.bunk.words != bunk.words:
        action.tell(casting.posed(sheet, bunk))
    action.save(Performed(id=done.id if done else 0, caster=sheet.id, bunk=replace(bunk, level=level), ruled=True))
    return bunk
