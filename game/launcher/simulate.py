"""`changeling simulate`"""

import argparse
import contextlib
import json
import os
import re
import secrets
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import Progress

from ...world.data import charts
from ...world.data.files import DataError
from ...world.data.rulebook import assemble
from ...world.display.render import render
from ...world.display.screen import Screen
from ...world.mechanics.errors import Refusal
from ...world.mechanics.npcs import simulation, study
from ...world.mechanics.npcs.simulation import Matchup, Tally
from ...world.mechanics.npcs.study import Study
from . import folder
from .errors import LaunchError

BATCH = 250
_COLOUR = re.compile(r"\|[a-zA-Z]")


def simulate(args: argparse.Namespace) -> None:
    try:
        request = _study(args)
    except (DataError, Refusal) as error:
        raise LaunchError(str(error)) from None
    data, page = study.conduct(request, on_all_cores)
    width = shutil.get_terminal_size().columns
    print(json.dumps(data, indent=2) if args.json else _COLOUR.sub("", render(page, Screen(width))))


def on_all_cores(matchup: Matchup, seed: int, fights: int) -> Tally:
    batches = [range(start, min(start + BATCH, fights)) for start in range(0, fights, BATCH)]
    if len(batches) == 1:
        return simulation.run(matchup, seed, batches[0])
    total, console = Tally(), Console(stderr=True)
    with (
        ProcessPoolExecutor(min(len(batches), os.cpu_count() or 1)) as pool,
        Progress(console=console, transient=True, disable=not console.is_terminal) as progress,
    ):
        results = pool.map(partial(simulation.run, matchup, seed), batches)
        for tally in progress.track(results, len(batches), description="Fighting"):
            total.add(tally)
    return total


def _study(args: argparse.Namespace) -> Study:
    typed = [args.a, args.b]
    files = [Path(text) for text in typed if Path(text).suffix.lower() in (".yaml", ".yml")]
    extra = [file for path in args.data for file in (charts.files_in(path) if path.is_dir() else [path])]
    house_rules, own = _of_the_game(args.dir)
    rulesets = assemble(house_rules, list({path.resolve(): path for path in own + extra + files}.values())).rulesets
    catalogues = {key: rules.charts.npcs for key, rules in rulesets.items()}
    names = [[_first_in(Path(text))] if Path(text) in files else text.split(",") for text in typed]
    matchup = study.match(
        [[study.side_named(name, rulesets, catalogues) for name in side] for side in names], rulesets, catalogues
    )
    return Study(
        matchup=matchup,
        fights=args.fights,
        seed=secrets.randbelow(10_000) if args.seed is None else args.seed,
        compare=study.switch_named(matchup.ruleset, args.compare) if args.compare else "",
        sample=args.sample,
    )


def _of_the_game(given: Path | None) -> tuple[Any, list[Path]]:
    """The house rules and data files of the folder named, or of this one if it is a game."""
    if given is None and not folder.is_game(Path()):
        return None, []
    from django.conf import settings

    from . import inside

    game = folder.locate(given)
    with contextlib.chdir(Path.cwd()), inside.entered(game, may_move=True):
        from ...world.services.kernel import runtime

        print(f"With the house rules and data files of {game}", file=sys.stderr)
        return getattr(settings, "CHANGELING_RULES", None), runtime.data_files()


def _first_in(path: Path) -> str:
    """A file stands for its first encounter, or else its first NPC."""
    data = charts.read_all([path])[0].data
    if name := next(iter(data.get("encounters") or data.get("npcs") or ()), None):
        return str(name)
    raise Refusal(f"{path} has no 'npcs:' or 'encounters:' section, so there is nobody in it to fight.")
