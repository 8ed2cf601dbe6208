"""Evennia's start and stop hooks, which the app adds to any game that installs it."""

from functools import partial
from itertools import count
from typing import Any

from django.db import DatabaseError, connection
from evennia.server.signals import (
    SIGNAL_ACCOUNT_POST_LOGIN,
    SIGNAL_ACCOUNT_POST_LOGIN_FAIL,
    SIGNAL_EXIT_TRAVERSED,
    SIGNAL_OBJECT_POST_PUPPET,
    SIGNAL_OBJECT_POST_UNPUPPET,
)
from evennia.utils import logger
from twisted.internet import reactor
from twisted.internet.task import LoopingCall

from ..accounts import credentials, logins
from ..backups import last_used
from ..characters import chapters, data_in_use
from ..company import presence
from ..kernel import delivery, faults, gmcp, outages, people, records, runtime
from ..kernel.scene_record import Scene
from ..npcs import encounters
from ..transfer import residents
from . import arrivals, sweep

RULEBOOK_SECONDS = 5
"""Between looks for homebrew that another process has imported."""
COMPLAINT_SECONDS = 60
"""Between tracebacks of a sweep that keeps failing, lest an outage fill the disk with its log."""
_ticks = count()
_quiet_until = 0
_patience = outages.Patience(soon=partial(reactor.callLater, 0))


def _tick() -> None:
    global _quiet_until
    second, share = divmod(next(_ticks), sweep.SLICES)
    try:
        _patience.adjust()
        if share == 0:
            credentials.take_up_new_passwords()
            gmcp.greet_latecomers()
            if second % RULEBOOK_SECONDS == 0:
                runtime.refresh()
            sweep.meet_deadlines()
        sweep.watch(share, sweep.SLICES)
    except Exception:  # noqa: BLE001 - an error that escaped would end the loop for good
        if second >= _quiet_until:
            _quiet_until = second + COMPLAINT_SECONDS
            logger.log_trace("The sweep of deadlines failed.")
        outages.recover()


_loop = LoopingCall(_tick)


def at_server_start() -> None:
    faults.log_djangos()
    connection.execute_wrappers.append(_patience)
    _patience.adjust()
    records.all_kinds()
    try:
        for scene in records.all_open(Scene):
            scene.after_commit()
        chapters.current()
        _report_missing_data()
    except DatabaseError:
        logger.log_err("The Changeling tables cannot be read. Run 'evennia migrate', then reload.")
        return
    faults.logging_errors(last_used.note)
    if warning := last_used.unused_url():
        logger.log_warn(warning)
    SIGNAL_OBJECT_POST_PUPPET.connect(_at_login)
    SIGNAL_OBJECT_POST_UNPUPPET.connect(_at_logout)
    SIGNAL_EXIT_TRAVERSED.connect(at_exit_taken)
    SIGNAL_ACCOUNT_POST_LOGIN.connect(_at_right_password)
    SIGNAL_ACCOUNT_POST_LOGIN_FAIL.connect(_at_wrong_password)
    if not _loop.running:
        _loop.start(1 / sweep.SLICES, now=False)


def at_server_stop() -> None:
    if _loop.running:
        _loop.stop()


def _report_missing_data() -> None:
    found = data_in_use.losses()
    for line in data_in_use.summary(found):
        logger.log_warn(line)
    data_in_use.report(found)


def _at_right_password(sender: Any, session: Any, **kwargs: Any) -> None:
    logins.note_success(sender, session.address)
    residents.join_channels_if_new(sender)


def _at_wrong_password(sender: Any, session: Any, **kwargs: Any) -> None:
    logins.note_failure(sender, session.address)


def _at_login(sender: Any, **kwargs: Any) -> None:
    try:
        if people.is_character(sender):
            gmcp.send_vitals(sender)
            if page := arrivals.catch_up(sender):
                delivery.show(sender, page)
    except Exception:  # noqa: BLE001 - nothing of ours may stop a login
        logger.log_trace("The notices at login failed.")


def _at_logout(sender: Any, **kwargs: Any) -> None:
    if people.is_character(sender) and sender.id:
        faults.logging_errors(partial(presence.note_leaving, sender))


def at_exit_taken(sender: Any, traverser: Any, **kwargs: Any) -> None:
    if people.is_character(traverser):
        faults.logging_errors(partial(encounters.after_move, traverser))
