"""What was stored with a released version opens in this one. Mend the code, never these files."""

import json
import lzma
import tarfile
from pathlib import Path

import pytest

from tests.live.web import Web

KEPT = Path(__file__).parents[1] / "fixtures/format-1"

pytestmark = pytest.mark.slow


def test_a_chronicle_of_format_1_goes_on(new_game, tmp_path):
    game = new_game(postgres=False, never_started=True)
    (tmp_path / "backup").write_bytes(lzma.decompress((KEPT / "backup.db3.xz").read_bytes()))
    assert game.command("restore", tmp_path / "backup").returncode == 0
    sage, ann, bob, dove = game.start().admin(), game.telnet(), game.telnet(), game.telnet()
    assert "Waiting: a breaking point" in ann.connect("Ann")
    assert "extended roll" in bob.connect("Bob")
    dove.connect("Dove")

    assert all(words in ann("sheet") for words in ("Clarity 6/7", "Zoë", "XP 3", "approved"))
    assert "Still owed" in ann("bp")
    assert "Half typed" in bob("bp")
    assert "Eshu" in dove("sheet")
    assert "Marksman" in sage("sheet Swift")
    log = ann("scene/log all page=1")
    assert all(words in log for words in ("looks into the glass", "It looks back", "Undone by"))
    assert "hidden" not in log
    assert "do flee" in sage("npc bog hag")
    assert "Waiting for" in sage("combat/resume")
    for (number,) in game.query("SELECT id FROM changeling_entry"):
        assert f"Entry #{number}" in sage(f"ledger {number}")
    ((wound,),) = game.query("SELECT id FROM changeling_entry WHERE kind = 'clarity/hurt'")
    sage(f"undo/all {wound}=Long ago")
    assert "Clarity 7/7" in ann("clarity").rpartition("[#")[2]
    assert "agrees with the ledger" in game.command("doctor").stdout


def test_a_game_of_format_1_that_stopped_in_the_middle_of_everything_plays_on(new_game):
    game, issued = new_game(postgres=False, never_started=True), json.loads((KEPT / "in-play.json").read_text())
    with tarfile.open(KEPT / "in-play.tar.xz") as archive:
        archive.extractall(game.folder, filter="data")
    game.use_loaded_dice()
    # Its clocks are held at the moment that it stopped.
    ((stopped,),) = game.query("SELECT MAX(changed_at) FROM changeling_record")
    with (game.folder / "loaded_dice.py").open("a") as module:
        module.write("from evennia_changeling.world.services.kernel import runtime\n")
        module.write(f"runtime.clock = lambda: {stopped} + 5\n")
    sage = game.start().admin()

    def playing(name):
        client = game.telnet()
        client.connect(name)
        return client

    ann, bob, cat, eve = map(playing, ("Ann", "Bob", "Cat", "Eve"))
    assert all(words in bob("sheet") for words in ("Health 7/11", "Oak Hearted"))
    assert "wipes the glass" in bob("scene/log 1") and "Stand back" in cat("scene/log")
    game.load_dice([2] * 60)
    assert "Bob attacks Ann" in cat.heard() + ann("combat/defend") + bob.heard() + sage("ledger Bob")
    assert "The poker" in ann("bp/roll") and "hidden" not in cat.heard()
    assert "1 of 20" in cat("roll/extended")
    assert "Eve attacks Bog Hag" in eve("combat/attack")
    assert "extends ditch wolf" in sage("npc bog hag")

    dove, _, hob, wren = map(playing, ("Dove", "Tam", "Hob", "Wren"))
    assert "Tam attacks Dove" in dove("combat/pass")
    assert "Heather Balm heals" in hob("cast/release")
    assert "agrees to Wren's fast-talk" in hob("attempt/accept")
    assert "at dawn" in wren("duel")
    game.load_dice([8] * 30)
    assert "attempts climbing" in wren("attempt/roll climb")

    swift, fang, vesp = map(playing, ("Swift", "Fang", "Vesp"))
    assert "no way out" in fang("combat/flee")
    assert "Waiting for Swift" in fang("combat/pass")
    assert "Wind Up" in swift("power") and "Veil" in vesp("power")

    reader = Web(game.port, headers={"Authorization": f"Bearer {issued['api_key']}"})
    assert json.loads(reader.get("/api/v1/sheets/"))["results"][0]["name"] == "Ann"
    assert "Wits 4 + Composure 3" in Web(game.port).get(issued["proof"])
    ann(f"ledger/withdraw {issued['proof'].split('/')[2]}")
    with pytest.raises(OSError, match="404"):
        Web(game.port).get(issued["proof"])

    for (start,) in game.query(
        "SELECT id FROM changeling_entry WHERE kind IN ('combat/start', 'duel') ORDER BY id DESC"
    ):
        assert "undoes" in sage(f"undo/all {start}=Long ago")
    assert "agrees with the ledger" in game.command("doctor").stdout
