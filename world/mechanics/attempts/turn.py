"""One roll of an attempt: its pool and difficulty, and who is told what."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ..dice import Dice
from ..difficulty import Difficulty
from ..effects import amounts
from ..effects.in_force import in_force
from ..events import Audience, Event, Step, Tone, note
from ..facts import Fact
from ..pages import Page
from ..pool import Modifier, Pool
from ..rolls import EXCEPTIONAL
from ..sheet import Sheet, label_of
from .chart import AIMED, ALWAYS, BLANK, CALLED, Roll, System
from .course import Course
from .terms import Terms, alternatives, name_of


@dataclass(frozen=True)
class Rolled:
    successes: int
    botched: bool = False


@dataclass(kw_only=True)
class Turn(ABC):
    """The working copy that the shapes change. Its caller saves what it ends with."""

    rules: Any
    terms: Terms
    course: Course
    sheet: Any
    other: Any
    dice: Dice
    now: float
    switches: tuple[str, ...] = ()
    partners: tuple[int, ...] = ()
    setters: tuple[int, ...] = ()
    """Storytellers who hear of it wherever they are."""
    freehold: bool = False
    barred: bool = False
    fallen: bool = False
    events: list[Event] = field(default_factory=list)
    over: bool = False
    succeeded: bool = False
    botched: bool = False
    exceptional: bool = False
    faltered: bool = False
    """It ended in a plain failure, which the target may answer."""

    @property
    def system(self) -> System:
        return self.terms.system

    @property
    def title(self) -> str:
        return name_of(self.course.system, self.system)

    def note_that(self, **changes: Any) -> None:
        self.course = replace(self.course, **changes)

    def apply(self, step: Step[Any]) -> None:
        if step.state.id == self.sheet.id:
            self.sheet = step.state
        else:
            self.other = step.state
        self.events += step.events

    # Telling

    def storytellers(self, *others: int) -> Audience:
        """With staff in the room too, when the room itself is told less."""
        withheld = self.course.hidden or self.system.seen != "open"
        return Audience(people=(*self.setters, *others), about=(self.sheet.id,), staff=withheld)

    @property
    def witnesses(self) -> Audience:
        """Those who learn how it goes."""
        target = (self.other.id,) if self.other else ()
        if self.system.seen == "secret":
            return self.storytellers(*target)
        return replace(self.storytellers(self.sheet.id, *self.partners, *target), room=self.system.seen == "open")

    def filled(self, wording: str, *, successes: int = 0, reverse: bool = False) -> str:
        stand_in = self.system.stand_in
        if wording.startswith("{target}"):
            stand_in = stand_in[:1].upper() + stand_in[1:]
        names = [self.sheet.name, self.other.name if self.other else stand_in]
        blanks = dict(zip(("name", "target"), names[::-1] if reverse else names, strict=True))
        return BLANK.sub(lambda found: blanks.get(found[1], str(successes)), wording)

    def say(self, wording: str, tone: Tone = "plain", *, successes: int = 0, reverse: bool = False) -> None:
        if wording:
            self.tell(self.witnesses, self.filled(wording, successes=successes, reverse=reverse), tone)

    def tell(self, audience: Audience, words: str, tone: Tone = "plain", *, facts: tuple[Fact, ...] = ()) -> None:
        self.events.append(note(audience, words, tone, facts=facts))

    def tell_guardedly(self, in_full: str, guarded: str = "") -> None:
        """Something that would give away a hidden difficulty or goal."""
        self.tell(self.storytellers() if self.course.hidden else self.witnesses, in_full)
        if self.course.hidden and guarded:
            self.tell(replace(self.witnesses, redacted=True), guarded)

    # Rolling

    def traits(self, roll: Roll) -> tuple[str, ...]:
        return self.terms.traits(roll, self.rules.charts, trusted=self.course.trusted)

    @abstractmethod
    def pool(self, roll: Roll) -> Pool: ...

    @property
    def tags(self) -> tuple[str, ...]:
        """The system's, and what was chosen. A yes stands for its setting."""
        chosen = (key if word == "yes" else word for key, word in self.terms.chosen.items() if word != "no")
        return (self.course.system, *self.system.tags, *chosen, *[CALLED] * bool(self.setters))

    def holding(self) -> set[str]:
        own = (*in_force(self.sheet, self.rules.charts).states, *self.rules.situation(self.sheet))
        theirs = in_force(self.other, self.rules.charts).states if self.other else ()
        return {ALWAYS, *[AIMED] * bool(self.other), *self.tags, *own, *(f"versus {state}" for state in theirs)}

    def amount(self, amount: int | str) -> int:
        """A tag counts as 1 if it holds."""

        def read(name: str) -> int:
            if name in self.system.figures or name == "rolls":
                return {**self.terms.numbers, "rolls": self.course.progress.rolls}.get(name, 0)
            if name == "exceptional at":
                return in_force(self.sheet, self.rules.charts).figure("exceptional", EXCEPTIONAL, self.tags)
            sheet = self.other if name.startswith("target ") else self.sheet
            if (figure := name.removeprefix("target ")) in self.rules.charts.scope.words["figure of a sheet"]:
                return int(self.rules.figure(sheet, figure)) if sheet else 0
            return int(name in self.holding())

        return amounts.value(amount, read)

    def parts(self, dice: Mapping[str, int | str]) -> Pool:
        counted = (Modifier(label, self.amount(amount)) for label, amount in dice.items())
        return Pool(tuple(each for each in counted if each.value))

    def goal(self, lead: int | None = None) -> int:
        if self.system.needs:
            return max(1, self.amount(self.system.needs))
        return self.terms.goal(lead, freehold=self.freehold)

    def roll_for_rival(self) -> Rolled:
        assert self.system.rival is not None
        return self.throw_for(self.system.rival.name, self.parts(self.system.rival.dice))

    def willpower_of(self, sheet: Sheet) -> int:
        return int(self.rules.resource_left(sheet, "willpower") or 0)

    def difficulty(self, roll: Roll) -> Difficulty:
        difficulty = Difficulty(self.terms.numbers.get("difficulty") or against(roll, self.other))
        kith = label_of(self.sheet, self.rules.charts, "kith")
        for key, option in self.terms.options.items():
            spared = (option.spares and option.spares == kith) or (option.unless_freehold and self.freehold)
            difficulty = difficulty.plus(key, 0 if spared else option.harder)
        difficulty = Difficulty(difficulty.base, difficulty.modifiers + self.parts(self.system.harder).modifiers)
        untrained = bool(self.partners) and self.terms.chosen.get("trained") != "yes"
        difficulty = difficulty.plus("untrained partners", int(untrained))
        return difficulty.plus("modifier", self.terms.numbers.get("modifier", 0))

    @abstractmethod
    def roll(self, roll: Roll, pool: Pool, difficulty: Difficulty, stage: str = "") -> Rolled:
        """The attempter's own roll, with whatever they spend on it."""

    @abstractmethod
    def their_pool(self, roll: Roll, other: Any) -> Pool: ...

    @abstractmethod
    def answer(self, other: Any, pool: Pool, difficulty: Difficulty, verb: str, *, seen: bool) -> Rolled:
        """The target's roll. `seen` lets the attempter watch it."""

    @abstractmethod
    def throw_for(self, name: str, pool: Pool) -> Rolled:
        """For a rival that has no sheet."""

    @abstractmethod
    def chances(self) -> Page:
        """Of the roll that was made; or nothing, if none was."""

    def follow_rule(self) -> None:
        """This and the next two are for what a ruleset's data can ask for only if its dice have difficulties."""
        raise NotImplementedError

    def fall(self, feet: int) -> None:
        raise NotImplementedError

    def creep_up(self, *, succeeded: bool | None) -> None:
        """With None, before the roll."""
        raise NotImplementedError

    def best_traits(self, roll: Roll, other: Sheet) -> list[str]:
        """The target uses the best trait that each place allows."""
        return [max(alternatives(roll, trait, self.rules.charts), key=other.__getitem__) for trait in roll.pool]

    def tell_answer(self, other: Sheet, verb: str, pool: Pool, thrown: Any, *, seen: bool) -> None:
        owner, facts = replace(self.storytellers(other.id), about=(other.id,)), thrown.facts(other.id)
        self.tell(owner, f"{other.name} {verb} with {pool.itemised()} = {thrown.describe()}", facts=facts)
        if seen and not self.course.hidden:
            onlookers = replace(self.witnesses, redacted=True)
            self.tell(onlookers, f"{other.name} {verb} with {thrown.describe()}", facts=facts)

    def announce(
        self,
        roll: Roll,
        pool: Pool,
        stage: str,
        in_full: str,
        in_brief: str,
        blind: str,
        *,
        facts: tuple[Fact, ...] = (),
    ) -> None:
        lead = f"{self.sheet.name} attempts {self.title}" + (f" ({stage})" if stage else "")
        lead += f" against {self.other.name}" if self.other else ""
        lead += f", for {self.course.reason}" if self.course.reason else ""
        aids = [name.capitalize() for name in ("specialty", "willpower") if name in self.switches]
        aided = f" ({', '.join(aids)})" if aids else ""
        rated = f"{lead}: {pool.itemised()}{aided} ="
        bare = f"{lead}: {' + '.join(map(self.rules.charts.name_of, self.traits(roll)))}{aided} ="
        secret, hidden = self.system.seen == "secret", self.course.hidden
        self.tell(self.storytellers(*[self.sheet.id] * (not secret and not hidden)), f"{rated} {in_full}", facts=facts)
        roller = Audience(people=(self.sheet.id,), redacted=True)
        if secret:
            self.tell(roller, f"{lead}. It is rolled in secret: you learn only what is said in the story.")
        elif hidden:
            self.tell(roller, f"{rated} {blind}")
        if self.system.seen != "private":
            words, shown = (blind, ()) if hidden else (in_brief, facts)
            self.tell(replace(self.witnesses, redacted=True), f"{bare} {words}", facts=shown)


def against(roll: Roll, opponent: Sheet | None) -> int:
    """The base difficulty of a roll."""
    if roll.against and opponent:
        return sum(opponent[trait] for trait in roll.against) + roll.plus
    return roll.difficulty or Difficulty().base
