"""`help` lists the commands of one's own ruleset, and `help <name>` also finds what `info` would."""

from typing import Any

from evennia.commands.default import help as stock

from ..world.services.kernel import delivery, people, sheet_store
from ..world.services.kernel.ranks import is_staff
from ..world.services.powers import info


def is_for(reader: Any, command: Any) -> bool:
    """Staff run all three games."""
    ruleset = getattr(command, "ruleset", "")
    if not ruleset or not people.is_character(reader) or is_staff(reader):
        return True
    return bool(sheet_store.rules_of(reader).key == ruleset)


class CmdHelp(stock.CmdHelp):
    __doc__ = stock.CmdHelp.__doc__

    def func(self) -> None:
        page = info.exactly(self.caller, self.args) if people.is_character(self.caller) and self.args else []
        if page and not self._is_a_topic(self.args.strip().lower()):
            delivery.show(self.caller, page, self.session)
        else:
            super().func()

    def can_list_topic(self, cmd_or_topic: Any, caller: Any) -> bool:
        return is_for(caller, cmd_or_topic) and bool(super().can_list_topic(cmd_or_topic, caller))

    def _is_a_topic(self, word: str) -> bool:
        commands, *entries = self.collect_topics(self.caller, mode="query")
        return any(word in (each.key, *each.aliases) for each in commands.values()) or any(word in e for e in entries)
