"""Whatever a player was shown is on disk."""

import contextlib
import itertools
import json
import os
import random
import re
import resource
import threading
import time
from http.client import HTTPException

import psycopg
import pytest

from evennia_changeling.world.models.packing import unpack
from tests.live.server import POSTGRES
from tests.live.web import Web

pytestmark = pytest.mark.slow
KILLS = int(os.environ.get("KILLS", "25"))
RELOAD_EVERY, OUTAGE_EVERY = 12, 5
QUICK_CLOCKS = 'CHANGELING_RULES = {"game": {"turn_minutes": 1}}'


class Playing(threading.Thread):
    """Types these lines round and round, without waiting for answers, and keeps all that it is shown."""

    def __init__(self, client, *lines):
        super().__init__(daemon=True)
        self.client, self.lines, self.shown, self.entries, self.stopping = client, lines, [], 0, False
        client.socket.settimeout(0.05)
        self.start()

    def run(self):
        with contextlib.suppress(OSError):
            self._play()

    def _play(self):
        for turn, line in enumerate(itertools.cycle(self.lines)):
            if self.stopping:
                return
            self.client.send(line.format(turn=turn))
            until = time.monotonic() + 0.05
            while time.monotonic() < until:
                self.shown.append(self.client.receive())
                self.entries += self.shown[-1].count("[#")

    def stop(self):
        self.stopping = True
        self.join()
        return "".join(self.shown) + self.client.heard()


def loaded(value):
    return json.loads(value) if isinstance(value, str) else value


def assert_whole(game):
    """Each change begins where the last one ended, and the rows are where the last one left them."""
    last = {}
    for table, row, stored in game.query('SELECT "table", "row", snapshots FROM changeling_change ORDER BY entry_id'):
        before, after = unpack(stored)
        assert before == last.get((table, row), before)
        last[table, row] = after
    readers = "SELECT 1 FROM changeling_reader WHERE entry_id = entry.id"
    unread = f"SELECT kind FROM changeling_entry entry WHERE NOT EXISTS ({readers})"
    assert {kind.partition("/")[0] for (kind,) in game.query(unread)} <= {"time"}
    assert "agrees with the ledger" in game.command("doctor").stdout


def test_kills_lose_nothing_that_was_shown_and_the_fights_go_on(new_game):
    game = new_game()
    game.configure(QUICK_CLOCKS)
    sage = game.start().admin()
    ann, dove, fay, gil, hal, ida, jo = map(game.player, ("Ann", "Dove", "Fay", "Gil", "Hal", "Ida", "Joy"))
    ((who,),), web = game.query("SELECT id FROM objects_objectdb WHERE db_key = 'Ida'"), Web(game.port).log_in("Sage")
    sage("scene/start")
    sage("combat/start Hal vs Ida")
    players = [
        Playing(ann, "bp/roll 3", "pose counts {turn}.", "roll wits+composure", "chargen/ready night nurse"),
        Playing(jo, "chargen lost", "stat contracts=Light-Shy", "invoke light shy", "request Ask {turn}=Please"),
        Playing(dove, "chargen/ready courier", "cast hopscotch realms=fae 1", "hurt 1 real"),
        Playing(fay, "combat/start Gil", "combat/attack Gil", "heal all"),
        Playing(gil, "combat/attack Fay", "heal all"),
        Playing(sage, "bp/call Ann=2", "bp/force Ann", "xp/award Dove=1", "hurt Fay=1 bashing"),
    ]
    pauses = random.Random(1)
    owner, awards = game.admin(), []

    def award_on_the_web():
        with contextlib.suppress(OSError, HTTPException):
            # When the Server dies mid-request, the Portal answers with an empty page.
            if answer := web.post("/board/act/", do="award", who=who, award="1 xp"):
                awards.extend(re.findall(r">#(\d+)<", answer["html"]))

    for kill in range(1, KILLS + 1):
        wanted, deadline = players[0].entries + 15, time.monotonic() + 60
        while players[0].entries < wanted:
            assert time.monotonic() < deadline, "".join(players[0].shown)[-2000:]
            time.sleep(0.01)
        award_on_the_web()
        racer = threading.Thread(target=award_on_the_web)
        time.sleep(0.3 * pauses.random())
        racer.start(), time.sleep(0.03 * pauses.random())
        game.kill()
        racer.join()
        owner.drain()
        if kill % RELOAD_EVERY == 0:
            owner.heard(), game.reload(owner)
        if kill % OUTAGE_EVERY == 0:
            time.sleep(pauses.random())
            with (gone if game.database_url else full)(game):
                award_on_the_web(), time.sleep(pauses.random())
    to_ann, *to_others = (player.stop() for player in players)
    shown = "".join((to_ann, *to_others))

    acknowledged = {int(number): first for number, first in re.findall(r"^\[#(\d+)\] (\S+ \S+)", shown, re.M)}
    stored = {id: loaded(body) for id, body in game.query("SELECT id, body FROM changeling_entry")}
    assert len(acknowledged) > 10 * KILLS
    for number, first in acknowledged.items():
        assert any(event["text"].startswith(first) for event in stored[number]["events"]), number
    assert len(awards) >= KILLS and all("Ida gains 1 XP" in str(stored[int(number)]) for number in awards)
    poses = {text for (text,) in game.query("SELECT text FROM changeling_sceneline")}
    unlogged = set(re.findall(r"Ann counts \d+\.", shown)) - poses
    assert len(unlogged) == to_ann.count("not in the scene's log")
    assert "Something went wrong" not in shown
    assert_whole(game)

    # Nobody answered in this fight, so its clock must have run out, whichever process was there to see it.
    deadline = time.monotonic() + 90
    while not game.query("SELECT id FROM changeling_entry WHERE kind = 'combat/timeout'"):
        assert time.monotonic() < deadline
        time.sleep(1)
    assert "Waiting for" in hal("combat").rpartition("Fight ")[2]
    hal("combat/surrender")
    ida.expect("The fight is over. Still standing: Ida")


