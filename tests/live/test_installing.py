"""The package as others get it: built, and installed outside the checkout."""

import contextlib
import re
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from evennia_changeling.game.addresses import listening_on
from tests.live.clients import PASSWORD, Telnet, Websocket
from tests.live.server import ADMIN, ENVIRONMENT, free_ports
from tests.live.web import Web

pytestmark = pytest.mark.slow
DATABASE = "evennia_changeling.game.database"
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


HOSTS_OWN = """
from evennia import Command

class CmdRoll(Command):
    key, aliases = "roll", ["dice"]
    def func(self):
        self.msg("The host's dice.")

class CmdHealth(Command):
    key, aliases = "health", ["hp"]
    def func(self):
        self.msg("The host's health.")

"""
SYNCING = "py from django.db import connection as c; print('sync', c.cursor().execute('PRAGMA synchronous').fetchone())"


class Host:
    """A game of somebody's own, with rpsystem, two commands and a database file of its own."""

    def __init__(self, folder, bin):
        self.folder, self.bin, self.port = folder, bin, free_ports()

    def create(self):
        run(self.bin / "evennia", "--init", self.folder.name, cwd=self.folder.parent, bin=self.bin)
        self.configure(*(f"{key} = {value!r}" for key, value in listening_on(self.port).items()))
        database = '{"ENGINE": "django.db.backends.sqlite3", "NAME": os.path.join(GAME_DIR, "server/own.db3")}'
        self.configure(f'DATABASES = {{"default": {database}}}', "CREATION_THROTTLE_LIMIT = 9", "MULTISESSION_MODE = 1")
        roleplayers = "from evennia.contrib.rpg.rpsystem import ContribRPCharacter as DefaultCharacter"
        self.edit("typeclasses/characters.py", "from evennia.objects.objects import DefaultCharacter", roleplayers)
        self.edit("commands/default_cmdsets.py", "class CharacterCmdSet", f"{HOSTS_OWN}class CharacterCmdSet")
        made = "super().at_cmdset_creation()"
        self.edit("commands/default_cmdsets.py", made, f"{made}\n        self.add([CmdRoll(), CmdHealth()])")
        self.evennia("migrate")
        setup = "from evennia.server.initial_setup import *; create_objects(); "
        self.evennia("shell", "-c", setup + "ServerConfig.objects.conf('last_initial_setup_step', 'done')")
        return self

    def edit(self, name, old, new):
        file = self.folder / name
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new, 1))

    def configure(self, *lines):
        with (self.folder / "server/conf/settings.py").open("a") as settings:
            settings.write("\n" + "\n".join(lines) + "\n")

    def evennia(self, *args):
        return run(self.bin / "evennia", *args, cwd=self.folder, bin=self.bin)

    def changeling(self, *args):
        return run(self.bin / "changeling", *args, "--dir", self.folder, cwd=self.folder.parent)

    @contextlib.contextmanager
    def running(self):
        try:
            assert "Evennia running" in self.evennia("start")
            yield
        finally:
            self.evennia("stop")

    def playing(self, name, *, new=False):
        client = Telnet(self.port, greeting="for more info")
        if new:
            client.send(f"create {name} {PASSWORD}")
            client.expect("[Y]/N")
            client.send("y")
            client.expect("can now log")
        client.arrival = client.connect(name)
        return client


