"""How often one player may do what others must then read, or the game must keep."""

from datetime import timedelta

from ...mechanics.errors import Refusal
from ...mechanics.prose import HOUR
from ...models import Entry
from . import people, runtime
from .people import Character
from .ranks import is_staff


def require_pace(actor: Character, kinds: tuple[str, ...], most: int, what: str) -> None:
    """Of ledger entries, in an hour, by all the characters of one account."""
    since = runtime.timestamp() - timedelta(seconds=HOUR)
    made = Entry.objects.filter(at__gt=since, kind__in=kinds, actor__in=people.ids(people.same_player(actor)))
    if not is_staff(actor) and made.count() >= most:
        raise Refusal(f"One player can {what} {most} times in an hour, and you have. Try again later.")
