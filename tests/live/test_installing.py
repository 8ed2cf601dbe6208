"""The package as others get it: built, and installed outside the checkout."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from evennia_changeling.game.addresses import listening_on
from tests.live.clients import Telnet, Websocket
from tests.live.server import ADMIN, ENVIRONMENT, free_ports
from tests.live.web import Web

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[2]


def run(*command, cwd=None, bin=None):
    env = {**ENVIRONMENT, "PATH": f"{bin}:{ENVIRONMENT['PATH']}"} if bin else ENVIRONMENT
    # To a file, since Evennia's daemons would hold a pipe open.
    log = Path(cwd or ROOT) / "command.log"
    with log.open("w") as output:
        code = subprocess.call(list(map(str, command)), cwd=cwd, env=env, stdout=output, stderr=output, timeout=600)
    assert code == 0, log.read_text()
    return log.read_text()


@pytest.fixture
def source(tmp_path):
    names = subprocess.check_output(["git", "ls-files", "-co", "--exclude-standard"], cwd=ROOT, text=True)
    for name in names.splitlines():
        if (ROOT / name).is_file():
            (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tmp_path / "source" / name)
    return tmp_path / "source"


@pytest.fixture
def bin(tmp_path):
    """A new venv that borrows our dependencies, but not our editable install."""
    run(sys.executable, "-m", "venv", tmp_path / "venv", cwd=tmp_path)
    packages = next((tmp_path / "venv").glob("lib/*/site-packages"))
    borrowed = [path for path in sys.path if path.endswith("site-packages")] or [sysconfig.get_path("purelib")]
    (packages / "borrowed.pth").write_text("\n".join(borrowed))
    scripts = {"evennia": "evennia.server.evennia_launcher import main", "twistd": "twisted.scripts.twistd import run"}
    for name, entry in scripts.items():
        script = tmp_path / "venv/bin" / name
        script.write_text(f"#!{tmp_path}/venv/bin/python\nfrom {entry} as start\nstart()\n")
        script.chmod(0o755)
    return tmp_path / "venv/bin"


def install(bin, what):
    run(bin / "python", "-m", "pip", "install", "--no-deps", "--ignore-installed", what, cwd=bin)
    where = run(bin / "python", "-c", "import evennia_changeling.world as w; print(w.__file__)", cwd=bin)
    assert where.startswith(str(bin.parent))


def test_the_wheel_gives_a_stock_games_existing_characters_the_rules(tmp_path, source, bin):
    run(sys.executable, "-m", "build", "--outdir", tmp_path, source, cwd=tmp_path)
    install(bin, next(tmp_path.glob("*.whl")))
    game, port = tmp_path / "stock", free_ports()
    run(bin / "evennia", "--init", "stock", cwd=tmp_path, bin=bin)
    with (game / "server/conf/settings.py").open("a") as settings:
        settings.writelines(f"\n{key} = {value!r}" for key, value in listening_on(port).items())
        settings.write("\n")

    def evennia(*args):
        return run(bin / "evennia", *args, cwd=game, bin=bin)

    evennia("migrate")
    setup = "from evennia.server.initial_setup import *; create_objects(); "
    evennia("shell", "-c", setup + "ServerConfig.objects.conf('last_initial_setup_step', 'done')")

    with (game / "server/conf/settings.py").open("a") as settings:
        settings.write('INSTALLED_APPS += ["evennia_changeling.world"]\n')
    cmdsets = game / "commands/default_cmdsets.py"
    added = "super().at_cmdset_creation()\n        self.add(ChangelingCmdSet)"
    code = cmdsets.read_text().replace("super().at_cmdset_creation()", added, 1)
    cmdsets.write_text("from evennia_changeling.commands.cmdsets import ChangelingCmdSet\n" + code)
    with (game / "web/urls.py").open("a") as urls:
        urls.write('urlpatterns += [path("fae/", include("evennia_changeling.game.web.urls"))]\n')
    evennia("migrate")
    try:
        assert "Evennia running" in evennia("start")
        admin = Telnet(port, greeting="for more info")
        admin.connect(ADMIN)
        admin("scene/start")
        admin("say Stock speech.")
        assert "severity 4 + full Clarity 2 = 6 dice" in admin("bp/roll 4")
        assert "Stock speech." in admin("scene/log")
        admin("bp/call me=2")
        admin.close()
        admin = Telnet(port, greeting="for more info")
        assert "Waiting: a breaking point" in admin.connect(ADMIN)
        web = Web(port, prefix="/fae").log_in(ADMIN)
        assert "severity 4" in web.get("/ledger/")
        assert "--gold" in web.get("/play/assets/site.css")
        socket = Websocket(port, web.post("/play/socket/")["url"], greeting="You become")
        assert "Breaking point" in socket.panels()
        socket.close()
        admin.close()
    finally:
        evennia("stop")


def test_installing_from_a_git_url(tmp_path, source, bin):
    for command in ("init -q", "add -A", "-c user.name=test -c user.email=test@localhost commit -qm test"):
        subprocess.check_call(["git", *command.split()], cwd=source)
    install(bin, f"git+file://{source}")
    assert "Created" in run(bin / "changeling", "init", "--dir", "game", cwd=tmp_path)
    assert "evennia_changeling" in (tmp_path / "game/typeclasses/characters.py").read_text()
