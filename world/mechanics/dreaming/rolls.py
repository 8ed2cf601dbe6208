"""What `roll` and `odds` mean on a Dreaming sheet."""

import re
from dataclasses import dataclass

from ..dice import Dice
from ..difficulty import Difficulty
from ..editing import has_specialty_in
from ..effects.in_force import rating, spent
from ..errors import Refusal, Unknown
from ..events import Step
from ..facts import Fact
from ..pages import Page, Text, hint
from ..pool import Modifier, Pool, Term, plain_dice, terms, terms_with_specialties
from ..prose import dice as dice_count
from ..rolls import Check, Request, Result, Spread
from ..sheet import Sheet, Specialty
from ..words import as_number, fold, quoted
from . import pools
from .dice import Manner, manner_of, throw
from .odds import chances
from .sheet import DreamingSheet, Rules
from .tempers import buy_success

DIFFICULTY_LIMIT = 20
SWITCHES = {
    "wp": "willpower",
    "willpower": "willpower",
    "spec": "specialty",
    "specialty": "specialty",
    "auto": "automatic",
    "automatic": "automatic",
    "damage": "damage",
    "soak": "damage",
}


@dataclass(frozen=True, kw_only=True)
class DreamingCheck(Check[DreamingSheet]):
    sheet: DreamingSheet
    formula: str
    """The pool without its ratings."""
    pool: Pool
    difficulty: Difficulty
    manner: Manner
    specialty: str = ""
    automatic: bool = False
    damage: bool = False
    rules: Rules

    @property
    def roll_limit(self) -> None:
        return None

    def pay(self) -> Step[DreamingSheet]:
        sheet = spent(self.sheet, self.pool)
        return buy_success(sheet, self.rules) if self.manner.willpower else Step(sheet)

    def spread(self, ceiling: int) -> Spread:
        found = chances(self.pool.total, self.difficulty.value, self.manner, ceiling)
        return Spread(found.spread, found.botch)

    def heading(self) -> Text:
        return Text(f"Odds for {self._worded(self.pool.itemised(), self._size)}:")

    def roll(self, dice: Dice) -> Result:
        facts: tuple[Fact, ...] = ()
        if self.automatic:
            count, botched, outcome = 1, False, f"{self._size}: 1 success, automatic."
        else:
            thrown = throw(self.pool.total, self.difficulty, dice, self.manner)
            count, botched, outcome = thrown.successes, thrown.botched, thrown.describe(self.difficulty)
            facts = thrown.facts(self.sheet.id)
        return Result(
            successes=count,
            botched=botched,
            in_full=self._worded(self.pool.itemised(), outcome),
            in_brief=self._worded(self.formula, outcome),
            facts=facts,
        )

    def odds(self) -> Page:
        lead = self.heading()
        if self.automatic:
            return [lead, Text("Success 100%: 1 success, automatic.")]
        page = [lead, *chances(self.pool.total, self.difficulty.value, self.manner).page()]
        if self.pool.total >= self.difficulty.value and not self.damage:
            page.append(hint("Outside a fight, roll/auto takes 1 success without rolling."))
        return page

    @property
    def _size(self) -> str:
        return f"{dice_count(self.pool.total)} at {self.difficulty.itemised()}"

    def _worded(self, working: str, result: str) -> str:
        qualities = [f"Specialty {self.specialty}".strip()] * self.manner.specialty
        qualities += ["Willpower"] * self.manner.willpower + ["damage or soak"] * self.damage
        manner = f" ({', '.join(qualities)})" if qualities else ""
        return f"{manner} {result}".lstrip() if working == str(self.pool.total) else f"{working}{manner} = {result}"


def read_difficulty(text: str) -> Difficulty:
    """`7`, `diff 7` or `6+2`."""
    if not text:
        return Difficulty()
    parts = terms(re.sub(r"(?i)^diff(iculty)?\s*", "", text) or text)
    values = [term.sign * value for term in parts if (value := as_number(term.word)) is not None]
    if len(values) < len(parts) or values[0] < 0 or max(map(abs, values)) > DIFFICULTY_LIMIT:
        raise Refusal(f"A difficulty is a number from 2 to 10, not {quoted(text)}. For example: roll dex+melee vs 7")
    return Difficulty(values[0], tuple(Modifier("", value) for value in values[1:]))


