"""When the database is locked, full or gone."""

from django.db import Error, connection

NOT_SAVED = "The game's database is busy or full, so nothing was changed. Try again, and tell staff if it goes on."
Outage = Error


def recover() -> None:
    """Drop a connection that has died, as when PostgreSQL restarts. The next query opens another."""
    if connection.connection is not None and not connection.in_atomic_block and not connection.is_usable():
        connection.close()
