"""Vitals and rolls, for clients that speak GMCP. Other web clients get none, since Evennia's own would print them."""

from collections.abc import Sequence
from typing import Any

import evennia

from . import guises, sheet_store, vitals
from .people import Character, is_character
from .stored_events import Told

_AS_IT_IS = {"raw": True}


def send_vitals(character: Character, *, if_changed: bool = False) -> None:
    if sessions := _listening(character):
        sheet = sheet_store.read(character)
        now = {**vitals.figures(sheet), "conditions": [condition.title for condition in sheet.conditions]}
        for session in sessions:
            if not if_changed or session.ndb.changeling_vitals != now:
                session.ndb.changeling_vitals = now
                session.msg(char_vitals=guises.as_read_by(character, now), options=_AS_IT_IS)


def send_rolls(character: Character, number: int, events: Sequence[Told]) -> None:
    for session in _listening(character):
        for roll in guises.as_read_by(character, vitals.rolls_in(events)):
            session.msg(changeling_roll={"entry": number, **roll}, options=_AS_IT_IS)


def greet_latecomers() -> None:
    """A client may agree to GMCP only after it has logged in."""
    for session in evennia.SESSION_HANDLER.get_sessions():
        if _speaks_gmcp(session) and session.ndb.changeling_vitals is None and is_character(session.puppet):
            send_vitals(session.puppet, if_changed=True)


def _listening(character: Character) -> list[Any]:
    return list(filter(_speaks_gmcp, character.sessions.all()))


def _speaks_gmcp(session: Any) -> bool:
    return bool(session.protocol_flags.get("OOB" if session.protocol_key.startswith("telnet") else "GMCP"))
