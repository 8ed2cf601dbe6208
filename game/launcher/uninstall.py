"""`changeling uninstall`"""

import re
from pathlib import Path

from . import inside
from .errors import LaunchError

_MENTION = re.compile(r"evennia_changeling|CHANGELING_|Changeling[A-Z]\w+|(?:Lost|Dreaming|Skirmish)CmdSet")


def uninstall(game: Path) -> None:
    with inside.entered(game), inside.holding_still(game) as is_stopped:
        if inside.is_ready_game():
            raise LaunchError("This is the ready game, which cannot run without the package. Nothing was changed.")
        if not is_stopped:
            raise LaunchError("The game is running, so nothing was changed. Stop it, and then uninstall.")
        inside.wake_evennia()
        from ...world.services.backups import belongings, keeping, sqlite
        from ...world.services.server import removal

        warnings = keeping.take(kept := keeping.dated(keeping.folder(), "before-uninstall"))
        print(*warnings, f"The game as it was is kept in {kept}", sep="\n")
        print(removal.clear_out())
        sqlite.leave_wal()
        print("Now take these out of your code. Then: pip uninstall evennia-changeling")
        for path in (path for path in belongings.files() if path.suffix == ".py" and path.is_file()):
            for number, line in enumerate(path.read_text(errors="replace").splitlines(), 1):
                if _MENTION.search(line):
                    print(f"  {path.relative_to(belongings.game_folder())}:{number}: {line.strip()}")
