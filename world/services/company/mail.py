"""Mail between characters, kept as Evennia's mail contrib keeps it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django.db import transaction
from evennia.comms.models import Msg

from ...mechanics.errors import Refusal
from ...mechanics.pages import Page, Table, Text, Title, hint, words_of
from ...mechanics.prose import listed
from ..kernel import blocking, delivery, faults, people
from ..kernel.people import Character
from . import letters, zones

CATEGORY, NEW, READ = "mail", "new", "-"
AN_HOUR = 60
"""Copies that one player can send."""
UNREAD_LIMIT = 500


def send(actor: Character, readers: Sequence[Character], subject: str, text: str, known_as: str = "") -> Page:
    """`known_as` names the one reader of a reply, who may have been masked."""
    subject, text = letters.checked(actor, subject, text, "mail Bob=Subject/Message")
    letters.require_pace(actor, CATEGORY, len(readers), AN_HOUR, "letters")
    for reader in readers:
        blocking.require_heard(actor, reader, known_as)
        if unread(reader).count() >= UNREAD_LIMIT:
            raise Refusal(
                f"{known_as or people.name_of(reader)} has {UNREAD_LIMIT} unread letters, so nothing was sent."
            )
    with transaction.atomic():
        for reader in readers:
            letters.store(actor, reader, subject, text, (NEW, CATEGORY), known_as)
            news = f"You have mail from {people.name_of(actor)}: {subject}. 'mail {_all(reader).count()}' reads it."
            faults.after_commit(partial(delivery.say, reader, news, "prompt"))
    return [Text(f"Sent to {known_as or listed(map(people.name_of, readers))}: {subject}", "good")]


def reply(actor: Character, number: int, text: str) -> Page:
    letter = _numbered(actor, number)
    if (sender := letters.author(letter)) is None:
        raise Refusal("Whoever sent that has left the game.")
    subject = f"Re: {(letter.header or '').removeprefix('Re: ')}"[: letters.SUBJECT_LIMIT]
    return send(actor, [sender], subject, text, letters.author_name(letter))


def forward(actor: Character, number: int, readers: Sequence[Character]) -> Page:
    letter = _numbered(actor, number)
    return send(actor, readers, f"Fwd: {letter.header}"[: letters.SUBJECT_LIMIT], letter.message)


def show_list(actor: Character, page: int = 1) -> Page:
    found, more = letters.page_of(_all(actor), _kept(actor), page)
    new = set(unread(actor).values_list("pk", flat=True))
    rows = [
        (
            str(number),
            "new" * (each.pk in new),
            letters.author_name(each),
            zones.day(actor, each.date_created),
            each.header or "",
        )
        for number, each in found
    ]
    if not rows:
        return [Text("You have no mail."), hint("mail <names>=<subject>/<message> sends some.")]
    advice = hint("mail <number> reads one." + f" mail/list {page + 1} has older ones." * more)
    return [Title("Mail", f"{len(new)} unread"), Table(rows, ("No.", "", "From", "Sent", "Subject")), advice]


def show_sent(actor: Character, page: int = 1) -> Page:
    sent = Msg.objects.filter(db_sender_objects=actor.id, db_tags__db_category=CATEGORY).distinct()
    found, more = letters.page_of(sent, sent, page)
    rows = [(letters.reader_name(each), zones.day(actor, each.date_created), each.header or "") for _, each in found]
    older = [hint(f"mail/sent {page + 1} has older ones.")] * more
    return (
        [Title("Sent mail"), Table(rows, ("To", "Sent", "Subject")), *older] if rows else [Text("You have sent none.")]
    )


def read(actor: Character, number: int | None) -> Page:
    """With no number, the oldest that is unread."""
    if number is None:
        if (oldest := unread(actor).order_by("pk").first()) is None:
            raise Refusal("You have no unread mail. 'mail' lists it all.")
        number = letters.numbers(_all(actor))[oldest.pk]
    letter = _numbered(actor, number)
    letter.tags.add(READ, category=CATEGORY)
    letter.tags.remove(NEW, category=CATEGORY)
    return [
        Title(letter.header or "No subject", f"mail {number}"),
        Text(f"From {letters.author_name(letter)}, {zones.moment(actor, letter.date_created)}.", "quiet"),
        words_of(letter.message),
        hint(f"mail/reply {number}=<message>, or mail/delete {number}"),
    ]


def delete(actor: Character, number: int) -> Page:
    letter = _numbered(actor, number)
    letter.db_hide_from_objects.add(actor.id)
    return [Text(f"Deleted mail {number}: {letter.header}. mail/undelete {number} brings it back.")]


def undelete(actor: Character, number: int) -> Page:
    if (letter := letters.by_number(_all(actor), _all(actor).filter(db_hide_from_objects=actor.id), number)) is None:
        raise Refusal(f"You have no deleted mail {number}.")
    letter.db_hide_from_objects.remove(actor.id)
    return [Text(f"Mail {number} is back: {letter.header}")]


def unread(reader: Character) -> Any:
    return _kept(reader).filter(db_tags__db_key=NEW, db_tags__db_category=CATEGORY)


def _all(reader: Character) -> Any:
    tagged = Msg.objects.filter(db_receivers_objects=reader.id, db_tags__db_category=CATEGORY)
    return Msg.objects.filter(pk__in=tagged.values("pk"))


def _kept(reader: Character) -> Any:
    return _all(reader).exclude(db_hide_from_objects=reader.id)


def _numbered(reader: Character, number: int) -> Any:
    if (letter := letters.by_number(_all(reader), _kept(reader), number)) is None:
        raise Refusal(f"You have no mail {number}. 'mail' lists yours.")
    return letter
