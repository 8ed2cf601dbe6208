"""When the database is locked, full or gone."""

import contextlib
import time
from collections.abc import Callable
from typing import Any

from django.db import Error, OperationalError, connection

NOT_SAVED = "The game's database is busy or full, so nothing was changed. Try again, and tell staff if it goes on."
Outage = Error

FIRST_WAIT_MS, LATER_WAIT_MS, IMPATIENT_SECONDS = 2000, 50, 30
_SET_WAIT = {"sqlite": "PRAGMA busy_timeout = {}", "postgresql": "SET lock_timeout = {}"}


def recover() -> None:
    """Drop a connection that has died, as when PostgreSQL restarts. The next query opens another."""
    if connection.connection is not None and not connection.in_atomic_block and not connection.is_usable():
        connection.close()


class Patience:
    """The whole game waits while its thread waits for a lock. Once one has outlasted it, it hardly waits again."""

    def __init__(self, soon: Callable[[Callable[[], None]], Any]) -> None:
        self.soon = soon
        self.until = 0.0
        self.in_force: tuple[Any, int] | None = None

    def __call__(self, execute: Callable[..., Any], *query: Any) -> Any:
        try:
            return execute(*query)
        except OperationalError as error:
            if "lock" in str(error):
                self.until = time.monotonic() + IMPATIENT_SECONDS
                # Not now, inside a transaction that has failed.
                self.soon(self.adjust)
            raise

    def adjust(self) -> None:
        wait = LATER_WAIT_MS if time.monotonic() < self.until else FIRST_WAIT_MS
        if connection.vendor in _SET_WAIT and self.in_force != (connection.connection, wait):
            with contextlib.suppress(Error), connection.cursor() as cursor:
                cursor.execute(_SET_WAIT[connection.vendor].format(wait))
                self.in_force = (connection.connection, wait)
