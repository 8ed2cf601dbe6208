"""Evennia calls this when our client asks for its panels. No other client asks, so no other is sent any."""

from typing import Any

from evennia.utils import logger
from twisted.internet import reactor

from ...world.mechanics.errors import Refusal
from ...world.services.kernel import command_names, guises, people
from . import panels, rendering

_GATHER = 0.1
"""Seconds over which requests are answered as one."""


def changeling_panels(session: Any, *args: Any, **kwargs: Any) -> None:
    if not session.ndb.changeling_panels_asked:
        session.ndb.changeling_panels_asked = True
        reactor.callLater(_GATHER, _send, session)


def _send(session: Any) -> None:
    session.ndb.changeling_panels_asked = False
    try:
        session.msg(changeling_panels=_drawn_for(session), options={"raw": True})
    except Exception:  # noqa: BLE001 - the scrollback works without the panels
        logger.log_trace("The web client's panels failed.")


def _drawn_for(session: Any) -> dict[str, Any]:
    state = {"account": session.account.id if session.account else None, "html": ""}
    if not people.is_character(session.puppet):
        return state
    try:
        with guises.refusing_to(session.puppet):
            shown = guises.as_read_by(session.puppet, panels.of(session.puppet))
    except Refusal as refusal:
        return {**state, "html": rendering.fragment("_answer", error=str(refusal))}
    html = rendering.fragment("_panels", panels=shown)
    return {**state, "html": command_names.in_html(html)}
