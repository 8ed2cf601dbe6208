"""Building a Lost dice pool from a sheet, and rolling it."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, cast

from .. import bans
from ..dice import Dice
from ..editing import has_specialty_in
from ..effects import offers
from ..effects.active import Effect
from ..effects.in_force import Found, claim, in_force, rating, require_free, spent
from ..errors import Refusal, Unknown
from ..events import ONLOOKERS, Step, note, only
from ..odds import at_least
from ..pages import Facts, Page, Text, hint
from ..pool import Modifier, Pool, Term, plain_dice, terms, terms_with_specialties
from ..prose import DAY, HOUR, listed, percent, successes, titled
from ..rolls import EXCEPTIONAL, Check, Request, Result, Spread
from ..sheet import Sheet, Specialty
from ..stage import Stage
from ..words import as_number, choose, fold, quoted
from . import clarity, health
from .dice import NO_AGAIN, SIDES, Manner, Throw, manner_of, size_of
from .events import itemised_roll
from .resources import push
from .sheet import LostSheet, Rules, defense, is_a, max_willpower, wound_penalty
from .sheet import clarity as current_clarity

_CLASH_SPANS = (6 * HOUR, 7 * DAY, 28 * DAY, 365 * DAY)
"""A night, a week, a month and a year."""
_MOST_FROM_WOUNDS = 5
WILLPOWER_DICE = 3
WILLPOWER_RESISTANCE = 2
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


def trait_pool(
    sheet: LostSheet, rules: Rules, traits: Sequence[str], tags: Collection[str] = (), facing: Sheet | None = None
) -> Pool:
    """The traits, with all that the sheet does to a roll of them."""
    force = in_force(sheet, rules.charts)
    rated = Pool(tuple(Modifier(rules.charts.name_of(trait), force.rating(trait)) for trait in traits))
    return rated + circumstances(sheet, rules, traits, tags, facing)


def circumstances(
    sheet: LostSheet, rules: Rules, traits: Sequence[str], tags: Collection[str] = (), facing: Sheet | None = None
) -> Pool:
    """Being unskilled, effects and wounds."""
    pool, force = Pool(), in_force(sheet, rules.charts)
    for key in traits:
        trait = rules.charts.traits.get(key)
        if trait and trait.kind == "skill" and not force.rating(key):
            pool = pool.plus("unskilled", UNSKILLED.get(trait.group, UNSKILLED_OTHERWISE))
    about = {*tags, *what_it_is_about(sheet, rules, traits)}
    # A rating that was changed for one roll is used up by it.
    pool += Pool((), tuple(bend for key in traits for bend in force.bends(key) if bend.uses_up))
    pool += force.on_roll(about, in_force(facing, rules.charts) if facing else None)
    if "dice a wound" in force.index:
        deep = min(_MOST_FROM_WOUNDS, sheet.health.damage - sheet.health.bashing)
        pool = pool.joined(
            *(Modifier(each.label, each.value * deep) for each in force.pool("dice a wound", about).modifiers if deep)
        )
    if "perception" in about and rules.options.clarity_modifier == "none" and is_a(sheet, rules, "clarity"):
        pool = pool.plus("Clarity", min(clarity.modifier(sheet, rules), 0 if "keen senses" in force.states else 2))
    return pool.plus("wounds", wound_penalty(sheet, rules))


def what_it_is_about(sheet: LostSheet, rules: Rules, traits: Sequence[str]) -> set[str]:
    known = {key: rules.charts.traits[key] for key in traits if key in rules.charts.traits}
    attributes = {key for key, trait in known.items() if trait.kind == "attribute"}
    # Composure beside another Attribute is steadiness, and does not make a roll Social.
    grouped = known.keys() - {"composure"} if len(attributes) > 1 else known.keys()
    tags = {*traits, *(known[key].group for key in grouped), *(trait.kind for trait in known.values())}
    if attributes == {"wits", "composure"}:
        tags.add("perception")
    if any(trait.kind == "skill" and not rating(sheet, rules.charts, key) for key, trait in known.items()):
        tags.add("unskilled")
    if "wyrd" in traits:
        tags.add("magic")
    return tags


def require_able(sheet: LostSheet, rules: Rules) -> None:
    require_free(sheet, rules.charts, "actions")
    if health.down(sheet, rules):
        raise Refusal(f"{health.plight(sheet, rules)} They can take no actions.")


def roll(stage: Stage[LostSheet], who: int, lead: str, pool: Pool, *, again: int = SIDES) -> Throw:
    """Itemised for the roller; the dice alone for the room."""
    manner = manner_of(pool, again=again)
    thrown = manner.throw(stage.dice)
    stage.put(spent(stage.sheets[who], pool))
    if not stage.quiet:
        quality = manner.describe() if manner != Manner(manner.count, again) else ""
        itemised = itemised_roll(only(who), who, lead + quality, pool, thrown)
        stage.tell(itemised, note(ONLOOKERS, f"{lead}: {thrown.describe()}", facts=thrown.facts(who)))
    return thrown


def resistance(sheet: LostSheet, rules: Rules, word: str) -> int:
    """The traits that a resisted roll subtracts."""
    total = 0
    for term in terms(word):
        if fold(term.word) in ("defense", "defence"):
            total += term.sign * defense(sheet, rules)
        elif (number := as_number(term.word)) is not None:
            total += term.sign * number
        else:
            total += term.sign * rating(sheet, rules.charts, rules.charts.find_trait(term.word))
    return total


@dataclass(frozen=True, kw_only=True)
class LostCheck(Check[LostSheet]):
    sheet: LostSheet
    rules: Any
    traits: tuple[str, ...]
    offers: dict[str, list[Found]]
    toll: bans.Toll | None
    formula: str
    pool: Pool
    unmodified: int
    manner: Manner
    willpower: bool

    @property
    def roll_limit(self) -> int:
        return max(1, self.unmodified)

    def pay(self) -> Step[LostSheet]:
        step = Step(spent(self.sheet, self.pool))
        step = step.then(bans.pay, self.rules, self.toll) if self.toll else step
        return step.then(push, self.rules) if self.willpower else step

    def on_offer(self) -> str:
        return offers.in_words(in_force(self.sheet, self.rules.charts), self.offers, "Add 'with <name>' to the pool")

    def roll(self, dice: Dice) -> Result:
        thrown = self.manner.throw(dice)
        brief = self.formula + (" with Willpower" if self.willpower else "")
        return Result(
            successes=thrown.successes,
            botched=thrown.outcome == "dramatic failure",
            exceptional_at=thrown.exceptional_at,
            in_full=self._worded(self.pool.itemised(), thrown.describe()),
            in_brief=self._worded(brief, thrown.describe()),
            facts=thrown.facts(self.sheet.id),
        )

    def spread(self, ceiling: int) -> Spread:
        return self.manner.spread(ceiling)

    def heading(self) -> Text:
        return Text(f"Odds for {self._worded(self.pool.itemised(), size_of(self.manner.count))}:")

    def odds(self) -> Page:
        spread = self.spread(max(EXCEPTIONAL, self.manner.exceptional_at))
        outcomes = [
            ("Success", at_least(spread.successes, 1)),
            ("Exceptional success", at_least(spread.successes, spread.exceptional_at)),
            ("Failure", spread.successes[0] - spread.botch),
            ("Dramatic failure", spread.botch),
        ]
        steps = [(f"{successes(n)} or more", at_least(spread.successes, n)) for n in range(2, EXCEPTIONAL)]
        return [self.heading(), _facts(outcomes), _facts(steps), *map(hint, filter(None, [self.on_offer()]))]

    def _worded(self, working: str, result: str) -> str:
        if working == str(self.pool.total) and self.pool.total > 0:
            return f"{self.manner.describe()} {result}".lstrip()
        return f"{working}{self.manner.describe()} = {result}"


def _facts(chances: list[tuple[str, Fraction]]) -> Facts:
    return Facts([f"{name} {percent(chance)}" for name, chance in chances if chance])


def split_claims(text: str) -> tuple[str, str]:
    """`<pool> with <offers>`"""
    pool, *claimed = re.split(r"(?i)\s+with\s+(?![^(]*\))", text, maxsplit=1)
    return pool, "".join(claimed)


def clash_pool(sheet: LostSheet, rules: Rules) -> int:
    """Wyrd and the better of Resolve and Composure; and the most that any power of theirs at work adds."""
    force, charts = in_force(sheet, rules.charts), rules.charts

    def bonus(effect: Effect) -> int:
        court = next((tag for tag in getattr(charts.powers.get(effect.key), "tags", ()) if tag in charts.mantles), "")
        is_long = {"chapter": 1, "story": 2}.get(effect.unit, sum(effect.period >= length for length in _CLASH_SPANS))
        return is_long + (charts.mantle_in(sheet, court) if court else 0)

    own = (each for each in (*sheet.effects, *sheet.surroundings) if each.kind == "power" and each.source == sheet.id)
    will = sheet["wyrd"] * is_a(sheet, rules, "glamour") + max(force.rating("resolve"), force.rating("composure"))
    return will + max(map(bonus, own), default=0)


def prepare(sheet: LostSheet, rules: Rules, request: Request, facing: Sheet | None = None) -> LostCheck:
    if request.against:
        raise Refusal("Lost rolls have no difficulty: 8 or more succeeds. For an opposed roll, see help roll.")
    if not request.involuntary:
        require_able(sheet, rules)
    if request.extended:
        require_free(sheet, rules.charts, "extended actions")
    again = {option for option in request.options if option in AGAIN} or {"10-again"}
    if len(again) > 1:
        raise Refusal(f"A roll cannot be both {' and '.join(sorted(again))}. Choose one.")

    parts, (text, claimed) = _Parts(sheet, rules), split_claims(request.pool)
    for term in terms_with_specialties(text):
        parts.read(term)
    if "stealth" in parts.traits and not request.involuntary:
        require_free(sheet, rules.charts, "hiding")
    is_contested = (facing is not None and "harvest" not in request.tags) or "resisting" in request.tags
    tags = (*request.options, *request.tags, *["extended"] * request.extended, *["contested"] * is_contested)
    force, other = in_force(sheet, rules.charts), in_force(facing, rules.charts) if facing else None
    has_offers = bool(force.offered and parts.traits)
    on_offer = force.offers({*tags, *what_it_is_about(sheet, rules, parts.traits)}, other) if has_offers else {}
    on_offer = offers.among(on_offer, rules.charts.vocabulary.roll_figures)
    claims = offers.read(claimed, on_offer)
    pool = Pool(tuple(parts.modifiers)).joined(*parts.specialty_dice("specialty" in request.options))
    if parts.traits:
        pool += circumstances(sheet, rules, parts.traits, (*tags, *map(claim, claims)), facing)
    willpower = "willpower" in request.options
    pool = pool.plus("Willpower", WILLPOWER_DICE * willpower).joined(*request.extra).checked()
    penalties = (f"- {each.label}" for each in request.extra if each.value < 0 and not each.hidden)
    taken_up = f" with {listed(map(titled, claims))}" * bool(claims)
    is_a_power = not rules.charts.powers.keys().isdisjoint(request.tags)
    is_free = request.involuntary or is_a_power or not ("no rolls" in force.index or other)
    check = LostCheck(
        sheet=sheet,
        rules=rules,
        traits=tuple(parts.traits),
        offers={name: found for name, found in on_offer.items() if name not in claims},
        toll=None
        if is_free
        else bans.toll_among(
            {sheet.ruleset: cast(Any, rules)}, sheet, ["rolls"], [facing] if facing else [], {*tags, *parts.traits}
        ),
        formula=" ".join([*parts.formula, *penalties]).removeprefix("+ ") + taken_up,
        pool=pool,
        unmodified=parts.rated if parts.traits else sum(modifier.value for modifier in parts.modifiers),
        manner=manner_of(pool, again=AGAIN[again.pop()], rote="rote" in request.options),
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
        elif (value := plain_dice(term.word)) is not None:
            self._add(term, "", value)
        elif self._relabel(term):
            pass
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

    def _relabel(self, term: Term) -> bool:
        """In `allies (police)`, the word in brackets says which of them."""
        wanted = f"{self.traits[-1]} ({fold(term.word)})" if self.traits else ""
        key = next((key for key in self.sheet.traits if key[-1] == ")" and fold(key) == wanted), None)
        if key:
            self.rated += self.sheet[key] - self.modifiers[-1].value
            self.modifiers[-1] = Modifier(self.rules.charts.name_of(key), self.sheet[key])
        return bool(key)

    def _specialty(self, term: Term) -> Specialty | None:
        """A Specialty's full name beats a trait's abbreviation; its abbreviation does not."""
        word, charts = fold(term.word), self.rules.charts
        if term.sign < 0 or word in charts.traits or word in charts.aliases:
            return None
        found = [each for each in self.sheet.specialties if fold(each.name) == word]
        if not found and not any(key.startswith(word) for key in self._rollable()):
            found = [each for each in self.sheet.specialties if fold(each.name).startswith(word)]
        return next((each for each in found if each.trait in self.traits), found[0] if found else None)

    def _add_trait(self, term: Term) -> None:
        sheet, rules, charts = self.sheet, self.rules, self.rules.charts
        derived: dict[str, Callable[[], int]] = {
            "willpower": lambda: max_willpower(sheet),
            "defense": lambda: defense(sheet, rules),
            "clarity": lambda: current_clarity(sheet, rules),
            "clash": lambda: clash_pool(sheet, rules),
        }
        word = fold(term.word)
        try:
            key = (
                word
                if word in charts.traits
                else choose(
                    term.word,
                    [*self._rollable(), *derived],
                    "trait",
                    aliases=charts.aliases,
                    hint="'stat' lists them.",
                )
            )
        except Unknown:
            if " " in term.word and fold(term.word.split()[0]) in (*charts.traits, *charts.aliases):
                raise Refusal(f"Join the parts of {quoted(term.word)} with + or -, as in wits+composure.") from None
            raise
        dots = derived[key]() if key in derived else rating(sheet, charts, key)
        self._add(term, charts.name_of(key), dots)
        if term.sign > 0:
            self.traits.append(key)
            self.rated += dots

    def _rollable(self) -> list[str]:
        """A Merit that they lack is no rival to a Skill's short form."""
        traits = self.rules.charts.traits.items()
        held = in_force(self.sheet, self.rules.charts).traits
        return [
            key
            for key, trait in traits
            if key not in self.rules.charts.powers and (trait.kind != "merit" or key in held)
        ]

    def _add(self, term: Term, label: str, value: int) -> None:
        self.modifiers.append(Modifier(label, term.sign * value))
        self.formula += ["+" if term.sign > 0 else "-", label or str(value)]
