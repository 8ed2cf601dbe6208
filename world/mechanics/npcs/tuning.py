"""Searching for an encounter that a party beats as often as the builder wants.

Each knob, and all of them together, make a ladder from easy to hard, which is bisected. A rung is given only as many
fights as it takes to tell which way to go. The nearest rungs are then played again on a seed that the search never saw.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from ..errors import Refusal
from ..ruleset import Ruleset
from ..words import choose, number, quoted, split_list
from . import report, simulation, study
from .chart import Encounter
from .checking import ENCOUNTER_LIMIT
from .simulation import Matchup, Tally
from .study import Side
from .templates import Catalogue

NUMBER = "number"
"""The knob that adds or takes away the encounter's commonest NPC."""
BUDGET = 8000
"""In fights of the encounter as it was given. A longer fight counts as more."""
SEARCH_SHARE, REFINING_SHARE = 0.5, 0.8
BATCH, PROBE_LIMIT = 30, 150
CHECKED_FIGHTS = (200, 600)
TOLERANCE = 0.05
WORTH_CHECKING = 0.12
CANDIDATES = 3
REFINEMENTS = 2
_FINE = "near "
_FRESH = 1_000_000_000
"""Added to the seed, to give one that no user can have typed."""

Setting = tuple[tuple[str, int], ...]
"""The knobs that are turned, and by how much."""
Progress = Callable[[float], None]


@dataclass(frozen=True, kw_only=True)
class Tune:
    ruleset: Ruleset[Any]
    catalogue: Catalogue
    party: Sequence[Side]
    label: str
    encounter: Encounter
    win: float
    deaths: float
    """The most risk that one of the party ends dead or dying."""
    knobs: Mapping[str, range]
    seed: int

    @property
    def commonest(self) -> str:
        return max(reversed(self.encounter.npcs), key=self.encounter.npcs.__getitem__)

    def at(self, setting: Setting) -> Encounter:
        turns, npcs = dict(setting), dict(self.encounter.npcs)
        npcs[self.commonest] += turns.pop(NUMBER, 0)
        adjust = {
            key: self.encounter.adjust.get(key, 0) + turns.get(key, 0) for key in {**self.encounter.adjust, **turns}
        }
        update = {
            "npcs": {key: n for key, n in npcs.items() if n},
            "adjust": {key: n for key, n in adjust.items() if n},
        }
        return self.encounter.model_copy(update=update)

    def matchup(self, setting: Setting) -> Matchup:
        key, foes = self.ruleset.key, study.side_of(self.label, self.ruleset.key, self.at(setting))
        return study.match([self.party, [foes]], {key: self.ruleset}, {key: self.catalogue})


def request(
    sides: Sequence[Sequence[Side]],
    rulesets: Mapping[str, Ruleset[Any]],
    catalogues: Mapping[str, Catalogue],
    given: Mapping[str, str],
    seed: int,
) -> Tune:
    """`given` has `win`, `deaths` and `knobs`, as typed."""
    party, foes = sides
    key = study.match(sides, rulesets, catalogues).ruleset.key
    members = [each for part in foes for each in part.members]
    if not all(isinstance(each, str) for each in members):
        raise Refusal("The party comes first. The second side is the one that is tuned, so it is NPCs or an encounter.")
    staged = next((part.encounter for part in foes if part.encounter), Encounter(npcs={"": 1}))
    counts = dict(Counter(map(str, members)))
    room = ENCOUNTER_LIMIT + 1 - sum(len(part.members) for side in sides for part in side)
    most = max(counts.values())
    numbers = range(-most + (len(counts) == 1), min(room, study.SIDE_LIMIT - most, most + 4) + 1)
    return Tune(
        ruleset=rulesets[key],
        catalogue=dict(catalogues[key]),
        party=party,
        label=", ".join(part.label for part in foes),
        encounter=staged.model_copy(update={"npcs": counts}),
        win=number(given.get("win", "70").rstrip("% "), "The percentage of wins", 5, 95) / 100,
        deaths=number(given.get("deaths", "100").rstrip("% "), "The percentage of deaths", 1, 100) / 100,
        knobs=_knobs(rulesets[key], given.get("knobs", ""), numbers, is_alone=len(members) == 1),
        seed=seed,
    )


