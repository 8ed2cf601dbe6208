"""Evennia calls these for our client: its numbered lines, and its panels. No other client is sent any."""

from typing import Any

from django.conf import settings
from evennia.utils import logger
from twisted.internet import reactor

from ...world.mechanics.errors import Refusal
from ...world.services.kernel import command_names, guises, people, stirring
from . import panels, rendering

_GATHER = 0.1
"""Seconds over which requests are answered as one."""
_CHOICE_LIMIT = 300


def changeling_line(session: Any, number: Any = None, line: Any = None, *args: Any, **kwargs: Any) -> None:
    """It is acknowledged first, since it may be `quit`. One that is sent again is not run again."""
    if type(number) is not int or not isinstance(line, str):
        return
    is_new, session.ndb.changeling_line = number != session.ndb.changeling_line, number
    session.data_out(changeling_heard=((number,), {}))
    if is_new and 0 < settings.MAX_CHAR_LIMIT < len(line):
        session.msg(f"That line is over this game's limit of {settings.MAX_CHAR_LIMIT:,} characters. Up recalls it.")
    elif is_new:
        session.data_in(text=([line], {}))


def changeling_panels(session: Any, *args: Any, **chosen: Any) -> None:
    """`chosen` is what is filled in on the panel of powers."""
    session.ndb.changeling_chosen = {
        key: people.MARKS.sub("", value[:_CHOICE_LIMIT]) for key, value in chosen.items() if isinstance(value, str)
    }
    _send_soon(session)


def _push(characters: set[int]) -> None:
    for character in filter(None, map(people.by_id, characters)):
        for session in character.sessions.all():
            if session.ndb.changeling_chosen is not None:
                _send_soon(session)


stirring.listeners.append(_push)


def _send_soon(session: Any) -> None:
    if not session.ndb.changeling_panels_asked:
        session.ndb.changeling_panels_asked = True
        reactor.callLater(_GATHER, _send, session)


def _send(session: Any) -> None:
    session.ndb.changeling_panels_asked = False
    try:
        session.msg(changeling_panels=_drawn_for(session, session.ndb.changeling_chosen), options={"raw": True})
    except Exception:  # noqa: BLE001 - the scrollback works without the panels
        logger.log_trace("The web client's panels failed.")


def _drawn_for(session: Any, chosen: dict[str, str] | None = None) -> dict[str, Any]:
    state = {"account": session.account.id if session.account else None, "html": ""}
    if not people.is_character(session.puppet):
        return state
    try:
        with guises.refusing_to(session.puppet):
            shown = guises.as_read_by(session.puppet, panels.of(session.puppet, chosen or {}))
    except Refusal as refusal:
        return {**state, "html": rendering.fragment("_answer", error=str(refusal))}
    html = rendering.fragment("_panels", panels=shown)
    return {**state, "html": command_names.in_html(html)}
