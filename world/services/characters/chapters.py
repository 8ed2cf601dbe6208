"""The game's chapters, stories and weeks, and what their ends bring to each sheet."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta

from django.db.models import Exists, OuterRef, Q, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from ...mechanics import skies
from ...mechanics.effects import expiry, spans
from ...mechanics.events import Audience, note
from ...mechanics.pages import Facts, Page, Text, Title
from ...mechanics.prose import DAY, counted, duration
from ...models import Attendance, Entry, Reader, SceneLine, SheetRow
from ..kernel import people, records, runtime
from ..kernel.access import Standing
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.places import Ambience
from ..kernel.records import Record
from ..ledger import ledger

BATCH = 10
"""Sheets in one sweep."""
ACTIVE = 30 * DAY
_ROUND = "time/round"


@dataclass(frozen=True, kw_only=True)
class Chronicle(Record):
    """There is one. It looks at the calendar each Monday, at midnight in the game's time zone."""

    kind = "chronicle"

    chapter: int = 1
    story: int = 1
    began_at: float
    weeks: int = 0
    """Those that have ended in this chapter."""
    chapters: int = 0
    """Those that have ended in this story."""
    week_ends_at: float

    @property
    def title(self) -> str:
        return "the chronicle"

    def due(self, now: float) -> float:
        return self.week_ends_at

    def on_due(self, now: float) -> None:
        """One week at a time, so that none is lost to downtime."""
        game, at = runtime.rulebook().game, self.week_ends_at
        with act(None, "time/week") as action:
            counted_on = replace(self, weeks=self.weeks + 1, week_ends_at=_next_monday(at))
            ends_chapter = 0 < game.chapter_weeks <= counted_on.weeks
            _turn(action, counted_on, at, chapter=ends_chapter, allowance=game.weekly_xp)

    def why_it_must_stay(self) -> str:
        return "A game has one chronicle."


@dataclass(frozen=True, kw_only=True)
class Round(Record):
    """An end that has yet to reach every sheet. Each gets an entry of its own, which can be undone alone."""

    kind = "round"

    words: str
    ended: tuple[str, ...]
    """Units of effects."""
    allowance: int
    played: tuple[int, ...]
    active: tuple[int, ...]
    bearers: tuple[int, ...]

    def due(self, now: float) -> float:
        return now

    def on_due(self, now: float) -> None:
        reached = Entry.objects.filter(at__gte=_moment(self.changed_at), kind=_ROUND, intent=self.words)
        done = set(Reader.objects.filter(entry__in=reached, involved=True).values_list("character", flat=True))
        waiting = [id for id in sorted({*self.played, *self.active, *self.bearers} - done) if people.by_id(id)]
        for id in waiting[:BATCH]:
            self._reach(id)
        if len(waiting) <= BATCH:
            with act(None, "time/round over") as action:
                action.close(self)

    def _has_paid(self, id: int) -> bool:
        """As when this chapter was ended before, and that was undone."""
        chapter = self.words.partition(",")[0]
        earlier = Entry.objects.filter(kind=_ROUND, intent__startswith=chapter, undone_by=None)
        return bool(Reader.objects.filter(entry__in=earlier, involved=True, character=id).exists())

    def _reach(self, id: int) -> None:
        with act(None, _ROUND, self.words) as action:
            action.set_apart()
            sheet = action.involve(id)
            rules = runtime.rules_for(sheet)
            action.tell(sheet.told(f"{self.words}.", "quiet"))
            with action.staging(people.by_id(id)) as stage:
                # Only what lasts that long: a scene or a fight may be going on.
                expiry.end(stage, id, *(each for each in sheet.effects if each.unit in self.ended))
            if id in self.played and sheet.is_approved_player and not self._has_paid(id):
                action.apply(rules.at_chapters_end(action.peek(id)))
            if id in self.active and sheet.is_approved_player and not rules.is_dead(sheet):
                action.apply(rules.award(action.peek(id), "xp", self.allowance))


def current() -> Chronicle:
    """It begins when it is first asked for, as it is when the game starts."""
    if not records.all_open(Chronicle):
        with act(None, "time/begin") as action:
            action.save(Chronicle(began_at=action.now, week_ends_at=_next_monday(action.now)))
            action.tell(note(Audience(), "Chapter 1 begins."))
    return records.all_open(Chronicle)[0]


def floor() -> int:
    game = runtime.rulebook().game
    stories = sum(each.story - 1 for each in records.all_open(Chronicle)) if game.floor_per_story else 0
    return game.xp_floor + game.floor_per_story * stories


