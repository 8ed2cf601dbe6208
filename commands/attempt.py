"""Guided attempts."""

import re
from collections.abc import Mapping

from ..world.mechanics.dreaming.rolls import SWITCHES
from ..world.mechanics.errors import Refusal
from ..world.mechanics.pages import Page, Text
from ..world.mechanics.words import number
from ..world.services.attempts import answering, keeping, orders, starting
from ..world.services.kernel.people import Character
from .base import RulesCommand, switch
from .parsing import split_purpose

EFFORTS = {word: option for word, option in SWITCHES.items() if option != "damage"}


class CmdAttempt(RulesCommand):
    """
    Be led through something hard: in Lost, the Hedge and dreams; in the
    Dreaming, a climb, a chase, fast talk or research.

    Usage:
      attempt                          list them
      attempt <system>                 what it rolls and needs
      attempt <system> <parameters> [for <purpose>]
      attempt/roll [system]            roll again, or with the usual terms
      attempt/odds <the same>          the chances of that roll, for free
      attempt/drop [system]            give it up
      attempt/list [name]              what is under way
      attempt/swap                     trade places with a partner

    When one is aimed at you, nothing is rolled until you agree:
      attempt/accept [name]            agree; you resist if the rules allow
      attempt/accept/wp                and spend 1 Willpower if you need it
      attempt/accept willpower=3       or up to 3, without being asked
      attempt/decline [name]           refuse, now or at any later point
      attempt/hold, attempt/yield      when beaten: spend Willpower, or not

    Storytellers:
      attempt/set <names>=<system> <parameters> [hidden=no]
      attempt <name>/<system> ...      act for someone, with any switch
      attempt/forgive <name>=<system>  lift what a botch left behind

    A roll takes /wp, /spec and /auto, as 'roll' does. Every system also
    takes modifier=+1 (to the difficulty; in Lost, a die), pool=<traits> and,
    in the Dreaming, dice=<number> (part of the pool); given with
    attempt/roll, they last for that roll.
    An attempt waits through logouts. In a fight, each roll takes your turn.

    Examples:
      attempt navigate haste=1
      attempt climb feet=25 difficulty=6
      attempt/roll/wp climb
      attempt strength feat=flip a car
      attempt fast-talk target=Bob for getting past the door
      attempt/set Ann=search difficulty=9 successes=3
    """

    key = "attempt"
    gives_way = True
    efforts: tuple[str, ...]

    def run(self) -> Page | None:
        self.efforts = tuple(dict.fromkeys(EFFORTS[word] for word in self.switches if word in EFFORTS))
        self.switches = [word for word in self.switches if word not in EFFORTS]
        handler = self.handlers.get(self.switches[0], "roll") if self.switches else "roll"
        if self.efforts and handler not in ("roll", "odds") and (handler, self.efforts) != ("accept", ("willpower",)):
            raise Refusal(f"attempt/{self.switches[0]} does not go with that switch. See help attempt.")
        try:
            return super().run()
        except orders.NeedsUsage as refusal:
            return [Text(str(refusal), "prompt"), *refusal.page]

    def switch_meanings(self) -> Mapping[str, str]:
        return {**super().switch_meanings(), **EFFORTS}

    def bare(self) -> Page | None:
        if self.efforts:
            return self.roll()
        roller, text, reason = self._line()
        if not text:
            return keeping.catalogue(self.caller)
        order = orders.read(roller, text, reason)
        if not order.settings and not reason:
            return keeping.describe(self.caller, roller, order)
        starting.begin(self.caller, roller, order)
        return None

    @switch("roll", "resume", "continue")
    def roll(self) -> Page | None:
        starting.begin(self.caller, *self._next_roll(), self.efforts)
        return None

    @switch("odds", "preview")
    def odds(self) -> Page:
        return starting.odds(self.caller, *self._next_roll(), self.efforts)

    @switch("set")
    def set(self) -> None:
        line, reason = split_purpose(self.text)
        names, *text = re.split(r"[=/]", line, maxsplit=1)
        if not text or not text[0].strip():
            raise self.usage("attempt/set <names>=<system> <parameters>, as in attempt/set Ann=search difficulty=9")
        rollers = self.find_group(names)
        starting.set_for(self.caller, rollers, orders.read(rollers[0], text[0], reason, "hidden"))

    @switch("drop", "cancel")
    def drop(self) -> None:
        keeping.drop(self.caller, *self.target_and_rest())

    @switch("list", "status")
    def show(self) -> Page:
        return keeping.show(self.caller, self.find(self.text))

    @switch("swap")
    def swap(self) -> None:
        keeping.swap(self.caller, *self.target_and_rest())

    @switch("forgive")
    def forgive(self) -> None:
        name, system = self.sides()
        if not name or not system:
            raise self.usage("attempt/forgive <name>=<system> [target], as in attempt/forgive Ann=fast-talk Bob")
        keeping.forgive(self.caller, self.find(name), system)

    @switch("accept")
    def accept(self) -> None:
        target, text = self.target_and_rest()
        named, *offer = re.split(r"(?i)\b(?:willpower|wp)\s*=", text, maxsplit=1)
        allowance = number(offer[0], "Willpower", 0, 10) if offer else 1 if self.efforts else None
        answering.accept(self.caller, target, named.strip(), allowance)

    @switch("decline", "refuse")
    def decline(self) -> None:
        answering.decline(self.caller, *self.target_and_rest())

    @switch("hold")
    def hold(self) -> None:
        answering.choose_to(self.caller, *self.target_and_rest(), hold=True)

    @switch("yield")
    def give_way(self) -> None:
        answering.choose_to(self.caller, *self.target_and_rest(), hold=False)

    def _next_roll(self) -> tuple[Character, orders.Order]:
        roller, text, reason = self._line()
        if not text or re.match(r"(?i)(modifier|dice|pool)\s*=", text):
            text = f"{keeping.sole_key(self.caller, roller)} {text}"
        return roller, orders.read(roller, text, reason)

    def _line(self) -> tuple[Character, str, str]:
        """Who attempts it, what, and why."""
        self.text, reason = split_purpose(self.text)
        return *self.target_and_rest(), reason
