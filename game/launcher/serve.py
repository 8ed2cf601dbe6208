"""`changeling serve`: prepare the game, then keep its two processes running until told to stop."""

import contextlib
import json
import os
import select
import signal
import sqlite3
import subprocess
import sys
import time
from pathlib import Path
from typing import IO, Any

from rich.console import Console

from ..addresses import DEFAULT_HOST, DEFAULT_PORT, HOST_VARIABLE, PORT_VARIABLE
from . import folder
from .errors import LaunchError

READY_PIPE = "CHANGELING_READY_PIPE"
START_TIMEOUT = 180
STOP_TIMEOUT = 20
RETRY_PAUSE = 5
CAUSE = "Cannot start: "
"""A child's last words in the log, when it knows what is wrong."""
_POLL = 0.1


class Progress:
    """A spinner on a terminal; plain lines in a log."""

    def __init__(self) -> None:
        self.console = Console(markup=False, highlight=False, soft_wrap=True)
        self.spinner = self.console.status("")

    def stage(self, words: str) -> None:
        if self.console.is_terminal:
            self.spinner.update(f"{words}...")
            self.spinner.start()
        else:
            self.console.print(f"{words}...")

    def say(self, words: str) -> None:
        self.spinner.stop()
        self.console.print(words)


def serve(game: Path, port: int | None, host: str | None) -> None:
    if host is not None and not (host and all(letter.isalnum() or letter in ".:-" for letter in host)):
        raise LaunchError(f"--host must be an address of this machine, such as 127.0.0.1 or 0.0.0.0, not {host!r}.")
    progress = Progress()
    if not folder.is_game(game):
        folder.create(game, port or DEFAULT_PORT, DEFAULT_HOST)
        progress.say(f"Created a new game in {game}")
    # Logs hold what players typed, and where they connect from.
    (game / "server/logs").mkdir(exist_ok=True)
    (game / "server/logs").chmod(0o700)
    with folder.locking(game) as is_free, (game / "server/logs/launcher.log").open("a") as log:
        if not is_free:
            raise LaunchError(f"{game} is in use by another changeling command. Stop that first.")
        supervisor = Supervisor(game, _environment(game, port, host), log, progress)
        for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            # nohup has asked for a hang-up to be ignored.
            if stop != signal.SIGHUP or signal.getsignal(stop) != signal.SIG_IGN:
                signal.signal(stop, supervisor.ask_to_stop)
        try:
            supervisor.run()
        finally:
            progress.spinner.stop()
            supervisor.stop()
    progress.say("Stopped. Everything is saved.")


def _environment(game: Path, port: int | None, host: str | None) -> dict[str, str]:
    path = os.pathsep.join(filter(None, (str(game), os.environ.get("PYTHONPATH"))))
    flags = {PORT_VARIABLE: str(port or ""), HOST_VARIABLE: host or ""}
    return {**os.environ, **flags, "DJANGO_SETTINGS_MODULE": "server.conf.settings", "PYTHONPATH": path}


def _fold_in_log(sqlite_file: str) -> None:
    """A stopped game is one plain file, for any Evennia. If this fails, the log beside it still holds everything."""
    with contextlib.suppress(sqlite3.Error), contextlib.closing(sqlite3.connect(sqlite_file)) as database:
        database.executescript("PRAGMA wal_checkpoint(TRUNCATE); PRAGMA journal_mode=DELETE")


