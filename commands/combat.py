"""Fights."""

import re
from collections.abc import Mapping

from ..world.mechanics.pages import Page
from ..world.mechanics.words import number
from ..world.services.fights import leaving, pages, roster, sides, turns
from ..world.services.fights.record import fight_of
from ..world.services.kernel import people
from ..world.services.kernel.access import charges
from ..world.services.kernel.people import Character
from ..world.services.npcs import editing as npc_editing
from ..world.services.npcs import pages as npc_pages
from .base import RulesCommand, switch
from .parsing import split_purpose


class CmdCombat(RulesCommand):
    """
    Fight.

    Usage:
      combat [name]                 the order, and what you can type now
      combat/start [names] [vs <names>][=terms]
      combat/join [ally or side]    or with the players, against NPCs
      combat/<move> [names][=options][:pose]
      combat/moves                  every move in your ruleset
      combat/odds [move] <names>[=options]
      combat/stance [order=choice]  how you answer without being asked
      combat/orders [n=][rule]      the same, as rules; see npc/words
      combat/side <ally or side>    one of that side must agree
      combat/leave                  flee, turn by turn, with no more typing
      combat/surrender              give up
      combat/stop                   it ends when all the players agree

    Every ruleset has the moves attack, pass, delay and flee. Terms are
    distance=<n>, ambush=<names>, sides=<names or each>, turn_minutes=<n> (in
    a slow scene, or for a storyteller), and house rules for this fight
    alone. If your time runs out, your standing orders answer for
    you. Walking out of the room is combat/leave.

    Storytellers:
      combat/as <name>=<move> ...   act for anyone, or for an NPC
      combat/skip [name]            take their standing order now
      combat/modify <name>=<dice> [for <reason>]
      combat/add <names>[=ally or side]
      combat/leave <name>           take them out at once
      combat/pause, combat/resume, combat/stop, undo

    Examples:
      combat/start Ann,Bob vs Thug=distance=10 bleeding=off
      combat/attack Thug=head wp:brings the bottle down.
      combat/as Thug=attack Ann
    """

    key = "combat"
    aliases = ["fight"]
    known_switches = ("attack", "pass", "delay", "flee")

    takes_prose = True

    def switch_meanings(self) -> Mapping[str, str]:
        moves = self.known_switches if self.switches[0] in self.known_switches else pages.move_names(self.caller)
        return {**super().switch_meanings(), **{word: word for word in moves}}

    def run(self) -> Page | None:
        word = self.switches[0] if self.switches else ""
        if not word or word in self.handlers:
            return super().run()
        is_common = word in self.known_switches
        if not is_common and fight_of(self.caller.id) is None and word not in pages.move_names(self.caller):
            raise self.unknown_switch(word, [*self.handlers, *pages.move_names(self.caller)])
        if len(self.switches) > 1:
            raise self.usage(f"combat/{word} <name>=<options>")
        turns.move(self.caller, self.caller, word, self.text)
        return None

    def bare(self) -> Page:
        return pages.show(self.caller, self.text)

    @switch("start")
    def start(self) -> None:
        names, terms = self.sides()
        groups = [self.find_group(part) for part in re.split(r"(?i)\s+(?:vs\.?|versus|against)\s+", names) if part]
        roster.start(self.caller, self._one_each(groups[0]) if len(groups) == 1 else groups or [[self.caller]], terms)

    @switch("join")
    def join(self) -> None:
        roster.join(self.caller, [self.caller], self.text)

    @switch("add")
    def add(self) -> None:
        names, side = self.sides()
        roster.join(self.caller, self.find_group(names), side)

    @switch("side")
    def side(self) -> None:
        sides.change(self.caller, *self.target_and_value())

    @switch("leave")
    def leave(self) -> None:
        leaving.withdraw(self.caller, self.find(self.text), surrendering=False)

    @switch("surrender", "submit")
    def surrender(self) -> None:
        leaving.withdraw(self.caller, self.find(self.text), surrendering=True)

    @switch("stop", "end")
    def stop(self) -> None:
        leaving.stop(self.caller, self.text)

    @switch("moves")
    def moves(self) -> Page:
        return pages.show_moves(self.caller)

    @switch("stance")
    def stance(self) -> Page | None:
        target, orders = self.target_and_rest()
        if not orders:
            return pages.show_stance(self.caller, target)
        turns.set_stance(self.caller, target, orders)
        return None

    @switch("orders")
    def orders(self) -> Page | None:
        parts = re.fullmatch(r"(?:([^/=<>]*)/)?\s*(?:(\+?\d*)\s*=)?\s*(.*)", self.text)
        name, position, line = (part or "" for part in parts.groups()) if parts else ("", "", "")
        if not position and not line:
            return npc_pages.show_tactics(self.caller, self.find(name))
        npc_editing.edit_own_tactics(self.caller, self.find(name), position, line)
        return None

    @switch("odds", "preview")
    def odds(self) -> Page:
        return self._odds(self.caller, self.text)

    @switch("as", "for")
    def act_for(self) -> Page | None:
        name, line = self.sides()
        if not line:
            raise self.usage("combat/as <name>=<move> [targets][=options]")
        word, rest = first_word(line)
        if word == "odds":
            return self._odds(self.find(name), rest)
        turns.move(self.caller, self.find(name), word, rest)
        return None

    @switch("skip")
    def skip(self) -> None:
        turns.skip(self.caller, self.text)

    @switch("modify")
    def modify(self) -> None:
        name, value = self.sides()
        if not value:
            raise self.usage("combat/modify Ann=-2 for the smoke")
        dice, reason = split_purpose(value)
        limit = turns.MODIFIER_LIMIT
        turns.modify(self.caller, self.find(name), number(dice, "The modifier", -limit, limit), reason)

    @switch("pause")
    def pause(self) -> None:
        turns.pause(self.caller, self.text, paused=True)

    @switch("resume")
    def resume(self) -> None:
        turns.pause(self.caller, self.text, paused=False)

    def _odds(self, fighter: Character, line: str) -> Page:
        word, rest = first_word(line)
        if word not in pages.move_names(fighter):
            word, rest = "attack", line
        return turns.odds(self.caller, fighter, word, rest)

    def _one_each(self, named: list[Character]) -> list[list[Character]]:
        groups = roster.default_sides(named)
        if self.caller not in named and (len(groups) < 2 or charges(self.caller, named) != named):
            is_npc = people.is_npc(self.caller)
            return [[self.caller], *groups] if is_npc else roster.default_sides([self.caller, *named])
        return groups


def first_word(line: str) -> tuple[str, str]:
    found = re.fullmatch(r"(?:combat)?/?([\w-]*)\s*(.*)", line, re.I)
    return (found[1].lower(), found[2]) if found else ("", line)
