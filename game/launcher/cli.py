"""Reading the command line."""

import argparse
import io
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from ..addresses import DEFAULT_HOST, DEFAULT_PORT
from . import folder
from .errors import LaunchError

HIGHEST_PORT = 65535 - 9
FIGHT_LIMIT = 1_000_000


def _within(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 12 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"must be a number from {low} to {high}, not {text!r}")
        return int(text)

    return read


def _init(args: argparse.Namespace) -> None:
    game = folder.locate(args.dir)
    if folder.is_game(game):
        raise LaunchError(f"{game} is already a game. Start it with: changeling serve --dir {game}")
    folder.create(game, args.port or DEFAULT_PORT, DEFAULT_HOST)
    print(f"Created {game}. Its settings are in {folder.SETTINGS}.\nStart it with: changeling serve --dir {game}")


def _serve(args: argparse.Namespace) -> None:
    from .serve import serve

    serve(folder.locate(args.dir), args.port, args.host)


def _check(args: argparse.Namespace) -> None:
    from .check import check

    check(args.files)


def _reference(args: argparse.Namespace) -> None:
    from .check import print_reference

    print_reference(args.ruleset, args.files)


def _simulate(args: argparse.Namespace) -> None:
    from .simulate import simulate

    simulate(args)


def _tune(args: argparse.Namespace) -> None:
    from .simulate import tune

    tune(args)


def _backup(args: argparse.Namespace) -> None:
    from .backup import backup

    backup(folder.locate(args.dir), args.file and _absolute(args.file), is_folder=(args.file or "").endswith("/"))


def _restore(args: argparse.Namespace) -> None:
    from .backup import restore

    restore(folder.locate(args.dir), args.file, database_only=args.database_only)


def _export(args: argparse.Namespace) -> None:
    from .transfer import export

    export(folder.locate(args.dir), args.file, as_table=args.csv)


def _import(args: argparse.Namespace) -> None:
    from .transfer import import_

    import_(folder.locate(args.dir), args.file, args.ignore, dry_run=args.dry_run, encoding=args.encoding)


def _doctor(args: argparse.Namespace) -> None:
    from .doctor import doctor

    doctor(folder.locate(args.dir))


def _uninstall(args: argparse.Namespace) -> None:
    from .uninstall import uninstall

    uninstall(folder.locate(args.dir))


def _absolute(text: str) -> Path:
    """These commands move into the game folder."""
    return Path(text).expanduser().absolute()


def _add_upkeep(commands: Any, in_game: argparse.ArgumentParser) -> None:
    def add(name: str, run: Callable[[argparse.Namespace], None], summary: str, **file: Any) -> Any:
        command = commands.add_parser(name, parents=[in_game], help=summary, description=summary)
        command.set_defaults(run=run)
        if file:
            command.add_argument("file", **{"type": _absolute, "metavar": "FILE", **file})
        return command

    add("backup", _backup, "copy the game, running or not", nargs="?", type=str, help="a file, or a folder/")
    restore = add("restore", _restore, "bring a game back, into its folder or an empty one", help="a backup")
    restore.add_argument("--database-only", action="store_true", help="go without its data files and house rules")
    export = add("export", _export, "write the players' sheets", nargs="?", help="a .json or .csv file (the screen)")
    export.add_argument("--csv", action="store_true", help="a roster for a spreadsheet, whatever the file's name")
    bring = add("import", _import, "read sheets: all of them, or none", help="an export, or a roster as CSV")
    bring.add_argument("--dry-run", action="store_true", help="say what would change, and change nothing")
    bring.add_argument("--encoding", default="", help="if it is not UTF-8, UTF-16 or Windows-1252")
    bring.add_argument("--ignore", action="append", default=[], metavar="COLUMN", help="leave out this column")
    add("doctor", _doctor, "check the settings, and that sheets agree with the ledger")
    add("uninstall", _uninstall, "ready a game of your own for this package's removal")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="changeling", description="Run a Changeling game on Evennia.")
    parser.add_argument("--version", action="version", version=version("evennia-changeling"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    in_game = argparse.ArgumentParser(add_help=False)
    in_game.add_argument(
        "--dir", type=Path, help=f"the game folder (default: this one if it is a game, or ./{folder.DEFAULT})"
    )
    on_port = argparse.ArgumentParser(add_help=False)
    on_port.add_argument(
        "--port", type=_within(1, HIGHEST_PORT), help=f"telnet's port ({DEFAULT_PORT}); the next nine are used too"
    )

    commands.add_parser("init", parents=[in_game, on_port], help="create a game folder").set_defaults(run=_init)

    serve = commands.add_parser("serve", parents=[in_game, on_port], help="run a game, creating it if need be")
    serve.add_argument("--host", help=f"the address to listen on ({DEFAULT_HOST}; 0.0.0.0 admits other machines)")
    serve.set_defaults(run=_serve)

    check = commands.add_parser("check", help="find mistakes in data files")
    check.add_argument("files", nargs="+", type=Path, metavar="FILE", help="YAML files, or folders of them")
    check.set_defaults(run=_check)

    reference = commands.add_parser("reference", help="print a ruleset's powers, Merits and Conditions as Markdown")
    reference.add_argument("ruleset", help="lost, dreaming or skirmish")
    reference.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="your own data files, or folders of them"
    )
    reference.set_defaults(run=_reference)

    matched = argparse.ArgumentParser(add_help=False, parents=[in_game])
    for side in ("a", "b"):
        matched.add_argument(
            side, metavar=side.upper(), help="a file, an encounter, NPCs or characters: '2 briarwolf,huntsman'"
        )
    matched.add_argument("--seed", type=_within(0, 999_999_999), help="the same seed gives the same result")
    matched.add_argument("--json", action="store_true", help="print JSON")
    matched.add_argument("--data", type=Path, action="append", default=[], help="more data files, or a folder")

    simulate = commands.add_parser("simulate", parents=[matched], help="play many fights, and report")
    simulate.add_argument("--fights", type=_within(1, FIGHT_LIMIT), default=1000, help="how many (1000)")
    simulate.add_argument("--sample", action="store_true", help="also print one fight")
    simulate.add_argument("--compare", metavar="RULE", help="run with this house rule on, and off")
    simulate.set_defaults(run=_simulate)

    tune = commands.add_parser("tune", parents=[matched], help="adjust B until the party A beats it as often as asked")
    tune.add_argument("--win", default="70", metavar="PERCENT", help="how often the party should win (70)")
    tune.add_argument("--deaths", default="100", metavar="PERCENT", help="the most risk that one of them dies")
    tune.add_argument("--knobs", default="", help="what may change (all): 'number, attack, health -2..6'")
    tune.set_defaults(run=_tune)
    _add_upkeep(commands, in_game)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        args.run(args)
    except LaunchError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        print(f"{error.filename or 'The system'}: {error.strerror}.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
