"""Building a Lost dice pool from a sheet, and rolling it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction

from .. import conditions
from ..dice import Dice
from ..editing import has_specialty_in
from ..errors import Refusal, Unknown
from ..events import ONLOOKERS, Event, Step, note, only
from ..odds import at_least
from ..pages import Facts, Page, Text
from ..pool import Modifier, Pool, Term, terms
from ..prose import percent, successes
from ..rolls import Check, Request, Result
from ..sheet import Specialty
from ..words import as_number, choose, fold, quoted
from . import clarity, health
from .dice import EXCEPTIONAL, NO_AGAIN, SIDES, Throw, distribution, dramatic_chance, size_of, throw
from .events import itemised_roll
from .resources import spend_willpower
from .sheet import LostSheet, Rules, defense, is_a, max_willpower, wound_penalty

WILLPOWER_DICE = 3
UNSKILLED = {"mental": -3}
UNSKILLED_OTHERWISE = -1
AGAIN = {"10-again": SIDES, "9-again": 9, "8-again": 8, "no-again": NO_AGAIN}
SWITCHES = {
    "10": "10-again",
    "9": "9-again",
    "8": "8-again",
    "noagain": "no-again",
    **{name: name for name in AGAIN},
    **{name.replace("-", ""): name for name in AGAIN},
    "rote": "rote",
    "wp": "willpower",
    "willpower": "willpower",
    "spec": "specialty",
    "specialty": "specialty",
    "perception": "perception",
    "magic": "magic",
}


def trait_pool(sheet: LostSheet, rules: Rules, traits: Sequence[str], tags: Collection[str] = ()) -> Pool:
    """The traits, with all that the sheet does to a roll of them."""
    rated = Pool(tuple(Modifier(rules.charts.name_of(trait), sheet[trait]) for trait in traits))
    return rated.joined(*circumstances(sheet, rules, traits, tags).modifiers)


def circumstances(sheet: LostSheet, rules: Rules, traits: Sequence[str], tags: Collection[str] = ()) -> Pool:
    """Being unskilled, Conditions and wounds."""
    pool = Pool()
    for key in traits:
        trait = rules.charts.traits.get(key)
        if trait and trait.kind == "skill" and not sheet[key]:
            pool = pool.plus("unskilled", UNSKILLED.get(trait.group, UNSKILLED_OTHERWISE))
    about = {*tags, *_what_it_is_about(rules, traits)}
    pool = pool.joined(*conditions.modifiers(sheet, rules.charts, about))
    if "perception" in about and rules.options.clarity_modifier == "none" and is_a(sheet, rules, "clarity"):
        pool = pool.plus("Clarity", clarity.modifier(sheet, rules))
    return pool.plus("wounds", wound_penalty(sheet, rules))


def _what_it_is_about(rules: Rules, traits: Sequence[str]) -> set[str]:
    known = {key: rules.charts.traits[key] for key in traits if key in rules.charts.traits}
    attributes = {key for key, trait in known.items() if trait.kind == "attribute"}
    # Composure beside another Attribute is steadiness, and does not make a roll Social.
    grouped = known.keys() - {"composure"} if len(attributes) > 1 else known.keys()
    tags = {*traits, *(known[key].group for key in grouped)}
    if attributes == {"wits", "composure"}:
        tags.add("perception")
    if "wyrd" in traits:
        tags.add("magic")
    return tags


def require_able(sheet: LostSheet, rules: Rules) -> None:
    conditions.require_free(sheet, rules.charts, "actions")
    if health.down(sheet, rules):
        raise Refusal(f"{health.plight(sheet, rules)} They can take no actions.")


def told_roll(sheet: LostSheet, lead: str, pool: Pool, thrown: Throw) -> tuple[Event, ...]:
    """Itemised for the roller; the dice alone for the room."""
    itemised = itemised_roll(only(sheet.id), sheet.id, lead, pool, thrown)
    return itemised, note(ONLOOKERS, f"{lead}: {thrown.describe()}", facts=thrown.facts(sheet.id))


def resistance(sheet: LostSheet, rules: Rules, word: str) -> int:
    """The traits that a resisted roll subtracts."""
    total = 0
    for term in terms(word):
        is_defense = fold(term.word) in ("defense", "defence")
        total += term.sign * (defense(sheet, rules) if is_defense else sheet[rules.charts.find_trait(term.word)])
    return total


@dataclass(frozen=True, kw_only=True)
class LostCheck(Check[LostSheet]):
    sheet: LostSheet
    formula: str
    pool: Pool
    unmodified: int
    again: str
    rote: bool
    willpower: bool

    @property
    def roll_limit(self) -> int:
        return max(1, self.unmodified)

    @property
    def _manner(self) -> str:
        qualities = [self.again] * (self.again != "10-again") + ["rote"] * self.rote
        return f" ({', '.join(qualities)})" if qualities else ""

    def pay(self) -> Step[LostSheet]:
        return spend_willpower(self.sheet) if self.willpower else Step(self.sheet)

    def roll(self, dice: Dice) -> Result:
        thrown = throw(self.pool.total, dice, again=AGAIN[self.again], rote=self.rote)
        brief = self.formula + (" with Willpower" if self.willpower else "")
        return Result(
            successes=thrown.successes,
            botched=thrown.outcome == "dramatic failure",
            in_full=self._worded(self.pool.itemised(), thrown.describe()),
            in_brief=self._worded(brief, thrown.describe()),
            facts=thrown.facts(self.sheet.id),
        )

    def odds(self) -> Page:
        count = self.pool.total
        spread = distribution(count, again=AGAIN[self.again], rote=self.rote)
        dramatic = dramatic_chance(count, rote=self.rote)
        outcomes = [
            ("Success", at_least(spread, 1)),
            ("Exceptional success", at_least(spread, EXCEPTIONAL)),
            ("Failure", spread[0] - dramatic),
            ("Dramatic failure", dramatic),
        ]
        steps = [(f"{successes(n)} or more", at_least(spread, n)) for n in range(2, EXCEPTIONAL)]
        return [
            Text(f"Odds for {self._worded(self.pool.itemised(), size_of(count))}:"),
            _facts(outcomes),
            _facts(steps),
        ]

    def _worded(self, working: str, result: str) -> str:
        if working == str(self.pool.total) and self.pool.total > 0:
            return f"{self._manner} {result}".lstrip()
        return f"{working}{self._manner} = {result}"


def _facts(chances: list[tuple[str, Fraction]]) -> Facts:
    return Facts([f"{name} {percent(chance)}" for name, chance in chances if chance])


def prepare(sheet: LostSheet, rules: Rules, request: Request) -> LostCheck:
    if request.against:
        raise Refusal("Lost rolls have no difficulty: 8 or more succeeds. For an opposed roll, see help roll.")
    if not request.involuntary:
        require_able(sheet, rules)
    if request.extended:
        conditions.require_free(sheet, rules.charts, "extended actions")
    again = {option for option in request.options if option in AGAIN} or {"10-again"}
    if len(again) > 1:
        raise Refusal(f"A roll cannot be both {' and '.join(sorted(again))}. Choose one.")

    parts = _Parts(sheet, rules)
    for term in terms(re.sub(r"\(([^()]*)\)", r"+\1", request.pool)):
        parts.read(term)
    pool = Pool(tuple(parts.modifiers)).joined(*parts.specialty_dice("specialty" in request.options))
    if parts.traits:
        pool = pool.joined(*circumstances(sheet, rules, parts.traits, request.options).modifiers)
    willpower = "willpower" in request.options
    check = LostCheck(
        sheet=sheet,
        formula=" ".join(
            [*parts.formula, *(f"- {m.label}" for m in request.extra if m.value < 0 and not m.hidden)]
        ).removeprefix("+ "),
        pool=pool.plus("Willpower", WILLPOWER_DICE * willpower).joined(*request.extra).checked(),
        unmodified=parts.rated if parts.traits else sum(modifier.value for modifier in parts.modifiers),
        again=again.pop(),
        rote="rote" in request.options,
        willpower=willpower,
    )
    check.pay()
    return check


class _Parts:
    """The terms of a typed pool, sorted into numbers, traits and Specialties."""

    def __init__(self, sheet: LostSheet, rules: Rules) -> None:
        self.sheet, self.rules = sheet, rules
        self.modifiers: list[Modifier] = []
        self.formula: list[str] = []
        self.traits: list[str] = []
        self.specialties: list[Specialty] = []
        self.rated = 0

    def read(self, term: Term) -> None:
        if fold(term.word) == "chance":
            self._add(term, "", 0)
        elif (value := as_number(re.sub(r"(?i) ?(dice|die|d10s?|d)$", "", term.word))) is not None:
            self._add(term, "", value)
        elif specialty := self._specialty(term):
            self.specialties.append(specialty)
        else:
            self._add_trait(term)

    def specialty_dice(self, take_one: bool) -> list[Modifier]:
        usable = has_specialty_in(self.sheet, self.traits)
        if take_one and not usable:
            raise Refusal(f"{self.sheet.name} has no Specialty in that pool's Skill. Roll without /spec.")
        for specialty in self.specialties:
            if specialty not in usable:
                skill = self.rules.charts.name_of(specialty.trait)
                raise Refusal(f"{specialty.name} is a Specialty in {skill}, so the pool needs {skill}.")
        used = dict.fromkeys(self.specialties or usable[:take_one])
        return [Modifier(f"Specialty ({specialty.name})", 1) for specialty in used]

    def _specialty(self, term: Term) -> Specialty | None:
        """A Specialty's full name beats a trait's abbreviation; its abbreviation does not."""
        word, charts = fold(term.word), self.rules.charts
        if term.sign < 0 or word in charts.traits or word in charts.aliases:
            return None
        found = [each for each in self.sheet.specialties if fold(each.name) == word]
        if not found and not any(key.startswith(word) for key in charts.traits):
            found = [each for each in self.sheet.specialties if fold(each.name).startswith(word)]
        return next((each for each in found if each.trait in self.traits), found[0] if found else None)

    def _add_trait(self, term: Term) -> None:
        derived = {
            "willpower": max_willpower(self.sheet),
            "defense": defense(self.sheet, self.rules),
        }
        charts = self.rules.charts
        try:
            key = choose(
                term.word,
                [*charts.traits, *derived],
                "trait",
                aliases=charts.aliases,
                hint="'stat' lists them.",
            )
        except Unknown:
            if " " in term.word and fold(term.word.split()[0]) in (*charts.traits, *charts.aliases):
                raise Refusal(f"Join the parts of {quoted(term.word)} with + or -, as in wits+composure.") from None
            raise
        rating = derived.get(key, self.sheet[key])
        self._add(term, charts.name_of(key), rating)
        if term.sign > 0:
            self.traits.append(key)
            self.rated += rating

    def _add(self, term: Term, label: str, value: int) -> None:
        self.modifiers.append(Modifier(label, term.sign * value))
        self.formula += ["+" if term.sign > 0 else "-", label or str(value)]
