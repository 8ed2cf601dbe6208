"""A real `changeling serve`, on loopback."""

import contextlib
import os
import random
import secrets
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from pathlib import Path

import psycopg

from tests.live.clients import PASSWORD, Telnet, Websocket

CHANGELING = str(Path(sys.executable).with_name("changeling"))
ADMIN = "Sage"
POSTGRES = os.environ.get("TEST_DATABASE_URL", "")
_NOT_PASSED = ("DJANGO_SETTINGS_MODULE", "PYTHONPATH", "DATABASE_URL")
# As for someone who has not activated the venv.
ENVIRONMENT = {
    **{key: value for key, value in os.environ.items() if key not in _NOT_PASSED},
    "PATH": "/usr/bin:/bin",
    "EVENNIA_SUPERUSER_USERNAME": ADMIN,
    "EVENNIA_SUPERUSER_PASSWORD": PASSWORD,
}
LOADED_DICE = '''
import secrets
from pathlib import Path

def roll(sides):
    """The faces in faces.txt, and then real dice."""
    script = Path(__file__).with_name("faces.txt")
    first, *rest = script.read_text().split() or [secrets.randbelow(sides) + 1]
    script.write_text(" ".join(rest))
    return int(first)
'''


def free_ports():
    """The first of ten free ports, below the range that the system hands out."""
    for _ in range(50):
        port = random.SystemRandom().randrange(20_000, 32_000, 10)
        with contextlib.ExitStack() as held, contextlib.suppress(OSError):
            for each in range(port, port + 10):
                held.enter_context(socket.socket()).bind(("127.0.0.1", each))
            return port
    raise AssertionError("no free ports")


def changeling(*args, **kwargs):
    command = [CHANGELING, *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, env=ENVIRONMENT, timeout=120, **kwargs)


def works(result):
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def fails(result):
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    return result.stdout + result.stderr


class Server:
    def __init__(self, folder, launcher=CHANGELING):
        self.folder, self.launcher = folder, launcher
        self.port = free_ports()
        self.process = None
        self.database_url = ""
        self.clients = []
        self.log = folder.with_suffix(".out")

    def configure(self, *lines):
        with (self.folder / "server/conf/settings.py").open("a") as settings:
            settings.write("\n" + "\n".join(lines) + "\n")

    def create(self, *, postgres=False):
        assert changeling("init", "--dir", self.folder).returncode == 0
        self.configure("CREATION_THROTTLE_LIMIT = 1000")
        if postgres:
            self.move_to_postgres()
        return self

    def copy(self, model):
        """Become a copy of a stopped game, which is quicker than a first start."""
        shutil.copytree(model.folder, self.folder, ignore=shutil.ignore_patterns("database.json"))
        if model.database_url:
            self.move_to_postgres(like=model.database_url.rpartition("/")[2])
        return self

    def move_to_postgres(self, like="template1"):
        """A new database on the server that TEST_DATABASE_URL names."""
        name = f"game_{secrets.token_hex(4)}"
        with psycopg.connect(POSTGRES, autocommit=True) as server:
            server.execute(f"CREATE DATABASE {name} TEMPLATE {like}")
        self.database_url = f"{POSTGRES.rpartition('/')[0]}/{name}"
        with (self.folder / "server/conf/secret_settings.py").open("a") as settings:
            settings.write(f"DATABASE_URL = {self.database_url!r}\n")

    def database(self):
        """A connection of our own, that commits each statement."""
        if self.database_url:
            return contextlib.closing(psycopg.connect(self.database_url, autocommit=True))
        return contextlib.closing(sqlite3.connect(self.folder / "server/evennia.db3", isolation_level=None))

    def query(self, sql):
        with self.database() as database:
            return database.execute(sql).fetchall()

    def command(self, *args):
        return changeling(*args, "--dir", self.folder)

    def kill(self):
        """kill -9 the Server, and wait for the launcher to start another."""
        returns = self.log.read_text().count("The server is back")
        os.kill(self.child("server"), signal.SIGKILL)
        self.wait_for("The server is back", returns + 1)

    def use_loaded_dice(self):
        (self.folder / "loaded_dice.py").write_text(LOADED_DICE)
        self.load_dice()
        self.configure('CHANGELING_DICE = "loaded_dice.roll"')

    def load_dice(self, *faces):
        flat = [face for group in faces for face in (group if isinstance(group, list) else [group])]
        (self.folder / "faces.txt").write_text(" ".join(map(str, flat)))

    def start(self, *flags, under=()):
        command = [*under, self.launcher, "serve", "--dir", str(self.folder), "--port", str(self.port), *flags]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=ENVIRONMENT)
        self.wait_for("\nReady")
        return self

    def wait_for(self, words, times=1, log=None):
        deadline = time.monotonic() + 240
        while (log or self.log).read_text().count(words) < times:
            assert self.process.poll() is None and time.monotonic() < deadline, self.log.read_text()
            time.sleep(0.1)

    def child(self, role):
        """The pid of the launcher's `portal` or `server`."""
        children = Path(f"/proc/{self.process.pid}/task/{self.process.pid}/children").read_text().split()
        return next(int(pid) for pid in children if Path(f"/proc/{pid}/cmdline").read_text().endswith(f"{role}\0"))

    def reload(self, admin):
        returns = self.log.read_text().count("The server is back")
        admin.send("reload")
        self.wait_for("The server is back", returns + 1)
        admin.expect("Server restarted")

    def stop(self):
        for client in self.clients:
            client.close()
        self.clients.clear()
        if self.process is None:
            return None
        self.process.terminate()
        return self.process.wait(60)

    def telnet(self, opening=b""):
        self.clients.append(client := Telnet(self.port, opening))
        return client

    def websocket(self, *args, **kwargs):
        self.clients.append(Websocket(self.port, *args, **kwargs))
        return self.clients[-1]

    def player(self, name):
        client = self.telnet()
        client.create(name)
        return client

    def admin(self):
        client = self.telnet()
        client.connect(ADMIN)
        return client
