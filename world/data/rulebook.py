"""All the rules of one game: each ruleset with its charts and house rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from ..mechanics.names import Names
from ..mechanics.options import GameOptions
from ..mechanics.ruleset import Ruleset
from ..mechanics.rulesets import RULESETS
from ..mechanics.schema import Chart
from ..mechanics.words import suggestion
from . import charts
from .faults import complaints
from .files import DataError, Fault

GAME = "game"
Options = TypeVar("Options", bound=Chart)


class SettingError(Exception):
    """A setting is wrong. The message starts with its key."""


@dataclass(frozen=True)
class Rulebook:
    game: GameOptions
    rulesets: Mapping[str, Ruleset[Any]]
    idle: tuple[Fault, ...] = ()
    """Words in the game's files that match nothing, so that their lines do nothing."""

    @cached_property
    def has_renames(self) -> bool:
        return any(rules.charts.former_names for rules in self.rulesets.values())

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
    names = {
        "all",
        "specialty",
        *(key for each in rulesets.values() for key in (*each.charts.traits, *each.charts.kinds)),
    }
    if strange := next((word for word in game.reviewed_spends if word not in names), None):
        cause = f"names {strange!r}, which is no trait and no kind of trait. {suggestion(strange, names)}"
        raise SettingError(f"CHANGELING_RULES['game']['reviewed_spends'] {cause}".strip())
    return Rulebook(game, rulesets, tuple(idle))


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
