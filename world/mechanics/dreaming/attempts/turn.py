"""One roll of an attempt: its pool and difficulty, and who is told what."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ...dice import Dice
from ...editing import has_specialty_in
from ...effects.in_force import spent
from ...errors import Refusal
from ...events import Audience, Event, Step, Tone, note
from ...facts import Fact
from ...pool import Pool
from ...prose import dice as dice_count
from ...sheet import label_of
from ...words import fold
from .. import pools
from ..dice import Difficulty, Manner, Throw, manner_of, throw
from ..sheet import DreamingSheet, Rules
from ..tempers import buy_success
from .charts import BLANK, Roll, System
from .course import Course
from .terms import Terms, title_of


@dataclass(frozen=True)
class Rolled:
    successes: int
    botched: bool = False


@dataclass(kw_only=True)
class Turn:
    """The working copy that the shapes change. Its caller saves what it ends with."""

    rules: Rules
    terms: Terms
    course: Course
    sheet: DreamingSheet
    other: DreamingSheet | None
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
    thrown_with: tuple[Pool, Difficulty, Manner] | None = None
    """The attempter's own roll, for its odds."""
    over: bool = False
    succeeded: bool = False
    faltered: bool = False
    """It ended in a plain failure, which the target may answer."""

    @property
    def system(self) -> System:
        return self.terms.system

    @property
    def title(self) -> str:
        return title_of(self.course.system, self.system).lower()

    def note_that(self, **changes: Any) -> None:
        self.course = replace(self.course, **changes)

    def apply(self, step: Step[DreamingSheet]) -> None:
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

    def pool(self, roll: Roll) -> Pool:
        return pools.trait_pool(self.sheet, self.rules, self.traits(roll))

    def difficulty(self, roll: Roll) -> Difficulty:
        difficulty = Difficulty(self.terms.numbers.get("difficulty") or against(roll, self.other))
        kith = label_of(self.sheet, self.rules.charts, "kith")
        for key, option in self.terms.options.items():
            spared = (option.spares and option.spares == kith) or (option.unless_freehold and self.freehold)
            difficulty = difficulty.plus(key, 0 if spared else option.harder)
        untrained = bool(self.partners) and self.terms.chosen.get("trained") != "yes"
        difficulty = difficulty.plus("untrained partners", int(untrained))
        return difficulty.plus("modifier", self.terms.numbers.get("modifier", 0))

    def roll(self, roll: Roll, pool: Pool, difficulty: Difficulty, stage: str = "") -> Rolled:
        """The attempter's own roll, with whatever they spend on it."""
        if "dice" in self.terms.numbers:
            pool = pools.share_of(pool, self.terms.numbers["dice"])
        pools.require_dice(pool)
        difficulty = self._encumbered(difficulty, self.sheet, self.traits(roll)).bent_by(pool)
        self.sheet = spent(self.sheet, pool)
        specialty, willpower = "specialty" in self.switches, "willpower" in self.switches
        if specialty and not has_specialty_in(self.sheet, self.traits(roll)):
            raise Refusal(f"{self.sheet.name} has no Specialty in that pool's traits. Roll without /spec.")
        if "automatic" in self.switches:
            self._require_automatic(pool, difficulty)
            size = f"{dice_count(pool.total)} at"
            result = ": 1 success, automatic."
            told = (f"{size} {difficulty.itemised()}{result}", f"{size} difficulty {difficulty.value}{result}", "")
            self._announce(roll, pool, stage, *told)
            return Rolled(1)
        if willpower:
            self.apply(buy_success(self.sheet))
        manner = manner_of(self.rules, specialty=specialty, willpower=willpower)
        self.thrown_with = pool, difficulty, manner
        thrown = throw(pool.total, difficulty, self.dice, manner)
        # The faces would give a hidden difficulty away.
        blind = f"{dice_count(pool.total)} at a hidden difficulty: {thrown.verdict()}."
        facts = thrown.facts(self.sheet.id)
        self._announce(roll, pool, stage, thrown.describe(difficulty), thrown.describe(), blind, facts=facts)
        return Rolled(thrown.successes, thrown.botched)

    def their_pool(self, roll: Roll, other: DreamingSheet) -> Pool:
        """The target uses the best trait that each place allows."""
        family = self.rules.charts.family
        traits = [
            max([trait, *(key for word in roll.instead.get(trait, ()) for key in family(word))], key=other.__getitem__)
            for trait in roll.pool
        ]
        return pools.trait_pool(other, self.rules, traits)

    def answer(self, other: DreamingSheet, pool: Pool, difficulty: Difficulty, verb: str, *, seen: bool) -> Throw:
        """The target's roll. `seen` lets the attempter watch it."""
        traits = [fold(modifier.label) for modifier in pool.modifiers]
        difficulty = self._encumbered(difficulty, other, traits).bent_by(pool)
        self.other = self.other and spent(self.other, pool)
        thrown = throw(max(0, pool.total), difficulty, self.dice, manner_of(self.rules))
        owner = replace(self.storytellers(other.id), about=(other.id,))
        facts = thrown.facts(other.id)
        self.tell(owner, f"{other.name} {verb} with {pool.itemised()} = {thrown.describe()}", facts=facts)
        if seen and not self.course.hidden:
            self.tell(
                replace(self.witnesses, redacted=True), f"{other.name} {verb} with {thrown.describe()}", facts=facts
            )
        return thrown

    def _encumbered(self, difficulty: Difficulty, sheet: DreamingSheet, traits: Sequence[str]) -> Difficulty:
        return difficulty.plus("armor", pools.encumbrance(sheet, self.rules) * ("dexterity" in traits))

    def _require_automatic(self, pool: Pool, difficulty: Difficulty) -> None:
        if self.course.hidden or self.system.seen == "secret" or "willpower" in self.switches:
            raise Refusal("An automatic success takes no Willpower, and needs an open roll. Roll without /auto.")
        if pool.total < difficulty.value:
            short = f"{dice_count(pool.total)} is short of it"
            raise Refusal(f"An automatic success needs as many dice as the difficulty, and {short}. Drop /auto.")

    def _announce(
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


def against(roll: Roll, opponent: DreamingSheet | None) -> int:
    """The base difficulty of a roll."""
    if roll.against and opponent:
        return sum(opponent[trait] for trait in roll.against) + roll.plus
    return roll.difficulty or Difficulty().base
