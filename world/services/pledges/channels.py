"""A fellowship's channel. It is one of Evennia's, kept in line with who is a member."""

from typing import Any

from evennia.comms.models import ChannelDB
from evennia.utils.create import create_channel

from ...display.speech import markup
from ...mechanics.errors import Refusal
from ...mechanics.writing import plain, require_fit
from ..kernel import delivery, people
from ..kernel.people import Character
from .record import Pledge

CATEGORY = "changeling pledge"


def exists(name: str) -> bool:
    return bool(ChannelDB.objects.filter(db_key__iexact=name).exists())


def follow(pledge: Pledge) -> Any:
    channel = ChannelDB.objects.filter(db_tags__db_key=str(pledge.id), db_tags__db_category=CATEGORY).first()
    if not (pledge.open and pledge.sworn_at):
        return channel and channel.delete() and None
    if channel is None:
        channel = create_channel(pledge.name, desc=f"For {pledge.title}.", tags=[(str(pledge.id), CATEGORY)])
        # Or else a later one of the same name would have this one's history.
        channel.attributes.add("log_file", f"channel_pledge_{pledge.id}.log")
    accounts = {each for each in (people.account_of(people.by_id(id)) for id in pledge.living()) if each}
    allowed = " or ".join(["perm(Admin)", *(f"pid({each.id})" for each in sorted(accounts, key=lambda each: each.id))])
    channel.locks.replace(f"control:perm(Admin);listen:{allowed};send:{allowed}")
    # Not `connect`, which would make its name a command.
    listening = set(channel.subscriptions.all())
    channel.subscriptions.remove([each for each in listening - accounts if not channel.access(each, "listen")])
    channel.subscriptions.add(list(accounts - listening))
    return channel


def say(pledge: Pledge, speaker: Character, text: str) -> None:
    require_fit(text, "message")
    if not plain(text).strip():
        raise Refusal(f"Give the words too: {pledge.terms.form}/say <text>")
    follow(pledge).msg(delivery.inert(markup(text, delivery.screen_of(None), quoted=True)), senders=[speaker])
