"""Django serves from threads of its own, and Evennia's objects are safe only in the game's."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from twisted.internet import reactor
from twisted.python.threadable import isInIOThread

PATIENCE = 15
Result = TypeVar("Result")


class Busy(Exception):
    """The game did not get to the work, and never will."""


def in_game(work: Callable[[], Result]) -> Result:
    """Do the work between two commands, and wait for it."""
    if not reactor.running or isInIOThread():
        return work()
    future: Future[Result] = Future()

    def run() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except Exception as error:  # noqa: BLE001 - it is raised again in the view's thread
                future.set_exception(error)

    reactor.callFromThread(run)
    try:
        return future.result(PATIENCE)
    except TimeoutError:
        if future.cancel():
            raise Busy from None
        return future.result()
