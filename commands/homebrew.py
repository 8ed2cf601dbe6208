"""Homebrew."""

import re

from ..world.mechanics.errors import Refusal
from ..world.mechanics.pages import Page
from ..world.mechanics.words import choose
from ..world.services.homebrew import shelf, starters, text
from ..world.services.homebrew.versions import WouldReplace
from ..world.services.kernel import delivery, people
from .base import RulesCommand, switch


def _pasted(command: RulesCommand) -> str:
    """YAML needs the line breaks and indents that `text` has lost."""
    raw = re.sub(r"^\s*/\s*[A-Za-z]+\s", "", people.MARKS.sub("", command.args))
    return raw if "\n" in raw.strip() else re.sub(r"%[rR]", "\n", raw)


def import_pasted(command: RulesCommand) -> None:
    name = type(command).key
    try:
        text.load(command.caller, _pasted(command), replacing=command.switches[0] == "replace", kind=f"{name}/import")
    except WouldReplace as warning:
        raise Refusal(
            f"{warning} Start from {name}/export, use another name, or send this with {name}/replace."
        ) from None


class CmdHomebrew(RulesCommand):
    """
    This game's own Merits, Contracts, Conditions, kiths, gear, triggers and
    encounters. Anybody can list them. Staff write them, and builders can
    write encounters.

    Usage:
      homebrew                              list it
      homebrew <name>                       the text of any entry, ours too
      homebrew/example <kind>               a text to begin from
      homebrew/add [ruleset/]<kind> <name>=<field>: <value>, ...
      homebrew/set <name>/<field>=[value]
      homebrew/try <name or yaml>           a dry run on a ready-made sheet
      homebrew/import <yaml>                /replace, over another's work
      homebrew/export [ruleset]             all of it, as a data file
      homebrew/delete <name>

    A change is in force at once, and 'undo' takes it back. What a sheet has
    cannot be taken away. The bench on the website checks as you type.

    Examples:
      homebrew/add merit roof runner=ratings: [1, 2], per_dot: {speed: 1}
      homebrew/set roof runner/needs=athletics 2
      homebrew/try roof runner
    """

    key = "homebrew"
    line_limit = text.TEXT_LIMIT

    def bare(self) -> Page | None:
        if not self.text:
            return shelf.show_all(self.caller)
        self.export()
        return None

    @switch("export")
    def export(self) -> None:
        delivery.send_verbatim(self.caller, shelf.export(self.caller, self.text), self.session)

    @switch("example")
    def example(self) -> None:
        kind = choose(self.text, starters.TEXTS, "kind of example")
        delivery.send_verbatim(self.caller, starters.TEXTS[kind], self.session)

    @switch("add", "create")
    def add(self) -> None:
        left, fields = self.sides()
        kind, _, name = left.partition(" ")
        if not name:
            raise self.usage("homebrew/add <kind> <name>=<field>: <value>, ...")
        shelf.add(self.caller, kind, name.strip(), fields)

    @switch("set")
    def set_field(self) -> None:
        left, value = self.sides()
        name, _, field = left.rpartition("/")
        if not name or not field.strip() or "=" not in self.text:
            raise self.usage("homebrew/set <name>/<field>=<value>")
        shelf.set_field(self.caller, name.strip(), field, value)

    @switch("try")
    def try_out(self) -> Page:
        is_pasted = "\n" in _pasted(self).strip()
        return text.try_out(self.caller, _pasted(self)) if is_pasted else shelf.try_out(self.caller, self.text)

    @switch("import", "replace")
    def load(self) -> None:
        import_pasted(self)

    @switch("delete", "remove")
    def delete(self) -> None:
        shelf.delete(self.caller, self.text)
