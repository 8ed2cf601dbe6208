"""A reload that the next Server could not start from is refused."""

from typing import Any

from evennia.commands.default.system import CmdReload, CmdReset

from ..world.data.rulebook import SettingError
from ..world.services.kernel import delivery, runtime


def _is_refused(command: Any) -> bool:
    try:
        runtime.read_data()
    except SettingError as error:
        words = f"The game would not come back, so it was left running. Mend this, and try again.\n{error}"
        delivery.send_verbatim(command.caller, words, command.session)
        return True
    return False


def at_server_start() -> None:
    for command in (CmdReload, CmdReset):
        command.at_pre_cmd = lambda self, theirs=command.at_pre_cmd: theirs(self) or _is_refused(self)
