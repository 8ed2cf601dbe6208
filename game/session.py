"""The ready game's sessions, which take no control characters and show no forged line of the ledger."""

import re
from typing import Any

from evennia.server.serversession import ServerSession

from . import forgery

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


class GuardedSession(ServerSession):
    guards_all_output = True

    @property
    def ends_with_password(self) -> bool:
        return bool(self.ndb.changeling_password != self.account.password)

    def data_in(self, **kwargs: Any) -> None:
        if "text" in kwargs:
            args, options = kwargs["text"]
            kwargs["text"] = (
                [_CONTROL.sub("", arg) if isinstance(arg, str) else arg for arg in args],
                options,
            )
        super().data_in(**kwargs)

    def data_out(self, **kwargs: Any) -> None:
        super().data_out(**forgery.guarded(kwargs))
