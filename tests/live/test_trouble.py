"""Ordinary trouble does not take the game down."""

import os
import re
import signal
import socket
import subprocess
import sys
import urllib.request
from importlib.metadata import version

import pytest
import websocket

from tests.live.clients import PASSWORD
from tests.live.server import ADMIN, ENVIRONMENT, POSTGRES, works
from tests.live.web import Web

pytestmark = pytest.mark.slow


def test_a_typo_in_a_data_file_refuses_a_reload_and_outlasts_a_crash(new_game):
    game = new_game()
    (game.folder / "world/data").mkdir()
    game.configure('CHANGELING_DATA_DIRS = ["world/data"]')
    sage, file = game.start().admin(), game.folder / "world/data/own.yaml"
    file.write_text("ruleset: lost\ntraitz: {}\n")
    for line in ("reload", "reset"):
        assert all(words in sage(line) for words in ("left running", "own.yaml:2", "Did you mean traits?"))
    os.kill(game.child("server"), signal.SIGKILL)
    game.wait_for("own.yaml:2")
    file.write_text("ruleset: lost\ntriggers: {iron: {severity: 2, text: Cold iron}}\n")
    game.wait_for("The server is back")
    assert "Cold iron" in sage("bp/roll iron")


def test_a_password_set_outside_holds_and_errors_of_pages_are_logged(new_game):
    game = new_game()
    with (game.folder / "web/urls.py").open("a") as urls:
        urls.write('from django.urls import path\nurlpatterns += [path("broken/", lambda request: 1 / 0)]\n')
    sage = game.start().admin()
    typed = "import getpass; getpass.getpass = lambda prompt: 'rowan-and-salt-9'; import django; django.setup(); "
    change = f"from django.core.management import call_command; call_command('changepassword', '{ADMIN}')"
    environment = {**ENVIRONMENT, "DJANGO_SETTINGS_MODULE": "server.conf.settings"}
    subprocess.run([sys.executable, "-c", typed + change], cwd=game.folder, env=environment, check=True)
    sage.expect("Your password was changed")
    for password, answer in ((PASSWORD, "incorrect"), ("rowan-and-salt-9", "You become"), (PASSWORD, "incorrect")):
        client = game.telnet()
        client.send(f"connect {ADMIN} {password}")
        client.expect(answer)
    with pytest.raises(OSError, match="500"):
        Web(game.port).get("/broken/")
    game.stop()
    assert "ZeroDivisionError" in (game.folder / "server/logs/server.log").read_text()


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


def test_under_nohup_it_outlives_a_hang_up(new_game):
    game = new_game().start(under=["nohup"])
    game.process.send_signal(signal.SIGHUP)
    game.kill()
    assert "The Last Stop" in game.admin()("look")


@pytest.mark.skipif(not has_ipv6(), reason="needs IPv6")
def test_the_site_answers_on_ipv6(new_game):
    game = new_game().start("--host", "::1")
    site = re.search(r"web (\S+)", game.log.read_text())[1]
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(site, timeout=30) as page:
        assert "through the Hedge" in page.read().decode()


@pytest.mark.storage
@pytest.mark.skipif(not POSTGRES, reason="needs TEST_DATABASE_URL")
def test_web_clients_connect_after_postgresql_restarts(new_game):
    game = new_game().start()
    url = Web(game.port).log_in(ADMIN).post("/play/socket/")["url"]
    game.websocket(url, greeting="You become")
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    assert len(game.query(f"SELECT pg_terminate_backend(pid, 5000) {others}")) > 1
    log = game.folder / "server/logs/server.log"
    game.wait_for("The sweep of deadlines failed", log=log)
    assert "Last Stop" in game.websocket(url, greeting="logged_in")("look")


@pytest.mark.versions
def test_mssp_gives_the_games_own_name_and_port(game):
    with socket.create_connection(("127.0.0.1", game.port), timeout=30) as crawler:
        crawler.sendall(b"\xff\xfdF")
        heard = b""
        while not (table := re.search(rb"\xff\xfaF(.*?)\xff\xf0", heard, re.S)):
            heard += crawler.recv(9000)
    facts = dict(re.findall("\1([^\2]*)\2([^\1]*)", table[1].decode()))
    assert (facts["NAME"], facts["PORT"], facts["SSL"]) == ("Changeling", str(game.port), "0")


@pytest.mark.versions
@pytest.mark.skipif(version("evennia").startswith("5."), reason="Evennia 6 has these")
def test_gmcp_reaches_a_gmcp_websocket(game):
    game.player("Wynn")
    address, protocols = f"ws://127.0.0.1:{game.port + 2}/", ["gmcp.mudstandards.org"]
    client = websocket.create_connection(address, 30, subprotocols=protocols, http_no_proxy=["127.0.0.1"])
    client.recv()
    client.send_binary(f"connect Wynn {PASSWORD}".encode())
    while isinstance(message := client.recv(), bytes) or not message.startswith("Char.Vitals"):
        pass
    client.close()
    assert '"clarity": 4' in message


def test_the_simulator_plays_by_the_games_own_rules(new_game):
    game = new_game(postgres=False)
    (game.folder / "world/data").mkdir()
    (game.folder / "world/data/own.yaml").write_text("ruleset: lost\nnpcs: {hag: {extends: briarwolf}}")
    game.configure('CHANGELING_DATA_DIRS = ["world/data"]')
    fights = ("simulate", "hag", "huntsman", "--fights", "50", "--seed", "1", "--json")
    usual = works(game.command(*fights))
    game.configure('CHANGELING_RULES = {"lost": {"first_edition": True}}')
    assert works(game.command(*fights)) != usual
    game.configure('CHANGELING_RULES = {"lost": {"presset": "book"}}')
    assert "presset" in game.command(*fights).stderr
