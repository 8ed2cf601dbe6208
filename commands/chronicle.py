"""Between scenes: staff's queue, notes, and the calendar of chapters."""

import re

from ..world.mechanics.errors import Refusal
from ..world.mechanics.pages import Page
from ..world.mechanics.words import fold
from ..world.services.characters import chapters, notes
from ..world.services.kernel import lookup
from ..world.services.queue import queue, queue_pages
from .base import RulesCommand, switch
from .dice import plain_request
from .parsing import is_serial, page_number, serial

AT_ONCE = 20


class CmdRequest(RulesCommand):
    """
    Ask staff for something, and follow what you have asked.

    Usage:
      request <title>=<text>
      request [number]                    your open ones, or one whole
      request/list closed [page]
      request/reply <number>=<text>
      request/roll <number>=<pool>        roll for it, where staff will see
      request/attach <number>=<entry>     or add a roll from the ledger
      request/cancel <number>

    Staff, for whom 'jobs' is the same:
      request/list [mine, closed or a name] [page]
      request/approve <numbers>[=<words>]
      request/deny <number>=<why>
      request/comment <number>=<text>     the player cannot read it
      request/assign <number>[=<name, or nobody>]

    Submitted sheets, reviewed spends, Beat claims, breaches and the questions
    that powers ask come here too. Such a request shows the change that it
    carries. Approving applies it, and one undo takes back both.

    Example:
      request A shop=May Ann own the laundry?
    """

    key = "request"
    aliases = ["requests", "jobs", "job", "myjobs"]
    gives_way = True
    takes_prose = True

    @switch("view")
    def bare(self) -> Page | None:
        if "=" in self.text:
            return self.ask()
        if self.text and not is_serial(self.text):
            raise self.usage("request <title>=<text>")
        return queue_pages.show(self.caller, self._number()) if self.text else queue_pages.show_list(self.caller)

    @switch("new", "create")
    def ask(self) -> None:
        title, text = self.sides()
        if is_serial(title):
            raise Refusal(
                f"To add to request {title}, type request/reply {title}=<text>. A new one needs a title in words."
            )
        queue.ask(self.caller, title, text)

    @switch("list")
    def show_list(self) -> Page:
        parts = re.fullmatch(r"(.*?)\s*(?:\b(\d+))?", self.text)
        word, page = (parts[1], page_number(parts[2] or "")) if parts else ("", 1)
        if fold(word or "open") in queue_pages.SHELVES:
            return queue_pages.show_list(self.caller, fold(word or "open"), page)
        return queue_pages.show_list(self.caller, "open", page, self.find(word))

    @switch("reply", "comment")
    def reply(self) -> None:
        queue.reply(self.caller, self._number(), self.sides()[1], privately=self.switches[0] == "comment")

    @switch("roll")
    def roll(self) -> None:
        queue.roll_for(self.caller, self._number(), plain_request(self.sides()[1]))

    @switch("attach")
    def attach(self) -> None:
        queue.attach(self.caller, self._number(), serial(self.sides()[1], "entry"))

    @switch("cancel", "withdraw")
    def cancel(self) -> None:
        queue.cancel(self.caller, self._number())

    @switch("approve", "answer")
    def approve(self) -> None:
        """Each is an entry of its own, and one that is refused holds up no other."""
        typed, words = self.sides()
        numbers = [serial(each, "request") for each in re.split(r"[,\s]+", typed)]
        if len(numbers) > AT_ONCE:
            raise Refusal(f"Approve at most {AT_ONCE} at once.")
        for number in numbers:
            try:
                queue.approve(self.caller, number, words)
            except Refusal as refusal:
                self.refuse(str(refusal))

    @switch("deny")
    def deny(self) -> None:
        queue.deny(self.caller, self._number(), self.sides()[1])

    @switch("assign", "claim")
    def assign(self) -> None:
        name = self.sides()[1]
        queue.assign(self.caller, self._number(), None if fold(name) in ("nobody", "none") else self.find(name))

    def _number(self) -> int:
        return serial(self.sides()[0], "request")


class CmdNote(RulesCommand):
    """
    Keep notes on your character: a token's workings, a ruling, a secret.

    Usage:
      note [title]                    yours, or one of them
      note <name>/[title]             what somebody else shows
      note/add <title>=<text>         write or rewrite one; it is private
      note/show <title>, note/hide <title>, note/remove <title>
      note/submit <title>             ask staff to approve it
      note/prove <title>[=<names>]    show it, and whether it is approved

    Staff read them all, can put <name>/ before a title, and have
    note/approve. Rewriting a note takes away its approval.

    Example:
      note/add Silver needle=It sews shadows. It must be fed thread.
    """

    key = "note"
    aliases = ["notes"]
    gives_way = True
    takes_prose = True

    def bare(self) -> Page | None:
        if "=" in self.text:
            return self.write()
        target, title = self.target_and_rest()
        return notes.show(self.caller, target, title) if title else notes.show_list(self.caller, target)

    @switch("add", "set")
    def write(self) -> None:
        target, self.text = self.target_and_rest()
        notes.write(self.caller, target, *self.sides())

    @switch("show", "hide")
    def set_shown(self) -> None:
        notes.set_shown(self.caller, *self.target_and_rest(), shown=self.switches[0] == "show")

    @switch("remove")
    def remove(self) -> None:
        notes.remove(self.caller, *self.target_and_rest())

    @switch("submit")
    def submit(self) -> None:
        notes.submit(self.caller, self.text)

    @switch("approve")
    def approve(self) -> None:
        notes.approve(self.caller, *self.target_and_rest())

    @switch("prove")
    def prove(self) -> None:
        title, names = self.sides()
        notes.prove(self.caller, title, self.find_audience(names) if fold(names) not in ("", *lookup.EVERYONE) else [])


class CmdChapter(RulesCommand):
    """
    The chapter and the story, the sun, and the season that rules.

    Usage:
      chapter

    Staff:
      chapter/end        end the chapter now
      chapter/story      end the story too

    What can be done once a chapter comes back when it ends, and what lasts
    for one runs out. In Lost, those who played in it gain a Beat.

    Example:
      chapter/end
    """

    key = "chapter"
    gives_way = True

    def bare(self) -> Page:
        self.no_arguments()
        return chapters.show(self.caller)

    @switch("end", "story")
    def end(self) -> None:
        self.no_arguments()
        chapters.end(self.caller, story=self.switches[0] == "story")
