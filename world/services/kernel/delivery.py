"""Sending pages to people, drawn for each of their clients."""

import time
from typing import Any

import evennia
from django.conf import settings

from ...display.render import render
from ...display.screen import Screen
from ...mechanics.events import Tone
from ...mechanics.pages import Page, Text
from . import command_names, guises
from .people import Character

MESSAGE_TYPE = "changeling"
CROWDED_SECONDS = 0.02
_last_hurried = (0, 0.0)


def screen_of(session: Any) -> Screen:
    flags = session.protocol_flags if session else {}
    width = flags.get("SCREENWIDTH", {}).get(0) or settings.CLIENT_DEFAULT_WIDTH
    extra = tuple(code for code, _ in settings.COLOR_ANSI_EXTRA_MAP if len(code) > 1 and not code.startswith("|"))
    return Screen(width, bool(flags.get("SCREENREADER")), extra)


class Drawing:
    """A page, drawn once for each kind of screen that it is shown on."""

    def __init__(self, page: Page) -> None:
        self.page = command_names.in_page(page)
        self._has_no_marks = False
        self._markup: dict[Screen, str] = {}

    def show(self, character: Character, session: Any = None) -> None:
        page = self.page if self._has_no_marks else guises.as_read_by(character, self.page)
        self._has_no_marks = page is self.page
        drawn = self._markup if page is self.page else {}
        for each in [session] if session else character.sessions.all() or [None]:
            if (screen := screen_of(each)) not in drawn:
                drawn[screen] = render(page, screen)
            send(character, drawn[screen], each)


def show(character: Character, page: Page, session: Any = None) -> None:
    Drawing(page).show(character, session)


def say(character: Character, words: str, tone: Tone = "plain", session: Any = None) -> None:
    show(character, [Text(words, tone)], session)


def send_verbatim(character: Character, text: str, session: Any = None) -> None:
    """For text to copy, whose indents matter."""
    screen, text = screen_of(session), guises.as_read_by(character, text)
    lines = [" " * (len(line) - len(line.lstrip(" "))) + screen.safe(line) for line in text.splitlines()]
    send(character, "\n".join(lines), session)


def send(character: Character, markup: str, session: Any = None) -> None:
    character.msg(text=(inert(markup), {"type": MESSAGE_TYPE}), session=session)


def inert(markup: str) -> str:
    """For a game that runs $functions in all that it sends."""
    if settings.FUNCPARSER_PARSE_OUTGOING_MESSAGES_ENABLED:
        return markup.replace("\\", "\\\\").replace("$", "\\$")
    return markup


def hurry(after: int) -> None:
    """Pass what has been sent to the Portal now, so that it works on that while the rest is drawn."""
    global _last_hurried
    (who, when), _last_hurried = _last_hurried, (after, time.monotonic())
    # In a crowd, waking the Portal twice for each command costs more than it gains.
    if who != after and time.monotonic() - when < CROWDED_SECONDS:
        return
    link = getattr(evennia.EVENNIA_SERVER_SERVICE, "amp_protocol", None)
    if link is not None and link.transport.connected:
        link.transport.doWrite()
