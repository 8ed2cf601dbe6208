"""`changeling backup` and `changeling restore`."""

from pathlib import Path

from ..addresses import DEFAULT_HOST, DEFAULT_PORT
from . import folder, inside
from .errors import LaunchError


def backup(game: Path, target: Path | None) -> None:
    with inside.entered(game):
        from ...world.services.backups import keeping

        target = target or keeping.folder()
        target = keeping.dated(target, "backup") if target.is_dir() else target
        keeping.take(target)
        print(f"Backed up {inside.database_name()} to {target} ({target.stat().st_size / 2**20:.1f} MiB).")


def restore(game: Path, source: Path) -> None:
    if not source.is_file():
        raise LaunchError(f"There is no file {source}. Backups that were not given a name are in server/backups.")
    if not folder.is_game(game):
        folder.create(game, DEFAULT_PORT, DEFAULT_HOST)
        print(f"Created a new game in {game}")
    with inside.entered(game), inside.holding_still(game) as is_stopped:
        from ...world.services.backups import keeping

        if not is_stopped:
            raise LaunchError("The game is running, so nothing was changed. Stop it, and then restore.")
        kept = keeping.restore(source)
        print(f"Restored {source} into {inside.database_name()}.")
        if kept:
            print(f"What it replaced is kept in {kept}")
