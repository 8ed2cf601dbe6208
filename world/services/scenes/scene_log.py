"""Reading a scene back: as a story, or whole."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from django.db.models import Q
from django.db.models.functions import Length

from ...mechanics.errors import Refusal
from ...mechanics.pages import Page, Text, Title, hint
from ...mechanics.prose import listed
from ...models import Attendance, SceneLine
from ..kernel import records
from ..kernel.people import Character
from ..kernel.ranks import is_staff
from ..kernel.scene_record import Scene, scene_in
from ..kernel.stored_events import Passage, Viewer, body_of, passage_with, story_in, visible
from ..ledger import ledger
from . import recording

PAGE_SIZE = 40
EXPORT_SIZE = 400
PAGE_LETTERS = 100_000


def find(actor: Character, number: int | None) -> Scene:
    """That scene; or the one here, or else the last that the actor attended."""
    if number is None and (here := scene_in(actor.db_location_id)):
        recording.greet_newcomers(here, actor.location)
        return here
    attended = Attendance.objects.filter(character=actor.id, scene__void=False)
    number = number or attended.order_by("scene").values_list("scene__number", flat=True).last()
    scene = records.by_number(Scene, number) if number else None
    if scene is None or not (is_staff(actor) or actor.id in scene.invited or attended.filter(scene=scene.id).exists()):
        raise Refusal("There is no such scene that you attended. scene/list shows yours.")
    return scene


def find_running(actor: Character, number: int | None) -> Scene:
    """That scene; or the one here, or else the only slow one that the actor is in."""
    if number is None and scene_in(actor.db_location_id) is None:
        own = [each for each in records.involving(Scene, actor.id) if actor.id in (*each.cast, *each.invited)]
        if len(own) > 1:
            raise Refusal(f"Give the scene's number: {listed((str(each.number) for each in own), 'or')}.")
        if not own:
            raise Refusal("No scene is running here. scene/start begins one.")
        return own[0]
    if not (scene := find(actor, number)).open:
        raise Refusal(f"Scene {number} is not running. scene/list shows those that are.")
    return scene


def passages(
    actor: Character, scene: Scene, page: int | None, size: int, *, whole: bool = True
) -> tuple[list[Passage], int, int]:
    """One page of what the actor may read (by default the last), its number, and how many there are."""
    return paged(lines_for(actor, scene), _viewer(actor), page, size, whole=whole)


def paged(lines: Any, viewer: Viewer, page: int | None, size: int, *, whole: bool) -> tuple[list[Passage], int, int]:
    lines = (lines if whole else of_the_story(lines)).order_by("pk")
    starts = _page_starts(lines, size)
    if page is not None and page > len(starts):
        raise Refusal(f"That log ends at page {len(starts)}.")
    page = page or len(starts)
    shown = lines.filter(pk__gte=starts[page - 1])
    shown = shown.filter(pk__lt=starts[page]) if page < len(starts) else shown
    return _read(_with_entries(shown), viewer, whole), page, len(starts)


def _page_starts(lines: Any, size: int) -> list[int]:
    """A page of long poses has fewer of them, so that drawing it holds nobody up."""
    starts, count, letters = [0], 0, 0
    for id, length in lines.values_list("pk", Length("text")):
        if count == size or (count and letters + length > PAGE_LETTERS):
            starts, count, letters = [*starts, id], 0, 0
        count, letters = count + 1, letters + length
    return starts


def latest(actor: Character, scene: Scene, size: int) -> list[Passage]:
    """Newest first: that many entries, however much has been said since, and that many lines of all kinds."""
    lines = _with_entries(lines_for(actor, scene)).order_by("-pk")
    found = list(lines[:size])
    if len(found) == size and (wanted := sum(each.entry_id is None for each in found)):
        found += lines.filter(pk__lt=found[-1].pk, entry__isnull=False)[:wanted]
    return _read(found, _viewer(actor), whole=True)


def _with_entries(lines: Any) -> Any:
    return lines.select_related("entry__scene").defer("entry__scene__state")


def story_since(actor: Character, scene: Scene, line: int, size: int) -> tuple[Page, int]:
    """The last of it, and how many lines came before those."""
    lines = of_the_story(lines_for(actor, scene)).filter(pk__gte=line)
    last = reversed(lines.select_related("entry__scene").order_by("-pk")[:size])
    return _spaced(_read(last, _viewer(actor), whole=False)), max(0, lines.count() - size)


def attendees(actor: Character, scene: Scene) -> list[str]:
    rows = Attendance.objects.filter(scene=scene.id).order_by("pk")
    if not is_staff(actor):
        rows = rows.filter(Q(seen_by="") | Q(seen_by__contains=SceneLine.listing([actor.id])))
        rows = rows.exclude(character__in=scene.unlogged)
    return list(rows.values_list("name", flat=True))


def lines_for(actor: Character, scene: Scene) -> Any:
    lines = SceneLine.objects.filter(scene=scene.id)
    if is_staff(actor):
        return lines
    lines = lines.exclude(speaker__in=set(scene.unlogged) - {actor.id})
    return lines if scene.shared else lines.filter(witnesses__contains=SceneLine.listing([actor.id]))


def of_the_story(lines: Any) -> Any:
    return lines.filter(aside=False, entry__undone_by=None)


def _viewer(actor: Character) -> Viewer:
    return Viewer(actor.id, sees_all=is_staff(actor), sees_public=True)


def _read(lines: Iterable[SceneLine], viewer: Viewer, whole: bool) -> list[Passage]:
    found = []
    for line in lines:
        if line.entry is None:
            found.append(Passage(line.at, words=line.text))
            continue
        stored = body_of(line.entry).events
        story = () if whole else story_in(line.entry.kind, stored)
        found.append(passage_with(line.entry, [each for each in visible(stored, viewer) if whole or each in story]))
    return [passage for passage in found if passage.words or passage.events]


def _spaced(found: list[Passage]) -> Page:
    return [block for passage in found for block in (Text(""), *passage.page)][1:]


def show(actor: Character, number: int | None, page: int | None, *, whole: bool = False) -> Page:
    scene = find(actor, number)
    found, page, pages = passages(actor, scene, page, PAGE_SIZE, whole=whole)
    log = f"scene/log {scene.number}"
    turning = f"{log}{' all' * whole} page={page - 1 or 2} turns the page. " * (pages > 1)
    rest = f"'{log} all' adds remarks and bookkeeping. " * (not whole)
    blocks = [block for passage in found for block in passage.page] if whole else _spaced(found)
    return [
        _title(scene, f"page {page} of {pages}"),
        *(blocks or [Text("Nothing has been posed or rolled yet.")]),
        hint(f"{turning}{rest}scene/export {scene.number} gives Markdown."),
    ]


def export(actor: Character, number: int | None, part: int | None, *, whole: bool = False) -> Page:
    number, part = find(actor, number).number, part or 1
    page, more = export_part(actor, number, part, whole=whole)
    onward = Text(f"This is part {part}. The next: scene/export {number}{' all' * whole} page={part + 1}")
    return [*page, onward] if more else page


def export_part(actor: Character, number: int, part: int, *, whole: bool = False) -> tuple[Page, bool]:
    """With whether there is more."""
    scene = find(actor, number)
    found, part, parts = passages(actor, scene, part, EXPORT_SIZE, whole=whole)
    began = ledger.when(datetime.fromtimestamp(scene.started_at, UTC))
    teller = f"{'Begun' if scene.hosted else 'Told'} by {scene.storyteller_name}"
    facts = f"{scene.place}, {began}. {teller}. Present: {listed(attendees(actor, scene))}."
    return [_title(scene, facts), *(block for passage in found for block in passage.page)], part < parts


def _title(scene: Scene, aside: str) -> Title:
    return Title(f"Scene {scene.number}: {scene.name or scene.place}", aside)
