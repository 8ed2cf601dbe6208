"""What was stored with a released version opens in this one. Mend the code, never these files."""

import lzma
from pathlib import Path

import pytest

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
    log = ann("scene/log page=1")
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
