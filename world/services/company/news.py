"""What came while a player was away."""

from datetime import UTC, datetime

from evennia.comms.models import Msg

from ...mechanics.pages import Page, Text
from ...mechanics.prose import DAY, counted
from ..kernel import people, runtime
from ..kernel.people import Character
from . import bulletins, events, mail, presence, zones

EVENTS_SHOWN = 5


def since_last_time(character: Character) -> Page:
    seen = character.attributes.get(presence.LAST_SEEN)
    counts = (
        (mail.unread(character).count(), "unread letter", "mail"),
        (_pages_since(character, seen) if seen else 0, "new page", "page"),
        (bulletins.unread_count(character), "unread post", "bbnew"),
    )
    page: Page = [Text(f"You have {counted(count, what)}: '{how}'.", "prompt") for count, what, how in counts if count]
    for each in events.upcoming():
        is_soon = character.id in each.parties() and each.at < runtime.now() + DAY
        if (is_soon or (seen and each.changed_at > seen)) and len(page) < len(counts) + EVENTS_SHOWN:
            page.append(Text(f"On {zones.moment(character, each.at)}: {each.title}.", "prompt" if is_soon else "quiet"))
    return page


def _pages_since(character: Character, seen: float) -> int:
    if (account := people.account_of(character)) is None:
        return 0
    pages = Msg.objects.filter(db_receivers_accounts=account.id, db_tags__db_key="page")
    return int(pages.filter(db_date_created__gt=datetime.fromtimestamp(seen, UTC)).count())
