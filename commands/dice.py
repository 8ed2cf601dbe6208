"""Rolling dice, and asking the odds."""

import re
from collections.abc import Mapping
from dataclasses import replace

from ..world.mechanics.errors import Refusal
from ..world.mechanics.pages import Page, Text, hint
from ..world.mechanics.rolls import Request, Secrecy
from ..world.mechanics.words import as_number, number
from ..world.services.kernel import people
from ..world.services.kernel.access import charges
from ..world.services.kernel.people import Character
from ..world.services.rolls import contests, extended_rolls, rolls
from .base import RulesCommand
from .parsing import split_purpose

MANNERS = ("extended", "contest", "resist", "accept", "decline", "cancel")
SECRETS = ("private", "to", "blind")


def split_versus(text: str) -> tuple[str, str]:
    head, *tail = re.split(r"(?i)\s+(?:vs\.?|versus|against|diff(?:iculty)?)(?:\s+|$|(?=\d))", text, maxsplit=1)
    if tail and not tail[0].strip():
        raise Refusal("Something must follow vs. See help roll.")
    return head.strip(), tail[0].strip() if tail else ""


def plain_request(text: str) -> Request:
    """`<pool> [vs <difficulty>] [for <purpose>]`"""
    text, purpose = split_purpose(text)
    pool, against = split_versus(text)
    if not pool:
        raise Refusal("Name a pool, such as wits+composure.")
    return Request(pool=pool, against=against, purpose=purpose)


class DiceCommand(RulesCommand):
    known_switches: tuple[str, ...] = ()

    def switch_meanings(self) -> Mapping[str, str]:
        return {word: word for word in self.known_switches} | rolls.options_for(self.caller)

    def options(self, roller: Character, own: tuple[str, ...] = ()) -> tuple[str, ...]:
        """The switches that belong to the roller's ruleset."""
        known = rolls.options_for(roller) if self.switches else {}
        for word in self.switches:
            if word not in known and word not in own:
                raise self.unknown_switch(word, [*own, *known])
        return tuple(dict.fromkeys(known[word] for word in self.switches if word in known))

    def request(self, roller: Character, text: str, purpose: str, own: tuple[str, ...] = ()) -> Request:
        pool, against = split_versus(text)
        return Request(pool=pool, against=against, options=self.options(roller, own), purpose=purpose)


