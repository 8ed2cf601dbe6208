"""All the rules of one game: each ruleset with its charts and house rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from ..mechanics.names import Names
from ..mechanics.options import GameOptions
from ..mechanics.ruleset import Ruleset
from ..mechanics.rulesets import RULESETS
from ..mechanics.schema import Chart
from ..mechanics.words import fold, suggestion
from . import charts, homebrew
from .faults import complaints
from .files import DataError, Document, Fault
from .homebrew import Piece

GAME = "game"
Options = TypeVar("Options", bound=Chart)


class SettingError(Exception):
    """A setting is wrong. The message starts with its key."""


@dataclass(frozen=True)
class Ruling:
    section: str
    option: str
    value: str


@dataclass(frozen=True)
class Written:
    """In the game, where it wins over the files and the settings."""

    pieces: tuple[Piece, ...] = ()
    rulings: tuple[Ruling, ...] = ()

    def of(self, ruleset: str) -> list[Piece]:
        return [each for each in self.pieces if each.ruleset == ruleset]


@dataclass(frozen=True)
class Rulebook:
    game: GameOptions
    rulesets: Mapping[str, Ruleset[Any]]
    idle: tuple[Fault, ...] = ()
    """Words in the game's files that match nothing, so that their lines do nothing."""
    files: tuple[Document, ...] = ()
    settings: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """The house rules in the settings file."""
    written: Written = Written()
    set_aside: Mapping[Piece | Ruling, str] = field(default_factory=dict)
    """What was written in the game, and no longer fits; and why."""

    @cached_property
    def has_renames(self) -> bool:
        return any(rules.charts.former_names for rules in self.rulesets.values())

    def as_written(self, ruleset: str) -> dict[str, Any]:
        """To read, and not to change."""
        if ruleset not in self._as_written:
            pieces = [each for each in self.written.of(ruleset) if each not in self.set_aside]
            documents = [*self.files, homebrew.as_document(ruleset, pieces)]
            self._as_written[ruleset] = charts.laid_together(ruleset, documents)
        return self._as_written[ruleset]

    @cached_property
    def _as_written(self) -> dict[str, dict[str, Any]]:
        return {}

    def names(self) -> dict[str, Names]:
        return {key: Names(rules.charts) for key, rules in self.rulesets.items()}


def assemble(house_rules: Any = None, files: Sequence[Path] = (), *, strict: bool = False) -> Rulebook:
    house_rules = {} if house_rules is None else house_rules
    _check_sections(house_rules)
    game = _options(GAME, GameOptions, house_rules)
    options = {key: _options(key, ruleset.options_type, house_rules) for key, ruleset in RULESETS.items()}
    own = charts.read_all(files)
    idle: list[Fault] = []
    faults: list[Fault] = []
    rulesets = {}
    for key, ruleset in RULESETS.items():
        try:
            rulesets[key] = ruleset(charts.load(key, own, None if strict else idle), options[key])
        except DataError as error:
            faults += error.faults
    if faults:
        raise DataError(*faults)
    if cause := _strange_spend(game, rulesets):
        raise SettingError(f"CHANGELING_RULES['game']['reviewed_spends'] {cause}")
    return Rulebook(game, rulesets, tuple(idle), tuple(own), house_rules)


def _strange_spend(game: GameOptions, rulesets: Mapping[str, Ruleset[Any]]) -> str:
    traits = (key for each in rulesets.values() for key in (*each.charts.traits, *each.charts.kinds))
    names = {"all", "specialty", *traits}
    strange = next((word for word in game.reviewed_spends if word not in names), None)
    cause = f"names {strange!r}, which is no trait and no kind of trait. {suggestion(strange or '', names)}"
    return cause.strip() if strange else ""


def amended(base: Rulebook, written: Written, before: Rulebook | None = None) -> Rulebook:
    """`base` is from the files alone. Charts that `before` has from the same files and pieces are not made again."""
    if written == base.written:
        return base
    aside: dict[Piece | Ruling, str] = {}
    rulesets = {}
    for key, rules in base.rulesets.items():
        if before and before.files is base.files and before.written.of(key) == written.of(key):
            made = before.rulesets[key].charts
            aside |= {each: before.set_aside[each] for each in written.of(key) if each in before.set_aside}
        else:
            made, broken = homebrew.load(key, base.files, written.of(key))
            aside.update(broken.items())
        rulesets[key] = type(rules)(made or rules.charts, _ruled(base, key, rules.options, written, aside))
    game = _ruled(base, GAME, base.game, written, aside)
    if cause := _strange_spend(game, rulesets):
        aside |= {each: f"it {cause}" for each in written.rulings if each.option == "reviewed_spends"}
        game = game.model_copy(update={"reviewed_spends": base.game.reviewed_spends})
    return replace(base, game=game, rulesets=rulesets, written=written, set_aside=aside)


def _ruled(
    base: Rulebook, section: str, options: Options, written: Written, aside: dict[Piece | Ruling, str]
) -> Options:
    """From the settings as they are written, so that a preset fills in only what nobody has set."""
    given = {fold(key): value for key, value in base.settings.get(section, {}).items()}
    for each in (each for each in written.rulings if each.section == section):
        is_a_list = isinstance(getattr(options, each.option, None), tuple)
        wanted = {**given, fold(each.option): () if is_a_list and each.value == "none" else each.value}
        try:
            options, given = type(options).model_validate(wanted), wanted
        except ValidationError as error:
            aside[each] = f"it {next(complaints(error, type(options)))[1]}"
    return options


def _check_sections(house_rules: Any) -> None:
    if not isinstance(house_rules, dict):
        raise SettingError('CHANGELING_RULES must be a dict, such as {"lost": {"preset": "book"}}.')
    schemas: dict[str, type[Chart]] = {
        GAME: GameOptions,
        **{key: ruleset.options_type for key, ruleset in RULESETS.items()},
    }
    for key, value in house_rules.items():
        if key not in schemas:
            home = next((section for section, schema in schemas.items() if key in schema.model_fields), None)
            advice = f"Write it as {{{home!r}: {{{key!r}: {value!r}}}}}." if home else suggestion(str(key), schemas)
            raise SettingError(f"CHANGELING_RULES[{key!r}] is not a section of the house rules. {advice}")


def _options(section: str, schema: type[Options], house_rules: dict[str, Any]) -> Options:
    try:
        return schema.model_validate(house_rules.get(section, {}))
    except ValidationError as error:
        lines = [
            "CHANGELING_RULES" + "".join(f"[{part!r}]" for part in (section, *location)) + f" {cause}"
            for location, cause in complaints(error, schema)
        ]
        raise SettingError("\n".join(lines).replace("a block of 'name: value' lines", "a dict")) from None
