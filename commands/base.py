"""What all of our commands share: strict switches, plain errors, and output drawn for the client."""

import re
from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from evennia.commands.command import Command
from evennia.utils import logger

from ..world.mechanics.errors import Refusal
from ..world.mechanics.pages import Page
from ..world.mechanics.words import fold, one_line, quoted, straighten, suggestion
from ..world.services.kernel import command_names, delivery, lookup, outages, people
from ..world.services.kernel.access import charges
from ..world.services.kernel.people import Character

LINE_LIMIT = 6000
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
    switches: list[str]
    text: str

    def __init_subclass__(cls) -> None:
        methods = {name: getattr(cls, name, None) for name in dir(cls)}
        cls.handlers = {word: name for name, method in methods.items() for word in getattr(method, "switch_names", ())}

    def parse(self) -> None:
        rest = one_line(people.MARKS.sub("", self.args))
        self.switches = []
        while found := _SWITCH.match(rest):
            self.switches += [straighten(found[1]).lower()] if found[1] else []
            rest = rest[found.end() :]
        self.text = rest.strip()

    def func(self) -> None:
        try:
            if not people.is_character(self.caller):
                raise Refusal("Only a character can use the rules. Type 'ic' first.")
            if len(self.args) > LINE_LIMIT:
                raise Refusal(f"That line is over the limit of {LINE_LIMIT:,} characters. Shorten it.")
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

    def run(self) -> Page | None:
        if not self.switches:
            return self.bare()
        for word in self.switches:
            if word not in self.handlers:
                raise self.unknown_switch(word, list(self.handlers))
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
