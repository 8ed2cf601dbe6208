"""Links that show a ledger entry to anyone who holds them, as `ledger/show` does in the game."""

from django.core import signing

from ..mechanics.errors import Unknown
from ..models import Entry
from . import ledger
from .people import Character
from .telling import Passage, body_of, passage_with

FORMAT = 1


def issue(actor: Character, number: int) -> str:
    """The key names the events to show, and is good for this entry alone."""
    entry, events = ledger.showable(actor, number)
    shown = [at for at, event in enumerate(body_of(entry).events) if event in events]
    return str(_signer(entry).sign_object([FORMAT, shown], compress=True))


def redeem(number: int, key: str) -> Passage:
    refusal = Unknown("That link proves nothing. Check that all of it was copied.")
    entry = Entry.objects.filter(pk=number).first()
    if entry is None:
        raise refusal
    try:
        _, shown = _signer(entry).unsign_object(key)
    except signing.BadSignature:
        raise refusal from None
    events = body_of(entry).events
    return passage_with(entry, [events[at] for at in shown])


def _signer(entry: Entry) -> signing.Signer:
    # After a restore the number can belong to another entry, but not the moment too.
    return signing.Signer(salt=f"changeling.proof.{entry.pk}.{entry.at.timestamp()}", sep="~")
