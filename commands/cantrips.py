"""Casting cantrips."""

import re
from dataclasses import replace

from ..world.mechanics.dreaming.cast_draft import FIELDS, PROSE
from ..world.mechanics.errors import Refusal
from ..world.mechanics.pages import Page
from ..world.mechanics.words import assignments, choose, suggestion, unquote, yes_or_no
from ..world.services.dreaming import bunks, cantrips, held_cantrips, rulings
from ..world.services.kernel import fair_play
from ..world.services.kernel.people import Character
from ..world.services.powers import invoking
from .base import RulesCommand, switch
from .powers import read_order

ALIASES = {"art": "cantrip", "realm": "realms", "targets": "target", "wp": "willpower"}
KEYS = (*FIELDS, "wyrd")


class CmdCast(RulesCommand):
    """
    Cast a cantrip.

    Usage:
      cast                         your draft: pool, cost, difficulty, odds
      cast/set <settings>          build the draft, for free
      cast/bunk [<level>:<text>]   show the room your bunk, before you roll
      cast/roll [settings]         cast the draft
      cast <cantrip> <settings>    or cast it all on one line
      cast/odds <cantrip> <settings>     the same line, only previewed
      cast/clear                   start again
      cast treasure [target=Bob]   the cantrip that your Treasure holds
      cast/counter <name>          undo a harmful cantrip on them; add
                                   'with boon' for a helpful one
      cast/list [all, realms or an Art]
      cast/guide                   how to choose a bunk's level
      cast/consent <caster>        waive your Title, and let them harm you
                                   outside a fight; cast/refuse undoes it
      cast/release, cast/dismiss   the oldest one held by Time; to choose,
                                   cast/release me=<cantrip>

    Settings, several to a line (a blank value clears one):
      cantrip=hopscotch            or wayfare 1
      realms=fae 1,scene 2         a level that you lack is cheated
      target=Bob                   or thing=the door, with banality=<n>
      type=wyrd                    where the cantrip lets you choose
      bunk=2:<what you do>         level 1 to 5, off the difficulty
      split=<dice>                 bunk and cast in one turn, on these dice
      nightmare=3                  volunteer 3 or more, for -1 difficulty
      willpower=yes                one sure success
      modifier=<n>                 any other change to the difficulty
      options=might 2, longer 1    its mode and split: see info <cantrip>
      aggravated=<levels>          those you will pay to heal

    The difficulty starts at 8. Banality, freeholds, Title, enchantment and
    your affinity Realm are counted for you. In a fight, casting is your
    declared action, and a bunk without split= takes a turn of its own.

    Storytellers:
      cast/level <name>=<0 to 5>   change a bunk's level before the roll
      cast/enforce <name>=<cantrip> [on <name>]
                                   switch on the parts that it leaves to you
      cast/show <name>             see a draft
      cast <name>/<cantrip> ...    cast for someone; /set, /roll likewise
      cast/consent <name>=<caster>

    Examples:
      cast/set hopscotch realms=fae 1 target=me
      cast/roll
      cast hopscotch realms=fae 1,scene 2 bunk=2:I leapfrog a postbox
    """

    key = "cast"
    ruleset = "dreaming"
    aliases = ["cantrip"]

    def bare(self) -> Page | None:
        if not self.text:
            return cantrips.show(self.caller, self.caller)
        caster, fields = self._fields()
        if "cantrip" not in fields:
            raise Refusal("Name the cantrip first, as in cast hopscotch realms=fae 1. cast/set changes your draft.")
        cantrips.cast(self.caller, caster, fields)
        return None

    @switch("show")
    def show(self) -> Page:
        return cantrips.show(self.caller, self.find(self.text))

    @switch("set")
    def set_fields(self) -> Page:
        if not self.text:
            raise self.usage("cast/set hopscotch realms=fae 1")
        return cantrips.set_fields(self.caller, *self._fields())

    @switch("odds", "preview")
    def odds(self) -> Page:
        return cantrips.odds(self.caller, *self._fields())

    @switch("counter")
    def counter(self) -> None:
        order = read_order(self, f"counterweave={self.text}")
        invoking.invoke(self.caller, self.caller, replace(order, options=order.options or "curse"))

    @switch("enforce")
    def enforce(self) -> None:
        name, rest = self.sides()
        word, *whom = re.split(r"(?i)\s+on\s+", rest, maxsplit=1)
        rulings.enforce(self.caller, self.find(name), word, self.find(whom[0]) if whom else None)

    @switch("roll")
    def roll(self) -> None:
        cantrips.cast(self.caller, *self._fields(), from_draft=True)

    @switch("clear", "reset")
    def clear(self) -> Page:
        return cantrips.clear(self.caller, self.find(self.text))

    @switch("bunk")
    def bunk(self) -> None:
        named = re.fullmatch(r"([^\d:=/][^:=/]*)[=/](.*)", self.text)
        caster, text = (self.find(named[1]), named[2].strip()) if named else (self.caller, self.text)
        bunks.perform(self.caller, caster, text)

    @switch("level")
    def level(self) -> None:
        if "=" not in self.text:
            raise self.usage("cast/level Ann=2")
        bunks.set_level(self.caller, *self.target_and_value())

    @switch("consent", "refuse")
    def consent(self) -> None:
        target, caster = self.target_and_value()
        fair_play.set_consent(self.caller, target, self.find(caster), "cast", given=self.switches[0] == "consent")

    @switch("release", "dismiss")
    def release(self) -> None:
        name, cantrip = self.sides()
        held_cantrips.release(self.caller, self.find(name), cantrip, dismiss=self.switches[0] == "dismiss")

    @switch("list")
    def catalogue(self) -> Page:
        return cantrips.catalogue(self.caller, self.text)

    @switch("guide", "bunks")
    def guide(self) -> Page:
        return cantrips.guide()

    def _fields(self) -> tuple[Character, dict[str, str]]:
        """`[name/][cantrip] key=value ...`"""
        caster, text = self.target_and_rest()
        if text and ("=" not in text or len(text.partition("=")[0].split()) > 1):
            text = f"cantrip={text}"
        fields: dict[str, str] = {}
        for typed, value in assignments(text, [*KEYS, *ALIASES], PROSE) if text else ():
            key = choose(typed, KEYS, "setting", aliases=ALIASES)
            if key == "wyrd":
                key, value = "type", value and ("wyrd" if yes_or_no(value, "Wyrd") else "chimerical")
            if key in fields:
                raise Refusal(f"You gave {key} twice. Give it once.")
            if key in PROSE:
                _refuse_stray_setting(key, value)
            fields[key] = value
        return caster, fields


def _refuse_stray_setting(key: str, prose: str) -> None:
    """A misspelt setting after a bunk would otherwise be posed to the room, and have no effect."""
    if unquote(prose) != prose:
        return
    for word in re.findall(r"(\w+) ?=", prose):
        if (advice := suggestion(word, KEYS)).startswith("Did"):
            raise Refusal(f"'{word}=' is no setting. {advice} To keep it as words, put the {key} in quotes.")
