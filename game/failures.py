"""What a player is told when one of Evennia's own commands meets a database that is locked, full or gone."""

import sys
from typing import Any

from django.db import InterfaceError, OperationalError
from evennia.commands import cmdhandler
from evennia.utils import logger

_evennias = cmdhandler._msg_err


def _report(receiver: Any, *args: Any, **kwargs: Any) -> None:
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        logger.log_trace()
        receiver.msg("The game's database is busy or full, so that may not have worked. Try again soon.")
    # For a line that matches no command, Evennia reports the error a second time, as that.
    elif not isinstance(sys.exception(), cmdhandler.ErrorReported):
        _evennias(receiver, *args, **kwargs)


def hide_the_databases_words() -> None:
    """Evennia shows the error itself, which has the database's address and user in it."""
    cmdhandler._msg_err = _report
