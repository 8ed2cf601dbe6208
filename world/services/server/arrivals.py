"""What a player is told on logging in."""

from ...mechanics.pages import Page, Text, hint
from ...mechanics.prose import counted
from ...models import Reader
from ..characters import chargen, data_in_use
from ..company import news
from ..kernel import owed, sheet_store
from ..kernel.people import Character
from ..kernel.ranks import is_staff
from ..kernel.scene_record import scene_in
from ..kernel.stored_events import Viewer, body_of, stamped, visible
from ..queue import queue_pages
from ..scenes import recording, slow_scenes

REPLAY_LIMIT = 5
for_staff: list[str] = []
"""What the start found wrong with the game's set-up."""


def catch_up(character: Character) -> Page:
    unread = Reader.objects.filter(character=character.id, unread=True)
    missed = unread.count()
    page: Page = [Text("While you were away:", "prompt")] if missed else []
    for reader in reversed(unread.select_related("entry").order_by("-entry")[:REPLAY_LIMIT]):
        page += stamped(reader.entry_id, visible(body_of(reader.entry).events, Viewer(character.id)))
    if missed > REPLAY_LIMIT:
        page.append(hint(f"'ledger' has {counted(missed - REPLAY_LIMIT, 'earlier entry', 'earlier entries')}."))
    if missed:
        unread.update(unread=False)
    page += owed.reminders(sheet_store.read(character))
    if is_staff(character):
        chargen.queue_strays()
    page += queue_pages.at_login(character)
    if is_staff(character):
        page += [*data_in_use.notice_for_staff(), *(Text(line, "prompt") for line in for_staff)]
    if not is_staff(character):
        slow_scenes.see_out(character)
    if scene := scene_in(character.db_location_id):
        recording.greet_newcomers(scene, character.location)
    return page + slow_scenes.missed(character) + news.since_last_time(character)
