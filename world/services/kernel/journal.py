"""Writing an action's ledger entry, and telling people of it once it is safe on disk."""

from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from evennia.utils import logger

from ...mechanics.events import Audience, Event
from ...mechanics.rewards import BEATS_PER_XP
from ...models import Change, Entry, Reader, SceneLine, XpChange, direct
from . import codec, delivery, faults, gmcp, guises, people, runtime, sheet_store, stirring
from .ranks import is_staff
from .scene_record import Scene
from .stored_events import Body, Told, Viewer, stamped, story_in, visible

if TYPE_CHECKING:
    from .action import Action

SHEET, RECORD = "sheet", "record"
"""The tables that a change can be to."""


def append(action: "Action", changes: list[Change]) -> Entry:
    listeners = _Listeners(action)
    body = Body(
        subjects=tuple(action.subjects),
        dice=tuple(action.dice.thrown),
        events=tuple(_told(event, listeners.of(event.audience)) for event in action.events),
        drafts=tuple(action.used_drafts),
    )
    told = {who for event in body.events for who in event.to}
    actor_name, intent = action.actor_name, action.intent
    if any(people.AS_NOW in text for text in (actor_name, intent, *(event.text for event in body.events))):
        body, actor_name, intent = guises.as_of_now((body, actor_name, intent), {*told, *people.ids(listeners.in_room)})
    entry = Entry(
        at=runtime.timestamp(),
        kind=action.kind,
        actor=action.actor.id if action.actor else None,
        actor_name=actor_name,
        intent=intent,
        room=action.room.id if action.room else None,
        scene_id=action.scene.id if action.scene else None,
        staff_only=action.staff_only or _is_a_ruling_of_staff(action),
        body=codec.dump(body),
    )
    direct.insert(entry)
    for change in changes:
        change.entry_id, change.touched = entry.pk, _touched(change)
    direct.insert(*changes)
    gains = ((each.row, unspent(each.after) - unspent(each.before)) for each in changes if each.table == SHEET)
    direct.insert_plain(
        XpChange, [{"entry_id": entry.pk, "character": id, "beats": gain} for id, gain in gains if gain]
    )
    direct.insert_plain(Reader, _readers(entry, body, told))
    if action.scene:
        line = SceneLine(
            at=entry.at, speaker=entry.actor, entry_id=entry.pk, aside=not story_in(entry.kind, body.events)
        )
        action.scene.add_line(line, {*told, *people.ids(listeners.in_room)})
    faults.after_commit(partial(_deliver, told, entry.actor, entry.pk, body, action.scene))
    # A record may be the room's fight or its weather. A sheet is only its owner's business, or their fight's.
    is_shared = any(each.table == RECORD or each.after.get("in_fight") for each in changes)
    touched = {*body.subjects, *told, *people.ids(listeners.in_room)} if is_shared else {each.row for each in changes}
    faults.after_commit(partial(stirring.stir, [entry.room], touched))
    for character in filter(None, (people.by_id(change.row) for change in changes if change.table == SHEET)):
        faults.after_commit(partial(gmcp.send_vitals, character, if_changed=True))
    return entry


def _touched(change: Change) -> str:
    before, after = change.snapshots
    keys = sorted(key for key in after if before.get(key) != after[key]) if change.table == SHEET else []
    return f",{','.join(keys)}," * bool(keys)


def unspent(snapshot: codec.Json) -> int:
    """A stored sheet's XP, in Beats."""
    return int(snapshot.get("xp", 0) * BEATS_PER_XP + snapshot.get("beats", 0))


def pinned(action: "Action", event: Event) -> Event:
    """With its audience settled where that action happened, for an entry made in another room."""
    hearers = _Listeners(action).of(event.audience)
    return replace(event, audience=Audience(people=hearers, redacted=event.audience.redacted))


def _is_a_ruling_of_staff(action: "Action") -> bool:
    """So that a lent storyteller cannot overrule staff by an undo. A move in a fight is no ruling."""
    about_others = action.actor is not None and any(id != action.actor.id for id in action.subjects)
    return about_others and not action.fought and action.standing.staff


