"""`changeling backup` and `changeling restore`."""

import shutil
from pathlib import Path

from ...world import startup
from ...world.services.backups import parcel
from ..addresses import DEFAULT_HOST, DEFAULT_PORT
from . import folder, inside
from .errors import LaunchError


def backup(game: Path, target: Path | None, *, is_folder: bool) -> None:
    startup.is_copying = True
    with inside.entered(game):
        from ...world.services.backups import keeping, last_used

        target = target or keeping.folder()
        if is_folder:
            target.mkdir(0o700, parents=True, exist_ok=True)
        target = keeping.dated(target, "backup") if target.is_dir() else target
        for warning in keeping.take(target):
            print(warning)
        size = f"{target.stat().st_size / 2**20:.1f} MiB"
        print(f"Backed up {last_used.database()} and the game's files to {target} ({size}), and checked it.")


def restore(game: Path, source: Path, *, database_only: bool) -> None:
    if not source.is_file():
        raise LaunchError(f"There is no file {source}. Backups that were not given a name are in server/backups.")
    startup.is_copying = True
    is_new = not folder.is_game(game)
    if is_new:
        with folder.kept_for_its_owner(game), inside.in_plain_words():
            _make_folder(game, source, database_only)
    with inside.entered(game, may_move=True), inside.holding_still(game) as is_stopped:
        from ...world.services.backups import keeping, last_used

        if not is_stopped:
            raise LaunchError("The game is running, so nothing was changed. Stop it, and then restore.")
        if is_new and keeping.has_database():
            raise LaunchError(
                f"The settings lead to {last_used.database()}, which is not empty, and was left alone.\n"
                "Name an empty database and restore again; or restore again as it is, to replace that one."
            )
        notices = keeping.restore(source, database_only=database_only)
        print(f"Restored {source} into {last_used.database()}.", *notices, sep="\n")


def _make_folder(game: Path, source: Path, database_only: bool) -> None:
    manifest = parcel.verified(source)
    if manifest is None or database_only:
        folder.create(game, DEFAULT_PORT, DEFAULT_HOST)
        print(f"Created a new game in {game}")
        return
    folder.require_empty(game)
    game.mkdir(parents=True, exist_ok=True)
    try:
        parcel.unpack_files(source, manifest, game)
    except BaseException:
        for part in game.iterdir():
            shutil.rmtree(part) if part.is_dir() else part.unlink()
        raise
    (game / "server/logs").mkdir(0o700, exist_ok=True)
    print(f"Put the game's files in {game}")
