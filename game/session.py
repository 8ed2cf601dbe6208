"""Keeping forgeries of the ledger's lines off every screen, whichever command they came through."""

import re
import unicodedata
from typing import Any

from evennia.server.serversession import ServerSession
from evennia.utils.ansi import strip_ansi

from ..world.display.screen import FORGED_STAMP
from ..world.services.delivery import MESSAGE_TYPE

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def without_forgery(text: str) -> str:
    """Text with a stamp in it loses the stamp's bracket, and the markup that could have disguised it."""
    if "#" not in text and "\uff03" not in text:
        return text
    plain = text
    while (stripped := strip_ansi(plain)) != plain:
        plain = stripped
    plain = "".join(letter for letter in plain if unicodedata.category(letter) not in ("Cf", "Mn"))
    return FORGED_STAMP.sub("(", plain).replace("|", "\u00a6") if FORGED_STAMP.search(plain) else text


class GuardedSession(ServerSession):
    @property
    def ends_with_password(self) -> bool:
        return bool(self.ndb.changeling_password != self.account.password)

    def data_in(self, **kwargs: Any) -> None:
        if "text" in kwargs:
            args, options = kwargs["text"]
            kwargs["text"] = (
                [_CONTROL.sub("", arg) if isinstance(arg, str) else arg for arg in args],
                options,
            )
        super().data_in(**kwargs)

    def data_out(self, **kwargs: Any) -> None:
        text = kwargs.get("text")
        if isinstance(text, str):
            kwargs["text"] = without_forgery(text)
        elif isinstance(text, tuple) and text and text[-1] != {"type": MESSAGE_TYPE}:
            kwargs["text"] = (without_forgery(str(text[0])), *text[1:])
        super().data_out(**kwargs)
