"""A request to the simulator, from the command line or from the game."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..errors import Refusal
from ..fights.engine import FIGHTER_LIMIT
from ..fights.protocol import Setup
from ..pages import Page
from ..ruleset import Ruleset
from ..schema import ChartFault
from ..sheet import Sheet
from ..words import choose, fold
from . import forms, report, simulation
from .chart import Encounter
from .simulation import Matchup, Tally
from .templates import Catalogue

SIDE_LIMIT = 20
Runner = Callable[[Matchup, int, int], Tally]
"""Given a seed and a number of fights."""


@dataclass(frozen=True)
class Side:
    label: str
    ruleset: str
    members: tuple[str | Sheet, ...]
    encounter: Encounter | None = None


@dataclass(frozen=True, kw_only=True)
class Study:
    matchup: Matchup
    fights: int
    seed: int
    compare: str = ""
    """A house rule to try both on and off."""
    sample: bool = False


def split_count(text: str) -> tuple[int, str]:
    """`3 briarwolf`, `briarwolf*3` or `briarwolf x3`."""
    found = re.fullmatch(r"(?:([0-9]{1,4}) ?[x*]? )?(.*?)(?:(?: ?\*| x) ?([0-9]{1,4}))?", text.strip(), re.S)
    count = int(found[1] or found[3] or 1) if found else 1
    if not 1 <= count <= SIDE_LIMIT:
        raise Refusal(f"Ask for 1 to {SIDE_LIMIT} of one NPC, not {count}.")
    return count, found[2] if found else text


def side_named(text: str, rulesets: Mapping[str, Ruleset[Any]], catalogues: Mapping[str, Catalogue]) -> Side:
    count, word = split_count(text)
    homes = {name: key for key, catalogue in catalogues.items() for name in catalogue}
    groups = {name: key for key, rules in rulesets.items() for name in rules.charts.encounters}
    name = choose(word, [*homes, *groups], "NPC or encounter", hint="'npc' in the game lists them.")
    if name in homes:
        return Side(name if count == 1 else f"{count} {name}", homes[name], (name,) * count)
    return side_of(name, groups[name], rulesets[groups[name]].charts.encounters[name], count)


def side_of(label: str, ruleset: str, encounter: Encounter, times: int = 1) -> Side:
    members = tuple(npc for npc, many in encounter.npcs.items() for _ in range(many * times))
    return Side(label, ruleset, members, encounter)


def parts_of(text: str) -> list[str]:
    """A side as it is typed, with commas."""
    parts = [part.strip() for part in text.split(",") if part.strip()]
    if not 0 < len(parts) < FIGHTER_LIMIT:
        raise Refusal(f"Name from 1 to {FIGHTER_LIMIT - 1} NPCs, encounters or characters for each side, with commas.")
    return parts


def match(
    sides: Sequence[Sequence[Side]], rulesets: Mapping[str, Ruleset[Any]], catalogues: Mapping[str, Catalogue]
) -> Matchup:
    """Two sides, each of one or more parts."""
    parts = [part for side in sides for part in side]
    if len(keys := dict.fromkeys(part.ruleset for part in parts)) > 1:
        raise Refusal(f"Those belong to different rulesets ({' and '.join(keys)}), so they cannot fight.")
    ruleset, catalogue = rulesets[parts[0].ruleset], catalogues[parts[0].ruleset]
    staged = next((part for part in parts if part.encounter), None)
    encounter = staged.encounter if staged and staged.encounter else Encounter(npcs={"": 1})
    ruleset = ruleset.with_options({key.replace(" ", "_"): value for key, value in encounter.options.items()})
    members = [[(each, part) for part in side for each in part.members] for side in sides]
    if lost := [each for side in members for each, _ in side if isinstance(each, str) and each not in catalogue]:
        raise Refusal(f"There is no NPC called {lost[0]}, which that encounter needs.")
    try:
        plain = simulation.line_up(ruleset, catalogue, [[each for each, _ in side] for side in members])
    except ChartFault as fault:
        raise Refusal(f"The template {fault.path[1]} no longer fits this game's data: {fault}") from None
    one, other = (
        tuple(
            forms.adjusted(sheet, ruleset.charts, part.encounter.adjust if part.encounter else {})
            for sheet, (_, part) in zip(made, side, strict=True)
        )
        for made, side in zip(plain, members, strict=True)
    )
    sheets = one, other
    lurking = sheets[staged not in sides[0]] if encounter.ambush else ()
    first, second = (", ".join(part.label for part in side) for side in sides)
    setup = Setup(distance=encounter.distance, ambushers=tuple(sheet.id for sheet in lurking))
    return Matchup(ruleset, dict(catalogue), (first, second), sheets, setup)


def switch_named(ruleset: Ruleset[Any], word: str) -> str:
    switches = [name for name, value in ruleset.options if isinstance(value, bool)]
    return choose(fold(word), switches, "house rule that is on or off")


def in_one_process(matchup: Matchup, seed: int, fights: int) -> Tally:
    return simulation.run(matchup, seed, range(fights))


def conduct(study: Study, runner: Runner = in_one_process) -> tuple[dict[str, Any], Page]:
    """The findings, as data and as a page."""
    variants = {"": study.matchup}
    if study.compare:
        variants = {
            state: replace(study.matchup, ruleset=study.matchup.ruleset.with_options({study.compare: state}))
            for state in ("on", "off")
        }
    found = {
        state: report.summary(each, runner(each, study.seed, study.fights), study.seed)
        for state, each in variants.items()
    }
    page = report.sample_page(study.matchup, study.seed) if study.sample else []
    data = {"format": report.FORMAT, "compare": study.compare, **found} if study.compare else found[""]
    if study.sample:
        data["sample"] = [getattr(block, "text", "") for block in page[1:]]
    for state, each in found.items():
        page += report.page(each, f"{study.compare} {state}" if state else "")
    return data, page
