"""Wounds and Conditions."""

import re

from ..world.mechanics.pages import Page
from ..world.mechanics.words import number
from ..world.services.characters import conditions, health
from ..world.services.lost import clarity, injuries
from .base import RulesCommand, switch
from .parsing import amount_and_kind


class CmdHealth(RulesCommand):
    """
    See your wounds.

    Usage:
      health [name]
      health/injury dot              Lost: pay for a lasting injury with a dot
      health/injury flaw:<name>      or with a Flaw

    Storytellers:
      health/death <name>            confirm a player character's death
      health/advance <name>[=turns]  Lost: let bleeding and dying go on
      health/mend <name>=<injury>    Lost: end a Flaw, or give back its dot

    Wounds heal with real time. Outside a fight, nobody bleeds or dies
    unless a storyteller moves time on.

    Examples:
      health
      health/injury flaw:Bad knee
    """

    key = "health"

    def bare(self) -> Page:
        return health.show(self.caller, self.find(self.text))

    @switch("injury")
    def injury(self) -> None:
        self.text = re.sub(r"(?i)\bflaw\s*=", "flaw:", self.text)
        target, choice = self.target_and_value()
        parts = re.fullmatch(r"(?i)dot|flaw\b[\s:]*(.*)", choice)
        if not parts:
            raise self.usage("health/injury dot, or health/injury flaw:<name>")
        injuries.choose_cost(self.caller, target, parts[1])

    @switch("mend")
    def mend(self) -> None:
        injuries.mend(self.caller, *self.target_and_value())

    @switch("advance")
    def advance(self) -> None:
        name, turns = self.sides()
        injuries.pass_turns(self.caller, self.find(name), number(turns or "1", "Turns", 1, injuries.TURN_LIMIT))

    @switch("death")
    def death(self) -> None:
        if not self.text:
            raise self.usage("health/death <name>")
        health.confirm_death(self.caller, self.find(self.text))


class CmdHurt(RulesCommand):
    """
    Take damage outside a fight.

    Usage:
      hurt [name=]<amount> <kind>

    In Lost the kinds are bashing, lethal and aggravated. In the Dreaming
    they are real, chimerical, aggravated and iron. Skirmish needs no kind,
    but takes a material, such as silver.

    Examples:
      hurt 2 lethal
      hurt Ann=3b
    """

    key = "hurt"

    def bare(self) -> None:
        target, value = self.target_and_value()
        amount, kind = amount_and_kind(value, "hurt 2 lethal")
        health.hurt(self.caller, target, amount or 0, kind)


class CmdHeal(RulesCommand):
    """
    Erase damage.

    Usage:
      heal [name=]<amount> [kind]
      heal [name=]all [kind]

    With no kind, the lightest goes first. This is for storytellers, and
    for your own draft; otherwise wounds heal with time and care.

    Examples:
      heal Ann=2 lethal
      heal Ann=all
    """

    key = "heal"

    def bare(self) -> None:
        target, value = self.target_and_value()
        health.heal(self.caller, target, *amount_and_kind(value, "heal Ann=2 lethal", allow_all=True))


class CmdTreat(RulesCommand):
    """
    Give first aid.

    Usage:
      treat [name]           roll to tend someone here, or yourself

    Storytellers (and you, on a draft):
      treat/care <name>      proper medical care, with no roll

    In Lost this is Intelligence + Medicine. It stops one bleeding wound,
    steadies the dying, and keeps fresh wounds from leaving lasting injuries.
    In a fight, use combat/treat. In Skirmish it begins a hospital stay.

    Example:
      treat Ann
    """

    key = "treat"

    def bare(self) -> None:
        health.treat(self.caller, self.find(self.text))

    @switch("care", "hospital")
    def care(self) -> None:
        health.care_for(self.caller, self.find(self.text))


class CmdCondition(RulesCommand):
    """
    Conditions: states that change your rolls, or your story.

    Usage:
      condition [name]                   yours, and any choice that waits
      condition/list                     all of them, with their effects
      condition/accept <condition>       choose one that you were offered
      condition/resolve <condition>      end it in play, and take the reward

    Storytellers (and you, on a draft):
      condition/add <names>=<condition> [persistent] [for the scene]
      condition/remove <name>=<condition>     with no reward
      condition/accept <name>=<condition>     choose any one for them
      condition/dismiss <name>                let them off an offer

    An offer waits as long as you like, and blocks nothing. Resolving a
    Clarity Condition gives a Beat and heals a box, or two if Persistent.

    Examples:
      condition/accept shaken
      condition/add Ann,Bob=spooked for the scene
    """

    key = "condition"
    aliases = ["conditions"]

    def bare(self) -> Page:
        return conditions.show(self.caller, self.find(self.text))

    @switch("list")
    def catalogue(self) -> Page:
        return conditions.catalogue(self.caller)

    @switch("accept")
    def accept(self) -> None:
        clarity.accept_condition(self.caller, *self.target_and_value())

    @switch("resolve")
    def resolve(self) -> None:
        conditions.resolve(self.caller, *self.target_and_value())

    @switch("add")
    def add(self) -> None:
        names, value = self.sides() if "=" in self.text else ("me", self.text)
        value, for_scene = re.subn(r"(?i)\s+(for )?(the |this )?scene\b", "", value)
        value, persistent = re.subn(r"(?i)\(?\bpersistent\b\)?", "", value)
        conditions.add(
            self.caller, self.find_charges(names), value, persistent=bool(persistent), for_scene=bool(for_scene)
        )

    @switch("remove")
    def remove(self) -> None:
        conditions.remove(self.caller, *self.target_and_value())

    @switch("dismiss")
    def dismiss(self) -> None:
        clarity.dismiss_condition(self.caller, self.find(self.text))