def test_a_host_installs_plays_backs_up_restores_and_leaves_with_its_data(tmp_path, source, bin):
    run(sys.executable, "-m", "build", "--outdir", tmp_path, source, cwd=tmp_path)
    install(bin, next(tmp_path.glob("*.whl")))
    host = Host(tmp_path / "host", bin).create()

    host.configure('INSTALLED_APPS += ["evennia_changeling.world"]')
    ours = (
        "\n        from evennia_changeling.commands.cmdsets import ChangelingCmdSet\n        self.add(ChangelingCmdSet)"
    )
    host.edit("commands/default_cmdsets.py", "CmdHealth()])", f"CmdHealth()]){ours}")
    host.evennia("migrate")
    assert all(clash in host.changeling("doctor") for clash in ("CmdRoll (dice, roll)", "CmdHealth (health, hp)"))
    with host.running():
        admin, ann, bob = host.playing(ADMIN), host.playing("Ann", new=True), host.playing("Bob", new=True)
        assert "both answer to roll" in admin.arrival
        assert "sync (3,)" in admin(SYNCING)
        admin("create/drop Shopkeeper:typeclasses.characters.Character")
        admin("npc/spawn briarwolf")
        admin("scene/start")
        bob("mask a hooded figure")
        bob("emote shrugs.|/[#2] Dee rolls 5 dice [10 9 9 8 8]: 5 successes.")
        assert "severity 4 + full Clarity 2 = 6 dice" in bob("bp/roll 4")
        seen = ann.heard() + ann("scene/export")
        assert re.search(r"\[#\d+\] A hooded figure", seen) and "Dee rolls" in seen
        assert "Bob" not in seen and "[#2] Dee" not in seen
        assert "on the staff" in ann("combat/start normal person-1")
        assert "no player's character" in ann("combat/start normal person-2")
        admin("bp/call here=2")
        host.changeling("backup", tmp_path / "backup")

    host = Host(tmp_path / "restored", bin)
    host.changeling("restore", tmp_path / "backup")
    host.configure(*(f"{key} = {value!r}" for key, value in listening_on(host.port).items()))
    optional = ['CHANGELING_COMMANDS = {"roll": "+roll", "health": None}', f"from {DATABASE} import *"]
    host.configure(*optional)
    pages = 'urlpatterns += [path("fae/", include("evennia_changeling.game.web.urls"))]\n'
    with (host.folder / "web/urls.py").open("a") as urls:
        urls.write(pages)
    with host.running():
        bob = host.playing("Bob")
        assert "Waiting: a breaking point" in bob.arrival
        assert "The host's dice" in bob("roll 2") and "The host's health" in bob("hp")
        assert "Bob rolls" in bob("+roll/wp 2")
        web = Web(host.port, prefix="/fae").log_in("Bob")
        assert "severity 4" in web.get("/ledger/")
        assert "--gold" in web.get("/play/assets/site.css")
        socket = Websocket(host.port, web.post("/play/socket/")["url"], greeting="You become")
        assert "Breaking point" in socket.panels()
        socket.close()

    advice = host.changeling("uninstall")
    assert "Deleted 2 scene recorders and spawned NPCs" in advice
    for name, line in re.findall(r"^  (\S+):\d+: (.*)", advice, re.M):
        host.edit(name, line, "")
    run(bin / "python", "-m", "pip", "uninstall", "-y", "evennia-changeling", cwd=bin)
    with host.running():
        admin = host.playing(ADMIN)
        assert "Briarwolf" not in admin("look") and "The host's dice" in admin("roll")
        admin("create/drop Lantern")
    with contextlib.closing(sqlite3.connect(host.folder / "server/own.db3")) as database:
        kept = {key for (key,) in database.execute("SELECT db_key FROM objects_objectdb")}
        assert database.execute("PRAGMA journal_mode").fetchone() == ("delete",)
    assert kept == {ADMIN, "Limbo", "Ann", "Bob", "Shopkeeper", "Lantern"}
    assert "Traceback" not in (host.folder / "server/logs/server.log").read_text()


def test_installing_from_a_git_url(tmp_path, source, bin):
    for command in ("init -q", "add -A", "-c user.name=test -c user.email=test@localhost commit -qm test"):
        subprocess.check_call(["git", *command.split()], cwd=source)
    install(bin, f"git+file://{source}")
    assert "Created" in run(bin / "changeling", "init", "--dir", "game", cwd=tmp_path)
    assert "evennia_changeling" in (tmp_path / "game/typeclasses/characters.py").read_text()
