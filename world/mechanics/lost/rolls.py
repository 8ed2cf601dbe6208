"""Building a Lost dice pool from a sheet, and rolling it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, cast

from .. import bans
from ..dice import Dice
from ..effects import offers
from ..effects.in_force import Found, claim, in_force, rating, require_free, spent
from ..errors import Refusal
from ..events import ONLOOKERS, Step, note, only
from ..odds import at_least
from ..pages import Facts, Page, Text, hint
from ..pool import Modifier, Pool, terms, terms_with_specialties
from ..prose import listed, percent, successes, titled
from ..rolls import EXCEPTIONAL, Check, Request, Result, Spread
from ..sheet import Sheet
from ..stage import Stage
from ..words import as_number, fold
from . import clarity, health
from .dice import NO_AGAIN, SIDES, Manner, Throw, manner_of, size_of
from .events import itemised_roll
from .resources import push
from .sheet import LostSheet, Rules, defense, is_a, wound_penalty
from .typed_pools import Parts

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

    parts, (text, claimed) = Parts(sheet, rules), split_claims(request.pool)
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
