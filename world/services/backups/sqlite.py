"""A backup of SQLite starts with a database in one file, marked as a backup."""

import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from django.db import connection

from ...mechanics.errors import Refusal
from .parcel import SQLITE_MARKS

SUFFIX = ".db3"
SIGNATURE = b"SQLite format 3\0"
_EMPTY = 4096
_SIDE_FILES = ("-wal", "-shm", "-journal")


def is_backup(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(72)[68:] in SQLITE_MARKS


def is_live(path: Path) -> bool:
    files = [f"{_live().resolve()}{ending}" for ending in ("", *_SIDE_FILES)]
    return connection.vendor == "sqlite" and str(path.resolve()) in files


def has_database() -> bool:
    """Merely loading the settings can make a file with nothing in it."""
    return sum(path.stat().st_size for path in (_live(), Path(f"{_live()}-wal")) if path.exists()) > _EMPTY


def dump(target: Path) -> None:
    live = _live()
    if not has_database():
        raise Refusal(f"There is no database at {live} yet. changeling serve makes one.")
    try:
        with closing(sqlite3.connect(live, timeout=30)) as source, closing(sqlite3.connect(target)) as copy:
            # In one step, which is one moment of the database.
            source.backup(copy)
            copy.executescript(f"PRAGMA journal_mode=DELETE; PRAGMA application_id={int.from_bytes(SQLITE_MARKS[-1])}")
    except sqlite3.Error as error:
        raise Refusal(f"{live} could not be copied: {error}.") from None


def unpack(source: Path, target: Path) -> set[tuple[str, str]]:
    """Check a copy of it, and return its migrations."""
    for ending in ("", "-wal"):
        if Path(f"{source}{ending}").exists():
            shutil.copyfile(f"{source}{ending}", f"{target}{ending}")
    try:
        with closing(sqlite3.connect(target)) as copy:
            copy.execute("PRAGMA journal_mode=DELETE")
            _cut_to_size(copy, target)
            copy.execute("PRAGMA application_id=0")
            _require_sound(copy)
            has_migrations = copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'django_migrations'").fetchone()
            return set(copy.execute("SELECT app, name FROM django_migrations")) if has_migrations else set()
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise Refusal(f"{source} is damaged ({error}), so nothing was changed. Try an earlier backup.") from None


def set_aside(kept: Path, take: Callable[[Path], Any]) -> None:
    connection.close()
    if not has_database():
        return
    try:
        take(kept)
    except Refusal:
        # It is damaged, which may be why it is being restored. Keep whatever there is.
        for ending in ("", *_SIDE_FILES):
            if Path(f"{_live()}{ending}").exists():
                Path(f"{kept}{ending}").touch(0o600)
                shutil.copyfile(f"{_live()}{ending}", f"{kept}{ending}")


def load(checked: Path) -> list[str]:
    beside = shutil.copy(checked, f"{_live()}.restoring")
    for ending in _SIDE_FILES:
        Path(f"{_live()}{ending}").unlink(missing_ok=True)
    move_durably(Path(beside), _live())
    return []


def leave_wal() -> None:
    if connection.vendor == "sqlite":
        connection.cursor().execute("PRAGMA journal_mode=DELETE")


def move_durably(source: Path, target: Path) -> None:
    _sync(source)
    source.replace(target)
    _sync(target.parent)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _live() -> Path:
    return Path(connection.settings_dict["NAME"])


def _require_sound(database: sqlite3.Connection) -> None:
    if (verdict := database.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(" ".join(verdict.split()))


def _cut_to_size(database: sqlite3.Connection, path: Path) -> None:
    """SQLite reads a last page that is cut short as if it ended in zeros."""
    (size,) = database.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()
    if path.stat().st_size < size:
        raise sqlite3.DatabaseError("it is cut short")
    os.truncate(path, size)
