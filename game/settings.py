"""The ready game's settings. A game folder's own file imports these after Evennia's, and overrides them."""

from evennia import settings_default as _evennia

from .database import databases

_HERE = __package__

INSTALLED_APPS = [*_evennia.INSTALLED_APPS, "evennia_changeling.world"]
DATABASES = databases()
GAME_SLOGAN = "You came back through the Hedge. Not all of you did."

SERVER_SESSION_CLASS = f"{_HERE}.session.GuardedSession"
COMMAND_PARSER = f"{_HERE}.parser.parse"
AMP_SERVER_PROTOCOL_CLASS = f"{_HERE}.link.PortalLink"
INPUT_FUNC_MODULES = [_evennia.INPUT_FUNC_MODULES[0], f"{_HERE}.login_input", *_evennia.INPUT_FUNC_MODULES[1:]]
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
# Above our own limits, whose refusals say more.
MAX_CHAR_LIMIT = 16_000
# The pager takes over the keyboard, and nothing may trap a player.
HELP_MORE_ENABLED = False
# Evennia's limits stop one household, or one person trying a group scene, at the third account.
CREATION_THROTTLE_LIMIT = 20
MAX_CONNECTION_RATE = 10
# For a whole address, which a household shares. One account has a limit of its own.
LOGIN_THROTTLE_LIMIT = 25
