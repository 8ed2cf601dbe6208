"""A note of the database that the game last ran on, since a cron job or a shell may lack its environment."""

import contextlib
import json
import os
from pathlib import Path

from django.conf import settings
from django.db import connection

from ...mechanics.errors import Refusal
from .parcel import path_from

NOTE = "server/database.json"
FORMAT = 1


def database() -> str:
    """In words, without a password."""
    if connection.vendor == "sqlite":
        return f"SQLite {path_from(Path(settings.GAME_DIR), Path(connection.settings_dict['NAME']).absolute())}"
    given = connection.get_connection_params()
    place = ":".join(str(given[key]) for key in ("host", "port") if given.get(key)) or "this machine"
    return f"{connection.display_name} {connection.settings_dict['NAME']} on {place}"


def note() -> None:
    if not settings.TEST_ENVIRONMENT and _noted() != database():
        Path(settings.GAME_DIR, NOTE).write_text(json.dumps({"format": FORMAT, "database": database()}) + "\n")


def require_same() -> None:
    if (noted := _noted()) not in (None, database()):
        raise Refusal(
            f"This game last ran on {noted}, but here its settings lead to {database()}. Nothing was done.\n"
            "Put the right DATABASE_URL in server/conf/secret_settings.py, and no other in the environment. "
            f"If the game has truly moved, delete {NOTE}."
        )


def require_no_fallback() -> None:
    """A game may move. But SQLite, after a database server, is what a forgotten `DATABASE_URL` looks like."""
    if connection.vendor == "sqlite" and not (_noted() or "SQLite").startswith("SQLite"):
        require_same()


def unused_url() -> str | None:
    url = os.environ.get("DATABASE_URL") or getattr(settings, "DATABASE_URL", "")
    if not url or connection.vendor != "sqlite" or url.startswith("sqlite"):
        return None
    return (
        f"DATABASE_URL is set, but this game's DATABASES does not read it, so the game is on {database()}. "
        "To move, see docs/hosting.md#postgresql."
    )


def _noted() -> str | None:
    with contextlib.suppress(FileNotFoundError, ValueError, KeyError):
        return str(json.loads(Path(settings.GAME_DIR, NOTE).read_text())["database"])
    return None
