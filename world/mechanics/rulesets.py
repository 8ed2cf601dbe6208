"""The rulesets that a game can use."""

from typing import Any

from .lost.ruleset import Lost
from .ruleset import Ruleset

_ALL: list[type[Ruleset[Any]]] = [Lost]
RULESETS = {ruleset.key: ruleset for ruleset in _ALL}
