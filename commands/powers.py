"""Powers, effects, and looking things up."""

from collections.abc import Mapping

from ..world.mechanics.errors import Refusal
from ..world.mechanics.fights.powers import split_options
from ..world.mechanics.pages import Page
from ..world.mechanics.powers.use import Answer
from ..world.mechanics.words import fold
from ..world.services.kernel import fair_play, lookup, requests
from ..world.services.kernel.people import Character
from ..world.services.powers import effects, info, invoking
from ..world.services.powers.invoking import Order
from ..world.services.queue import queue, queue_pages
from .base import RulesCommand, switch
from .parsing import serial

PLACE = ("place", "room")


def read_order(command: RulesCommand, line: str, *extra: str) -> Order:
    """`<power>[=<names>][ with <options>][:pose]`. The options can come before the names too."""
    head, _, pose = line.partition(":")
    left, _, right = head.partition("=")
    (power, first), (names, second) = split_options(left), split_options(f" {right}")
    near = map(fold, lookup.labelled(command.caller, lookup.in_sight(command.caller))) if second else ()
    # The Man with a Hat.
    if whole := [name for name in near if " with " in name and fold(right).startswith(name)]:
        names = max(whole, key=len)
        second = split_options(f" {fold(right).removeprefix(names)}")[1]
    targets = command.find_group(names) if names else []
    return Order(power=power, targets=targets, options=" ".join(filter(None, (first, second, *extra))), pose=pose)


class CmdInvoke(RulesCommand):
    """
    Use a power. In a fight, the same line is your move.

    Usage:
      invoke                          yours
      invoke <power>[=<names>] [with <options>][:pose]
      invoke/odds ...                 its cost, and the chance of each result
      invoke/wp ...                   spend Willpower on the roll
      invoke/loophole ...             claim its loophole before the room

    Outside a fight, a power that would harm another player's character waits
    for their word, and costs nothing until then:

      invoke/accept[/wp] [name]       let it be tried, and resist it
      invoke/allow [name]             let it work, unresisted
      invoke/decline [name]
      invoke/cancel                   withdraw your own
      invoke/consent <name>           accept all of theirs, for the scene;
                                      invoke/refuse ends that

    Storytellers:
      invoke/as <name>[=<power>...]   for anyone, or for an NPC
      invoke/questions                what powers have left for you to rule on
      invoke/answer <number>=<answer>

    Examples:
      invoke glass stare=Bob:holds his gaze a moment too long.
      invoke/odds/wp glass stare=Bob
    """

    key = "invoke"
    takes_prose = True
    options = {"wp": "willpower", "willpower": "willpower", "loophole": "loophole"}

    def run(self) -> Page | None:
        self.extra = list(dict.fromkeys(self.options[word] for word in self.switches if word in self.options))
        self.switches = [word for word in self.switches if word not in self.options]
        handler = self.handlers.get(self.switches[0]) if self.switches else "odds"
        if self.extra and handler not in (None, "odds", "use_for") and (self.switches, self.extra) != _STEELED:
            raise Refusal(f"{self.key}/{self.switches[0]} takes no other switch. See help {self.key}.")
        return super().run()

    def switch_meanings(self) -> Mapping[str, str]:
        return {**super().switch_meanings(), **self.options}

    def bare(self) -> Page | None:
        return self._use(self.caller, self.text)

    @switch("odds")
    def odds(self) -> Page:
        return invoking.preview(self.caller, self.caller, read_order(self, self.text, *self.extra))

    @switch("as", "for")
    def use_for(self) -> Page | None:
        name, line = self.sides()
        if line.lower().startswith("odds "):
            return invoking.preview(self.caller, self.find(name), read_order(self, line[5:], *self.extra))
        return self._use(self.find(name), line)

    @switch("accept", "allow", "decline")
    def answer(self) -> None:
        answers: dict[str, Answer] = {"accept": "willpower" if self.extra else "resist", "allow": "allow"}
        invoking.answer(self.caller, answers.get(self.switches[0]), self.find(self.text) if self.text else None)

    @switch("cancel")
    def cancel(self) -> None:
        invoking.cancel(self.caller, self.find(self.text))

    @switch("consent", "refuse")
    def consent(self) -> None:
        target, user = self.target_and_value()
        fair_play.set_consent(self.caller, target, self.find(user), self.key, given=self.switches[0] == "consent")

    @switch("questions")
    def questions(self) -> Page:
        self.no_arguments()
        return queue_pages.show_list(self.caller, requests.QUESTION)

    @switch("answer")
    def rule(self) -> None:
        number, text = self.sides()
        queue.approve(self.caller, serial(number, "request"), text)

    def _use(self, user: Character, line: str) -> Page | None:
        if not line:
            return self.listing(user)
        invoking.invoke(self.caller, user, read_order(self, line, *self.extra))
        return None

    def listing(self, user: Character) -> Page:
        return invoking.show(self.caller, user)


_STEELED = (["accept"], ["willpower"])


class CmdEffects(RulesCommand):
    """
    See what is on a character, from where, and until when.

    Usage:
      effects [name]
      effects place                   what is on the room
      effects/end <effect>            drop a power of your own

    Storytellers:
      effects/add <names>=<effect> [for <time>] [as <name>]
      effects/end <name>=<effect>
      effects/pass <names>=<span>     a turn, scene, chapter or story ends

    An effect is '-2 to social' (dice), '+1 strength' or '+2 defense' (a
    figure), 'no actions', or a Condition. It lasts for the scene, or as you
    say: for the next roll, for 3 turns, for 2 hours, until sunrise, until
    ended. Staff can name 'place' instead of a character.

    Examples:
      effects/add Ann=-2 to social for the scene
      effects/add place=-1 to perception for 2 hours as Fog
    """

    key = "effects"
    aliases = ["effect"]

    def bare(self) -> Page:
        return (
            effects.show_place(self.caller)
            if fold(self.text) in (*PLACE, "here")
            else effects.show(self.caller, self.find(self.text))
        )

    @switch("add")
    def add(self) -> None:
        names, text = self.sides()
        if not text:
            raise self.usage("effects/add Ann=-2 to social for the scene")
        if fold(names) in PLACE:
            effects.add_to_place(self.caller, text)
        else:
            effects.add(self.caller, self.find_charges(names), text)

    @switch("end", "remove")
    def end(self) -> None:
        name, word = self.sides()
        if "=" in self.text and fold(name) in PLACE:
            effects.end_on_place(self.caller, word)
        else:
            effects.end(self.caller, *self.target_and_value())

    @switch("pass")
    def let_pass(self) -> None:
        names, word = self.sides()
        if not word:
            raise self.usage("effects/pass <names>=<turn, scene, chapter or story>")
        effects.let_pass(self.caller, self.find_charges(names), word)


class CmdInfo(RulesCommand):
    """
    Look up anything in this game's rules, with its numbers.

    Usage:
      info <name>          a power, cantrip, Condition, Merit, kith or item
      info/list [list]     what there is

    Examples:
      info blinded
      info/list conditions
    """

    key = "info"

    def bare(self) -> Page:
        return info.explain(self.caller, self.text) if self.text else info.catalogue(self.caller)

    @switch("list")
    def catalogue(self) -> Page:
        return info.catalogue(self.caller, self.text)
