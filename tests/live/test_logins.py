"""Wrong passwords, logging out and new passwords, on the real server and behind the manual's proxies."""

import re
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest

from tests.live.clients import PASSWORD, Telnet, Websocket
from tests.live.server import ADMIN, free_ports
from tests.live.web import Web

pytestmark = pytest.mark.slow
MANUAL = (Path(__file__).parents[2] / "docs/hosting.md").read_text()


def attempt(port, name, password, source, **headers):
    web = Web(port, source=source, headers={key.replace("_", "-"): value for key, value in headers.items()})
    web.get("/login/")
    page = web.post("/login/", name=name, password=password)
    return "shut out" if "too many wrong" in page else "wrong" if "do not match" in page else "in"


def from_the_manual(language, game):
    recipe = re.search(rf"```{language}\n(.*?)```", MANUAL, re.S)[1]
    return recipe.replace(":4001", f":{game.port + 1}").replace(":4002", f":{game.port + 2}")


def caddy(game, port, folder):
    site = from_the_manual("caddyfile", game).replace("game.example {", f"http://:{port} {{\nbind 127.0.0.1")
    (folder / "Caddyfile").write_text("{\nadmin off\nauto_https off\n}\n" + site)
    return [shutil.which("caddy") or "caddy", "run", "--config", "Caddyfile"]


def nginx(game, port, folder):
    paths = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    server = f"server {{ listen 127.0.0.1:{port}; {from_the_manual('nginx', game)} }}"
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ access_log off; {paths} {server} }}"
    )
    return [shutil.which("nginx") or "/usr/sbin/nginx", "-e", "stderr", "-c", str(folder / "nginx.conf")]


@pytest.fixture(params=[None, caddy, nginx], ids=["direct", "caddy", "nginx"])
def front(request, game, tmp_path):
    """The port before the site's, the websocket's address, and a network of this test's own."""
    network = f"127.0.{request.param_index + 1}"
    if request.param is None:
        yield game.port, f"ws://127.0.0.1:{game.port + 2}/", network
        return
    port = free_ports()
    proxy = subprocess.Popen(request.param(game, port, tmp_path), cwd=tmp_path, env={"HOME": str(tmp_path)})
    try:
        deadline = time.monotonic() + 30
        while True:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            assert proxy.poll() is None and time.monotonic() < deadline
            time.sleep(0.05)
        yield port - 1, f"ws://127.0.0.1:{port}/socket", network
    finally:
        proxy.terminate()
        proxy.wait()


def test_a_guesser_shuts_out_only_themselves_whatever_address_they_claim(game, front):
    port, websocket, network = front
    name, guesser, owner = f"Owner{network[-1]}", f"{network}.2", f"{network}.3"
    game.player(name)
    claims = [owner, *(f"{network}.{host}" for host in range(10, 15))]
    answers = [attempt(port, name, "guess", guesser, X_Forwarded_For=claim) for claim in claims]
    assert answers == [*["wrong"] * 5, "shut out"]
    assert attempt(port, name, PASSWORD, guesser) == "shut out"
    assert attempt(port, name, PASSWORD, owner) == "in"

    telnet = Telnet(game.port, source=guesser)
    link = socket.create_connection(("127.0.0.1", int(re.search(r":(\d+)/", websocket)[1])), 30, (guesser, 0))
    tab = Websocket(port, websocket, socket=link, header=[f"X-Forwarded-For: {owner}"])
    game.clients += [telnet, tab]
    assert "too many wrong passwords" in telnet(f"connect {name} {PASSWORD}")
    assert "too many wrong passwords" in tab(f"connect {name} {PASSWORD}")
    tab.socket.send(f'["login", [], {{"name": "{name}", "password": "{PASSWORD}"}}]')
    tab.expect("too many wrong passwords")


def test_wrong_passwords_over_telnet_count_too(game):
    game.player("Typist")
    game.clients.append(telnet := Telnet(game.port, source="127.0.9.2"))
    for _ in range(5):
        assert "incorrect" in telnet("connect typist guess")
    assert "too many wrong passwords" in telnet(f"connect Typist {PASSWORD}")
    assert "You become" in telnet.connect(ADMIN)


def open_tab(game, web, greeting="You become"):
    web.get("/play/")
    game.clients.append(Websocket(game.port, web.post("/play/socket/")["url"], greeting=greeting))
    return game.clients[-1]


def test_logging_out_of_the_admin_ends_that_browsers_client_and_no_other(game):
    web, other = Web(game.port).log_in(ADMIN), Web(game.port).log_in(ADMIN)
    tab, elsewhere = open_tab(game, web), open_tab(game, other, greeting="logged_in")
    web.get("/admin/"), web.post("/admin/logout/")
    tab.hangs_up()
    assert "Clarity" in elsewhere("sheet")


def test_logging_out_ends_a_typed_connect_and_a_second_tab(game):
    game.player("Tabby")
    web = Web(game.port)
    first = open_tab(game, web, greeting="screenreader")
    first.connect("Tabby")
    second = open_tab(game, web, greeting="logged_in")
    web.post("/logout/")
    first.hangs_up(), second.hangs_up()


@pytest.mark.parametrize("typed_on", ["telnet", "web"])
def test_a_new_password_ends_every_client_but_the_telnet_that_gave_it(game, typed_on):
    name = f"Pass{typed_on}"
    telnet, web, thief = game.player(name), Web(game.port).log_in(name), Web(game.port)
    tab, stolen = open_tab(game, web, "logged_in"), open_tab(game, thief, "screenreader")
    stolen.send(f"connect {name} {PASSWORD}"), stolen.expect("logged_in")
    saved_address = Web(game.port).log_in(name).post("/play/socket/")["url"]
    second = game.telnet()
    second.send(f"connect {name} {PASSWORD}"), second.heard()

    (telnet if typed_on == "telnet" else tab).send(f"password {PASSWORD} = quite-another-88")
    assert "Your password was changed" in tab.hangs_up()
    stolen.hangs_up()
    for client in [second] if typed_on == "telnet" else [second, telnet]:
        with pytest.raises(AssertionError, match="hung up"):
            client.expect("never")
    if typed_on == "telnet":
        assert "Clarity" in telnet("sheet")
    assert all("Who goes there" in each.get("/sheets/") for each in (web, thief))
    game.clients.append(Websocket(game.port, saved_address, greeting="screenreader"))
