"""Keeping forgeries of the ledger's lines off the screen, whichever command they came through."""

import unicodedata
from typing import Any

from django.conf import settings
from evennia.utils.ansi import strip_ansi
from evennia.utils.utils import class_from_module

from ..world.display.screen import FORGED_STAMP
from ..world.services.kernel.delivery import MESSAGE_TYPE

_PLAYERS_WORDS = ("say", "pose", "whisper", "emote", "look", "channel", "page")
_typing: list[Any] = []


def without_forgery(text: str) -> str:
    """Text with a stamp in it loses the stamp's bracket, its own line, and the markup that could have disguised it."""
    if "#" not in text and "\uff03" not in text:
        return text
    plain = text
    while (stripped := strip_ansi(plain)) != plain:
        plain = stripped
    plain = "".join(letter for letter in plain if unicodedata.category(letter) not in ("Cf", "Mn"))
    if not FORGED_STAMP.search(plain):
        return text
    first, *rest = FORGED_STAMP.split(plain.replace("|", "\u00a6"))
    for part in rest:
        first = f"{first.rstrip()}{' ' * (first != first.rstrip())}({part}"
    return first


def guarded(output: dict[str, Any]) -> dict[str, Any]:
    text = output.get("text")
    if isinstance(text, str):
        return {**output, "text": without_forgery(text)}
    if isinstance(text, tuple) and text and text[-1] != {"type": MESSAGE_TYPE}:
        return {**output, "text": (without_forgery(str(text[0])), *text[1:])}
    return output


def guard_what_players_cause(sessions: Any) -> None:
    """A host's own output may have a use for `[#12]`, so this reads only speech, looks, and others' commands."""
    data_in, data_out = sessions.data_in, sessions.data_out

    def noting_who_types(self: Any, **kwargs: Any) -> None:
        _typing.append(self)
        try:
            data_in(self, **kwargs)
        finally:
            _typing.pop()

    def guarding(self: Any, **kwargs: Any) -> None:
        text = kwargs.get("text")
        details = text[-1] if isinstance(text, tuple) and text and isinstance(text[-1], dict) else {}
        is_suspect = details.get("type") in _PLAYERS_WORDS or (_typing and _typing[-1] is not self)
        data_out(self, **(guarded(kwargs) if is_suspect else kwargs))

    sessions.data_in, sessions.data_out = noting_who_types, guarding


def at_server_start() -> None:
    sessions = class_from_module(settings.SERVER_SESSION_CLASS)
    if not getattr(sessions, "guards_all_output", False):
        guard_what_players_cause(sessions)
