"""Evennia's `login` message, for clients that send one, under the same limits as `connect`."""

from typing import Any

from evennia.server import inputfuncs

from .login import is_welcome


def login(session: Any, *args: Any, **kwargs: Any) -> None:
    if is_welcome(session, str(kwargs.get("name", ""))):
        inputfuncs.login(session, *args, **kwargs)
