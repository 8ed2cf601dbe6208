"""The lines that are words: for the room, for the storyteller, or to be kept track of."""

from typing import Any

from ..events import Audience, note
from ..powers.use import Resolution, Use
from ..prose import in_quotes
from .lasting import Lasting
from .lines import Line, Voice, Words, filled
from .working import Working


class Say(Line):
    verb = "say"
    worded = ("say",)
    is_shared = True
    say: Words

    def apply(self, working: Working, who: int) -> None:
        working.stage.say(_spoken(self.say, working, who))

    def words(self, voice: Voice) -> str:
        return voice.text(self.say)


class Ask(Line):
    """A question for the storyteller, which stays owed until it is answered."""

    verb = "ask"
    worded = ("ask",)
    is_shared = True
    ask: Words

    def apply(self, working: Working, who: int) -> None:
        stage, asker = working.stage, _asker(working)
        question = _spoken(self.ask, working, who) + f" They posed {in_quotes(working.pose[:400])}" * bool(working.pose)
        stage.wait(Resolution(use=Use(power=working.key, user=asker.id), question=question))
        stage.tell(note(_with_staff(asker.id), f"For {asker.name}'s storyteller to answer. {question}", "prompt"))

    def words(self, voice: Voice) -> str:
        return f"the storyteller rules: {voice.text(self.ask)}"


class Refer(Line):
    """A part that the game has no rules to run. The storyteller is told, and owes no answer."""

    verb = "refer"
    worded = ("refer",)
    is_shared = True
    refer: Words

    def apply(self, working: Working, who: int) -> None:
        words = f"For the storyteller. {_spoken(self.refer, working, who)}"
        working.stage.tell(note(_with_staff(_asker(working).id), words, "quiet"))

    def words(self, voice: Voice) -> str:
        return f"a note to the storyteller: {voice.text(self.refer)}"


class Track(Lasting):
    """It bends no rule, and shows in `effects` until its time."""

    verb = "track"
    worded = ("track",)
    track: Words

    def words(self, voice: Voice) -> str:
        return self.qualified(voice.text(self.track))


def _asker(working: Working) -> Any:
    """In a reaction, the one whose power it is."""
    stage, source = working.stage, working.source
    return stage.sheets[source if source is not None and stage.is_in_reach(source) else working.me]


def _with_staff(who: int) -> Audience:
    return Audience(people=(who,), about=(who,), staff=True)


def _spoken(text: str, working: Working, who: int) -> str:
    names = {"user": working.me, "target": who if working.target is None else working.target}

    def fill(blank: str) -> str:
        if blank == "target" and working.stand_in:
            return working.stand_in
        return str(working.stage.sheets[names[blank]].name if blank in names else working.amount(blank))

    return f"{working.title}: {filled(text, fill)}"
