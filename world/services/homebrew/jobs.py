"""The simulator's processes. Each builder has one job at most, which is kept until their next."""

import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from evennia.utils import logger
from twisted.internet import reactor

from ...mechanics.errors import Refusal
from ...mechanics.pages import Page, Text

AT_ONCE = 2
PAUSE = 5
"""Seconds from the start of one builder's job to their next."""
NOTICE_SECONDS = 15
_WORKER = f"{__package__.rsplit('.', 2)[0]}.simulator"


@dataclass
class Job:
    request: bytes
    seconds: int
    """After which it is stopped."""
    began: float
    tell: Callable[[Page], None] | None = None
    """Called in the game's thread, with its progress and then its findings."""
    share: float = 0
    found: dict[str, Any] = field(default_factory=dict)
    page: Page | None = None
    """It has one once it is over."""
    stopped: str = ""
    process: "subprocess.Popen[bytes] | None" = None

    def stop(self, words: str) -> None:
        self.stopped = self.stopped or words
        if self.process:
            self.process.kill()


latest: dict[int, Job] = {}


def start(builder: int, job: Job) -> None:
    last = latest.get(builder)
    if last and last.page is None:
        raise Refusal(f"Your last run is {last.share:.0%} done. Wait for it, or cancel it.")
    if last and 0 <= job.began - last.began < PAUSE:
        raise Refusal(f"You can run one simulation at a time, {PAUSE} seconds apart. Try again in a moment.")
    if sum(each.page is None for each in latest.values()) >= AT_ONCE:
        raise Refusal(f"{AT_ONCE} simulations are running already. Try again in a moment.")
    latest[builder] = job
    in_background(lambda: _run(job))


def in_background(work: Callable[[], None]) -> None:
    """A reload does not wait for a daemon thread."""
    threading.Thread(target=work, daemon=True).start()


def _run(job: Job) -> None:
    page: Page = [Text("The simulation failed, and the cause is in the server's log. Tell the owner.", "prompt")]
    timer = threading.Timer(job.seconds, job.stop, [f"It was stopped after {job.seconds} seconds. Ask for less."])
    timer.daemon = True
    timer.start()
    try:
        job.found, page = _follow(job)
    except (OSError, EOFError, pickle.PickleError) as error:
        if job.stopped:
            page = [Text(job.stopped, "prompt")]
        else:
            logger.log_err(f"The simulator failed: {error!r}")
    finally:
        timer.cancel()
        job.page, job.process, job.request = page, None, b""
        _tell(job, page)


def _follow(job: Job) -> Any:
    pipe, noticed = subprocess.PIPE, time.monotonic()
    with subprocess.Popen([sys.executable, "-m", _WORKER], stdin=pipe, stdout=pipe, stderr=pipe) as process:
        assert process.stdin and process.stdout and process.stderr
        job.process = process
        if job.stopped:
            process.kill()
        with suppress(BrokenPipeError), process.stdin:
            process.stdin.write(job.request)
        try:
            while isinstance(message := pickle.load(process.stdout), int | float):
                job.share = message
                if time.monotonic() - noticed > NOTICE_SECONDS:
                    noticed = time.monotonic()
                    _tell(job, [Text(f"The simulator is {job.share:.0%} done. npc/cancel stops it.", "quiet")])
        except EOFError:
            raise EOFError(process.stderr.read()) from None
        return message


def _tell(job: Job, page: Page) -> None:
    if job.tell and threading.current_thread() is threading.main_thread():
        job.tell(page)
    elif job.tell:
        reactor.callFromThread(job.tell, page)
