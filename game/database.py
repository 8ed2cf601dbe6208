"""A database that keeps what it has acknowledged. A game's settings take it with `import *`."""

import os
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from evennia import settings_default as _evennia

__all__ = ["DATABASES", "SQLITE3_PRAGMAS", "databases"]

LOCK_SECONDS = 5
_OPTIONS: dict[str, dict[str, Any]] = {
    "django.db.backends.sqlite3": {
        "transaction_mode": "IMMEDIATE",
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        "timeout": LOCK_SECONDS,
    },
    "django.db.backends.postgresql": {"connect_timeout": LOCK_SECONDS, "options": f"-c lock_timeout={LOCK_SECONDS}s"},
}


def databases(url: str = "") -> dict[str, Any]:
    """The environment's `DATABASE_URL`, or else this one, or else SQLite in the game folder."""
    url = (os.environ.get("DATABASE_URL") or url).strip()
    try:
        found: dict[str, Any] = dict(dj_database_url.parse(url)) if url else _evennia.DATABASES["default"]
    except (ValueError, KeyError):
        found = {}
    if found.get("ENGINE") not in _OPTIONS or not found.get("NAME"):
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://user:password@host:5432/name, with signs in the password "
            "written as in a URL (%40 for @). Unset it to use SQLite."
        )
    options = _OPTIONS[found["ENGINE"]] | found.get("OPTIONS", {})
    # The web's threads keep their connections from one request to the next.
    return {"default": {**found, "OPTIONS": options, "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}}


DATABASES = databases()
# Evennia's own pragmas turn syncing off, and reach only the first connection.
SQLITE3_PRAGMAS = ()


def _close_connections() -> None:
    from django.db import connections

    connections.close_all()


# `evennia start` on 5.0.1 forks with the database open, which loses WAL commits.
os.register_at_fork(before=_close_connections)
