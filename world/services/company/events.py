"""The calendar."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial

import icalendar

from ...mechanics.errors import Refusal
from ...mechanics.events import Audience, note
from ...mechanics.pages import Page, Table, Text, Title, hint, words_of
from ...mechanics.prose import DAY, HOUR, duration, listed, sentence
from ...mechanics.words import POSE_LIMIT, choose, free_text, number
from ...mechanics.writing import plain, written
from ..kernel import blocking, delivery, faults, guises, lookup, pace, people, records, runtime
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.records import Record
from . import zones

PAGE_SIZE = 20
OWN_LIMIT, GUEST_LIMIT, GAME_LIMIT = 10, 100, 500
TITLE_LIMIT = 100
REMINDER, LENGTH, FURTHEST = HOUR, 3 * HOUR, 366 * DAY


@dataclass(frozen=True, kw_only=True)
class Gathering(Record):
    kind = "event"
    holds_sheet = False
    numbered = True

    name: str
    at: float
    about: str = ""
    host: int
    host_name: str
    going: tuple[int, ...] = ()
    """In the order that they signed up. Those beyond its places are waiting."""
    places: int | None = None

    @property
    def title(self) -> str:
        return f"event {self.number} ({self.name})"

    def parties(self) -> tuple[int, ...]:
        return (self.host, *self.going)

    def due(self, now: float) -> float:
        return self.at - REMINDER if now < self.at - REMINDER else self.at + LENGTH

    def on_due(self, now: float) -> None:
        if now >= self.at + LENGTH:
            with act(None, "events/over", self.title) as action:
                action.close(self)
        elif now < self.at:
            for each in filter(None, map(people.by_id, dict.fromkeys(self.parties()))):
                delivery.say(each, f"In {duration(self.at - now)}: {self.title}.", "prompt")


@dataclass(frozen=True)
class Listing:
    """An event, as one reader has it."""

    event: Gathering
    when: str
    going: list[str]
    waiting: list[str]
    is_in: bool


def upcoming() -> list[Gathering]:
    return sorted(records.all_open(Gathering), key=lambda each: (each.at, each.number))


def listings(actor: Character, page: int = 1) -> tuple[list[Listing], bool]:
    found = upcoming()[(page - 1) * PAGE_SIZE :]
    return [_listing(actor, each) for each in found[:PAGE_SIZE]], len(found) > PAGE_SIZE


def show_list(actor: Character, page: int = 1) -> Page:
    found, more = listings(actor, page)
    if not found:
        return [Text("Nothing is on the calendar."), hint("events/create <title>=<when>[/<about it>] adds something.")]
    rows = [
        (str(each.event.number), each.when, _count(each.event) + ", you" * each.is_in, each.event.name)
        for each in found
    ]
    advice = (
        "events <number> shows one, and events/join <number> signs up." + f" events/list {page + 1} has more." * more
    )
    return [Title("Events"), Table(rows, ("No.", "When", "Going", "What")), hint(advice + _zone_advice(actor))]


def show(actor: Character, number: int) -> Page:
    seen = _listing(actor, event := _find(number))
    wait = f", in {duration(event.at - runtime.now())}" * (event.at > runtime.now())
    return [
        Title(event.name, f"event {number}"),
        Text(f"{seen.when}{wait}. Hosted by {event.host_name}."),
        *[words_of(event.about)] * bool(event.about),
        Text(f"Going ({_count(event)}): {listed(seen.going) or 'nobody yet'}."),
        *[Text(f"Waiting for a place: {listed(seen.waiting)}.")] * bool(seen.waiting),
        hint(f"events/{'leave' if seen.is_in else 'join'} {number}.{_zone_advice(actor)}"),
    ]


def create(actor: Character, name: str, when: str, about: str = "") -> None:
    with act(actor, "events/create", name) as action:
        action.set_apart()
        pace.require_pace(actor, ("events/create",), OWN_LIMIT, "add an event")
        events, own = upcoming(), people.ids(people.same_player(actor))
        if people.is_npc(actor) or len(events) >= GAME_LIMIT:
            raise Refusal(f"The calendar holds {GAME_LIMIT} events, and only players' own.")
        if sum(each.host in own for each in events) >= OWN_LIMIT and not action.standing.staff:
            raise Refusal(f"You are hosting {OWN_LIMIT} events, which is the limit. events/cancel one first.")
        host_name = guises.as_read_by(None, action.actor_name)
        event = Gathering(name="", at=0, host=actor.id, host_name=host_name)
        event = action.save(_changed(actor, event, {"title": name, "time": when, "about": about}))
        words = f"{sentence(event.title)[:-1]} is set for {zones.moment(actor, event.at)}.{_zone_advice(actor)}"
        action.tell(note(Audience(people=(actor.id,)), words, "good"))
        for each in people.online():
            if each != actor and not blocking.blocks(each, actor):
                news = f"{host_name} will host {event.title}, on {zones.moment(each, event.at)}."
                faults.after_commit(partial(delivery.say, each, news, "quiet"))


def change(actor: Character, number: int, field: str, value: str) -> None:
    with act(actor, "events/set", field) as action:
        before = _own(action, number)
        field = choose(field, ("title", "time", "about", "places"), "part of an event", aliases={"when": "time"})
        event = action.save(_changed(actor, before, {field: value}))
        if event == before:
            raise Refusal(f"That is its {field} already.")
        for each in _guests(action, event) if field in ("time", "places") else [actor]:
            when = f" It is on {zones.moment(each, event.at)}." * (field == "time")
            action.tell(note(Audience(people=(each.id,)), f"The {field} of {event.title} has changed.{when}", "prompt"))


def cancel(actor: Character, number: int) -> None:
    with act(actor, "events/cancel") as action:
        action.close(event := _own(action, number))
        hearers = Audience(people=people.ids(_guests(action, event)))
        action.tell(note(hearers, f"{action.actor_name} cancels {event.title}.", "prompt"))


def sign(actor: Character, number: int, *, going: bool) -> None:
    with act(actor, "events/join" if going else "events/leave") as action:
        action.set_apart()
        if going:
            pace.require_pace(actor, ("events/join",), 30, "sign up")
        before = _find(number)
        if (actor.id in before.going) == going:
            raise Refusal(f"You {'are already' if going else 'are not'} signed up for {before.title}.")
        if going and len(before.going) >= GUEST_LIMIT:
            raise Refusal(f"An event takes {GUEST_LIMIT} names at most.")
        others = tuple(id for id in before.going if id != actor.id)
        event = action.save(replace(before, going=(*others, actor.id) if going else others))
        how = "signs up for" if actor.id in event.going[: event.places] else "waits for a place at"
        words = f"{action.actor_name} {how if going else 'withdraws from'} {event.title}."
        action.tell(note(Audience(people=(actor.id, event.host)), words))
        for id in set(event.going[: event.places]) - {actor.id, *before.going[: event.places]}:
            if people.by_id(id):
                action.tell(action.involve(id).told(f"A place has come free for you at {event.title}.", "good"))


def calendar(game: str, origin: str) -> bytes:
    """For calendar programs, which show it in their own zone. It names nobody but the host."""
    feed = icalendar.Calendar(prodid="-//evennia-changeling//EN", version="2.0")
    feed.add("x-wr-calname", game)
    for each in upcoming():
        entry = icalendar.Event(uid=f"event-{each.number}@{origin}")
        entry.add("summary", each.name)
        entry.add("description", f"Hosted by {each.host_name}.\n{plain(each.about)}".strip())
        for name, at in (("dtstart", each.at), ("dtend", each.at + LENGTH), ("dtstamp", each.changed_at)):
            entry.add(name, datetime.fromtimestamp(at, UTC))
        feed.add_component(entry)
    return bytes(feed.to_ical())


def _changed(actor: Character, event: Gathering, typed: dict[str, str]) -> Gathering:
    if "title" in typed:
        event = replace(event, name=free_text(typed["title"], "title", TITLE_LIMIT))
        if not event.name:
            raise Refusal("Give it a title: events/create <title>=<when>")
    if "time" in typed:
        event = replace(event, at=zones.read_time(actor, typed["time"]))
        if not runtime.now() < event.at <= runtime.now() + FURTHEST:
            raise Refusal(f"That reads as {zones.moment(actor, event.at)}. An event must be in the coming year.")
    if "places" in typed:
        event = replace(event, places=number(typed["places"] or "0", "The places", 0, GUEST_LIMIT) or None)
    return replace(event, about=written(typed["about"], "description", POSE_LIMIT)) if "about" in typed else event


def _listing(reader: Character, event: Gathering) -> Listing:
    def names(ids: tuple[int, ...]) -> list[str]:
        return [people.name_of(each) for each in map(people.by_id, ids) if each and lookup.can_see(reader, each)]

    seated = event.going[: event.places]
    when = zones.moment(reader, event.at)
    return Listing(event, when, names(seated), names(event.going[len(seated) :]), reader.id in event.going)


def _count(event: Gathering) -> str:
    return f"{len(event.going[: event.places])} of {event.places}" if event.places else str(len(event.going))


def _find(number: int) -> Gathering:
    event = records.by_number(Gathering, number)
    if event is None or not event.open:
        raise Refusal(f"No event {number} is on the calendar. 'events' lists them.")
    return event


def _own(action: Action, number: int) -> Gathering:
    action.set_apart()
    if (event := _find(number)).host != action.actor.id:
        action.standing.require_staff("change another's event")
    pace.require_pace(action.actor, ("events/set",), 30, "change events")
    return event


def _guests(action: Action, event: Gathering) -> list[Character]:
    """Whoever is away is told at login."""
    found = list(dict.fromkeys([action.actor, *filter(None, map(people.by_id, event.parties()))]))
    for each in found:
        action.involve(each.id)
    return found


def _zone_advice(reader: Character) -> str:
    return "" if zones.chosen(reader) else " events/zone <city> shows times in your own zone."
