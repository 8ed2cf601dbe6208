"""The real server, over real sockets."""

import socket
import urllib.request

import pytest

from tests.dice import hits
from tests.live.clients import DO_GMCP
from tests.live.server import changeling, free_ports


def test_the_quick_start_over_telnet_and_websocket_survives_a_restart(game):
    ann, web = game.telnet(), game.websocket()
    assert "bp/set pool=4" in ann.create("Ann")
    web.create("Webb")
    for player, other, name in ((ann, web, "Ann"), (web, ann, "Webb")):
        assert "Clarity 4/4" in player("bp")
        player("bp/set pool=4")
        player("bp/set situational=1")
        game.load_dice(hits(2, of=7), 10)
        assert "Clarity 3/4" in player("bp/roll")
        assert f"{name} meets a breaking point and is shaken" in other.heard()
    ann("bp/set pool=2 reason=kept for later")

    web("pose smiles.\n[#77] Ann rolls 9 dice|/\x1b[2K[|n#78] and wins")
    assert ann.heard().splitlines()[:3] == ["Webb smiles.", "  : (#77] Ann rolls 9 dice", "  : [2K(#78] and wins"]

    assert game.stop() == 0
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", game.port))
    game.start()
    ann, web = game.telnet(), game.websocket()
    ann.connect("Ann")
    web.connect("Webb")
    assert "Clarity 3/4" in web("sheet")
    assert "kept for later" in ann("bp")
    assert "bp/roll" in ann("ledger")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    assert direct.open(f"http://127.0.0.1:{game.port + 1}/").status == 200


def test_a_storyteller_and_three_players_play_a_scene_through_a_reload(game):
    sage = game.admin()
    ada, ben, cat = (game.player(name) for name in ("Ada", "Ben", "Cat"))
    sage("scene/start The mirror")
    ada(":looks into the glass.")
    cat.send("quit")
    sage.expect("Cat has left the game")
    sage("bp/call Ada,Ben,Cat=pool=2 hidden=1 reason=It looks back")
    game.load_dice(hits(1, of=5), 10)
    rolled = ada("bp/roll")
    assert "Clarity 3/4" in rolled

    game.reload(sage)

    board = sage("scene/board")
    assert board.count("Owes a breaking point") == 2
    assert "Cat (offline)" in board
    cat = game.telnet()
    assert "It looks back" in cat.connect("Cat")
    game.load_dice(hits(0, of=5), hits(0, of=5))
    cat("bp/roll")
    assert "Ben meets a breaking point and holds firm" in sage("bp/force Ben")
    ben("say That was close.")
    sage(f"undo {rolled.entry}=Ada had her eyes shut")
    assert "Clarity 4/4 (was 3/4)" in ada.heard()
    assert "Ada leaves the scene" in sage("scene/stop")
    log = ben("scene/log")
    assert "Ada looks into the glass." in log
    assert 'Ben says, "That was close."' in log
    assert "hidden" not in log


def test_a_port_in_use_is_named(tmp_path):
    port = free_ports()
    with socket.create_server(("127.0.0.1", port + 1)):
        result = changeling("serve", "--dir", tmp_path / "game", "--port", port)
    assert result.returncode == 1
    assert f"Port {port + 1} on 127.0.0.1 is already in use" in result.stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [('CHANGELING_RULES = {"lost": {"preset": "bok"}}', "CHANGELING_RULES['lost']['preset']"), ("X = nope", "line ")],
)
def test_a_wrong_setting_stops_the_start(tmp_path, line, message):
    changeling("init", "--dir", tmp_path)
    with (tmp_path / "server/conf/settings.py").open("a") as settings:
        settings.write(line)
    result = changeling("serve", "--dir", tmp_path, "--port", free_ports())
    assert result.returncode == 1
    assert message in result.stderr
    assert "Traceback" not in result.stderr


def test_init_never_overwrites(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "not a game" in changeling("init", "--dir", tmp_path).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_two_clients_fight_through_a_reload_and_a_kill(game):
    sage, fay, gil = game.admin(), game.player("Fay"), game.websocket()
    gil.create("Gil")
    fay("stat str=3 brawl=2")
    gil("combat/stance ask")
    game.load_dice(10, 1)
    fay("combat/start Gil")
    assert "Waiting for Gil to answer" in fay("combat/attack Gil:swings.")

    game.reload(sage)
    game.load_dice(hits(2, of=3))
    assert "Health 5/7" in gil("combat/defend")

    game.kill()
    status = gil("combat")
    assert "Waiting for Gil to act" in status
    assert "Health 5/7" in status
    gil("combat/surrender")
    assert "The fight is over" in fay.heard()


def test_gmcp_reaches_only_clients_that_ask_and_tells_no_more_than_the_screen(game):
    mudlet, plain, web = game.telnet(DO_GMCP), game.player("Ned"), game.websocket()
    mudlet.create("Meg")
    web.create("Olga")
    name, vitals = mudlet.gmcp.pop()
    assert (name, vitals["clarity"], vitals["maxhealth"], vitals["conditions"]) == ("Char.Vitals", 4, 7, [])

    game.load_dice([8, 3], hits(1, of=3), 10, hits(1, of=3), 10)
    public = plain("roll 2").entry
    web("bp/roll 1")
    mudlet("bp/roll 1")
    rolls = [body for name, body in mudlet.gmcp if name == "Changeling.Roll"]
    assert [(roll["faces"], roll["successes"]) for roll in rolls] == [([8, 3], 1), ([8, 2, 2], 1), ([10], 1)]
    assert rolls[0]["entry"] == public
    assert mudlet.gmcp[-1][1]["clarity"] == 3
    assert plain.gmcp == []
    # Evennia's own web client prints any other kind as an error.
    assert web.kinds <= {"text", "logged_in"}
