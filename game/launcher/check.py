"""`changeling check` and `changeling reference`, which read data files with no game."""

from collections.abc import Sequence
from pathlib import Path

from ...world.data import charts
from ...world.data.files import DataError
from ...world.data.rulebook import Rulebook, assemble
from ...world.display.reference import reference
from ...world.mechanics.prose import counted
from ...world.mechanics.words import fold, quoted, suggestion
from .errors import LaunchError


def _assembled(paths: Sequence[Path]) -> tuple[Rulebook, int]:
    """The files are laid over the shipped data together, as a game would load them."""
    files = [file for path in paths for file in (charts.files_in(path) if path.is_dir() else [path])]
    if paths and not files:
        raise LaunchError("There are no .yaml files there to check.")
    try:
        return assemble(files=files, strict=True), len(files)
    except DataError as error:
        raise LaunchError(str(error)) from None


def check(paths: Sequence[Path]) -> None:
    print(f"No mistakes in {counted(_assembled(paths)[1], 'file')}.")


def print_reference(ruleset: str, paths: Sequence[Path]) -> None:
    rulesets = _assembled(paths)[0].rulesets
    if fold(ruleset) not in rulesets:
        raise LaunchError(f"There is no ruleset called {quoted(ruleset)}. {suggestion(ruleset, rulesets)}")
    print(reference(rulesets[fold(ruleset)]), end="")
