"""Errors that no player is waiting on still reach Evennia's log."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

from django.db import transaction
from evennia.utils import logger


def after_commit(callback: Callable[[], Any]) -> None:
    """Its failure neither skips the others nor passes for the action's. Django's `robust` fails on a partial."""
    transaction.on_commit(partial(logging_errors, callback))


def logging_errors(callback: Callable[[], Any]) -> None:
    try:
        callback()
    except Exception:  # noqa: BLE001 - what went before stands, whatever this was
        logger.log_trace("This failed, and the game goes on without it.")


class _ToEvennia(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        logger.log_err(self.format(record))


_HANDLER = _ToEvennia(logging.ERROR)


def log_djangos() -> None:
    """Without DEBUG, Django only mails them."""
    for name in ("django.request", "django.db.backends.base"):
        logging.getLogger(name).addHandler(_HANDLER)
