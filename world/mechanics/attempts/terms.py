"""Reading an attempt's parameters against its system."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from math import ceil, prod

from ..charts import Charts
from ..errors import Refusal, Unknown
from ..pool import terms as signed_words
from ..prose import listed, titled
from ..words import as_number, choose, fold, number
from .chart import Option, Roll, Setting, System

MODIFIER_LIMIT = 5
_FILLER = {"a", "an", "the", "in", "of"}


class BadTerms(Refusal):
    """A parameter is missing or wrong, so the system's usage should be shown."""


@dataclass(frozen=True)
class Terms:
    system: System
    numbers: dict[str, int]
    chosen: dict[str, str]
    options: dict[str, Option]
    pool: tuple[str, ...] = ()
    """Traits that were asked for in place of the usual ones."""

    def goal(self, amount: int | None = None, *, freehold: bool = False) -> int:
        """The successes needed; 0 if there is no set number."""
        options = [each for each in self.options.values() if not (freehold and each.unless_freehold)]
        per = next((each.per_success for each in options if each.per_success), self.system.per_success)
        amount = self.numbers.get(self.system.goal, 0) if amount is None else amount
        return ceil(ceil(amount / per) * prod(each.times for each in options))

    def traits(self, roll: Roll, charts: Charts, *, trusted: bool) -> tuple[str, ...]:
        """The roll's pool, with each trait that was asked for in the place that it fits."""
        usual = next((each.pool for each in self.options.values() if each.pool), roll.pool)
        places = list(usual)
        free = list(range(len(usual)))
        for trait in self.pool:
            at = next((at for at in free if trait in alternatives(roll, usual[at], charts)), None)
            if at is None and trusted:
                return self.pool
            if at is None:
                raise BadTerms(f"{charts.name_of(trait)} has no place in this roll, unless a storyteller sets it.")
            places[at] = trait
            free.remove(at)
        return tuple(places)


def alternatives(roll: Roll, trait: str, charts: Charts) -> list[str]:
    return [trait, *(key for word in roll.instead.get(trait, ()) for key in charts.family(word))]


def has_difficulty(charts: Charts) -> bool:
    return "difficulty" in charts.vocabulary.roll_parts


def title_of(key: str, system: System) -> str:
    return system.title or titled(key)


def name_of(key: str, system: System) -> str:
    """For the middle of a sentence."""
    return system.title[:1].lower() + system.title[1:] or key


def split_name(text: str, charts: Charts) -> tuple[str, str]:
    """The system that the text begins with, and the rest."""
    aliases = {alias: key for key, system in charts.attempts.items() for alias in system.aliases}
    words = text.replace("=", " = ").split()
    for length in range(min(len(words), 5), 1, -1):
        name = fold(" ".join(words[:length]))
        if (name in charts.attempts or name in aliases) and words[length : length + 1] != ["="]:
            break
    else:
        length, name = 1, "".join(words[:1])
    key = choose(name, charts.attempts, "attempt", aliases=aliases, hint="'attempt' lists them.")
    return key, " ".join(words[length:]).replace(" = ", "=").lstrip("= ")


def settings_of(system: System, charts: Charts) -> dict[str, Setting]:
    """Its own settings, with those that its rule draws from a chart."""
    return {**charts.drawn_settings(system), **system.settings}


def keys_of(system: System, charts: Charts) -> list[str]:
    common = {
        "difficulty": has_difficulty(charts),
        "target": system.target != "none",
        "partner": system.partners,
        "pool": True,
        "modifier": True,
        "dice": has_difficulty(charts),
        "willpower": system.willpower_resists,
    }
    return [*settings_of(system, charts), *(key for key, offered in common.items() if offered)]


def key_named(word: str, system: System, charts: Charts, *more: str) -> str:
    aliases = {"vs": "target", "partners": "partner", "maneuver": "difficulty", "wp": "willpower"}
    aliases |= {alias: key for key, setting in settings_of(system, charts).items() for alias in setting.aliases}
    return choose(word, [*keys_of(system, charts), *more], "parameter", aliases=aliases)


