"""What to say to a line that is no command. No suggestion is one that does harm."""

import difflib
import re
from typing import Any

from evennia.commands.cmdhandler import CMD_NOMATCH
from evennia.commands.command import Command

from ..world.display.screen import Screen
from ..world.mechanics.words import quoted
from .help import is_for

NEVER_SUGGESTED = {
    *("chardelete", "destroy", "delete", "del", "wipe", "purge", "quit", "shutdown", "reset", "reload", "restart"),
    *("py", "ban", "boot", "unlink", "unpuppet", "undo", "drop", "give", "home", "password", "userpassword"),
}
FROM_OTHER_GAMES = {
    **dict.fromkeys(("tel", "teleport", "join", "travel", "goto"), "meet"),
    **dict.fromkeys(("time", "timezone", "tz", "calendar"), "events"),
    **dict.fromkeys(("ignore", "pageblock"), "block"),
    **dict.fromkeys(("wizards", "admin", "admins"), "staff"),
    **dict.fromkeys(("selfstat", "stats", "score"), "sheet"),
    **dict.fromkeys(("pot", "poseorder", "log", "repose"), "scene"),
    **dict.fromkeys(("profile", "oocfinger"), "finger"),
    "news": "bbread",
}


class CmdNoMatch(Command):
    key = CMD_NOMATCH
    auto_help = False
    locks = "cmd:all()"

    def func(self, **kwargs: Any) -> None:
        typed = re.split(r"[\s/=]", self.args.strip().lower().lstrip("+@&/"), maxsplit=1)[0][:30]
        usable = [each for each in self.cmdset if each.access(self.caller, "cmd") and is_for(self.caller, each)]
        names = {name.lstrip("@") for each in usable for name in (each.key, *each.aliases) if not name.startswith("_")}
        near = difflib.get_close_matches(typed, names - NEVER_SUGGESTED, n=1, cutoff=0.7)
        meant = FROM_OTHER_GAMES.get(typed) if FROM_OTHER_GAMES.get(typed) in names else next(iter(near), None)
        advice = f"Did you mean {meant}? See help {meant}." if meant else "'help' lists them."
        self.msg(Screen().safe(f"Command {quoted(typed)} is not available. {advice}"))
