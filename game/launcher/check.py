"""`changeling check`"""

from collections.abc import Sequence
from pathlib import Path

from ...world.data import charts
from ...world.data.files import DataError
from ...world.data.rulebook import assemble
from ...world.mechanics.prose import counted
from .errors import LaunchError


def check(paths: Sequence[Path]) -> None:
    """The files are laid over the shipped data together, as a game would load them."""
    files = [file for path in paths for file in (charts.files_in(path) if path.is_dir() else [path])]
    if not files:
        raise LaunchError("There are no .yaml files there to check.")
    try:
        assemble(files=files, strict=True)
    except DataError as error:
        raise LaunchError(str(error)) from None
    print(f"No mistakes in {counted(len(files), 'file')}.")
