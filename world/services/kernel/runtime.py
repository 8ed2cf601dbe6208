"""The game's settings, dice and clock."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.signals import setting_changed
from django.utils.module_loading import import_string

from ...data import charts
from ...data.files import DataError
from ...data.homebrew import Piece
from ...data.rulebook import Rulebook, Ruling, SettingError, Written, amended, assemble
from ...mechanics import dice as dice_sources
from ...mechanics.dice import Dice
from ...mechanics.errors import Refusal
from ...mechanics.prose import MINUTE
from ...mechanics.ruleset import Ruleset
from ...mechanics.rulesets import RULESETS
from ...mechanics.sheet import Sheet
from ...mechanics.words import suggestion
from ...models import RecordRow
from . import command_names

SETTINGS = ("CHANGELING_RULESET", "CHANGELING_RULES", "CHANGELING_DATA_DIRS", "CHANGELING_DICE", command_names.SETTING)

clock: Callable[[], float] = time.time


def now() -> float:
    return clock()


def timestamp() -> datetime:
    return datetime.fromtimestamp(now(), UTC)


def quiet_time() -> float:
    """After which, outside a scene, what lasts for one lapses."""
    return rulebook().game.quiet_minutes * MINUTE


def offer_time() -> float:
    return rulebook().game.offer_minutes * MINUTE


PIECE, RULING = "homebrew", "house rule"
"""The kinds of record that are part of the rulebook."""
_from_files: list[Rulebook] = []
_loaded: list[Rulebook] = []


def rulebook() -> Rulebook:
    if not _loaded:
        adopt(amended(from_files(), written()))
    return _loaded[0]


def from_files() -> Rulebook:
    if not _from_files:
        _from_files.append(read_data())
    return _from_files[0]


def read_data() -> Rulebook:
    try:
        return assemble(getattr(settings, "CHANGELING_RULES", None), data_files())
    except DataError as error:
        raise SettingError(f"CHANGELING_DATA_DIRS holds a file with a mistake:\n{error}") from None


def written() -> Written:
    rows = RecordRow.objects.filter(kind__in=(PIECE, RULING), open=True).order_by("pk").values_list("kind", "state")
    return Written(
        tuple(Piece(each["ruleset"], tuple(each["path"]), each["text"]) for kind, each in rows if kind == PIECE),
        tuple(Ruling(each["section"], each["option"], each["value"]) for kind, each in rows if kind == RULING),
    )


def as_stored() -> Rulebook:
    """As it would be with what the database now holds."""
    now = written()
    return rulebook() if now == rulebook().written else amended(from_files(), now, rulebook())


def refresh() -> None:
    adopt(as_stored())


def adopt(new: Rulebook, files: Rulebook | None = None) -> None:
    _loaded[:] = [new]
    if files:
        _from_files[:] = [files]


@contextmanager
def supposing(other: Rulebook) -> Iterator[None]:
    real = rulebook()
    adopt(other)
    try:
        yield
    finally:
        adopt(real)


def rules_for(sheet: Sheet) -> Ruleset[Any]:
    return ruleset(sheet.ruleset)


def ruleset(key: str) -> Ruleset[Any]:
    if key not in rulebook().rulesets:
        raise Refusal(f"This needs the {key} ruleset, which this version lacks. Ask the owner to upgrade.")
    return rulebook().rulesets[key]


def default_ruleset() -> Ruleset[Any]:
    return ruleset(_default_key())


def _default_key() -> str:
    key = getattr(settings, "CHANGELING_RULESET", "lost")
    if not isinstance(key, str) or key.lower() not in RULESETS:
        raise SettingError(f"CHANGELING_RULESET is {key!r}, which is no ruleset. {suggestion(str(key), RULESETS)}")
    return key.lower()


@cache
def dice() -> Dice:
    path = getattr(settings, "CHANGELING_DICE", None)
    if path is None:
        return dice_sources.secure
    advice = "It must be the dotted path of a function that takes a number of sides and returns a face."
    try:
        source = import_string(path) if isinstance(path, str) else path
    except ImportError as error:
        raise SettingError(f"CHANGELING_DICE is {path!r}, which cannot be imported ({error}). {advice}") from None
    if not callable(source):
        raise SettingError(f"CHANGELING_DICE is {path!r}, which cannot be called. {advice}")
    return source


def data_files() -> list[Path]:
    given = getattr(settings, "CHANGELING_DATA_DIRS", None) or []
    folders = [given] if isinstance(given, str | Path) else given
    if not isinstance(folders, list | tuple) or not all(isinstance(folder, str | Path) for folder in folders):
        raise SettingError('CHANGELING_DATA_DIRS must be a list of folders, such as ["world/data"].')
    files = []
    for folder in folders:
        path = Path(settings.GAME_DIR, Path(folder).expanduser())
        if not path.is_dir():
            raise SettingError(f"CHANGELING_DATA_DIRS names {path}, which is not a folder. Create it, or drop it.")
        files += charts.files_in(path)
    return files


def check_settings() -> None:
    for key in dir(settings):
        if key.startswith("CHANGELING_") and key not in SETTINGS:
            raise SettingError(f"{key} is not a setting. {suggestion(key, SETTINGS)}")
    _default_key()
    from_files()
    dice()
    command_names.wishes()


def _forget(setting: str, **kwargs: Any) -> None:
    if setting in SETTINGS:
        _loaded.clear()
        _from_files.clear()
        dice.cache_clear()


setting_changed.connect(_forget)
