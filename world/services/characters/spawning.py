"""Bringing NPCs into the world, and sending them away."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from evennia.objects.models import ObjectDB
from evennia.utils.create import create_object

from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import ROOM, note
from ...mechanics.npcs import checking, forms, templates
from ...mechanics.prose import DAY, MINUTE, counted, listed
from ...mechanics.words import NAME_LIMIT, free_text
from ...models import RecordRow
from ..kernel import catalogue, faults, pace, people, records, runtime, sheet_store
from ..kernel.access import Right
from ..kernel.action import Action, act
from ..kernel.people import Character, Room
from ..kernel.ranks import is_builder
from ..kernel.records import Record
from ..kernel.scene_record import Scene

TYPECLASS = f"{__package__.rsplit('.', 3)[0]}.typeclasses.npcs.ChangelingNPC"
ROOM_LIMIT = 40
KEPT_FOR_UNDO = 7 * DAY


@dataclass(frozen=True, kw_only=True)
class Spawn(Record):
    """Open while the NPC is in play. A dismissed one waits off the grid, so that this can be undone."""

    kind = "spawn"
    holds_sheet = False

    npc: int
    name: str
    loan: int | None = None
    """The scene whose lent storyteller brought it, and with which it goes."""

    @property
    def title(self) -> str:
        return f"the NPC {self.name}"

    def parties(self) -> tuple[int, ...]:
        return (self.npc,)

    def due(self, now: float) -> float | None:
        return now + MINUTE if self.loan else None

    def on_due(self, now: float) -> None:
        scene, npc = records.get(Scene, self.loan or 0), people.by_id(self.npc)
        if (scene is None or not scene.open) and (npc is None or not sheet_store.read(npc).in_fight):
            with act(None, "npc/dismiss") as action:
                send_away(action, [npc]) if npc else action.close(self)

    @classmethod
    def arise_from(cls, action: Action) -> None:
        """A lent storyteller's NPCs go with the scene, when it moves to a room of its own."""
        scene = action.scene if action.kind == "scene/slow" else None
        for each in records.all_open(cls) if scene else ():
            if scene and each.loan == scene.id and (npc := people.by_id(each.npc)):
                action.save(replace(each, room=scene.room))
                faults.after_commit(partial(npc.move_to, people.by_id(scene.room), move_type="teleport"))

    def after_commit(self) -> None:
        npc = people.by_id(self.npc)
        if npc is not None and self.open != (npc.location is not None):
            npc.location = people.by_id(self.room) if self.open else None


def spawn(actor: Character, template: str, count: int = 1, name: str = "", *, as_mob: bool = False) -> None:
    with act(actor, "npc/spawn", f"{count} {template}") as action:
        loan, most = _loan(action, "spawn NPCs"), runtime.rulebook().game.lent_npcs
        lent = [each.npc for each in records.all_open(Spawn) if loan and each.loan == loan]
        if loan and sum(forms.mob_size(action.peek(id)) for id in lent if people.by_id(id)) + count > most:
            raise NotAllowed(
                f"A lent storyteller can have {counted(most, 'NPC')} in play. npc/dismiss some, or ask staff."
            )
        if loan:
            pace.require_pace(actor, ("npc/spawn",), 30, "spawn NPCs")
        action.room = people.room_of(actor)
        name = free_text(name, "name", NAME_LIMIT // 2)
        if as_mob:
            _, known, key = catalogue.find(template)
            name, size, count = name or f"{templates.flattened(known, key).name} Mob", count, 1
        npcs = bring(action, action.room, template, count, name, loan=loan)
        if as_mob:
            action.put(forms.as_mob(action.peek(npcs[0].id), size))
        action.tell(note(ROOM, f"{listed(map(people.name_of, npcs))} {'appears' if count == 1 else 'appear'}."))
    _purge()


def _loan(action: Action, to: str) -> int | None:
    """The scene by whose loan the actor may do it, unless they are a builder."""
    standing = action.standing
    if standing.scene and standing.scene.lent and standing.tells_scene and not is_builder(action.actor):
        return standing.scene.id
    standing.require_builder(to)
    return None


def bring(
    action: Action,
    room: Room,
    template: str,
    count: int,
    name: str = "",
    *,
    as_pack: bool = False,
    loan: int | None = None,
) -> list[Any]:
    """Every check comes first, since a rollback would not unmake Evennia's objects."""
    _, known, key = catalogue.find(template)
    catalogue.sheet_from(key, 0, "")
    if sum(map(people.is_npc, people.present(room))) + count > ROOM_LIMIT:
        raise Refusal(f"A room holds {ROOM_LIMIT} NPCs at most. npc/dismiss some first.")
    title = name or templates.flattened(known, key).name
    checking.require_nameable(title)
    if loan and any(map(_is_a_player, ObjectDB.objects.filter(db_key__iexact=title))):
        raise NotAllowed(f"{title} is a player's name. Only a builder can give an NPC that.")
    npcs = []
    for _ in range(count):
        taken = [people.true_name(each) for each in people.present(room)]
        called = templates.unused_name(title, taken, one_of_many=as_pack or count > 1)
        npc = create_object(TYPECLASS, key=called, location=room, home=room, attributes=[(catalogue.ATTRIBUTE, key)])
        action.created.append(npc)
        action.involve(npc.id)
        action.save(Spawn(room=room.id, npc=npc.id, name=called, loan=loan))
        npcs.append(npc)
    return npcs


def _is_a_player(thing: Any) -> bool:
    return people.is_character(thing) and not people.is_npc(thing)


def dismiss(actor: Character, npcs: Sequence[Character]) -> None:
    with act(actor, "npc/dismiss") as action:
        for npc in npcs:
            loan = _loan(action, "dismiss NPCs")
            is_theirs = loan and any(each.loan == loan for each in records.involving(Spawn, npc.id))
            sheet = action.involve(npc.id) if is_theirs else action.sheet(npc, Right.STAFF)
            if not sheet.npc:
                raise Refusal(f"{sheet.name} is not an NPC.")
            if sheet.in_fight:
                raise Refusal(f"{sheet.name} is in a fight. combat/leave {sheet.name}, or combat/stop, first.")
        send_away(action, npcs)


def send_away(action: Action, npcs: Sequence[Character]) -> None:
    for npc in npcs:
        action.involve(npc.id)
        spawned = records.involving(Spawn, npc.id)
        if not spawned:
            raise Refusal(f"{people.name_of(npc)} was not made by npc/spawn. Use Evennia's 'destroy'.")
        action.close(spawned[0])
    action.tell(note(ROOM, f"{listed(map(people.name_of, npcs))} {'is' if len(npcs) == 1 else 'are'} gone."))


def _purge() -> None:
    now = runtime.now()
    span = (now - 4 * KEPT_FOR_UNDO, now - KEPT_FOR_UNDO)
    for row in RecordRow.objects.filter(kind=Spawn.kind, open=False, changed_at__range=span):
        npc = people.by_id(row.state["npc"])
        if npc is not None and npc.location is None:
            npc.delete()


def spawned_in(room: Room) -> list[Character]:
    return [each for each in people.present(room) if people.is_npc(each) and records.involving(Spawn, each.id)]
