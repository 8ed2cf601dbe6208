"""`changeling doctor`: settings that put a game at risk, and stored state that disagrees with the ledger."""

from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from django.db import connection

from ...world.mechanics.prose import counted
from . import folder, inside
from .errors import LaunchError

SHOWN = 50
LOW_LATENCY = "evennia_changeling.game.link.PortalLink"


def doctor(game: Path) -> None:
    with inside.entered(game):
        warnings = [*_exposure(game), *_durability(game), *_play()]
        faults = list(_faults())
        warnings += [] if faults else _clashes()
        for warning in warnings:
            print(f"Warning: {warning}")
    for fault in faults[:SHOWN]:
        print(f"Fault: {fault}")
    if faults:
        raise LaunchError(f"{counted(len(faults), 'fault')}. Take a backup before you mend or restore anything.")
    print(f"Every sheet agrees with the ledger. {counted(len(warnings), 'warning')}.")


def _exposure(game: Path) -> Iterator[str]:
    from evennia import settings_default

    if settings.DEBUG:
        yield "DEBUG is on, which shows visitors your code and settings. Set DEBUG = False."
    if settings.IN_GAME_ERRORS:
        yield "IN_GAME_ERRORS is on, which shows players tracebacks. Set IN_GAME_ERRORS = False."
    if settings.SECRET_KEY == settings_default.SECRET_KEY or len(settings.SECRET_KEY) < 32:
        yield f"SECRET_KEY can be guessed, and with it logins and proofs. Set a long random one in {folder.SECRETS}."
    for path in (game / folder.SECRETS, Path(inside.database_name())):
        if path.is_file() and path.stat().st_mode & 0o077:
            yield f"Other users of this machine can read {path}. Run: chmod 600 {path}"
    if set(settings.WEBSERVER_INTERFACES) - {"127.0.0.1", "::1", "localhost"} and settings.WEBSERVER_ENABLED:
        yield "The site is open to other machines without TLS, so passwords cross in the clear. See docs/hosting.md."


def _durability(game: Path) -> Iterator[str]:
    from ...world.services.backups import last_used

    if warning := last_used.unused_url():
        yield warning
    if connection.vendor != "sqlite":
        return
    options = settings.DATABASES["default"]["OPTIONS"]
    pragmas = "".join([*settings.SQLITE3_PRAGMAS, options["init_command"]]).lower().replace(" ", "")
    if any(f"synchronous={level}" in pragmas for level in ("off", "0", "normal", "1")):
        yield "Your settings turn SQLite's synchronous down, so a power cut can lose play. Take that pragma out."
    if str(options["transaction_mode"]).upper() not in ("IMMEDIATE", "EXCLUSIVE"):
        yield "SQLite's transaction_mode is not IMMEDIATE, so web requests can make commands fail. Take it out."
    if not inside.is_ready_game() and not inside.is_served(game) and _pragma("journal_mode") == "wal":
        yield "SQLite is in WAL mode, in which Evennia 5 alone loses writes. changeling uninstall turns it off."


def _play() -> Iterator[str]:
    if getattr(settings, "CHANGELING_DICE", None):
        yield "CHANGELING_DICE replaces the secure dice. Remove it, unless this is a test."
    if settings.AMP_SERVER_PROTOCOL_CLASS != LOW_LATENCY:
        yield f'Each command waits some 40 ms inside Evennia. Set AMP_SERVER_PROTOCOL_CLASS = "{LOW_LATENCY}"'


def _clashes() -> list[str]:
    if not connection.introspection.table_names():
        return []
    from .. import clashes

    return clashes.found()


def _faults() -> Iterator[str]:
    import evennia

    is_sqlite = connection.vendor == "sqlite"
    if not connection.introspection.table_names():
        print("There is no database yet. The first start makes it.")
    elif is_sqlite and (verdict := _pragma("integrity_check(1)")) != "ok":
        yield f"The database file is damaged ({' '.join(verdict.split())}). Restore a backup."
    elif inside.has_unapplied_migrations():
        yield "The database needs migrating. changeling serve does that, and so does: evennia migrate"
    else:
        evennia._init()
        from ...world.services.characters import data_in_use
        from ...world.services.ledger import audit

        yield from audit.disagreements()
        yield from (f"{loss.words} {data_in_use.CURE}" for loss in data_in_use.losses())


def _pragma(name: str) -> str:
    with connection.cursor() as cursor:
        return str(cursor.execute(f"PRAGMA {name}").fetchone()[0])
