"""The odds, against calculations that share no code with them."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from evennia_changeling.world.data.rulebook import assemble
from evennia_changeling.world.mechanics.dice import seeded
from evennia_changeling.world.mechanics.lost import touchstones
from evennia_changeling.world.mechanics.lost.breaking_point import BreakingPoint, suffer
from evennia_changeling.world.mechanics.lost.breaking_point_odds import chances
from evennia_changeling.world.mechanics.lost.dice import distribution, dramatic_chance
from evennia_changeling.world.mechanics.lost.tracks import ClarityTrack
from evennia_changeling.world.mechanics.pool import pool_of

TENTH = Fraction(1, 10)


def one_die(again, rote, depth=6):
    """Face by face. Depth 6 is exact below five successes."""
    spread = Counter()
    for face in range(1, 11):
        if face < 8:
            rest = one_die(again, False, depth) if rote else {0: 1}
        else:
            rest = one_die(again, False, depth - 1) if face >= again and depth else {0: 1}
        for more, chance in rest.items():
            spread[more + (face >= 8)] += TENTH * chance
    return spread


@pytest.mark.parametrize(("count", "again", "rote"), list(product((1, 4), (8, 9, 10, 11), (False, True))))
def test_pools_agree_with_enumeration(count, again, rote):
    expected = [Fraction()] * 6
    for dice in product(one_die(again, rote).items(), repeat=count):
        chance = Fraction(1)
        for _, each in dice:
            chance *= each
        expected[min(5, sum(successes for successes, _ in dice))] += chance
    assert list(distribution(count, again=again, rote=rote)) == expected


@pytest.mark.parametrize(("count", "again"), [(3, 10), (12, 9), (30, 8)])
def test_pools_agree_with_icepool(count, again):
    icepool = pytest.importorskip("icepool")
    faces = [0] * 7 + [1 + icepool.Again if face >= again else 1 for face in (8, 9, 10)]
    pool = count @ icepool.Die(faces, again_depth=6, again_end=0)
    assert list(distribution(count, again=again)[:5]) == [pool.probability(n) for n in range(5)]


def test_the_chance_die():
    assert (distribution(0)[1], dramatic_chance(0)) == (TENTH, TENTH)
    assert (distribution(-2, rote=True)[1], dramatic_chance(0, rote=True)) == (Fraction(18, 100),) * 2


def test_the_quick_starts_odds_by_hand(ann):
    # (1 - 0.7^7) to pass the attack, then a 10 on the chance die.
    assert "No harm 90.8% Mild 9.2% Severe 0%" in ann("bp/set pool=4 situational=1")


@pytest.mark.parametrize("preset", ["page", "book"])
def test_breaking_point_odds_agree_with_playing_it_out(preset):
    rules = assemble({"lost": {"preset": preset}}).rulesets["lost"]
    blank = rules.new_sheet(1, "Ann")
    traits = {**blank.traits, "wits": 4, "composure": 3, "wyrd": 9, "grounded": 3}
    sheet = replace(blank, traits=traits, clarity=ClarityTrack(mild=1, severe=1))
    point, dice, seen, trials = BreakingPoint(pool_of("severity", 9)), seeded(7), Counter(), 6000
    for _ in range(trials):
        after = suffer(sheet, rules, point, dice).state
        seen["no_harm" if after.clarity == sheet.clarity else "severe" if after.clarity.severe > 1 else "mild"] += 1
        seen["condition"] += bool(after.offers or after.conditions)
        seen["detachment"] += touchstones.attached(after, rules) == 0
    for name, chance in vars(chances(sheet, rules, point)).items():
        assert seen[name] > 100
        assert seen[name] / trials == pytest.approx(float(chance), abs=0.02), name