class Supervisor:
    def __init__(self, game: Path, environment: dict[str, str], log: IO[str], progress: Progress) -> None:
        self.game, self.log, self.progress = game, log, progress
        self.ready_signal, self.ready_pipe = os.pipe()
        self.environment = {**environment, READY_PIPE: str(self.ready_pipe)}
        self.children: dict[str, subprocess.Popen[str]] = {}
        self.sqlite_file: str | None = None
        self.logged_before = 0
        self.stopping = False

    def ask_to_stop(self, *_: Any) -> None:
        self.stopping = True
        if "prepare" in self.children:
            self.children["prepare"].terminate()

    def run(self) -> None:
        addresses = self._prepare()
        if self.stopping:
            return
        self.progress.stage("Starting Evennia")
        portal = self._spawn("portal", "supervised", "portal")
        complaint, has_been_ready = "", False
        while not self.stopping and portal.poll() is None:
            server = self._spawn("server", "supervised", "server")
            if self._becomes_ready(server, portal):
                self.progress.say("The server is back." if has_been_ready else f"Ready. {addresses}  (Ctrl-C stops it)")
                complaint, has_been_ready = "", True
                while not self.stopping and server.poll() is None and portal.poll() is None:
                    time.sleep(_POLL)
                if server.returncode:
                    self.progress.say("The server died, and is being restarted. Players stay connected.")
            elif not self.stopping:
                failure = self._failure("Evennia did not start")
                if not has_been_ready:
                    raise failure
                if complaint != (complaint := str(failure)):
                    self.progress.say(f"{failure}\nPlayers stay connected, and it starts once that is mended.")
                self._pause(RETRY_PAUSE)
            # An in-game shutdown ends the Portal just after the Server.
            time.sleep(3 * _POLL)
        if portal.returncode and not self.stopping:
            raise self._failure("Evennia's Portal died")

    def _pause(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while not self.stopping and time.monotonic() < end:
            time.sleep(_POLL)

    def stop(self) -> None:
        """The Server first, so that it can save, and say goodbye through the Portal."""
        for role in ("prepare", "server", "portal"):
            child = self.children.get(role)
            if child is None or child.poll() is not None:
                continue
            child.terminate()
            portal = self.children.get("portal")
            orphaned = role == "server" and portal is not None and portal.poll() is not None
            try:
                child.wait(3 if orphaned else STOP_TIMEOUT)
            except subprocess.TimeoutExpired:
                child.kill()
                child.wait()
        if self.sqlite_file:
            _fold_in_log(self.sqlite_file)

    def _spawn(self, role: str, module: str, *args: str, stdout: Any = None) -> "subprocess.Popen[str]":
        self.logged_before = Path(self.log.name).stat().st_size
        self.children[role] = subprocess.Popen(
            [sys.executable, "-m", f"{__package__}.{module}", *args],
            cwd=self.game,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=stdout or self.log,
            stderr=self.log,
            text=True,
            pass_fds=[self.ready_pipe],
            # Ctrl-C must reach the launcher alone, which stops the children in order.
            start_new_session=True,
        )
        return self.children[role]

    def _prepare(self) -> str:
        child = self._spawn("prepare", "prepare", stdout=subprocess.PIPE)
        addresses = ""
        for message in map(json.loads, child.stdout or ()):
            if "error" in message:
                raise LaunchError(message["error"])
            if "stage" in message:
                self.progress.stage(message["stage"])
            elif "notice" in message:
                self.progress.say(message["notice"])
            elif "sqlite" in message:
                self.sqlite_file = message["sqlite"]
            else:
                host, port = message["web"]
                site = f"http://{f'[{host}]' if ':' in host else host}:{port}/"
                addresses = "telnet {} {}".format(*message["telnet"]) + f"  web {site}"
        if child.wait() and not self.stopping:
            raise self._failure("The game could not be prepared")
        return addresses

    def _becomes_ready(self, *children: "subprocess.Popen[str]") -> bool:
        deadline = time.monotonic() + START_TIMEOUT
        while not self.stopping and all(child.poll() is None for child in children) and time.monotonic() < deadline:
            if select.select([self.ready_signal], [], [], _POLL)[0]:
                return bool(os.read(self.ready_signal, 64))
        if not self.stopping:
            children[0].kill()
        return False

    def _failure(self, what: str) -> LaunchError:
        logged = Path(self.log.name).read_bytes()[self.logged_before :].decode(errors="replace")
        lines = [line.strip() for line in logged.splitlines() if line.strip()]
        errors = [line for line in lines[-40:] if "Error" in line] or lines or ["no cause was logged"]
        cause = logged.partition(CAUSE)[2].strip() or errors[-1]
        return LaunchError(f"{what}: {cause}\nSee {self.game / 'server/logs'}.")
