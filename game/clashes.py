"""Commands of a host's game that share a name with one of ours."""

from collections.abc import Iterator
from typing import Any

from django.conf import settings
from evennia.commands.cmdsethandler import import_cmdset
from evennia.objects.models import ObjectDB
from evennia.utils import logger

from ..commands import cmdsets
from ..commands.base import RulesCommand
from ..world.mechanics.prose import listed
from ..world.mechanics.words import suggestion
from ..world.services.kernel import command_names, people
from ..world.services.server import arrivals

SETTING = command_names.SETTING


def found() -> list[str]:
    known = [command.key for command in cmdsets.all_commands()]
    unknown = [key for key in command_names.wishes() if key not in (*known, command_names.ALL)]
    lines = [
        f"{SETTING} names {key!r}, which is none of our commands. {suggestion(str(key), known)}" for key in unknown
    ]
    with cmdsets.set_aside() as ours:
        theirs = [command for command in _commands_of_characters() if not isinstance(command, RulesCommand)]
    for mine in ours:
        for other in theirs:
            if shared := sorted(_names(mine) & _names(other)):
                key, their_names = type(mine).key, ", ".join(sorted(_names(other)))
                lines.append(
                    f"Our {mine.key} and your {type(other).__name__} ({their_names}) both answer to "
                    f"{listed(shared)}, so one of them is lost, aliases and all. "
                    f'Keep both with {SETTING} = {{"{key}": "+{key}"}}, or yours alone with None.'
                )
    return list(dict.fromkeys(lines))


def at_server_start() -> None:
    arrivals.for_staff[:] = found()
    for line in arrivals.for_staff:
        logger.log_warn(line)


def _names(command: Any) -> set[str]:
    return {command.key, *command.aliases}


def _commands_of_characters() -> Iterator[Any]:
    """Each set is built afresh, on a character who has it."""
    kinds = ObjectDB.objects.values_list("db_typeclass_path", "db_cmdset_storage").order_by().distinct()
    holders = dict.fromkeys((settings.CMDSET_CHARACTER, settings.CMDSET_ACCOUNT, settings.CMDSET_SESSION))
    for typeclass, stored in kinds:
        sample = ObjectDB.objects.filter(db_typeclass_path=typeclass, db_cmdset_storage=stored).first()
        if people.is_character(sample):
            holders |= dict.fromkeys(sample.cmdset_storage, sample)
    for path, holder in holders.items():
        yield from import_cmdset(path, holder, no_logging=True).commands