class _Listeners:
    """Turns audiences into character ids, as things stand at this moment."""

    def __init__(self, action: "Action") -> None:
        self.action = action
        self.in_room = people.present(action.room) + (action.scene.cast_elsewhere() if action.scene else [])

    @cached_property
    def staff_here(self) -> list[int]:
        return [character.id for character in self.in_room if is_staff(character)]

    def of(self, audience: Audience) -> tuple[int, ...]:
        actor, scene = self.action.actor, self.action.scene
        found = set(audience.people)
        if audience.room:
            found |= {*people.ids(self.in_room), *([actor.id] if actor else [])} - set(audience.but)
        if audience.fae_sight:
            sheets = sheet_store.read_many(self.in_room)
            found.update(sheet.id for sheet in sheets if runtime.rules_for(sheet).sees_the_fae(sheet))
        is_secret = not (audience.room or audience.fae_sight) and not set(audience.about) <= set(audience.people)
        over_a_loan = is_secret and scene is not None and scene.lent and self.action.staff_secrets
        if audience.staff or audience.fae_sight or over_a_loan:
            found.update(self.staff_here)
        if over_a_loan:
            return tuple(sorted(found | ({actor.id} if actor and self.action.standing.staff else set())))
        if audience.about and scene and all(map(scene.covers, audience.about)) and self._still_tells():
            found.add(scene.storyteller)
        if audience.about and actor and actor.id not in found and all(map(self._actor_runs, audience.about)):
            found.add(actor.id)
        return tuple(sorted(found))

    def _still_tells(self) -> bool:
        """A lent storyteller hears only while in the room; staff, only while they are staff."""
        scene = self.action.scene
        storyteller = people.by_id(scene.storyteller) if scene else None
        if scene is None or storyteller is None:
            return False
        return storyteller in self.in_room if scene.lent else is_staff(storyteller) or not people.is_online(storyteller)

    def _actor_runs(self, id: int) -> bool:
        return self.action.standing.runs(self.action.peek(id))


def _told(event: Event, to: tuple[int, ...]) -> Told:
    return Told(
        text=event.text(),
        tone=event.tone,
        to=to,
        public=event.audience.room and not event.audience.but,
        redacted=event.audience.redacted,
        facts=tuple({"kind": fact.kind, **codec.fields_of(fact)} for fact in event.facts),
    )


def _readers(entry: Entry, body: Body, told: set[int]) -> list[dict[str, Any]]:
    involved = {*body.subjects, *([entry.actor] if entry.actor else [])}
    return [
        {
            "entry_id": entry.pk,
            "character": who,
            "involved": who in involved,
            "told": who in told,
            "unread": who in told and who in involved and _is_away(who),
        }
        for who in sorted(involved | told)
    ]


def _is_away(id: int) -> bool:
    character = people.by_id(id)
    return character is not None and not people.is_online(character) and not people.is_npc(character)


def _deliver(told: set[int], actor: int | None, number: int, body: Body, scene: Scene | None) -> None:
    """The actor first. Most of a room sees the same lines, which are drawn once."""
    drawings: dict[tuple[int, ...], delivery.Drawing] = {}
    for who in sorted(told, key=lambda who: (who != actor, who)):
        character = people.by_id(who)
        # Whoever is speaking through an NPC is told in their own right.
        if character is None or character.ndb.changeling_puppeteer is not None:
            continue
        events = visible(body.events, Viewer(who))
        if (key := tuple(map(id, events))) not in drawings:
            drawings[key] = delivery.Drawing(stamped(number, events))
        try:
            if scene is not None and who in scene.cast and character.db_location_id != scene.room:
                delivery.say(character, f"In {scene.title}:", "quiet")
            drawings[key].show(character)
            gmcp.send_rolls(character, number, events)
        except Exception:  # noqa: BLE001 - a host game's hook failing for one must not silence the rest
            logger.log_trace()
        if who == actor and len(told) > 1:
            delivery.hurry(who)
