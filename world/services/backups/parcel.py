"""What follows the database in a backup: a mark, and a zip of the game's files with a checksum of the database.

The database comes first and unchanged, so that its own tools, and the version before an upgrade, can read a backup.
"""

import hashlib
import json
import mmap
import os
import shutil
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from ...mechanics.errors import Refusal

FORMAT = 2
MARK = b"\n--- evennia-changeling: the game's files follow ---\n"
SQLITE_MARKS = (b"CHG1", b"CHG2")
"""SQLite's application id, at byte 68. Its digit is the format, and format 1 has no parcel."""
_MANIFEST = "manifest.json"


@dataclass(frozen=True, kw_only=True)
class Manifest:
    format: int = FORMAT
    size: int
    sha256: str
    house_rules: dict[str, str] = field(default_factory=dict)
    data_files: list[str] = field(default_factory=list)
    """Paths from the game folder, in the order that they load."""
    outside: list[str] = field(default_factory=list)
    """Those that are not in it. The zip holds them by number."""


def attach(backup: Path, game: Path, files: list[Path], data: list[Path], house_rules: Mapping[str, str]) -> list[str]:
    """Returns a warning for each file that could not be read."""
    outside = [path for path in data if path not in files]
    manifest = Manifest(
        size=(size := backup.stat().st_size),
        sha256=_digest(backup, size),
        house_rules=dict(house_rules),
        data_files=[path_from(game, path) for path in data],
        outside=[path_from(game, path) for path in outside],
    )
    members = {f"game/{path.relative_to(game)}": path for path in files}
    members |= {f"outside/{number}": path for number, path in enumerate(outside)}
    warnings = []
    with backup.open("r+b") as file:
        file.seek(size)
        file.write(MARK)
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as parcel:
            parcel.writestr(_MANIFEST, json.dumps(asdict(manifest)))
            for name, path in members.items():
                try:
                    parcel.write(path, name)
                except (PermissionError, FileNotFoundError) as error:
                    warnings.append(f"Warning: the backup lacks {path}: {error.strerror}.")
    return warnings


def path_from(game: Path, path: Path) -> str:
    return str(path.relative_to(game) if path.is_relative_to(game) else path)


def verified(backup: Path) -> Manifest | None:
    """Every byte is checked. A backup of format 1, or a plain copy of a database, has no manifest."""
    if not _has_mark(backup):
        return None
    try:
        with zipfile.ZipFile(backup) as parcel:
            stored: dict[str, Any] = json.loads(parcel.read(_MANIFEST))
            if stored["format"] > FORMAT:
                raise Refusal(f"{backup} was made by a newer version of evennia-changeling. Upgrade, then restore it.")
            manifest = Manifest(**stored)
            if parcel.testzip() is None and _digest(backup, manifest.size) == manifest.sha256:
                return manifest
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, EOFError, NotImplementedError):
        pass
    raise Refusal(f"{backup} is cut short or damaged, so nothing was changed. Try another copy, or an earlier backup.")


def unpack_files(backup: Path, manifest: Manifest, game: Path) -> None:
    """Into an empty folder. A data file that lay outside it is put back only if it is gone."""
    with zipfile.ZipFile(backup) as parcel:
        for member, target in _places(parcel, manifest, game):
            if member.is_dir():
                target.mkdir(parents=True, exist_ok=True)
            elif not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                target.touch(member.external_attr >> 16 & 0o777 | 0o600)
                with parcel.open(member) as source, target.open("wb") as copy:
                    shutil.copyfileobj(source, copy)


def changed_data(backup: Path, manifest: Manifest, game: Path) -> list[str]:
    """The data files that are there, but not as they were."""
    wanted = {game / name for name in manifest.data_files}
    with zipfile.ZipFile(backup) as parcel:
        return [
            path_from(game, path)
            for member, path in _places(parcel, manifest, game)
            if path in wanted and path.is_file() and path.read_bytes() != parcel.read(member)
        ]


def _places(parcel: zipfile.ZipFile, manifest: Manifest, game: Path) -> Iterator[tuple[zipfile.ZipInfo, Path]]:
    for member in parcel.infolist():
        part, _, name = member.filename.partition("/")
        if part == "outside":
            yield member, game / manifest.outside[int(name)]
        elif part == "game" and Path(os.path.normpath(game / name)).is_relative_to(game):
            yield member, game / name


def _has_mark(backup: Path) -> bool:
    if not backup.stat().st_size:
        return False
    with backup.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        if content[:6] == b"SQLite":
            return content[68:71] == b"CHG" and content[68:72] != SQLITE_MARKS[0]
        return content.rfind(MARK) >= 0


def _digest(path: Path, size: int) -> str:
    with path.open("rb") as file, mmap.mmap(file.fileno(), size, access=mmap.ACCESS_READ) as content:
        return hashlib.sha256(content).hexdigest()
