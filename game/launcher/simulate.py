"""`changeling simulate` and `changeling tune`"""

import argparse
import contextlib
import json
import os
import re
import secrets
import shutil
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import Progress

from ...world.data import charts
from ...world.data.files import DataError
from ...world.data.rulebook import Written, amended, assemble
from ...world.display.render import render
from ...world.display.screen import Screen
from ...world.mechanics.errors import Refusal
from ...world.mechanics.npcs import simulation, study, tuning, tuning_report
from ...world.mechanics.npcs.simulation import Matchup, Tally
from ...world.mechanics.npcs.study import Side, Study
from ...world.mechanics.pages import Page
from ...world.mechanics.sheet import Sheet
from ...world.mechanics.words import fold
from . import folder
from .errors import LaunchError

BATCH = 250
_COLOUR = re.compile(r"\|[a-zA-Z]")


def simulate(args: argparse.Namespace) -> None:
    with _in_plain_words():
        matchup = study.match(*_sides(args))
        compare = study.switch_named(matchup.ruleset, args.compare) if args.compare else ""
    request = Study(matchup=matchup, fights=args.fights, seed=_seed(args), compare=compare, sample=args.sample)
    _print(args, *study.conduct(request, on_all_cores))


def tune(args: argparse.Namespace) -> None:
    with _in_plain_words():
        given = {"win": args.win, "deaths": args.deaths, "knobs": args.knobs}
        request = tuning.request(*_sides(args), given, _seed(args))
    with _progress() as progress:
        bar = progress.add_task("Tuning", total=1)
        found = tuning.conduct(request, lambda share: progress.update(bar, completed=share))
    _print(args, found, tuning_report.page(found))


@contextlib.contextmanager
def _in_plain_words() -> Iterator[None]:
    try:
        yield
    except (DataError, Refusal) as error:
        raise LaunchError(str(error)) from None


def _print(args: argparse.Namespace, data: dict[str, Any], page: Page) -> None:
    width = shutil.get_terminal_size().columns
    print(json.dumps(data, indent=2) if args.json else _COLOUR.sub("", render(page, Screen(width))))


def _progress() -> Progress:
    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not console.is_terminal)


def _seed(args: argparse.Namespace) -> int:
    return secrets.randbelow(10_000) if args.seed is None else int(args.seed)


def on_all_cores(matchup: Matchup, seed: int, fights: int) -> Tally:
    batches = [range(start, min(start + BATCH, fights)) for start in range(0, fights, BATCH)]
    if len(batches) == 1:
        return simulation.run(matchup, seed, batches[0])
    total = Tally()
    with (
        ProcessPoolExecutor(min(len(batches), os.cpu_count() or 1), initializer=simulation.collect_seldom) as pool,
        _progress() as progress,
    ):
        results = pool.map(partial(simulation.run, matchup, seed), batches)
        for tally in progress.track(results, len(batches), description="Fighting"):
            total.add(tally)
    return total


@dataclass
class _Game:
    house_rules: Any = None
    files: list[Path] = field(default_factory=list)
    written: Written = field(default_factory=Written)
    templates: list[Any] = field(default_factory=list)
    sheets: list[Sheet] = field(default_factory=list)


def _sides(args: argparse.Namespace) -> tuple[list[list[Side]], Any, Any]:
    typed = [args.a, args.b]
    files = [Path(text) for text in typed if Path(text).suffix.lower() in (".yaml", ".yml")]
    extra = [file for path in args.data for file in (charts.files_in(path) if path.is_dir() else [path])]
    names = [[_first_in(Path(text))] if Path(text) in files else study.parts_of(text) for text in typed]
    game = _of_the_game(args.dir, [name for side in names for name in side])
    paths = list({path.resolve(): path for path in game.files + extra + files}.values())
    rulesets = amended(assemble(game.house_rules, paths), game.written).rulesets
    catalogues = {key: dict(rules.charts.npcs) for key, rules in rulesets.items()}
    in_files = {key for each in charts.read_all(extra + files) for key in each.data.get("npcs") or ()}
    for saved in (each for each in game.templates if each.key not in in_files):
        catalogues[saved.ruleset][saved.key] = saved.template

    def side(name: str) -> Side:
        found = [each for each in game.sheets if fold(each.name) == fold(name)]
        if len(found) > 1:
            raise Refusal(f"{len(found)} characters are called {name}. Use the npc command in the game.")
        return (
            Side(found[0].name, found[0].ruleset, (found[0],))
            if found
            else study.side_named(name, rulesets, catalogues)
        )

    return [list(map(side, each)) for each in names], rulesets, catalogues


def _of_the_game(given: Path | None, names: list[str]) -> _Game:
    """Of the folder named, or of this one if it is a game."""
    if given is None and not folder.is_game(Path()):
        return _Game()
    from django.conf import settings

    from . import inside

    game = folder.locate(given)
    with contextlib.chdir(Path.cwd()), inside.entered(game, may_move=True):
        from ...world.services.kernel import runtime

        print(f"With the house rules and data files of {game}", file=sys.stderr)
        found = _Game(getattr(settings, "CHANGELING_RULES", None), runtime.data_files())
        is_new = "sqlite" in settings.DATABASES["default"]["ENGINE"] and not Path(inside.database_name()).exists()
        if is_new or inside.has_unapplied_migrations():
            return found
        inside.wake_evennia()
        from ...world.services.kernel import catalogue, guises, records, sheet_store
        from ...world.services.transfer.residents import Residents

        named = [each for each in Residents().characters if fold(each.key) in map(fold, names)]
        sheets = guises.unmasked(sheet_store.read_many(named))
        return replace(
            found, written=runtime.written(), templates=records.all_open(catalogue.SavedTemplate), sheets=sheets
        )


def _first_in(path: Path) -> str:
    """A file stands for its first encounter, or else its first NPC."""
    data = charts.read_all([path])[0].data
    if name := next(iter(data.get("encounters") or data.get("npcs") or ()), None):
        return str(name)
    raise Refusal(f"{path} has no 'npcs:' or 'encounters:' section, so there is nobody in it to fight.")
