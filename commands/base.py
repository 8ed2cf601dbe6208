"""What all of our commands share: strict switches, plain errors, and output drawn for the client."""

import re
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, TypeVar

from evennia.commands.command import Command
from evennia.utils import logger

from ..world.mechanics.errors import Refusal
from ..world.mechanics.pages import Page
from ..world.mechanics.prose import listed
from ..world.mechanics.words import fold, one_line, quoted, straighten, suggestion
from ..world.mechanics.writing import as_typed
from ..world.services.kernel import command_names, delivery, lookup, outages, people
from ..world.services.kernel.access import charges
from ..world.services.kernel.people import Character

LINE_LIMIT = 6000
SHORTEST_SWITCH = 2
FAULT = "Something went wrong in the rules, and it has been logged. Check 'ledger', and tell staff what you typed."

Handler = TypeVar("Handler", bound=Callable[..., Page | None])
_SWITCH = re.compile(r"\s*/\s*([^\s/=:]*)")


def switch(*names: str) -> Callable[[Handler], Handler]:
    """Make a method the handler of `command/name`."""

    def mark(handler: Handler) -> Handler:
        handler.switch_names = names  # type: ignore[attr-defined]
        return handler

    return mark


class RulesCommand(Command):
    """Evennia's MuxCommand drops a misspelt switch and runs anyway, so these parse for themselves."""

    locks = "cmd:all()"
    help_category = "Changeling"
    arg_regex = r"[\s/]|$"
    handlers: ClassVar[dict[str, str]] = {}
    ruleset: ClassVar[str] = ""
    """Set on a command that only one ruleset uses."""

    gives_way: ClassVar[bool] = False
    """If the host's characters have a command of its name, ours takes a + before it."""
    takes_prose: ClassVar[bool] = False
    """The line breaks of a pasted text are kept, as `%r`."""
    line_limit: ClassVar[int] = LINE_LIMIT
    switches: list[str]
    text: str

    def __init_subclass__(cls) -> None:
        methods = {name: getattr(cls, name, None) for name in dir(cls)}
        cls.handlers = {word: name for name, method in methods.items() for word in getattr(method, "switch_names", ())}

    def parse(self) -> None:
        rest = (as_typed if self.takes_prose else one_line)(people.MARKS.sub("", self.args))
        self.switches = []
        while found := _SWITCH.match(rest):
            self.switches += [straighten(found[1]).lower()] if found[1] else []
            rest = rest[found.end() :]
        self.text = rest.strip()

    def func(self) -> None:
        try:
            if not people.is_character(self.caller):
                raise Refusal("Only a character can use the rules. Type 'ic' first.")
            if len(self.args) > self.line_limit:
                raise Refusal(f"That line is over the limit of {self.line_limit:,} characters. Shorten it.")
            self.switches = list(map(self._spelt_out, self.switches))
            page = self.run()
            if page:
                delivery.show(self.caller, page, self.session)
        except Refusal as refusal:
            self.refuse(str(refusal))
        except outages.Outage:
            logger.log_trace()
            outages.recover()
            self.refuse(outages.NOT_SAVED)
        except Exception:  # noqa: BLE001 - a host game may be set to show players tracebacks
            logger.log_trace()
            self.refuse(FAULT)

    def switch_meanings(self) -> Mapping[str, str]:
        """Every switch. Those that mean the same have the same value."""
        return {word: f"{word[:3]} {handler}" for word, handler in self.handlers.items()}

    def _spelt_out(self, word: str) -> str:
        if word in self.handlers or len(word) < SHORTEST_SWITCH or word in (known := self.switch_meanings()):
            return word
        fitting = sorted((each for each in known if each.startswith(word)), key=len)
        if len({known[each] for each in fitting}) > 1:
            choices = listed((f"/{each}" for each in sorted(fitting)), "or")
            raise Refusal(f"/{word} could be {choices}, so nothing was done. Type more of it.")
        return fitting[0] if fitting else word

    def run(self) -> Page | None:
        if not self.switches:
            return self.bare()
        for word in self.switches:
            if word not in self.handlers:
                raise self.unknown_switch(word, list(self.switch_meanings()))
        if len(self.switches) > 1:
            raise Refusal(f"{self.key} takes one switch at a time. See help {self.key}.")
        handler: Callable[[], Page | None] = getattr(self, self.handlers[self.switches[0]])
        return handler()

    def bare(self) -> Page | None:
        """The command with no switch."""
        raise NotImplementedError

    def unknown_switch(self, word: str, known: list[str]) -> Refusal:
        advice = suggestion(f"/{word}", [f"/{name}" for name in known]) or f"See help {self.key}."
        return Refusal(f"{self.key} has no switch {quoted('/' + word)}, so nothing was done. {advice}")

    def refuse(self, words: str) -> None:
        delivery.say(self.caller, words, "prompt", self.session)

    def usage(self, form: str) -> Refusal:
        return Refusal(f"Type it as: {form}")

    def find(self, name: str) -> Character:
        return lookup.find(self.caller, name)

    def find_group(self, names: str) -> list[Character]:
        return lookup.find_group(self.caller, names)

    def find_audience(self, names: str) -> list[Character]:
        return lookup.find_group(self.caller, names, to_tell=True)

    def find_charges(self, names: str) -> list[Character]:
        """For a storyteller's commands, where `here` passes over those who have not joined the scene."""
        group = self.find_group(names)
        return (charges(self.caller, group) or group) if fold(names) in lookup.EVERYONE else group

    def sides(self) -> tuple[str, str]:
        """Before and after the first `=`."""
        left, _, right = self.text.partition("=")
        return left.strip(), right.strip()

    def target_and_value(self) -> tuple[Character, str]:
        """`[name=]value`"""
        left, right = self.sides()
        return (self.find(left), right) if "=" in self.text else (self.caller, left)

    def target_and_rest(self) -> tuple[Character, str]:
        """`[name/]key=value`"""
        name, slash, _ = self.text.partition("=")[0].partition("/")
        return (self.find(name), self.text[len(name) + 1 :].strip()) if slash else (self.caller, self.text)

    def no_arguments(self) -> None:
        if self.text:
            typed = "/".join([self.key, *self.switches])
            raise Refusal(f"{typed} takes nothing after it, so nothing was done. See help {self.key}.")

    def get_help(self, caller: Any, cmdset: Any) -> str:
        return command_names.in_text(self.__doc__ or "").replace("|", "||")
