"""Unleashing, the Wyrd, and the Tempers of the Dreaming."""

from ..world.mechanics.pages import Page
from ..world.mechanics.words import number, settings
from ..world.services.characters import resources, sheets
from ..world.services.dreaming import injury, magic, rulings
from ..world.services.kernel import lookup
from ..world.services.kernel.people import Character
from .base import RulesCommand, switch


class CmdUnleash(RulesCommand):
    """
    Unleash an Art, with no Realms to limit it.

    Usage:
      unleash <Art>                    the pool and the odds, for free
      unleash [name/]<Art>=<intent>    do it
      unleash/wp <Art>=<intent>        with Willpower, for one sure success
      unleash/extend                   1 Willpower: the Wyrd lasts the scene

    Storytellers, after one that worked, can leave any of its Art's effects:
      unleash/effect <name>=<cantrip> [target=<names>] [options=<choices>]

    It costs 2 Glamour and adds 1 Nightmare. You roll Glamour + Nightmare
    at difficulty 7:
      Up to your Art     You narrate. The Wyrd comes for Glamour turns.
      Above your Art     The storyteller narrates, with a twist. You gain
                         1 Nightmare, and the Wyrd stays for the scene.
      Failure            A Banality trigger; the Art is barred for the scene.
      Botch              An Imbalance, havoc and a Banality trigger; all
                         Glamour and Arts are barred for the scene.

    Example:
      unleash wayfare=get my friend out of the fire
    """

    key = "unleash"
    ruleset = "dreaming"

    @switch("wp", "willpower")
    def bare(self) -> Page | None:
        caster, text = self.target_and_rest()
        art, equals, intent = text.partition("=")
        if not equals:
            return magic.unleash_preview(self.caller, caster, art, willpower=bool(self.switches))
        magic.unleash(self.caller, caster, art, intent, willpower=bool(self.switches))
        return None

    @switch("odds")
    def odds(self) -> Page:
        caster, text = self.target_and_rest()
        return magic.unleash_preview(self.caller, caster, text.partition("=")[0])

    @switch("effect")
    def effect(self) -> None:
        name, rest = self.sides()
        if not rest:
            raise self.usage("unleash/effect <name>=<cantrip> target=<names>")
        fields = settings(f"cantrip={rest}", ("cantrip", "target", "thing", "options"), ("thing",))
        rulings.leave(self.caller, self.find(name), fields["cantrip"], fields)

    @switch("extend")
    def extend(self) -> None:
        magic.extend_wyrd(self.caller, self.find(self.text))


class CmdWyrd(RulesCommand):
    """
    Invoke the Wyrd, and make your fae self real.

    Usage:
      wyrd [name]           whether it is on you, or the odds of invoking it
      wyrd/invoke [name]    1 Glamour and 1 Willpower; it lasts the scene
      wyrd/extend [name]    after an Unleashing: 1 Willpower for the scene
      wyrd/turn [name]      count off a turn, outside a fight
      wyrd/end <name>       storytellers: end it early

    You roll Glamour against your Banality or the place's, whichever is
    higher. Failure is a Banality trigger. While it lasts, everyone sees
    your mien, and chimerical damage that you deal or take is real. Your 10s
    roll again, and every cantrip is Wyrd at no cost. For 1 Glamour, 'invoke
    wyrd luck' makes your next roll twice.

    Example:
      wyrd/invoke
    """

    key = "wyrd"
    ruleset = "dreaming"

    def bare(self) -> Page:
        return magic.wyrd_page(self.caller, self.find(self.text))

    @switch("invoke")
    def invoke(self) -> None:
        magic.invoke_wyrd(self.caller, self.find(self.text))

    @switch("extend")
    def extend(self) -> None:
        magic.extend_wyrd(self.caller, self.find(self.text))

    @switch("turn")
    def turn(self) -> None:
        magic.pass_turn(self.caller, self.find(self.text))

    @switch("end")
    def end(self) -> None:
        magic.end_wyrd(self.caller, self.find(self.text))


class TemperCommand(RulesCommand):
    ruleset = "dreaming"

    def target_and_shift(self) -> tuple[Character, int]:
        """`[name=]amount`, which /remove makes negative."""
        target, typed = self.target_and_value()
        return target, number(typed, "The amount", 1, 10) * (-1 if self.switches[0] == "remove" else 1)


class CmdBanality(TemperCommand):
    """
    Face a Banality trigger.

    Usage:
      banality [name]                     with the triggers that are yours
      banality/trigger [<names>=]<number, name or reason>
      banality/hard <the same>            at difficulty 10
      banality/add [name=]<amount>        temporary points, with no roll
      banality/remove <name>=<amount>     storytellers

    A trigger rolls Glamour at difficulty 8. Failure is 1 temporary
    Banality, and a botch is 1 for each 1 rolled. Past 10, they become one
    permanent point. At permanent 10 you are Undone.

    Examples:
      banality/trigger a day at the tax office
      banality/trigger Ann,Bob=the old oak is felled
    """

    key = "banality"

    def bare(self) -> Page:
        return magic.banality_page(self.caller, self.find(self.text))

    @switch("trigger", "hard")
    def trigger(self) -> None:
        names, cause = self.sides() if "=" in self.text else ("me", self.text)
        if "=" not in self.text and cause.casefold() in (*lookup.EVERYONE, *self._names_here()):
            names, cause = cause, ""
        magic.trigger_banality(self.caller, self.find_group(names), cause, hard=self.switches[0] == "hard")

    @switch("add", "remove")
    def shift(self) -> None:
        magic.shift_banality(self.caller, *self.target_and_shift())

    def _names_here(self) -> list[str]:
        return [name.casefold() for name in lookup.labelled(self.caller, lookup.in_sight(self.caller))]


class CmdNightmare(TemperCommand):
    """
    See your Nightmare and Imbalances.

    Usage:
      nightmare [name]
      nightmare/add <name>=<amount>       storytellers
      nightmare/remove <name>=<amount>

    Each point turns one die of a cantrip into a Nightmare die, and a 10 on
    one adds a point. At 10 it goes back to 0, and you gain an Imbalance
    and 1 Glamour.

    Example:
      nightmare/add Ann=1
    """

    key = "nightmare"

    def bare(self) -> Page:
        return magic.standing(self.caller, self.find(self.text), "Nightmare 10 becomes an Imbalance.")

    @switch("add", "remove")
    def shift(self) -> None:
        magic.shift_nightmare(self.caller, *self.target_and_shift())


class CmdGlamour(RulesCommand):
    """
    Regain Glamour in the Dreaming's rules.

    Usage:
      glamour [name]
      glamour/rest [name]     spend the night in the freehold where you are
      glamour/restore <name>  1 Glamour: wake a fae self after the Mists

    The epiphanies are attempts: see attempt reverie, rapture, ravaging,
    rhapsody, revelry and dross. A storyteller can award Glamour, with
    regain Ann/glamour=2 for <why>; or dross, with xp/award Ann=3 dross.

    Example:
      glamour/rest
    """

    key = "glamour"
    ruleset = "dreaming"

    def bare(self) -> Page:
        if sheets.read(self.caller, target := self.find(self.text)).ruleset != self.ruleset:
            return resources.show(self.caller, target)
        return magic.standing(self.caller, target, "In a freehold, glamour/rest gives some back.")

    @switch("rest")
    def rest(self) -> None:
        magic.rest(self.caller, self.find(self.text))

    @switch("restore")
    def restore(self) -> None:
        injury.restore(self.caller, self.find(self.text))
