"""The rulesets that a game can use: every sub-package here that has a `ruleset` module."""

from importlib import import_module
from pathlib import Path
from typing import Any

from .ruleset import Ruleset

_PACKAGES = sorted(path.parent.name for path in Path(__file__).parent.glob("*/ruleset.py"))

RULESETS: dict[str, type[Ruleset[Any]]] = {
    key: getattr(import_module(f".{key}.ruleset", __package__), key.title())
    for key in sorted(_PACKAGES, key=lambda key: key != "lost")
}