def read(system: System, given: Mapping[str, str], charts: Charts, *, aimed: bool, trusted: bool) -> Terms:
    """`aimed` says that it has a target with a sheet."""
    try:
        terms = _read(system, given, charts, trusted)
        _require_whole(terms, charts, aimed=aimed)
        if aimed and "difficulty" in given and not trusted and any(roll.against for _, roll in system.rolls()):
            raise Refusal("The target's sheet sets the difficulty, unless a storyteller does. Leave it out.")
        if system.has_results and not trusted and not {"difficulty", "modifier"}.isdisjoint(given):
            raise Refusal("This one changes sheets, so only a storyteller can make it easier or harder.")
    except Refusal as refusal:
        raise BadTerms(str(refusal)) from None
    return terms


def _read(system: System, given: Mapping[str, str], charts: Charts, trusted: bool) -> Terms:
    numbers: dict[str, int] = {}
    chosen, options = {}, {}
    for key, setting in settings_of(system, charts).items():
        if key not in given and not setting.default:
            continue
        typed = given.get(key, setting.default)
        if setting.choices:
            chosen[key] = _pick(typed, setting.choices, f"choice of {key}")
            options[key] = setting.choices[chosen[key]]
            numbers = options[key].sets | numbers
        else:
            numbers[key] = number(typed, key.capitalize(), setting.low, setting.high)
    if "difficulty" in given:
        numbers["difficulty"] = _difficulty(given["difficulty"], system, trusted)
    if "modifier" in given:
        numbers["modifier"] = number(given["modifier"], "The modifier", -MODIFIER_LIMIT, MODIFIER_LIMIT)
    if "dice" in given:
        numbers["dice"] = number(given["dice"], "Dice", 1, 100)
    typed_pool = signed_words(given["pool"]) if "pool" in given else ()
    if any(term.sign < 0 for term in typed_pool):
        raise Refusal("A pool here is traits joined by +. To make the roll harder or easier, give a modifier.")
    return Terms(system, numbers, chosen, options, tuple(charts.find_trait(term.word) for term in typed_pool))


def _difficulty(typed: str, system: System, trusted: bool) -> int:
    if as_number(typed) is None:
        names = {words.partition(":")[0]: rung for rung, words in system.difficulties.items()}
        with suppress(Refusal):
            return names[choose(typed, names, "difficulty")]
    return number(typed, "The difficulty", *((2, 10) if trusted else (system.easiest, system.hardest)))


def _pick(typed: str, choices: Mapping[str, Option], what: str) -> str:
    aliases = {"true": "yes", "on": "yes", "false": "no", "off": "no"}
    aliases |= {alias: key for key, option in choices.items() for alias in option.aliases}
    try:
        return choose(typed, choices, what, aliases=aliases)
    except Unknown:
        # A longer or shorter way of saying it, such as "flip over a small car".
        words = set(fold(typed).split()) - _FILLER
        named = {key: set(key.split()) - _FILLER for key in choices}
        near = [key for key, name in named.items() if words and (name <= words or words <= name)]
        if len(near) != 1:
            raise
        return near[0]


def _require_whole(terms: Terms, charts: Charts, *, aimed: bool) -> None:
    system, known = terms.system, {*terms.numbers, *terms.chosen}
    missing = [key for key, each in settings_of(system, charts).items() if not each.optional and key not in known]
    if system.target == "required" and not aimed:
        missing.append("target")
    elif "difficulty" not in known and has_difficulty(charts) and not system.is_unrolled:
        for roll in system.stages.values() or [system]:
            if roll.difficulty is None and not (roll.against and aimed):
                missing.append("target or difficulty" if roll.against else "difficulty")
    if system.opposition and system.opposition.way == "lead" and not aimed and "lead" not in known:
        missing.append("target or lead")
    if missing:
        raise Refusal(f"That needs {listed(dict.fromkeys(missing))}.")
    charts.check_attempt(terms, aimed=aimed)
