"""Running a command of the launcher inside a game folder, with its settings and database."""

import contextlib
import os
import sys
import traceback
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError

from ...world.mechanics.errors import Refusal
from . import folder
from .errors import LaunchError


def load_settings() -> None:
    try:
        settings.INSTALLED_APPS  # noqa: B018 - reading one loads the file
    except ImproperlyConfigured:
        raise
    except Exception as error:  # noqa: BLE001 - the owner's file can raise anything
        frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename.startswith(os.getcwd())]
        place = f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else "The settings file"
        raise LaunchError(f"{place}: {type(error).__name__}: {error}") from None
    if "evennia_changeling.world" not in settings.INSTALLED_APPS:
        raise LaunchError('This game lacks the rules. In its settings: INSTALLED_APPS += ["evennia_changeling.world"]')
    if "postgresql" in settings.DATABASES["default"]["ENGINE"] and not any(map(find_spec, ("psycopg", "psycopg2"))):
        raise LaunchError("PostgreSQL needs its driver. Install it with: pip install 'psycopg[binary]'")
    Path(settings.LOG_DIR).mkdir(parents=True, exist_ok=True)
    django.setup()


@contextlib.contextmanager
def in_plain_words() -> Iterator[None]:
    try:
        yield
    except (Refusal, ImproperlyConfigured, CommandError) as error:
        raise LaunchError(str(error)) from None
    except django.db.Error as error:
        cause = " ".join(str(error).split())
        is_damaged = "not a database" in cause or "malformed" in cause
        cure = ". Put a backup in its place with: changeling restore FILE" if is_damaged else ""
        raise LaunchError(f"The database {database_name()} cannot be used: {cause}{cure}") from None


@contextlib.contextmanager
def entered(game: Path, *, may_move: bool = False) -> Iterator[None]:
    if not folder.is_game(game):
        raise LaunchError(f"{game} is not a game folder. Name the game with --dir.")
    os.chdir(game)
    sys.path.insert(0, str(game))
    os.environ["DJANGO_SETTINGS_MODULE"] = "server.conf.settings"
    with folder.kept_for_its_owner(game), in_plain_words():
        load_settings()
        from ...world.services.backups import last_used

        try:
            last_used.require_no_fallback() if may_move else last_used.require_same()
            yield
        finally:
            django.db.connections.close_all()


def database_name() -> str:
    return str(settings.DATABASES["default"]["NAME"])


def has_unapplied_migrations() -> bool:
    from django.db.migrations.executor import MigrationExecutor

    executor = MigrationExecutor(django.db.connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


@contextlib.contextmanager
def holding_still(game: Path) -> Iterator[bool]:
    """Gives whether the game is stopped. If so, `changeling serve` cannot start it meanwhile."""
    with folder.locking(game) as is_free:
        yield is_free and not any(_is_alive(game / f"server/{name}.pid") for name in ("server", "portal"))


def is_served(game: Path) -> bool:
    with folder.locking(game) as is_free:
        return not is_free


def _is_alive(pid_file: Path) -> bool:
    """`evennia start` leaves these."""
    try:
        os.kill(int(pid_file.read_text()), 0)
    except PermissionError:
        return True
    except (OSError, ValueError):
        return False
    return True


def wake_evennia() -> None:
    import evennia

    if has_unapplied_migrations():
        raise LaunchError("The database is not ready. Start the game once with changeling serve, or: evennia migrate")
    evennia._init()


def is_ready_game() -> bool:
    return "evennia_changeling.game.settings" in sys.modules
