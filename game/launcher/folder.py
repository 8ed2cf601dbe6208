"""Making an ordinary Evennia game folder that is set up for Changeling."""

import contextlib
import fcntl
import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from string import Template

from .errors import LaunchError

DEFAULT = "mygame"
SETTINGS = Path("server/conf/settings.py")
SECRETS = Path("server/conf/secret_settings.py")
LOCK = Path("server/serve.lock")
_OURS = Path(__file__).parent.parent / "template"


def evennia_home() -> Path:
    spec = find_spec("evennia")
    if spec is None or spec.origin is None:
        raise LaunchError("Evennia is not installed. Install this package again, with its dependencies.")
    return Path(spec.origin).parent


def is_game(folder: Path) -> bool:
    return (folder / SETTINGS).is_file()


def locate(given: Path | None) -> Path:
    if given is None:
        given = Path() if is_game(Path()) else Path(DEFAULT)
    return given.expanduser().resolve()


@contextlib.contextmanager
def locking(folder: Path) -> Iterator[bool]:
    """Gives whether this command has the game to itself."""
    with (folder / LOCK).open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            is_free = True
        except BlockingIOError:
            is_free = False
        yield is_free


def require_empty(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise LaunchError(f"{folder} already holds something that is not a game. Give --dir a new or empty folder.")


@contextlib.contextmanager
def kept_for_its_owner(folder: Path) -> Iterator[None]:
    """What root makes in another user's game becomes that user's, who could not otherwise open it."""
    owner = next(path for path in (folder / "server", folder, *folder.parents) if path.exists()).stat()
    if os.geteuid() != 0 or owner.st_uid == 0:
        yield
        return

    def roots() -> set[Path]:
        return {path for path in (folder, *folder.rglob("*")) if path.exists() and path.lstat().st_uid == 0}

    before = roots()
    try:
        yield
    finally:
        for path in roots() - before:
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def create(folder: Path, port: int, host: str) -> None:
    require_empty(folder)
    folder.mkdir(parents=True, exist_ok=True)
    values = {"port": port, "host": f'"{host}"', "secret": repr(secrets.token_urlsafe(48))}
    # Built aside, so that a failure leaves no half of a game behind.
    with tempfile.TemporaryDirectory(dir=folder, prefix=".new-") as scratch:
        built = Path(scratch, "game")
        shutil.copytree(evennia_home() / "game_template", built, ignore=shutil.ignore_patterns("__pycache__"))
        (built / "gitignore").rename(built / ".gitignore")
        with (built / ".gitignore").open("a") as ignored:
            ignored.write("\n*.db3-wal\n*.db3-shm\nserver/serve.lock\nserver/database.json\nserver/backups/\n")
        (built / SECRETS).chmod(0o600)
        (built / "server/evennia.db3").touch(0o600)
        for template in _OURS.rglob("*.tmpl"):
            (built / template.relative_to(_OURS).with_suffix("")).write_text(
                Template(template.read_text()).substitute(values)
            )
        for part in sorted(built.iterdir(), key=lambda part: part.name == "server"):
            part.rename(folder / part.name)