def _knobs(rules: Ruleset[Any], text: str, numbers: range, *, is_alone: bool) -> dict[str, range]:
    """`attack, health -2..6`. With none named, all; but one who stands alone is not copied."""
    widest = {NUMBER: numbers, **{key: range(knob.low, knob.high + 1) for key, knob in rules.charts.knobs.items()}}
    if not text.strip():
        return {key: span for key, span in widest.items() if key != NUMBER or not is_alone}
    found = {}
    for part in split_list(text):
        named = re.fullmatch(r"(\D+?)(?: ?([+-]?[0-9]{1,3}) ?(?:\.\.|to) ?([+-]?[0-9]{1,3}))?", part.strip())
        if not named:
            raise Refusal(f"{quoted(part)} is not a knob. Write them as in: knobs=number, health -2..6")
        key = choose(named[1], widest, "knob", aliases={"numbers": NUMBER, "pool": "attack", "pools": "attack"})
        found[key] = range(int(named[2]), int(named[3]) + 1) if named[2] else widest[key]
        if not found[key] or not {found[key][0], found[key][-1]} <= {*widest[key]}:
            raise Refusal(f"Here, {key} can go from {widest[key][0]} to {widest[key][-1]:+}. Give the lower end first.")
    return found


def conduct(tune: Tune, progress: Progress = lambda share: None) -> dict[str, Any]:
    search = _Search(tune, progress)
    search.explore()
    checked = list(search.check())
    for _ in range(REFINEMENTS):
        if not any(each["fits"] for each in checked) and search.refine():
            checked += search.check()
    misses = [each for each in checked if not each["fits"]]
    return {
        "format": report.FORMAT,
        "ruleset": tune.ruleset.key,
        "party": ", ".join(part.label for part in tune.party),
        "against": tune.label,
        "win": tune.win,
        "deaths": tune.deaths,
        "seed": tune.seed,
        "fights": search.fights,
        "cut_short": search.cut_short,
        "as_given": search.describe((), search.probes[()]),
        "candidates": [each for each in checked if each["fits"]],
        "misses": sorted(misses, key=lambda each: abs(each["wins"]["rate"] - tune.win))[:CANDIDATES]
        or search.nearest() * (not checked),
        "ladders": {name: rungs for name, rungs in search.curves().items() if len(rungs) > 1},
    }


