"""`changeling export` and `changeling import`."""

import sys
import tempfile
from collections.abc import Collection
from pathlib import Path
from typing import Any

from rich.console import Console

from ...world.mechanics.errors import Refusal
from ...world.mechanics.prose import counted
from ...world.mechanics.words import one_line
from . import inside
from .errors import LaunchError

SHOWN = 50


def export(game: Path, target: Path | None, *, as_table: bool) -> None:
    with inside.entered(game):
        inside.wake_evennia()
        from ...world.services.transfer import sheet_files

        text, count = sheet_files.export(as_table=as_table or (target is not None and target.suffix.lower() == ".csv"))
    if target is None:
        sys.stdout.buffer.write(text.encode())
        return
    if not target.parent.is_dir() or (target.exists() and not _may_replace(target)):
        raise LaunchError(f"{target} has no folder, or holds something other than an export. Choose another name.")
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".export-") as scratch:
        whole = Path(scratch, "whole")
        whole.touch(0o600)
        whole.write_bytes(text.encode())
        whole.replace(target)
    print(f"Exported {counted(count, 'sheet')} to {target}")


def import_(game: Path, source: Path, ignoring: Collection[str], *, dry_run: bool, encoding: str = "") -> None:
    with inside.entered(game), inside.holding_still(game) as is_stopped:
        inside.wake_evennia()
        from ...world.services.transfer import sheet_files

        with source.open("rb") as file:
            raw = file.read(sheet_files.SIZE_LIMIT + 1)
        try:
            reading = sheet_files.read(raw, ignoring, encoding)
            for notice in _first(reading.notices):
                print(notice)
            if reading.faults:
                advice = ["--ignore COLUMN leaves a whole column out."] * reading.faults[0].startswith("Row")
                raise Refusal("\n".join([counted(len(reading.faults), "fault"), *_first(reading.faults), *advice]))
            if not is_stopped and not dry_run:
                sheet_files.require_small(reading)
            accounts = {each.account for each in reading.arrivals if each.character is None}
            new_accounts = [name for name in accounts if not reading.residents.has_account(name)]
            if not dry_run:
                with Console(stderr=True).status("Importing..."):
                    sheet_files.carry_out(reading, source.name)
        except Refusal as refusal:
            raise LaunchError(f"{source}: {refusal}\nNothing was imported.") from None
        _report(reading.arrivals, len(new_accounts), dry_run)
        if reading.npcs or reading.others:
            others = counted(len(reading.others), "note, pledge or template", "notes, pledges or templates")
            print(f"It also holds {counted(len(reading.npcs), 'NPC')}, and {others}.")


def _report(arrivals: list[Any], new_accounts: int, dry_run: bool) -> None:
    from ...world.mechanics.comparison import differences
    from ...world.services.kernel import runtime

    new = [each for each in arrivals if each.old is None]
    changed = [each for each in arrivals if each.old is not None and each.new != each.old]
    lines = [f"New: {each.name}, {each.new.ruleset}, {each.new.status}, on the account {each.account}" for each in new]
    for each in changed[:SHOWN]:
        changes = differences(each.old, each.new, runtime.rules_for(each.new))
        lines.append(f"Changed: {each.name}: {', '.join(changes) or 'details'}")
    for line in _first(lines, len(new) + len(changed)):
        print(line)
    tally = f"{len(new)} new, {len(changed)} changed, {len(arrivals) - len(new) - len(changed)} already the same"
    print(f"A dry run, so nothing was changed: {tally}." if dry_run else f"Imported: {tally}.")
    if new_accounts and not dry_run:
        print("A new account has no password until an admin types, in the game: userpassword <name>=<password>")


def _first(lines: list[str], total: int | None = None) -> list[str]:
    more = (total or len(lines)) - SHOWN
    return [*map(one_line, lines[:SHOWN]), *([f"... and {more:,} more."] if more > 0 else [])]


def _may_replace(target: Path) -> bool:
    if not target.is_file():
        return False
    with target.open("rb") as file:
        start = file.read(100)
    return not start or b"evennia-changeling sheets" in start or start.startswith(b'\xef\xbb\xbf"name","account"')
