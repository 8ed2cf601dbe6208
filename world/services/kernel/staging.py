"""Loading the working copy that rules act on, and storing what they leave."""

from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from ...mechanics.effects import reactions
from ...mechanics.errors import Refusal
from ...mechanics.rewards import Ration
from ...mechanics.sheet import Sheet
from ...mechanics.stage import Stage
from . import people, places, requests, runtime, sheet_store
from .ranks import is_staff
from .scene_record import scene_in
from .waiting import Waiting

if TYPE_CHECKING:
    from .action import Action


def setting(room: int | None) -> dict[str, Any]:
    """What any stage in that room is given."""
    rulebook = runtime.rulebook()
    return {
        "rulesets": rulebook.rulesets,
        "now": runtime.now(),
        "place": places.ambience_of(room).effects,
        "ration": partial(ration_in, room),
        "horizon": (rulebook.game.latitude, rulebook.game.longitude),
    }


def ration_in(room: int | None, sheet: Sheet) -> Ration | None:
    """Whoever typed it, since a reaction can pay somebody who did nothing."""
    if not sheet.is_approved_player:
        return None
    scene = scene_in(room) if room else None
    return Ration(
        past=sheet.payments,
        options=runtime.rulebook().game,
        now=runtime.now(),
        scene=scene.counted_as if scene else None,
    )


def to_look_at(room: int | None, sheets: list[Any]) -> Stage[Any]:
    return Stage(sheets={sheet.id: sheet for sheet in sheets}, dice=no_dice, **setting(room))


def no_dice(sides: int) -> int:
    raise AssertionError("a preview rolled dice")


@contextmanager
def within(action: "Action", room: int | None) -> Iterator[Stage[Any]]:
    stage: Stage[Any] = Stage(sheets=_Sheets(action, room), dice=action.dice, events=action.events, **setting(room))
    place, stage.company = stage.place, partial(company, action)
    yield stage
    reactions.settle(stage)
    store(action, stage, room, was=place)


def company(action: "Action", who: int, to_harm: bool) -> list[int]:
    """It only reads, so that nobody is given a sheet by being passed over."""
    from . import fair_play

    doer, mine, found = people.by_id(who), action.peek(who), []
    others = [each for each in people.present(doer.location) if each != doer and not is_staff(each)]
    seen = [each for each in others if each.access(doer, "view") and each.access(doer, "search", default=True)]
    for theirs in sheet_store.read_many(seen):
        with suppress(Refusal):
            fair_play.require_reach(action, mine, theirs)
            if not (to_harm and (theirs.in_fight or fair_play.needs_consent(action, mine, theirs))):
                found.append(theirs.id)
    return found


def store(action: "Action", stage: Stage[Any], room: int | None, *, was: Any) -> None:
    """All but its sheets and events."""
    if stage.place != was and room is not None:
        action.save(replace(places.ambience_of(room), effects=stage.place, open=bool(stage.place)))
    for resolution in stage.waiting:
        if resolution.question:
            requests.put(action, resolution.use.user, requests.QUESTION, resolution.question)
        else:
            action.save(Waiting(room=room, resolution=resolution))


class _Sheets(MutableMapping[int, Any]):
    """The action's own, loaded as they are asked for. It holds the subjects, and whoever is in the room."""

    def __init__(self, action: "Action", room: int | None) -> None:
        self.action, self.room = action, room

    def __getitem__(self, id: int) -> Any:
        return self.action.peek(id)

    def __setitem__(self, id: int, sheet: Any) -> None:
        self.action.put(sheet)

    def __contains__(self, id: Any) -> bool:
        character = people.by_id(id)
        is_here = character is not None and self.room is not None and character.db_location_id == self.room
        return id in self.action.subjects or is_here

    def __iter__(self) -> Iterator[int]:
        return iter(self.action.subjects)

    def __len__(self) -> int:
        return len(self.action.subjects)

    def __delitem__(self, id: int) -> None:
        raise TypeError("a sheet cannot leave an action")