@dataclass
class _Search:
    tune: Tune
    progress: Progress
    probes: dict[Setting, Tally] = field(default_factory=dict)
    ladders: dict[str, list[Setting]] = field(default_factory=dict)
    checked: dict[Setting, Tally] = field(default_factory=dict)
    fights: int = 0
    spent: float = 0
    cut_short: bool = False

    def explore(self) -> None:
        knobs = self.tune.knobs
        self.probe(())
        rest = {key: _nearest_zero(span) for key, span in knobs.items()}
        others = [key for key in knobs if key != NUMBER]
        if NUMBER in knobs:
            best = self.bisect(NUMBER, [_setting(rest | {NUMBER: n}) for n in knobs[NUMBER]])
            # The other knobs then make up the difference from the best number.
            rest[NUMBER] = dict(best).get(NUMBER, 0)
        if len(others) > 1:
            self.bisect("all together", _together({key: knobs[key] for key in others}, rest))
        for key in others:
            self.bisect(key, [_setting(rest | {key: n}) for n in knobs[key]])

    def refine(self) -> bool:
        """One notch of all together can step over the aim. From the nearest rung, try each knob by itself."""
        self.probes |= self.checked
        best, before = dict(self.ranked()[0]), len(self.probes)
        for key, span in self.tune.knobs.items():
            self.bisect(f"{_FINE}{key} {before}", [_setting(best | {key: n}) for n in span], REFINING_SHARE)
            if any(self.miss(each) < TOLERANCE / 2 for each in self.ranked() if each not in self.checked):
                break
        return len(self.probes) > before

    def bisect(self, name: str, ladder: list[Setting], share: float = SEARCH_SHARE) -> Setting:
        self.ladders[name], low, high = ladder, 0, len(ladder) - 1
        at = next((at for at, setting in enumerate(ladder) if setting in self.probes), high // 2)
        while low <= high:
            if ladder[at] not in self.probes and self.spent > share * BUDGET:
                self.cut_short = True
                break
            low, high = (at + 1, high) if _wins(self.probe(ladder[at]))["rate"] > self.tune.win else (low, at - 1)
            at = (low + high) // 2
        return min((each for each in ladder if each in self.probes), key=self.miss, default=ladder[0])

    def probe(self, setting: Setting) -> Tally:
        if setting not in self.probes:
            matchup, tally = self.tune.matchup(setting), self.probes.setdefault(setting, Tally())
            while not tally.fights or (tally.fights < PROBE_LIMIT and self.could_be_it(tally)):
                self.play(matchup, self.tune.seed, tally)
        return self.probes[setting]

    def could_be_it(self, tally: Tally) -> bool:
        return bool(_wins(tally)["low"] <= self.tune.win <= _wins(tally)["high"])

    def could_fit(self, tally: Tally) -> bool:
        return bool(_wins(tally)["low"] - TOLERANCE <= self.tune.win <= _wins(tally)["high"] + TOLERANCE)

    def play(self, matchup: Matchup, seed: int, tally: Tally) -> None:
        batch = simulation.run(matchup, seed, range(tally.fights, tally.fights + BATCH))
        tally.add(batch)
        self.fights += batch.fights
        self.spent += batch.fights * self.weight(batch)
        self.progress(min(1, self.spent / BUDGET))

    def weight(self, tally: Tally) -> float:
        usual = self.probes[()]
        return max(1, tally.moves / tally.fights / max(1, usual.moves / usual.fights))

    def miss(self, setting: Setting) -> float:
        return float(abs(_wins(self.probes[setting])["rate"] - self.tune.win))

    def ranked(self) -> list[Setting]:
        allowed = {setting for ladder in self.ladders.values() for setting in ladder}
        return sorted(filter(allowed.__contains__, self.probes), key=self.miss)

    def check(self) -> Iterator[dict[str, Any]]:
        fitting, (fewest, most) = 0, CHECKED_FIGHTS
        for setting in self.ranked():
            probed = self.probes[setting]
            # A few fights can mislead, so the nearest is given more rope.
            is_far = self.miss(setting) > WORTH_CHECKING * (1 if self.checked else 2)
            if setting in self.checked or is_far or _deaths(probed)["low"] > self.tune.deaths:
                continue
            affordable = (BUDGET - self.spent) / self.weight(probed)
            if fitting == CANDIDATES or affordable < fewest:
                return
            matchup, tally = self.tune.matchup(setting), self.checked.setdefault(setting, Tally())
            enough = min(most, max(fewest, affordable / (CANDIDATES - fitting)))
            while tally.fights < enough and (tally.fights < PROBE_LIMIT or self.could_fit(tally)):
                self.play(matchup, self.tune.seed + _FRESH, tally)
            found = self.describe(setting, tally)
            fitting += found["fits"]
            yield found

    def nearest(self) -> list[dict[str, Any]]:
        return [self.describe(setting, self.probes[setting]) | {"fits": False} for setting in self.ranked()[:2]]

    def describe(self, setting: Setting, tally: Tally) -> dict[str, Any]:
        wins, deaths = _wins(tally), _deaths(tally)
        return {
            "encounter": self.tune.at(setting).model_dump(mode="json", exclude_defaults=True),
            "fights": tally.fights,
            "wins": wins,
            "deaths": deaths,
            "wounds": report.mean(((n, c) for (side, n), c in tally.damage.items() if side == "A"), tally.fights),
            "scars": report.scars(tally, "A"),
            "rounds": report.mean(tally.rounds.items(), tally.fights),
            "fits": round(abs(wins["rate"] - self.tune.win), 4) <= TOLERANCE
            and min(1, deaths["high"]) <= self.tune.deaths,
        }

    def curves(self) -> dict[str, list[dict[str, Any]]]:
        """The rungs that were played. One knob's go by its own figure, and those of all together by the total."""
        return {
            name: [
                {"at": sum(n for key, n in setting if key == name or (name not in self.tune.knobs and key != NUMBER))}
                | _wins(self.probes[setting])
                for setting in ladder
                if setting in self.probes
            ]
            for name, ladder in self.ladders.items()
            if not name.startswith(_FINE)
        }


def _together(knobs: Mapping[str, range], rest: Mapping[str, int]) -> list[Setting]:
    """From the lowest of all to the highest, one notch of one knob at a time."""
    ladder = [_setting(rest)]
    for way in (-1, 1):
        now = dict(rest)
        notches = [[key] * sum((n - rest[key]) * way > 0 for n in span) for key, span in knobs.items()]
        for key in (key for turn in zip_longest(*notches) for key in turn if key):
            now[key] += way
            ladder.insert(len(ladder) if way > 0 else 0, _setting(now))
    return ladder


def _setting(turns: Mapping[str, int]) -> Setting:
    return tuple(sorted((key, n) for key, n in turns.items() if n))


def _nearest_zero(span: range) -> int:
    return min(span, key=abs)


def _wins(tally: Tally) -> dict[str, Any]:
    return report.rate(tally.winners["A"], tally.fights)


def _deaths(tally: Tally) -> dict[str, Any]:
    return report.rate(tally.deaths["A"], tally.fights)
