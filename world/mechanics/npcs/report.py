"""What a simulation found."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from math import sqrt
from typing import Any

from ..pages import Facts, Heading, Page, Table, Text, Title
from . import simulation, templates
from .simulation import SIDES, Matchup, Tally

FORMAT = 1
Z_95 = 1.96
BARS = 12
BAR_WIDTH = 30


def rate(count: int, of: int) -> dict[str, Any]:
    """With Wilson's 95% interval, which stays sensible near 0 and 1."""
    share, widening = count / of, Z_95**2 / of
    centre = (share + widening / 2) / (1 + widening)
    half = Z_95 * sqrt(share * (1 - share) / of + widening / (4 * of)) / (1 + widening)
    return {
        "count": count,
        "rate": round(share, 4),
        "low": round(max(0, centre - half), 4),
        "high": round(centre + half, 4),
    }


def summary(matchup: Matchup, tally: Tally, seed: int) -> dict[str, Any]:
    rounds = sum(length * count for length, count in tally.rounds.items()) / tally.fights
    return {
        "format": FORMAT,
        "ruleset": matchup.ruleset.key,
        "seed": seed,
        "fights": tally.fights,
        "draws": rate(tally.winners["draw"], tally.fights),
        "rounds": {"mean": round(rounds, 2), "least": min(tally.rounds), "most": max(tally.rounds)},
        "sides": [
            {
                "name": label,
                "wins": rate(tally.winners[side], tally.fights),
                "deaths": rate(tally.deaths[side], tally.fights),
                "damage_taken": {str(n): count for (whose, n), count in sorted(tally.damage.items()) if whose == side},
                "lost_by": {how: count for (whose, how), count in sorted(tally.endings.items()) if whose == side},
                "health_by_round": _health_by_round(tally, side),
                "scars": scars(tally, side),
                "never_fired": _never_fired(sheets, tally),
            }
            for side, label, sheets in zip(SIDES, matchup.labels, matchup.sides, strict=True)
        ],
    }


def scars(tally: Tally, side: str) -> dict[str, dict[str, Any]]:
    """By gauge: the mean that a side's players lose between them, and how often they lose any."""
    found: dict[str, Counter[int]] = {}
    for (whose, gauge, lost), count in tally.scars.items():
        if whose == side:
            found.setdefault(gauge, Counter())[lost] += count
    return {
        gauge: {"mean": mean(counts.items(), tally.fights), "any": rate(tally.fights - counts[0], tally.fights)}
        for gauge, counts in found.items()
    }


def mean(counts: Iterable[tuple[int, int]], fights: int) -> float:
    return round(sum(figure * count for figure, count in counts) / fights, 2)


def _health_by_round(tally: Tally, side: str) -> list[int]:
    """The mean percentage, until nineteen fights in twenty are over. One that is over stays as it ended."""
    over = accumulate(tally.rounds[each] for each in range(1, max(tally.rounds) + 1))
    last = next((at for at, count in enumerate(over, 1) if count >= 0.95 * tally.fights), 1)
    moved = accumulate((tally.health[side, each] for each in range(1, last + 1)), initial=0)
    return [round(100 + each / tally.fights) for each in moved]


def _never_fired(sheets: Any, tally: Tally) -> list[str]:
    """A rule counts as fired if it did for any NPC of its template."""
    fired: dict[str, bool] = {}
    for sheet in sheets:
        lists = {"": sheet.tactics, **{f", {name},": phase.tactics for name, phase in sheet.phases.items()}}
        named = {f"{where} {n}: {line}": line for where, own in lists.items() for n, line in enumerate(own, 1)}
        named |= {f": its phase '{name}'": name for name in sheet.phases}
        for words, line in named.items():
            rule = f"{sheet.template or sheet.name}{words}"
            is_instinct = line in templates.DEFAULT_TACTICS and sheet.tactics[-2:] == templates.DEFAULT_TACTICS
            fired[rule] = fired.get(rule, is_instinct) or (sheet.id, line) in tally.fired
    return [rule for rule, did in fired.items() if not did]


def endings(found: dict[str, Any]) -> dict[str, int]:
    """In words, commonest first."""
    counts = {f"{side['name']}: {how}": n for side in found["sides"] for how, n in side["lost_by"].items()}
    counts |= {"a draw": found["draws"]["count"]} if found["draws"]["count"] else {}
    return dict(sorted(counts.items(), key=lambda pair: -pair[1]))


def scar_words(found: dict[str, dict[str, Any]]) -> list[str]:
    return [f"{gauge} lost {each['mean']:g}, in {each['any']['rate']:.0%} of fights" for gauge, each in found.items()]


def page(found: dict[str, Any], aside: str = "") -> Page:
    first, second = found["sides"]
    rounds = found["rounds"]
    blocks: Page = [
        Title(
            f"{first['name']} against {second['name']}", aside or f"{found['fights']:,} fights, seed {found['seed']}"
        ),
        Table(
            [(side["name"], with_interval(side["wins"]), with_interval(side["deaths"])) for side in found["sides"]],
            ("Side", "Wins (95% interval)", "Someone dead or dying"),
        ),
        Facts(
            [f"Draws {found['draws']['rate']:.1%}", f"Rounds {rounds['mean']} ({rounds['least']} to {rounds['most']})"]
        ),
        Heading("How they end"),
        Table([(how, f"{count / found['fights']:.1%}") for how, count in endings(found).items()]),
    ]
    for side in found["sides"]:
        blocks += [Heading(f"Damage taken by {side['name']}"), _histogram(side["damage_taken"], found["fights"])]
        blocks += map(Text, scar_words(side["scars"]))
        blocks += [Text(f"Never fired: {rule}", "prompt") for rule in side["never_fired"]]
    return blocks


def sample_page(matchup: Matchup, seed: int) -> Page:
    """The first fight, as one of the fae in the room would see it."""
    events = simulation.play(matchup, simulation.dice_for(seed, 0), quiet=False).arena.events
    seen = [
        event
        for before, event in zip([None, *events], events, strict=False)
        if event.audience.fae_sight
        or (event.audience.room and not (event.audience.redacted and before and before.audience.fae_sight))
    ]
    return [Heading("One fight"), *(Text(event.text(), event.tone) for event in seen)]


def with_interval(found: dict[str, Any]) -> str:
    return f"{found['rate']:.1%} ({found['low']:.1%} to {found['high']:.1%})"


def binned(counts: dict[str, int]) -> dict[str, int]:
    """Fights by the damage taken in them, in a few ranges."""
    width = max(map(int, counts)) // BARS + 1
    bins: Counter[int] = Counter()
    for damage, count in counts.items():
        bins[int(damage) // width] += count
    return {str(at) if width == 1 else f"{at * width}-{(at + 1) * width - 1}": bins[at] for at in range(max(bins) + 1)}


def _histogram(counts: dict[str, int], fights: int) -> Table:
    bins = binned(counts)
    scale = BAR_WIDTH / max(bins.values())
    return Table([(label, f"{count / fights:.1%}", "#" * round(scale * count)) for label, count in bins.items()])
