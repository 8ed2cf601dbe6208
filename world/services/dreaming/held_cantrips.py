"""Bringing a cantrip's effect onto sheets: at once, or when the Time Realm lets it go."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from ...mechanics.dreaming.cantrip import Cantrip
from ...mechanics.dreaming.cast_outcome import Cast, needs_consent, take_effect
from ...mechanics.dreaming.casting import ECHOING, RECURRING, THREEFOLD, Casting
from ...mechanics.dreaming.ruleset import Dreaming
from ...mechanics.dreaming.sheet import DreamingSheet
from ...mechanics.effects import expiry
from ...mechanics.effects.active import Effect
from ...mechanics.effects.in_force import in_force
from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import ROOM, note
from ...mechanics.gauges import Owed, owed
from ...mechanics.names import Names
from ...mechanics.prose import DAY, successes
from ...mechanics.sheet import Sheet
from ...mechanics.words import choose
from ..kernel import fair_play, people, records, runtime
from ..kernel.access import Right, rules_of
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.records import Record
from ..powers import invoking

HELD_LIMIT = 10
YEAR_AND_A_DAY = 366 * DAY


@dataclass(frozen=True, kw_only=True)
class Held(Record):
    kind = "held cantrip"

    name: str
    working: Cast
    recurs: bool = False
    """It stays after each release. The calendar is the story's, so only a storyteller releases it."""
    by_draft: bool = False
    """It was cast with whatever ratings the caster then gave themselves."""

    @property
    def title(self) -> str:
        return "a held cantrip (cast/dismiss drops it)"

    def parties(self) -> tuple[int, ...]:
        return (self.working.caster,)

    def with_names(self, names: Mapping[str, Names]) -> Self:
        cantrip = names[Dreaming.key]("cantrips", self.working.cantrip)
        return replace(self, working=replace(self.working, cantrip=cantrip))

    def owed_by(self, character: int) -> Owed | None:
        what = f"{self.name}, held at {successes(self.working.successes)}"
        if self.recurs:
            return Owed(f"{what}: a storyteller's cast/release on each date, or cast/dismiss", ("cast/dismiss",))
        return owed(what, "cast/release", "cast/dismiss")

    def due(self, now: float) -> float | None:
        return None if self.recurs else now + YEAR_AND_A_DAY

    def on_due(self, now: float) -> None:
        with act(None, "cast/lapse") as action:
            action.close(self)


def require_fair(
    action: Action, caster: Sheet, targets: Iterable[Sheet], cantrip: Cantrip | None, chosen: Collection[str]
) -> None:
    """For a cantrip outside a fight."""
    if cantrip and cantrip.touches_the_place:
        invoking.require_no_fight_here(action, caster)
    for target in targets:
        fair_play.require_reach(action, caster, target)
        if (target.in_fight or caster.in_fight) and not action.standing.runs(target):
            who = target if target.in_fight else caster
            raise Refusal(f"{who.name} is in a fight, where a cantrip must be cast in turn. See 'combat'.")
        if castigation(caster, target):
            continue
        if cantrip and needs_consent(cantrip, chosen, runtime.rules_for(caster).charts.scope):
            fair_play.require_consent(action, caster, target, "cast")


def castigation(caster: Sheet, target: Sheet) -> Effect | None:
    """What lays an oathbreaker open to one cantrip of the caster's, wherever they are."""
    sources = in_force(target, runtime.rules_for(target).charts).granting("castigated")
    return next((each.effect for each in sources if each.effect and each.effect.source == caster.id), None)


def bring_about(action: Action, cast: Cast) -> None:
    for id in (cast.caster, *cast.targets):
        action.involve(id)
    with action.staging(people.by_id(cast.caster)) as stage:
        for id in cast.targets:
            expiry.end(stage, id, *filter(None, [castigation(stage.sheets[cast.caster], stage.sheets[id])]))
        take_effect(stage, cast)
    afar = [id for id in cast.targets if people.by_id(id).location != people.by_id(cast.caster).location]
    action.tell(
        *(
            action.peek(id).told(f"{action.peek(cast.caster).name}'s cantrip reaches you. See 'effects'.", "prompt")
            for id in afar
        )
    )


def work(action: Action, casting: Casting, working: Cast) -> None:
    """Now, later, or both, by the level of Time."""
    name = casting.cantrip.title(working.cantrip)
    if casting.time > THREEFOLD and len(records.involving(Held, working.caster)) >= HELD_LIMIT:
        raise Refusal(f"A caster holds {HELD_LIMIT} cantrips at most. cast/release or cast/dismiss one first.")
    held = Held(name=name, working=working, by_draft=casting.caster.is_draft)
    if not (casting.delayed and working.successes):
        bring_about(action, working)
    if not working.successes or not (working.targets or working.thing or casting.cantrip.touches_the_place):
        return
    if casting.delayed:
        action.save(held)
        action.tell(note(ROOM, f"{name} waits for its time. cast/release lets it take effect."))
    elif casting.time == ECHOING:
        action.save(replace(held, working=replace(working, successes=1)))
        action.tell(note(ROOM, f"{name} leaves an echo of 1 success. cast/release lets it take effect."))
    elif casting.time == RECURRING:
        action.save(replace(held, recurs=True))
        again = f"On each date, a storyteller uses cast/release {casting.caster.name}."
        action.tell(note(ROOM, f"{name} will recur by the calendar. {again}"))


def release(actor: Character | None, caster: Character, cantrip: str = "", *, dismiss: bool = False) -> None:
    """The oldest that the caster holds, of that name if one is given. One that recurs comes last."""
    with act(actor, "cast/dismiss" if dismiss else "cast/release") as action:
        sheet = action.sheet(caster, Right.PLAY)
        rules = rules_of(Dreaming, sheet)
        if not (waiting := records.involving(Held, sheet.id)):
            raise Refusal(f"{sheet.name} holds no cantrip. One is held by Time 2 to 5.")
        named = choose(cantrip, [each.name for each in waiting], "held cantrip") if cantrip else ""
        held = min((each for each in waiting if named in ("", each.name)), key=lambda each: each.recurs)
        if dismiss or not held.recurs:
            action.close(held)
        elif actor is not None and not action.standing.runs(sheet):
            raise NotAllowed(f"{held.name} recurs by the calendar, and a storyteller says when the day has come.")
        if dismiss:
            action.tell(sheet.told(f"{sheet.name} lets {held.name} fade."))
            return
        for id in held.working.targets:
            if people.by_id(id) is None or not isinstance(action.peek(id), DreamingSheet):
                raise Refusal(f"A target of {held.name} is gone. cast/dismiss drops it.")
        targets = [action.peek(id) for id in held.working.targets]
        if held.by_draft and any(each.is_approved_player and not action.standing.runs(each) for each in targets):
            raise NotAllowed(
                f"{held.name} was cast by a draft, and cannot touch an approved sheet. cast/dismiss drops it."
            )
        require_fair(action, sheet, targets, rules.charts.cantrips.get(held.working.cantrip), held.working.choices)
        action.tell(note(ROOM, f"The time has come for {sheet.name}'s {held.name}."))
        bring_about(action, held.working)
