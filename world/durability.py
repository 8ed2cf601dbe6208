"""Making the game's own database keep what it has acknowledged. Nothing here outlasts the app, or picks a database."""

import os

from django.conf import settings
from django.db import connection, connections
from evennia import settings_default

# EXTRA, because a rollback journal commits by being deleted, which FULL does not sync.
_SYNCED = "PRAGMA synchronous=EXTRA"


def harden() -> None:
    """Evennia's defaults give way. What the owner has set stands, and doctor weighs it."""
    # `evennia start` on 5.0.1 forks with the database open, which loses WAL commits.
    os.register_at_fork(before=connections.close_all)
    if connection.vendor != "sqlite" or connection.is_in_memory_db():
        return
    stock, given = tuple(settings_default.SQLITE3_PRAGMAS), tuple(settings.SQLITE3_PRAGMAS)
    if given[: len(stock)] == stock:
        settings.SQLITE3_PRAGMAS = (*(each for each in stock if "synchronous" not in each), *given[len(stock) :])
    options = connection.settings_dict["OPTIONS"]
    options.setdefault("transaction_mode", "IMMEDIATE")
    options["init_command"] = f"{_SYNCED}; {options.get('init_command', '')}"
    connection.close()
