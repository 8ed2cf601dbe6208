"""The real server against its targets. `make bench` runs every part; `make bench ARGS=crowd` runs one."""

import contextlib
import itertools
import json
import os
import platform
import re
import sqlite3
import statistics
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path

from tests.benchmarks import crowd, history
from tests.benchmarks.stock import stock_client
from tests.benchmarks.timing import COMMANDS_A_ROUND, PAUSE, Troupe, medians, round_trip
from tests.live.server import Server

ROUNDS = 200
EFFECTS = 40
CROWD_SECONDS, CROWD_RUNS = 20, 5
MEMORY_COMMANDS = 50_000
_USED = {"cost": {"glamour": 1}, "roll": "wits + occult", "success": {"modify": "armor", "by": "successes"}}
_ALWAYS_ON = {"does": {"modify": "dice", "by": 1, "when": "ranged"}}
POWERS = {f"knack {a}{b}": _USED if a < "e" else _ALWAYS_ON for a in "abcdef" for b in "vwxyz"}


@contextlib.contextmanager
def serving(folder, *settings):
    """The ready game, with quick logins and no limit on how fast they or commands come."""
    game = Server(folder).create()
    game.configure(
        'PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]',
        "MAX_CONNECTION_RATE = MAX_COMMAND_RATE = 10_000",
        *settings,
    )
    try:
        yield game.start()
    finally:
        game.stop()


def report(what, figure, target):
    print(f"{what:58} {figure:5.2f} x   at most {target} x: {'met' if figure <= target else 'MISSED'}", flush=True)


def commands(scratch):
    (data := scratch / "data").mkdir()
    (data / "powers.yaml").write_text(json.dumps({"ruleset": "lost", "powers": POWERS}))
    with (
        stock_client(scratch) as stock,
        serving(scratch / "commands", f"CHANGELING_DATA_DIRS = [{str(data)!r}]") as game,
    ):
        troupe = Troupe(game)
        found = medians(list(itertools.islice(troupe.rounds(), ROUNDS)))
        for fighter in troupe.fighters:
            round_trip(fighter, "stat " + " ".join(f"{key}=1" for key in POWERS), "now has")
        found["attack, with 30 powers"] = medians(list(itertools.islice(troupe.rounds(), ROUNDS // 2)))["attack"]
        # Back to back on both, since a pause runs down the timer that stock Evennia waits for.
        troupe.pause = 0
        ours = medians(list(itertools.islice(troupe.rounds(), ROUNDS)))["bp/roll"]
        theirs = statistics.median(round_trip(stock, "look", "Limbo") for _ in range(ROUNDS))
    report(f"bp/roll ({ours * 1000:.1f} ms) against stock look ({theirs * 1000:.1f} ms)", ours / theirs, 0.12)
    look = found.pop("look")
    for name, seconds in found.items():
        report(f"{name} ({seconds * 1000:.1f} ms) against our look ({look * 1000:.1f} ms)", seconds / look, 1.5)
    least = look + _one_commit(scratch)
    report(f"The floor: look and one synced commit ({least * 1000:.1f} ms)", least / look, 1.5)


def _one_commit(scratch):
    """Of ten pages, with none of our code."""
    with contextlib.closing(sqlite3.connect(scratch / "floor.db3")) as database:
        database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=EXTRA; CREATE TABLE pages (bytes)")
        took = []
        for _ in range(ROUNDS):
            time.sleep(PAUSE)
            start = time.perf_counter()
            with database:
                database.execute("INSERT INTO pages VALUES (zeroblob(40000))")
            took.append(time.perf_counter() - start)
    return statistics.median(took)


def effects(scratch):
    """Half of the effects bend the roll that is timed."""
    with serving(scratch / "effects") as game:
        sage, plain, laden = game.admin(), game.player("Ann"), game.player("Bob")
        sage("scene/start")
        for count in range(EFFECTS):
            what = f"{'+-'[count % 4 // 2]}1 to {('wits', 'strength')[count % 2]}"
            round_trip(sage, f"effects/add Bob={what} until ended as Charm {count}", f"Charm {count}")
        rounds = []
        for _ in range(2 * ROUNDS):
            rounds.append({})
            for name, client in (("Ann", plain), ("Bob", laden)):
                time.sleep(PAUSE)
                rounds[-1][name] = round_trip(client, "roll wits+composure", f"{name} rolls(?s:.*)success")
        none, many = medians(rounds).values()
    report(f"roll with {EFFECTS} effects ({many * 1000:.1f} ms) against none ({none * 1000:.1f} ms)", many / none, 1.2)


def processor_seconds(pid):
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13])) / os.sysconf(
        "SC_CLK_TCK"
    )