def show(actor: Character) -> Page:
    chronicle, game, now = current(), runtime.rulebook().game, runtime.now()
    horizon, ends_at = (game.latitude, game.longitude), chronicle.week_ends_at
    for _ in range(game.chapter_weeks - chronicle.weeks - 1):
        ends_at = _next_monday(ends_at)
    ending = (
        f"on {ledger.when(_moment(ends_at))}, in {duration(ends_at - now)}" if game.chapter_weeks else "by staff's word"
    )
    left = max(1, game.story_chapters - chronicle.chapters)
    story = f"has {counted(left, 'chapter')} to run, with this one" if game.story_chapters else "ends by staff's word"
    sun = [
        f"{unit.title()} {ledger.when(_moment(spans.next_sky(unit, now, horizon)))}" for unit in ("sunrise", "sunset")
    ]
    return [
        Title(f"Chapter {chronicle.chapter}", f"story {chronicle.story}"),
        Text(f"The chapter ends {ending}. The story {story}."),
        Text(
            f"It is {'day' if skies.is_day(now, horizon) else 'night'}, and {skies.season(now, horizon).title()} rules."
        ),
        Facts(sun),
    ]


def end(actor: Character | None, *, story: bool = False) -> None:
    Standing(actor).require_staff("end a chapter")
    chronicle = current()
    with act(actor, "chapter/story" if story else "chapter/end") as action:
        action.set_apart()
        begun = _turn(action, chronicle, action.now, chapter=True, story=story)
    if begun is not None:
        replace(begun, changed_at=runtime.now()).on_due(runtime.now())


def _turn(
    action: Action, before: Chronicle, at: float, *, chapter: bool, story: bool = False, allowance: int = 0
) -> Round | None:
    after, ended = before, ("chapter",) * chapter
    words = f"The week to {timezone.localtime(_moment(at)):%Y-%m-%d} ends"
    if chapter:
        after = replace(before, chapter=before.chapter + 1, began_at=at, weeks=0, chapters=before.chapters + 1)
        words = f"Chapter {before.chapter} ends"
        if story or 0 < runtime.rulebook().game.story_chapters <= after.chapters:
            after, ended = replace(after, story=after.story + 1, chapters=0), (*ended, "story")
            words += f", and story {before.story} with it"
        hearers = people.ids([*people.online(), *([action.actor] if action.actor else [])])
        action.tell(note(Audience(people=hearers), f"{words}. Chapter {after.chapter} begins.", "prompt"))
        for place in records.all_open(Ambience):
            if (kept := tuple(each for each in place.effects if each.unit not in ended)) != place.effects:
                action.save(replace(place, effects=kept, open=bool(kept)))
    action.save(after)
    if not (ended or allowance):
        return None
    stored = SheetRow.objects.annotate(text=Cast("state", TextField()))
    bearers = stored.filter(Q(text__contains='"chapter"') | Q(text__contains='"story"')) if ended else stored.none()
    return action.save(
        Round(
            words=words,
            ended=ended,
            allowance=allowance,
            played=_played(before.began_at, at) if chapter else (),
            active=_played(at - ACTIVE, at) if allowance else (),
            bearers=tuple(
                row.pk for row in bearers if any(e.get("unit") in ended for e in row.state.get("effects", ()))
            ),
        )
    )


def _played(since: float, until: float) -> tuple[int, ...]:
    """Approved players who posed in a scene, or did anything in the rules."""
    span = (_moment(since), _moment(until))
    acted = Entry.objects.filter(at__range=span).exclude(kind__regex="^(request|events|chargen|scene|chapter|note)/")
    last = SceneLine.objects.filter(pk=OuterRef("last_pose"), at__gte=span[0])
    posed = Attendance.objects.filter(Q(scene__open=True) | Q(scene__changed_at__gte=since), Exists(last))
    players = SheetRow.objects.filter(status="approved", npc=False).order_by("pk")
    found = players.filter(Q(pk__in=acted.exclude(actor=None).values("actor")) | Q(pk__in=posed.values("character")))
    return tuple(found.values_list("pk", flat=True))


def _next_monday(after: float) -> float:
    today = timezone.localtime(_moment(after)).date()
    return float(timezone.make_aware(datetime.combine(today + timedelta(7 - today.weekday()), time.min)).timestamp())


def _moment(at: float) -> datetime:
    return datetime.fromtimestamp(at, UTC)