@pytest.mark.storage
def test_writes_from_the_web_the_game_and_a_backup_never_lose_each_other(new_game, tmp_path):
    game, each = new_game().start(), 40
    sage, ann = game.admin(), game.player("Ann")
    ((who,),) = game.query("SELECT id FROM objects_objectdb WHERE db_key = 'Ann'")
    answers = []

    def award_on_the_web():
        web = Web(game.port).log_in("Sage")
        for _ in range(each):
            answers.append(web.post("/board/act/", do="award", who=who, award="1 xp"))
            web.post("/play/socket/")

    racers = [threading.Thread(target=award_on_the_web) for _ in range(4)]
    racers.append(threading.Thread(target=lambda: answers.append(vars(game.command("backup", tmp_path / "racing")))))
    for racer in racers:
        racer.start()
    typed = "".join(sage("xp/award Ann=1") for _ in range(3 * each))
    for racer in racers:
        racer.join()
    assert [answer for answer in answers if answer.get("error") or answer.get("returncode")] == []
    assert "busy" not in typed
    assert f"XP {7 * each}" in ann("xp").rpartition("[#")[2]
    assert_whole(game)
    game.stop()
    assert game.command("restore", tmp_path / "racing").returncode == 0
    assert_whole(game)


@contextlib.contextmanager
def locked(game):
    with game.database() as database:
        database.execute(
            "BEGIN; LOCK changeling_entry, changeling_sceneline" if game.database_url else "BEGIN IMMEDIATE"
        )
        yield


@contextlib.contextmanager
def full(game):
    """No file of the Server's can take another byte."""
    limits = resource.prlimit(game.child("server"), resource.RLIMIT_FSIZE)
    resource.prlimit(game.child("server"), resource.RLIMIT_FSIZE, (0, limits[1]))
    yield
    resource.prlimit(game.child("server"), resource.RLIMIT_FSIZE, limits)


@contextlib.contextmanager
def gone(game):
    """PostgreSQL hangs up on the game, and lets nobody in."""
    name = game.database_url.rpartition("/")[2]
    with psycopg.connect(POSTGRES, autocommit=True) as server:
        server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        server.execute("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s", [name])
        yield
        server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")


@pytest.mark.storage
@pytest.mark.skipif(not POSTGRES, reason="it needs PostgreSQL")
def test_a_database_that_goes_away_is_not_described_to_players_and_play_goes_on_when_it_is_back(new_game):
    game = new_game().start()
    sage, ann = game.admin(), game.player("Ann")
    sage("scene/start")
    web, entry = Web(game.port).log_in("Sage"), ann("stat brawl=2").entry
    ((who,),) = game.query("SELECT id FROM objects_objectdb WHERE db_key = 'Ann'")
    with gone(game):
        ann.send("stat brawl=4")
        seen = ann.expect("busy or full, so nothing was changed")
        ann.send("no such command")
        seen += ann.expect("busy or full, so that may not have worked")
        with pytest.raises(OSError, match="503"):
            web.post("/board/act/", do=f"undo {entry}", why="a test")
        time.sleep(2)
    seen += (after := ann("stat brawl=3"))
    assert "Brawl 3 (was 2)" in after
    assert "127.0.0.1" not in seen and "Traceback" not in seen
    assert (game.folder / "server/logs/server.log").read_text().count("The sweep of deadlines failed") == 1
    assert "gains 1 XP" in str(web.post("/board/act/", do="award", who=who, award="1 xp"))
    assert_whole(game)


@pytest.mark.parametrize("trouble", [pytest.param(locked, marks=pytest.mark.storage), full])
def test_a_database_that_cannot_be_written_is_named_and_nothing_changes(new_game, trouble):
    game = (new_game(postgres=False) if trouble is full else new_game()).start()
    sage, ann = game.admin(), game.player("Ann")
    sage("scene/start")
    web, entry = Web(game.port).log_in("Sage"), ann("stat brawl=2").entry
    sage.heard()
    with trouble(game):
        assert "busy or full, so nothing was changed" in ann("stat brawl=4")
        assert "not in the scene's log" in ann("pose waits.")
        # Each would take seconds, and all of them longer than the client waits, if the game waited every time.
        for _ in range(20):
            ann.send("stat brawl=4")
        assert ann.heard().count("busy or full") == 20
        with pytest.raises(OSError, match="503"):
            web.post("/board/act/", do=f"undo {entry}", why="a test")
    assert "[#" not in sage.heard()
    after = ann("stat brawl=3")
    assert "Brawl 3 (was 2)" in after
    assert after.entry > entry
    assert_whole(game)
