"""Vitals and rolls, for telnet clients that speak GMCP. Web clients get none, since Evennia's own would print them."""

from collections.abc import Sequence
from typing import Any

from . import sheet_store, vitals
from .people import Character
from .telling import Told

_AS_IT_IS = {"raw": True}


def send_vitals(character: Character, *, if_changed: bool = False) -> None:
    if sessions := _listening(character):
        sheet = sheet_store.read(character)
        now = {**vitals.figures(sheet), "conditions": [condition.title for condition in sheet.conditions]}
        for session in sessions:
            if not if_changed or session.ndb.changeling_vitals != now:
                session.ndb.changeling_vitals = now
                session.msg(char_vitals=now, options=_AS_IT_IS)


def send_rolls(character: Character, number: int, events: Sequence[Told]) -> None:
    for session in _listening(character):
        for roll in vitals.rolls_in(events):
            session.msg(changeling_roll={"entry": number, **roll}, options=_AS_IT_IS)


def _listening(character: Character) -> list[Any]:
    sessions = character.sessions.all()
    return [each for each in sessions if each.protocol_flags.get("OOB") and each.protocol_key.startswith("telnet")]
