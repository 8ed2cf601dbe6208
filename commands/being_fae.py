"""What any changeling can do."""

from typing import ClassVar

from ..world.mechanics.pages import Page
from ..world.services.characters import sheets
from ..world.services.lost import being_fae
from ..world.services.powers import invoking
from .base import RulesCommand, switch
from .dice import DiceCommand
from .parsing import split_purpose
from .powers import read_order


class InnateCommand(RulesCommand):
    """Another way to type `invoke <power>`."""

    ruleset = "lost"
    gives_way = True
    power: ClassVar[str]

    def order(self, power: str, *extra: str) -> invoking.Order:
        head, colon, pose = self.text.partition(":")
        return read_order(self, f"{power}={head}{colon}{pose}", *extra)

    def bare(self) -> Page | None:
        invoking.invoke(self.caller, self.caller, self.order(self.power))
        return None


class RolledCommand(InnateCommand):
    @switch("odds")
    def odds(self) -> Page:
        return invoking.preview(self.caller, self.caller, self.order(self.power))


class CmdKenning(RolledCommand):
    """
    Sense the supernatural.

    Usage:
      kenning[:pose]
      kenning/odds

    It costs 1 Willpower, and rolls your current Clarity. You need damage in
    fewer than half of your Clarity boxes. Each success finds one being or
    effect, though not its nature. What magic hides is missed.

    Example:
      kenning:lets her eyes go out of focus.
    """

    key = power = "kenning"


class CmdPortal(InnateCommand):
    """
    Slip any bonds but iron.

    Usage:
      portal[:pose]

    It costs 1 Glamour and your action. It frees you from a grapple or from
    ropes, opens a lock that holds you in, or opens a gate to the Hedge.
    Bonds of magic hold until you win a Clash of Wills with their maker.

    Example:
      portal:is somehow no longer in the handcuffs.
    """

    key = power = "portal"


class CmdClash(RolledCommand):
    """
    Begin a Clash of Wills, when a power of yours contradicts somebody else's.

    Usage:
      clash <name>[:pose]
      clash/odds <name>

    Each rolls Wyrd and the better of Resolve and Composure, and ties roll
    again. If you win, nothing of theirs that is contestable holds against you
    for the scene. Outside a fight, they answer with invoke/accept.

    Example:
      clash Bob
    """

    key, power = "clash", "clash of wills"


class CmdRest(InnateCommand):
    """
    Have a night's sleep.

    Usage:
      rest

    Once a day, it restores 1 Willpower, and ends Fatigued and Lethargic.

    Example:
      rest
    """

    key = power = "rest"


class CmdMask(InnateCommand):
    """
    Drop or strengthen your Mask.

    Usage:
      mask                      what the fae see, and what others do
      mask/drop[:pose]          for the scene, everyone sees your mien
      mask/restore[:pose]       put it back early
      mask/strengthen[:pose]    for the scene, even the fae see only the Mask

    Each costs 1 Glamour. With the Mask down, any success with a Contract is
    exceptional, and the fae for miles around know where you are.

    Example:
      mask/drop:lets it fall.
    """

    key = "mask"

    def bare(self) -> Page:
        self.no_arguments()
        return sheets.show_mien(self.caller, self.caller)

    @switch("drop", "restore", "strengthen")
    def change(self) -> None:
        invoking.invoke(self.caller, self.caller, self.order(f"{self.switches[0]} the mask"))


class CmdBedlam(RulesCommand):
    """
    Flood everyone here with one passion.

    Usage:
      bedlam <Condition> [more <1-5>][:pose]
      bedlam/odds <Condition> [more <1-5>]=<name>

    Storytellers:
      bedlam/unleash <name>=<Condition>     at low Clarity, it gets loose

    The Condition is Wanton, Competitive, Frightened or Lethargic. It costs
    1 Glamour and 1 Willpower, and each further Glamour adds a die. Friends
    must resist it too. Outside a fight, each player answers with invoke/accept.

    Example:
      bedlam frightened more 2:howls.
    """

    key = "bedlam"
    ruleset = "lost"
    gives_way = True

    def _order(self, power: str, text: str) -> invoking.Order:
        if not text:
            raise self.usage("bedlam frightened; or wanton, competitive or lethargic")
        return read_order(self, f"{power} with {text}")

    def bare(self) -> None:
        being_fae.bedlam(self.caller, self.caller, self._order("bedlam", self.text))

    @switch("odds")
    def odds(self) -> Page:
        return invoking.preview(self.caller, self.caller, self._order("bedlam", self.text))

    @switch("unleash")
    def unleash(self) -> None:
        name, text = self.sides()
        order = self._order(being_fae.WILD_BEDLAM, text)
        being_fae.bedlam(self.caller, self.find(name), order)


class CmdHarvest(DiceCommand):
    """
    Gather Glamour from a mortal's strong feeling.

    Usage:
      harvest [name=]<Attribute>+<Skill> [for <emotion>]
      harvest/wp ...            spend Willpower on it; /spec adds a Specialty
      harvest/reap [name]       take it all

    Each success is 1 Glamour, and your own court's emotion is worth 1 more.
    A source who has a sheet loses 1 Willpower. Reaping fills your pool,
    leaves them Ravaged, and is a breaking point. You can try once a scene, or
    once an hour outside one, and five times a week.

    Examples:
      harvest presence+empathy
      harvest Barman=manipulation+expression for sorrow
    """

    key = "harvest"
    ruleset = "lost"
    gives_way = True

    known_switches = ("reap",)

    def run(self) -> None:
        if self.switches == ["reap"]:
            being_fae.harvest(self.caller, self.find(self.text) if self.text else None, None)
            return
        for word in self.switches:
            if word not in ("wp", "willpower", "spec", "specialty"):
                raise self.unknown_switch(word, ["wp", "spec", "reap"])
        text, emotion = split_purpose(self.text)
        name, _, pool = text.rpartition("=")
        if not pool.strip():
            raise self.usage("harvest presence+empathy")
        source = self.find(name.strip()) if name.strip() else None
        being_fae.harvest(self.caller, source, self.request(self.caller, pool, emotion))


class CmdFrailty(RulesCommand):
    """
    See your frailties: one for each even dot of Wyrd.

    Usage:
      frailty [name]
      frailty/add bane: <a thing that hurts you>
      frailty/add taboo: <what you must, or must not, do>
      frailty/defy <number>     1 Willpower to act against one, at -3 or -5

    A weapon made of your bane deals aggravated damage, as cold iron does to
    all the fae. Any iron passes through a Contract's protection.

    Example:
      frailty/add taboo: cannot cross a line of salt
    """

    key = "frailty"
    aliases = ["frailties"]
    ruleset = "lost"
    gives_way = True

    def bare(self) -> Page:
        return being_fae.show_frailties(self.caller, self.find(self.text))

    @switch("add")
    def add(self) -> None:
        being_fae.add_frailty(self.caller, *self.target_and_value())

    @switch("defy")
    def defy(self) -> None:
        being_fae.defy_frailty(self.caller, *self.target_and_value())
