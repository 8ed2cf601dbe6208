"""Naming a database by URL. A game's settings take it with `import *`."""

import os
import sys
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from evennia import settings_default as _evennia

__all__ = ["DATABASES", "databases"]  # noqa: F822 - see __getattr__

LOCK_SECONDS = 5
_OPTIONS: dict[str, dict[str, Any]] = {
    "django.db.backends.sqlite3": {},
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


def __getattr__(name: str) -> dict[str, Any]:
    """`DATABASES` is worked out for the file that imports it, so that one which has named its own keeps that."""
    if name != "DATABASES":
        raise AttributeError(name)
    theirs: dict[str, Any] = sys._getframe(1).f_globals.get(name) or _evennia.DATABASES
    stock = os.path.join(_evennia.GAME_DIR, "server", "evennia.db3")
    return {**theirs, **databases()} if str(theirs["default"].get("NAME")) == stock else theirs
