from fractions import Fraction
from itertools import product

import pytest

from evennia_changeling.world.mechanics.difficulty import Difficulty
from evennia_changeling.world.mechanics.dreaming.dice import Manner, throw
from evennia_changeling.world.mechanics.dreaming.odds import chances
from tests.dice import Script

OLD = {"second_edition": True}


@pytest.mark.parametrize(
    ("faces", "manner", "successes", "botched"),
    [
        ([6, 5, 10], {}, 2, False),
        ([6, 1, 10], {}, 1, False),
        ([6, 1, 1], {}, 0, False),
        ([6, 1, 1], OLD, 0, True),
        ([6, 1, 2], OLD, 0, False),
        ([5, 1, 2], {}, 0, True),
        ([5, 3, 2], {}, 0, False),
        ([10, 10, 1], {"specialty": True}, 3, False),
        ([10, 6, 2, 10, 7], {"specialty": True, **OLD}, 4, False),
        ([1, 1, 2], {"willpower": True}, 1, False),
        ([7, 7, 1], {"willpower": True}, 2, False),
        ([7, 1, 1], {"ones_remove": False, "can_botch": False}, 1, False),
        ([2, 1, 1], {"can_botch": False}, 0, False),
    ],
)
def test_reading_three_dice(faces, manner, successes, botched):
    script = Script(faces)
    thrown = throw(3, 6, script, Manner(**manner))
    assert (thrown.successes, thrown.botched, script.faces) == (successes, botched, [])


def test_difficulty_is_clamped_after_all_modifiers():
    assert Difficulty(8).plus("a", 5).plus("b", -4).value == 9
    assert Difficulty(8).plus("a", 5).value == 10
    assert Difficulty(6).plus("bunk", -5).itemised() == "difficulty 2 (base 6 - bunk 5; never below 2)"


@pytest.mark.parametrize("difficulty", [2, 6, 10])
@pytest.mark.parametrize(
    "manner", [{}, OLD, {"specialty": True}, {"willpower": True}, {"ones_remove": False, "can_botch": False}]
)
def test_odds_match_every_possible_throw(difficulty, manner):
    throws = [throw(3, difficulty, Script(*faces), Manner(**manner)) for faces in product(range(1, 11), repeat=3)]
    odds = chances(3, difficulty, Manner(**manner))
    assert odds.botch == Fraction(sum(each.botched for each in throws), 1000)
    assert list(odds.spread) == [Fraction(sum(min(t.successes, 5) == n for t in throws), 1000) for n in range(6)]


def test_odds_of_tens_that_roll_again_match_a_tree_of_rolls():
    def exactly(net, owed, depth=12):
        if not owed:
            return Fraction(net == 0)
        if net < -owed or not depth:
            return Fraction()
        ends = exactly(net + 1, owed - 1) + 5 * exactly(net, owed - 1) + 3 * exactly(net - 1, owed - 1)
        return (ends + exactly(net - 1, owed, depth - 1)) / 10

    odds = chances(2, 7, Manner(specialty=True, second_edition=True))
    assert odds.botch == exactly(-1, 2) + exactly(-2, 2)
    assert list(odds.spread[1:5]) == [exactly(net, 2) for net in range(1, 5)]


def test_roll_explains_itself_and_hides_ratings(fae, bob, dice):
    fae("stat dex=3 melee=2 specialty=melee:Rapiers")
    fae("hurt 2 real")
    bob.heard()
    dice.load(10, 7, 1, 3)
    said = fae("roll/wp dex+melee+rapiers vs 7")
    assert "Dexterity 3 + Melee 2 - wounds 1" in said
    assert "4 dice at difficulty 7 [10 7 1 3]: 3 successes" in said
    assert "Willpower 3/4" in said
    assert "Dexterity 3" not in bob.heard()


def test_automatic_success_needs_as_many_dice_as_the_difficulty(fae):
    assert "1 success, automatic" in fae("roll/auto 6")
    assert "short of difficulty 7" in fae.refused("roll/auto 6 vs 7")


def test_second_edition_is_a_house_rule(table, fae, dice):
    table.house_rules(dreaming=OLD)
    dice.load(6, 1, 1)
    assert "botch" in fae("roll 3")


@pytest.mark.parametrize(("ones", "result"), [(False, "1 success"), (True, "0 successes, failure")])
def test_damage_ignores_ones_unless_the_house_says(table, fae, dice, ones, result):
    table.house_rules(dreaming={"damage_ones": ones})
    dice.load(6, 1, 1)
    assert result in fae("roll/damage 3")


def test_a_botch_loses_an_extended_total(fae, dice):
    dice.load(7, 7, 1, 2)
    assert "2 of 5" in fae("roll/extended 2 vs 7=5")
    assert "0 of 5" in fae("roll/extended")


@pytest.mark.parametrize("switch", ["contest", "resist"])
def test_a_resisted_roll_counts_the_difference(fae, dice, switch):
    dice.load(7, 7, 7, 7, 2)
    assert "Ann wins by 2 successes" in fae(f"roll/{switch} 3 vs 2 vs 7")


@pytest.mark.parametrize(
    ("line", "cause"),
    [("roll melee", "no dice"), ("roll 3 vs hard", "from 2 to 10"), ("roll/spec dex", "no Specialty")],
)
def test_refusals(fae, line, cause):
    assert cause in fae.refused(line)


def test_odds_are_free(fae):
    assert "Success 50.0%" in fae.refused("odds 1")
