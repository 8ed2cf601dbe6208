"""Evennia as installed, but on loopback."""

import contextlib
import subprocess
import sys
import time
from pathlib import Path

from evennia_changeling.game.addresses import listening_on
from tests.live.clients import Telnet
from tests.live.server import ADMIN, ENVIRONMENT, free_ports

BIN = Path(sys.executable).parent
FIRST_START = (
    "from evennia.server.initial_setup import *; create_objects(); "
    "ServerConfig.objects.conf('last_initial_setup_step', 'done')"
)


@contextlib.contextmanager
def stock_client(parent):
    game, port = parent / "stock", free_ports()

    def evennia(*args, cwd=game):
        environment = {**ENVIRONMENT, "PATH": f"{BIN}:{ENVIRONMENT['PATH']}"}
        with (parent / "stock.out").open("a") as log:
            subprocess.run([BIN / "evennia", *args], cwd=cwd, env=environment, stdout=log, stderr=log, check=True)

    evennia("--init", "stock", cwd=parent)
    with (game / "server/conf/settings.py").open("a") as settings:
        settings.writelines(f"\n{key} = {value!r}" for key, value in listening_on(port).items())
    evennia("migrate")
    evennia("shell", "-c", FIRST_START)
    try:
        began = time.perf_counter()
        evennia("start")
        client = Telnet(port, greeting="for more info")
        client.start_took, client.server = time.perf_counter() - began, int((game / "server/server.pid").read_text())
        client.connect(ADMIN)
        yield client
    finally:
        evennia("stop")