class CmdRoll(DiceCommand):
    """
    Roll dice from your sheet.

    Usage:
      roll <pool> [for <purpose>]
      roll/private <pool>               only you, your storyteller and staff
      roll/to <names>=<pool>            privately, and to these people
      roll/blind <pool>                 not even you see the result
      roll/extended <pool>=<target>     then roll/extended to go on
      roll/contest <name>=<pool> [vs <their pool>]
      roll/resist <name>=<pool> vs <their trait>
      roll/accept, roll/decline         answer a contest
      roll/cancel                       withdraw one, or drop an extended roll
      roll <name>=<pool>                storytellers: roll for someone

    A pool is traits, numbers and Specialties, joined by + and -. Wounds,
    Conditions and being unskilled are counted for you, unless the pool is
    numbers alone. The room sees the dice, but not your ratings. In a
    contest or resisted roll, a number can stand in for the other person.

    In Lost, a bonus that depends on the story is offered after the roll, and
    by 'odds'. Claim it in the open: roll presence+persuasion with fame

    Lost switches, which combine:
      /9 /8 /noagain    which dice add another (10s do by default)
      /rote             reroll the failures once
      /wp               spend Willpower for three dice
      /spec             add your Specialty in that Skill
      /perception       say that it is one (Wits + Composure always is)
      /magic            say that it is not mundane

    Dreaming rolls take a difficulty (6 by default), as in dex+melee vs 7:
      /wp               spend Willpower for one sure success
      /spec             use your Specialty, or name it in the pool
      /auto             take one success, if the pool reaches the difficulty
      /damage /soak     ones remove nothing, and it cannot botch

    Skirmish pools are stats or named rolls. In a contest, lie or persuade
    is met by insight, and stealth by spot.

    Examples:
      roll wits+composure-1
      roll/9/wp dex+stealth+darkness for slipping past the guard
      roll/contest Bob=manipulation+subterfuge vs wits+empathy
      roll/resist presence+intimidation vs 3
      roll/contest Bob=str+brawl vs dex+dodge vs 7
    """

    key = "roll"
    known_switches = MANNERS + SECRETS

    def run(self) -> Page | None:
        own = self.known_switches
        manners = [word for word in dict.fromkeys(self.switches) if word in MANNERS]
        if len(manners) > 1:
            raise Refusal(f"A roll cannot be both /{manners[0]} and /{manners[1]}. Choose one.")
        manner = manners[0] if manners else ""
        self.text, purpose = split_purpose(self.text)
        if manner in ("accept", "decline", "cancel"):
            self._answer(manner)
        elif manner == "extended":
            self._extended(purpose)
        elif not self.text:
            self.options(self.caller, own)
            return [Text("Name a pool: roll wits+composure, or roll 5."), hint("help roll has the rest.")]
        elif manner:
            self._opposed(purpose, resisted=manner == "resist")
        else:
            roller, secrecy, text = self._audience(self.text)
            rolls.roll(self.caller, roller, self.request(roller, text, purpose, own), secrecy)
        return None

    def _audience(self, text: str) -> tuple[Character, Secrecy, str]:
        """Names before `=` are who rolls; or, with /to or from a player, who may see a private roll."""
        names, _, pool = text.rpartition("=")
        secrecy = self._secrecy()
        group = self.find_audience(names) if secrecy.private and names else []
        if group and ("to" in self.switches or len(group) > 1 or not charges(self.caller, group)):
            return self.caller, replace(secrecy, shared_with=people.ids(group)), pool
        if "to" in self.switches:
            raise self.usage("roll/to Ann,Bob=wits+composure")
        return self.find(names), secrecy, pool

    def _secrecy(self) -> Secrecy:
        secrecy = Secrecy(private=bool({"private", "to"} & set(self.switches)), blind="blind" in self.switches)
        if secrecy.private and secrecy.blind:
            raise Refusal("A blind roll is seen by staff and the storyteller alone. Drop /private, or /blind.")
        return secrecy

    def _extended(self, purpose: str) -> None:
        own = self.known_switches
        text, _, target = re.sub(r"(?i)\s+(?:target|to)\s*=?\s*(?=\d+$)", "=", self.text).rpartition("=")
        if not self.text:
            if set(self.switches) & set(SECRETS):
                raise Refusal("An extended roll keeps the audience that it began with. Type roll/extended alone.")
            extended_rolls.go_on(self.caller, self.caller, self.options(self.caller, own))
            return
        if not text or as_number(target) is None:
            raise self.usage("roll/extended <pool>=<successes needed>, as in roll/extended int+occult=10")
        roller, secrecy, pool = self._audience(text)
        needed = number(target, "The target", 1, extended_rolls.TARGET_LIMIT)
        extended_rolls.start(self.caller, roller, self.request(roller, pool, purpose, own), needed, secrecy)

    def _opposed(self, purpose: str, *, resisted: bool) -> None:
        names, _, text = self.text.rpartition("=")
        group = self.find_group(names) if names else []
        if len(group) > 2:
            raise Refusal("An opposed roll has two sides. Name one opponent, or two characters that you run.")
        roller, opponent = group if len(group) == 2 else (self.caller, next(iter(group), None))
        mine, theirs = split_versus(text)
        if not theirs and (resisted or opponent is None):
            raise self.usage(f"roll/{'resist' if resisted else 'contest'} Bob=<your pool> vs <theirs>")
        # `a vs b vs 7` sets one difficulty for both, in a ruleset that has them.
        theirs, against = split_versus(theirs)
        request = replace(self.request(roller, mine, purpose, self.known_switches), against=against)
        answer = Request(pool=theirs or mine, against=against)
        contests.oppose(self.caller, roller, opponent, request, answer, self._secrecy(), resisted=resisted)

    def _answer(self, manner: str) -> None:
        options = self.options(self.caller, (manner,))
        other = self.find(self.text) if self.text else None
        if manner == "accept":
            contests.accept(self.caller, options, other)
        elif manner == "decline":
            contests.decline(self.caller, other)
        else:
            contests.cancel(self.caller, other or self.caller)


class CmdOdds(DiceCommand):
    """
    The exact chances of a roll. Nothing is rolled, spent or recorded.

    Usage:
      odds [name=]<pool>

    It takes the same pools and dice switches as 'roll'.

    Examples:
      odds wits+composure
      odds/9/rote 6
    """

    key = "odds"

    def run(self) -> Page:
        target, text = self.target_and_value()
        return rolls.odds(self.caller, target, self.request(target, split_purpose(text)[0], ""))


class CmdInit(RulesCommand):
    """
    Roll initiative, with no fight.

    Usage:
      init [modifier]
      init <names>[=modifier]      storytellers

    It is for a scuffle that you run by hand. combat/start rolls its own.

    Examples:
      init
      init +2
    """

    key = "init"
    aliases = ["initiative"]
    gives_way = True

    def bare(self) -> None:
        names, bonus = ("", self.text) if as_number(self.text) is not None else self.sides()
        targets = self.find_charges(names) if names else [self.caller]
        rolls.initiative(self.caller, targets, number(bonus, "The modifier", -20, 20) if bonus else 0)
