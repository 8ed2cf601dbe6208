"""Links that show a ledger entry to anyone who holds them, as `ledger/show` does in the game."""

from django.core import signing

from ...mechanics.errors import Unknown
from ...mechanics.pages import Page, Text
from ...models import Entry, ProofWithdrawal
from ..kernel import guises
from ..kernel.access import Standing
from ..kernel.people import Character
from ..kernel.stored_events import Passage, body_of, passage_with
from . import ledger

FORMAT = 2


def issue(actor: Character, number: int) -> str:
    """The key names the events to show and who can withdraw it, and is good for this entry alone."""
    entry, events = ledger.showable(actor, number)
    body = body_of(entry)
    shown = [at for at, event in enumerate(body.events) if event in events]
    owners = sorted({actor.id, *body.subjects}) if len(body.subjects) == 1 else [actor.id]
    return str(_signer(entry).sign_object([FORMAT, shown, owners, len(_withdrawals(entry))], compress=True))


def withdraw(actor: Character, number: int) -> Page:
    """The actor's own links to the entry; or, for staff, everyone's."""
    staff = Standing(actor).staff
    entry, _ = ledger.readable(actor, number) if staff else ledger.showable(actor, number)
    ProofWithdrawal.objects.create(entry=entry, character=None if staff else actor.id)
    links = "Every link" if staff else "Each link of yours"
    return [Text(f"{links} to entry #{number} is withdrawn. Its page on the web offers a new one.", "good")]


def redeem(number: int, key: str) -> Passage:
    refusal = Unknown("That link proves nothing. Check that all of it was copied.")
    entry = Entry.objects.filter(pk=number).first()
    if entry is None:
        raise refusal
    try:
        version, shown, *terms = _signer(entry).unsign_object(key)
    except signing.BadSignature:
        raise refusal from None
    body = body_of(entry)
    owners, earlier = ([*body.subjects, entry.actor], 0) if version == 1 else terms
    if any(whose is None or whose in owners for whose in _withdrawals(entry)[earlier:]):
        raise Unknown("That link has been withdrawn. Ask whoever sent it for a new one.")
    return guises.as_read_by(None, passage_with(entry, [body.events[at] for at in shown]))


def _withdrawals(entry: Entry) -> list[int | None]:
    return list(ProofWithdrawal.objects.filter(entry=entry).order_by("pk").values_list("character", flat=True))


def _signer(entry: Entry) -> signing.Signer:
    # After a restore the number can belong to another entry, but not the moment too.
    return signing.Signer(salt=f"changeling.proof.{entry.pk}.{entry.at.timestamp()}", sep="~")
