"""The ready game's settings. A game folder's own file imports these after Evennia's, and overrides them."""

import os

from evennia import settings_default as _evennia

_HERE = __package__

INSTALLED_APPS = [*_evennia.INSTALLED_APPS, "evennia_changeling.world"]
GAME_SLOGAN = "You came back through the Hedge. Not all of you did."

SERVER_SESSION_CLASS = f"{_HERE}.session.GuardedSession"
AMP_SERVER_PROTOCOL_CLASS = f"{_HERE}.link.PortalLink"
AT_SERVER_STARTSTOP_MODULE = [_evennia.AT_SERVER_STARTSTOP_MODULE, f"{_HERE}.link"]
FILE_HELP_ENTRY_MODULES = [f"{_HERE}.help_topics", *_evennia.FILE_HELP_ENTRY_MODULES]

# Flat pages need Evennia's own templates, and OriginIp logs a warning at each request from this machine.
MIDDLEWARE = [
    f"{_HERE}.web.middleware.SharedLogin" if "SharedLogin" in name else name
    for name in _evennia.MIDDLEWARE
    if "Flatpage" not in name and "OriginIp" not in name
]
CSRF_FAILURE_VIEW = f"{_HERE}.web.site.stale_form"
EVENNIA_ADMIN = False
# One character can be open in a browser and a telnet client at once.
MULTISESSION_MODE = 1
TELNET_OOB_ENABLED = True

IN_GAME_ERRORS = False
# The pager takes over the keyboard, and nothing may trap a player.
HELP_MORE_ENABLED = False
# Evennia's limits stop one household, or one person trying a group scene, at the third account.
CREATION_THROTTLE_LIMIT = 20
MAX_CONNECTION_RATE = 10

# Evennia's own pragmas turn syncing off, and reach only the first connection.
SQLITE3_PRAGMAS = ()
DATABASES = {
    "default": {
        **_evennia.DATABASES["default"],
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "timeout": 5,
        },
    }
}


def _close_connections() -> None:
    from django.db import connections

    connections.close_all()


# `evennia start` on 5.0.1 forks with the database open, which loses WAL commits.
os.register_at_fork(before=_close_connections)