def prepare(sheet: DreamingSheet, rules: Rules, request: Request, facing: Sheet | None = None) -> DreamingCheck:
    damage, automatic = "damage" in request.options, "automatic" in request.options
    if not request.involuntary and not damage:
        pools.require_able(sheet, rules)
    parts = _Parts(sheet, rules)
    for term in terms_with_specialties(request.pool):
        parts.read(term)
    pool = Pool(tuple(parts.modifiers))
    if parts.traits and not damage:
        pool += pools.circumstances(sheet, rules, parts.traits, request.tags, facing)
    pool = pools.require_dice(pool.joined(*request.extra))
    difficulty = read_difficulty(request.against).bent_by(pool)
    if "dexterity" in parts.traits and not damage:
        difficulty = difficulty.plus("armor", pools.encumbrance(sheet, rules))
    if automatic and sheet.in_fight:
        raise Refusal("There are no automatic successes in a fight. Roll without /auto.")
    specialty = parts.specialty("specialty" in request.options)
    willpower = "willpower" in request.options
    if automatic and (willpower or damage):
        raise Refusal("An automatic success rolls nothing, so it takes neither /wp nor /damage. Drop one.")
    if willpower and damage:
        raise Refusal("Willpower buys no damage or soak. Roll without /wp.")
    if automatic and pool.total < difficulty.value:
        short = f"{dice_count(pool.total)} is short of difficulty {difficulty.value}"
        raise Refusal(f"An automatic success needs as many dice as the difficulty, and {short}. Roll without /auto.")
    check = DreamingCheck(
        sheet=sheet,
        formula=" ".join(parts.formula).removeprefix("+ "),
        pool=pool,
        difficulty=difficulty,
        manner=manner_of(rules, pool, specialty=specialty is not None, willpower=willpower, damage=damage),
        specialty=specialty or "",
        automatic=automatic,
        damage=damage,
        rules=rules,
    )
    check.pay()
    return check


class _Parts:
    """The terms of a typed pool, sorted into numbers, traits and Specialties."""

    def __init__(self, sheet: DreamingSheet, rules: Rules) -> None:
        self.sheet, self.charts = sheet, rules.charts
        self.modifiers: list[Modifier] = []
        self.formula: list[str] = []
        self.traits: list[str] = []
        self.named: list[Specialty] = []

    def read(self, term: Term) -> None:
        word = fold(term.word)
        own = [each for each in self.sheet.specialties if fold(each.name) == word]
        if (value := plain_dice(term.word)) is not None:
            self._add(term, "", value)
        elif own and term.sign > 0 and word not in self.charts.traits:
            self.named += own
        else:
            key = self._labelled(word) or self._trait(term.word)
            self._add(term, self.charts.name_of(key), rating(self.sheet, self.charts, key))
            self.traits += [key] if term.sign > 0 else []

    def specialty(self, wanted: bool) -> str | None:
        """The name of the one that applies. A pool of plain numbers is taken at its word, and gives a blank."""
        usable = has_specialty_in(self.sheet, self.traits)
        if self.named:
            usable = [each for each in self.named if each in usable]
            if not usable:
                trait = self.charts.name_of(self.named[0].trait)
                raise Refusal(f"{self.named[0].name} is a Specialty in {trait}, so the pool needs {trait}.")
        elif not wanted:
            return None
        elif self.traits and not usable:
            raise Refusal(f"{self.sheet.name} has no Specialty in that pool's traits. Roll without /spec.")
        return usable[0].name if usable else ""

    def _labelled(self, word: str) -> str:
        """A secondary Ability goes by its label."""
        held = (key for key in self.sheet.traits if self.charts.trait(key) and word not in self.charts.traits)
        return next((key for key in held if fold(self.charts.parts_of(key)[1]) == word), "")

    def _trait(self, word: str) -> str:
        try:
            return self.charts.find_trait(word)
        except Unknown:
            if " " in word and fold(word.split()[0]) in (*self.charts.traits, *self.charts.aliases):
                raise Refusal(f"Join the parts of {quoted(word)} with + or -, as in dex+melee vs 7.") from None
            raise

    def _add(self, term: Term, label: str, value: int) -> None:
        self.modifiers.append(Modifier(label, term.sign * value))
        self.formula += ["+" if term.sign > 0 else "-", label or str(value)]
