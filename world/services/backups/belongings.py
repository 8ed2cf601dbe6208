"""What a game is, besides its database."""

import contextlib
import fnmatch
import os
from pathlib import Path

from django.conf import settings

from ...mechanics.errors import Refusal
from ...mechanics.prose import listed
from . import parcel, postgres, sqlite

_MADE_AGAIN = (
    "server/backups",
    "server/logs",
    "server/.static",
    "server/serve.lock",
    "server/*.pid",
    "server/*.restart",
)
_NEVER = ("__pycache__", ".git", "node_modules", ".backup-*", "*.pyc")


def game_folder() -> Path:
    return Path(settings.GAME_DIR)


def files() -> list[Path]:
    """And folders. All but logs, caches, virtual environments, the live database and other backups."""
    game, found, walked = game_folder(), [], set()
    for parent, folders, names in os.walk(game, followlinks=True):
        walked.add(Path(parent).resolve())
        kept = [path for name in sorted([*folders, *names]) if _belongs(path := Path(parent, name), game)]
        folders[:] = [path.name for path in kept if path.is_dir() and path.resolve() not in walked]
        found += kept
    return found


def data_files() -> list[Path]:
    """A wrong setting is no reason to go without a backup."""
    from ...data.rulebook import SettingError  # late, since the Portal imports this module
    from ..kernel import runtime

    with contextlib.suppress(SettingError):
        return runtime.data_files()
    return []


def house_rules() -> dict[str, str]:
    found = {"CHANGELING_RULESET": str(getattr(settings, "CHANGELING_RULESET", "lost")).lower()}
    sections = getattr(settings, "CHANGELING_RULES", None)
    for section, rules in sections.items() if isinstance(sections, dict) else ():
        if isinstance(rules, dict):
            found |= {f"CHANGELING_RULES[{section!r}][{name!r}]": repr(value) for name, value in rules.items()}
    return found


def require_as_in(backup: Path, manifest: parcel.Manifest) -> list[str]:
    """Refuses if this game lacks what the backup's had. Returns a notice of what it has otherwise."""
    rules, names = house_rules(), {path.name for path in data_files()}
    missing = [f"the data file {name}" for name in manifest.data_files if Path(name).name not in names]
    missing += [f"{name} = {value}" for name, value in manifest.house_rules.items() if name not in rules]
    if missing:
        raise Refusal(
            f"This game lacks what the backup's had, so nothing was changed: {listed(missing[:20])}.\n"
            "Restore into an empty folder (--dir NEW) to get all of it, or add --database-only to go without."
        )
    changed = parcel.changed_data(backup, manifest, game_folder())
    changed += [f"{name} (it was {value})" for name, value in manifest.house_rules.items() if rules[name] != value]
    return [f"Changed since the backup, and left as it is now: {each}" for each in changed]


def _belongs(path: Path, game: Path) -> bool:
    if any(fnmatch.fnmatch(path.name, pattern) for pattern in _NEVER):
        return False
    if any(fnmatch.fnmatch(str(path.relative_to(game)), pattern) for pattern in _MADE_AGAIN):
        return False
    if path.is_dir():
        return not os.path.exists(path / "pyvenv.cfg")
    # Evennia's own file is stale, if it is not the live one.
    if not path.is_file() or sqlite.is_live(path) or path.match("server/evennia.db3*"):
        return False
    return not (os.access(path, os.R_OK) and (sqlite.is_backup(path) or postgres.is_backup(path)))
