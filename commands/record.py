"""The ledger, undo, and the rules in force."""

import re
from dataclasses import replace
from datetime import date, timedelta

from django.utils import timezone

from ..world.mechanics.errors import Refusal
from ..world.mechanics.pages import Page
from ..world.mechanics.words import fold, number, quoted, settings
from ..world.services.characters import house_rules
from ..world.services.ledger import ledger, proofs, undo
from ..world.services.ledger.ledger import Filter
from .base import RulesCommand, switch
from .parsing import is_serial, serial

FILTERS = ("name", "kind", "scene", "since", "until", "date", "page")
PAGE_LIMIT = 10_000


def _day(text: str) -> date:
    today = timezone.localdate()
    if fold(text) in ("today", "yesterday"):
        return today - timedelta(days=fold(text) == "yesterday")
    parts = re.fullmatch(r"(\d{4})[ /.](\d\d?)[ /.](\d\d?)", fold(text))
    try:
        if parts and 1970 <= int(parts[1]) < 9999:
            return date(*map(int, parts.groups()))
    except ValueError:
        pass
    raise Refusal(f"{quoted(text)} is not a date. Write the year first, as in {today}; or today, or yesterday.")


class CmdLedger(RulesCommand):
    """
    The record of every roll and change.

    Usage:
      ledger [name or all] [filters]     newest first
      ledger <number>                    one entry, whole
      ledger/show <number>=<names>       prove it to others
      ledger/withdraw <number>           end the web links that prove it

    Filters: kind=bp scene=3 since=2026-01-31 until=today date=today page=2

    You can read what you were told at the time; staff can read it all.
    Showing an entry shows all that you saw of it, ratings included.

    Examples:
      ledger
      ledger Ann kind=roll since=yesterday
      ledger/show 123=Bob
    """

    key = "ledger"

    def bare(self) -> Page:
        if is_serial(self.text):
            return ledger.show_entry(self.caller, serial(self.text, "entry"))
        parts = re.fullmatch(r"([^=]*?)\s*(\w+\s*=.*)?", self.text)
        if not parts:
            raise self.usage("ledger Ann kind=bp page=2")
        given = settings(parts[2], FILTERS) if parts[2] else {}
        name = given.pop("name", parts[1]) or ("all" if "scene" in given else "me")
        wanted = Filter(about=self._about(name), kind=fold(given.get("kind", "")))
        if "scene" in given:
            wanted = replace(wanted, scene=serial(given["scene"], "scene"))
        if "page" in given:
            wanted = replace(wanted, page=number(given["page"], "The page", 1, PAGE_LIMIT))
        since, until = (given.get(key, given.get("date")) for key in ("since", "until"))
        wanted = replace(wanted, since=_day(since) if since else None, until=_day(until) if until else None)
        return ledger.show_list(self.caller, wanted)

    @switch("show")
    def prove(self) -> None:
        entry, names = self.sides()
        if not names:
            raise self.usage("ledger/show 123=Ann,Bob (or here)")
        ledger.prove(self.caller, serial(entry, "entry"), self.find_audience(names))

    @switch("withdraw")
    def withdraw(self) -> Page:
        return proofs.withdraw(self.caller, serial(self.text, "entry"))

    def _about(self, name: str) -> int | None:
        if fold(name) == "all":
            return None
        return ledger.subject_named(self.caller, name)


class CmdUndo(RulesCommand):
    """
    Take back a ledger entry. For staff and storytellers; and for builders,
    their own saves of an NPC.

    Usage:
      undo [number]                  preview; with no number, the latest here
      undo <number>=<reason>         do it
      undo/all <number>=<reason>     with the later entries in its way

    All that the entry changed goes back as it was, and those who saw it
    are told why. Nothing is erased. To bring an entry back, undo the undo.

    Examples:
      undo 123
      undo 123=Wrong severity
    """

    key = "undo"

    def bare(self) -> Page | None:
        entry, reason = self.sides()
        if "=" not in self.text:
            return undo.preview(self.caller, serial(entry, "entry") if entry else undo.latest(self.caller))
        undo.undo(self.caller, serial(entry, "entry"), reason)
        return None

    @switch("all")
    def together(self) -> None:
        entry, reason = self.sides()
        undo.undo(self.caller, serial(entry, "entry"), reason, with_later=True)


class CmdRules(RulesCommand):
    """
    The house rules of this game.

    Usage:
      rules [ruleset]
      rules [ruleset/]<option>=<value>     staff: change one, at once
      rules <option>=                      back to the settings file's

    What is set here wins over the settings file, and 'undo' takes it back.

    Examples:
      rules lost
      rules turn_minutes=30
    """

    key = "rules"

    def bare(self) -> Page:
        if "=" not in self.text:
            return house_rules.show(self.caller, self.text)
        house_rules.change(self.caller, *self.sides())
        return []
