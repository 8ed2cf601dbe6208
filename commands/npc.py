"""NPCs."""

import re

from ..world.mechanics.errors import Refusal, Unknown
from ..world.mechanics.npcs.study import split_count
from ..world.mechanics.pages import Page
from ..world.mechanics.words import fold, settings
from ..world.services.characters import data_in_use, spawning
from ..world.services.homebrew import simulations
from ..world.services.homebrew import text as npc_text
from ..world.services.kernel import delivery, lookup
from ..world.services.kernel.people import Character
from ..world.services.npcs import editing, encounters, pages, running
from .base import RulesCommand, switch
from .homebrew import import_pasted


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
      npc/phase <template>/<phase>/<field>=[value]
      npc/words [ruleset]                  all that a rule can say
      npc/export <template>, npc/import <yaml>, npc/delete <template>
      npc/replace <yaml>                   import over another's work
      npc/reload [force]                   read the data files again
      npc/simulate <side> vs <side> [fights=] [seed=] [compare=] [sample=yes]
      npc/tune <party> vs <NPCs> [win=70] [deaths=] [knobs=] [seed=]
      npc/cancel                           npc/keep <number>=<encounter>

      npc/spawn [n] <template>[=name]      npc/dismiss <names or all>
      npc/spawn mob of <n> <template>      npc/allow <npc>
      npc/encounter <name>[=players]       npc/trigger [encounter]
      npc/pose <npc>=<text>                npc/say <npc>=<text>
      npc/do <npc>=<command>               npc/why <npc>
      npc/take <npc>                       npc/release <npc>

    Fields are name, description, gear, extends, mob, any trait, quick pools
    such as 'attack pool', and knobs such as 'adjust health'. A phase has
    when, text, become, wounds, do and tactics. npc/allow lets its threats
    call breaking points by themselves. To change one spawned NPC, use 'stat', 'gear' and
    combat/orders <npc>/... as for anyone. 'undo' takes back your own saves.

    Examples:
      npc/create bog hag=lost
      npc/set bog hag/attack pool=7 health pool=8 gear=claws
      npc/tactic bog hag=when my health < 30% do flee
      npc/phase bog hag/wrath/when=my health < 50%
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

    @switch("phase")
    def phase(self) -> None:
        left, value = self.sides()
        parts = [part.strip() for part in left.split("/")]
        if "=" not in self.text or len(parts) not in (2, 3):
            raise self.usage("npc/phase <template>/<phase>/<field>=<value>")
        editing.set_phase(self.caller, parts[0], parts[1], "".join(parts[2:]), value)

    @switch("words")
    def words(self) -> Page:
        return pages.vocabulary(self.caller, self.text)

    @switch("export", "yaml")
    def export(self) -> None:
        delivery.send_verbatim(self.caller, npc_text.export(self.caller, self.text), self.session)

    @switch("import", "replace")
    def load(self) -> None:
        import_pasted(self)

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
        return simulations.simulate(self.caller, *self._matchup(simulations.SETTINGS, "<side> vs <side> [fights=500]"))

    @switch("tune")
    def tune(self) -> Page:
        if not self.text:
            return simulations.show_progress(self.caller)
        return simulations.tune(self.caller, *self._matchup(simulations.TUNE_SETTINGS, "<party> vs <NPCs> [win=70]"))

    def _matchup(self, keys: tuple[str, ...], form: str) -> tuple[str, str, dict[str, str]]:
        sides, *given = re.split(rf"(?i)[\s=]+(?=(?:{'|'.join(keys)})\s*=)", self.text, maxsplit=1)
        pair = re.split(r"(?i)\s+(?:vs\.?|versus|against)\s+|\s*=\s*", sides)
        if len(pair) != 2:
            raise self.usage(f"npc/{self.switches[0]} {form}")
        return pair[0], pair[1], settings(given[0], keys) if given else {}

    @switch("cancel")
    def cancel(self) -> None:
        simulations.cancel(self.caller)

    @switch("keep")
    def keep(self) -> None:
        simulations.keep(self.caller, *self.sides())

    @switch("spawn")
    def spawn(self) -> None:
        what, name = self.sides()
        what, is_mob = re.subn(r"(?i)^(a )?mob of (?=[0-9])", "", what)
        count, template = split_count(f"{name} {what}" if name.isdecimal() else what)
        spawning.spawn(self.caller, template, count, "" if name.isdecimal() else name, as_mob=bool(is_mob))

    @switch("allow")
    def allow(self) -> None:
        running.allow(self.caller, self._npc())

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