def full_house(scratch):
    def p95(took):
        return statistics.quantiles([seconds for _, seconds in took], n=20)[-1] * 1000

    def timed(only_look):
        before = processor_seconds(game.child("server"))
        took, faults = crowd.play(players, boards, CROWD_SECONDS, only_look=only_look)
        return took, faults, (processor_seconds(game.child("server")) - before) / len(took) * 1000

    with stock_client(scratch) as stock:
        before = processor_seconds(stock.server)
        for _ in range(ROUNDS):
            round_trip(stock, "look", "Limbo")
        theirs = (processor_seconds(stock.server) - before) / ROUNDS * 1000
    with serving(scratch / "crowd") as game:
        players, boards = crowd.gather(game)
        crowd.play(players, boards, 6, only_look=True)
        for _ in range(CROWD_RUNS):
            looks, look_faults, least = timed(only_look=True)
            mixed, faults, ours = timed(only_look=False)
            faults += look_faults + re.findall("Traceback", (game.folder / "server/logs/server.log").read_text())
            print(f"500 players: {len(mixed):,} commands; {len(faults)} errors {faults[:1] or ''}")
            report(f"p95 ({p95(mixed):.1f} ms) against all looking ({p95(looks):.1f} ms)", p95(mixed) / p95(looks), 2)
            report(f"CPU a command ({ours:.1f} ms) against stock look ({theirs:.1f} ms)", ours / theirs, 1)
            report(f"The floor: CPU a look in this crowd ({least:.1f} ms)", least / theirs, 1)


def hold_ups(scratch):
    """A bystander in another room looks just after each long command is sent."""
    with serving(scratch / "holding") as game:
        bob, sage, ann = game.player("Bob"), game.admin(), game.player("Ann")
        sage("dig/tel Hall"), sage("tel Ann=here"), sage("scene/start")
        first = sage("xp/award Ann=1").entry
        for _ in range(187):
            round_trip(sage, "xp/award Ann=1", "gains")
        for _ in range(150):
            round_trip(ann, "pose " + "walks a long way, and then some. " * 300 + "Done.", "Done")
        look = statistics.median(time.sleep(PAUSE) or round_trip(bob, "look", "Exits") for _ in range(ROUNDS))
        for line in (
            "scene/export",
            "scene/log",
            f"undo {first}",
            f"undo/all {first}=No",
            "npc/spawn 20 briarwolf",
            "homebrew/add merit stout=note: Wide",
        ):
            sage.heard(), sage.send(line), time.sleep(0.005)
            held = round_trip(bob, "look", "Exits")
            report(f"{line[:22]} ({held * 1000:.0f} ms) against look ({look * 1000:.1f} ms)", held / look, 50)


def storage(scratch):
    """How much the database file grows, indexes and all, over attacks in a scene with five people in it."""
    with serving(scratch / "storage") as game:
        troupe, grown = Troupe(game, pause=0), []
        for _ in itertools.islice(troupe.rounds(around_attack=lambda: grown.append(_size(game))), ROUNDS):
            pass
    size = sum(after - before for before, after in zip(grown[::2], grown[1::2], strict=True)) / ROUNDS
    report(f"Stored for an attack ({size:,.0f} bytes) against 2,000", size / 2000, 1)


def _size(game):
    return game.query("SELECT sum(pgsize - unused) FROM dbstat")[0][0]


def starting(scratch):
    with stock_client(scratch) as stock:
        theirs = stock.start_took
    with serving(scratch / "starting") as game:
        game.stop()
        began = time.perf_counter()
        game.start()
        ours = time.perf_counter() - began
    report(f"serve to Ready ({ours:.1f} s) against evennia start ({theirs:.1f} s)", ours / theirs, 1)


def long_history(scratch):
    with serving(scratch / "tenth") as tenth, serving(scratch / "whole") as whole:
        troupes = []
        for game, share in ((tenth, 10), (whole, 1)):
            troupe = Troupe(game)
            list(itertools.islice(troupe.rounds(), 24))
            troupe.ann("request A shop=Please"), troupe.sage("effects/add Ann=+1 to wits until ended as Charm")
            game.stop()
            history.pad(game, sheets=10_000 // share, entries=1_000_000 // share)
            troupes.append(troupe.reconnected(game.start()))
        os.sync()
        pairs = list(itertools.islice(zip(*(troupe.rounds() for troupe in troupes), strict=False), ROUNDS))
    small, large = (medians(each) for each in zip(*pairs, strict=True))
    for name in large:
        report(f"{name} with 1,000,000 entries against 100,000", large[name] / small[name], 1.1)


def memory(scratch):
    with serving(scratch / "memory") as game:
        rounds, readings = Troupe(game, pause=0).rounds(), []
        for _ in range(10):
            for _ in range(MEMORY_COMMANDS // COMMANDS_A_ROUND // 10):
                next(rounds)
            status = Path(f"/proc/{game.child('server')}/status").read_text()
            readings.append(int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024)
    print(f"MiB after each {MEMORY_COMMANDS // 10:,} commands:", *(f"{each:.0f}" for each in readings))
    # Until about then the database is smaller than SQLite's page cache, which Evennia sets to 40 MiB.
    report("Memory at the end against after 35,000 commands", readings[-1] / readings[6], 1.05)


PARTS = {
    "commands": commands,
    "effects": effects,
    "crowd": full_house,
    "holding": hold_ups,
    "storage": storage,
    "starting": starting,
    "history": long_history,
    "memory": memory,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"There is no part called {unknown.pop()}. Choose from: {', '.join(PARTS)}")
    print(f"Python {platform.python_version()}, Evennia {version('evennia')}, {os.cpu_count()} cores")
    for part in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            start = time.monotonic()
            PARTS[part](Path(folder))
            print(f"({part}: {time.monotonic() - start:.0f} s)\n")
