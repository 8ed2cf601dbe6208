"""`help <name>` also finds what `info` would."""

from evennia.commands.default import help as stock

from ..world.services.kernel import delivery, people
from ..world.services.powers import info


class CmdHelp(stock.CmdHelp):
    __doc__ = stock.CmdHelp.__doc__

    def func(self) -> None:
        page = info.exactly(self.caller, self.args) if people.is_character(self.caller) and self.args else []
        if page and not self._is_a_topic(self.args.strip().lower()):
            delivery.show(self.caller, page, self.session)
        else:
            super().func()

    def _is_a_topic(self, word: str) -> bool:
        commands, *entries = self.collect_topics(self.caller, mode="query")
        return any(word in (each.key, *each.aliases) for each in commands.values()) or any(word in e for e in entries)
