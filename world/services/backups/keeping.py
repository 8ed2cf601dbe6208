"""Taking a backup, and putting one back."""

import os
import pkgutil
import sys
import tempfile
import time
from pathlib import Path
from types import ModuleType
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from ...mechanics.errors import Refusal
from . import belongings, last_used, parcel, postgres, sqlite, to_postgres

WITHOUT_BACKUP = "CHANGELING_MIGRATE_WITHOUT_BACKUP"
_ENGINES = {"sqlite": sqlite, "postgresql": postgres}


def folder() -> Path:
    path = Path(settings.GAME_DIR, "server/backups")
    path.mkdir(mode=0o700, exist_ok=True)
    return path


def dated(parent: Path, stem: str) -> Path:
    base = f"{stem}-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}"
    names = (parent / f"{base}{f'-{count}' * (count > 1)}{_engine().SUFFIX}" for count in range(1, 1000))
    return next(name for name in names if not name.exists())


def take(target: Path) -> list[str]:
    """The file appears whole and checked, or not at all, and replaces nothing but another backup. Returns warnings."""
    if not target.parent.is_dir():
        raise Refusal(f"There is no folder {target.parent}. Create it, or choose another place.")
    is_taken = target.exists() and (not target.is_file() or target.stat().st_size)
    is_backup = target.is_file() and any(engine.is_backup(target) for engine in _ENGINES.values())
    if sqlite.is_live(target) or (is_taken and not is_backup):
        raise Refusal(f"{target} is already there, and is not a backup. Choose another name.")
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as scratch:
        copy = Path(scratch, "copy")
        copy.touch(0o600)
        _engine().dump(copy)
        warnings = parcel.attach(
            copy, belongings.game_folder(), belongings.files(), belongings.data_files(), belongings.house_rules()
        )
        try:
            parcel.verified(copy)
            _require_a_game(copy, _engine().unpack(copy, Path(scratch, "checked")))
        except Refusal as refusal:
            cause = str(refusal).replace(str(copy), f"The copy of {last_used.database()}")
            raise Refusal(f"No backup was taken. {cause}") from None
        sqlite.move_durably(copy, target)
    return warnings


def restore(source: Path, *, database_only: bool = False) -> list[str]:
    """The game must be stopped. Returns what its owner should know."""
    with source.open("rb") as file:
        start = file.read(16)
    written_by = next((engine for engine in _ENGINES.values() if start.startswith(engine.SIGNATURE)), None)
    if written_by is None:
        raise Refusal(f"{source} is not a backup, so nothing was changed. A file of sheets needs: changeling import")
    if written_by is postgres and _engine() is sqlite:
        raise Refusal(f"{source} is from PostgreSQL, and this game is on SQLite. Set DATABASE_URL first.")
    with tempfile.TemporaryDirectory(dir=folder(), prefix=".restore-") as scratch:
        checked = Path(scratch, "checked")
        checked.touch(0o600)
        _require_known(source, written_by.unpack(source, checked), exactly=written_by is not _engine())
        manifest = parcel.verified(source)
        notices = belongings.require_as_in(source, manifest) if manifest and not database_only else []
        kept = dated(folder(), "before-restore")
        _engine().set_aside(kept, take)
        notices += (_engine() if written_by is _engine() else to_postgres).load(checked)
    last_used.note()
    if manifest is None:
        notices.append("It holds a database alone. Bring your settings and data files, then run: changeling doctor")
    return [*notices, *([f"What it replaced is kept in {kept}"] if kept.exists() else [])]


def has_database() -> bool:
    return bool(_engine().has_database())


def require_not_lost() -> None:
    """Before a first start, which would hide the loss under an empty world."""
    backups = [path for path in Path(settings.GAME_DIR, "server/backups").glob("[!.]*") if path.is_file()]
    if backups:
        newest = max(backups, key=lambda path: path.stat().st_mtime)
        raise Refusal(
            f"There is no game in {last_used.database()}, but this folder has backups. To bring the game back: "
            f"changeling restore --dir {settings.GAME_DIR} {newest}\nTo start an empty world, move server/backups away."
        )


def before_migrating(plan: Any = (), using: str = "default", **kwargs: Any) -> None:
    """Django calls this before any `migrate`, of any app."""
    if not plan or using != "default" or settings.TEST_ENVIRONMENT or os.environ.get(WITHOUT_BACKUP):
        return
    if connection.vendor not in _ENGINES:
        print(f"No backup was taken: this package cannot copy a {connection.display_name} database.", file=sys.stderr)
    elif "accounts_accountdb" in connection.introspection.table_names():
        try:
            warnings = take(target := dated(folder(), "before-upgrade"))
        except (Refusal, OSError) as error:
            advice = f"To go on without one, set {WITHOUT_BACKUP}=1."
            raise CommandError(f"Nothing was migrated, because no backup could be taken. {error} {advice}") from None
        print(*warnings, f"The game as it was is kept in {target}", sep="\n")


def _engine() -> ModuleType:
    if connection.vendor not in _ENGINES:
        raise Refusal(f"Only SQLite and PostgreSQL can be copied. Use {connection.display_name}'s own tools.")
    return _ENGINES[connection.vendor]


def _known_migrations() -> set[tuple[str, str]]:
    """By name alone. Importing Evennia's opens the database, which may be the wreck that is being replaced."""
    return {
        (app.label, module.name)
        for app in apps.get_app_configs()
        for module in pkgutil.iter_modules([str(Path(app.path, "migrations"))])
        if not module.ispkg and module.name[0] not in "_~"
    }


def _require_a_game(source: Path, applied: set[tuple[str, str]]) -> None:
    if not any(app == "accounts" for app, _ in applied):
        raise Refusal(f"{source} is a database, but not an Evennia game's. Nothing was changed.")


def _require_known(source: Path, applied: set[tuple[str, str]], *, exactly: bool) -> None:
    known = _known_migrations()
    _require_a_game(source, applied)
    if any(app == "changeling" for app, _ in applied - known):
        raise Refusal(f"{source} was made by a newer version of evennia-changeling. Upgrade, and then restore it.")
    if exactly and known - applied:
        raise Refusal(f"{source} is from an older version. Serve it once on SQLite, and take a new backup to move.")
