"""NPCs."""

import re

from ..world.mechanics.errors import Refusal, Unknown
from ..world.mechanics.npcs.study import split_count
from ..world.mechanics.pages import Page
from ..world.mechanics.words import fold, settings
from ..world.services.characters import data_in_use, spawning
from ..world.services.kernel import delivery, lookup
from ..world.services.kernel.people import Character
from ..world.services.npcs import editing, encounters, pages, running, simulations
from ..world.services.npcs import text as npc_text
from ..world.services.npcs.versions import WouldReplace
from .base import RulesCommand, switch


class CmdNpc(RulesCommand):
    """
    Make, test and run NPCs. For builders and staff.

    Usage:
      npc [template]                       list them, or show one
      npc/create <name>[=ruleset or template to extend]
      npc/set <template>/<field>=<value> ...
      npc/tactic <template>=<rule>         add a rule
      npc/tactic <template>/2=[rule]       replace or delete; /+2 inserts
      npc/line <template>/<set>=[words]    add a line to speak
      npc/words [ruleset]                  all that a rule can say
      npc/export <template>, npc/import <yaml>, npc/delete <template>
      npc/replace <yaml>                   import over another's work
      npc/reload [force]                   read the data files again
      npc/simulate <side> vs <side> [fights=] [seed=] [compare=] [sample=yes]

      npc/spawn [n] <template>[=name]      npc/dismiss <names or all>
      npc/encounter <name>[=players]       npc/trigger [encounter]
      npc/pose <npc>=<text>                npc/say <npc>=<text>
      npc/do <npc>=<command>               npc/why <npc>
      npc/take <npc>                       npc/release <npc>

    Fields are name, description, gear, extends, any trait, and quick pools
    such as 'attack pool'. To change one spawned NPC, use 'stat', 'gear' and
    combat/orders <npc>/... as for anyone. 'undo' takes back your own saves.

    Examples:
      npc/create bog hag=lost
      npc/set bog hag/attack pool=7 health pool=8 gear=claws
      npc/tactic bog hag=when my health < 30% do flee
      npc/simulate bog hag vs 2 briarwolf
    """

    key = "npc"
    takes_prose = True

    def bare(self) -> Page:
        return pages.show_template(self.caller, self.text) if self.text else pages.show_all(self.caller)

    @switch("create")
    def create(self) -> None:
        if not self.text:
            raise self.usage("npc/create <name>[=ruleset or template]")
        editing.create(self.caller, *self.sides())

    @switch("set")
    def set_fields(self) -> None:
        template, slash, fields = self.text.partition("/")
        if not slash or "=" in template:
            raise self.usage("npc/set <template>/<field>=<value>")
        editing.set_fields(self.caller, template, fields)

    @switch("tactic", "tactics")
    def tactic(self) -> Page:
        left, line = self.sides()
        template, _, position = left.partition("/")
        if "=" in self.text:
            editing.edit_template_tactics(self.caller, template, position.strip(), line)
        return pages.show_template_tactics(self.caller, template)

    @switch("line")
    def line(self) -> None:
        left, words = self.sides()
        template, _, name = left.partition("/")
        if not fold(name) or "=" not in self.text:
            raise self.usage("npc/line <template>/<set>=<words>")
        editing.set_lines(self.caller, template, name, words)

    @switch("words")
    def words(self) -> Page:
        return pages.vocabulary(self.caller, self.text)

    @switch("export", "yaml")
    def export(self) -> None:
        delivery.send_verbatim(self.caller, npc_text.export(self.caller, self.text), self.session)

    @switch("import", "replace")
    def load(self) -> None:
        # YAML needs the line breaks and indents that `text` has lost.
        raw = re.sub(r"(?i)^\s*/\s*(import|replace)\s", "", self.args)
        text = raw if "\n" in raw.strip() else re.sub(r"%[rR]", "\n", raw)
        try:
            npc_text.load(self.caller, text, replacing=self.switches[0] == "replace")
        except WouldReplace as warning:
            raise Refusal(
                f"{warning} Start from npc/export, use another name, or send this with npc/replace."
            ) from None

    @switch("delete")
    def delete(self) -> None:
        editing.delete(self.caller, self.text)

    @switch("reload")
    def reload(self) -> Page:
        if fold(self.text) not in ("", "force"):
            raise self.usage("npc/reload, or npc/reload force")
        return data_in_use.reload_files(self.caller, force=bool(self.text))

    @switch("simulate", "sim")
    def simulate(self) -> Page:
        sides, *given = re.split(rf"(?i)[\s=]+(?=(?:{'|'.join(simulations.SETTINGS)})\s*=)", self.text, maxsplit=1)
        pair = re.split(r"(?i)\s+(?:vs\.?|versus|against)\s+|\s*=\s*", sides)
        if len(pair) != 2:
            raise self.usage("npc/simulate <side> vs <side> [fights=500]")
        return simulations.simulate(
            self.caller, pair[0], pair[1], settings(given[0], simulations.SETTINGS) if given else {}
        )

    @switch("spawn")
    def spawn(self) -> None:
        what, name = self.sides()
        count, template = split_count(f"{name} {what}" if name.isdecimal() else what)
        spawning.spawn(self.caller, template, count, "" if name.isdecimal() else name)

    @switch("dismiss", "despawn", "clear")
    def dismiss(self) -> None:
        if fold(self.text) not in lookup.EVERYONE:
            spawning.dismiss(self.caller, self.find_group(self.text))
        elif npcs := spawning.spawned_in(self.caller.location):
            spawning.dismiss(self.caller, npcs)
        else:
            raise Refusal("No spawned NPC is here.")

    @switch("encounter")
    def encounter(self) -> None:
        name, players = self.sides()
        encounters.start(self.caller, name, self.find_group(players) if players else ())

    @switch("trigger")
    def trigger(self) -> None:
        encounters.set_trigger(self.caller, self.text)

    @switch("pose", "emote", "say")
    def pose(self) -> Page:
        return running.pose(self.caller, self._npc(), self.sides()[1], spoken=self.switches[0] == "say")

    @switch("do")
    def command(self) -> Page:
        return running.command(self.caller, self._npc(), self.sides()[1])

    @switch("take", "release")
    def control(self) -> None:
        running.set_control(self.caller, self._npc(), by_hand=self.switches[0] == "take")

    @switch("why")
    def why(self) -> Page:
        return running.why(self.caller, self._npc())

    def _npc(self) -> Character:
        if not self.sides()[0]:
            raise Unknown(f"Name the NPC: npc/{self.switches[0]} <name>")
        return self.find(self.sides()[0])
