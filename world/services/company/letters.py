"""What mail and boards share. Both are Evennia's own messages, with tags."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from evennia.comms.models import Msg
from evennia.utils.create import create_message

from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.prose import HOUR
from ...mechanics.words import free_text
from ...mechanics.writing import written
from ..kernel import guises, people, runtime
from ..kernel.people import Character
from ..kernel.ranks import is_staff

SUBJECT_LIMIT = 100
PAGE_SIZE = 20
_FROM, _TO = "changeling from", "changeling to"


def checked(actor: Character, subject: str, text: str, form: str) -> tuple[str, str]:
    if people.is_npc(actor):
        raise NotAllowed("An NPC writes nothing of its own. Send it as yourself.")
    subject, text = free_text(subject, "subject", SUBJECT_LIMIT), written(text, "message")
    if not subject or not text:
        raise Refusal(f"Give a subject and a message: {form}")
    return subject, text


def require_pace(actor: Character, category: str, count: int, most: int, what: str) -> None:
    since = runtime.timestamp() - timedelta(seconds=HOUR)
    own = Msg.objects.filter(db_sender_objects__in=people.ids(people.same_player(actor)), db_date_created__gt=since)
    if not is_staff(actor) and own.filter(db_tags__db_category=category).distinct().count() + count > most:
        raise Refusal(f"One player can send {most} {what} in an hour, so nothing was sent. Try again later.")


def store(sender: Character, reader: Character, subject: str, text: str, tag: tuple[str, str], to: str = "") -> Any:
    """Names that can be masked are kept as they were known then. `to` is the reader's, if the sender knows no other."""
    knowing = people.ids([reader] if reader != sender else people.online())
    names = {
        _FROM: guises.as_of_now(people.name_of(sender), knowing),
        _TO: to or guises.as_of_now(people.name_of(reader), [sender.id]),
    }
    marks = [(name, category) for category, name in names.items() if name.startswith(people.AS_THEN)]
    message = create_message(sender, text, receivers=reader, header=subject, tags=[tag, *marks])
    message.db_date_created = runtime.timestamp()
    message.save(update_fields=["db_date_created"])
    return message


def author(message: Any) -> Character | None:
    return next(filter(people.is_character, message.senders), None)


def author_name(message: Any) -> str:
    return _name(message, _FROM, author(message))


def reader_name(message: Any) -> str:
    return _name(message, _TO, next(iter(message.receivers), None))


def _name(message: Any, role: str, character: Character | None) -> str:
    if character is None:
        return guises.SOMEBODY
    return str((people.can_go_masked(character) and message.tags.get(category=role)) or people.name_of(character))


def numbers(everything: Any) -> dict[int, int]:
    """By id. What is removed keeps its place, so that a number never comes to mean another message."""
    return {id: at for at, id in enumerate(everything.order_by("pk").values_list("pk", flat=True), 1)}


def by_number(everything: Any, kept: Any, number: int) -> Any:
    return kept.filter(pk__in=list(everything.order_by("pk").values_list("pk", flat=True)[number - 1 : number])).first()


def page_of(everything: Any, kept: Any, page: int) -> tuple[Iterator[tuple[int, Any]], bool]:
    """The first page has the newest, in order; with whether there are older ones."""
    found, numbered = list(kept.order_by("-pk")[(page - 1) * PAGE_SIZE : page * PAGE_SIZE + 1]), numbers(everything)
    if not found and page > 1:
        raise Refusal(f"There is no page {page}.")
    return ((numbered[each.pk], each) for each in reversed(found[:PAGE_SIZE])), len(found) > PAGE_SIZE
