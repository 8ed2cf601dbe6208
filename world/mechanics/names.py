"""Stored things name entries of the data. This follows those that were renamed, and notices those that are gone."""

import json
import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from .charts import Charts
from .effects.active import Effect, Effects, lines_from
from .words import fold

Value = TypeVar("Value")
GEAR = "gear"


def choices_of(label: str) -> str:
    return f"choices of {label}"


def kind_in(section: str) -> str:
    """The kind of name that a section of a data file holds."""
    return {"weapons": GEAR, "armor": GEAR, "powers": "traits", "species": choices_of("species")}.get(section, section)


class Names:
    def __init__(self, charts: Charts) -> None:
        self.charts = charts
        self.missing: list[str] = []

    def __call__(self, kind: str, name: str) -> str:
        """What it is called now. If that is nothing in the data, it is noted as missing."""
        name = self.followed(kind, name)
        bare = self.charts.parts_of(name)[0] if kind == "traits" else name
        if name and bare not in self.known(kind) and name not in self.missing:
            self.missing.append(name)
        return name

    def followed(self, kind: str, name: str) -> str:
        former, (bare, bracket, label) = self.charts.former_names.get(kind, {}), name.partition(" (")
        return former.get(name) or (former[bare] + bracket + label if kind == "traits" and bare in former else name)

    def keys(self, kind: str, mapping: Mapping[str, Value]) -> dict[str, Value]:
        return {self(kind, name): value for name, value in mapping.items()}

    def effects(self, effects: Effects) -> Effects:
        """One that a power gave goes on working without its data, so it is never missing."""

        def renamed(effect: Effect) -> Effect:
            if effect.kind == "condition":
                return replace(effect, key=self("conditions", effect.key))
            if effect.kind == "mark" or not self.charts.former_names:
                return replace(effect, about=self.followed("traits", effect.about))
            does = json.dumps([self._in_line(line.stored) for line in effect.does])
            key = next((new for each in self.charts.former_names.values() if (new := each.get(effect.key))), effect.key)
            return replace(effect, key=key, name=effect.name * (key == effect.key), does=lines_from(does))

        return tuple(map(renamed, effects))

    def in_text(self, text: str, *kinds: str) -> str:
        """For a pool or a rule that is kept as it was typed."""
        for kind in kinds:
            for old, new in self.charts.former_names.get(kind, {}).items():
                if not re.search(_phrase(new), text):
                    text = new.join(re.split(_phrase(old), text))
        return text

    def _in_line(self, stored: Any) -> Any:
        if isinstance(stored, dict):
            named = ("modify", "when", "unless", "give", "end", "immune", "test", "do", "success", "failure")
            return {key: self._in_line(value) if key in named else value for key, value in stored.items()}
        return (
            [*map(self._in_line, stored)] if isinstance(stored, list) else self.in_text(stored, "traits", "conditions")
        )

    def in_tactics(self, lines: Collection[str]) -> tuple[str, ...]:
        kinds = [kind for kind in self.charts.former_names if kind != "labels" and not kind.startswith(choices_of(""))]
        return tuple(line if re.search(r"(?i)\b(say|emote)\b", line) else self.in_text(line, *kinds) for line in lines)

    def labels(self, labels: Mapping[str, str]) -> dict[str, str]:
        known, renamed = self.charts.labels, self.keys("labels", labels)
        return {
            # A choice is stored folded, and words that were never one are not.
            key: self(choices_of(key), value) if key in known and known[key].choices and value == fold(value) else value
            for key, value in renamed.items()
        }

    def within(self, stored: Any, kinds: Mapping[str, str]) -> Any:
        """In plain data, at any depth. `kinds` gives the kind of name that each field holds."""
        if isinstance(stored, list):
            return [self.within(each, kinds) for each in stored]
        if not isinstance(stored, dict):
            return stored
        return {
            key: self(kinds[key], value) if key in kinds and isinstance(value, str) else self.within(value, kinds)
            for key, value in stored.items()
        }

    def known(self, kind: str) -> Collection[str]:
        if kind == GEAR:
            return {*self.charts.weapons, *self.charts.armor}
        if kind.startswith(prefix := choices_of("")):
            label = self.charts.labels.get(kind.removeprefix(prefix))
            return label.choices if label else ()
        found: Collection[str] = getattr(self.charts, kind.replace(" ", "_"), ())
        return found


def in_any(rulesets: Collection[Names], kind: str, name: str) -> str:
    """For a name that is stored without its ruleset."""
    homes = (names for names in rulesets if names.followed(kind, name) in names.known(kind))
    return next(homes, next(iter(rulesets)))(kind, name)


def _phrase(name: str) -> str:
    return rf"(?i)(?<!\w){re.escape(name)}(?!\w)"
