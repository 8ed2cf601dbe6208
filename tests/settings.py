"""The ready game's settings, with no game folder."""

import os
import tempfile

import dj_database_url

_start = os.getcwd()
from evennia.settings_default import *  # noqa: E402, F403

from evennia_changeling.game.settings import *  # noqa: E402, F403

# Importing Evennia's settings wanders up the directory tree.
os.chdir(_start)

TEST_ENVIRONMENT = True
DEFAULT_HOME = None
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
if os.environ.get("TEST_DATABASE_URL"):
    DATABASES = {"default": dj_database_url.config("TEST_DATABASE_URL")}
LOG_DIR = tempfile.gettempdir()
LOCKWARNING_LOG_FILE = os.devnull
ROOT_URLCONF = "evennia_changeling.game.web.site"

BASE_ACCOUNT_TYPECLASS = "evennia.accounts.accounts.DefaultAccount"
BASE_OBJECT_TYPECLASS = "evennia.objects.objects.DefaultObject"
BASE_EXIT_TYPECLASS = "evennia.objects.objects.DefaultExit"
BASE_SCRIPT_TYPECLASS = "evennia.scripts.scripts.DefaultScript"
BASE_CHANNEL_TYPECLASS = "evennia.comms.comms.DefaultChannel"
BASE_CHARACTER_TYPECLASS = "evennia_changeling.game.characters.PlayerCharacter"
BASE_ROOM_TYPECLASS = "evennia_changeling.typeclasses.rooms.ChangelingRoom"
CMDSET_CHARACTER = "evennia_changeling.game.cmdsets.CharacterCmdSet"
CMDSET_ACCOUNT = "evennia_changeling.game.cmdsets.AccountCmdSet"
CMDSET_UNLOGGEDIN = "evennia_changeling.game.cmdsets.UnloggedinCmdSet"
CMDSET_SESSION = "evennia.commands.default.cmdset_session.SessionCmdSet"
AT_SERVER_STARTSTOP_MODULE = []
FILE_HELP_ENTRY_MODULES = ["evennia_changeling.game.help_topics"]
PROTOTYPE_MODULES = []
LOCK_FUNC_MODULES = ["evennia.locks.lockfuncs"]
INPUT_FUNC_MODULES = ["evennia.server.inputfuncs"]
CONNECTION_SCREEN_MODULE = "evennia_changeling.game.login"

CHANGELING_DICE = "tests.dice.loaded"
