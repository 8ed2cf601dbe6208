"""What a simulation found."""

from collections import Counter
from math import sqrt
from typing import Any

from ..pages import Facts, Heading, Page, Table, Text, Title
from . import simulation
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
                "never_fired": _never_fired(sheets, tally),
            }
            for side, label, sheets in zip(SIDES, matchup.labels, matchup.sides, strict=True)
        ],
    }


def _never_fired(sheets: Any, tally: Tally) -> list[str]:
    """A rule counts as fired if it did for any NPC of its template."""
    fired: dict[str, bool] = {}
    for sheet in sheets:
        for number, line in enumerate(sheet.tactics):
            rule = f"{sheet.template or sheet.name} {number + 1}: {line}"
            fired[rule] = fired.get(rule, False) or (sheet.id, number) in tally.fired
    return [rule for rule, did in fired.items() if not did]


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
    ]
    for side in found["sides"]:
        blocks += [Heading(f"Damage taken by {side['name']}"), _histogram(side["damage_taken"], found["fights"])]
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
